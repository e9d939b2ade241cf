// The download buttons. They ask for the very order that the preview shows.

import { announce, byId, reveal, save } from "./dom.js";
import * as form from "./form.js";
import * as messages from "./messages.js";
import * as preview from "./preview.js";
import * as server from "./server.js";

const underWay = new Set();

export function start() {
  for (const button of document.querySelectorAll("[data-format]")) {
    button.onclick = async () => {
      const { format } = button.dataset;
      if (underWay.has(format)) return;
      underWay.add(format);
      button.classList.add("busy");
      await download(format).finally(() => {
        underWay.delete(format);
        button.classList.remove("busy");
      });
    };
  }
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
    const reply = await server.download(format, order, { onProgress: preview.showProgress });
    preview.showProgress(null);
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
