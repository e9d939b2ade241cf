// The command that makes the same PDF, and the files that it needs.

import { announce, byId, save } from "./dom.js";
import * as form from "./form.js";

byId("copy").onclick = async () => {
  try {
    await navigator.clipboard.writeText(`${byId("command").textContent}\n`);
    byId("copy").textContent = "Copied";
    announce("The command is copied.");
  } catch {
    getSelection().selectAllChildren(byId("command"));
    announce("The command is selected, ready to copy.");
  }
};

export function show({ command = "", summary, listFile, namesFile }) {
  byId("extras").hidden = !command && !summary;
  byId("command").parentElement.hidden = !command;
  byId("command").textContent = command;
  byId("copy").textContent = "Copy";
  const needed = [listFile, namesFile].filter(Boolean);
  byId("needs").hidden = !needed.length;
  byId("needs").firstChild.textContent = `Run it in a folder that holds ${needed.join(" and ")}.`;
  Object.assign(byId("save-names"), {
    hidden: !namesFile,
    textContent: `Save ${namesFile}`,
    onclick: () => save(new Blob([form.get("names")], { type: "text/plain" }), namesFile),
  });
}
