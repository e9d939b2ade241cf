// Shows the puzzle that the address names, such as #3, or else the chooser.

const data = JSON.parse(document.getElementById("data").textContent);
const isBatch = data.puzzles.length > 1;
const fileTitle = document.title;
let chosen = null;
let leaving = new AbortController();

function show(hash) {
  const screen = document.getElementById("screen");
  chosen = data.puzzles[isBatch ? Number(hash.slice(1)) - 1 : 0];
  const { spoken } = chosen ?? data.puzzles[0];
  const say = phrasebook(data.phrases[spoken.lang]);
  leaving.abort();
  leaving = new AbortController();
  Object.assign(document.documentElement, spoken);
  // Whoever needs the largest type must be able to find their own name.
  const typeSize = data.puzzles.reduce((most, each) => Math.max(most, each.typeSize), 0);
  setLook(document.documentElement, chosen ?? { typeSize });
  if (chosen) {
    const frame = GAMES[chosen.kind](chosen, { say, signal: leaving.signal });
    screen.replaceChildren(drawOwner(chosen, say, isBatch) ?? "", frame.node);
    frame.fit();
  } else {
    screen.replaceChildren(drawChooser(data.puzzles, say));
  }
  document.title = chosen && isBatch ? `${chosen.title} · ${chosen.name}` : fileTitle;
}

// A worksheet cannot wait for a font while it is being measured. If one fails, the next is used.
for (const font of document.fonts) font.load().catch(() => null);
addEventListener("beforeprint", () => preparePaper(chosen ? [chosen] : data.puzzles));
addEventListener("hashchange", () => {
  show(location.hash);
  scrollTo(0, 0);
  document.querySelector("#screen h1").focus({ preventScroll: true });
});
show(location.hash);
