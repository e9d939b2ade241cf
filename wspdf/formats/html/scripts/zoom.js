// Fits the grid to the screen. One that would be too small to touch scrolls, and can be zoomed.

const CELL = { least: 20, scrolling: 28, easy: 32, most: 60, forWholeWord: 15 };
const CELL_PER_POINT = 2.375;
const ARROW = 24; // in pixels: the room that an arrow takes at a side, as in player.css
const SIDES = { up: [-1, 0], down: [1, 0], left: [0, -1], right: [0, 1] };

/** Round the viewport: a shadow and an arrow at each side where more of the grid lies hidden. */
function drawWindow(viewport, board) {
  const sides = Object.entries(SIDES).map(([name, [down, right]]) => {
    const click = () =>
      viewport.scrollBy({
        top: down * viewport.clientHeight * 0.6,
        left: right * viewport.clientWidth * 0.6,
        behavior: matchMedia("(prefers-reduced-motion)").matches ? "auto" : "smooth",
      });
    // The keyboard and screen readers scroll by moving from cell to cell.
    const arrow = keepingFocus(el("button", { type: "button", tabindex: -1, click }, icon("more")));
    return el("div", { class: `beyond ${name}`, "aria-hidden": true, hidden: true }, arrow);
  });
  function update() {
    const [outer, inner] = [viewport.getBoundingClientRect(), board.grid.getBoundingClientRect()];
    const hidden = [
      outer.top - inner.top,
      inner.bottom - outer.bottom,
      outer.left - inner.left,
      inner.right - outer.right,
    ];
    sides.forEach((side, i) => (side.hidden = hidden[i] < 2));
  }
  viewport.addEventListener("scroll", update);
  return { node: el("div", { class: "window" }, viewport, sides), update };
}

/** `lists` is the element that stands beside the grid or, on a narrow screen, under it. */
function zoomable(board, lists, puzzle, { say, signal }) {
  const viewport = el("div", { class: "viewport", dir: puzzle.words.dir }, board.node);
  const frame = drawWindow(viewport, board);
  const [across, down] = board.span;
  const legible = Math.ceil(puzzle.typeSize * CELL_PER_POINT);
  const most = Math.max(CELL.most, legible);
  let [chosen, size] = [0, 0];
  let forWord = 0; // a smaller size, for as long as a long word is chosen
  const step = (factor) => () => {
    [chosen, forWord] = [size * factor, 0];
    fit();
  };
  const smaller = button(say("play_smaller"), "minus", step(1 / 1.3), "bare");
  const larger = button(say("play_larger"), "plus", step(1.3), "bare");
  const controls = keepingFocus(el("span", { class: "zoom" }, smaller, larger));

  function fit() {
    const width = viewport.offsetWidth;
    const height = document.documentElement.clientHeight;
    const top = viewport.getBoundingClientRect().top + scrollY;
    const whole = Math.min(width / across, (height - 110) / down, most);
    const isStacked = lists.offsetLeft === frame.node.offsetLeft;
    const below = isStacked ? Math.min(lists.offsetHeight + 16, height * 0.2) : 0;
    // The page need not scroll, unless that would cost the letters too much.
    const inView = Math.max((height - top - below - 16) / down, CELL.easy);
    // The room that large type takes above and below is never taken from the squares.
    const fitted = legible ? whole : Math.min(whole, inView);
    const usual = Math.max(whole >= CELL.least ? fitted : CELL.scrolling, legible);
    const before = size;
    const asked = forWord || chosen;
    size = Math.floor(Math.min(asked ? Math.max(asked, whole) : usual, most));
    board.resize(size);
    controls.hidden = whole >= CELL.easy && size <= whole;
    smaller.setAttribute("aria-disabled", size <= whole);
    larger.setAttribute("aria-disabled", size >= most);
    viewport.classList.toggle("scrolls", size > whole);
    if (size !== before) followWord();
    frame.update();
  }

  /** Brings a crossword's chosen word into the viewport, and leaves the page where it is. */
  function followWord() {
    const lit = [...board.grid.querySelectorAll(".lit")];
    for (const cell of [lit.at(-1), lit[0], board.grid.querySelector(".cursor")].filter(Boolean)) {
      const [outer, inner] = [viewport.getBoundingClientRect(), cell.getBoundingClientRect()];
      const past = (start, end) =>
        Math.min(inner[start] - outer[start] - ARROW, Math.max(inner[end] - outer[end] + ARROW, 0));
      viewport.scrollBy(past("left", "right"), past("top", "bottom"));
    }
  }

  /** Zooms out, if it must, until a line of cells fits. Type of a chosen size stays that size. */
  function makeRoom(first, last) {
    if (forWord) {
      forWord = 0;
      fit();
    }
    const [rows, cols] = [0, 1].map((axis) => Math.abs(last[axis] - first[axis]) + 1.2);
    const [width, height] = [viewport.clientWidth, viewport.clientHeight].map((n) => n - 2 * ARROW);
    const fitting = Math.min(width / cols, height / rows);
    const wanted = Math.max(fitting, legible, CELL.forWholeWord);
    if (wanted >= size || !viewport.classList.contains("scrolls")) return;
    forWord = wanted;
    fit();
  }

  // An on-screen keyboard changes only the height, and the grid should hold still under it.
  let seen = innerWidth;
  const onResize = () => {
    if (innerWidth !== seen || !document.activeElement.matches("input")) fit();
    seen = innerWidth;
  };
  addEventListener("resize", onResize, { signal });
  document.fonts.ready.then(() => signal.aborted || fit());
  return { node: frame.node, viewport, controls, fit, makeRoom };
}
