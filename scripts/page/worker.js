// The thread in which Python runs. It is sent the packed files once, and then one request at a time.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { unpacked } from "./packing.js";

const HOME = "inside:/";
const SITE = "/site";

let python;
let cancelled = false;

onmessage = ({ data }) => {
  if (data.cancel) cancelled = true;
  else (data.packed ? start(data.packed) : answer(data)).catch(stop);
};

const stop = (error) => postMessage({ stopped: `${error}` });

async function start(packed) {
  const files = { "pyodide.asm.wasm": unpacked(packed.wasm), "python_stdlib.zip": unpacked(packed.stdlib) };
  const site = new Response(unpacked(packed.site)).arrayBuffer();
  // Pyodide asks for its parts by address. They are handed over here, so nothing is requested.
  globalThis.fetch = async (address) =>
    new Response(files[`${address}`.slice(HOME.length)], { headers: { "Content-Type": "application/wasm" } });
  const pyodide = await loadPyodide({
    indexURL: HOME,
    createPyodideModule,
    lockFileContents: PYODIDE_LOCK,
    env: { PYTHONPATH: SITE, PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (system) => install(system, await site),
  });
  python = pyodide.pyimport("wspdf.web.in_browser");
  python.warm_up();
  postMessage({ ready: true });
}

/** The archive is a line of JSON that gives each file's length, and then the files end to end. */
function install(system, archive) {
  const bytes = new Uint8Array(archive);
  let at = bytes.indexOf(10) + 1;
  for (const [name, length] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `${SITE}/${name}`;
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    system.writeFile(path, bytes.subarray(at, (at += length)), { canOwn: true });
  }
}

async function answer({ route, order, file }) {
  cancelled = false;
  const report = (stage, done, total) => postMessage({ progress: { stage, done, total } });
  const given = [route, order, file && new Uint8Array(file), report];
  // Where the browser can suspend WebAssembly, Python stops now and then to hear of a cancellation.
  const result = WebAssembly.Suspending
    ? await python.answer.callPromising(...given, isCancelled)
    : python.answer(...given);
  const [reply, made] = result.toJs();
  result.destroy();
  postMessage({ reply, made }, made ? [made.buffer] : []);
}

/** Lets waiting messages in first. A timer would be slowed down in a tab that is not in view. */
function isCancelled() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve(cancelled);
    };
    port2.postMessage(0);
  });
}
