// The state and rules of a crossword, with nothing of the page.

class Solving {
  /** `joined` gives the pairs of letters that share a square. */
  constructor(rows, words, joined) {
    [this.words, this.joined] = [words, joined];
    this.squares = new Map();
    for (const word of words) {
      word.squares = between(...word.ends).map((cell, i) => {
        if (!this.at(cell)) {
          const [answer, isGiven] = [word.answer[i], Boolean(rows[cell[0]][cell[1]])];
          const letter = isGiven ? answer : "";
          this.squares.set(String(cell), { cell, answer, isGiven, letter, words: [] });
        }
        this.at(cell).words.push(word);
        return this.at(cell);
      });
    }
    this.all = [...this.squares.values()];
    this.rewind();
  }

  /** Goes to the first word that is not all given. */
  rewind() {
    const isOpen = (word) => word.squares.some((square) => !square.isGiven);
    this.select(this.words.find(isOpen) ?? this.words[0]);
  }

  at(cell) {
    return this.squares.get(String(cell));
  }

  isFilled(word) {
    return word.squares.every((square) => square.letter);
  }

  get isFull() {
    return this.all.every((square) => square.letter);
  }

  /** The words that stand in the grid, in the right place or not. */
  get standing() {
    const written = this.words.map((word) => word.squares.map((square) => square.letter).join());
    return this.words.filter((word) => {
      const at = written.indexOf(word.answer.join());
      return at >= 0 && written.splice(at, 1);
    });
  }

  /** Without clues, any way of fitting all the words is right. */
  get mistakes() {
    if (!this.words[0].line && this.standing.length === this.words.length) return [];
    return this.all.filter((square) => square.letter && square.letter !== square.answer);
  }

  get isFinished() {
    return this.isFull && !this.mistakes.length;
  }

  select(word, square = word.squares[0]) {
    [this.word, this.square] = [word, square];
  }

  goTo(square, down = this.word.down) {
    this.select(square.words.find((word) => word.down === down) ?? square.words[0], square);
  }

  /** From outside the present word, a square that begins just one word chooses that word. */
  enter(square) {
    const begun = square.words.filter((word) => word.squares[0] === square);
    const isFresh = begun.length === 1 && !square.words.includes(this.word);
    this.goTo(square, isFresh ? begun[0].down : this.word.down);
  }

  turn() {
    this.goTo(this.square, !this.word.down);
  }

  move(step) {
    const cells = this.all.map((square) => square.cell);
    this.goTo(this.at(nextCell(cells, this.square.cell, step)), step[0] !== 0);
  }

  along(step) {
    const { squares } = this.word;
    this.square = squares[squares.indexOf(this.square) + step] ?? this.square;
  }

  put(square, letter) {
    if (square.isGiven || square.letter === letter) return;
    [square.letter, square.isMarked] = [letter, false];
  }

  /** What the first of the squares takes from the start of the letters, and how many that uses. */
  fitting(letters, [square, next]) {
    // A square of several letters takes them all, once they have been typed in a row.
    const whole = graphemes(square.answer).length;
    if (whole > 1 && letters.slice(0, whole).join("") === square.answer) {
      return [square.answer, whole];
    }
    const pair = letters.slice(0, 2).join("");
    const isOne = this.joined[pair] && square.answer + next?.answer !== pair;
    return isOne ? [this.joined[pair], 2] : [letters[0], 1];
  }

  /**
   * Writes from the cursor to the end of the word. Given letters may be typed or left out.
   * Returns the last square written in, and whether there was room for all the letters.
   */
  type(letters) {
    let squares = this.word.squares.slice(this.word.squares.indexOf(this.square));
    const open = squares.filter((square) => !square.isGiven);
    // After a given L, "lama" is the rest of "llama".
    if (open.map((square) => square.answer).join() === letters.join()) squares = open;
    let [last, rest] = [null, letters];
    for (; squares.length && rest.length; squares = squares.slice(1)) {
      const [letter, used] = this.fitting(rest, squares);
      if (squares[0].isGiven && letter !== squares[0].answer) continue;
      this.put((last = this.square = squares[0]), letter);
      this.along(1);
      rest = rest.slice(used);
    }
    return { last, fits: !rest.length };
  }

  backspace() {
    if (!this.square.letter || this.square.isGiven) this.along(-1);
    this.put(this.square, "");
  }

  check() {
    const { mistakes } = this;
    for (const square of mistakes) square.isMarked = true;
    return mistakes.length;
  }

  /** The pupil's own letters, by cell. */
  get written() {
    const own = this.all.filter((square) => square.letter && !square.isGiven);
    return new Map(own.map((square) => [String(square.cell), square.letter]));
  }

  /** As much of a stored object of letters as fits the grid. */
  readable(letters) {
    const fits = ([cell, letter]) =>
      letter && typeof letter === "string" && this.at(cell)?.isGiven === false;
    return new Map(Object.entries(letters ?? {}).filter(fits));
  }

  restore(written) {
    for (const square of this.all) this.put(square, written.get(String(square.cell)) ?? "");
  }
}
