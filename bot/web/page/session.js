// Keeps `state` up to date with the server, and tells the server what has been shown.
/** @import { Refusal } from "./api.js" */
/** @import { Message, View } from "./types.js" */
import { call } from "./api.js";
import { secondsUntil, setClock } from "./clock.js";
import { canDraw, loadGame } from "./games.js";
import { followMove } from "./moved.js";
import { closeSheet } from "./sheet.js";
import { showOwn, visited, whenShown } from "./showing.js";
import { isGuest, redraw, state } from "./state.js";
import { Stream } from "./stream.js";
import { isHidden, onVisibilityChange } from "./visibility.js";
import { _ } from "./words.js";

const REPORT_EVERY = 20000;
const STREAM_LAG = 4000;
let streamed = 0;
/** @type {Stream | undefined} */
let own;

/** @param {Parameters<typeof whenShown>[0]} listener */
export function connect(listener) {
  whenShown(listener);
  own = new Stream("", { view: take, lost, refused: linkIsDead });
  setInterval(() => isHidden() || isKnownToBeHere() || report(), REPORT_EVERY);
  // A page that comes back may have missed anything, so it reports nothing until a new stream has given it a view.
  onVisibilityChange(() => (isHidden() ? report() : reconnect()));
  addEventListener("online", reconnect);
  addEventListener("offline", reconnect);
}

/** @param {View} view */
function take(view) {
  if (!canDraw(view)) return void loadGame(view).then(() => take(view), failToStart);
  const isBack = !state.connected;
  state.connected = true;
  streamed = view.version;
  // A lower version is newer if it is another of a tournament's tables, or if the server has lost power.
  if (isBack || view.code !== state.own?.code || view.version >= state.own.version) accept(view);
  redraw();
}

/** Has boot.css say so, and offer to reload. */
function failToStart() {
  own?.close();
  document.documentElement.dataset.start = "failed";
}

/** The view that came with a command's answer, which may overtake the stream. @param {View} view */
export function offer(view) {
  const before = state.own;
  if (!before || view.version <= before.version || !canDraw(view)) return;
  accept(view);
  // A stream that doesn't bring the same move has died without a word.
  if (view.stamp !== before.stamp) setTimeout(() => streamed === before.version && reconnect(), STREAM_LAG);
}

function reconnect() {
  own?.reconnect();
  visited?.reconnect();
}

/** @param {string} title @param {string} why */
export function end(title, why) {
  own?.close();
  visited?.close();
  state.ended = { title, why };
  closeSheet();
}

/** @param {Refusal} refusal */
export async function linkIsDead({ reason, message }) {
  if ((await followMove()) || state.ended) return;
  if (reason === "removed" || isGuest()) {
    end(_("You're no longer at this table"), reason ? message : "");
    if (isGuest()) explainEnding();
  } else if (state.own?.me) {
    end(_("No table here"), _("This link doesn't work any more. Send /live or /watch to the bot for a new one."));
  } else end(_("No table here"), _("This link doesn't work any more."));
}

/** A guest's notices may say more than the refusal did. */
async function explainEnding() {
  /** @type {{notices: Message[]} | null} */
  const answer = await call("guest").catch(() => null);
  const notices = answer?.notices ?? [];
  if (state.ended && notices.length) state.ended.why = notices.map(({ text }) => text).join("\n");
  redraw();
}

/** @param {string} why */
function lost(why) {
  state.whyWaiting = why;
  if (state.connected) {
    state.connected = false;
    report();
  }
  redraw();
}

/** @param {View} view */
function accept(view) {
  const before = state.own;
  state.own = view;
  setClock(view.now);
  showOwn(before, view);
  if (!isHidden() && isWorthReporting(before, view)) report();
}

/** A report matters only if it starts the player's clock, or takes them from the chat. @param {View | null} before @param {View} view */
function isWorthReporting(before, view) {
  const clock = view.you === null ? null : view.seats[view.you]?.clock;
  return !before || !view.me?.on_page || (!!clock && (view.stamp !== before.stamp || clock.ends_at === null));
}

const isKnownToBeHere = () => state.connected && secondsUntil(state.own?.me?.report_from ?? 0) > 0;

/** A page with no stream shows nothing new, so it hands back to the chat as a hidden one does. */
function report() {
  if (!state.own?.me || state.ended) return;
  const visible = !isHidden() && state.connected;
  // If it is lost, the chat takes over until the next one.
  call("seen", { version: state.own.version, visible }).catch(() => {});
}
