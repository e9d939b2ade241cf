// Finding and making elements. Text only ever enters the page as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Say something to a screen reader. */
export function announce(text) {
  byId("announcement").textContent = text;
}

/** Focus a control, opening the fold that it is in. */
export function reveal(control) {
  control.closest("details")?.setAttribute("open", "");
  control.focus();
  control.scrollIntoView({ block: "nearest" });
}

/** Hand a blob to the browser as a download. */
export function save(blob, name) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const link = (text, onclick) =>
  element("button", { type: "button", className: "link", onclick }, text);

/** Set controls by name, as if the teacher had. */
export function choose(values) {
  dispatchEvent(new CustomEvent("choose", { detail: values }));
}
