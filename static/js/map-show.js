// Plays what has just happened on a map, one beat at a time. The page already holds the outcome,
// so this only borrows its figures for a while, and skipping is just letting go of them.

import { sound, soundIsOn, switchSound } from "./map-sound.js";

const CALM = matchMedia("(prefers-reduced-motion: reduce)");
const MS_A_HEX = 130;
const MS_A_LETTER = 22;
const CENTRED = "translate(-50%, -50%)";
const [UPRIGHT, ALOFT, FALLEN] = ["none", "translateY(-32%)", "translate(-30%, -4%) rotate(80deg) scale(0.8)"];
// How each of these acts leaves a figure, and so how it was before.
const POSES = {
  "take-off": [UPRIGHT, ALOFT],
  land: [ALOFT, UPRIGHT],
  crash: [ALOFT, UPRIGHT],
  fall: [UPRIGHT, FALLEN],
  stand: [FALLEN, UPRIGHT],
  out: [UPRIGHT, FALLEN],
};

const seen = new WeakMap(); // for each scene, the number of its latest beat
const lay = new WeakMap(); // for each scene, copies of the trees and boulders that it had then
const shows = new Map(); // for each scene, the show that is on

const at = ([x, y]) => ({ left: `${x}%`, top: `${y}%` });
const poses = (...transforms) => transforms.map((transform) => ({ transform }));
const thingsOn = (scene) => [...scene.querySelectorAll(".thing:not(.borrowed)")];
const without = (things, others) => things.filter((thing) => !others.some((other) => other.isEqualNode(thing)));
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/** One run of beats on one scene. */
class Show {
  constructor(scene, beats, thingsBefore) {
    Object.assign(this, { scene, beats, animations: [], effects: [], lives: new Map(), isOver: false });
    this.toBeThrown = without(thingsBefore, thingsOn(scene));
    this.toLand = without(thingsOn(scene), thingsBefore);
  }

  /** The tracker has one, and the room one for each fight. */
  get caption() {
    return this.scene.closest(".ring, main")?.querySelector(".caption");
  }

  async play() {
    this.rewind();
    for (const beat of this.beats) {
      if (this.isOver) return;
      const caption = beat.say && this.caption;
      if (caption) caption.textContent = beat.say;
      const figure = this.figure(beat.seat);
      const reading = this.pause(caption ? Math.min(beat.say.length * MS_A_LETTER, 1600) : 0);
      await Promise.all([reading, figure && ACTS[beat.act]?.(this, figure, beat)]);
    }
    await this.pause(300);
    this.end();
  }

  /** Put each figure and thing back as it was before its first beat. */
  rewind() {
    for (const thing of this.toBeThrown) thing.classList.add("borrowed");
    this.scene.append(...this.toBeThrown);
    this.effects.push(...this.toBeThrown);
    for (const thing of this.toLand) this.hold(thing, { opacity: 0 });
    for (const { seat, act, path, amount = 0 } of [...this.beats].reverse()) {
      const figure = this.figure(seat);
      if (!figure) continue;
      this.hold(figure, at(path[0]));
      if (act in POSES) this.hold(bodyOf(figure), { transform: POSES[act][0] });
      if (act === "out") this.hold(figure, { filter: "none" });
      if (act === "hurt" || act === "heal") this.changeLife(figure, act === "hurt" ? amount : -amount);
    }
  }

  end() {
    if (this.isOver) return;
    this.isOver = true;
    for (const animation of this.animations) animation.cancel();
    for (const effect of this.effects) effect.remove();
    for (const figure of this.lives.keys()) showLife(figure, lifeOf(figure));
    this.caption?.replaceChildren();
    shows.delete(this.scene);
    document.body.classList.toggle("playing", shows.size > 0);
    this.scene.dispatchEvent(new Event("shown", { bubbles: true }));
  }

  figure(seat) {
    return this.scene.querySelector(`[data-seat="${seat}"]`);
  }

  changeLife(figure, by) {
    this.lives.set(figure, (this.lives.get(figure) ?? lifeOf(figure)) + by);
    showLife(figure, this.lives.get(figure));
  }

  /** Where motion is unwelcome, a thing just takes the look of its `still` frame for that long. */
  animate(element, frames, duration, { still = frames[frames.length - 1], ...options } = {}) {
    if (this.isOver) return Promise.resolve();
    const animation = element.animate(CALM.matches ? [still, still] : frames, { duration, fill: "forwards", ...options });
    this.animations.push(animation);
    return animation.finished.catch(() => {});
  }

  hold(element, frame) {
    this.animate(element, [frame, frame], 0);
  }

  pause(duration) {
    return this.animate(this.scene, [{}, {}], duration);
  }

  /** Move a figure's picture about, and leave it in the pose that it had. */
  wiggle(figure, transforms, duration, iterations = 1) {
    const pose = getComputedStyle(bodyOf(figure)).transform.replace("none", "");
    const frames = poses(...["", ...transforms, ""].map((each) => `${pose} ${each}`.trim() || "none"));
    return this.animate(bodyOf(figure), frames, duration, { iterations, fill: "none" });
  }

