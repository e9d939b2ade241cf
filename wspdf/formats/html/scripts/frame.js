// The screen that every kind of puzzle is played in: tools, progress, remarks and saving.

/** Each kind's script adds the function that plays it. */
const GAMES = {};

function askToRestart(say, restart) {
  const answer = (isSure) => () => {
    dialog.close();
    if (isSure) restart();
  };
  const dialog = el(
    "dialog",
    { "aria-labelledby": "question" },
    el("p", { id: "question" }, say("play_restart_ask")),
    button(say("play_cancel"), null, answer(false)),
    button(say("play_restart"), null, answer(true), "primary"),
  );
  return dialog;
}

/** `view` holds the phrases, and a signal that ends with this screen. */
function drawFrame(puzzle, view, restart) {
  const { say } = view;
  const board = drawBoard(puzzle);
  const lists = drawLists(puzzle, say);
  const side = el("div", { class: "side" }, lists.node);
  const zoom = zoomable(board, side, puzzle, view);
  const dialog = askToRestart(say, restart);
  const meter = el("progress", { "aria-label": say("play_progress") });
  const score = el("bdo", { class: "score", dir: "ltr" });
  const status = el("p", { class: "status" });
  const speech = el("p", { class: "unseen", role: "status" });
  const warning = el("p", { class: "warning", role: "alert" });
  const dock = el("div", { class: "dock" }, warning, status);
  const tools = el(
    "div",
    { class: "tools" },
    zoom.controls,
    button(say("play_restart"), "again", () => dialog.showModal(), "brief"),
    button(say("play_print"), "print", () => print(), "brief"),
  );
  const stage = el("div", { class: "stage" }, dock, zoom.node);
  const keys = el("p", { class: "keys", id: "keys" }, say(`play_keys_${puzzle.kind}`));
  const node = el(
    "div",
    { class: `player ${puzzle.kind}` },
    drawHeading(puzzle, say),
    el("div", { class: "bar" }, el("div", { class: "meter" }, meter, score), tools),
    el("div", { class: "table" }, stage, side),
    el("footer", {}, keys, puzzle.footer && el("p", { dir: "auto" }, puzzle.footer)),
    speech,
    dialog,
  );
  board.grid.setAttribute("aria-label", say(puzzle.kind));

  /** Scrolls each cell into view in turn, and never under the dock. */
  const reveal = (...cells) => {
    document.documentElement.style.scrollPaddingTop = `${dock.offsetHeight}px`;
    for (const cell of cells) board.at(cell).scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  const warn = (isSaved) => {
    const text = isSaved ? "" : say("play_not_saved");
    if (warning.textContent !== text) warning.textContent = text;
  };

  /** For a screen reader alone. A new node is read out even if its words are the same. */
  const speak = (text) => speech.replaceChildren(el("span", {}, text));
  const show = (text, tone = "") => {
    // The line never shrinks, or the grid would jump between a word's two taps.
    if (status.textContent) status.style.minHeight = `${status.offsetHeight}px`;
    status.textContent = text;
    status.className = `status ${tone}`;
  };
  return {
    node,
    board,
    lists,
    tools,
    addToDock: (...nodes) => status.before(...nodes),
    side,
    viewport: zoom.viewport,
    fit: zoom.fit,
    makeRoom: zoom.makeRoom,
    reveal,
    keep: (game) => keepProgress(puzzle.id, game, warn, view.signal),
    speak,
    show,
    isShowing: (text) => status.textContent === text,
    score: () => score.textContent,
    tell(text, tone) {
      show(text, tone);
      speak(text);
    },
    count(done, total) {
      [meter.max, meter.value, score.textContent] = [total, done, `${done} / ${total}`];
    },
  };
}

/** Brings a line into view within the lists, and never moves the page away from the grid. */
function followLine(line) {
  for (const pane of [line.closest("ul"), line.closest(".side")].filter(Boolean)) {
    const [outer, inner] = [pane.getBoundingClientRect(), line.getBoundingClientRect()];
    if (inner.top < outer.top) pane.scrollTop += inner.top - outer.top - 8;
    else if (inner.bottom > outer.bottom) pane.scrollTop += inner.bottom - outer.bottom + 8;
  }
}
