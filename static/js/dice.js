// The dice page. The server reads all notation and makes every roll; this asks and shows.

import { ask } from "./connection.js";
import { recall, remember, setUpFavourites, setUpHistory } from "./dice-memory.js";
import { setUpSound } from "./dice-sound.js";
import { catchUp, submit } from "./forms.js";
import { morphPieces } from "./morph.js";

// A number that is added at the very end of a whole roll, or a plus that still waits for one.
const LAST_TERM = /(^|[^\s+\-−–—‐‑*×x(,{<>=≤≥])\s*(?:([+\-−–—‐‑])\s*(\d{1,9})|\+)\s*$/i;

// A closing comment, which must stay at the end. A # inside a label starts none.
const COMMENT = /^((?:\[[^\]]*\]|[^#[])*?)(\s*#.*)$/;

/** Dice that were tapped, after any text that was typed. Only the server reads that text's dice. */
class Handful {
  #counts = new Map();
  #modifier = 0;

  constructor(typed = "") {
    [, this.typed, this.comment] = typed.match(COMMENT) ?? ["", typed, ""];
  }

  add(number) {
    this.#gatherModifier();
    this.#modifier += number;
  }

  addDie(sides) {
    this.#gatherModifier();
    this.#counts.set(sides, this.countOf(sides) + 1);
  }

  countOf(sides) {
    return this.#counts.get(sides) ?? 0;
  }

  get notation() {
    const terms = [...this.#counts].map(([sides, count]) => `${count}d${sides}`);
    const dice = [this.typed, ...terms].filter(Boolean).join("+");
    return `${dice}${this.#modifier > 0 ? "+" : ""}${this.#modifier || ""}${this.comment}`;
  }

  // Not before a key is tapped, so that nothing changes under someone who is typing.
  #gatherModifier() {
    for (let term; (term = this.typed.match(LAST_TERM)); ) {
      const [, before, sign, number = 0] = term;
      this.#modifier += sign === "+" ? Number(number) : -number;
      this.typed = this.typed.slice(0, term.index) + before;
    }
  }
}

const WORDS = document.getElementById("dice-table").dataset;
const PIECE_STATUSES = [200, 400, 429];

/**
 * Gives a function that asks `address` for pieces of the page. That resolves to `{ ok, busy, html }`,
 * to `{ trouble }` if no pieces came, or to null if a newer request has been made since.
 */
function newestOnly(address) {
  let newest = 0;
  return async (values) => {
    const number = ++newest;
    const answer = await askForPieces(`${address}?${new URLSearchParams(values)}`);
    return number === newest ? answer : null;
  };
}

async function askForPieces(address) {
  try {
    const { response, text } = await ask(address);
    if (!PIECE_STATUSES.includes(response.status)) {
      return { trouble: WORDS.failed };
    }
    return { ok: response.ok, busy: response.status === 429, html: text };
  } catch {
    return { trouble: WORDS.unreachable };
  }
}

// The odds, which keep up as someone types.

const TYPING_PAUSE_MS = 250;
const BUSY_PAUSE_MS = 1000;
const MOST_RETRIES = 5;

/** Gives a function that shows the odds of a roll reaching a total. */
function setUpOdds(section) {
  const form = section.querySelector("form");
  const { odds, target } = form.elements;
  const askForOdds = newestOnly(form.dataset.source);
  let timer;

  function updateIn(milliseconds, retries = MOST_RETRIES) {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const answer = await askForOdds(new FormData(form));
      if (!answer) return;
      if (answer.busy && retries) updateIn(BUSY_PAUSE_MS, retries - 1);
      else morphPieces(answer.html ?? troublePieces(answer.trouble));
    }, milliseconds);
  }

  form.addEventListener("input", () => updateIn(TYPING_PAUSE_MS));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    updateIn(0);
  });
  section.addEventListener("click", (event) => {
    const bar = event.target.closest("[data-total]");
    if (!bar) return;
    target.value = bar.dataset.total;
    updateIn(0);
  });
  catchUp(form);

  return (text, total) => {
    odds.value = text;
    target.value = total;
    updateIn(0);
    section.scrollIntoView();
    section.focus({ preventScroll: true });
  };
}

// The old chart goes too, because it no longer answers what is typed.
function troublePieces(words) {
  return `<div id="odds-answer" aria-live="polite"><p class="message error">${words}</p></div>
    <div id="odds-detail"></div>`;
}

// The tray, and all that rolls into it.

const byId = (id) => document.getElementById(id);
const [form, box, go, keys, tray] = ["dice-form", "roll", "dice-go", "dice-keys", "dice-tray"].map(byId);
const chooser = byId("dice-chooser");

