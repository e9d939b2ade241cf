// Choosing a line of a word search, by dragging, by tapping its ends or from the keyboard.

const EDGE = 16; // in pixels: a drag that comes so near the side of the viewport scrolls it
const CELLS_A_SECOND = 5;

/**
 * `game.claim(ends)` takes a line and says whether it is a new word. `game.miss(ends)` hears of one
 * that was not, `game.begin(cell)` of a first tap, and `game.preview(ends or null)` of each change.
 */
function watchSelection({ board, viewport, reveal }, rows, game, signal) {
  let anchor = null; // the first tap
  let tip = null; // the latest tap, for a child who taps every letter
  let taps = []; // all since the last find, latest first
  let press = null;
  let wasPressed = false;
  let focused = board.inside[0];

  function rest(first = null, last = first) {
    [anchor, tip] = [first, last];
    game.preview(anchor && [anchor, tip]);
  }

  function clear() {
    taps = [];
    rest();
  }

  /** A word may begin at the last tap or at any in a row with it, whatever was tapped before. */
  function claimTapped(cell) {
    if (!taps.length || !same(taps[0], cell)) taps = [cell, ...taps].slice(0, 200);
    const isInRow = (start, i) => String(between(cell, start)) === String(taps.slice(0, i + 2));
    const starts = [anchor, ...taps.slice(1).filter(isInRow), taps[1]];
    return starts.some((start) => start && game.claim([start, cell]));
  }

  function tap(cell) {
    if (claimTapped(cell)) return clear();
    if (anchor && same(cell, tip)) return rest();
    const line = anchor && between(anchor, cell);
    if (line?.length > 1 && same(line[line.length - 2], tip)) return rest(anchor, cell);
    if (line?.length > 1) {
      game.miss([anchor, cell]);
      return rest();
    }
    rest(cell);
    game.begin(cell);
  }

  function aim(cell) {
    if (anchor) game.preview([anchor, between(anchor, cell) ? cell : tip]);
  }

  function dragEnd() {
    const box = board.grid.getBoundingClientRect();
    const size = box.height / rows.length;
    return snapped(rows, press.cell, [(press.y - box.top) / size, (press.x - box.left) / size]);
  }

  function showDrag() {
    const end = dragEnd();
    if (!anchor || !same(end, press.cell)) game.preview([press.cell, end]);
  }

  /** While a drag rests at the side that it is heading for, more of the grid comes into view. */
  function scrollAhead(own, then, now) {
    if (press !== own || signal.aborted) return;
    const [box, end] = [viewport.getBoundingClientRect(), dragEnd()];
    const way = (axis, at, low, high) =>
      (end[axis] > own.cell[axis] && at > high - EDGE) -
      (end[axis] < own.cell[axis] && at < low + EDGE);
    const [down, right] = [way(0, own.y, box.top, box.bottom), way(1, own.x, box.left, box.right)];
    if (down || right) {
      const pixels = Math.ceil((board.at(end).offsetWidth * CELLS_A_SECOND * (now - then)) / 1000);
      viewport.scrollBy(right * pixels, down * pixels);
      showDrag();
    }
    requestAnimationFrame((next) => scrollAhead(own, now, next));
  }

  function onDown(event) {
    const { pointerId: id, clientX: x, clientY: y } = event;
    const cell = board.cellOf(event.target);
    wasPressed = true;
    const own = (press = cell && event.isPrimary && !event.button ? { cell, id, x, y } : null);
    game.preview(anchor ? [anchor, tip] : press && [cell, cell]);
    if (own && viewport.matches(".scrolls")) requestAnimationFrame((t) => scrollAhead(own, t, t));
  }

  function onMove(event) {
    if (press?.id === event.pointerId) {
      [press.x, press.y] = [event.clientX, event.clientY];
      showDrag();
    } else if (board.grid.contains(event.target) && board.cellOf(event.target)) {
      aim(board.cellOf(event.target));
    }
  }

  function onUp(event) {
    if (press?.id !== event.pointerId) return;
    [press.x, press.y] = [event.clientX, event.clientY];
    const ends = [press.cell, dragEnd()];
    press = null;
    if (same(...ends)) return tap(ends[0]);
    if (!game.claim(ends)) game.miss(ends);
    clear();
  }

  // Safari takes a drag from the side of the screen for Back, whatever the styles say.
  function onTouch(event) {
    const [{ clientX }] = event.touches;
    const isAtSide = Math.min(clientX, innerWidth - clientX) < 2 * EDGE;
    if (isAtSide && event.touches.length === 1 && event.cancelable) event.preventDefault();
  }

  function onCancel() {
    press = null;
    rest(anchor, tip);
  }

  // A screen reader may click with no pointer.
  function onClick(event) {
    const cell = board.cellOf(event.target);
    if (cell && (!wasPressed || !event.detail)) tap(cell);
    wasPressed = false;
  }

  function onFocus(event) {
    board.at(focused).tabIndex = -1;
    focused = board.cellOf(event.target) ?? focused;
    board.at(focused).tabIndex = 0;
  }

  function onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const row = board.inside.filter((cell) => cell[0] === focused[0]);
    const to = ARROW_KEYS[event.key]
      ? nextCell(board.inside, focused, ARROW_KEYS[event.key])
      : { Home: row[0], End: row[row.length - 1] }[event.key];
    if (to) {
      board.at(to).focus({ preventScroll: true });
      reveal(to);
      aim(to);
    } else if (event.key === "Enter" || event.key === " ") tap(focused);
    else if (event.key === "Escape") clear();
    else return;
    event.preventDefault();
  }

  for (const cell of board.inside) board.at(cell).tabIndex = same(cell, focused) ? 0 : -1;
  const listeners = { pointerdown: onDown, click: onClick, focusin: onFocus, keydown: onKey };
  furnish(board.grid, listeners, []);
  board.grid.addEventListener("touchstart", onTouch, { passive: false });
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", onCancel, { signal });
  return { clear };
}
