// The one place that says where the engine's files are. The worker fetches them.

/** The site's root: the bridge is `engine/bridge.js` below it. */
const siteRoot = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** @param {string} path From the site's root. @returns {EngineFile} */
function engineFile(path) {
  return { name: path.split("?")[0] ?? "", url: new URL(path, siteRoot).href };
}
