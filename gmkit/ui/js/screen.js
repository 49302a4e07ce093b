// Shows the HTML that Python draws, and reports presses. Nothing about any game is decided here.
// screen.py puts the other scripts in this folder in front of this file.

const HEARTBEAT = 1500;

function fieldsOf(form) {
  const fields = {};
  for (const box of form.elements ?? [form]) {
    const value = box.type === "checkbox" ? box.checked : box.value;
    if (box.name && (value !== "" || !form.elements)) fields[box.name] = value;
  }
  return fields;
}

function render({ model, el: cell }) {
  const wholeTab = model.get("whole_tab");
  const el = (wholeTab ? document.body : cell).appendChild(document.createElement("div"));
  const stop = new AbortController();
  const on = (target, type, handler) => target.addEventListener(type, handler, { signal: stop.signal });
  const parsed = document.createElement("template");
  const waiting = new Map();
  let tickets = 0,
    unanswered = 0,
    opener = null,
    arrived = !wholeTab;

  el.classList.add("gm-host");
  el.classList.toggle("whole-tab", wholeTab);
  if (wholeTab) document.body.classList.add("gm-open");
  el.tabIndex = -1;
  el.dataset.lmSuppressShortcuts = "true";
  el.innerHTML = `<div></div><div class="gm-lost" role="alert" hidden>gmkit is not answering. Every move shown is
    saved. If its window was closed, start it again. <button type="button">Reconnect</button></div>`;
  const [stage, lost] = el.children;
  lost.lastElementChild.onclick = () => location.reload();

  const ask = (message, then, buffers) => {
    if (then) waiting.set((message.ticket = ++tickets), then);
    model.send(message, undefined, buffers);
  };
  const send = (action, fields, then, buffers) => {
    const { stamp, route } = stage.firstChild.dataset;
    ask({ action, fields, stamp: Number(stamp), made_on: route }, then, buffers);
  };

  function draw(afresh) {
    const [sheetBefore, focused] = [stage.querySelector(".dialog"), document.activeElement];
    const marked = new Set(afresh ? [] : stage.querySelectorAll("[data-in-view]"));
    parsed.innerHTML = model.get("patch");
    if (!tieStubs(stage, parsed.content)) return ask({ afresh: true });
    keepingDoodles(stage, () => morphChildren(stage, parsed.content));
    const sheet = stage.querySelector(".dialog");
    if (sheet && !sheetBefore) opener = focused;
    if (sheet && sheet !== sheetBefore) (sheet.querySelector("[autofocus]") ?? sheet).focus();
    else if (!sheet && sheetBefore && !opener?.matches(TYPING)) opener?.focus({ preventScroll: true });
    if (el.contains(focused) || !focused.isConnected) {
      if (!el.contains(document.activeElement)) (sheet ?? el).focus({ preventScroll: true });
    }
    for (const mark of stage.querySelectorAll("[data-in-view]")) {
      const block = mark.dataset.inView || "nearest";
      if (!marked.has(mark)) mark.scrollIntoView({ block, inline: block, container: "nearest" });
    }
    if (wholeTab && arrived) {
      const { route, title } = stage.firstChild.dataset;
      if (document.title !== title) document.title = title;
      if (routeInAddress() !== route) history.pushState(null, "", `#${encodeURI(route)}`);
    }
  }

  const routeInAddress = () => decodeURI(location.hash.slice(1));
  // A kernel is warmed before any page asks for it, so it learns only now where the GM wants to be.
  function arrive() {
    arrived = false;
    stage.hidden = routeInAddress() !== stage.firstChild?.dataset.route;
    ask({ route: routeInAddress() }, () => ((arrived = true), (stage.hidden = false), draw(true)));
  }

  on(el, "click", (event) => {
    const pressed = event.target.closest("[data-action]:not(form, input, select, textarea)");
    const double = event.detail > 1 && !pressed?.hasAttribute("data-repeats");
    // A button pressed by hand gives up the focus, or Space would press it again in place of the page's own key.
    if (event.detail && event.target.closest("button"))
      (event.target.closest(".dialog") ?? el).focus({ preventScroll: true });
    if (double && event.target.closest("[type=submit]")) event.preventDefault();
    else if (pressed && !double) send(pressed.dataset.action);
    else if (event.target.dataset.veil && !double && !event.target.querySelector("form"))
      send(event.target.dataset.veil);
  });
  on(el, "submit", (event) => {
    event.preventDefault();
    const form = event.target;
    if ("live" in form.dataset || form.sending) return;
    form.sending = true;
    send(form.dataset.action, fieldsOf(form), (ok) => ((form.sending = false), ok && form.reset()));
  });
  on(el, "change", async ({ target }) => {
    const { upload, megabytes, action } = target.dataset;
    const [file] = target.files ?? [];
    if (upload && file) {
      const refusal = [
        "refuse",
        [`${file.name} is over the limit of ${megabytes} MB for an upload.`],
        {},
        {},
      ];
      if (file.size > megabytes * 1e6) send(JSON.stringify(refusal));
      else send(upload, { name: file.name }, null, [await file.arrayBuffer()]);
      target.value = "";
    } else if (action) send(action, fieldsOf(target));
    else if (target.form?.matches("[data-live]")) {
      send(target.form.dataset.action, fieldsOf(target.form), (ok) => ok || target.form.reset());
    }
  });
  // A field with its own act reports as it is typed in or dragged, with one report under way at a time.
  on(el, "input", function report({ target }) {
    if (!("eager" in target.dataset) || target.sending) return;
    const sent = (target.sending = fieldsOf(target));
    send(target.dataset.action, sent, () => {
      target.sending = null;
      if (target.isConnected && target.value !== sent[target.name]) report({ target });
    });
  });
  on(el, "pointerdown", doodle);
  const keys = keyboard(el, stage, (then) => ask({}, then));
  on(wholeTab ? document : el, "keydown", keys.press);

  model.on("change:patch", () => draw());
  model.on("msg:custom", ({ ticket, ok, file, mime, opens }, buffers) => {
    [unanswered, lost.hidden] = [0, true];
    waiting.get(ticket)?.(ok);
    waiting.delete(ticket);
    if (!file) return;
    const href = URL.createObjectURL(new Blob(buffers, { type: mime }));
    Object.assign(
      document.createElement("a"),
      opens ? { href, target: "_blank" } : { href, download: file },
    ).click();
  });
  // Beats are counted, not timed, so that a laptop waking from sleep raises no false alarm.
  const heart = setInterval(() => {
    if (++unanswered > 3) (lost.hidden = false), keys.forget();
    try {
      ask({});
    } catch {
      lost.hidden = false;
    }
  }, HEARTBEAT);

  draw();
  if (wholeTab) on(window, "popstate", arrive), arrive();
  return () => (stop.abort(), clearInterval(heart), el.remove());
}

export default { render };
