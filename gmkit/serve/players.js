// Keeps the players' screen live. An older television runs this, so it uses nothing newer than Chrome 79 knows.
const main = document.querySelector("main");
// The server speaks every two seconds. A phone that sleeps can lose its connection without any error.
const LONGEST_SILENCE = 7000;
const RETRY_AFTER = 500;

let socket = null;
let reconnectAt = 0;
let shown = null;
let wakeLock = null;

function show(html) {
  const scrolled = [...main.children].map((part) => part.scrollTop);
  main.innerHTML = html;
  [...main.children].forEach((part, index) => {
    part.scrollTop = scrolled[index] || 0;
  });
  for (const picture of main.querySelectorAll("[data-picture]")) {
    picture.style.backgroundImage = `url(pictures/${picture.dataset.picture})`;
  }
  shown = html;
}

// A web socket, since a browser allows only six event streams to one server.
function connect() {
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  reconnectAt = Date.now() + LONGEST_SILENCE;
  socket = new WebSocket(`ws://${location.host}${location.pathname}events`);
  socket.onmessage = ({ data }) => {
    reconnectAt = Date.now() + LONGEST_SILENCE;
    main.classList.remove("cut-off");
    if (data && data !== shown) show(data);
  };
  socket.onclose = () => {
    main.classList.add("cut-off");
    reconnectAt = Date.now() + RETRY_AFTER;
  };
}

// It goes by the clock, because timers stand still while a phone sleeps.
function checkConnection() {
  if (Date.now() < reconnectAt) return;
  main.classList.add("cut-off");
  connect();
}

// A browser lets go of the lock when the page is hidden, and some grant it only after a tap.
async function stayLit() {
  if (!navigator.wakeLock || (wakeLock && !wakeLock.released)) return;
  wakeLock = await navigator.wakeLock.request("screen").catch(() => null);
}

document.addEventListener("visibilitychange", () => {
  if (document.hidden) return;
  if (Date.now() < reconnectAt) connect(); // even a short sleep may have cut it
  checkConnection();
  stayLit();
});
document.addEventListener("click", stayLit);
setInterval(checkConnection, RETRY_AFTER);
connect();
stayLit();
