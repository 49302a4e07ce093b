// <svg data-doodle viewBox=…><path/></svg>, followed by the hidden input that takes the path's strokes.
function doodle(event) {
  const pad = event.target.closest("svg[data-doodle]");
  if (!pad) return;
  const box = pad.nextElementSibling;
  const { width, height } = pad.viewBox.baseVal;
  const ink = (command, { clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(pad.getScreenCTM().inverse());
    const at = (value, most) => Math.round(Math.min(most, Math.max(0, value)));
    const point = `${command}${at(x, width)} ${at(y, height)}`;
    if (!box.value.endsWith(point)) pad.lastElementChild.setAttribute("d", (box.value += point));
  };
  ink("M", event), ink("L", event);
  pad.setPointerCapture(event.pointerId);
  pad.onpointermove = (move) => ink("L", move);
  pad.onlostpointercapture = () => (pad.onpointermove = null);
}

// A redraw must not wipe a doodle that has not been sent yet.
function keepingDoodles(stage, redraw) {
  const unsent = [...stage.querySelectorAll("svg[data-doodle]")].map((pad) => [pad, pad.nextElementSibling.value]);
  redraw();
  for (const [pad, strokes] of unsent) {
    if (pad.isConnected) pad.lastElementChild.setAttribute("d", (pad.nextElementSibling.value = strokes));
  }
}
