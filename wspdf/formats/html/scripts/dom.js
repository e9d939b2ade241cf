// Making elements. Text only ever enters the page as text nodes, so it can never become markup.

const ICONS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  more: "M9 5l7 7-7 7",
  plus: "M5 12h14M12 5v14",
  minus: "M5 12h14",
  tick: "M5 13l5 5 9-11",
  again: "M4 4v5h5M4.6 9a8 8 0 1 1-.3 5",
  print: "M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z",
};

/** Attributes and children that are null, undefined or false are left out. */
function furnish(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value != null && value !== false) node.setAttribute(name, value);
  }
  for (const child of children.flat()) {
    // U+FE0F would swap the page's own emoji for the device's.
    if (child) node.append(typeof child === "string" ? child.replace(/\ufe0f/g, "") : child);
  }
  return node;
}

function el(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function icon(name) {
  const attributes = { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICONS[name] }));
}

function button(label, picture, click, look = "") {
  const attributes = { type: "button", class: look, title: label, click };
  return el("button", attributes, picture && icon(picture), el("span", {}, label));
}

/** Pressing it leaves the focus where it is, so an on-screen keyboard stays open. */
function keepingFocus(node) {
  node.addEventListener("mousedown", (event) => event.preventDefault());
  return node;
}

/** A function from a phrase's key and its values to the text. */
function phrasebook(phrases) {
  return (key, values = {}) => phrases[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

const segmenter = Intl.Segmenter && new Intl.Segmenter();

function graphemes(text) {
  if (!segmenter) return text.match(/\P{M}[\p{M}\u0e33]*/gu) ?? [];
  return Array.from(segmenter.segment(text), (each) => each.segment);
}
