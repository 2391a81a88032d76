// The page's one worker, which answers requests in the order sent.

class Engine {
  /** @type {Engine | undefined} */
  static #current;
  /** @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Set<string>} */
  #installed = new Set();
  #worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  /** Why it stopped, once it has.
   * @type {Error | undefined} */
  stopped;

  /** The running engine, or a new one in place of one that stopped.
   * @param {DOMStringMap} paths */
  static running(paths) {
    if (!Engine.#current || Engine.#current.stopped) Engine.#current = new Engine(paths);
    return Engine.#current;
  }

  /** @param {DOMStringMap} paths */
  constructor({ script = "", wasm = "", runtime = "" }) {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#stop(event.message, "");
    };
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("crash" in data) this.#stop(data.crash, data.cause);
      else this.#waiting.shift()?.resolve(JSON.parse(data.reply));
    };
    this.#send({
      kind: "start",
      script: engineFile(script),
      wasm: engineFile(wasm),
      runtime: engineFile(runtime),
    });
  }

  /** Give Python a file, once.
   * @param {string} name @param {string} path */
  install(name, path) {
    if (!this.#installed.has(name)) this.#send({ kind: "file", name, file: engineFile(path) });
    this.#installed.add(name);
  }

  /** @param {object} request @returns {Promise<Reply>} */
  ask(request) {
    if (this.stopped) return Promise.reject(this.stopped);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#send({ kind: "request", request });
    });
  }

  /** @param {ToWorker} message */
  #send(message) {
    this.#worker.postMessage(message);
  }

  /** @param {string} detail For the console. @param {string} cause For the player. */
  #stop(detail, cause) {
    this.stopped = new Error(cause || "Python stopped.");
    this.#worker.terminate();
    console.warn(detail);
    for (const { reject } of this.#waiting.splice(0)) reject(this.stopped);
  }
}
