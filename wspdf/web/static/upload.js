// Taking a file from the chooser, or from a drop anywhere on the page.

import { byId } from "./dom.js";

const input = byId("file");

/** `onFile` is given {name, data}, and `onRefusal` a sentence. */
export function start(onFile, onRefusal) {
  async function take(files) {
    const [file] = files;
    const most = Number(input.dataset.most);
    if (!file) return;
    if (files.length > 1) {
      onRefusal(`${files.length} files were dropped, and none was used. Drop one at a time.`);
    } else if (file.size > most) {
      onRefusal(`${file.name} is over the limit of ${most / 1e6} MB, and was not used. Save a copy that holds only the words.`);
    } else {
      // The bytes are copied now, since the file on disk may change or go.
      const data = await file.arrayBuffer().catch(() => null);
      if (data) onFile({ name: file.name, data });
      else onRefusal(`${file.name} cannot be read. Choose a file, not a folder.`);
    }
  }

  input.onchange = () => {
    take([...input.files]);
    input.value = ""; // so that the same file can be chosen again once it is edited
  };
  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    byId("dropping").hidden = false;
  });
  addEventListener("dragleave", (event) => {
    if (!event.relatedTarget) byId("dropping").hidden = true;
  });
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    byId("dropping").hidden = true;
    take([...event.dataTransfer.files]);
  });
}

export function show(file) {
  byId("file-name").textContent = file?.name ?? "";
}
