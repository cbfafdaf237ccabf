// The print page: keeps the preview in step with the form, and shows a job's progress.

import { ask } from "./connection.js";
import { catchUp } from "./forms.js";
import { morphPieces } from "./morph.js";

const form = document.getElementById("print");
const button = document.getElementById("print-button");
const status = document.getElementById("print-status");
const frame = form.querySelector("iframe");
const bar = form.querySelector("progress");
const advice = [...status.childNodes];
let changes = 0;
let pdfAddress = "";

document.getElementById("print-refresh").remove();
form.addEventListener("change", showChanges);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (!form.dataset.progress) printInBrowser();
  else if (bar.hidden) makePdf();
});
catchUp(form);

function withChoices(address) {
  return `${address}?${new URLSearchParams(new FormData(form))}`;
}

async function showChanges() {
  const change = ++changes;
  history.replaceState(null, "", withChoices(form.dataset.page));
  frame.contentWindow.location.replace(withChoices(frame.dataset.src));
  if (bar.hidden) status.replaceChildren(...advice);
  const html = await ask(location.href).then(({ text }) => text, () => "");
  if (change !== changes) return;
  const page = new DOMParser().parseFromString(html, "text/html");
  const pieces = page.querySelectorAll(
    "#print-faults, #print-secrets, #print-notices, #print-layout-roster, #print-entry, #print-game, #print-parts, #print-islands, #print-language",
  );
  morphPieces([...pieces].map((piece) => piece.outerHTML).join(""));
}

function printInBrowser() {
  const tab = window.open(withChoices(form.action));
  if (tab) tab.addEventListener("load", () => tab.document.fonts.ready.then(() => tab.print()));
  else form.submit();
}

async function makePdf() {
  button.setAttribute("aria-disabled", "true");
  bar.removeAttribute("value");
  bar.hidden = false;
  status.textContent = status.dataset.working;
  let last = {};
  try {
    const headers = { Accept: "application/json", "Stompsheet-Language": document.documentElement.lang };
    for await (last of linesOf(await fetch(withChoices(form.dataset.progress), { headers }))) {
      // One step is left for putting the pages together.
      if (last.total) Object.assign(bar, { max: last.total + 1, value: last.done });
    }
  } catch {
    last = {};
  }
  bar.hidden = true;
  button.removeAttribute("aria-disabled");
  if (last.pdf) handOver(last);
  else status.replaceChildren(note("error", last.message ?? status.dataset.lost));
}

async function* linesOf(reply) {
  const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
  let begun = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = chunk.value.split("\n");
    lines[0] = begun + lines[0];
    begun = lines.pop();
    for (const line of lines) yield JSON.parse(line);
  }
}

function handOver({ pdf, name, warnings }) {
  const bytes = Uint8Array.from(atob(pdf), (letter) => letter.charCodeAt(0));
  URL.revokeObjectURL(pdfAddress);
  pdfAddress = URL.createObjectURL(new Blob([bytes], { type: "application/pdf" }));
  const link = document.createElement("a");
  Object.assign(link, { href: pdfAddress, download: `${name}.pdf`, textContent: status.dataset.ready });
  const notes = warnings.map((warning) => note("warning", warning));
  status.replaceChildren(link, " ", ...advice, ...notes);
  link.click();
}

function note(kind, text) {
  return Object.assign(document.createElement("span"), { className: `message ${kind}`, textContent: text });
}
