// Marking and selecting lines in a box of text.

import { byId, element } from "./dom.js";

for (const box of document.querySelectorAll(".lines-box textarea")) {
  box.addEventListener("scroll", () => follow(box));
}

function follow(box) {
  byId(`${box.id}-marks`).scrollTop = box.scrollTop;
}

export function show(id, messages) {
  const kinds = new Map();
  for (const { lines, error } of messages.toReversed()) {
    for (const line of lines) kinds.set(line, error ? "error" : "note");
  }
  const marks = byId(`${id}-marks`);
  marks.replaceChildren();
  if (!kinds.size) return;
  for (const [index, text] of byId(id).value.split("\n").entries()) {
    marks.append(element("div", { className: kinds.get(index + 1) ?? "" }, text));
  }
  follow(byId(id));
}

/** Select the word on that line, or else the whole line. */
export function select(id, line, word) {
  const box = byId(id);
  const lines = box.value.split("\n");
  const text = lines[line - 1] ?? "";
  const chosen = word && text.includes(word) ? word : text;
  const before = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const start = before + text.indexOf(chosen);
  box.setSelectionRange(start, start + chosen.length);
  const mark = byId(`${id}-marks`).children[line - 1];
  if (mark) box.scrollTop = mark.offsetTop - box.clientHeight / 2;
}
