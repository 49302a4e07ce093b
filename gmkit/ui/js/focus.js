// Where the focus and the scroll bars go after a redraw.

import { TEXT_FIELD } from "./morph.js";

// Call this before a redraw, and the function that it gives after. `state` lasts from one redraw to the next.
export function watchFocus(host, stage, state, { isNewPage }) {
  const dialogBefore = stage.querySelector(".dialog");
  const focused = document.activeElement;
  const inViewBefore = new Set(isNewPage ? [] : stage.querySelectorAll("[data-in-view]"));
  const tokensBefore = new Set([...stage.querySelectorAll("[data-focus]")].map((each) => each.dataset.focus));
  // The same page may be shown twice, and only the view that the GM is using may take the focus.
  const isInUse = host.contains(focused) || state.wasPressed || host.matches(".whole-tab");

  function moveFocus() {
    const dialog = stage.querySelector(".dialog");
    const asking = [...stage.querySelectorAll("[data-focus]")].find(
      (each) => !tokensBefore.has(each.dataset.focus),
    );
    if (dialog && !dialogBefore) state.opener = focused;
    if (dialog && dialog !== dialogBefore) {
      (dialog.querySelector("[autofocus]") ?? dialog).focus();
    } else if (asking) {
      asking.focus();
      asking.select?.();
    } else if (!dialog && dialogBefore && !state.opener?.matches(TEXT_FIELD)) {
      state.opener?.focus({ preventScroll: true });
    }
    const lostFocus = focused !== document.body && document.activeElement === document.body;
    if (lostFocus) (dialog ?? host).focus({ preventScroll: true });
  }

  return () => {
    if (isInUse) moveFocus();
    state.wasPressed = false;
    for (const element of stage.querySelectorAll("[data-in-view]")) {
      if (inViewBefore.has(element)) continue;
      const block = element.dataset.inView || "nearest";
      element.scrollIntoView({ block, inline: block, container: "nearest" });
    }
  };
}

// Safari has no `field-sizing`, so there a box that starts one line high is sized by hand.
export function fitTextAreas(stage) {
  if (CSS.supports("field-sizing", "content")) return;
  for (const area of stage.querySelectorAll('textarea[rows="1"]')) {
    area.style.height = "auto";
    area.style.height = `${area.scrollHeight + 2}px`;
  }
}
