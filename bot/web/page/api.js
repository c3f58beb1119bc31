// Requests to the API. Addresses are relative, because the page may be served under a path.
/** @import { Message } from "./types.js" */

const PATIENCE = 8000;
const TRIES = 7;
export let token = "";

/** The server understood, and said no. Anything else that goes wrong is worth another try. */
export class Refusal extends Error {
  /** @param {number} status @param {{error?: string, reply?: Message}} body */
  constructor(status, { error, reply }) {
    super(error);
    this.status = status;
    this.reply = reply;
  }
}

/** The server can't now. The message is its reason, if it gave one. */
export class Busy extends Error {
  /** @param {Response} response @param {{error?: string}} body */
  constructor(response, { error }) {
    super(error);
    this.wait = 1000 * Number(response.headers.get("Retry-After")) || 0;
  }
}

/** @param {string} given */
export function useToken(given) {
  token = given;
}

/** @param {string} route @param {RequestInit} options */
export async function request(route, options) {
  const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/json" };
  const response = await fetch(`api/${route}`, { headers, ...options });
  if (response.ok) return response;
  if (response.status === 429 || response.status >= 500)
    throw new Busy(response, await response.json().catch(() => ({})));
  throw new Refusal(response.status, await response.json());
}

/** A POST if there is a body. @param {string} route @param {object} [body] */
export async function call(route, body) {
  const post = body && { method: "POST", body: JSON.stringify(body), keepalive: route === "seen" };
  return (await request(route, { ...post, signal: AbortSignal.timeout(PATIENCE) })).json();
}

/** Only for what is safe to repeat. @param {string} route @param {object} [body] */
export async function insist(route, body) {
  for (let failures = 1; ; failures++) {
    try {
      return await call(route, body);
    } catch (error) {
      if (error instanceof Refusal || failures === TRIES) throw error;
      await new Promise((done) => setTimeout(done, backOff(failures, error)));
    }
  }
}

/** In milliseconds, and uneven, so that pages don't all come back at once. @param {number} failures @param {unknown} error */
export function backOff(failures, error) {
  const wait = Math.min(250 * 2 ** failures, 8000) * (0.5 + Math.random() / 2);
  return Math.max(wait, error instanceof Busy ? error.wait : 0);
}
