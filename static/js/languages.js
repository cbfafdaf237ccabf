// Carries what was typed across a change of language, which loads the page again.

import { isEdited } from "./morph.js";

const KEY = "stompsheet.typed";
const picker = document.getElementById("languages");

/** Each field that a person can fill in, under a key that it has in every language. */
function fields() {
  const keyed = new Map();
  for (const field of document.querySelectorAll("main :is(input, textarea, select)")) {
    if (field.matches("[type=hidden], [type=file], [readonly]")) continue;
    let key = `${field.name || field.id}=${field.matches("[type=checkbox], [type=radio]") ? field.value : ""}`;
    while (keyed.has(key)) key += "+";
    keyed.set(key, field);
  }
  return keyed;
}

/** In a form's answer, and in a field with a fault, even the server's values are not saved yet. */
function isUnsaved(field) {
  return "answer" in picker.dataset || field.matches("[aria-invalid=true]") || isEdited(field);
}

function keep() {
  const unsaved = [...fields()].filter(([, field]) => isUnsaved(field));
  sessionStorage.setItem(KEY, JSON.stringify(unsaved.map(([key, { value, checked }]) => [key, value, checked])));
}

function putBack() {
  const kept = JSON.parse(sessionStorage.getItem(KEY)) ?? [];
  sessionStorage.removeItem(KEY);
  const present = kept.length && fields();
  for (const [key, value, checked] of kept) {
    const field = present.get(key);
    if (!field) continue;
    Object.assign(field, { value, checked });
    if (isEdited(field)) field.closest("details")?.setAttribute("open", "");
  }
}

/** A browser may forbid storage, and must still change its language. */
function attempt(deed) {
  try {
    deed();
  } catch {}
}

picker.addEventListener("click", ({ target }) => {
  // A form that saves itself as it changes has nothing to send.
  if (target.form?.matches(".live")) target.removeAttribute("form");
});

picker.addEventListener("submit", () => {
  attempt(keep);
  // A script may have changed the address, and the server never sees its anchor.
  const here = new URLSearchParams({ back: location.pathname + location.search + location.hash });
  if (picker.action.includes("?") && !("answer" in picker.dataset)) picker.action = `${picker.action.split("?")[0]}?${here}`;
});

// Back may bring a page out of memory, in the language that has since been left.
addEventListener("pageshow", ({ persisted }) => {
  const chosen = document.cookie.match(`(?:^|; )${picker.dataset.cookie}=([^;]+)`)?.[1];
  if (!persisted || !chosen || chosen === document.documentElement.lang || "answer" in picker.dataset) return;
  attempt(keep);
  location.reload();
});

attempt(putBack);
