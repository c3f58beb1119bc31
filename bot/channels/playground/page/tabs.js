// Which chat is in front, and which have news that is out of sight.
import { make } from "./dom.js";

export class Tabs {
  #tabs = new Map();
  #inSight = new IntersectionObserver((entries) => entries.forEach((each) => this.#seen(each)), { threshold: 0.7 });

  constructor(node) {
    this.node = node;
  }

  put(pane, label) {
    if (!this.#tabs.has(pane.id)) {
      const [name, badge] = [make("span", { className: "name" }), make("span", { className: "badge" })];
      const button = make("button", { className: pane.id, onclick: () => this.open(pane.id) }, name, badge);
      this.#tabs.set(pane.id, { pane, button, name, badge, visible: false });
      this.node.append(button);
      this.#inSight.observe(pane.node);
    }
    this.#tabs.get(pane.id).name.textContent = label;
  }

  open(id) {
    sessionStorage.setItem("front", id);
    this.front = id;
    for (const { pane, button } of this.#tabs.values()) {
      pane.node.classList.toggle("front", pane.id === id);
      button.ariaCurrent = pane.id === id ? "true" : null;
    }
    const { pane, button } = this.#tabs.get(id);
    for (const node of [button, pane.node]) node.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  reopen(otherwise) {
    const last = sessionStorage.getItem("front");
    this.open(this.#tabs.has(last) ? last : otherwise);
  }

  buzz(id, count) {
    const { badge, visible } = this.#tabs.get(id);
    if (count && !visible) badge.textContent = Math.min(Number(badge.textContent) + count, 99);
  }

  #seen({ target, intersectionRatio }) {
    const tab = this.#tabs.get(target.id);
    tab.visible = intersectionRatio >= 0.7;
    if (tab.visible) tab.badge.replaceChildren();
  }
}
