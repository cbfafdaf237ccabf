// Opens a word's entry over the page. With no script, its link opens the reference in another tab.

import { UNREACHABLE, ask, warn, warning } from "./connection.js";
import "./listen.js";

const WARNING_MS = 4000;
const pages = new Map(); // the reference is fetched once
let card = null;
let opener = null;

document.addEventListener("click", (event) => {
  const link = event.target.closest("a.term");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    open(link);
  } else if (card && (event.target === card || event.target.closest("[data-closes]"))) {
    // The second half of a double tap must not close what the first half opened.
    if (event.detail < 2) close();
  }
});

document.addEventListener("keydown", (event) => {
  if (!card) return;
  if (event.key === "Escape") close();
  if (event.key !== "Tab") return;
  const stops = [...card.querySelectorAll("a, button")].filter((each) => each.offsetWidth);
  if (event.shiftKey) stops.reverse();
  event.preventDefault();
  stops[(stops.indexOf(document.activeElement) + 1) % stops.length].focus();
});

async function open(link) {
  const page = await reference(link.pathname);
  const entry = page?.getElementById(link.hash.slice(1));
  if (!entry) return sayUnreachable();
  if (!card?.contains(link)) opener = link;
  card?.remove();
  card = document.importNode(page.getElementById("word-card").content.firstElementChild, true);
  const dialog = card.firstElementChild;
  const copy = document.importNode(entry, true);
  copy.removeAttribute("id");
  dialog.prepend(copy);
  dialog.setAttribute("aria-label", entry.querySelector("h3").textContent.trim());
  document.body.append(card);
  dialog.focus();
}

function sayUnreachable() {
  if (warning()) return;
  warn(UNREACHABLE);
  setTimeout(() => warning() === UNREACHABLE && warn(), WARNING_MS);
}

function close() {
  card.remove();
  card = null;
  opener?.focus({ preventScroll: true });
}

async function reference(path) {
  if (!pages.has(path)) pages.set(path, read(path));
  const page = await pages.get(path);
  if (!page) pages.delete(path);
  return page;
}

async function read(path) {
  try {
    const { response, text } = await ask(path);
    return response.ok ? new DOMParser().parseFromString(text, "text/html") : null;
  } catch {
    return null;
  }
}
