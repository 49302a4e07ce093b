// A key presses the button that names it. Keys typed ahead of the redraw wait for it, since it may open a sheet.
function keyboard(el, stage, afterRedraw) {
  let ahead = null;

  function shortcut({ key, repeat }, target) {
    if (target.matches(TYPING) && key !== "Escape") return false;
    if (target.matches("button, a, summary, input") && (key === " " || key === "Enter")) return false;
    if (target.matches(".body") && /^Arrow(Up|Down)/.test(key)) return false; // these scroll it
    const name = key === " " ? "Space" : key.length === 1 ? key.toLowerCase() : key;
    const scope = stage.querySelector(".dialog") ?? stage;
    const button = scope.querySelector(`[data-key="${CSS.escape(name)}"]`);
    if (key === "Escape" && !button) el.focus({ preventScroll: true });
    if (button && (!repeat || "repeats" in button.dataset)) button.click(), wait();
    return Boolean(button);
  }

  function wait() {
    ahead ??= [];
    afterRedraw(() => {
      const keys = ahead ?? [];
      ahead = null;
      while (keys.length && !ahead) replay(keys.shift(), document.activeElement);
      ahead?.push(...keys);
    });
  }

  function replay(event, target) {
    if (shortcut(event, target) || !target.matches("input[type=text]")) return;
    if (event.key === "Enter") target.form?.requestSubmit(), wait();
    else if (event.key === "Backspace") target.value = target.value.slice(0, -1);
    else if (event.key.length === 1) target.value += event.key;
  }

  function press(event) {
    const saves =
      (event.ctrlKey || event.metaKey) &&
      event.key === "s" &&
      stage.querySelector(`[data-action^='["save"']`);
    if (saves) return (event.preventDefault(), saves.click());
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const held = ahead && /^(.|Enter|Escape|Backspace|Arrow.*)$/u.test(event.key);
    if (held && !event.repeat) ahead.push(event);
    if (held || shortcut(event, event.target)) event.preventDefault();
  }

  return { press, forget: () => (ahead = null) };
}
