// Reads a fight's commentary and prompts aloud, for whoever switches that on.

import { recall, remember } from "./dice-memory.js";
import { speech, utteranceOf, voice } from "./voice.js";

const CHOICE = "fight-aloud";
const HEARD = "stompsheet.heard";
const MOST_REMEMBERED = 300;
const UNSPOKEN = ".unseen, .doer, .exact";

const root = document.documentElement;
const heard = new Set(heardBefore());
let tapBeingRead;

// What has been heard outlasts a reload, except in a browser that stores nothing.
function heardBefore() {
  try {
    return [...JSON.parse(sessionStorage.getItem(HEARD))];
  } catch {
    return [];
  }
}

function keepHeard() {
  try {
    sessionStorage.setItem(HEARD, JSON.stringify([...heard].slice(-MOST_REMEMBERED)));
  } catch {
    // This page remembers all the same.
  }
}

function wordsOf(element) {
  const copy = element.cloneNode(true);
  for (const aside of copy.querySelectorAll(UNSPOKEN)) aside.remove();
  return copy.textContent.replace(/\s+/g, " ").trim();
}

/** The page's lines, each with a name. A line keeps its name while real dice add others after it. */
function lines(tap) {
  const go = document.querySelector(".choosing").id;
  const said = [...document.querySelectorAll("#said li > p, #said summary")].map((each, index) => [each, `${tap} ${index}`]);
  const asked = [...document.querySelectorAll("#moves [data-aloud]")]
    .filter((each) => each.offsetHeight)
    .map((each) => [each, each.id === "set-out" ? tap : `${location.pathname} ${go}`]);
  return [...said, ...asked].map(([element, place]) => ({ words: wordsOf(element), name: `${place} ${wordsOf(element)}` }));
}

function read() {
  const speaker = voice();
  const isOn = Boolean(speaker) && recall(CHOICE, false);
  root.classList.toggle("has-voice", Boolean(speaker));
  root.classList.toggle("reading-aloud", isOn);
  const { tap } = document.getElementById("said").dataset;
  // Once the fight has moved on, what is left of the old news would only hold up the new.
  if (tapBeingRead && (!isOn || tap !== tapBeingRead)) speech.cancel();
  tapBeingRead = isOn ? tap : undefined;
  if (!isOn) return;
  for (const { words, name } of lines(tap).filter((line) => !heard.has(line.name))) {
    heard.add(name);
    const utterance = utteranceOf(words, speaker);
    // A browser may refuse to speak until the page has been tapped.
    utterance.addEventListener("error", ({ error }) => error === "not-allowed" && heard.delete(name) && keepHeard());
    speech.speak(utterance);
  }
  keepHeard();
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-aloud-switch]");
  if (button) remember(CHOICE, button.dataset.aloudSwitch === "on");
  read();
  (button?.nextElementSibling ?? button?.previousElementSibling)?.focus();
});

new MutationObserver(read).observe(document.getElementById("clock"), { attributeFilter: ["data-follow"] });
addEventListener("pagehide", () => speech?.cancel());
// Some browsers find their voices only after the page has loaded.
speech?.addEventListener?.("voiceschanged", read);
read();
