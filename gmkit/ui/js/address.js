// When the dashboard has the tab to itself, the address names the page, so that Back and a reload work.

export function routeInAddress() {
  const typed = location.hash.slice(1);
  try {
    return decodeURI(typed);
  } catch {
    return typed; // it has a stray %, as when a link is cut short
  }
}

export function setAddress(change, route) {
  if (routeInAddress() !== route) history[change](null, "", `#${encodeURI(route)}`);
}

// Gives the function to call after each redraw.
export function followAddress(stage, connection, on, redraw) {
  let shownVisit = null; // null while Python has yet to open the page in the address

  // A kernel is warmed before any page asks for it, so it learns only now where the GM wants to be.
  function openAddress() {
    shownVisit = null;
    stage.hidden = routeInAddress() !== stage.firstChild?.dataset.route;
    connection.send({ route: routeInAddress() }, () => {
      shownVisit = stage.firstChild.dataset.visit;
      stage.hidden = false;
      redraw();
    });
  }

  on(window, "popstate", openAddress);
  // Safari's Back can bring the page back from memory, after its kernel has been shut down.
  on(window, "pageshow", (event) => event.persisted && location.reload());
  // Until then it is hidden, since a press on it would be lost.
  on(window, "pagehide", (event) => {
    if (event.persisted) stage.style.display = "none";
  });
  openAddress();

  return () => {
    if (shownVisit === null) return;
    const { route, title, visit } = stage.firstChild.dataset;
    if (document.title !== title) document.title = title;
    // A page that only changes its own address, as on a first Save, adds nothing for Back to go through.
    setAddress(visit === shownVisit ? "replaceState" : "pushState", route);
    shownVisit = visit;
  };
}
