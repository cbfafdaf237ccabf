// Speaks with the voices that are on the device. Any other would send the children's words to
// somebody's server.

export const speech = window.speechSynthesis;

/** A voice of the page's language, with the accent of the browser's if there is one. */
export function voice() {
  const tagOf = (each) => each.lang.replace("_", "-").toLowerCase();
  const wanted = document.documentElement.lang.split("-")[0];
  const voices = (speech?.getVoices() ?? []).filter((each) => each.localService && tagOf(each).split("-")[0] === wanted);
  return voices.find((each) => tagOf(each) === navigator.language.toLowerCase()) ?? voices.find((each) => each.default) ?? voices[0];
}

export function utteranceOf(words, speaker) {
  return Object.assign(new SpeechSynthesisUtterance(words), { voice: speaker, lang: speaker.lang });
}
