// The pen for doodle.py's pad. The field after the pad holds the strokes, and the pad only shows them.

const fieldOf = (pad) => pad.nextElementSibling;

function showStrokes(pad) {
  pad.lastElementChild.setAttribute("d", fieldOf(pad).value);
}

export function showDoodles(stage) {
  stage.querySelectorAll("svg[data-doodle]").forEach(showStrokes);
}

function setStrokes(pad, strokes) {
  fieldOf(pad).value = strokes;
  showStrokes(pad);
  fieldOf(pad).dispatchEvent(new Event("input", { bubbles: true }));
}

function finishStroke(pad) {
  fieldOf(pad).dispatchEvent(new Event("change", { bubbles: true }));
}

function pointOn(pad, { clientX, clientY }) {
  const { width, height } = pad.viewBox.baseVal;
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM().inverse());
  const within = (value, most) => Math.round(Math.min(most, Math.max(0, value)));
  return [within(x, width), within(y, height)];
}

// Says whether there was room for it.
function addInk(pad, more) {
  const { value, maxLength } = fieldOf(pad);
  if (value.length + more.length > maxLength) return false;
  setStrokes(pad, value + more);
  return true;
}

export function startStroke(event) {
  const pad = event.target.closest("svg[data-doodle]");
  if (!pad || event.button) return;
  if (pad.onpointermove) return; // a second finger, or a resting palm
  let last = pointOn(pad, event);
  if (!addInk(pad, `M${last.join(" ")}L${last.join(" ")}`)) return;
  pad.setPointerCapture(event.pointerId);
  pad.onpointermove = (move) => {
    const next = pointOn(pad, move);
    if (move.pointerId !== event.pointerId || Math.hypot(next[0] - last[0], next[1] - last[1]) < 3) return;
    last = next;
    addInk(pad, `L${next.join(" ")}`);
  };
  pad.onlostpointercapture = ({ pointerId }) => {
    if (pointerId !== event.pointerId) return;
    pad.onpointermove = null;
    finishStroke(pad);
  };
}

export function erase({ target }) {
  if (!target.dataset.erase) return;
  const pad = target.closest(".doodle-pad").querySelector("svg[data-doodle]");
  setStrokes(pad, target.dataset.erase === "all" ? "" : fieldOf(pad).value.replace(/M[^M]*$/, ""));
  finishStroke(pad);
}
