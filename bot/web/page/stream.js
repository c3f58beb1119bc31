// A stream of views that mends itself. It is read with fetch, because EventSource can't send the token.
/** @import { View } from "./types.js" */
import { backOff, Refusal, request } from "./api.js";

const FIRST_WORD = 8000;
const STEADY = 2000;
const SILENCE = 20000; // the server speaks every 15 s

/** @typedef {{view(view: View): void, lost(): void, refused(): void}} Listener */

export class Stream {
  #attempt = new AbortController();
  #closed = false;
  #failures = 0;

  /** @param {string} table @param {Listener} listener */
  constructor(table, listener) {
    this.route = table ? `events?table=${table}` : "events";
    this.listener = listener;
    this.#run();
  }

  /** For when the connection may have died unnoticed, or may work again. */
  reconnect() {
    this.#failures = 0;
    this.#attempt.abort();
  }

  close() {
    this.#closed = true;
    this.#attempt.abort();
  }

  async #run() {
    while (!this.#closed) {
      this.#attempt = new AbortController();
      const error = await this.#read(this.#attempt).catch((thrown) => thrown);
      if (this.#closed) return;
      if (error instanceof Refusal) return this.listener.refused();
      // The first retry is at once, and unannounced.
      if (this.#failures++ === 0) continue;
      this.listener.lost();
      this.#attempt = new AbortController();
      await new Promise((done) => {
        setTimeout(done, backOff(this.#failures - 1, error));
        this.#attempt.signal.onabort = done;
      });
    }
  }

  /** @param {AbortController} attempt */
  async #read(attempt) {
    let watchdog = setTimeout(() => attempt.abort(), FIRST_WORD);
    let firstHeard = Infinity;
    try {
      const { body } = await request(this.route, { signal: attempt.signal });
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      let unread = "";
      for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => attempt.abort(), SILENCE);
        firstHeard = Math.min(firstHeard, Date.now());
        const events = (unread + chunk.value).split("\n\n");
        unread = events.pop() ?? "";
        for (const event of events) this.#hear(event);
      }
    } finally {
      // Only one that lasted is a success, or a connection that is cut after each view would be retried in a tight loop.
      if (Date.now() - firstHeard > STEADY) this.#failures = 0;
      clearTimeout(watchdog);
      attempt.abort();
    }
  }

  /** @param {string} event */
  #hear(event) {
    const data = event.split("\n").find((line) => line.startsWith("data: "));
    if (!data) return;
    const body = JSON.parse(data.slice("data: ".length));
    if (event.startsWith("event: error")) throw new Refusal(401, body);
    this.listener.view(body);
  }
}
