// Features that the floor lacks and that we use anyway. Each says why nothing is lost without it.

const HARMLESS = new Set([
  "api.Document.fullscreenElement", // the room view asks first, and tries the webkit names too
  "api.Element.requestFullscreen",
  "api.Navigator.wakeLock", // the room view asks first, and without it the screen may dim
  "api.WakeLock.request",
  "api.HTMLElement.focus.options_preventScroll_parameter", // the page scrolls to what has the focus
  "api.SpeechSynthesis.voiceschanged_event", // Safari has its voices from the start
  "api.Window.beforeunload_event", // iOS never asks before leaving, so the wizard saves on pagehide
  "api.Window.open", // if no tab opens, the form is sent in this one
  "css.at-rules.media.forced-colors", // Apple's systems have no such mode
  "css.at-rules.media.scripting", // a control shows that could have been hidden
  "css.at-rules.page", // these are for PDFs, and a browser's print dialog has margins of its own
  "css.properties.break-after.avoid", // the same
  "css.properties.accent-color", // a tick box is blue
  "css.properties.align-content.start", // only a flex box lacks these, and there we say flex-start
  "css.properties.align-self.end",
  "css.properties.align-self.start",
  "css.properties.place-content.start",
  "css.properties.overflow-anchor", // we only turn it off
  "css.properties.overflow-wrap.anywhere", // base.css and browser.css have its older spelling
  "css.properties.overscroll-behavior", // the page behind a sheet may scroll
  "css.properties.resize", // a text box keeps its size
  "css.properties.text-wrap", // lines break less evenly
  "css.selectors.selection", // selected text has the system's colours
  "html.elements.details.name", // our scripts close the others
  "html.elements.img.loading", // pictures load sooner
  "html.global_attributes.autocapitalize", // only a Mac lacks it, and that has a real keyboard
  "html.global_attributes.autofocus", // the field needs a tap
  "html.global_attributes.inert", // a preview's text can be selected
]);

export function isHarmless(feature) {
  // A touch screen has no pointer to change.
  return HARMLESS.has(feature) || feature.startsWith("css.properties.cursor.");
}

// A rule that sets only these may be lost whole: they steer scrolling, or dress the focus ring
// that the browser draws anyway.
export const ONLY_FOR_COMFORT = /^(scroll-|outline|overflow-anchor)/;
