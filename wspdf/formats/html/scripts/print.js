// The worksheet that is printed: a fresh copy of the puzzle, measured to fit one page.

const POINT = 96 / 72;

function drawWorksheet(puzzle, say) {
  const board = drawBoard(puzzle);
  board.marks.append(...puzzle.loops.map((ends) => loop(ends, "loop")));
  const rule = (text) => el("span", { class: "rule" }, el("bdi", {}, text));
  const node = el(
    "article",
    { class: "worksheet", lang: puzzle.lang, dir: puzzle.rtl ? "rtl" : "ltr" },
    el("div", { class: "whose" }, say("name"), rule(puzzle.pupil), say("date"), rule("")),
    drawHeading(puzzle, say),
    board.node,
    drawMessage(puzzle),
    drawLists(puzzle).node,
    el(
      "footer",
      {},
      el("bdi", {}, puzzle.footer),
      el("span", {}, say("version", { n: puzzle.number })),
    ),
  );
  return { node, board, isBoxed: puzzle.boxed };
}

/**
 * The type shrinks until the grid has room. If even the least size leaves too little, the grid
 * keeps a usable size and the list runs on to another page.
 */
function fitWorksheet({ node, board, isBoxed }, [width, height], largePrint) {
  const [across, down] = board.span;
  const widest = Math.min((width * POINT) / across, 44 * POINT);
  const alone = Math.min(widest, (height * POINT * 0.8) / down);
  const least = Math.min(alone, (largePrint ? 20 : isBoxed ? 13 : 10.5) * POINT);
  let cell = 0;
  node.style.width = `${width}pt`;
  node.classList.toggle("large", largePrint);
  board.resize(0);
  for (const size of largePrint ? [18, 17, 16] : [13, 12, 11, 10, 9, 8, 7]) {
    node.style.fontSize = `${size}pt`;
    cell = Math.min(widest, (height * POINT - node.offsetHeight - 4) / down);
    if (cell >= Math.max(least, Math.min(widest, size * 2.2 * POINT))) break;
  }
  if (cell < least && !largePrint) node.style.fontSize = "10pt";
  board.resize(cell < least ? alone : cell);
  if (cell >= least) node.style.height = `${height}pt`;
  node.classList.toggle("whole", cell >= least);
}

function preparePaper(puzzles, data) {
  const paper = document.getElementById("paper");
  const sheets = puzzles.map((puzzle) => {
    const sheet = drawWorksheet(puzzle, phrasebook(data.phrases[puzzle.lang]));
    paper.replaceChildren(sheet.node); // each is measured alone, which keeps a large batch quick
    fitWorksheet(sheet, data.room, data.largePrint);
    return sheet.node;
  });
  furnish(paper, {}, sheets);
}
