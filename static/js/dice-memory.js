// What this browser keeps for the dice page. If it will not store things, they last until a reload.

const PREFIX = "stompsheet.dice.";
const unstored = new Map();

/** What was kept under `key`, or `fallback` if nothing of the same kind was. */
export function recall(key, fallback) {
  try {
    const value = unstored.get(key) ?? JSON.parse(localStorage.getItem(PREFIX + key));
    return value?.constructor === fallback.constructor ? value : fallback;
  } catch {
    return fallback;
  }
}

/** Returns whether the value will survive a reload. */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unstored.delete(key);
    return true;
  } catch {
    unstored.set(key, value);
    return false;
  }
}

// History and favourites. Each change starts from storage, so two tabs never undo each other.

const MOST_HISTORY = 50;
const MOST_FAVOURITES = 30;

const rollsIn = (key) => recall(key, []).filter((roll) => typeof roll?.text === "string");

/** Lists the rolls under `key` as buttons that roll them, and gives a function to change them. */
function rollList(section, key, fill) {
  const template = section.querySelector("template").content.firstElementChild;
  const draw = () => {
    const items = rollsIn(key).map((roll) => {
      const item = template.cloneNode(true);
      const button = item.querySelector("button");
      button.value = roll.text;
      button.dataset.label = roll.label;
      fill(item, roll);
      return item;
    });
    section.querySelector("ul, ol").replaceChildren(...items);
  };
  draw();
  addEventListener("storage", draw);
  return (rolls) => {
    const stored = remember(key, rolls);
    draw();
    return stored;
  };
}

/** Gives a function that adds a roll to the history. */
export function setUpHistory(section) {
  const change = rollList(section, "history", (item, { text, label, total, working }) => {
    item.querySelector("strong").textContent = total;
    item.querySelector("b").textContent = label ? `${label} · ${text}` : text;
    item.querySelector("small").textContent = working;
  });
  const heading = section.querySelector("h2");
  section.querySelector("[data-forget]").addEventListener("click", () => {
    change([]);
    remember("tray", "");
    heading.focus();
  });
  return ({ text, label, total, working }) => {
    // A redraw removes the button that has focus, if this roll came from one in the list.
    if (section.contains(document.activeElement)) heading.focus({ preventScroll: true });
    change([{ text, label, total, working }, ...rollsIn("history")].slice(0, MOST_HISTORY));
  };
}

export function setUpFavourites(section, lastRoll) {
  const [name, status, undo] = ["input", "[role=status]", "[data-undo]"].map((each) => section.querySelector(each));
  const without = (label) => rollsIn("favourites").filter((roll) => roll.label !== label);
  const words = (key, values) => section.dataset[key].replace(/\{(\w+)\}/g, (_, place) => values[place]);
  let lost = null;

  const change = rollList(section, "favourites", (item, roll) => {
    item.querySelector("b").textContent = roll.label;
    item.querySelector("span").textContent = roll.label === roll.text ? "" : roll.text;
    const remove = item.querySelector("[data-remove]");
    remove.setAttribute("aria-label", words("removeLabel", { name: roll.label }));
    remove.addEventListener("click", () => {
      change(without(roll.label));
      tell(words("removed", { name: roll.label }), roll);
      undo.focus();
    });
  });

  function tell(sentence, undoable = null) {
    status.textContent = sentence;
    lost = undoable;
    undo.hidden = !lost;
  }

  function save(roll) {
    const others = without(roll.label);
    if (others.length >= MOST_FAVOURITES) return tell(words("full", { count: MOST_FAVOURITES }));
    const replaced = rollsIn("favourites").find(({ label, text }) => label === roll.label && text !== roll.text);
    const stored = change([...others, roll]);
    name.value = "";
    if (!stored) return tell(words("unstored"));
    tell(words(replaced ? "replaced" : "saved", { name: roll.label, dice: roll.text }), replaced);
  }

  section.querySelector("form").addEventListener("submit", (event) => {
    event.preventDefault();
    const roll = lastRoll();
    if (!roll) return tell(words("noRoll"));
    save({ text: roll.text, label: name.value.trim() || roll.label || roll.text });
  });
  undo.addEventListener("click", () => {
    save(lost);
    section.querySelector("summary").focus();
  });
}
