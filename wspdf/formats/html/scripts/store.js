// A puzzle's progress: in localStorage, or for as long as the page is open where that is refused.

const PROGRESS_VERSION = 1;
const unsaved = new Map();

function storedProgress(id) {
  try {
    return JSON.parse(localStorage.getItem(`wspdf:${id}`));
  } catch {
    return null; // refused or damaged
  }
}

/** An object, which may hold anything: each game takes only what fits its puzzle. */
function loadProgress(id) {
  const record = unsaved.get(id) ?? storedProgress(id);
  return record?.version === PROGRESS_VERSION ? record : {};
}

/** Whether it will outlast the page. A record from a later version is left alone. */
function saveProgress(id, state) {
  const record = { version: PROGRESS_VERSION, ...state };
  unsaved.set(id, record);
  if (storedProgress(id)?.version > PROGRESS_VERSION) return false;
  try {
    localStorage.setItem(`wspdf:${id}`, JSON.stringify(record));
  } catch {
    return false;
  }
  unsaved.delete(id);
  return true;
}
