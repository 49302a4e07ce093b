const TYPING = "input:not([type=checkbox], [type=range], [type=file]), textarea, select";

// Make `old` match `next` in place, so that focus, scrolling and half-typed text survive a redraw.
function morph(old, next) {
  if (old.wanted) old.wanted = null;
  if (old.isEqualNode(next)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) return void (old.nodeValue = next.nodeValue);
  const typing = old.matches(TYPING) && (old.sending || (old.matches(":focus") && old.value !== old.defaultValue));
  const changed = old.defaultValue !== next.defaultValue;
  for (const { name } of [...old.attributes]) if (!next.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of next.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old.type === "checkbox") old.checked = next.checked;
  else if (old.tagName === "OPTION") old.selected = next.hasAttribute("selected");
  else if (changed && !typing && !old.matches("[type=range]:active")) old.value = next.defaultValue;
  if (!old.hasAttribute("data-later")) return morphChildren(old, next);
  // What the GM is not looking at waits a frame, so that it does not hold up what they are.
  old.wanted = next;
  requestAnimationFrame(() => setTimeout(() => old.wanted === next && morphChildren(old, next)));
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
    if (!same) parent.insertBefore(node, at), old && old.remove();
  }
  while (at?.nextSibling) at.nextSibling.remove();
  at?.remove();
}
