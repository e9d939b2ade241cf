// What stands round the grid, for screen and paper: the heading, the lists and the blanks.

const ARROWS = { R: "→", L: "←", D: "↓", U: "↑", DR: "↘", DL: "↙", UR: "↗", UL: "↖" };
const USUAL_ANSWER = 13; // answer lines up to so many letters are all as long, and give no hint

/** The font, type size and style of the puzzle, for all that the element holds. */
function setLook(node, { font = 0, typeSize = 0, large = false, playful = false }) {
  node.dataset.font = font;
  node.style.setProperty("--least", `${typeSize}pt`);
  node.classList.toggle("large", large);
  node.classList.toggle("playful", playful);
}

/** Without a name it is only decoration. */
function drawPicture(number, name) {
  const meaning = name ? { role: "img", "aria-label": name } : { "aria-hidden": true };
  const paths = data.pictures[number].map((path) => svg("path", path));
  return svg("svg", { class: "picture", viewBox: "0 0 100 100", ...meaning }, paths);
}

/** An item's picture, if it has one. One that is a clue is only called a picture. */
function pictureOf({ picture }, say) {
  return picture && drawPicture(picture[0], picture[1] || say("picture"));
}

function drawHeading(puzzle, say) {
  const arrows = el("bdo", { dir: "ltr" }, puzzle.arrows.map((way) => ARROWS[way]).join(" "));
  const [first, second] = puzzle.decorations.slice(0, 2).map((each) => drawPicture(each));
  const look = { class: puzzle.titleFace && "title-face", lang: puzzle.words.lang };
  const title = el("h1", { ...look, dir: "auto", tabindex: -1 }, puzzle.title);
  return el(
    "header",
    {},
    el("div", { class: "title" }, first, title, second),
    el(
      "p",
      { class: "instruction" },
      el("bdi", {}, puzzle.instruction),
      " ",
      puzzle.arrows.length && el("span", { class: "ways" }, say("directions"), " ", arrows),
    ),
  );
}

/** A prompt is a list of texts and blanks, and a blank is the number of its letters. */
function drawPrompt(prompt = [], say) {
  const space = (letters) => {
    const node = el("span", { class: "space", role: "img", "aria-label": say("blank") });
    node.style.setProperty("--letters", letters);
    return node;
  };
  return el("bdi", {}, prompt.map((piece) => (typeof piece === "number" ? space(piece) : piece)));
}

function textOf({ text = [] }) {
  return text.map((piece) => (typeof piece === "number" ? "_".repeat(piece) : piece)).join("");
}

/** Its answer line holds the answer only in an example. */
function drawItem(item, { ticks, items }, say) {
  const written = item.ruled?.filter((piece) => typeof piece === "string") ?? [];
  const isPictured = items.some((each) => each.picture);
  const answer = el("bdi", { class: item.ruled ? "answer ruled" : "answer" }, written);
  if (item.ruled) answer.style.setProperty("--letters", textOf({ text: item.ruled }).length);
  return el(
    "li",
    { class: item.ticked && "done" },
    ticks && el("span", { class: "box" }, icon("tick")),
    item.label && el("span", { class: "label" }, item.label),
    pictureOf(item, say) || (isPictured && el("span", { class: "picture" })),
    el("span", { class: "text" }, drawPrompt(item.text, say), " ", answer),
  );
}

function drawListing(listing, puzzle, say) {
  const { heading, style, bank, items } = listing;
  const lines = items.map((item) => drawItem(item, listing, say));
  const most = (measure) => items.reduce((n, item) => Math.max(n, measure(item)), 0);
  const digits = most(({ label = "" }) => label.length);
  const answer = most(({ ruled: [n] = [] }) => (n ? Math.min(n.length ?? n, USUAL_ANSWER) : 0));
  const blanks = most(({ text = [] }) => text.filter((piece) => typeof piece === "number").length);
  const isPictured = items.some((item) => item.picture);
  const looks = [style, bank && "bank", isPictured && "pictured", (answer || blanks) && "written"];
  const node = el(
    "section",
    { class: looks.filter(Boolean).join(" ") },
    heading && el("h2", { lang: puzzle.spoken.lang }, el("bdi", {}, heading)),
    el("ul", { role: "list", lang: puzzle.words.lang }, lines),
  );
  const text = Math.max(most((item) => textOf(item).length) + digits, 3) * 0.56 + blanks;
  const column = Math.min(text + 2, 18) + (isPictured ? 4 : 0);
  node.style.setProperty("--column", `${column}em`);
  node.style.setProperty("--digits", digits);
  node.style.setProperty("--answer", answer && Math.max(answer, 4));
  return { node, lines, column };
}

function drawLists(puzzle, say) {
  const drawn = puzzle.listings.map((listing) => drawListing(listing, puzzle, say));
  const sections = drawn.map((each) => each.node);
  const node = el("div", { class: "lists", dir: puzzle.words.dir }, sections);
  node.style.setProperty("--widest", `${Math.max(...drawn.map((each) => each.column), 5)}em`);
  return {
    node,
    lineAt: ([listing, item]) => drawn[listing].lines[item],
    itemAt: ([listing, item]) => puzzle.listings[listing].items[item],
  };
}

/** Null where there is no hidden message or solution word. */
function drawMessage({ message, words }) {
  if (!message) return null;
  let count = 0;
  const blank = () => el("span", { class: "blank", "data-order": message.numbered && ++count });
  const groups = message.blanks.map((length) => el("span", {}, Array.from({ length }, blank)));
  const row = el("div", { class: "blanks", role: "img", ...words }, groups);
  /** `spoken` is what a screen reader hears in place of the lengths. */
  const fill = (letters, spoken) => {
    row.querySelectorAll(".blank").forEach((each, i) => (each.textContent = letters[i] ?? ""));
    row.setAttribute("aria-label", spoken || message.blanks.join(", "));
  };
  fill([]);
  return { node: el("div", { class: "message" }, el("p", {}, message.text), row), fill };
}

/** Ticks a line, for the eye and for a screen reader. */
function setDone(line, isDone, say) {
  line.classList.toggle("done", isDone);
  line.querySelector(".state")?.remove();
  if (isDone) line.append(el("span", { class: "state unseen" }, `, ${say("play_done")}`));
}
