// Reading and writing the form's controls by name.

import { byId, element } from "./dom.js";

const all = [...byId("order").elements].filter((control) => control.name);
const named = (name) => all.filter((control) => control.name === name);

export const names = [...new Set(all.map((control) => control.name))];

export const controlOf = (name) => named(name).find((each) => each.checked) ?? named(name)[0];

/** Text; or true or false for a switch; or text with commas for several boxes of one name. */
export function read(name) {
  const controls = named(name);
  if (!["radio", "checkbox"].includes(controls[0].type)) return controls[0].value;
  if (controls.length === 1) return controls[0].checked;
  return controls.filter((each) => each.checked).map((each) => each.value).join(",");
}

export function write(name, value) {
  if (read(name) === value) return;
  const controls = named(name);
  for (const control of controls) {
    if (["radio", "checkbox"].includes(control.type)) {
      control.checked = controls.length > 1 ? `${value}`.split(",").includes(control.value) : value;
    } else {
      // A list that is yet to be read, or the paper of a saved file.
      if (!offers(name, value)) control.append(element("option", { value }, value));
      control.value = value;
    }
  }
}

export function offers(name, value) {
  const controls = named(name);
  if (!controls.length || typeof value !== typeof read(name)) return false;
  const choices = controls[0].type === "radio" ? controls : controls[0].options;
  return !choices || [...choices].some((each) => each.value === value);
}
