// Starting the page, and what each change sets off.

import { byId } from "./dom.js";
import * as download from "./download.js";
import * as form from "./form.js";
import { complaint } from "./messages.js";
import * as pages from "./pages.js";
import * as preview from "./preview.js";
import * as store from "./store.js";
import * as upload from "./upload.js";

const TYPING_PAUSE_MS = 200;
const NOT_KEPT = "This browser will not keep your work, so a reload would lose it.";

let file = await store.loadFile();
let fileIsKept = true;

async function changed(pause = 0) {
  form.arrange();
  upload.show(file);
  const isKept = store.keepChoices(form.snapshot()) && fileIsKept;
  preview.request(form.order(file), pause);
  if (!isKept) {
    await preview.settled();
    preview.tell([complaint(NOT_KEPT, "pages", false)]);
  }
}

function use(source) {
  form.set("source", source);
  form.arrange();
}

async function takeFile(chosen) {
  fileIsKept = await store.keepFile(chosen);
  use("file");
  if (chosen.name !== file?.name) form.set("section", "");
  file = chosen;
  changed();
}

async function startAgain() {
  if (!confirm("Clear the words, the names and all your choices?")) return;
  await store.keepFile(null);
  file = null;
  form.restore({});
  changed();
  byId("text").focus();
}

form.restore(store.loadChoices());
upload.start(takeFile, (why) => preview.tell([complaint(why)]));
pages.start(changed);
download.start();

addEventListener("input", ({ target }) => {
  if (target.name) changed(target.matches("textarea, [type=text]") ? TYPING_PAUSE_MS : 0);
});
addEventListener("toggle", () => store.keepChoices(form.snapshot()), { capture: true });
byId("order").onsubmit = (event) => event.preventDefault();
byId("again").onclick = startAgain;
byId("shuffle").onclick = () => {
  form.shuffle();
  changed();
};
byId("try").onclick = () => {
  use("theme");
  changed();
  byId("theme").focus();
};

byId("order").inert = false;
changed();
if (!form.order(file)) byId(form.get("source")).focus();
