// One message: its picture, words and buttons.
/** @import { Pane } from "./pane.js" */
/** @import { Key, Picture, Post, Span } from "./types.js" */
import { make } from "./dom.js";

const CARD = /((?:10|[2-9AJQK])?[♠♥♦♣])\ufe0f?/;
const COMMAND = /(?<=^|[\s\u2066])(\/[a-z]+)\b(?!\/)/;
const DOUBLE_CLICK = 300;

let skew = 0;

/** @param {number} serverNow */
export function setClock(serverNow) {
  skew = serverNow - Date.now() / 1000;
}

/** @param {HTMLElement} node */
export function tick(node) {
  const until = Number(node.dataset.until);
  const minutes = Math.ceil((until - skew - Date.now() / 1000) / 60);
  const left = minutes > 90 ? `in ${Math.round(minutes / 60)} h` : `in ${minutes} min`;
  node.textContent = minutes > 0 ? left : `at ${clockTime(until)}`;
}

/** @param {number} unix */
function clockTime(unix) {
  return new Date(unix * 1000).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
}

/** @param {string} text @param {RegExp} pattern @param {(part: string) => Node} found
 * @param {(rest: string) => (Node | string)[]} between */
function weave(text, pattern, found, between = (rest) => [rest]) {
  return text.split(pattern).flatMap((part, place) => (place % 2 ? [found(part)] : between(part)));
}

/** @param {string} text */
function withCards(text) {
  return weave(text, CARD, (card) => make("span", { className: /[♥♦]/.test(card) ? "card red" : "card" }, card));
}

/** @param {Span} span @param {Pane} actions @returns {Node | (Node | string)[]} */
function drawSpan(span, actions) {
  if (span.kind === "bold") return make("strong", {}, ...withCards(span.text));
  if (span.kind === "mono") return make("code", {}, span.text);
  if (span.kind === "countdown") {
    const node = make("span", { className: "countdown" });
    node.dataset.until = String(span.until);
    tick(node);
    return node;
  }
  // Out of the tab order: the help lists dozens, and a keyboard can type them.
  const command = (/** @type {string} */ text) =>
    make("button", { className: "command", tabIndex: -1, onclick: () => actions.say(text) }, text);
  return weave(span.text, COMMAND, command, withCards);
}

/** @param {Key} key @param {Post} post @param {Pane} actions */
function drawKey(key, post, actions) {
  const label = make("span", {}, ...withCards(key.label));
  const className = `key ${key.style ?? ""} ${key.data === undefined ? "link" : ""}`;
  if (key.href) return make("a", { className, href: key.href, target: "_blank", rel: "noopener noreferrer" }, label);
  const button = make("button", { className, dir: "auto" }, label);
  const drawnAt = performance.now();
  button.onclick = async ({ detail: clicks }) => {
    // The bot answers so fast that the second half of a double click can land on a new button.
    if (button.ariaBusy || (clicks > 1 && performance.now() - drawnAt < DOUBLE_CLICK)) return;
    button.ariaBusy = "true";
    await (key.start === undefined ? actions.tap(post.id, key.data) : actions.start(key.start));
    button.ariaBusy = null;
  };
  return button;
}

/** @param {Picture} picture */
function drawPicture({ name, width, height }) {
  // The words say all that the picture does, so it has no description, and one that fails just goes.
  const image = make("img", { alt: "", width, height, loading: "lazy" });
  image.onerror = () => image.remove();
  image.src = `/pictures/${name}.jpg`;
  return image;
}

/**
 * `author` is the name to show above it, if any.
 * @param {Post} post @param {string} author @param {Pane} actions
 */
export function drawPost(post, author, actions) {
  const words = post.author ? [post.spans[0].text] : post.spans.flatMap((span) => drawSpan(span, actions));
  const bubble = make(
    "div",
    { className: "bubble" },
    post.picture && drawPicture(post.picture),
    author && make("span", { className: "author" }, author),
    make("p", {}, ...words),
  );
  const rows = (post.keys ?? []).map((row) =>
    make("div", { className: "keys" }, ...row.map((key) => drawKey(key, post, actions))),
  );
  return make(
    "article",
    { className: `post ${post.author ? `said ${post.author}` : "bot"}`, tabIndex: -1 },
    bubble,
    ...rows,
  );
}
