// Strings among the children become text nodes, so nothing that anyone types is ever parsed as HTML.
export function make(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function initial(name) {
  return [...name][0].toUpperCase();
}
