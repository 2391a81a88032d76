// Runs Python. On a served site it fetches its own files, so that its start never waits for the page.

(() => {
  /** @type {Awaited<ReturnType<typeof loadPyodide>>} */
  let pyodide;
  /** @type {(request: string) => string} */
  let reply;
  let turn = Promise.resolve();
  const download = fetch.bind(self);

  class MissingFile extends Error {}

  /** @param {BufferSource} data */
  function gunzipped(data) {
    return new Response(data).body?.pipeThrough(new DecompressionStream("gzip"));
  }

  /** @param {EngineFile} file */
  async function fetchFile({ name, url, bytes }) {
    if (bytes) return new Response(gunzipped(bytes));
    const response = url ? await download(url).catch(() => null) : null;
    if (!response?.ok) throw new MissingFile(`The file ${name} could not be loaded.`);
    return response;
  }

  /** A gzipped file's content. Some servers have the browser unpack it on the way, and some do not.
   * @param {EngineFile} file */
  async function fetchUnpacked(file) {
    const data = await (await fetchFile(file)).arrayBuffer();
    const [first, second] = new Uint8Array(data);
    if (first !== 0x1f || second !== 0x8b) return data;
    return new Response(gunzipped(data)).arrayBuffer();
  }

  /** Compiles while it downloads, whatever media type the server gave.
   * @param {EngineFile} file */
  async function fetchWasm(file) {
    const response = await fetchFile(file);
    const headers = { "Content-Type": "application/wasm" };
    const typed = response.headers.get("Content-Type") === headers["Content-Type"];
    return WebAssembly.compileStreaming(typed ? response : new Response(response.body, { headers }));
  }

  /** @param {EngineFile} file */
  async function runScript(file) {
    const script = await (await fetchFile(file)).arrayBuffer();
    importScripts(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
  }

  /** @param {StartMessage} files */
  async function start({ wasm, runtime, script }) {
    const [module, library] = await Promise.all([fetchWasm(wasm), fetchUnpacked(runtime), runScript(script)]);
    // Pyodide fetches its library and its WebAssembly itself, so it is answered from what is here already.
    Object.assign(self, {
      fetch: async (/** @type {URL} */ url) => new Response(String(url).endsWith(".zip") ? library : null),
    });
    WebAssembly.instantiateStreaming = async (_, imports) => {
      try {
        return { module, instance: await WebAssembly.instantiate(module, imports) };
      } catch (error) {
        crash(error); // Pyodide would only log this, and wait for ever.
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

  /** Downloads begin at once; the rest of a message's work waits its turn.
   * @param {ToWorker} message @returns {() => Promise<void> | void} */
  function prepare(message) {
    if (message.kind === "start") return () => start(message);
    if (message.kind === "request")
      return () => postMessage({ reply: reply(JSON.stringify(message.request)) });
    const data = fetchUnpacked(message.file);
    // Python asks again for an optional file that did not come, and the page reports that.
    const arrival = message.optional ? data.catch(() => null) : data;
    return async () => {
      const [path, content] = [`/engine/${message.name}`, await arrival];
      pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      if (content) pyodide.FS.writeFile(path, new Uint8Array(content));
    };
  }

  /** @param {unknown} error */
  function crash(error) {
    postMessage({ crash: String(error), cause: error instanceof MissingFile ? error.message : "" });
  }

  addEventListener("unhandledrejection", (event) => crash(event.reason));
  addEventListener("message", (event) => {
    turn = turn.then(prepare(event.data)).catch(crash);
  });
})();
