// The words as the server read them, and the lists to choose from.

import { byId, element } from "./dom.js";
import * as form from "./form.js";

let shownSource = "";

export function show({ sections, groups = [], tally = "", ownTitle = "", messages = [] }) {
  // A mistyped option stops the reading. The form should not jump under the typing for that.
  const source = [form.get("source"), form.get("theme"), byId("file-name").textContent].join();
  if (!sections && source === shownSource) return;
  shownSource = source;
  showSections(sections ?? []);
  byId("tally").textContent = tally;
  byId("title").placeholder = ownTitle;
  const box = byId("groups");
  box.hidden = form.get("source") === "text" || !groups.length;
  box.replaceChildren(...groups.flatMap((group) => chips(group, groups.length > 1, messages)));
  const wrong = box.querySelector(".error");
  if (wrong) box.scrollTop = wrong.offsetTop - box.clientHeight / 2;
}

function showSections(sections) {
  const select = byId("section");
  const chosen = select.value;
  const options = sections.map(({ value, label }) => element("option", { value }, label));
  const others = [...select.options].slice(1);
  // An open menu closes if its items are replaced.
  if (options.length !== others.length || options.some((each, i) => !each.isEqualNode(others[i]))) {
    select.replaceChildren(select.options[0], ...options);
    form.set("section", chosen);
  }
  byId("lists").hidden = !sections.length && !chosen;
}

function chips({ title, words, more }, headed, messages) {
  const items = words.map((word) => {
    const message = messages.find((each) => each.word === word);
    const className = message ? (message.error ? "error" : "note") : "";
    return element("li", { className, dir: "auto" }, word);
  });
  if (more) items.push(element("li", { className: "more" }, `and ${more.toLocaleString("en")} more`));
  const list = element("ul", {}, ...items);
  return headed ? [element("h3", { dir: "auto" }, title), list] : [list];
}
