// Adds monsters to the line-up and takes them out without leaving the page, in the order tapped.

import { send } from "./fight-forms.js";
import { catchUp, submitterOf } from "./forms.js";

const form = document.getElementById("line-up");
let queue = Promise.resolve();
let waiting = 0;

form.addEventListener("submit", (event) => {
  const { id, name, value } = submitterOf(event) ?? {};
  const stays = name === "add" || name === "remove";
  if (!waiting && !stays) return;
  event.preventDefault();
  // Until the last change is answered, the seats on the page may have stale numbers.
  if (waiting && name === "remove") return;
  if (stays) waiting += 1;
  queue = queue.then(() => (stays ? change({ name, value }) : document.getElementById(id || "start").click()));
});

// Somebody who plays the computer away from a table has no figures, so they are given a map,
// unless they have made a choice of their own.
let hasChosenMap = false;
form.addEventListener("change", ({ target }) => {
  const maps = document.getElementById("maps");
  if (!maps) return;
  hasChosenMap ||= maps.contains(target);
  const isBare = maps.querySelector("[value='']:checked");
  if (target.name === "computer" && target.checked && maps.dataset.solo && isBare && !hasChosenMap) {
    maps.querySelector(`[value="${maps.dataset.solo}"]`).checked = true;
  }
  document.getElementById("map-name").textContent = maps.querySelector(":checked").dataset.name;
});

form.addEventListener("change", ({ target }) => {
  const level = document.getElementById("level");
  if (level && target.name === "computer" && target.checked) level.open = true;
});
catchUp(form);

async function change(pressed) {
  // The ring grows above the shelves, and must not push them from under a finger.
  const shelves = document.getElementById("shelves");
  const before = shelves.getBoundingClientRect().top;
  const response = await send(form, pressed);
  waiting -= 1;
  if (response?.ok) history.replaceState(null, "", response.url);
  if (pressed.name === "add") scrollBy(0, shelves.getBoundingClientRect().top - before);
}
