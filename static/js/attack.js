// Asks the server again whenever the attack's form changes or is sent, without a page load.

import { ask } from "./connection.js";
import { catchUp, submitterOf, valuesOf } from "./forms.js";
import { morphPieces } from "./morph.js";

const form = document.getElementById("attack");
let latest = 0;

form.addEventListener("input", () => update());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  update(submitterOf(event));
});
catchUp(form);

async function update(button) {
  const address = `${location.pathname}?${valuesOf(form, button)}`;
  const number = ++latest;
  const { text: html } = await ask(address).catch(() => ({}));
  if (number !== latest) return;
  const fresh = html && new DOMParser().parseFromString(html, "text/html").getElementById("attack");
  if (!fresh) return location.assign(address);
  history.replaceState(null, "", address);
  const outcome = document.getElementById("outcome");
  outcome.replaceChildren(); // so that even the same dice tumble in again
  morphPieces(fresh.outerHTML);
  if (!button || !outcome.childElementCount) return;
  outcome.scrollIntoView({ block: "nearest" });
  // Real dice are rolled afresh for each attack.
  for (const field of form.querySelectorAll("#real-dice input")) field.value = "";
}
