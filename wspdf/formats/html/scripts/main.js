// Shows the puzzle that the address names, such as #3, or else the chooser.

const data = JSON.parse(document.getElementById("data").textContent);
const GAMES = { wordsearch: playWordSearch, crossword: playCrossword };
const isBatch = data.puzzles.length > 1;
const fileTitle = document.title;
let chosen = null;
let leaving = new AbortController();

function show(hash) {
  const screen = document.getElementById("screen");
  chosen = data.puzzles[isBatch ? Number(hash.slice(1)) - 1 : 0];
  const { lang, rtl } = chosen ?? data.puzzles[0];
  const say = phrasebook(data.phrases[lang]);
  leaving.abort();
  leaving = new AbortController();
  Object.assign(document.documentElement, { lang, dir: rtl ? "rtl" : "ltr" });
  if (chosen) {
    const frame = GAMES[chosen.kind](chosen, { ...data, say, signal: leaving.signal });
    screen.replaceChildren(drawOwner(chosen, say, isBatch) ?? "", frame.node);
    frame.fit();
  } else {
    screen.replaceChildren(drawChooser(data.puzzles, say));
  }
  const names = chosen && isBatch ? [chosen.title, nameOf(chosen, say)] : [fileTitle];
  document.title = names.filter(Boolean).join(" · ");
}

// A worksheet cannot wait for a font while it is being measured. If one fails, the next is used.
for (const font of document.fonts) font.load().catch(() => null);
document.documentElement.classList.toggle("large", data.largePrint);
addEventListener("beforeprint", () => preparePaper(chosen ? [chosen] : data.puzzles, data));
addEventListener("hashchange", () => {
  show(location.hash);
  scrollTo(0, 0);
  document.querySelector("#screen h1").focus({ preventScroll: true });
});
show(location.hash);
