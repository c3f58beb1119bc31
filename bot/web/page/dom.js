// The page is described afresh on every change, and only the differences reach the document. So focus, scrolling and
// animations survive a redraw. Strings become text nodes: nothing is ever parsed as HTML.

/**
 * Attributes, `on…` handlers, and four of our own: `key` tells siblings apart, `vars` sets CSS custom properties,
 * `enter` is called once the element is in the document, and `unmanaged` leaves its children alone.
 * @typedef {{key?: string | number, vars?: Record<string, string | number>, enter?: (node: HTMLElement) => void,
 *   [name: string]: unknown}} Props
 * @typedef {{selector: string, props: Props, children: (Tag | string)[]}} Tag
 * @typedef {Tag | string | false | null | undefined | Child[]} Child
 */

const SVG = new Set(["svg", "path", "circle"]);
/** @type {WeakMap<Node, {id: string, props: Props}>} */
const drawn = new WeakMap();

/** @type {(selector: string, props?: Props, ...children: Child[]) => Tag} */
export const h = (selector, props = {}, ...children) => ({ selector, props, children: flatten(children) });

/** The names whose values are true, for `class`. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const find = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  /** @type {(() => void)[]} */
  const entrances = [];
  patchChildren(parent, flatten([content]), entrances);
  for (const enter of entrances) enter();
}

/** An element that redraws leave alone. @param {Tag} tag */
export function build(tag) {
  const holder = document.createElement("div");
  render(holder, tag);
  return /** @type {HTMLElement} */ (holder.firstElementChild);
}

/** @type {(children: Child[]) => (Tag | string)[]} */
const flatten = (children) => children.flatMap((each) => (Array.isArray(each) ? flatten(each) : each || []));

/** @param {Element} parent @param {(Tag | string)[]} children @param {(() => void)[]} entrances */
function patchChildren(parent, children, entrances) {
  /** @type {Map<string, number>} */
  const alike = new Map();
  const ids = children.map((child) => {
    const kind = typeof child === "string" ? "" : `${child.selector} ${child.props.key ?? ""}`;
    alike.set(kind, (alike.get(kind) ?? 0) + 1);
    return `${kind} ${alike.get(kind)}`;
  });
  /** @type {Map<string, Node>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const id = drawn.get(node)?.id ?? "";
    if (ids.includes(id)) kept.set(id, node);
    else node.remove();
  }
  children.forEach((child, place) => {
    const id = ids[place];
    const node = kept.get(id) ?? create(child, entrances);
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else {
      patchProps(/** @type {HTMLElement} */ (node), child, drawn.get(node)?.props ?? {});
      if (!child.props.unmanaged) patchChildren(/** @type {HTMLElement} */ (node), child.children, entrances);
    }
    drawn.set(node, { id, props: typeof child === "string" ? {} : child.props });
  });
}

/** @param {Tag | string} child @param {(() => void)[]} entrances */
function create(child, entrances) {
  if (typeof child === "string") return document.createTextNode(child);
  const [name] = child.selector.split(".");
  const node = SVG.has(name)
    ? document.createElementNS("http://www.w3.org/2000/svg", name)
    : document.createElement(name);
  entrances.push(() => child.props.enter?.(/** @type {HTMLElement} */ (node)));
  return node;
}

/** @param {HTMLElement} node @param {Tag} tag @param {Props} before */
function patchProps(node, { selector, props }, before) {
  const className = [...selector.split(".").slice(1), props.class].filter(Boolean).join(" ");
  if ((node.getAttribute("class") ?? "") !== className) node.setAttribute("class", className);
  for (const name in { ...before.vars, ...props.vars }) {
    if (props.vars?.[name] !== before.vars?.[name]) node.style.setProperty(`--${name}`, `${props.vars?.[name] ?? ""}`);
  }
  for (const name in { ...before, ...props }) {
    const value = props[name];
    if (value === before[name] || ["key", "vars", "enter", "unmanaged", "class"].includes(name)) continue;
    if (name.startsWith("on")) Object.assign(node, { [name]: value ?? null });
    else if (value === undefined || value === null || value === false) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
}