  face(figure, [x], [toX]) {
    if (toX !== x) this.hold(figure.querySelector("img"), { transform: `scaleX(${Math.sign(toX - x)})` });
  }

  /** Show a picture, a word or a plain shape for as long as its frames last. */
  async effect({ style, picture, word }, frames, duration, still = frames[1]) {
    if (this.isOver) return;
    const element = Object.assign(document.createElement(picture ? "img" : "span"), picture ? { src: picture, alt: "" } : { textContent: word });
    element.className = `effect ${style}`;
    this.scene.append(element);
    this.effects.push(element);
    await this.animate(element, frames, duration, { still });
    element.remove();
  }

  pop(what, point, duration = 380) {
    const sizes = [0.2, 1, 1.1].map((size, index) => ({ ...at(point), transform: `${CENTRED} scale(${size})`, opacity: index < 2 ? 1 : 0 }));
    return this.effect(what, sizes, duration);
  }

  shout(word, style, [x, y]) {
    const frame = (rise, size, more) => ({ ...at([x, Math.max(y - rise, 5)]), transform: `${CENTRED} rotate(-6deg) scale(${size})`, ...more });
    const frames = [frame(4, 2), frame(10, 1, { offset: 0.2 }), frame(13, 1, { offset: 0.85, opacity: 1 }), frame(14, 1, { opacity: 0 })];
    return this.effect({ style: `word ${style}`, word }, frames, 850);
  }
}

const bodyOf = (figure) => figure.querySelector(".body");
const lifeOf = (figure) => Number(figure.querySelector("progress")?.dataset.value);

/** On the figure, and on the tracker's scoreboard or the room's. */
function showLife(figure, life) {
  const card = document.getElementById(`fighter-${figure.dataset.seat}`) ?? document.getElementById(figure.id.replace("figure", "corner"));
  for (const bar of [figure, card].map((each) => each?.querySelector("progress"))) if (bar) bar.value = Math.max(life, 0);
  const number = card?.querySelector(".barred b, .meter b");
  if (number) number.textContent = String(life).replace("-", "−");
}

/** An act in which a figure follows its path, with a gait for each hex or one for the whole way. */
function travel({ gait, noise, pace = 1, whole = false, turns = true }) {
  return (show, figure, { path }) => {
    const hexes = Math.max(path.length - 1, 1);
    const duration = whole ? 650 : Math.min(Math.max(hexes * MS_A_HEX * pace, 350), 1500);
    const strides = whole ? 1 : Math.ceil(duration / 280);
    if (turns) show.face(figure, path[0], path[path.length - 1]);
    for (let stride = 0; stride < (noise === "step" ? strides : 1); stride++) show.pause((stride * duration) / strides).then(() => show.isOver || sound(noise));
    show.wiggle(figure, gait, duration / strides, strides);
    return show.animate(figure, (path[1] ? path : [path[0], path[0]]).map(at), duration);
  };
}

function pose(noise, duration = 350) {
  return (show, figure, { act }) => {
    sound(noise);
    return show.animate(bodyOf(figure), poses(...POSES[act]), duration, { easing: "ease-in" });
  };
}

/** Something crosses the map, and on a miss, goes wide. */
function launch(style, noise, turning) {
  return async (show, figure, { path, picture, missed }) => {
    const [from, target] = [path[0], path[path.length - 1]].map(([x, y]) => [x, y - 3]);
    const to = missed ? between(from, [target[0] + 4, target[1] - 7], 1.1) : target;
    const angle = Math.atan2((to[1] - from[1]) * show.scene.offsetHeight, (to[0] - from[0]) * show.scene.offsetWidth);
    show.face(figure, from, target);
    sound(noise);
    show.wiggle(figure, ["scale(1.2) rotate(-8deg)"], 300);
    if (!picture) return;
    const frames = [0, 0.5, 1].map((share) => ({ ...at(between(from, to, share)), transform: `${CENTRED} ${turning(angle, share)}` }));
    await show.effect({ style, picture }, frames, 700);
    await (missed ? show.shout(show.scene.dataset.miss, "calm", target) : show.pop({ style: "burst" }, target, 250));
  };
}

const fling = launch("thrown", "whoosh", (_, share) => `translateY(${share === 0.5 ? -120 : 0}%) rotate(${share * 2}turn)`);

/** Take the thing of some kind that is nearest to a point out of a list. */
function takeNearest(things, picture, { offsetWidth, offsetHeight }, [x, y]) {
  const away = (thing) => Math.hypot(thing.offsetLeft - (x * offsetWidth) / 100, thing.offsetTop - (y * offsetHeight) / 100);
  const [nearest] = things.filter((thing) => thing.getAttribute("src") === picture).sort((one, other) => away(one) - away(other));
  return nearest && things.splice(things.indexOf(nearest), 1)[0];
}

async function jump(show, figure, { path }) {
  sound("chime");
  await show.wiggle(figure, ["scale(0.1, 1.6)"], 250);
  show.hold(figure, at(path[path.length - 1]));
  await show.pop({ style: "burst block" }, path[path.length - 1]);
}

