// Plays a fight without leaving the page. The server decides everything; this keeps taps safe,
// the next choice in view, and the odds in step with the answers.

import { ask } from "./connection.js";
import { send } from "./fight-forms.js";
import { catchUp, submitterOf } from "./forms.js";
import { isEdited } from "./morph.js";

// The second half of a double tap must not land on whatever has just appeared under the finger.
const SETTLING_MS = 400;
const LEAST_NEWS_PX = 80;
const WIDE = matchMedia("(min-width: 52rem)");
const MARGIN_PX = 8;
const CHOICES = ".choosing > :not(.offers, .hand, details), .choosing > .offers > :not(p), .hand > :not(.offers)";
// Once a figure is tapped, what it leads to is all that need share the screen with the map.
const CHOSEN = ".hand > :checked + label + .layer > :not(.places, .inline, .barred-offer), .hand > :checked + label + .layer .offer";

const main = document.getElementById("main");
const clock = document.getElementById("clock");
let sending = false;
let settling;
let oddsAsked = 0;
let go = main.querySelector(".choosing").id;
const earlierRematch = clock.dataset.rematch;

main.addEventListener("submit", async (event) => {
  if (!event.target.matches("[data-live]")) return;
  event.preventDefault();
  if (sending) return;
  sending = true;
  document.body.classList.add("sending");
  const form = event.target;
  const response = await send(form, submitterOf(event), (field) => field.form !== form && isEdited(field));
  document.body.classList.remove("sending");
  sending = false;
  if (response) main.dispatchEvent(new Event("answered", { bubbles: true }));
  // What was typed stays open for another try.
  if (!response || response.status === 422 || (!response.ok && form.closest("details[open]")?.querySelector("[role=alert]"))) return;
  closeSheets();
  showNextChoice(!clock.contains(form));
});

main.addEventListener("input", async ({ target }) => {
  const output = target.form?.querySelector("output");
  if (!output) return;
  const query = new URLSearchParams(new FormData(target.form));
  query.delete("csrf_token");
  const asked = (oddsAsked += 1);
  const answer = await ask(`${clock.dataset.odds}?${query}`, { headers: { Accept: "application/json" } })
    .then(({ text }) => JSON.parse(text))
    .catch(() => ({ html: "" }));
  if (asked !== oddsAsked) return;
  if ("html" in answer) output.innerHTML = answer.html;
  else output.textContent = answer.message;
});

main.addEventListener("click", (event) => {
  if (event.target.closest("#all-news, #said summary")) showAllNews();
  if (!event.target.matches("[data-close]")) return;
  event.preventDefault();
  closeSheets();
});

// What a tap on the map leads to appears under it, perhaps beyond the foot of a small screen.
main.addEventListener("change", ({ target }) => {
  if (target.name !== "hand" || WIDE.matches) return;
  fit();
  scrollTo({ top: scrollForChoices() });
});

addEventListener("keydown", ({ key }) => key === "Escape" && closeSheets());

// A sheet covers the page, so it closes when the keyboard moves on to something behind it.
main.addEventListener("keyup", ({ key, target }) => {
  const open = main.querySelector("details[name=sheet][open]");
  if (key === "Tab" && open && !open.contains(target)) open.open = false;
});

// One sheet is open at a time, and what was typed in it and never sent is forgotten when it closes.
main.addEventListener(
  "toggle",
  ({ target }) => {
    if (!target.matches("details[name=sheet]")) return;
    if (target.open) main.querySelectorAll("details[name=sheet][open]").forEach((sheet) => (sheet.open = sheet === target));
    else target.querySelectorAll("form.counted").forEach((form) => form.reset());
  },
  { capture: true },
);

// Whichever phone made it, each change to the fight gives the clock a new address to follow.
new MutationObserver(() => {
  settle();
  fit();
  const { id } = main.querySelector(".choosing");
  if (id !== go) reachChoices();
  go = id;
  if (clock.dataset.rematch !== earlierRematch) location.assign(clock.dataset.rematch);
}).observe(clock, { attributeFilter: ["data-follow"] });

