// Sends what the player asks for, in order and each at most once, and shows the answer.
/** @import { Message, View } from "./types.js" */
import { Busy, call, insist, Refusal, token } from "./api.js";
import { end, linkIsDead, offer } from "./session.js";
import { closeSheet, openSheet } from "./sheet.js";
import { isGuest, redraw, state } from "./state.js";
import { toast } from "./toast.js";
import { _ } from "./words.js";

const FITS_A_TOAST = 140;
let queue = Promise.resolve(true);
/** @type {string[]} */
const unanswered = [];

/** The lines that are on their way. */
export const pending = () => unanswered;

/**
 * Resolves to whether it was carried out. `title` heads the answer, if that needs a sheet. `stamp` is of the view
 * in which it was decided, if that may not be the latest. `byCookie` is for a guest's line that a token may not give.
 * @param {string} line @param {{title?: string, quiet?: boolean, stamp?: string, byCookie?: boolean}} how
 */
export function send(line, how = {}) {
  const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  const command = { line, id, stamp: how.stamp ?? state.own?.stamp };
  unanswered.push(line);
  redraw();
  queue = queue.then(async () => {
    try {
      await (how.byCookie ? sendAsGuest(line, how.title) : sendToTable(command, how));
      return true;
    } catch (error) {
      failed(error, how.title);
      return false;
    } finally {
      unanswered.shift();
      redraw();
    }
  });
  return queue;
}

/** @param {{line: string}} command @param {{title?: string, quiet?: boolean}} how */
async function sendToTable(command, how) {
  try {
    answered(await insist("command", command), how);
  } catch (error) {
    // A typed line may be about anything.
    if (!(error instanceof Refusal && error.status === 403 && isGuest())) throw error;
    await sendAsGuest(command.line, how.title);
  }
}

/** The page follows the guest to any new seat. @param {string} line @param {string} [title] */
async function sendAsGuest(line, title) {
  /** @type {{token: string | null, replies: Message[]}} */
  let answer;
  try {
    answer = await call("guest", { line });
  } catch (error) {
    // A browser with the table's link and no cookie is asked for a name, which Home can take.
    if (error instanceof Refusal && error.status === 400 && !error.reply) return location.assign("home");
    throw error;
  }
  if (answer.token && answer.token !== token) location.replace(`#${answer.token}`);
  else if (answer.replies.length) tell(answer.replies, title);
  else closeSheet();
}

/** @param {{view: View | null, replies: Message[]}} answer @param {{title?: string, quiet?: boolean}} how */
function answered({ view, replies }, { title, quiet }) {
  if (!view) return end(_("You've left the table"), replies.map((reply) => reply.text).join("\n"));
  offer(view);
  if (quiet) return;
  if (replies.length) tell(replies, title);
  else if (title) closeSheet();
}

/** @param {unknown} error @param {string} [title] */
function failed(error, title) {
  if (error instanceof Busy && error.message) toast(error.message);
  else if (!(error instanceof Refusal)) toast(_("No answer from the table. Check what happened before you try again."));
  else if (error.status === 401) linkIsDead();
  else if (error.reply?.buttons.length) tell([error.reply], title);
  else toast(error.message);
}

/** An answer's own heading, if it has one, becomes the sheet's. @param {Message[]} replies @param {string} title */
function headed(replies, title) {
  const [first, ...others] = replies;
  const [heading, next, ...rest] = first.spans;
  if (heading?.kind !== "bold" || (next && !next.text.startsWith("\n"))) return { title, replies };
  const spans = next ? [{ ...next, text: next.text.trimStart() }, ...rest] : [];
  return { title: heading.text, replies: [{ ...first, spans }, ...others] };
}

/** @param {Message[]} replies @param {string} [title] */
function tell(replies, title) {
  const text = replies.map((reply) => reply.text).join("\n");
  if (text.length > FITS_A_TOAST || text.includes("\n") || replies.some((reply) => reply.buttons.length)) {
    openSheet({ kind: "replies", ...headed(replies, title ?? "Streetjack") });
  } else {
    if (title) closeSheet();
    toast(text);
  }
}
