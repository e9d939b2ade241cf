// Prints, as JSON, the text of each page of a PDF as pdf.js copies it.
// Usage: node copied_text.mjs PDFJS_FOLDER FILE
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, file] = process.argv.slice(2);
globalThis.DOMMatrix ??= class {}; // only drawing uses it
console.log = console.warn = () => {};
const pdfjs = await import(pathToFileURL(`${folder}/legacy/build/pdf.mjs`));
const document = await pdfjs.getDocument({ data: new Uint8Array(readFileSync(file)) }).promise;
const pages = [];
for (let number = 1; number <= document.numPages; number++) {
  const page = await document.getPage(number);
  const { items } = await page.getTextContent({ disableNormalization: true });
  pages.push(items.map((item) => item.str + (item.hasEOL ? "\n" : "")).join(""));
}
process.stdout.write(JSON.stringify(pages));
