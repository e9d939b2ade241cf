// Playing a word search.

const COLOURS = 7; // as in wordsearch.css

GAMES.wordsearch = (puzzle, view) => {
  const { say } = view;
  const { words, message, unused } = unseal(puzzle);
  const frame = drawFrame(puzzle, view, restart);
  const { board, lists } = frame;
  const byEnds = new Map();
  for (const word of words) {
    word.path = between(...word.ends);
    byEnds.set(String(word.ends), word).set(String([word.ends[1], word.ends[0]]), word);
  }
  const wordsAt = (lines) => [lines].flat().flatMap((ends) => byEnds.get(String(ends)) ?? []);
  const letters = (path) => path.map(([row, col]) => puzzle.rows[row][col]);
  const needed = words.filter((word) => !word.bonus);
  const bonus = words.filter((word) => word.bonus);
  const examples = wordsAt(puzzle.loops);
  let found = new Set(examples);
  const left = (some) => some.filter((word) => !found.has(word)).length;

  // Words that the sheet only counts get a line each, which is empty until one is found.
  const unlisted = [
    [needed.filter((word) => !word.line), ""],
    [bonus, say("bonus")],
  ].flatMap(([group, heading]) => {
    if (!group.length) return [];
    const items = group.map(() => ({}));
    const listing = { heading, style: "words unlisted", ticks: true, items };
    const section = drawListing(listing, puzzle, say);
    section.node.style.setProperty("--column", "9em");
    lists.node.append(section.node);
    return [{ group, lines: section.lines }];
  });
  const blanks = drawMessage(puzzle);
  const loops = svg("g");
  const selection = svg("g");
  board.marks.append(loops, selection);
  if (blanks) frame.side.append(blanks.node);
  board.grid.setAttribute("aria-describedby", "keys");

  function paintLists(colourOf) {
    const tick = (line, word) => {
      setDone(line, found.has(word), say);
      line.dataset.colour = colourOf(word);
    };
    for (const word of words) {
      if (word.bank) tick(lists.lineAt(word.bank), word);
      if (!word.line) continue;
      const [line, item] = [lists.lineAt(word.line), lists.itemAt(word.line)];
      const isNews = found.has(word) && textOf(item) !== word.text;
      line.querySelector(".answer").textContent = isNews ? word.text : "";
      tick(line, word);
    }
    for (const { group, lines } of unlisted) {
      const inOrder = [...found].filter((word) => group.includes(word));
      lines.forEach((line, i) => {
        line.querySelector("bdi").textContent = inOrder[i]?.text ?? "";
        line.setAttribute("aria-hidden", !inOrder[i]);
        tick(line, inOrder[i]);
      });
    }
  }

  function paintMessage(isShown) {
    blanks.fill(isShown ? letters(unused) : [], isShown && message);
    for (const cell of unused) board.at(cell).classList.toggle("spells", isShown);
  }

  function paintGrid(colourOf) {
    const drawn = (word) => furnish(loop(word.ends, "loop"), { "data-colour": colourOf(word) }, []);
    loops.replaceChildren(...[...found].map(drawn));
    const ringed = new Set(puzzle.rings.map(String));
    const looped = new Set([...found].flatMap((word) => word.path.map(String)));
    for (const cell of board.inside) {
      const notes = [
        ringed.has(String(cell)) && say("play_circled"),
        looped.has(String(cell)) && say("play_done"),
      ];
      const label = [...letters([cell]), ...notes].filter(Boolean).join(", ");
      board.at(cell).setAttribute("aria-label", label);
    }
  }

  function paint() {
    const order = [...found];
    const colourOf = (word) => order.indexOf(word) % COLOURS;
    paintGrid(colourOf);
    paintLists(colourOf);
    if (blanks) paintMessage(!left(words));
    frame.count(needed.length - left(needed), needed.length);
  }

  /** The remark that stands when nothing has just happened, and its tone. */
  function standing() {
    if (left(needed)) return [say("play_how"), ""];
    const more = left(bonus)
      ? say("play_bonus_left", { n: left(bonus) })
      : message && `${say("message")}: ${message}`;
    return [`${say("play_finished")} ${more}`.trim(), "finished"];
  }

  function refresh() {
    paint();
    frame.show(...standing());
  }

  function restart() {
    progress.clear();
    selecting.clear();
    paint();
    frame.tell(...standing());
  }

  function claim(ends) {
    const word = byEnds.get(String(ends));
    if (!word || found.has(word)) return false;
    found.add(word);
    progress.save();
    paint();
    if (blanks && !left(words)) followLine(blanks.node);
    else if (word.line) followLine(lists.lineAt(word.line));
    const remark = say("play_found", { word: word.text });
    frame.show(...(left(needed) ? [remark, "good"] : standing()));
    frame.speak(`${remark}. ${left(needed) ? frame.score() : standing()[0]}`);
    return true;
  }

  /** CAT can be read inside CATS, but has cells of its own elsewhere. */
  function miss(ends) {
    const again = byEnds.get(String(ends));
    if (again) return left(needed) && frame.tell(say("play_found", { word: again.text }), "good");
    const path = between(...ends);
    const readings = [letters(path).join(), letters(path).reverse().join()];
    const isInside = words.some(
      (word) => !found.has(word) && readings.includes(letters(word.path).join()),
    );
    if (left(words)) frame.tell(say(isInside ? "play_inside" : "play_miss"), "bad");
  }

  function begin(cell) {
    frame.show(...(left(words) ? [say("play_last_letter"), ""] : standing()));
    frame.speak(`${letters([cell])}. ${say("play_last_letter")}`);
  }

  function preview(ends) {
    selection.replaceChildren(...(ends ? [loop(ends, "selection")] : []));
    if (!ends && frame.isShowing(say("play_last_letter"))) frame.show(...standing());
  }

  const asWork = (some) => new Map(some.map((word) => [String(word.ends), "found"]));
  const progress = frame.keep({
    work: () => asWork([...found]),
    take: (work) => (found = new Set([...examples, ...wordsAt([...work.keys()])])),
    read: (record) => asWork([...examples, ...wordsAt(record.found)]),
    record: () => ({ found: [...found].map((word) => word.ends), finished: !left(needed) }),
    refresh,
  });
  const selecting = watchSelection(frame, puzzle.rows, { claim, miss, begin, preview }, view.signal);
  refresh();
  return frame;
};
