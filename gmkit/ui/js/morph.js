const TYPING = "input:not([type=checkbox], [type=range], [type=file]), textarea, select";

// Make `old` match `next` in place, so that focus, scrolling and half-typed text survive a redraw.
function morph(old, next) {
  if (next.tie?.block === old || old.isEqualNode(next)) return;
  if (next.tie) next = whole(next);
  // Another stub may still need this block as it was.
  if (old.tie) (old.tie.block = old.cloneNode(true)), (old.tie = null);
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = next.nodeValue);
  const typing =
    old.matches(TYPING) && (old.sending || (old.matches(":focus") && old.value !== old.defaultValue));
  const changed = old.defaultValue !== next.defaultValue;
  for (const { name } of [...old.attributes]) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.type === "checkbox") old.checked = next.checked;
  else if (old.tagName === "OPTION") old.selected = next.hasAttribute("selected");
  else if (changed && !typing && !old.matches("[type=range]:active")) old.value = next.defaultValue;
  if (!old.hasAttribute("data-later")) return morphChildren(old, next);
  // What the GM is not looking at waits a frame, so that it does not hold up what they are.
  old.wanted = next;
  requestAnimationFrame(() => setTimeout(() => catchUp(old)));
}

function catchUp(late) {
  if (late.wanted) morphChildren(late, late.wanted);
  late.wanted = null;
}

// A stub stands for a block that is on the stage already. Tie each to its block, or say that one is missing.
function tieStubs(stage, next) {
  stage.querySelectorAll("[data-later]").forEach(catchUp);
  const blocks = new Map(
    [...stage.querySelectorAll("[data-block]")].map((each) => [each.dataset.block, each]),
  );
  return [...next.querySelectorAll("[data-same]")].every((stub) => {
    const block = blocks.get(stub.dataset.same);
    if (!block) return false;
    stub.tie = block.tie ??= { block };
    for (const name of ["data-id", "type"])
      if (block.hasAttribute(name)) stub.setAttribute(name, block.getAttribute(name));
    return true;
  });
}

// A node with copies of their blocks in place of its stubs.
function whole(node) {
  if (node.tie) return node.tie.block.cloneNode(true);
  node.querySelectorAll?.("[data-same]").forEach((stub) => stub.replaceWith(whole(stub)));
  return node;
}

function morphChildren(parent, next) {
  const id = (node) => node.dataset?.id;
  const wanted = new Set([...next.childNodes].map(id));
  const named = new Map();
  for (const node of [...parent.childNodes]) {
    if (id(node) !== undefined) wanted.has(id(node)) ? named.set(id(node), node) : node.remove();
  }
  let at = parent.firstChild;
  for (const node of [...next.childNodes]) {
    const old = id(node) === undefined ? at && id(at) === undefined && at : named.get(id(node));
    named.delete(id(node));
    const same = old && old.nodeName === node.nodeName && old.type === node.type;
    if (same) morph(old, node);
    if (old && old === at) at = at.nextSibling;
    else if (same) parent.insertBefore(old, at);
    if (!same) parent.insertBefore(whole(node), at), old && old.remove();
  }
  while (at?.nextSibling) at.nextSibling.remove();
  at?.remove();
}
