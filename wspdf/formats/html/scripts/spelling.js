// From typed text to a crossword's letters. The table is keyboard.py's.

/** Spaces and punctuation take no square, unless a square of this puzzle holds that sign. */
function speller(table, answers) {
  const capital = (char) => (answers.has(char) ? char : (table[char] ?? char.toUpperCase()));
  return (text) => {
    const chars = [...text.normalize("NFC").replace(/[\u200c\u200d\ufe0f]/g, "")];
    const wide = (char) => (/[\ufb00-\uffef]/.test(char) ? [...char.normalize("NFKC")] : char);
    const spelt = graphemes(chars.flatMap(wide).map(capital).join("").normalize("NFC"));
    return spelt.filter((letter) => /^[\p{L}\p{N}]/u.test(letter) || answers.has(letter));
  };
}

function smallLetters(text, lang) {
  const dotless = ["tr", "az"].includes(lang) ? text.replace(/I/g, "ı") : text;
  return dotless.replace(/İ/g, "i").replace(/Σ/g, "σ").toLowerCase();
}
