// The pen for doodle.py's pad. The input after the pad holds the strokes, and the pad only shows them.
const showStrokes = (pad) => pad.lastElementChild.setAttribute("d", pad.nextElementSibling.value);

function setStrokes(pad, strokes, finished) {
  pad.nextElementSibling.value = strokes;
  showStrokes(pad);
  if (finished) pad.nextElementSibling.dispatchEvent(new Event("change", { bubbles: true }));
}

function doodle(event) {
  const pad = event.target.closest("svg[data-doodle]");
  if (!pad || event.button || pad.onpointermove) return; // a second finger, or a resting palm
  const { width, height } = pad.viewBox.baseVal;
  const { maxLength, value } = pad.nextElementSibling;
  const place = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM().inverse());
    return [
      [x, width],
      [y, height],
    ].map(([at, most]) => Math.round(Math.min(most, Math.max(0, at))));
  };
  let [strokes, last] = [value, place(event)];
  const ink = (more) => strokes.length + more.length <= maxLength && setStrokes(pad, (strokes += more));
  if (ink(`M${last.join(" ")}L${last.join(" ")}`) === false) return;
  pad.setPointerCapture(event.pointerId);
  pad.onpointermove = (move) => {
    const next = place(move);
    const far = Math.hypot(next[0] - last[0], next[1] - last[1]) >= 3;
    if (far && move.pointerId === event.pointerId) ink(`L${((last = next)).join(" ")}`);
  };
  pad.onlostpointercapture = ({ pointerId }) => {
    if (pointerId === event.pointerId) (pad.onpointermove = null), setStrokes(pad, strokes, true);
  };
}

// A redraw must not wipe a doodle that has not been sent yet.
function keepingDoodles(stage, redraw) {
  redraw();
  for (const pad of stage.querySelectorAll("svg[data-doodle]")) {
    const box = pad.nextElementSibling;
    showStrokes(pad);
    if (box.form)
      box.form.onreset = ({ target }) =>
        setTimeout(() => target.querySelectorAll("svg[data-doodle]").forEach(showStrokes));
    pad.closest(".doodle-pad").onclick = ({ target }) => {
      const { erase } = target.dataset;
      if (erase) setStrokes(pad, erase === "all" ? "" : box.value.replace(/M[^M]*$/, ""), true);
    };
  }
}
