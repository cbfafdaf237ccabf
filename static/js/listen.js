// A button that reads a lesson or a word's card aloud. It shows only where the device has a voice.

import { speech, utteranceOf, voice } from "./voice.js";

function offer() {
  document.documentElement.classList.toggle("has-voice", Boolean(voice()));
}

document.addEventListener("click", ({ target }) => {
  const text = target.closest(".listen")?.closest("main, [role=dialog]");
  const speaker = text && voice();
  if (!speaker) return;
  speech.cancel();
  for (const line of text.querySelectorAll("h1, .lead, h3, .gist, li")) speech.speak(utteranceOf(line.textContent.trim(), speaker));
});

addEventListener("pagehide", () => speech?.cancel());
// Some browsers find their voices only after the page has loaded.
speech?.addEventListener?.("voiceschanged", offer);
offer();
