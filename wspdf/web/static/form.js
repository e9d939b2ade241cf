// The teacher's choices: as they are kept, as the controls show them, and as an order.

import * as controls from "./controls.js";
import { byId } from "./dom.js";

const form = byId("order");
const fields = [...document.querySelectorAll("[data-option]")];
const folds = [...form.querySelectorAll("details")];

/** These are chosen for one list of words. Each source has its own, and they go with its words. */
const OF_THE_WORDS = ["section", "merge", "pick", "columns", "split", "headings", "encoding"];
/** These can change when saved puzzles are printed again. */
const OF_A_PRINTING = fields
  .filter((field) => ["sheet", "page"].includes(field.dataset.group))
  .map((field) => field.dataset.option);
const PACKET_DEFAULTS = JSON.parse(form.dataset.packetDefaults);
const ABOUT_COPIES = byId("copies-help").textContent;
/** To tick one of these is to clear the other. */
const RIVALS = { islands: "allow_unplaced", allow_unplaced: "islands" };

form.reset();
const initial = Object.fromEntries(controls.names.map((name) => [name, controls.read(name)]));
initial.paper = paperOfBrowser() ?? initial.paper;

/** Only what the teacher has set. `saved` describes the file, if it holds saved puzzles. */
let state;

function paperOfBrowser() {
  const { letterCountries } = form.dataset;
  if (!letterCountries) return null;
  try {
    const { region } = new Intl.Locale(navigator.language).maximize();
    return letterCountries.split(" ").includes(region) ? "letter" : "a4";
  } catch {
    return null;
  }
}

const source = () => state.values.source ?? initial.source;
export const saved = () => (source() === "file" ? state.saved : null);

/** A kind with no command of its own is made as a packet of one sheet. */
const isPacket = () => !form.dataset.ownCommands.split(" ").includes(get("kind"));

function layerOf(name) {
  if (saved() && OF_A_PRINTING.includes(name)) return state.reprint;
  return OF_THE_WORDS.includes(name) ? state.bySource[source()] : state.values;
}

function usual(name) {
  if (name === "pick" && source() === "theme") {
    return [...byId("theme").options].find(({ value }) => value === get("theme")).dataset.pick;
  }
  const special = saved()?.settings ?? (name in PACKET_DEFAULTS && isPacket() ? PACKET_DEFAULTS : {});
  return special[name] ?? initial[name];
}

export const get = (name) => layerOf(name)[name] ?? usual(name);

export function set(name, value) {
  if (name === "text" && isAnotherList(get("text"), value)) state.bySource.text = {};
  if (name === "theme") state.bySource.theme = {};
  if (name in RIVALS && value) state.values[RIVALS[name]] = false;
  layerOf(name)[name] = value;
}

/** Whether one edit cleared the words, or replaced most of them. */
function isAnotherList(before, after) {
  const [old, now] = [before, after].map((text) => new Set(text.match(/[\p{L}\p{M}]+/gu)));
  const kept = [...old].filter((word) => now.has(word)).length;
  return now.size ? old.size > 1 && kept < old.size / 2 : old.size > 0;
}

export const fileKey = () => state.fileKey;

export function useFile(key, isSame) {
  state.fileKey = key;
  if (!isSame) Object.assign(state, { saved: null, reprint: {}, bySource: { ...state.bySource, file: {} } });
}

/** Take in what a reply says about the source. Returns whether the order has changed by it. */
export function learn({ saved: found, kinds: made, sections }) {
  if (found) state.saved = found;
  if (made && get("kind") === "pack" && !("sheets" in state.values)) initial.sheets = made.join(",");
  const isGone = sections && get("section") && !sections.some(({ value }) => value === get("section"));
  if (isGone) set("section", "");
  arrange();
  return !!isGone;
}

export function shuffle() {
  state.drawnSeed = String(100_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000));
  delete state.values.seed;
}

export const snapshot = () => ({ ...state, open: folds.filter((f) => f.open).map((f) => f.id) });

