// What the fight pages share: sending a form without leaving the page, and − and + buttons.

import { UNREACHABLE, ask, warn } from "./connection.js";
import { valuesOf } from "./forms.js";
import { morphPieces } from "./morph.js";

const SHOWN_IN_PLACE = [200, 409, 422];

/** Send a form, and make the page match the answer. Returns the response if it was shown. */
export async function send(form, button, keeps = undefined) {
  const body = valuesOf(form, button);
  const { response, text } = await ask(form.action, { method: "POST", body }).catch(() => ({}));
  if (SHOWN_IN_PLACE.includes(response?.status)) {
    morphPieces(text, keeps);
    warn();
    return response;
  }
  const reason = new DOMParser().parseFromString(text, "text/html").querySelector("main .lead, main p")?.textContent;
  const { failed, reload, tapAgain } = document.getElementById("offline").dataset;
  warn(response ? `${reason ?? failed} ${reload}` : `${UNREACHABLE} ${tapAgain}`);
  return null;
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches("[data-step]")) return;
  const { least, most } = target.parentElement.dataset;
  const box = target.parentElement.querySelector("input");
  // Only the whole number moves. A distance keeps its fraction, however that is written.
  const [, whole = 0, rest] = box.value.trim().replace("−", "-").match(/^(-?\d+(?![\d/]))?(.*)/);
  const wanted = Number(whole) + Number(target.dataset.step);
  const keepsRest = box.inputMode === "decimal" && /[\d¼-¾⅐-⅞]/.test(rest) && wanted >= least && wanted < most;
  box.value = Math.min(Math.max(wanted, least), most) + (keepsRest ? rest.replace(/^\d/, " $&") : "");
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

// Typing replaces a number, so that nobody has to rub the old one out first.
document.addEventListener("focusin", ({ target }) => target.matches(".stepper input") && target.select());
