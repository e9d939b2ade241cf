// What survives a reload: the choices in localStorage, and the file in IndexedDB.
// A browser may refuse either, so each write says whether it worked.

const NAME = "wspdf";

export function loadChoices() {
  try {
    return JSON.parse(localStorage.getItem(NAME)) ?? {};
  } catch {
    return {};
  }
}

export function keepChoices(choices) {
  try {
    localStorage.setItem(NAME, JSON.stringify(choices));
    return true;
  } catch {
    return false;
  }
}

export const loadFile = () => transact("readonly", (files) => files.get("list")).catch(() => null);

export const keepFile = (file) =>
  transact("readwrite", (files) => files.put(file, "list")).then(
    () => true,
    () => false,
  );

function transact(mode, act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = reject;
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction("files", mode);
        const request = act(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result ?? null);
        transaction.onabort = reject;
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}
