// Asking the server without leaving the page, and saying so when it can't be reached.

const notice = document.getElementById("offline");

export const { unreachable: UNREACHABLE, stale: STALE } = notice?.dataset ?? {};

/** Like `fetch`, but it gives up after `seconds`, and resolves to the response and its text. */
export async function ask(address, options = {}, seconds = 15) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), seconds * 1000);
  // Another tab may have chosen another language, and this page must not become a mix of the two.
  const headers = { "Stompsheet-Language": document.documentElement.lang, ...options.headers };
  try {
    const response = await fetch(address, { ...options, headers, signal: stop.signal });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

/** Show a warning that stays in view, or with no message, take it away. */
export function warn(message = "") {
  if (notice.textContent !== message) notice.textContent = message;
  notice.hidden = !message;
}

export function warning() {
  return notice.textContent;
}
