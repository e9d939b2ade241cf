// Requests. A failure comes back as a reply with an error among its messages.

import { complaint } from "./messages.js";

const POLL_MS = 500;
const UNREACHABLE =
  "wspdf is not answering. Start it again with “wspdf serve”, then reload. Your work is kept.";

export const preview = (order, watch) => post("/preview", order, watch, (reply) => reply.json());

export const download = (format, order, watch) =>
  post(`/download/${format}`, order, watch, async (reply) => ({
    ...JSON.parse(reply.headers.get("Wspdf-Download")),
    blob: await reply.blob(),
  }));

async function post(address, { file, ...order }, { signal, onProgress }, read) {
  const ticket = crypto.randomUUID();
  const body = new FormData();
  body.append("order", JSON.stringify({ ...order, ticket }));
  if (file) body.append("file", new Blob([file]), "list");
  const stopWatching = watchProgress(ticket, signal, onProgress);
  try {
    const reply = await fetch(address, { method: "POST", body, signal });
    return await (reply.ok ? read(reply) : reply.json());
  } catch {
    return { messages: [complaint(UNREACHABLE)] };
  } finally {
    stopWatching();
  }
}

function watchProgress(ticket, signal, onProgress) {
  let timer = setTimeout(poll, POLL_MS);
  async function poll() {
    const report = await fetch(`/progress/${ticket}`, { signal })
      .then((reply) => reply.json())
      .catch(() => ({}));
    if (timer === null || signal?.aborted) return;
    onProgress(report);
    timer = setTimeout(poll, POLL_MS);
  }
  return () => {
    clearTimeout(timer);
    timer = null;
  };
}