/** A value that no control offers any longer is ignored. */
export function restore({ open = [], values = {}, bySource, ...rest }) {
  const offered = Object.entries(values).filter(([name, value]) => controls.offers(name, value));
  state = {
    saved: null,
    reprint: {},
    fileKey: null,
    ...rest,
    values: Object.fromEntries(offered),
    bySource: { text: {}, file: {}, theme: {}, ...bySource },
  };
  if (!state.drawnSeed) shuffle();
  for (const fold of folds) fold.open = open.includes(fold.id);
}

function kinds() {
  if (saved()) return saved().kinds;
  return get("kind") === "pack" ? get("sheets").split(",") : [get("kind")];
}

function applies({ dataset: { option, kinds: its } }) {
  if (saved() && !OF_A_PRINTING.includes(option)) return false;
  if (option === "encoding") return source() === "file";
  if (option === "sheets") return get("kind") === "pack";
  if (option in RIVALS && isPacket()) return false; // its crosswords always hold every word
  if (["columns", "split", "headings"].includes(option)) return source() !== "theme";
  return !its || its.split(" ").some((kind) => kinds().includes(kind));
}

const isInUse = (field) => applies(field) && !(field.dataset.option === "count" && get("names").trim());

/** Show the choices in the controls that apply, and hide the others. */
export function arrange() {
  for (const name of controls.names) controls.write(name, get(name));
  for (const part of form.querySelectorAll("[data-source]")) part.hidden = part.dataset.source !== source();
  for (const part of document.querySelectorAll("[data-when]")) {
    part.hidden = (part.dataset.when === "saved") !== !!saved();
  }
  for (const field of fields) field.hidden = !applies(field);
  const toPlay = document.querySelector("[data-playable]");
  toPlay.hidden = !kinds().every((kind) => toPlay.dataset.playable.split(" ").includes(kind));
  byId("count").disabled = get("names").trim() !== "";
  byId("copies-help").textContent = byId("count").disabled ? "Each named pupil gets one copy." : ABOUT_COPIES;
  byId("seed").placeholder = state.drawnSeed;
  byId("level-help").textContent = aboutLevel();
  for (const fold of folds) {
    const within = fields.filter((field) => fold.contains(field) && isInUse(field));
    const count = within.filter(({ dataset: { option } }) => isSet(option)).length;
    fold.hidden = !within.length;
    fold.querySelector(".changed").textContent = count ? `${count} set` : "";
  }
}

function aboutLevel() {
  if (kinds().some((kind) => !byId("directions-field").dataset.kinds.split(" ").includes(kind))) {
    return "An easier level gives more help.";
  }
  if (get("directions")) return "The directions chosen under More options are used.";
  return controls.controlOf("level").dataset.help;
}

const tidy = (value) => (typeof value === "string" && !value.trim() ? "" : value);
const isSet = (name) => tidy(get(name)) !== usual(name);

/** What to ask for, or null while there are no words. */
export function order(file) {
  const given = (isGiven) => {
    const names = fields.filter(isInUse).map((field) => field.dataset.option);
    return Object.fromEntries(names.filter(isGiven).map((name) => [name, get(name)]));
  };
  if (saved()) {
    const options = { paper: get("paper") };
    return file && { fileName: file.name, file: file.data, options, changes: given(isSet) };
  }
  // The page starts with its own choice of these, which the command does not.
  const always = ["paper", "pick", "islands"];
  const options = given((name) => (isSet(name) || always.includes(name)) && tidy(get(name)) !== "");
  delete options.sheets;
  const common = { kind: get("kind"), options: { seed: state.drawnSeed, ...options } };
  if (common.kind === "pack") common.sheets = state.values.sheets?.split(",").filter(Boolean);
  if (source() === "theme") return { ...common, theme: get("theme") };
  if (source() === "file") return file && { ...common, fileName: file.name, file: file.data };
  return get("text").trim() ? { ...common, text: get("text") } : null;
}
