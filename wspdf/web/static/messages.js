// Notes and errors, each beside the words or the control that it concerns.

import { controlOf } from "./controls.js";
import { byId, choose, element, link, reveal } from "./dom.js";
import * as form from "./form.js";
import * as marks from "./marks.js";

/** A message of the page's own, in the shape of the server's. */
export function complaint(text, beside = "pages", error = true) {
  return { error, parts: [{ text }], beside, place: "", lines: [], word: "" };
}

export const textOf = (message) =>
  (message.place ? `${message.place}: ` : "") + message.parts.map((part) => part.text).join("");

export function show(messages) {
  for (const list of document.querySelectorAll(".messages")) list.replaceChildren();
  for (const each of document.querySelectorAll("[aria-invalid]")) each.ariaInvalid = null;
  for (const message of messages) {
    const beside = isShown(message.beside) && !message.overPages ? message.beside : "pages";
    const list = byId(`${beside}-messages`);
    list.append(item(message));
    if (message.error && beside !== "pages") {
      list.closest("details")?.setAttribute("open", "");
      controlFor(message).ariaInvalid = "true";
      byId("pages-messages").append(pointer(message));
    }
  }
  marks.show("text", messages.filter((message) => message.beside === "words"));
  marks.show("names", messages.filter((message) => message.beside === "names" && !message.harmless));
}

/** Take the user to what must be put right. */
export function goTo(message) {
  if (message.beside === "pages" || !isShown(message.beside)) {
    byId("pages-messages").scrollIntoView({ block: "nearest" });
    return;
  }
  const control = controlFor(message);
  reveal(control);
  if (message.lines.length) marks.select(control.id, message.lines[0], message.word);
}

const isShown = (beside) => !byId(`${beside}-messages`).closest("[hidden]");

const controlFor = ({ beside }) =>
  beside === "words" ? byId(form.get("source")) : controlOf(beside);

function item(message) {
  const row = element("li", { className: message.error ? "error" : "note" });
  row.classList.toggle("harmless", !!message.harmless);
  row.append(element("span", { className: "unseen" }, message.error ? "Error: " : "Note: "));
  const inTheme = message.beside === "words" && form.get("source") === "theme";
  if (message.place && !inTheme) {
    const place = message.place.replace(/^(lines?|sheet) /, (w) => w[0].toUpperCase() + w.slice(1));
    const label = message.lines.length ? link(place, () => goTo(message)) : place;
    row.append(element("strong", {}, label), ": ");
  }
  const isLink = (part) => part.field && isShown(part.field);
  row.append(...message.parts.map((part) => (isLink(part) ? link(part.text, () => use(part)) : part.text)));
  return row;
}

/** The error again, over the pages, since its own place may be scrolled out of sight. */
function pointer(message) {
  const row = item({ ...message, place: "" });
  row.append(" ", link("Show me where", () => goTo(message)));
  return row;
}

function use({ field, value }) {
  if (value !== undefined) choose({ [field]: value });
  reveal(controlOf(field));
}
