// The dashboard is shown before Voilà's script has started: see serve/early_page.py. It is the same view as any
// other, on a stand-in for the widget's model, which keeps its messages until the real one comes.

import { routeInAddress, setAddress } from "./address.js";
import { render } from "./screen.js";

class StandInModel {
  #model = null;
  #listeners = [];
  #messages = [];
  #badge = document.body.appendChild(document.createElement("div"));

  constructor(html) {
    this.values = { patch: html, whole_tab: true };
    this.#badge.className = "gm-starting";
    this.#badge.setAttribute("role", "status");
    this.#badge.textContent = "Starting…";
  }

  get isStarting() {
    return !this.#model;
  }

  get(name) {
    return this.#model ? this.#model.get(name) : this.values[name];
  }

  on(event, listener) {
    this.#listeners.push([event, listener]);
  }

  send(message, callbacks, buffers) {
    if (this.#model) return this.#model.send(message, callbacks, buffers);
    this.#messages.push([message, callbacks, buffers]);
    if (message.action) this.#badge.textContent = "Starting… Your presses are kept.";
  }

  connect(model) {
    this.#model = model;
    for (const listener of this.#listeners) model.on(...listener);
    for (const message of this.#messages) model.send(...message);
    model.on("msg:custom", () => this.#badge.remove());
  }
}

// Gives the stand-in, or null if the server could not draw the page. The kernel will then say why.
function showEarly() {
  // It waits for the answer on purpose. Otherwise Voilà's script would start first, and keep the browser busy.
  const request = new XMLHttpRequest();
  request.open("POST", "/early-page", false);
  request.send(routeInAddress());
  if (request.status !== 200) return null;
  const { route, html } = JSON.parse(request.responseText);
  setAddress("replaceState", route);
  const standIn = new StandInModel(html);
  render({ model: standIn });
  return standIn;
}

export function startDashboard() {
  const standIn = showEarly();
  window.renderDashboard = (view) => {
    if (standIn) standIn.connect(view.model);
    else render(view);
    document.body.classList.add("gm-live");
  };
}
