// Makes a map's small places easy to choose. The server has said which there are, and they are
// radio buttons, so all of this only helps: a near miss counts, and arrows go the way they point.

import { catchUp } from "./forms.js";

const NEAR_PX = 44;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const BUSY = ".playing, .sending, .settling";

function middleOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

function shown(selector) {
  return [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
}

/** The element whose offset from a point has the lowest cost, if any cost is under `most`. */
function cheapest(elements, [x, y], cost, most) {
  let best = null;
  for (const element of elements) {
    const [across, down] = middleOf(element);
    const price = cost(across - x, down - y);
    if (price < most) [best, most] = [element, price];
  }
  return best;
}

function choose(place) {
  place.focus({ preventScroll: true });
  place.click();
}

document.addEventListener("click", ({ target, clientX, clientY }) => {
  if (!target.matches(".scene .ground") || document.body.matches(BUSY)) return;
  const figures = shown(".figure").filter((each) => each.control);
  const nearest = cheapest([...shown(".places input"), ...figures], [clientX, clientY], Math.hypot, NEAR_PX);
  if (nearest) choose(nearest.control ?? nearest);
});

// A label would scroll the page to its radio button, and take the map from under the finger.
document.addEventListener("click", (event) => {
  const figure = event.target.closest(".figure");
  if (!figure?.control) return;
  event.preventDefault();
  if (!document.body.matches(BUSY)) choose(figure.control);
});

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".places input")) return;
  const choice = target.form.querySelector("[data-choice]");
  choice.textContent = [target, target.parentElement].map((each) => each.getAttribute("aria-label")).join(" ");
  choice.classList.toggle("danger", target.matches(".danger > *"));
});
document.querySelectorAll(".places").forEach(catchUp);

document.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS && event.target.matches(".places input"))) return;
  event.preventDefault();
  const [right, down] = ARROWS[event.key];
  const cost = (x, y) => {
    const [ahead, aside] = [x * right + y * down, Math.abs(x * down + y * right)];
    return ahead > 1 ? ahead + 3 * aside : Infinity;
  };
  const next = cheapest(shown(".places input"), middleOf(event.target), cost, Infinity);
  if (next) choose(next);
});
