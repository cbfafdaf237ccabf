// The form for a filled worksheet: shows the server's sums as it is typed, and stops a huge photo.

import { ask } from "./connection.js";
import { catchUp } from "./forms.js";
import { morphPieces } from "./morph.js";
import { sayOfPhoto } from "./wizard-photo.js";

const PAUSE_MS = 250;

const form = document.getElementById("entry");
const photo = document.getElementById("photo");
let changes = 0;

form.addEventListener("input", showSums);
photo.addEventListener("change", checkPhoto);
if (form.elements["attributes-strength"].value) showSums();
catchUp(form);

async function showSums() {
  const change = ++changes;
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  if (change !== changes) return;
  const address = new URL(form.dataset.sums, location.href);
  for (const [name, value] of new FormData(form)) {
    if (name.includes("-") && value) address.searchParams.append(name, value); // attributes and powers
  }
  const html = await ask(address).then(({ text }) => text, () => "");
  if (change === changes) morphPieces(html);
}

function checkPhoto() {
  document.getElementById("photo-notes").replaceChildren();
  if (photo.files[0]?.size > photo.dataset.mostBytes) {
    photo.value = "";
    sayOfPhoto("error", photo.dataset.tooBig);
  }
}
