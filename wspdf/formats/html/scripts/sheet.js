// What stands round the grid, for screen and paper: the heading, the lists and the blanks.

const ARROWS = { R: "→", L: "←", D: "↓", U: "↑", DR: "↘", DL: "↙", UR: "↗", UL: "↖" };

function drawHeading(puzzle, say) {
  const arrows = el("bdo", { dir: "ltr" }, puzzle.arrows.map((way) => ARROWS[way]).join(" "));
  return el(
    "header",
    {},
    el("h1", { dir: "auto", tabindex: -1 }, puzzle.title || say(puzzle.kind)),
    el(
      "p",
      { class: "instruction" },
      el("bdi", {}, puzzle.instruction),
      " ",
      puzzle.arrows.length && el("span", { class: "ways" }, say("directions"), " ", arrows),
    ),
  );
}

function drawSection({ heading, style, ticks, items }) {
  const lines = items.map(([text, label, ticked]) =>
    el(
      "li",
      { class: ticked && "done" },
      ticks && el("span", { class: "box" }, icon("tick")),
      label && el("span", { class: "label" }, label),
      el("span", { class: "text" }, el("bdi", {}, text)),
    ),
  );
  const list = el("ul", { role: "list" }, lines);
  const node = el("section", { class: style }, heading && el("h2", {}, heading), list);
  const longest = items.reduce((most, [text, label]) => Math.max(most, (text + label).length), 3);
  const column = Math.min(longest * 0.54 + 2, 18);
  node.style.setProperty("--column", `${column}em`);
  node.style.setProperty("--digits", Math.max(0, ...items.map(([, label]) => label.length)));
  return { node, lines, column };
}

function drawLists(puzzle) {
  const sections = puzzle.sections.map(drawSection);
  const node = el("div", { class: "lists" }, ...sections.map((section) => section.node));
  node.style.setProperty("--widest", `${Math.max(...sections.map((each) => each.column), 5)}em`);
  return {
    node,
    lineAt: ([section, item]) => sections[section].lines[item],
    itemAt: ([section, item]) => puzzle.sections[section].items[item],
  };
}

/** Null where there is no hidden message. */
function drawMessage(puzzle) {
  if (!puzzle.message) return null;
  const blank = () => el("span", { class: "blank" });
  const words = puzzle.blanks.map((length) => el("span", {}, Array.from({ length }, blank)));
  return el(
    "div",
    { class: "message" },
    el("p", {}, puzzle.message),
    el("div", { class: "blanks", role: "img", "aria-label": puzzle.blanks.join(", ") }, words),
  );
}

/** Ticks a line, for the eye and for a screen reader. */
function setDone(line, isDone, say) {
  line.classList.toggle("done", isDone);
  line.querySelector(".state")?.remove();
  if (isDone) line.append(el("span", { class: "state unseen" }, `, ${say("play_done")}`));
}
