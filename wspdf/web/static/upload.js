// Taking a file from a chooser, or from a drop: a roster on the names, and words anywhere else.

import { byId } from "./dom.js";

const MOST_BYTES = Number(byId("file").dataset.most);

/** Each taker, under the id of its chooser, is given {name, data}. `onRefusal` gets a sentence. */
export function start(takers, onRefusal) {
  async function take(files, onFile) {
    const [file] = files;
    if (!file) return;
    if (files.length > 1) {
      onRefusal(`${files.length} files were dropped, and none was used. Drop one at a time.`);
    } else if (file.size > MOST_BYTES) {
      onRefusal(`${file.name} is over the limit of ${MOST_BYTES / 1e6} MB, and was not used. Save a copy that holds only the list.`);
    } else {
      // The bytes are copied now, since the file on disk may change or go.
      const data = await file.arrayBuffer().catch(() => null);
      if (data) onFile({ name: file.name, data });
      else onRefusal(`${file.name} cannot be read. Choose a file, not a folder.`);
    }
  }

  for (const [id, onFile] of Object.entries(takers)) {
    byId(id).onchange = () => {
      take([...byId(id).files], onFile);
      byId(id).value = ""; // so that the same file can be chosen again once it is edited
    };
  }
  const holdsFiles = (event) => event.dataTransfer.types.includes("Files");
  const isOnNames = (event) => !!event.target.closest?.("#fold-names");
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    showTarget(isOnNames(event) ? "names" : "words");
  });
  addEventListener("dragleave", (event) => event.relatedTarget || showTarget(""));
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    showTarget("");
    take([...event.dataTransfer.files], isOnNames(event) ? takers.roster : takers.file);
  });
}

function showTarget(target) {
  byId("dropping").hidden = !target;
  byId("dropping").textContent = `Drop the file to use its ${target}`;
  byId("fold-names").classList.toggle("target", target === "names");
}

export function show(file) {
  byId("file-name").textContent = file?.name ?? "";
}