// Even an answer that changes nothing, as a refusal does, undoes the fitting.
main.addEventListener("answered", fit);

// The moves come back just where Skip was.
main.addEventListener("shown", settle);

function settle() {
  document.body.classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => document.body.classList.remove("settling"), SETTLING_MS);
}

function closeSheets() {
  for (const sheet of main.querySelectorAll("details[name=sheet][open]")) {
    sheet.open = false;
    sheet.firstElementChild.focus({ preventScroll: true });
  }
}

function showNextChoice(takeFocus) {
  const first = main.querySelector("[data-first]") ?? document.getElementById("prompt");
  if (takeFocus) first.focus({ preventScroll: true });
  scrollTo({ top: scrollForChoices() });
}

/** The least scrolling that shows all the choices. Where they can't all fit, they start at the top. */
function scrollForChoices() {
  const start = topOf(main.querySelector(WIDE.matches ? "#map:not([hidden]), .choosing" : ".choosing"));
  return Math.max(0, Math.min(endOfChoices() - innerHeight, start - clock.offsetHeight));
}

/** Bring choices that this phone did not ask for into view, unless its reader is further down. */
function reachChoices() {
  if (!WIDE.matches && scrollY < scrollForChoices()) scrollTo({ top: scrollForChoices() });
}

/**
 * Make the fight fit a phone's screen. The choices always do. Their notes give way first, then the
 * news down to a line or two, then its dice, and last of all the scoreboard is left above the top.
 */
function fit() {
  const [rolls, said, showAll] = [".rolls", "#said", "#all-news"].map((each) => main.querySelector(each));
  const spare = () => innerHeight - (endOfChoices() - main.offsetTop);
  showAllNews();
  document.body.classList.remove("terse");
  if (WIDE.matches) return;
  document.body.classList.toggle("terse", spare() < 0);
  if (main.matches(".mapped") || spare() >= 0) return;
  showAll.hidden = false;
  const rollsAreCut = rolls && cutTo(rolls, rolls.offsetHeight + spare());
  const linesAreCut = cutTo(said, Math.max(LEAST_NEWS_PX, said.offsetHeight + spare()));
  if (rolls) rolls.hidden = spare() < 0 && spare() + rolls.offsetHeight >= 0;
  showAll.hidden = !(rollsAreCut || linesAreCut || rolls?.hidden);
}

/** End a box after the last of its items that fits, or the first. Returns whether any is left out. */
function cutTo(box, room) {
  box.style.maxHeight = "";
  const top = box.getBoundingClientRect().top;
  const ends = [...box.querySelectorAll("li")].map((item) => item.getBoundingClientRect().bottom - top);
  const end = Math.max(ends[0], ...ends.filter((each) => each <= room));
  const isCut = ends.some((each) => each > end);
  if (isCut) box.style.maxHeight = `${end}px`;
  return isCut;
}

function showAllNews() {
  for (const box of main.querySelectorAll(".rolls, #said")) [box.style.maxHeight, box.hidden] = ["", false];
  document.getElementById("all-news").hidden = true;
}

function topOf(element) {
  return element.getBoundingClientRect().top + scrollY;
}

function endOfChoices() {
  // A coach who leads keeps the hand out of sight.
  const isChosen = [...main.querySelectorAll(CHOSEN)].some((each) => each.offsetParent);
  const choices = main.querySelectorAll(isChosen ? `${CHOSEN}, .hand > label` : CHOICES);
  return Math.max(...[...choices].map((each) => each.getBoundingClientRect().bottom)) + scrollY + MARGIN_PX;
}

function refit() {
  fit();
  // A message at the top of the page must be seen first.
  if (!document.querySelector(".flash, #ruling, .summons:not([hidden])")) reachChoices();
}

refit();
catchUp(main);
document.fonts.ready.then(refit);
matchMedia("(orientation: portrait)").addEventListener("change", refit);
