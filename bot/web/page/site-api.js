// Requests from the home page and the invites. The guest's cookie says who is asking.
/** @import { Message } from "./types.js" */

/** @typedef {{token: string | null, replies: Message[]}} Answer */
/** @typedef {{name: string | null, token: string | null, queued: boolean, crews: {id: number}[], notices: Message[]}} Guest */

/** The top of the site, which may be under a path. */
export const ROOT = new URL("../", import.meta.url);
const PATIENCE = 15000;

export class Refusal extends Error {
  /** @param {number} status @param {{error: string, reply?: Message}} body */
  constructor(status, { error, reply }) {
    super(error);
    this.status = status;
    this.reply = reply;
  }
}

/** @param {string} route @param {RequestInit} [options] */
async function request(route, options) {
  const response = await fetch(new URL(`api/${route}`, ROOT), { ...options, signal: AbortSignal.timeout(PATIENCE) });
  const body = await response.json();
  if (!response.ok) throw new Refusal(response.status, body);
  return body;
}

/** It is never repeated, since that could make a second guest. @type {(route: string, body: object) => Promise<Answer>} */
export const post = (route, body) =>
  request(route, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** @type {() => Promise<Guest>} */
export const checkIn = () => request("guest");
