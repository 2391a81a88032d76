// Runs Python. The build puts Pyodide's scripts before this one; the page sends every other file.

(() => {
  /** @type {Awaited<ReturnType<typeof loadPyodide>>} */
  let pyodide;
  /** @type {(request: string) => string} */
  let reply;
  let turn = Promise.resolve();

  /** @param {WebAssembly.Module} module @param {ArrayBuffer} runtime */
  async function start(module, runtime) {
    // Pyodide fetches its library and its WebAssembly itself, so it is answered from what the page sent.
    Object.assign(self, {
      fetch: async (/** @type {URL} */ url) => new Response(String(url).endsWith(".zip") ? runtime : null),
    });
    WebAssembly.instantiateStreaming = async (_, imports) => {
      try {
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        postMessage({ crash: String(error) }); // Pyodide would only log this, and wait for ever.
        throw error;
      }
    };
    pyodide = await loadPyodide({
      indexURL: "file:///",
      lockFileContents: { info: { abi_version: "2025_0" }, packages: {} },
      // Sets then have one order, so that a seed gives the same game on every visit.
      env: { PYTHONHASHSEED: "0" },
    });
    pyodide.FS.mkdirTree("/engine");
    reply = pyodide.pyimport("rulebinder.browser.boot").start();
  }

  /** @param {ToWorker} message */
  async function handle(message) {
    if (message.kind === "start") await start(message.wasm, message.runtime);
    else if (message.kind === "request") postMessage({ reply: reply(JSON.stringify(message.request)) });
    else pyodide.FS.writeFile(`/engine/${message.name}`, new Uint8Array(message.data));
  }

  const crash = (/** @type {unknown} */ error) => postMessage({ crash: String(error) });
  addEventListener("unhandledrejection", (event) => crash(event.reason));
  addEventListener("message", (event) => {
    turn = turn.then(() => handle(event.data)).catch(crash);
  });
})();
