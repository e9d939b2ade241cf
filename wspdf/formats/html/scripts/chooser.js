// The first screen of a batch: a link to each puzzle, under its title.

/** In a page that a learning platform has embedded, a plain link would go to the host's address. */
function linkTo(hash, ...children) {
  const click = (event) => {
    event.preventDefault();
    location.hash = hash;
  };
  return el("a", { href: `#${hash}`, click }, ...children);
}

function drawChooser(puzzles, say) {
  const groups = new Map();
  puzzles.forEach((puzzle, index) => {
    const { title } = puzzle;
    if (!groups.has(title)) groups.set(title, []);
    groups.get(title).push({ puzzle, index, title });
  });
  const byTitle = groups.size === puzzles.length && !puzzles.some((puzzle) => puzzle.pupil);
  const link = ({ puzzle, index, title }) => {
    const [first, ...rest] = byTitle ? [title] : puzzle.name.split(" · ");
    const detail = (text) => el("small", {}, el("span", { class: "unseen" }, " · "), text);
    const name = el("bdi", {}, first, rest.map(detail));
    const line = el("li", {}, linkTo(index + 1, name, icon("tick")));
    setDone(line, loadProgress(puzzle.id).finished === true, say);
    return line;
  };
  const list = (group) => el("ul", { role: "list" }, group.map(link));
  const titled = ([title, group]) => [el("h2", { dir: "auto" }, title), list(group)];
  return el(
    "nav",
    { class: "chooser" },
    el("h1", { tabindex: -1 }, say("play_choose")),
    byTitle ? list([...groups.values()].flat()) : [...groups].flatMap(titled),
    button(say("play_print_all"), "print", () => print()),
  );
}

/** Above a puzzle: whose it is and, in a batch, the way back to the others. */
function drawOwner(puzzle, say, isBatch) {
  if (!isBatch && !puzzle.pupil) return null;
  return el(
    "nav",
    { class: "owner" },
    isBatch && linkTo("all", icon("back"), say("play_all")),
    el("bdi", {}, puzzle.name),
  );
}
