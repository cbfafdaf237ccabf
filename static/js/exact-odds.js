// Shows or hides the figures behind the odds without leaving the page. The server remembers.

document.addEventListener("click", (event) => {
  const link = event.target.closest("[data-exact-odds]");
  if (!link) return;
  event.preventDefault();
  document.documentElement.classList.toggle("exact-odds", link.dataset.exactOdds === "on");
  (link.dataset.exactOdds === "on" ? link.nextElementSibling : link.previousElementSibling).focus({ preventScroll: true });
  // Out of reach, the choice still holds for this page.
  fetch(link.href, { redirect: "manual", keepalive: true }).catch(() => {});
});
