// The grid, for screen and paper: letters over a drawing whose unit is one cell.

/** The sides of squares that have a square on exactly this many of their two sides. */
function edges(rows, sides) {
  let path = "";
  for (let row = 0; row <= rows.length; row++) {
    for (let col = 0; col <= rows[0].length; col++) {
      const here = inGrid(rows, [row, col]);
      if (here + inGrid(rows, [row - 1, col]) === sides) path += `M${col} ${row}h1`;
      if (here + inGrid(rows, [row, col - 1]) === sides) path += `M${col} ${row}v1`;
    }
  }
  return path;
}

/** A crossword's small gaps, which would pass for squares if they were not hatched. */
function blocks(rows) {
  const seen = new Set();
  const isNewGap = (cell) =>
    rows[cell[0]]?.[cell[1]] === null && !seen.has(String(cell)) && seen.add(String(cell));
  const isInner = ([row, col]) => row && col && row < rows.length - 1 && col < rows[0].length - 1;
  return everyCell(rows).flatMap((start) => {
    const region = isNewGap(start) ? [start] : [];
    for (const [row, col] of region) {
      const near = Object.values(ARROW_KEYS).map(([down, right]) => [row + down, col + right]);
      region.push(...near.filter(isNewGap));
    }
    return region.length <= 4 && region.every(isInner) ? region : [];
  });
}

function squares(cells) {
  return cells.map(([row, col]) => `M${col} ${row}h1v1h-1z`).join("");
}

/** The thick lines that end words in a barred crossword. */
function barLines({ right, below }) {
  const upright = right.map(([row, col]) => `M${col + 1} ${row}v1`);
  return [...upright, ...below.map(([row, col]) => `M${col} ${row + 1}h1`)].join("");
}

/** Strokes, since plain shading is for the squares of a solution word. */
function hatching(cells) {
  const strokes = ([row, col]) =>
    `M${col} ${row + 0.5}l.5-.5M${col} ${row + 1}l1-1M${col + 0.5} ${row + 1}l.5-.5`;
  return cells.map(strokes).join("");
}

function loop([first, last], look) {
  const [down, right, radius] = [last[0] - first[0], last[1] - first[1], 0.37];
  const turn = (Math.atan2(down, right) * 180) / Math.PI;
  return svg("rect", {
    class: look,
    x: -radius,
    y: -radius,
    width: Math.hypot(down, right) + 2 * radius,
    height: 2 * radius,
    rx: radius,
    transform: `translate(${first[1] + 0.5} ${first[0] + 0.5}) rotate(${turn})`,
  });
}

/** Several letters in a square are set smaller. */
function setLetter(cell, text) {
  const count = text.length > 1 ? graphemes(text).length : 1;
  cell.lastChild.textContent = text;
  cell.lastChild.style.fontSize = count > 1 ? `${Math.min(2.1 / count, 0.85)}em` : "";
}

function drawBoard(puzzle) {
  const { rows, boxed } = puzzle;
  const [height, width] = [rows.length, rows[0].length];
  const isShaped = boxed || rows.some((cells) => cells.includes(null));
  const numbers = new Map(puzzle.numbers.map(([cell, number]) => [String(cell), String(number)]));
  const orders = new Map(puzzle.solution.map((cell, i) => [String(cell), i + 1]));
  const cells = rows.map((letters, row) =>
    letters.map((letter, col) => {
      if (letter === null) return el("div", { class: "gap", role: "gridcell" });
      const number = numbers.get(String([row, col]));
      const order = orders.get(String([row, col]));
      const cell = el(
        "div",
        { class: "cell", role: "gridcell", "data-cell": [row, col], "data-order": order },
        number && el("span", { class: "number" }, number),
        el("span", { class: "letter" }),
      );
      setLetter(cell, letter);
      return cell;
    }),
  );
  const layer = (look, ...shapes) =>
    svg("svg", { class: look, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...shapes);
  const ring = ([row, col]) =>
    svg("circle", { class: "ring", cx: col + 0.5, cy: row + 0.5, r: boxed ? 0.46 : 0.43 });
  const marks = svg("g");
  const grid = el(
    "div",
    { class: "grid", role: "grid", lang: puzzle.words.lang },
    cells.map((row) => el("div", { class: "row", role: "row" }, row)),
  );
  const inside = everyCell(rows).filter((cell) => inGrid(rows, cell));
  const node = el(
    "div",
    { class: `board ${boxed ? "boxed" : "open"} ${isShaped ? "shaped" : "framed"}`, dir: "ltr" },
    layer(
      "under",
      isShaped && svg("path", { class: "ground", d: squares(inside) }),
      boxed && svg("path", { class: "blocks", d: hatching(blocks(rows)) }),
      boxed && svg("path", { class: "shaded", d: squares(puzzle.solution) }),
      marks,
    ),
    grid,
    layer(
      "over",
      boxed && svg("path", { class: "rules", d: edges(rows, 2) }),
      isShaped && svg("path", { class: "outline", d: edges(rows, 1) }),
      boxed && svg("path", { class: "bars", d: barLines(puzzle.bars) }),
      puzzle.rings.map(ring),
    ),
  );
  node.classList.toggle("leftward", puzzle.words.dir === "rtl");
  node.style.setProperty("--cols", width);
  node.style.setProperty("--rows", height);
  const margin = isShaped ? 0.2 : 0.5; // as in sheet.css
  return {
    node,
    grid,
    marks,
    inside,
    span: [width + margin, height + margin],
    at: ([row, col]) => cells[row][col],
    cellOf: (target) => target.closest("[data-cell]")?.dataset.cell.split(",").map(Number),
    resize: (pixels) => node.style.setProperty("--cell", `${pixels}px`),
  };
}
