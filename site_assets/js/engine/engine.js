// The page's one worker, which answers requests in the order sent.

class Engine {
  /** @type {Engine | undefined} */
  static #current;
  /** @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Map<string, Promise<void>>} */
  #files = new Map();
  /** @type {Promise<Worker>} */
  #worker;
  stopped = false;

  /** The running engine, or a new one in place of one that stopped.
   * @param {DOMStringMap} paths */
  static running(paths) {
    if (!Engine.#current || Engine.#current.stopped) Engine.#current = new Engine(paths);
    return Engine.#current;
  }

  /** @param {DOMStringMap} paths */
  constructor({ worker = "", wasm = "", runtime = "" }) {
    const created = fetchFile(worker)
      .then((response) => response.blob())
      .then((script) => this.#create(script));
    this.#worker = Promise.all([created, fetchWasm(wasm), fetchUnpacked(runtime)]).then(
      ([thread, module, library]) => {
        thread.postMessage({ kind: "start", wasm: module, runtime: library }, [library]);
        return thread;
      },
    );
    this.#worker.catch(() => {
      this.stopped = true;
      return created.then((thread) => thread.terminate()).catch(() => {});
    });
  }

  /** @param {Blob} script */
  #create(script) {
    const worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    const stop = (/** @type {string} */ cause) => {
      this.stopped = true;
      worker.terminate();
      console.warn(cause);
      for (const { reject } of this.#waiting.splice(0)) reject(new Error("Python stopped."));
    };
    worker.onerror = (event) => {
      event.preventDefault();
      stop(event.message);
    };
    worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("crash" in data) stop(data.crash);
      else this.#waiting.shift()?.resolve(JSON.parse(data.reply));
    };
    return worker;
  }

  /** Give Python a file, once.
   * @param {string} name @param {string} path */
  install(name, path) {
    const installed =
      this.#files.get(name) ??
      Promise.all([this.#worker, fetchUnpacked(path)]).then(([worker, data]) =>
        worker.postMessage({ kind: "file", name, data }, [data]),
      );
    this.#files.set(name, installed);
    installed.catch(() => this.#files.delete(name));
    return installed;
  }

  /** @param {object} request @returns {Promise<Reply>} */
  async ask(request) {
    const worker = await this.#worker;
    if (this.stopped) throw new Error("Python stopped.");
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      worker.postMessage({ kind: "request", request });
    });
  }
}
