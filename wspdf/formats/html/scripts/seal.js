// Undoes seal.py.

function unseal({ sealed, id }) {
  const bytes = Uint8Array.from(atob(sealed), (char) => char.charCodeAt(0));
  const words = new DataView(bytes.buffer);
  let state = 0x811c9dc5;
  for (const char of id) state = Math.imul(state ^ char.charCodeAt(0), 0x01000193);
  state |= 1;
  for (let at = 0; at < bytes.length; at += 4) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    words.setInt32(at, words.getInt32(at, true) ^ state, true);
  }
  return JSON.parse(new TextDecoder().decode(bytes));
}
