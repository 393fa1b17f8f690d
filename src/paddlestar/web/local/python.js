/** Starts Python in a worker, with Paddlestar on its path. */

import { retry } from "../net/retry.js";

const FOLDER = new URL("../python/", import.meta.url).href;

/**
 * @typedef {object} Watching
 * @property {(bytes: number) => void} [onBytes] How many have come in all.
 * @property {boolean} [isFirstVisit] No service worker has the files yet, so they are counted
 *   and put aside.
 */
/**
 * @param {string} module
 * @param {Watching} [watching]
 * @returns {Promise<any>} The Python module.
 */
export async function startPython(module, watching = {}) {
  watchFetches(watching);
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) => watched(instantiateStreaming(...given));
  const ours = fetch(`${FOLDER}paddlestar.zip`).then((response) => response.arrayBuffer());
  const [{ loadPyodide }, { default: createPyodideModule }, lockFileContents] = await Promise.all([
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
    fetch(`${FOLDER}pyodide-lock.json`).then((response) => response.json()),
  ]);
  const options = { indexURL: FOLDER, packageBaseUrl: FOLDER, env: { PYTHONPATH: "/ours.zip" } };
  const loading = loadPyodide({ ...options, createPyodideModule, lockFileContents });
  const [pyodide, zip] = await Promise.race([Promise.all([loading, ours]), failure]);
  pyodide.FS.writeFile("/ours.zip", new Uint8Array(zip));
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  Object.assign(self, { heapBytes: () => pyodide._module.HEAP8.length });
  return pyodide.pyimport(module);
}

/** @type {(error: unknown) => void} */
let fail;
/** Pyodide only logs a file that does not come or compile, and then waits for ever. */
const failure = new Promise((_, reject) => (fail = reject));

/**
 * @template Result
 * @param {Promise<Result>} work
 */
function watched(work) {
  work.catch(fail);
  return work;
}
/**
 * Pyodide fetches its own files. This tries a lost one again, counts the bytes, and mends the type
 * that some hosts give to WebAssembly.
 * @param {Watching} watching
 */
function watchFetches({ onBytes, isFirstVisit }) {
  const plainFetch = fetch;
  let total = 0;

  /** @param {string} address */
  async function fetchOnce(address) {
    const response = await plainFetch(address);
    if (!response.ok || !response.body) throw new Error(`${response.status} for ${address}`);
    const type = address.endsWith(".wasm") ? "application/wasm" : "application/octet-stream";
    const headers = { "Content-Type": type };
    if (!isFirstVisit) return new Response(response.body, { headers });
    const reader = response.body.getReader();
    const parts = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      parts.push(part.value);
      total += part.value.length;
      onBytes?.(total);
    }
    const whole = new Response(new Blob(parts), { headers });
    await putAside(address, whole.clone());
    return whole;
  }

  self.fetch = (address) => watched(retry(() => fetchOnce(String(address))));
}

/**
 * For the service worker to take, since a browser's own cache may not keep so large a file.
 * @param {string} address
 * @param {Response} response
 */
async function putAside(address, response) {
  const opening = self.caches?.open("paddlestar first visit");
  await opening?.then((cache) => cache.put(address, response)).catch(() => {});
}
