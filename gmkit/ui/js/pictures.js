// Pictures come through the widget's own connection, since a notebook has no address to fetch them from.
// Each becomes a rule in a stylesheet, which outlasts every redraw and serves every widget on the page.

export function fetchPictures(stage, connection) {
  for (const { dataset } of stage.querySelectorAll("[data-picture]")) {
    const key = dataset.picture;
    const id = `gm-picture-${key}`;
    if (document.getElementById(id)) continue;
    const style = document.head.appendChild(Object.assign(document.createElement("style"), { id }));
    connection.send({ picture: key }, (_, buffers) => {
      const selector = `[data-picture="${key}"]`;
      const picture = new Blob(buffers, { type: "image/jpeg" });
      style.textContent = picture.size
        ? `${selector} { background-image: url(${URL.createObjectURL(picture)}); }`
        : `${selector}::after { content: "Missing"; }`;
    });
  }
}

// A dropped or pasted file goes to the nearest field for a picture.
export function listenForPictures(host, on, upload) {
  function fieldNear(element) {
    if (!host.contains(element)) return null;
    return element.querySelector(".picture-field [data-upload]") ?? fieldNear(element.parentElement);
  }

  function take(event, near, file) {
    const field = file && fieldNear(near);
    if (!field) return;
    event.preventDefault();
    upload(field, file);
  }

  on(host, "dragover", (event) => {
    if (event.dataTransfer.types.includes("Files") && fieldNear(event.target)) event.preventDefault();
  });
  on(host, "drop", (event) => take(event, event.target, event.dataTransfer.files[0]));
  on(document, "paste", (event) => {
    const { clipboardData } = event;
    const focused = document.activeElement;
    // A word processor copies a picture of its text along with the text.
    if (focused.matches("textarea, [type=text]") && clipboardData.getData("text/plain")) return;
    const near = focused === document.body && host.matches(".whole-tab") ? host : focused;
    take(event, host.querySelector(".picture-field:hover") ?? near, clipboardData.files[0]);
  });
}
