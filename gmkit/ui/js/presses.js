// Turning clicks, forms and typing into actions for Python. Nothing about any game is decided here.

import { erase, showDoodles, startStroke } from "./doodle.js";
import { listenForPictures } from "./pictures.js";
import { fieldValue, keepUnsent, showUnsent, takeFields } from "./unsent.js";

// A GM who taps one spot twice is slow to see that another button has taken the place of the first.
const RHYTHM = { milliseconds: 1200, pixels: 24 };

function describePress(event, control) {
  // A redraw may reuse an element for another button, so a button goes by its name and the row that it is in.
  const firstText = document.createTreeWalker(control, NodeFilter.SHOW_TEXT).nextNode();
  // Odds in a name change with each roll, and make no other button of it.
  const name = (control.getAttribute("aria-label") ?? firstText?.data)?.replace(/[<>]?[\d.]+%/g, "");
  return {
    name: `${control.closest("[data-id]")?.dataset.id} ${name}`,
    repeats: "repeats" in control.dataset,
    box: control.getBoundingClientRect(),
    x: event.clientX,
    y: event.clientY,
    time: event.timeStamp,
  };
}

// A neighbour that was there all along is outside the box, however near it is.
function isOnSameSpot(first, { x, y, time }) {
  const { left, right, top, bottom } = first.box;
  const isInBox = left <= x && x <= right && top <= y && y <= bottom;
  const isNear = Math.hypot(x - first.x, y - first.y) < RHYTHM.pixels;
  return isInBox && isNear && time - first.time < RHYTHM.milliseconds;
}

// Picking something, opening a dialog or being told why not changes nothing in the game.
const isHarmless = (control) => /^\["(choose|refuse)/.test(control.dataset.action ?? control.dataset.veil);

export function listenForPresses(host, stage, connection, on) {
  let lastPress = null;
  let formsAwaitingDice = [];

  function send(action, fields, then) {
    const { stamp, page } = stage.firstChild.dataset;
    connection.send({ action, fields, stamp: Number(stamp), made_on: page }, then);
  }

  // A press comes after all that was typed before it, even if some of that is still waiting its turn.
  function press(action, fields, then) {
    for (const field of stage.querySelectorAll("[data-eager]")) {
      if (field.reported && field.reported.value !== field.value) report(field);
    }
    send(action, fields, then);
  }

  function report(field) {
    const reported = { value: field.value };
    field.reported = reported;
    send(field.dataset.action, { [field.name]: field.value }, () => {
      if (field.reported !== reported) return;
      field.reported = null;
      if (field.isConnected && field.value !== reported.value) report(field);
    });
  }

  function submit(form, action) {
    // Python's answer to one press may change the fields that the next one sends.
    if (form.isSending) return form.queue.push(action);
    form.queue ??= [];
    const { fields, forget } = takeFields(form);
    // A form whose move is waiting for the table's dice has not been used until they come.
    const used = form.closest(".pad") ? [...formsAwaitingDice, forget] : [forget];
    form.isSending = true;
    press(action, fields, ({ ok, waiting }) => {
      form.isSending = false;
      formsAwaitingDice = waiting ? used : [];
      if (ok && !waiting) for (const forgetOne of used) forgetOne();
      showUnsent(stage);
      showDoodles(stage);
      const next = form.queue.shift();
      if (next && form.isConnected) submit(form, next);
    });
  }

  // A stray press is not remembered, so a GM who means it and presses on is held up for one rhythm at most.
  function isStray(event, control) {
    if (!event.detail) return false; // it came from a key
    const thisPress = describePress(event, control);
    if (event.detail > 1 && !thisPress.repeats) return true;
    if (lastPress && isOnSameSpot(lastPress, thisPress) && !isHarmless(control)) {
      const isSameButton = lastPress.name === thisPress.name || (lastPress.repeats && thisPress.repeats);
      if (!isSameButton) return true;
    }
    lastPress = thisPress;
    return false;
  }

  on(host, "click", (event) => {
    const { target } = event;
    const button = target.closest("[data-action]:not(form, input, select, textarea), [type=submit]");
    // A button pressed by hand gives up the focus, or Space would press it again in place of the page's own key.
    if (event.detail && target.closest("button"))
      (target.closest(".dialog") ?? host).focus({ preventScroll: true });
    if (!button) {
      if (target.dataset.veil && !isStray(event, target)) press(target.dataset.veil);
    } else if (isStray(event, button)) {
      event.preventDefault();
    } else if ("sendsForm" in button.dataset) {
      submit(button.form, button.dataset.action);
    } else if ("opensWindow" in button.dataset) {
      connection.openWindow();
      press(button.dataset.action, {}, () => connection.closeUnusedWindow());
    } else if (button.dataset.action) {
      press(button.dataset.action);
    }
  });

  // A GM who has used a key since their last press is not tapping blindly.
  on(document, "keydown", () => {
    lastPress = null;
  });

  on(host, "submit", (event) => {
    const form = event.target;
    event.preventDefault();
    if (!("live" in form.dataset || form.isSending)) submit(form, form.dataset.action);
  });

  on(host, "input", ({ target }) => {
    keepUnsent(target);
    // An eager field reports as it is typed in or dragged, with one report under way at a time.
    if ("eager" in target.dataset && !target.reported) report(target);
  });

  on(host, "change", ({ target }) => {
    if (target.dataset.upload) upload(target, target.files[0]);
    else if (target.dataset.action) press(target.dataset.action, { [target.name]: fieldValue(target) });
    else if (target.form?.matches("[data-live]")) submit(target.form, target.form.dataset.action);
  });

  async function upload(field, file) {
    if (!file) return;
    const { upload: action, megabytes } = field.dataset;
    if (file.size > megabytes * 1e6) {
      const why = `${file.name} is over the limit of ${megabytes} MB for an upload.`;
      press(JSON.stringify(["refuse", [why], {}, {}]));
    } else {
      await connection.sendFile(file);
      press(action, { name: file.name });
    }
    field.value = "";
  }

  listenForPictures(host, on, upload);
  on(host, "pointerdown", startStroke);
  on(host, "click", erase);
}
