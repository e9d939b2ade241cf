// Requests to `wspdf serve`. A failure comes back as a reply with an error among its messages.

import { complaint } from "./messages.js";

const POLL_MS = 500;
const UNREACHABLE =
  "wspdf is not answering. Start it again with “wspdf serve”, then reload. Your work is kept.";

/** `route` is one of handlers.ROUTES. A download comes back with its `blob`. */
export async function send(route, { file, ...order }, { signal, onProgress }) {
  const ticket = crypto.randomUUID();
  const body = new FormData();
  body.append("order", JSON.stringify({ ...order, ticket }));
  if (file) body.append("file", new Blob([file]), "list");
  const stopWatching = watchProgress(ticket, signal, onProgress);
  try {
    const reply = await fetch(`/${route}`, { method: "POST", body, signal });
    const about = reply.headers.get("Wspdf-Download");
    return about ? { ...JSON.parse(about), blob: await reply.blob() } : await reply.json();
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
    onProgress?.(report);
    timer = setTimeout(poll, POLL_MS);
  }
  return () => {
    clearTimeout(timer);
    timer = null;
  };
}