const ACTS = {
  walk: travel({ gait: ["translateY(-12%) rotate(-7deg)", "", "translateY(-12%) rotate(7deg)"], noise: "step" }),
  fly: travel({ gait: ["translateY(-8%) scaleY(0.9)"], noise: "whoosh", pace: 0.7 }),
  swim: travel({ gait: ["translateY(12%) scaleY(0.7) rotate(8deg)"], noise: "whoosh" }),
  leap: travel({ gait: ["translateY(-90%) scale(1.25)", "translateY(-90%) scale(1.25)"], noise: "whoosh", whole: true }),
  tunnel: travel({ gait: Array(5).fill("scale(0.7, 0.12)"), noise: "roar", whole: true }),
  slide: travel({ gait: ["rotate(-18deg)"], noise: "whoosh", pace: 0.6, turns: false }),
  tumble: travel({ gait: ["translateY(-70%) rotate(150deg)", "translateY(-40%) rotate(260deg)"], noise: "whoosh", whole: true, turns: false }),
  teleport: jump,
  put: jump,
  shoot: launch("jet", "blast", (angle, share) => `rotate(${angle}rad) scale(${0.5 + 0.7 * share})`),
  "take-off": pose("whoosh"),
  land: pose("step"),
  crash: pose("thud", 200),
  fall: pose("thud"),
  stand: pose("step"),

  async throw(show, figure, beat) {
    takeNearest(show.toBeThrown, beat.picture, show.scene, beat.path[0])?.remove();
    await fling(show, figure, beat);
    const landed = takeNearest(show.toLand, beat.picture, show.scene, beat.path[beat.path.length - 1]);
    if (landed) show.hold(landed, { opacity: 1 });
  },
  async strike(show, figure, { path, missed }) {
    const [from, to] = [path[0], path[path.length - 1]];
    show.face(figure, from, to);
    sound("whoosh");
    await show.animate(figure, [from, between(from, to, -0.3), between(from, to, 0.75), from].map(at), 400);
    await (missed ? show.shout(show.scene.dataset.miss, "calm", to) : show.pop({ style: "burst" }, to, 250));
  },
  block(show, _figure, { path }) {
    sound("chime");
    return show.pop({ style: "burst block" }, path[0]);
  },
  hazard(show, _figure, { path, picture, what }) {
    sound("roar");
    return show.pop(picture ? { style: "plume", picture } : { style: `burst ${what}` }, path[0], 600);
  },
  hurt(show, figure, { path, amount = 0 }) {
    sound("thud");
    show.changeLife(figure, -amount);
    if (amount) show.wiggle(figure, ["translateX(-14%) rotate(-9deg)", "translateX(14%) rotate(9deg)"], 180, 2);
    return show.shout(amount ? `−${amount}` : "0", amount ? "" : "calm", path[0]);
  },
  heal(show, figure, { path, amount = 0 }) {
    sound("chime");
    show.changeLife(figure, amount);
    return show.shout(`+${amount}`, "good", path[0]);
  },
  out(show, figure, beat) {
    show.animate(figure, [{ filter: "none" }, { filter: "grayscale(1)" }], 800);
    show.pop({ style: "burst dust" }, beat.path[0], 800);
    return pose("roar", 800)(show, figure, beat);
  },
};

/** Play whatever is new on each scene. One that has just appeared, or been undone, has no news. */
function catchUp() {
  for (const scene of document.querySelectorAll("[data-show]")) {
    const { upto, beats } = JSON.parse(scene.dataset.show);
    const before = seen.get(scene) ?? upto;
    const thingsBefore = lay.get(scene);
    seen.set(scene, upto);
    lay.set(scene, thingsOn(scene).map((thing) => thing.cloneNode()));
    if (upto === before) continue;
    // If the last show is still on, the rest of it is lost: the fight has moved on.
    shows.get(scene)?.lives.clear();
    shows.get(scene)?.end();
    const fresh = beats.filter((beat) => beat.number > before);
    if (document.hidden || !fresh.some((beat) => beat.act)) continue;
    shows.set(scene, new Show(scene, fresh, thingsBefore));
    document.body.classList.add("playing");
    shows.get(scene).play();
  }
}

function skip() {
  for (const show of [...shows.values()]) show.end();
}

const soundSwitch = document.getElementById("sound");
soundSwitch?.addEventListener("click", () => {
  switchSound();
  showSoundSwitch();
});

/** The server knows nothing of it, so each of its answers hides it again. */
function showSoundSwitch() {
  soundSwitch?.removeAttribute("hidden");
  soundSwitch?.setAttribute("aria-pressed", soundIsOn());
}

document.addEventListener("answered", showSoundSwitch);
document.addEventListener("click", ({ target }) => target.matches("#skip") && skip());
// Whoever uses a keyboard is about to need the moves, which a show hides.
addEventListener("keydown", ({ key }) => ["Escape", "Tab"].includes(key) && skip());

new MutationObserver(catchUp).observe(document.body, { subtree: true, attributeFilter: ["data-follow"] });
catchUp();
showSoundSwitch();
