// Patching the page in place, so that focus, scrolling and half-typed text survive a redraw.
//
// Python sends a large block that has not changed as an empty stub (see blocks.py). A stub and its block
// share a `source`, which holds the block as it was when the patch arrived.

export const TEXT_FIELD = "input:not([type=checkbox], [type=range], [type=file]), textarea, select";

// Returns false, and changes nothing, if the patch needs a block that this page does not have.
export function applyPatch(stage, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  stage.querySelectorAll("[data-later]").forEach(catchUp);
  if (!linkStubs(stage, template.content)) return false;
  morphChildren(stage, template.content);
  return true;
}

function linkStubs(stage, next) {
  const blocks = new Map();
  for (const block of stage.querySelectorAll("[data-block]"))
    blocks.set(block.getAttribute("data-block"), block);
  for (const stub of next.querySelectorAll("[data-same]")) {
    const block = blocks.get(stub.getAttribute("data-same"));
    if (!block) return false;
    block.source ??= { block };
    stub.source = block.source;
    for (const name of ["data-id", "type"]) {
      if (block.hasAttribute(name)) stub.setAttribute(name, block.getAttribute(name));
    }
  }
  return true;
}

// The node, with a copy of its block in place of each stub.
function withoutStubs(node) {
  if (node.source) return node.source.block.cloneNode(true);
  for (const stub of node.querySelectorAll?.("[data-same]") ?? []) stub.replaceWith(withoutStubs(stub));
  return node;
}

function morph(old, wanted) {
  if (wanted.source?.block === old || old.isEqualNode(wanted)) return;
  const next = wanted.source ? withoutStubs(wanted) : wanted;
  if (old.source) {
    // Another stub may still need this block as it was.
    old.source.block = old.cloneNode(true);
    old.source = null;
  }
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = next.nodeValue;
    return;
  }
  morphAttributes(old, next);
  if (old.hasAttribute("data-later")) {
    // What the GM is not looking at waits a frame, so that it does not hold up what they are.
    old.wanted = next;
    requestAnimationFrame(() => setTimeout(() => catchUp(old)));
  } else {
    morphChildren(old, next);
  }
}

function isBeingEdited(field) {
  if (field.matches("[type=range]:active")) return true;
  if (!field.matches(TEXT_FIELD)) return false;
  if ("eager" in field.dataset) return Boolean(field.reported); // Python has had every other key
  return field.matches(":focus") && field.value !== field.defaultValue;
}

function morphAttributes(old, next) {
  const takesNewValue = old.defaultValue !== next.defaultValue && !isBeingEdited(old);
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const name of next.getAttributeNames()) {
    const value = next.getAttribute(name);
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.type === "checkbox") old.checked = next.checked;
  else if (old.tagName === "OPTION") old.selected = next.hasAttribute("selected");
  else if (takesNewValue) old.value = next.defaultValue;
}

function catchUp(late) {
  if (late.wanted) morphChildren(late, late.wanted);
  late.wanted = null;
}

const idOf = (node) => node.getAttribute?.("data-id") ?? undefined;

// This is far quicker than `childNodes`, which the browser must keep up to date.
function childrenOf(parent) {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

// A child with a data-id is matched by that, wherever it has moved. The others are matched in order.
function morphChildren(parent, next) {
  const wanted = childrenOf(next);
  const wantedIds = new Set(wanted.map(idOf));
  const oldById = new Map();
  for (const node of childrenOf(parent)) {
    if (idOf(node) === undefined) continue;
    if (wantedIds.has(idOf(node))) oldById.set(idOf(node), node);
    else node.remove();
  }

  let cursor = parent.firstChild;
  for (const node of wanted) {
    let old = oldById.get(idOf(node));
    oldById.delete(idOf(node));
    if (idOf(node) === undefined && cursor && idOf(cursor) === undefined) old = cursor;
    const isInPlace = Boolean(old) && old === cursor;
    if (isInPlace) cursor = cursor.nextSibling;
    if (old?.nodeName === node.nodeName && old.type === node.type) {
      morph(old, node);
      if (!isInPlace) parent.insertBefore(old, cursor);
    } else {
      parent.insertBefore(withoutStubs(node), cursor);
      old?.remove();
    }
  }
  while (cursor?.nextSibling) cursor.nextSibling.remove();
  cursor?.remove();
}
