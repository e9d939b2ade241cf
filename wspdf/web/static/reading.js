// The words as they were read: each list, the skipped lines, and other ways to read them.

import { write } from "./controls.js";
import { byId, choose, element, link } from "./dom.js";
import * as form from "./form.js";

const AUTOMATIC = byId("lang").options[0].text;
let shownSource = "";

export function show(reply) {
  const { sections, groups = [], skipped = [], alternatives = [], messages } = reply;
  // A mistyped option stops the reading. The form should not jump under the typing for that.
  const source = [form.get("source"), form.get("theme"), form.fileKey()].join();
  if (!sections && source === shownSource) return;
  shownSource = source;
  showSections(sections ?? []);
  byId("reading").hidden = !reply.tally && !skipped.length && !alternatives.length;
  byId("tally").textContent = reply.tally ?? "";
  byId("title").placeholder = reply.ownTitle ?? "";
  byId("lang").options[0].text = reply.language ? `${reply.language} (auto)` : AUTOMATIC;

  const box = byId("groups");
  box.hidden = !groups.length;
  box.replaceChildren(...groups.flatMap((group) => listOf(group, messages)));
  const wrong = box.querySelector(".error");
  if (wrong) box.scrollTop = wrong.offsetTop - box.clientHeight / 2;

  byId("skipped").hidden = !skipped.length;
  byId("skipped-tally").textContent = reply.skippedTally ?? "";
  byId("skipped-lines").replaceChildren(...skipped.map(skippedLine));

  byId("alternatives").hidden = !alternatives.length;
  const links = alternatives.map(({ label, options }) => link(label, () => choose(options)));
  byId("alternatives").replaceChildren(byId("alternatives").firstChild, ...links);
}

function showSections(sections) {
  const select = byId("section");
  const options = sections.map(({ value, label }) => element("option", { value }, label));
  const others = [...select.options].slice(1);
  // An open menu closes if its items are replaced.
  if (options.length !== others.length || options.some((each, i) => !each.isEqualNode(others[i]))) {
    select.replaceChildren(select.options[0], ...options);
    write("section", form.get("section"));
  }
  byId("lists").hidden = !sections.length && !form.get("section");
}

function listOf({ title, words, clues, pictures, hidden, more }, messages) {
  const items = words.map((word, index) => {
    const message = messages.find((each) => each.word === word);
    const className = message ? (message.error ? "error" : "note") : "";
    const text = [pictures[index], word, hidden[index] && `(hides ${hidden[index]})`];
    const clue = clues[index] ? [" ", element("span", { dir: "auto" }, clues[index])] : [];
    return element("li", { className }, element("bdi", {}, text.filter(Boolean).join(" ")), ...clue);
  });
  if (more) items.push(element("li", { className: "more" }, `and ${more.toLocaleString("en")} more`));
  const list = element("ul", { className: clues.some(Boolean) ? "clued" : "" }, ...items);
  return title ? [element("h3", { dir: "auto" }, title), list] : [list];
}

const skippedLine = ({ place, text, why }) =>
  element("li", {}, place ? `${place}: ` : "", element("bdi", {}, text), " ", element("span", {}, why));
