// Cells and lines. A cell is [row, column] as seen on the page, whatever the language.

const ARROW_KEYS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function same(a, b) {
  return a[0] === b[0] && a[1] === b[1];
}

function inGrid(rows, [row, col]) {
  return rows[row]?.[col] != null;
}

function everyCell(rows) {
  return rows.flatMap((cells, row) => cells.map((_, col) => [row, col]));
}

/** The cells from one end to the other, or null if they share no row, column or diagonal. */
function between(first, last) {
  const [down, right] = [last[0] - first[0], last[1] - first[1]];
  if (down && right && Math.abs(down) !== Math.abs(right)) return null;
  const length = Math.max(Math.abs(down), Math.abs(right)) + 1;
  const at = (_, i) => [first[0] + i * Math.sign(down), first[1] + i * Math.sign(right)];
  return Array.from({ length }, at);
}

/** The next of the cells that way: straight on, over any gap, or else the nearest aside. */
function nextCell(cells, from, [down, right]) {
  let [best, least] = [from, Infinity];
  for (const cell of cells) {
    const [dy, dx] = [cell[0] - from[0], cell[1] - from[1]];
    const [ahead, aside] = [dy * down + dx * right, Math.abs(dy * right + dx * down)];
    const cost = ahead + aside + (aside ? 1000 : 0);
    if (ahead > 0 && cost < least) [best, least] = [cell, cost];
  }
  return best;
}

/** Where a drag towards a point ends: on the nearest of the eight directions, inside the grid. */
function snapped(rows, from, [y, x]) {
  const [dy, dx] = [y - from[0] - 0.5, x - from[1] - 0.5];
  const angle = Math.round(Math.atan2(dy, dx) / (Math.PI / 4)) * (Math.PI / 4);
  const [down, right] = [Math.round(Math.sin(angle)), Math.round(Math.cos(angle))];
  const reach = Math.round((dy * down + dx * right) / (down * down + right * right));
  let end = from;
  for (let i = 0; i < reach && inGrid(rows, [end[0] + down, end[1] + right]); i++) {
    end = [end[0] + down, end[1] + right];
  }
  return end;
}
