// The one place where the engine's files are fetched.

/** The site's root: the bridge is `engine/bridge.js` below it. */
const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {string} path From the site's root. */
async function fetchFile(path) {
  const name = path.split("?")[0];
  const response = await fetch(new URL(path, siteRoot)).catch(() => null);
  if (!response?.ok) throw new Error(`The file ${name} could not be loaded.`);
  return response;
}

/** A gzipped file's content. Some servers have the browser unpack it on the way, and some do not.
 * @param {string} path */
async function fetchUnpacked(path) {
  const data = await (await fetchFile(path)).arrayBuffer();
  const [first, second] = new Uint8Array(data);
  if (first !== 0x1f || second !== 0x8b) return data;
  return new Response(new Blob([data]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** Compiles while it downloads, whatever media type the server gave.
 * @param {string} path */
async function fetchWasm(path) {
  const response = await fetchFile(path);
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
}
