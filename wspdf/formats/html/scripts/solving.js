// The state and rules of a crossword, with nothing of the page.

class Solving {
  constructor(rows, words) {
    this.words = words;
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
    this.select(words[0]);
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

  /** Writes from the cursor on, and returns the last square written in. */
  type(letters) {
    let last = null;
    for (let at = 0; at < letters.length; ) {
      last = this.square;
      // A square of several letters takes them all, once they have been typed in a row.
      const whole = graphemes(last.answer).length;
      const taken = letters.slice(at, at + whole).join("") === last.answer ? whole : 1;
      this.put(last, letters.slice(at, at + taken).join(""));
      this.along(1);
      at += taken;
    }
    return last;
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
    return Object.fromEntries(own.map((square) => [square.cell, square.letter]));
  }

  restore(written) {
    for (const square of this.all) {
      const letter = written?.[square.cell];
      this.put(square, typeof letter === "string" ? letter : "");
    }
  }
}
