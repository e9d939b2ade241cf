// The form's values: as they are kept, and as an order for the server.

import { byId, element } from "./dom.js";

const form = byId("order");
const fields = [...document.querySelectorAll("[data-option]")];
const named = (name) => [...form.elements].filter((control) => control.name === name);
const names = new Set([...form.elements].map((control) => control.name).filter(Boolean));

// These belong to one source of words. A theme is a pool to draw from.
const FRESH = {
  text: { section: "", pick: "", merge: false },
  file: { section: "", pick: "", merge: false },
  theme: { section: "", pick: "15", merge: false },
};
let bySource = structuredClone(FRESH);
let source = "text";
let drawnSeed = "";

export function get(name) {
  const controls = named(name);
  const checked = controls.filter((control) => control.checked).map((control) => control.value);
  if (controls[0].type === "radio") return checked[0];
  if (controls[0].type !== "checkbox") return controls[0].value;
  return controls.length > 1 ? checked.join(",") : controls[0].checked;
}

/** A value that a control no longer offers is ignored. */
export function set(name, value) {
  const controls = named(name);
  for (const control of controls) {
    if (control.type === "radio") control.checked ||= control.value === value;
    else if (control.type === "checkbox") {
      control.checked = controls.length > 1 ? `${value}`.split(",").includes(control.value) : !!value;
    } else if (!control.options || [...control.options].some((each) => each.value === value)) {
      control.value = value;
    } else if (name === "section") {
      control.append(element("option", { value }, value)); // the server has yet to list them
      control.value = value;
    }
  }
}

export const controlOf = (name) => named(name).find((each) => each.checked) ?? named(name)[0];

export function shuffle() {
  drawnSeed = String(100_000 + (crypto.getRandomValues(new Uint32Array(1))[0] % 900_000));
  set("seed", "");
}

export function snapshot() {
  const values = Object.fromEntries([...names].map((name) => [name, get(name)]));
  const open = [...form.querySelectorAll("details[open]")].map((fold) => fold.id);
  return { values, bySource, drawnSeed, open };
}

export function restore(kept) {
  form.reset();
  shuffle();
  for (const [name, value] of Object.entries(kept.values ?? {})) set(name, value);
  for (const fold of form.querySelectorAll("details")) fold.open = !!kept.open?.includes(fold.id);
  bySource = { ...structuredClone(FRESH), ...kept.bySource };
  drawnSeed = kept.drawnSeed || drawnSeed;
  source = get("source");
}

/** Show the controls that apply, and no others. */
export function arrange() {
  if (get("source") !== source) {
    for (const name of Object.keys(bySource[source])) bySource[source][name] = get(name);
    source = get("source");
    for (const [name, value] of Object.entries(bySource[source])) set(name, value);
  }
  for (const part of form.querySelectorAll("[data-source]")) {
    part.hidden = part.dataset.source !== source;
  }
  for (const field of fields) field.hidden = !["", get("kind")].includes(field.dataset.kind);
  byId("encoding-field").hidden = source !== "file";
  byId("count").disabled = get("names").trim() !== "";
  byId("count-help").textContent = byId("count").disabled ? "One each" : "";
  byId("seed").placeholder = drawnSeed;
  byId("level-help").textContent = get("directions")
    ? "The directions chosen under More options are used."
    : controlOf("level").dataset.help;
  for (const fold of form.querySelectorAll("details")) {
    const count = fields.filter((field) => fold.contains(field) && isChanged(field)).length;
    fold.querySelector(".changed").textContent = count ? `${count} set` : "";
  }
}

function isChanged(field) {
  const { option, default: usual } = field.dataset;
  const value = get(option);
  if (field.hidden || controlOf(option).disabled) return false;
  return value !== false && `${value}`.trim() !== "" && value !== usual;
}

/** What to ask for, or null while there are no words. */
export function order(file) {
  const changed = fields.filter(isChanged).map((field) => field.dataset.option);
  const options = { seed: drawnSeed, ...Object.fromEntries(changed.map((n) => [n, get(n)])) };
  const common = { kind: get("kind"), options };
  if (source === "theme") return { ...common, theme: get("theme") };
  if (source === "file") return file ? { ...common, fileName: file.name, file: file.data } : null;
  return get("text").trim() ? { ...common, text: get("text") } : null;
}
