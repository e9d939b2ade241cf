// Playing a crossword.

GAMES.crossword = (puzzle, view) => {
  const { say } = view;
  const { words, rebus, accented, message, lowerCase } = unseal(puzzle);
  const { spelling, joined } = data.keyboards[puzzle.keyboard];
  const game = new Solving(puzzle.rows, words, joined);
  const frame = drawFrame(puzzle, view, restart);
  const { board, lists } = frame;
  const spell = speller(spelling, new Set(words.flatMap((w) => w.answer)));
  const field = typingField(game, spell, changed);
  const shown = (letter) => (lowerCase ? smallLetters(letter, puzzle.words.lang) : letter);
  const ringed = new Set(puzzle.rings.map(String));
  const numbers = new Map(puzzle.numbers.map(([cell, number]) => [String(cell), number]));
  const solution = drawMessage(puzzle);
  let spokenWord = null;
  let kept = "";
  let isWordShown = false;

  /** A handler that acts on the game, with the keyboard ready afterwards. */
  const acting = (action) => (event) => {
    action(event);
    changed();
    field.node.focus({ preventScroll: true });
  };
  const moving = (action) =>
    acting((event) => {
      field.leave();
      isWordShown = false;
      action(event);
    });
  /** One that chooses a word by its clue, after which the whole word is in view. */
  const choosing = (action) =>
    moving((event) => {
      action(event);
      frame.makeRoom(...game.word.ends);
      isWordShown = true;
    });
  const neighbour = (step) => words[words.indexOf(game.word) + step];
  const step = (by) => choosing(() => game.select(neighbour(by) ?? words.at(by > 0 ? 0 : -1)));

  const clue = el("p", { class: "clue", click: choosing(() => game.turn()) });
  const checkButton = button(say("play_check"), "tick", check, "primary");
  const rebusButton = button(say("play_rebus"), null, acting(field.toggleRebus));
  const letterButton = (letter) => button(shown(letter), null, acting(() => field.insert(letter)));
  const extras = [...accented.map(letterButton), ...(rebus ? [rebusButton] : [])];
  const clueBar = el(
    "div",
    { class: "cluebar" },
    button(say("play_previous"), "back", step(-1), "bare"),
    clue,
    button(say("play_next"), "forward", step(1), "bare"),
  );
  frame.addToDock(keepingFocus(clueBar));
  if (extras.length) frame.addToDock(keepingFocus(el("div", { class: "extras" }, extras)));
  frame.tools.prepend(keepingFocus(checkButton));
  clue.classList.toggle("choices", !words[0].line);
  clue.classList.toggle("pictured", Boolean(lists.node.querySelector(".clues.pictured")));
  if (solution) frame.side.prepend(solution.node);
  board.node.append(field.node);
  board.grid.setAttribute("aria-readonly", true); // the field takes the typing

  function clueOf(word) {
    const way = say(word.down ? "down" : "across");
    if (word.line) {
      const item = lists.itemAt(word.line);
      return [`${item.label ?? ""} ${way}`.trim(), textOf(item), pictureOf(item, say)];
    }
    // A fill-in has no clues, so the unused words that would fit stand in for one.
    const [n, standing] = [word.squares.length, new Set(game.standing)];
    const fitting = words.filter((each) => each.squares.length === n && !standing.has(each));
    const inOrder = fitting.map((each) => each.bank).sort((a, b) => a[1] - b[1]);
    const texts = inOrder.map((line) => textOf(lists.itemAt(line)));
    return [`${way}, ${say("letters", { n })}`, texts.join(" · ")];
  }

  function describe(square) {
    const { order } = board.at(square.cell).dataset;
    const notes = [
      shown(square.letter) || say("play_empty"),
      square.isMarked && say("play_wrong"),
      ringed.has(String(square.cell)) && say("play_circled"),
      order && `${say("message")} ${order}`,
    ];
    return notes.filter(Boolean).join(", ");
  }

  function paintGrid() {
    for (const square of game.all) {
      const node = board.at(square.cell);
      const label = [numbers.get(String(square.cell)), describe(square)].filter(Boolean).join(", ");
      if (node.getAttribute("aria-label") !== label) {
        node.setAttribute("aria-label", label);
        setLetter(node, shown(square.letter));
      }
      node.classList.toggle("given", square.isGiven);
      node.classList.toggle("wrong", Boolean(square.isMarked));
      node.classList.toggle("lit", square.words.includes(game.word));
      node.classList.toggle("cursor", square === game.square);
    }
    field.node.style.setProperty("--row", game.square.cell[0]);
    field.node.style.setProperty("--col", game.square.cell[1]);
    rebusButton.setAttribute("aria-pressed", field.isRebus);
  }

  function paintLists() {
    const standing = new Set(game.standing);
    for (const word of words) {
      if (word.bank) setDone(lists.lineAt(word.bank), standing.has(word), say);
      if (!word.line) continue;
      const line = lists.lineAt(word.line);
      setDone(line, game.isFilled(word), say);
      line.setAttribute("aria-current", word === game.word);
      line.classList.toggle("crossing", game.square.words.includes(word));
    }
    for (const word of game.square.words) if (word.line) followLine(lists.lineAt(word.line));
    if (game.word.line) followLine(lists.lineAt(game.word.line));
  }

  /** Returns what a screen reader should hear: the square, after the clue if that is new. */
  function paintClue() {
    const [name, text, picture] = clueOf(game.word);
    const { squares } = game.word;
    const n = squares.indexOf(game.square) + 1;
    const place = say("play_square", { n, total: squares.length });
    const here = `${place}: ${describe(game.square)}`;
    const isNew = game.word !== spokenWord;
    spokenWord = game.word;
    const asked = `${name}: ${picture ? `${say("picture")} ` : ""}${text}. ${here}`;
    const said = el("bdi", { lang: puzzle.words.lang }, text);
    clue.replaceChildren(el("b", {}, name), " ", picture || "", said);
    field.node.setAttribute("aria-label", asked);
    return isNew ? asked : here;
  }

  function paint() {
    paintGrid();
    paintLists();
    const copied = puzzle.solution.map((cell) => shown(game.at(cell).letter));
    solution?.fill(copied, copied.map((letter) => letter || say("play_empty")).join(", "));
    frame.count(words.filter((word) => game.isFilled(word)).length, words.length);
    frame.node.classList.toggle("solved", game.isFinished);
    return paintClue();
  }

  function standing() {
    const more = message && ` ${say("message")}: ${message}`;
    if (game.isFinished) return [say("play_finished") + more, "finished"];
    if (field.isOverfull && !game.isFull) {
      return [say("letters", { n: game.word.squares.length }), "bad"];
    }
    return game.isFull ? [say("play_not_yet"), "bad"] : ["", ""];
  }

  function reveal() {
    const ends = isWordShown ? game.word.ends : [];
    frame.reveal(...[...ends].reverse(), game.square.cell);
  }

  /** A remark stays until a letter changes, or there is another to make. */
  function changed() {
    if (progress.save()) field.settle();
    const [place, state] = [paint(), JSON.stringify([...game.written, field.isOverfull])];
    const isNew = state !== kept;
    kept = state;
    if (isNew) frame.show(...standing());
    frame.speak((isNew && standing()[0]) || place);
    reveal();
  }

  function refresh() {
    field.settle();
    kept = JSON.stringify([...game.written, false]);
    paint();
    frame.show(...standing());
  }

  function check() {
    const n = game.check();
    field.settle();
    paint();
    if (game.isFinished) frame.tell(...standing());
    else frame.tell(say(n ? "play_wrong_count" : "play_no_mistakes", { n }), n ? "bad" : "good");
  }

  function restart() {
    progress.clear();
    field.leave();
    game.rewind();
    changed();
    frame.show(...standing());
  }

  /** Nothing, for a key that is text or the browser's. Tab leaves the grid at either end. */
  function actionFor({ key, shiftKey }) {
    const by = shiftKey ? -1 : 1;
    if (ARROW_KEYS[key]) return moving(() => game.move(ARROW_KEYS[key]));
    return {
      Tab: neighbour(by) && step(by),
      Enter: field.isRebus ? acting(field.toggleRebus) : step(by),
      " ": !(game.word.isPhrase && field.isWriting) && choosing(() => game.turn()),
      Home: moving(() => game.select(game.word)),
      End: moving(() => game.select(game.word, game.word.squares.at(-1))),
      Backspace: acting(field.backspace),
      Delete: acting(field.erase),
      Insert: rebus && acting(field.toggleRebus),
      Escape: () => checkButton.focus(),
    }[key];
  }

  field.node.addEventListener("keydown", (event) => {
    const isComposing = event.isComposing || event.keyCode === 229;
    if (isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
  // The first letter typed goes to the cursor, with no need to click it.
  const catchTyping = ({ key, ctrlKey, metaKey, target }) => {
    const isLetter = /^[\p{L}\p{N}]$/u.test(key) && !ctrlKey && !metaKey;
    if (isLetter && !target.closest("dialog")) field.node.focus({ preventScroll: true });
  };
  addEventListener("keydown", catchTyping, { signal: view.signal });
  keepingFocus(board.grid).addEventListener("click", (event) => {
    const square = game.at(board.cellOf(event.target));
    const isAgain = square === game.square && document.activeElement === field.node;
    if (square) moving(() => (isAgain ? game.turn() : game.enter(square)))();
  });
  for (const word of words.filter((each) => each.line)) {
    const line = keepingFocus(lists.lineAt(word.line));
    line.addEventListener("click", choosing(() => game.select(word)));
    furnish(line.querySelector(".text"), { role: "button", tabindex: -1 }, []);
  }

  // An on-screen keyboard opens after the clue is tapped, and may cover the word.
  let height = window.visualViewport?.height;
  const onResize = ({ target }) => {
    const isCovered = target.height < height && target.scale === 1;
    if (isCovered && document.activeElement === field.node) reveal();
    height = target.height;
  };
  window.visualViewport?.addEventListener("resize", onResize, { signal: view.signal });

  const progress = frame.keep({
    work: () => game.written,
    take: (work) => game.restore(work),
    read: (record) => game.readable(record.letters),
    record: () => ({ letters: Object.fromEntries(game.written), finished: game.isFinished }),
    refresh,
  });
  refresh();
  return frame;
};
