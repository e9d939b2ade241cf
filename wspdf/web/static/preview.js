// Keeping the preview in step with the form. Only the newest request is ever shown.

import * as command from "./command.js";
import { announce, byId, choose } from "./dom.js";
import * as form from "./form.js";
import * as messages from "./messages.js";
import * as pages from "./pages.js";
import * as pupils from "./pupils.js";
import * as reading from "./reading.js";
import * as server from "./server.js";

/** While the teacher types, these wait for a pause: an error, and the rest of a class set. */
const PAUSE_MS = { error: 350, rest: 500 };

let newest = new AbortController();
let outcome = Promise.resolve({});
let shown = { messages: [], summary: "" };

/** Show an order, or the welcome for null. */
export function request(order, isTyping = false) {
  newest.abort();
  newest = new AbortController();
  setState("working");
  outcome = run(order, isTyping, newest.signal);
}

export const newestRequest = () => newest;

/** The order on show and its error, if any, once nothing newer is on its way. */
export async function settled() {
  for (;;) {
    const awaited = outcome;
    const result = await awaited;
    if (awaited === outcome) return result;
  }
}

/** Add messages to those of the preview, until the next change. */
export function tell(more) {
  messages.show([...more, ...shown.messages]);
  if (more.length) announce(more.map(messages.textOf).join(" "));
}

export function showProgress(report) {
  const bar = byId("progress");
  bar.hidden = !report;
  Object.assign(bar, { value: report?.done ?? 0, max: report?.total ?? 1 });
  // What is counted may be bytes, sheets or pages, so only the share means anything to a teacher.
  const share = bar.position > 0 && bar.position < 1 ? ` ${Math.floor(bar.position * 100)}%` : "";
  byId("summary").textContent = report ? `${report.stage ?? "Working"}…${share}` : shown.summary;
}

async function run(order, isTyping, signal) {
  const typed = performance.now();
  async function isStaleAfter(pause) {
    const left = isTyping ? typed + pause - performance.now() : 0;
    await (left > 0 && new Promise((resolve) => setTimeout(resolve, left)));
    return signal.aborted;
  }
  if (await isStaleAfter(0)) return {};
  if (!order) {
    const names = form.get("names");
    const reply = names.trim() ? await server.send("pupils", { options: { names } }, { signal }) : { messages: [] };
    if (!signal.aborted) show({ ...reply, sections: [] }, "empty");
    return {};
  }
  // A class set shows its first puzzle at once, and then the whole of it.
  let opening = pages.position.sheet + pages.position.key === 0;
  for (;;) {
    const asked = { ...order, ...pages.position, opening };
    const reply = await server.send("preview", asked, { signal, onProgress: showProgress });
    const error = reply.messages.find((message) => message.error);
    if (await isStaleAfter(error ? PAUSE_MS.error : 0)) return {};
    if (form.learn(reply)) {
      choose({});
      return {};
    }
    show(reply, error ? "failed" : reply.complete ? "ready" : "partial");
    if (error || reply.complete) return { order, error };
    if (await isStaleAfter(PAUSE_MS.rest)) return {};
    opening = false;
  }
}

function show(reply, state) {
  shown = { summary: "", ...reply };
  byId("welcome").hidden = state !== "empty";
  // After an error the last good pages stay, faded, so that a slip of typing is no jolt.
  if (state !== "failed") pages.show(state === "empty" ? null : reply);
  reading.show(reply);
  pupils.show(reply);
  messages.show(reply.messages);
  command.show(reply);
  showProgress(null);
  setState(state);
  const count = reply.messages.length;
  const notes = count ? ` ${count} note${count > 1 ? "s" : ""}.` : "";
  if (state === "failed") announce(`Error: ${messages.textOf(reply.messages[0])}`);
  if (state === "ready") announce(`Ready: ${reply.summary}.${notes}`);
}

function setState(state) {
  byId("stage").dataset.state = state;
  byId("pages").ariaBusy = state === "working";
  if (state === "working") return;
  for (const button of document.querySelectorAll("[data-format], #shuffle")) {
    const mends = state === "failed" && button.id === "shuffle";
    button.ariaDisabled = ["empty", "failed"].includes(state) && !mends;
  }
}
