// Fits the grid to the screen. One that would be too small to touch scrolls, and can be zoomed.

const CELL = { least: 20, scrolling: 28, easy: 32, most: 60, largePrint: 38 };

/** `lists` is the element that stands beside the grid or, on a narrow screen, under it. */
function zoomable(board, lists, { say, largePrint, signal }) {
  const viewport = el("div", { class: "viewport" }, board.node);
  const [across, down] = board.span;
  let [chosen, size] = [0, 0];
  const step = (factor) => () => {
    chosen = size * factor;
    fit();
  };
  const smaller = button(say("play_smaller"), "minus", step(1 / 1.3), "bare");
  const larger = button(say("play_larger"), "plus", step(1.3), "bare");
  const controls = keepingFocus(el("span", { class: "zoom" }, smaller, larger));

  function fit() {
    const width = viewport.offsetWidth;
    const height = document.documentElement.clientHeight;
    const top = viewport.getBoundingClientRect().top + scrollY;
    const whole = Math.min(width / across, (height - 110) / down, CELL.most);
    const isStacked = lists.offsetLeft === viewport.offsetLeft;
    const below = isStacked ? Math.min(lists.offsetHeight + 16, height * 0.2) : 0;
    // The page need not scroll, unless that would cost the letters too much.
    const inView = Math.max((height - top - below - 16) / down, CELL.easy);
    const natural = whole >= CELL.least ? Math.min(whole, inView) : CELL.scrolling;
    const usual = Math.max(natural, largePrint ? CELL.largePrint : 0);
    size = Math.floor(Math.min(chosen ? Math.max(chosen, whole) : usual, CELL.most));
    board.resize(size);
    controls.hidden = whole >= CELL.easy && size <= whole;
    smaller.setAttribute("aria-disabled", size <= whole);
    larger.setAttribute("aria-disabled", size >= CELL.most);
    viewport.classList.toggle("scrolls", size > whole);
  }

  // An on-screen keyboard changes only the height, and the grid should hold still under it.
  let seen = innerWidth;
  const onResize = () => {
    if (innerWidth !== seen || !document.activeElement.matches("input")) fit();
    seen = innerWidth;
  };
  addEventListener("resize", onResize, { signal });
  document.fonts.ready.then(() => signal.aborted || fit());
  return { viewport, controls, fit };
}
