// The worksheet that is printed: a fresh copy of the puzzle, measured to fit one page.

const POINT = 96 / 72;

function drawWorksheet(puzzle, say) {
  const board = drawBoard(puzzle);
  board.marks.append(...puzzle.loops.map((ends) => loop(ends, "loop")));
  const rule = (text) => el("span", { class: "rule" }, el("bdi", {}, text));
  const pictures = puzzle.decorations.slice(2, 7).map((each) => drawPicture(each));
  const node = el(
    "article",
    { class: "worksheet", ...puzzle.spoken },
    el("div", { class: "whose" }, say("name"), rule(puzzle.pupil), say("date"), rule("")),
    drawHeading(puzzle, say),
    board.node,
    drawMessage(puzzle)?.node,
    drawLists(puzzle, say).node,
    el("footer", {}, el("bdi", {}, puzzle.footer), pictures, el("span", {}, puzzle.label)),
  );
  return { node, board };
}

/**
 * The type shrinks until the grid has room. If even the least size leaves too little, the grid
 * keeps a usable size and the list runs on to another page. Large print never has smaller cells
 * than the ordinary page. Returns their size.
 */
function fitWorksheet({ node, board }, puzzle, [width, height]) {
  const { typeSize, boxed, large } = puzzle;
  const [across, down] = board.span;
  const plain = { ...puzzle, typeSize: 0, large: false };
  const ordinary = large ? fitWorksheet({ node, board }, plain, [width, height]) : 0;
  setLook(node, puzzle);
  node.classList.remove("whole");
  node.style.height = "";
  node.style.width = `${width}pt`;
  const inside = node.firstChild.offsetWidth;
  const widest = Math.min(inside / across, Math.max(44, typeSize * 2.4) * POINT);
  const alone = Math.min(widest, Math.max((height * POINT * 0.8) / down, ordinary));
  const usable = Math.max(typeSize * (boxed ? 2 : 1.4), boxed ? 13 : 10.5) * POINT;
  const least = Math.min(alone, Math.max(usable, ordinary));
  const smallest = typeSize || 7;
  let cell = 0;
  board.resize(0);
  for (let size = Math.max(smallest + 2, 16); size >= smallest; size--) {
    node.style.fontSize = `${size}pt`;
    cell = Math.min(widest, (height * POINT - node.offsetHeight - 4) / down);
    // Type grows past the usual size only where that costs the grid nothing.
    const wanted = size > Math.max(smallest, 13) ? widest : size * (boxed ? 2 : 1.55) * POINT;
    if (cell >= Math.max(least, Math.min(widest, wanted))) break;
  }
  if (cell >= least) {
    node.style.height = `${height}pt`;
    node.classList.add("whole");
  } else {
    node.style.fontSize = `${Math.max(smallest, 10)}pt`;
    // The grid takes no room that would cost a page. A break wastes a little of each.
    const [rest, page] = [node.offsetHeight, height * POINT * 0.94];
    const pages = Math.max(Math.ceil((rest + least * down) / page), 2);
    cell = large ? alone : Math.min(alone, (pages * page - rest) / down);
  }
  board.resize(cell);
  return cell;
}

function preparePaper(puzzles) {
  const paper = document.getElementById("paper");
  const sheets = puzzles.map((puzzle) => {
    const sheet = drawWorksheet(puzzle, phrasebook(data.phrases[puzzle.spoken.lang]));
    paper.replaceChildren(sheet.node); // each is measured alone, which keeps a large batch quick
    fitWorksheet(sheet, puzzle, data.room);
    return sheet.node;
  });
  furnish(paper, {}, sheets);
}
