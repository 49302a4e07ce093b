// A key presses the button that names it. Keys typed ahead of a redraw wait for it, since it may open a dialog.

import { TEXT_FIELD } from "./morph.js";

const SIGN_ON_KEY = {
  BracketLeft: "[",
  BracketRight: "]",
  Equal: "=",
  Period: ".",
  Semicolon: ";",
  Slash: "/",
};

function keyName({ key, code, altKey }) {
  if (key === " ") return "Space";
  if ([...key].length > 1) return key;
  // In another alphabet, a key goes by its place on the keyboard.
  const byPlace = SIGN_ON_KEY[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const isOtherAlphabet = key.codePointAt(0) > 127 && byPlace && !altKey;
  return (isOtherAlphabet ? byPlace : key).toLowerCase();
}

// AltGr and Option are how many keyboards type a sign such as "[". Windows reports AltGr as Ctrl and Alt.
const typesASign = (event) => event.altKey && /^[^\p{L}\p{N}]$/u.test(event.key);
// Safari ends a composition before it reports the key that ended it, which only the old keyCode shows.
const isComposing = (event) => event.isComposing || event.keyCode === 229;

// Whether the focused element has its own use for this key.
function isTakenBy(target, { key }) {
  if (target.matches(TEXT_FIELD) || target.isContentEditable) return key !== "Escape";
  if (target.matches("button, a, summary, input:not([type=range])")) return key === " " || key === "Enter";
  return target.matches(".body") && /^Arrow(Up|Down)/.test(key);
}

// An open dialog has the keys to itself. Otherwise the widgets that the GM is using come first.
function buttonFor(selector, hosts) {
  const dialog = hosts.map((host) => host.querySelector(".dialog")).find(Boolean);
  if (dialog) return dialog.querySelector(selector);
  return hosts.map((host) => host.querySelector(selector)).find(Boolean);
}

// The widgets that a key may go to: the focused one, then those on the same page or session, then any other.
function hostsFor(target) {
  const focused = target.closest(".gm-host");
  // JupyterLab has keys of its own, so there the GM must be inside one of ours.
  const isNotebook = !document.body.dataset.voila;
  if (!focused && (isNotebook || target.closest(".jupyter-widgets"))) return [];
  const scope = isNotebook ? (focused.closest(".jp-OutputArea") ?? focused.parentElement) : document;
  const pageOf = (host) => host?.querySelector(".gm")?.dataset.page;
  const rank = (host) => Number(host === focused) + Number(pageOf(host) === pageOf(focused));
  const visible = [...scope.querySelectorAll(".gm-host")].filter((host) => host.getClientRects().length);
  return visible.sort((one, other) => rank(other) - rank(one));
}

export function listenForKeys(host, connection, on) {
  let typedAhead = null; // a list, while a redraw is awaited

  function awaitRedraw() {
    typedAhead ??= [];
    connection.send({}, () => {
      const events = typedAhead ?? [];
      typedAhead = null;
      while (events.length && !typedAhead) replay(events.shift());
      typedAhead?.push(...events);
    });
  }

  function buttonOf(event, target) {
    if (isTakenBy(target, event)) return null;
    return buttonFor(`[data-key="${CSS.escape(keyName(event))}"]:not([data-no-keys] *)`, hostsFor(target));
  }

  function pressButton(button, event) {
    if (event.repeat && !("repeats" in button.dataset)) return;
    if (button.matches(TEXT_FIELD)) return button.focus();
    button.click();
    awaitRedraw();
  }

  function replay(event) {
    const target = document.activeElement;
    const button = buttonOf(event, target);
    if (button) return pressButton(button, event);
    if (!target.matches("input[type=text]")) return;
    if (event.key === "Enter") {
      target.form?.requestSubmit();
      return awaitRedraw();
    }
    if (event.key === "Backspace") target.value = target.value.slice(0, -1);
    else if (event.key.length === 1)
      target.setRangeText(event.key, target.selectionStart, target.selectionEnd, "end");
    target.dispatchEvent(new Event("input", { bubbles: true }));
  }

  function withCtrl(event) {
    const name = keyName(event) === "z" && event.shiftKey ? "y" : keyName(event);
    // A field that Python does not follow key by key keeps the browser's own undo.
    if (name !== "s" && event.target.matches(TEXT_FIELD) && !("eager" in event.target.dataset)) return;
    const button = buttonFor(`[data-with-ctrl][data-key="${CSS.escape(name)}"]`, hostsFor(event.target));
    if (!host.contains(button ?? null)) return;
    event.preventDefault();
    button.click();
  }

  // This is on the document so that it comes after the press has been sent.
  on(document, "click", ({ target }) => {
    if (host.contains(target) && target.closest("[data-starts-typing]")) awaitRedraw();
  });

  // Every widget on the page hears every key, and only the one with the button acts.
  on(document, "keydown", (event) => {
    if (event.defaultPrevented || isComposing(event)) return;
    if (!typesASign(event)) {
      if (event.altKey) return;
      if (event.ctrlKey || event.metaKey) return withCtrl(event);
    }
    if (typedAhead && /^(.|Enter|Escape|Backspace|Arrow.*)$/u.test(event.key)) {
      if (!event.repeat) typedAhead.push(event);
      return event.preventDefault();
    }
    const button = buttonOf(event, event.target);
    if (button && host.contains(button)) {
      event.preventDefault();
      pressButton(button, event);
    } else if (!button && event.key === "Escape" && host.contains(event.target)) {
      host.focus({ preventScroll: true }); // out of a text field, so that the keys work again
    }
  });

  return {
    forgetTypedAhead() {
      typedAhead = null;
    },
  };
}
