// Stands in for static/server.js in the one file: a request goes to Python in a worker.

import { byId } from "../../wspdf/web/static/dom.js";
import { complaint } from "../../wspdf/web/static/messages.js";
import { unpacked } from "./packing.js";

const QUIET_MS = 500;
const TOO_OLD =
  "This browser cannot run the puzzle maker. Open this file in a current Chrome, Edge, Firefox or Safari.";
const CUT_SHORT = "This file is not complete. Save it again from where you got it.";
const STOPPED =
  "The work could not be finished. If a file was given, save it as .xlsx or .docx; or else ask for fewer puzzles.";

/** The worker, as a promise. It is refused with a sentence if it cannot start. */
let engine = start();
let queue = Promise.resolve();
/** Stale work is ended with its worker, once it has cost as much time as a new worker does. */
let startingTime;

engine.catch((why) => (byId("loading").textContent = why));

byId("show-licences").onclick = () => {
  const dialog = byId("licences");
  if (!dialog) return; // that part of the file is still arriving
  dialog.append(dialog.querySelector("template").content);
  dialog.querySelector("button").onclick = () => dialog.close();
  dialog.showModal();
};

async function start() {
  byId("loading").hidden = false;
  if (document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  if (!byId("packed-end")) throw CUT_SHORT;
  const part = (name) => byId(`packed-${name}`).textContent;
  const began = performance.now();
  const worker = await launch(part).catch((cause) => {
    console.error(cause);
    throw TOO_OLD;
  });
  startingTime = performance.now() - began;
  byId("loading").hidden = true;
  return worker;
}

async function launch(part) {
  const code = await new Response(unpacked(part("worker"))).text();
  // A classic worker: a page on a disk cannot start a module from a blob.
  const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  worker.postMessage({ packed: { wasm: part("wasm"), stdlib: part("stdlib"), site: part("site") } });
  return new Promise((resolve, reject) => {
    worker.onerror = reject;
    worker.onmessage = ({ data }) => (data.ready ? resolve(worker) : reject(data.stopped));
  });
}

export function send(route, order, watch) {
  const reply = queue.then(() => ask(route, order, watch)).catch((why) => ({ messages: [complaint(`${why}`)] }));
  queue = reply;
  return reply;
}

async function ask(route, { file, ...order }, { signal, onProgress }) {
  const worker = await engine;
  if (signal?.aborted) return { messages: [] };
  return new Promise((resolve) => {
    let report = {};
    let patience;
    const ticker = setInterval(() => signal?.aborted || onProgress?.(report), QUIET_MS);
    function finish(reply) {
      clearInterval(ticker);
      clearTimeout(patience);
      signal?.removeEventListener("abort", cancel);
      resolve(reply);
    }
    function restart() {
      worker.terminate();
      engine = start();
      finish({ messages: [complaint(STOPPED)] });
    }
    function cancel() {
      worker.postMessage({ cancel: true });
      patience = setTimeout(restart, startingTime);
    }
    signal?.addEventListener("abort", cancel);
    worker.onerror = restart;
    worker.onmessage = ({ data }) => {
      if (data.progress) report = data.progress;
      else if (data.stopped) restart();
      else {
        const reply = JSON.parse(data.reply);
        finish(data.made ? { ...reply, blob: new Blob([data.made], { type: reply.type }) } : reply);
      }
    };
    worker.postMessage({ route, order: JSON.stringify(order), file });
  });
}
