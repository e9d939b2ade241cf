// The steps of build_page.py that need Node: bundling the scripts, and running Python in Pyodide.
// It is run in a folder that holds node_modules/, site/ and a copy of the project's files.

import { build } from "esbuild";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { loadPyodide } from "pyodide";

const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json"));
const common = { bundle: true, minify: true, legalComments: "inline", logLevel: "error" };

await build({
  ...common,
  entryPoints: ["wspdf/web/static/main.js"],
  outfile: "page.js",
  format: "esm",
  plugins: [
    {
      name: "engine in place of server",
      setup: (bundler) =>
        bundler.onResolve({ filter: /^\.\/server\.js$/ }, () => ({ path: resolve("scripts/page/engine.js") })),
    },
  ],
});

await build({
  ...common,
  entryPoints: ["scripts/page/worker.js"],
  outfile: "worker.js",
  format: "iife",
  external: ["node:*", "ws"],
  define: { PYODIDE_LOCK: JSON.stringify({ info, packages: {} }), "import.meta.url": '"inside:/"' },
  // Pyodide refuses a classic worker, in which it could not import its parts. Here they are bundled.
  banner: { js: "globalThis.importScripts = undefined;" },
});

const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.mountNodeFS("/site", "site");
pyodide.mountNodeFS("/build", ".");
try {
  pyodide.runPython(readFileSync("scripts/page/precompile.py", "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
