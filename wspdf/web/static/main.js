// Starting the page, and what each change sets off.

import * as controls from "./controls.js";
import { byId, choose, reveal } from "./dom.js";
import * as download from "./download.js";
import * as form from "./form.js";
import { complaint } from "./messages.js";
import * as pages from "./pages.js";
import * as preview from "./preview.js";
import * as server from "./server.js";
import * as store from "./store.js";
import * as upload from "./upload.js";

const NOT_KEPT = "This browser will not keep your work, so a reload would lose it.";

let file = null;
let fileIsKept = true;
/** The roster that is being read. Its names are not wanted after "Start again" or another roster. */
let roster = new AbortController();

const keep = () => store.keepChoices(form.snapshot()) && fileIsKept;

async function changed(isTyping = false) {
  form.arrange();
  upload.show(file);
  const isKept = keep();
  preview.request(form.order(file), isTyping);
  if (!isKept) {
    await preview.settled();
    preview.tell([complaint(NOT_KEPT, "pages", false)]);
  }
}

function areSame(one, other) {
  const [a, b] = [one.data, other?.data ?? 0].map((data) => new Uint8Array(data));
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

async function takeFile(chosen) {
  const key = store.newKey();
  fileIsKept = await store.keepFile(key, chosen);
  form.useFile(key, areSame(chosen, file));
  form.set("source", "file");
  file = chosen;
  changed();
}

async function takeRoster({ name, data }) {
  roster.abort();
  const { signal } = (roster = new AbortController());
  const watch = { signal, onProgress: preview.showProgress };
  const { names, messages } = await server.send("roster", { fileName: name, file: data }, watch);
  if (signal.aborted) return;
  preview.showProgress(null);
  if (names !== undefined) choose({ names });
  reveal(byId("names"));
  await preview.settled();
  preview.tell(messages);
}

function empty() {
  roster.abort();
  file = null;
  fileIsKept = true;
  form.restore({});
  form.arrange();
  upload.show(null);
  preview.request(null);
}

async function startAgain() {
  if (!confirm("Clear the words, the names and all your choices, in every tab?")) return;
  await store.clear();
  empty();
  byId("text").focus();
}

form.restore(store.loadChoices());
form.arrange();
if (form.fileKey()) file = await store.loadFile(form.fileKey());
if (!file) form.useFile(null);

const refuse = (why) => preview.tell([complaint(why)]);
upload.start({ file: takeFile, roster: takeRoster }, refuse);
pages.start(() => changed());
download.start();
store.whenClearedElsewhere(empty);

addEventListener("input", ({ target }) => {
  if (!target.name) return;
  form.set(target.name, controls.read(target.name));
  changed(target.matches("textarea, [type=text]"));
});
addEventListener("choose", ({ detail }) => {
  for (const [name, value] of Object.entries(detail)) form.set(name, value);
  changed();
});
addEventListener("toggle", keep, { capture: true });
byId("order").onsubmit = (event) => event.preventDefault();
byId("again").onclick = startAgain;
byId("shuffle").onclick = () => {
  form.shuffle();
  changed();
};
byId("try").onclick = () => {
  form.set("source", "theme");
  changed();
  byId("theme").focus();
};

byId("order").inert = false;
changed();
if (!form.order(file)) byId(form.get("source")).focus();
