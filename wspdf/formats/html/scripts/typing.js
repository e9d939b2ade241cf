// The text field that a crossword is typed through.
//
// On-screen keyboards and input methods send no usable keys, and rewrite what they have already
// sent: ´ becomes é, and ㅎ becomes 한. So the field keeps all the text typed since the cursor was
// last moved, and at each change the whole of it is written again from where it began.

const PADDING = " "; // gives Backspace something to delete, or Android would not report it

/** `changed` is called after each change to the game. */
function typingField(game, spell, changed) {
  const node = el("input", {
    class: "typing",
    type: "text",
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "next",
    "aria-describedby": "keys",
    input: onInput,
    compositionend: () => node.value.startsWith(PADDING) || settle(),
  });
  let run = null;
  let isRebus = false;
  let isWriting = false;

  /** Ends the run. The next letter starts another, at the cursor. */
  function settle() {
    [run, isRebus] = [null, false];
    node.value = PADDING;
    node.setSelectionRange(PADDING.length, PADDING.length);
  }

  function replay() {
    run ??= { start: game.square, before: game.word.squares.map((square) => ({ ...square })) };
    isWriting = true;
    if (!run.start) return (run.fits = !spell(node.value).length);
    game.word.squares.forEach((square, i) => Object.assign(square, run.before[i]));
    game.square = run.start;
    const letters = spell(node.value);
    if (isRebus && letters.length) game.put(run.start, letters.join(""));
    else Object.assign(run, game.type(letters));
  }

  function backspace() {
    isWriting = true;
    if (isRebus && spell(node.value).length > 1) {
      node.value = PADDING + spell(node.value).slice(0, -1).join("");
      return replay();
    }
    // The letter just typed goes, and not a crossing word's letter under the cursor.
    if (run?.last) game.put((game.square = run.last), "");
    else game.backspace();
    settle();
  }

  function onInput(event) {
    const isDeletion = event.inputType?.startsWith("deleteContent") && !event.isComposing;
    if (isDeletion && !(isRebus && spell(node.value).length)) backspace();
    else replay();
    changed();
  }

  settle();
  return {
    node,
    settle,
    backspace,
    leave() {
      settle();
      isWriting = false;
    },
    erase() {
      game.put(game.square, "");
      settle();
      isWriting = true;
    },
    insert(text) {
      node.value += text;
      replay();
    },
    get isRebus() {
      return isRebus;
    },
    /** Whether letters have been typed or erased since the cursor was last moved by hand. */
    get isWriting() {
      return isWriting;
    },
    get isOverfull() {
      return run?.fits === false;
    },
    toggleRebus() {
      const [was, last] = [isRebus, isRebus && run && game.square];
      if (last) game.along(1);
      settle();
      isRebus = !was;
      if (last === game.square) run = { start: null, last }; // the word has no room for more
    },
  };
}
