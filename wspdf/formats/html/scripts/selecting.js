// Choosing a line of a word search, by dragging, by tapping its ends or from the keyboard.

/**
 * `game.claim(ends)` takes a line and says whether it is a word. `game.miss(ends)` hears of one
 * that was not, `game.begin(cell)` of a first tap, and `game.preview(ends or null)` of each change.
 */
function watchSelection(board, rows, game, signal) {
  let anchor = null; // the first tap
  let tip = null; // the latest tap, for a child who taps every letter
  let press = null;
  let wasPressed = false;
  let focused = board.inside[0];

  function rest(first = null, last = first) {
    [anchor, tip] = [first, last];
    game.preview(anchor && [anchor, tip]);
  }

  function tap(cell) {
    if (anchor && same(cell, tip)) return rest();
    const line = anchor && between(anchor, cell);
    if (anchor && (game.claim([anchor, cell]) || game.claim([tip, cell]))) return rest();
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

  function dragEnd(event) {
    const box = board.grid.getBoundingClientRect();
    const size = box.height / rows.length;
    const point = [(event.clientY - box.top) / size, (event.clientX - box.left) / size];
    return snapped(rows, press.cell, point);
  }

  function onDown(event) {
    const cell = board.cellOf(event.target);
    wasPressed = true;
    press = cell && event.isPrimary && !event.button ? { cell, id: event.pointerId } : null;
    game.preview(anchor ? [anchor, tip] : press && [cell, cell]);
  }

  function onMove(event) {
    if (press?.id === event.pointerId) {
      const end = dragEnd(event);
      if (!anchor || !same(end, press.cell)) game.preview([press.cell, end]);
      if (event.pointerType === "mouse" && board.node.closest(".scrolls")) reveal(end);
    } else if (board.grid.contains(event.target) && board.cellOf(event.target)) {
      aim(board.cellOf(event.target));
    }
  }

  function onUp(event) {
    if (press?.id !== event.pointerId) return;
    const ends = [press.cell, dragEnd(event)];
    press = null;
    if (same(...ends)) return tap(ends[0]);
    if (!game.claim(ends)) game.miss(ends);
    rest();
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

  function reveal(cell) {
    board.at(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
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
    else if (event.key === "Escape") rest();
    else return;
    event.preventDefault();
  }

  for (const cell of board.inside) board.at(cell).tabIndex = same(cell, focused) ? 0 : -1;
  const listeners = { pointerdown: onDown, click: onClick, focusin: onFocus, keydown: onKey };
  furnish(board.grid, listeners, []);
  addEventListener("pointermove", onMove, { signal });
  addEventListener("pointerup", onUp, { signal });
  addEventListener("pointercancel", onCancel, { signal });
  return { clear: () => rest() };
}