const lastRoll = () => (tray.dataset.text ? { ...tray.dataset } : null);
const askToRoll = newestOnly(form.dataset.source);
const askForMonster = newestOnly(chooser.dataset.source);
const rattle = setUpSound(byId("dice-sound"));
const showOdds = setUpOdds(byId("odds"));
const addToHistory = setUpHistory(byId("dice-history"));
setUpFavourites(byId("dice-favourites"), lastRoll);

let handful = new Handful();
let justRolled = false; // the box holds the roll that the tray shows

async function roll(text, label = "") {
  const answer = await askToRoll({ roll: text, label });
  if (!answer) return;
  if (answer.trouble) return complain(answer.trouble);
  morphPieces(answer.html);
  box.setAttribute("aria-invalid", !answer.ok);
  if (!answer.ok) return;
  tray.getBoundingClientRect(); // lets the animation start again
  tray.classList.add("tumbling");
  rattle(tray.querySelectorAll(".die").length);
  say(tray.dataset.said);
  record();
}

function record() {
  addToHistory(lastRoll());
  remember("tray", tray.outerHTML);
  remember("tray-language", document.documentElement.lang);
  offerAgain();
}

function offerAgain() {
  handful = new Handful(tray.dataset.text);
  showHandful();
  justRolled = true;
  go.textContent = WORDS.again;
}

function showHandful() {
  justRolled = false;
  if (box.value !== handful.notation) box.value = handful.notation;
  box.removeAttribute("aria-invalid");
  go.textContent = WORDS.roll;
  for (const key of keys.querySelectorAll("[data-sides]")) {
    key.dataset.count = handful.countOf(key.dataset.sides) || "";
  }
}

// A new node is announced even when its words are the same as the last.
function say(words) {
  byId("dice-said").replaceChildren(Object.assign(document.createElement("span"), { textContent: words }));
}

function complain(words) {
  const message = Object.assign(document.createElement("p"), { className: "message error", textContent: words });
  byId("roll-notes").replaceChildren(message);
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  roll(box.value, justRolled ? tray.dataset.label : "");
});

box.addEventListener("input", () => {
  handful = new Handful(box.value);
  showHandful();
});

keys.addEventListener("click", (event) => {
  const key = event.target.closest("button");
  if (!key) return;
  event.preventDefault();
  // As on a calculator, a die starts afresh after a roll, while +1 and −1 adjust that roll.
  if (key.id === "dice-clear" || (key.dataset.sides && justRolled)) handful = new Handful();
  if (key.dataset.sides) handful.addDie(key.dataset.sides);
  if (key.dataset.add) handful.add(Number(key.dataset.add));
  showHandful();
  byId("roll-notes").replaceChildren();
  say(handful.notation || WORDS.cleared);
  // After a tap or a click, the space bar should roll and not press this key again.
  if (event.detail) go.focus({ preventScroll: true });
});

document.addEventListener("click", (event) => {
  const named = event.target.closest("button[data-label]");
  const oddsLink = event.target.closest("#dice-tray a");
  if (named || oddsLink) event.preventDefault();
  if (named) roll(named.value, named.dataset.label);
  if (oddsLink) showOdds(tray.dataset.text, tray.dataset.total);
});

document.addEventListener("keydown", (event) => {
  const usesSpace = event.target.closest("button, input, select, textarea, summary");
  if (event.key !== " " || usesSpace || !box.value) return;
  event.preventDefault();
  if (!event.repeat) submit(form);
});

chooser.addEventListener("change", async () => {
  const monster = chooser.elements.monster.value;
  const answer = await askForMonster({ monster });
  if (!answer) return;
  if (!answer.ok) return complain(answer.trouble ?? WORDS.noMonster);
  morphPieces(answer.html);
  keepInAddress(monster);
  if (monster) bringMonsterIntoView();
});

// On a phone its buttons start below the screen, and the tray follows wherever we scroll.
function bringMonsterIntoView() {
  if (getComputedStyle(tray.parentElement).position === "sticky") chooser.scrollIntoView();
}

function keepInAddress(monster) {
  const query = monster ? `?${new URLSearchParams({ monster })}` : "";
  history.replaceState(null, "", location.pathname + query + location.hash);
}

for (const element of document.querySelectorAll("[data-with-script]")) element.hidden = false;
for (const element of document.querySelectorAll("[data-without-script]")) element.hidden = true;

if (lastRoll()) {
  // The address asked for this roll. Left there, it would roll again on each reload.
  record();
  keepInAddress(chooser.elements.monster.value);
} else if (box.value) {
  handful = new Handful(box.value);
} else if (recall("tray-language", "en") === document.documentElement.lang) {
  morphPieces(recall("tray", ""));
  tray.classList.remove("tumbling");
  if (lastRoll()) offerAgain();
}
if (chooser.elements.monster.value && !location.hash) bringMonsterIntoView();
catchUp(chooser);
