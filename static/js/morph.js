// Makes part of the page match HTML from the server, without replacing what is already right,
// so that focus, scrolling and half-typed words stay put.

/** Update each element of the page that has the id of a top-level element in `html`. */
export function morphPieces(html, keeps = () => false) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const piece of [...template.content.children]) {
    const present = piece.id && document.getElementById(piece.id);
    if (present) morph(present, piece, keeps);
  }
}

/** Whether someone has changed a field since the server last gave it a value. */
export function isEdited(field) {
  if (field.matches("select")) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((each) => each.defaultSelected));
  return field.matches("[type=checkbox], [type=radio]") ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** `keeps(field)` says whether a field holds something newer than the server has seen. */
function morph(present, wanted, keeps) {
  if (present.nodeType !== Node.ELEMENT_NODE) {
    if (present.nodeValue !== wanted.nodeValue) present.nodeValue = wanted.nodeValue;
    return;
  }
  const isField = present.matches("input, textarea, select");
  if (isField && keeps(present)) {
    copyAttribute(present, wanted, "aria-invalid");
    // What is typed stays. If it is then given up, the form goes back to the server's value.
    if (present.matches("[type=text]")) copyAttribute(present, wanted, "value");
    return;
  }
  const { value, checked } = wanted;
  const changed = present.hasAttribute("data-number") && present.textContent !== wanted.textContent;
  for (const name of new Set([...present.getAttributeNames(), ...wanted.getAttributeNames()])) {
    if (name !== "open") copyAttribute(present, wanted, name);
  }
  morphChildren(present, wanted, keeps);
  if (isField && present.value !== value) present.value = value;
  if (isField && present.checked !== checked) present.checked = checked;
  if (changed) flash(present);
}

function copyAttribute(present, wanted, name) {
  const value = wanted.getAttribute(name);
  if (value === null) present.removeAttribute(name);
  else if (present.getAttribute(name) !== value) present.setAttribute(name, value);
}

function morphChildren(parent, wantedParent, keeps) {
  removeUnwanted(parent, wantedParent);
  let next = parent.firstChild;
  for (const wanted of [...wantedParent.childNodes]) {
    const match = findMatch(next, wanted);
    if (!match) {
      parent.insertBefore(wanted, next);
      continue;
    }
    removeFrom(next, match);
    morph(match, wanted, keeps);
    next = match.nextSibling;
  }
  removeFrom(next, null);
}

/** An element that has gone would put all that follow it out of line, and they would be replaced. */
function removeUnwanted(parent, wantedParent) {
  const ids = new Set([...wantedParent.children].map(idOf));
  const gone = [...parent.children].filter((child) => idOf(child) && !ids.has(idOf(child)));
  for (const child of gone) child.remove();
  if (gone.length) parent.normalize();
}

// Only a node with an id is looked for further on. Any other must be next in line.
function findMatch(first, wanted) {
  for (let node = first; node; node = node.nextSibling) {
    if (node.nodeName === wanted.nodeName && idOf(node) === idOf(wanted)) return node;
    if (!idOf(wanted)) break;
  }
  return null;
}

function idOf(node) {
  return node.getAttribute?.("id") ?? "";
}

function removeFrom(first, end) {
  for (let node = first; node !== end; ) {
    const following = node.nextSibling;
    node.remove();
    node = following;
  }
}

function flash(element) {
  element.classList.remove("changed");
  element.getBoundingClientRect(); // lets the animation start again
  element.classList.add("changed");
}
