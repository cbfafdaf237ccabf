// Saves the wizard's form as it changes, and shows the numbers that come back.
// One request is out at a time, so answers cannot arrive out of order.

import { UNREACHABLE, ask, warn, warning } from "./connection.js";
import { catchUp, submitterOf } from "./forms.js";
import { morphPieces } from "./morph.js";
import { followFocus, keepInPlace } from "./wizard-focus.js";
import { notePhotoUnseen, photoFor, sayOfPhoto, wasPhotoRefused } from "./wizard-photo.js";

const RETRY_MS = 2000;
const PHOTO_SECONDS = 300;
const form = document.getElementById("wizard");
const fields = document.getElementById("fields");

const presses = []; // each is a button and the value that it had then, or a photo
const typedSinceSending = new Set();
let sending = null;
let cardRemoved = false;

form.classList.add("live");
form.addEventListener("input", ({ target }) => {
  const photo = photoFor(target);
  if (photo) presses.push({ photo, value: "" });
  else if (target.type === "file") return;
  else typedSinceSending.add(target.name);
  save();
});

form.addEventListener("submit", async (event) => {
  const button = submitterOf(event);
  if (button?.name === "go") {
    if (!sending) return;
    event.preventDefault();
    const hasPhoto = presses.some(({ photo }) => photo);
    await sending;
    if (hasPhoto && wasPhotoRefused()) return;
    if (hasPhoto) notePhotoUnseen(form);
    button.click();
    return;
  }
  event.preventDefault();
  presses.push({ button, value: button?.value ?? "" });
  freezeDuringRemoval();
  save();
});

// The second half of a double tap must not press whatever has slid under the finger.
form.addEventListener("click", (event) => {
  if (event.detail > 1 && cardRemoved) event.preventDefault();
  else cardRemoved = false;
});

// Safari before 15.5 lets taps and keys through to what is inert.
for (const kind of ["click", "beforeinput"]) {
  fields.addEventListener(kind, (event) => fields.hasAttribute("inert") && event.preventDefault());
}

// A last message can carry all that was typed, but only one press, and only if it gets through.
addEventListener("beforeunload", (event) => {
  if (presses.length > 1 || presses[0]?.photo || warning()) event.preventDefault();
});

addEventListener("pagehide", () => {
  if (sending) navigator.sendBeacon(form.action, bodyFor(presses[0]));
});

addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

document.addEventListener("click", ({ target }) => {
  const sum = document.querySelector("#dashboard details[open]");
  if (sum && !sum.firstElementChild.contains(target)) sum.open = false;
});

catchUp(form);

function save() {
  sending ??= sendAll().finally(() => (sending = null));
}

async function sendAll() {
  form.ariaBusy = "true";
  while (presses.length || typedSinceSending.size) {
    const typed = [...typedSinceSending];
    const trouble = await send(presses[0]);
    warn(trouble && form.dataset.unsaved.replace("{trouble}", () => trouble));
    if (!trouble) continue;
    for (const name of typed) typedSinceSending.add(name);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  form.ariaBusy = "false";
}

/** Until a removal is answered, the rest of the list has stale numbers. */
function freezeDuringRemoval() {
  fields.toggleAttribute("inert", presses.some(({ value }) => value.startsWith("remove:")));
}

/** A press that waited its turn does what its button, if it has an id, does now: − stops at 1. */
function bodyFor(press) {
  const data = new FormData(form);
  data.delete("photo");
  if (press?.photo) data.set("photo", press.photo);
  const body = press?.photo ? data : new URLSearchParams(data);
  const value = press?.button?.id ? press.button.value : press?.value;
  if (value) body.set("do", value);
  return body;
}

/** Send the form, with a button's value if one was pressed. Returns what went wrong, if anything. */
async function send(press) {
  const body = bodyFor(press);
  typedSinceSending.clear();
  try {
    const headers = { "Live-Update": "1", Accept: "application/json" };
    if (press?.photo) sayOfPhoto("hint", form.dataset.sendingPhoto);
    const { response, text } = await ask(form.action, { method: "POST", body, headers }, press?.photo && PHOTO_SECONDS);
    if (response.status >= 500 || response.status === 429) return JSON.parse(text).message;
    if (response.ok) show(text, press?.button);
    else if (press?.photo) sayOfPhoto("error", form.dataset.photoLost);
    // Sending it again would not help. Sent as a page, it is answered with the reason and the cure.
    else form.submit();
  } catch {
    return UNREACHABLE;
  }
  if (press) presses.shift();
  freezeDuringRemoval();
  return "";
}

function show(html, pressed) {
  const moveFocus = followFocus(fields, pressed);
  const holdStill = keepInPlace(pressed ?? document.activeElement);
  morphPieces(html, (field) => typedSinceSending.has(field.name));
  holdStill();
  if (moveFocus()) cardRemoved = true;
}
