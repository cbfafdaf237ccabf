// Keeps a page in step with other people's phones. The element with `data-follow` names an
// address that answers 204 until something changes, and then with the pieces that did.
// It is asked each second, or as often as its `data-seconds` says.

import { STALE, UNREACHABLE, ask, warn, warning } from "./connection.js";
import { isEdited, morphPieces } from "./morph.js";

const PATIENCE_SECONDS = 8;
const MISSES_BEFORE_WARNING = 2;

let misses = 0;

function followSoon() {
  setTimeout(follow, 1000 * (document.querySelector("[data-follow]")?.dataset.seconds ?? 1));
}

function address() {
  return document.querySelector("[data-follow]")?.dataset.follow;
}

async function follow() {
  const asked = address();
  if (asked && !document.hidden) {
    const { response, text } = await ask(asked, {}, PATIENCE_SECONDS).catch(() => ({}));
    if (response?.status === 404) return location.reload();
    // If the page has moved on meanwhile, this answer is stale. Nor may it overtake the answer to
    // this phone's own tap, which would then turn the page back.
    const isWanted = address() === asked && !document.body.matches(".sending");
    if (response?.status === 200 && isWanted) morphPieces(text, isEdited);
    misses = response?.ok ? 0 : misses + 1;
    if (misses >= MISSES_BEFORE_WARNING) warn(STALE);
    else if (!misses && [STALE, UNREACHABLE].some((words) => warning().startsWith(words))) warn();
  }
  followSoon();
}

followSoon();
