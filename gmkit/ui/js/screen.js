// The widget: it shows the HTML that Python draws, and reports presses.
// script.py joins the modules in this folder into one, so no two may have a top-level name in common.

import { followAddress } from "./address.js";
import { Connection } from "./connection.js";
import { showDoodles } from "./doodle.js";
import { fitTextAreas, watchFocus } from "./focus.js";
import { listenForKeys } from "./keys.js";
import { applyPatch } from "./morph.js";
import { fetchPictures } from "./pictures.js";
import { listenForPresses } from "./presses.js";
import { showUnsent } from "./unsent.js";

function createHost(parent) {
  const host = parent.appendChild(document.createElement("div"));
  host.className = "gm-host";
  host.tabIndex = -1;
  host.dataset.lmSuppressShortcuts = "true"; // JupyterLab's own keys stay out
  host.innerHTML = `<div></div><div class="gm-lost" role="alert" hidden>gmkit is not answering. Every move shown is
    saved. If its window was closed, start it again. <button type="button">Reconnect</button></div>`;
  host.querySelector("button").onclick = () => location.reload();
  return host;
}

// In a notebook, dialogs and notices go in the browser's top layer, where no cell or box can clip them.
function showOverlay(stage) {
  const overlay = stage.querySelector(".overlay[popover]");
  // A host may draw a widget before it puts it on the page, and a popover that is not there cannot be toggled.
  if (overlay?.isConnected) overlay.togglePopover(Boolean(overlay.querySelector(".veil, .notice")));
}

// JupyterLab, Voilà and VS Code each mark their theme on the body.
function followTheme(stage) {
  const { dataset, classList } = document.body;
  const isLight = dataset.jpThemeLight === "true" || classList.contains("vscode-light");
  stage.querySelector(".gm.alone")?.classList.toggle("light", isLight);
}

export function render({ model, el }) {
  const wholeTab = model.get("whole_tab");
  const host = createHost(wholeTab ? document.body : el);
  const [stage, lostBanner] = host.children;
  const listeners = new AbortController();
  const on = (target, type, handler) => target.addEventListener(type, handler, { signal: listeners.signal });
  const focus = { opener: null, wasPressed: false };
  let updateAddress = null;

  function showStatus(isAnswering) {
    lostBanner.hidden = isAnswering;
    if (!isAnswering) keys.forgetTypedAhead();
  }

  function draw({ isNewPage = false } = {}) {
    const settleFocus = watchFocus(host, stage, focus, { isNewPage });
    if (!applyPatch(stage, model.get("patch"))) return connection.send({ afresh: true });
    host.classList.toggle("has-one-panel", stage.firstChild.matches(".alone"));
    followTheme(stage);
    showOverlay(stage);
    showUnsent(stage);
    showDoodles(stage);
    fetchPictures(stage, connection);
    fitTextAreas(stage);
    settleFocus();
    updateAddress?.();
  }

  const connection = new Connection(model, showStatus, wholeTab);
  const keys = listenForKeys(host, connection, on);
  listenForPresses(host, stage, connection, on);
  on(host, "click", () => {
    focus.wasPressed = true;
  });
  on(host, "input", () => fitTextAreas(stage));
  model.on("change:patch", () => draw());
  const theme = new MutationObserver(() => followTheme(stage));
  theme.observe(document.body, { attributeFilter: ["data-jp-theme-light", "class"] });
  draw();
  if (wholeTab) {
    host.classList.add("whole-tab");
    document.body.classList.add("gm-open");
    updateAddress = followAddress(stage, connection, on, () => draw({ isNewPage: true }));
  } else {
    el.classList.add("gm-widget");
  }

  return () => {
    listeners.abort();
    theme.disconnect();
    connection.close();
    host.remove();
  };
}
