// Unpacking what build_page.py packed: gzip, written as five characters for every four bytes.

const FIRST = 40; // "(" is the digit 0
const STAND_IN = 33; // "!" is written for "<", which could end the element that holds the text

/** The original bytes, as a stream. */
export function unpacked(text) {
  const codes = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer(Math.ceil(codes.length / 5) * 4));
  for (let from = 0, to = 0; from < codes.length; to += 4) {
    let value = 0;
    for (const end = from + 5; from < end; from++) {
      const code = from < codes.length ? codes[from] : FIRST + 84;
      value = value * 85 + (code === STAND_IN ? 60 : code) - FIRST;
    }
    words.setUint32(to, value);
  }
  const bytes = new Uint8Array(words.buffer, 0, Math.floor((codes.length * 4) / 5));
  // Not by way of a Blob, which WebKit cannot read in a worker of a page that is on a disk.
  return new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
}
