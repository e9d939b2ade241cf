// The download buttons. They ask for the very order that the preview shows.

import { announce, byId, reveal, save } from "./dom.js";
import * as form from "./form.js";
import * as messages from "./messages.js";
import * as preview from "./preview.js";
import * as server from "./server.js";

const DOUBLE_CLICK_MS = 600;

export function start() {
  for (const button of document.querySelectorAll("[data-format]")) {
    let last = { time: -Infinity };
    button.onclick = async ({ detail: clicks }) => {
      const now = { time: performance.now(), request: preview.newestRequest() };
      // A double tap does not count its clicks.
      const isRepeat = now.request === last.request && (clicks > 1 || now.time - last.time < DOUBLE_CLICK_MS);
      if (isRepeat || button.classList.contains("busy")) return;
      last = now;
      button.classList.add("busy");
      await download(button.dataset.format).finally(() => button.classList.remove("busy"));
    };
  }
}

/** A year of packets takes minutes, so it can be stopped. */
async function fetched(format, order) {
  const stopper = new AbortController();
  byId("stop").onclick = () => stopper.abort();
  function onProgress(report) {
    byId("stop").hidden = !report;
    preview.showProgress(report);
  }
  const reply = await server.send(`download/${format}`, order, { signal: stopper.signal, onProgress });
  onProgress(null);
  return stopper.signal.aborted ? { messages: [] } : reply;
}

async function download(format) {
  const { order, error } = await preview.settled();
  if (!order) {
    announce("Add some words first.");
    reveal(byId(form.get("source")));
  } else if (error) {
    announce(`Error: ${messages.textOf(error)}`);
    messages.goTo(error);
  } else {
    const reply = await fetched(format, order);
    if (reply.blob) {
      save(reply.blob, reply.name);
      announce(`Downloaded ${reply.name}.`);
    }
    if (reply.messages.length) {
      preview.tell(reply.messages);
      messages.goTo(reply.messages[0]);
    }
  }
}
