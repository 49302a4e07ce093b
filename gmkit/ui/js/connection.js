// Messages to and from screen.py. One widget may be shown in several views, and each hears every reply.

const HEARTBEAT = 1500; // milliseconds
const MISSED_BEATS = 3;
const BEATS_TO_START = 20; // a slow laptop can take this long over its first kernel
const BEATS_WHEN_IDLE = 8; // between questions to the kernel, which cost battery
const PIECE = 4_000_000; // bytes of an upload in one message, since Jupyter drops any over 10 MiB

export class Connection {
  #view = Math.random().toString(36).slice(2);
  #callbacks = new Map();
  #tickets = 0;
  #missed = 0;
  #idleBeats = 0;
  #openedWindow = null;

  // `onStatus` is told whether the kernel is answering. With `alwaysCheck`, it is asked even when nothing is due.
  constructor(model, onStatus, alwaysCheck) {
    this.model = model;
    this.onStatus = onStatus;
    this.alwaysCheck = alwaysCheck;
    model.on("msg:custom", (message, buffers) => this.#receive(message, buffers));
    this.heart = setInterval(() => this.#beat(), HEARTBEAT);
  }

  close() {
    clearInterval(this.heart);
  }

  // `then` is called with the reply, after any redraw that the message caused.
  send(message, then, buffers) {
    const ticket = then || !this.alwaysCheck ? ++this.#tickets : null;
    if (ticket) this.#callbacks.set(ticket, then);
    else this.#idleBeats = BEATS_WHEN_IDLE; // there will be no reply, so the next beat asks for one
    this.model.send({ ...message, view: this.#view, ticket }, undefined, buffers);
  }

  // The next press that this view sends is given the file's bytes.
  async sendFile(file) {
    const bytes = await file.arrayBuffer();
    for (let start = 0; start < bytes.byteLength; start += PIECE) {
      this.send({ piece_at: start }, null, [bytes.slice(start, start + PIECE)]);
    }
  }

  // Safari opens a window only during the GM's own click, so it is opened now and filled when the file comes.
  openWindow() {
    this.#openedWindow = window.open();
  }

  closeUnusedWindow() {
    this.#openedWindow?.close();
    this.#openedWindow = null;
  }

  #receive(message, buffers) {
    this.#missed = 0;
    this.onStatus(true);
    if (message.view !== this.#view) return;
    if (message.file) this.#save(message, buffers);
    this.#callbacks.get(message.ticket)?.(message, buffers);
    this.#callbacks.delete(message.ticket);
  }

  #save({ file, mime }, buffers) {
    const href = URL.createObjectURL(new Blob(buffers, { type: mime }));
    if (this.#openedWindow) this.#openedWindow.location = href;
    else Object.assign(document.createElement("a"), { href, download: file }).click();
    this.#openedWindow = null;
  }

  // Beats are counted, not timed, so that a laptop waking from sleep raises no false alarm.
  #beat() {
    if (this.#callbacks.size > 0) {
      this.#missed += 1;
      if (this.#missed >= (this.model.isStarting ? BEATS_TO_START : MISSED_BEATS)) this.onStatus(false);
    } else {
      this.#idleBeats += 1;
    }
    const isDue = this.#idleBeats >= BEATS_WHEN_IDLE && !document.hidden;
    if (this.alwaysCheck && (isDue || this.#missed > 0)) this.#ask();
  }

  #ask() {
    this.#idleBeats = 0;
    try {
      this.send({}, () => {});
    } catch {
      this.onStatus(false);
    }
  }
}
