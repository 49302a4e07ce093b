// Everything on the page that is hard to read or to press. A box that scrolls is looked at in every position.
async ({ smallestText, smallestTarget, inside }) => {
  const root = document.querySelector(".dialog") ?? document.querySelector(inside);
  const faults = new Set();
  const short = (text) => text.trim().replace(/\s+/g, " ").slice(0, 50);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const paints = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    return hasText || backgroundImage !== "none" || !/, 0\)$/.test(backgroundColor);
  };

  function isClipped(element, box) {
    const slack = box.height / 4; // a line's box is taller than its letters
    const free = { x: false, y: false };
    for (const each of ancestors(element)) {
      const style = getComputedStyle(each);
      const edge = each.getBoundingClientRect();
      const contains = /strict|content|paint/.test(style.contain);
      free.x ||= scrolls(style.overflowX);
      free.y ||= scrolls(style.overflowY);
      const [clipsX, clipsY] = [style.overflowX, style.overflowY].map((overflow) => overflow !== "visible" || contains);
      // Text must also stay inside any box that is drawn round it.
      const isFramed = each.matches(".panel, .btn, .dialog, .gm");
      if (!free.x && (clipsX || isFramed) && (box.left < edge.left - 1.5 || box.right > edge.right + 1.5)) return true;
      if (!free.y && (clipsY || isFramed) && (box.top < edge.top - slack || box.bottom > edge.bottom + slack)) return true;
    }
    return false;
  }

  function coverOf(element, box) {
    for (const share of [0.15, 0.5, 0.85]) {
      const stack = document.elementsFromPoint(box.left + box.width * share, box.top + box.height / 2);
      const own = stack.findIndex((each) => each === element);
      const cover = stack.slice(0, Math.max(own, 0)).find((each) => !each.contains(element) && !element.contains(each) && paints(each));
      if (cover) return cover;
    }
    return null;
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const element = text.parentElement;
    // Text marked data-excerpt may be cut short, because the whole of it is one press away.
    if (!text.data.trim() || !isShown(element) || element.closest("textarea, option, [data-excerpt]")) continue;
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const range = document.createRange();
    range.selectNodeContents(text);
    const size = Number.parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    if (size < smallestText - 0.05) faults.add(`tiny text (${size.toFixed(1)}px): ${short(text.data)}`);
    for (const box of [...range.getClientRects()].filter((each) => each.width > 5)) {
      if (isClipped(element, box)) faults.add(`clipped: ${short(text.data)}`);
      const cover = coverOf(element, box);
      if (cover) faults.add(`covered by ${cover.tagName}.${cover.classList}: ${short(text.data)}`);
    }
  }

  for (const control of root.querySelectorAll("button, a, select, input, [data-action]:not(form)")) {
    if (!isShown(control)) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    const name = short(control.getAttribute("aria-label") ?? control.textContent);
    if (Math.min(width, height) < smallestTarget - 0.5) faults.add(`tiny target (${Math.round(width)}x${Math.round(height)}): ${name}`);
  }
  return [...faults];
}
