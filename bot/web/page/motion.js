// Movement. The page is always drawn as it will end up, and these only show how it got there, so none delays a tap.
/** @import { Tag } from "./dom.js" */
import { cardBack } from "./cards.js";
import { build, find, findAll, h } from "./dom.js";

/** @typedef {{x: number, y: number, width: number}} Spot */

export const FLIGHT = 380;
const GLIDE = "cubic-bezier(.2, .8, .25, 1)";
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<string | undefined, Spot | undefined>} */
let lastSeen = new Map();

export const isStill = () => calm.matches || document.hidden;

/** @param {HTMLElement | null} node @returns {Spot | undefined} */
export function spotOf(node) {
  const box = node?.getBoundingClientRect();
  return node && box ? { x: box.x + box.width / 2, y: box.y + box.height / 2, width: node.offsetWidth } : undefined;
}

/** Before a redraw, so that a card that turns up somewhere else can come from where it was. */
export function noteCards() {
  lastSeen = new Map(findAll("[data-card]").map((node) => [node.dataset.card, spotOf(node)]));
}

/** @param {string} card */
export const whereWas = (card) => lastSeen.get(card);

/** @param {HTMLElement | null} node @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
export function animate(node, frames, timing) {
  return isStill() ? undefined : node?.animate(frames, { easing: GLIDE, fill: "backwards", ...timing });
}

/** A card is placed by `--x` and `--y`. @param {HTMLElement} card @param {Spot | undefined} from */
export function flyIn(card, from, delay = 0, duration = FLIGHT) {
  const to = spotOf(card);
  if (!from || !to) return;
  const translate = `calc(var(--x) + ${from.x - to.x}px) calc(var(--y) + ${from.y - to.y}px)`;
  const start = { offset: 0, translate, scale: from.width / to.width, rotate: "0deg" };
  animate(card, [start], { delay, duration });
  if (delay) animate(card, [{ opacity: 0 }, { opacity: 0 }], { duration: delay });
}

/** Something that is only there while it moves. @param {Tag} tag @param {Spot | undefined} at @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function passing(tag, at, frames, timing) {
  if (!at || isStill()) return;
  const node = build(tag);
  Object.assign(node.style, { left: `${at.x}px`, top: `${at.y}px` });
  find("#effects")?.append(node);
  const remove = () => node.remove();
  node.animate(frames, { easing: GLIDE, ...timing }).finished.then(remove, remove);
}

export const clearEffects = () => find("#effects")?.replaceChildren();

/** A face-down card. @param {Spot | undefined} from @param {Spot | undefined} to @param {number} delay */
export function flyAcross(from, to, delay) {
  if (!from || !to) return;
  const translate = `${to.x - from.x}px ${to.y - from.y}px`;
  const frames = [{ opacity: 1 }, { opacity: 1, offset: 0.9 }, { opacity: 0, translate, scale: 0.35, rotate: "25deg" }];
  passing(cardBack({ vars: { w: `${from.width}px` } }), from, frames, { delay, duration: FLIGHT * 1.4 });
}

/** A word that floats up from a seat. @param {string} text @param {Spot | undefined} at */
export function pop(text, at, tone = "") {
  const frames = [
    { opacity: 0, scale: 0.4 },
    { opacity: 1, scale: 1.1, offset: 0.12 },
    { opacity: 1, scale: 1, offset: 0.75 },
    { opacity: 0, translate: "0 -1.5rem" },
  ];
  passing(h("span.pop", { class: tone }, text), at, frames, { duration: 1400, easing: "ease-out" });
}

/** A big moment, stamped across the felt, clear of the pile. @param {string} text */
export function splash(text, tone = "") {
  const frames = [
    { opacity: 0, scale: 2.4 },
    { opacity: 1, scale: 0.95, offset: 0.12 },
    { opacity: 1, scale: 1.03, offset: 0.8 },
    { opacity: 0, scale: 1.2 },
  ];
  find("#effects .splash")?.remove();
  passing(h("span.splash", { class: tone }, text), spotOf(find(".splash-spot")), frames, {
    duration: 1200,
    easing: "ease-out",
  });
}

/** @param {HTMLElement | null} node */
export function shake(node) {
  animate(
    node,
    [0, -6, 6, -4, 3, 0].map((by) => ({ transform: `translateX(${by}px)` })),
    { duration: 320, easing: "linear" },
  );
}

/** @param {Spot | undefined} from */
export function confetti(from) {
  for (let piece = 0; piece < 70; piece++) {
    const [angle, reach] = [
      Math.random() * 2 * Math.PI,
      (0.15 + Math.random() * 0.4) * Math.min(innerWidth, innerHeight),
    ];
    const [x, y] = [Math.cos(angle) * reach, Math.sin(angle) * reach - 60];
    const frames = [
      { opacity: 1, easing: GLIDE },
      { opacity: 1, translate: `${x}px ${y}px`, offset: 0.3, easing: "ease-in" },
      { opacity: 0, translate: `${x * 1.3}px ${y + innerHeight * 0.5}px`, rotate: `1 1 1 ${900 * Math.random()}deg` },
    ];
    passing(h("i.confetti", { vars: { hue: [45, 350, 160, 205, 45][piece % 5] } }), from, frames, {
      duration: 1800 + Math.random() * 1200,
      easing: "linear",
    });
  }
}
