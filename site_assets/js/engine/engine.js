// The page's one worker, which answers requests in the order sent.

import { say } from "../language/say.js";
import { engineFile, offline, siteRoot } from "./files.js";

export class Engine {
  /** @type {Engine | undefined} */
  static #current;
  /** @type {{resolve: (reply: Reply) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  /** @type {Set<string>} */
  #installed = new Set();
  #sent = Promise.resolve();
  #worker = new Worker(URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" })));
  /** Why it stopped, once it has.
   * @type {Error | undefined} */
  stopped;
  /** Whether it resumed from a snapshot that holds every calculator of the site. */
  isPrepared = false;

  /** The running engine, or a new one in place of one that stopped.
   * @param {DOMStringMap} paths */
  static running(paths) {
    if (!Engine.#current || Engine.#current.stopped) Engine.#current = new Engine(paths);
    return Engine.#current;
  }

  /** @param {DOMStringMap} paths */
  constructor({ script = "", wasm = "", runtime = "", edition = "" }) {
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#stop(event.message, "");
    };
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      if ("crash" in data) this.#stop(data.crash, data.cause);
      else if ("resumed" in data) {
        this.isPrepared = data.prepared;
        if (this === Engine.#current) performance.mark(`rulebinder:${data.resumed ? "resumed" : "booted"}`);
      } else this.#waiting.shift()?.resolve(JSON.parse(data.reply));
    };
    const files = Promise.all([engineFile(script), engineFile(wasm), engineFile(runtime)]);
    // Exports share one snapshot, as nothing would clear that of a copy that was moved or deleted.
    const setup = { site: offline ? "offline" : siteRoot.pathname, edition };
    this.#send(files.then(([script, wasm, runtime]) => ({ kind: "start", script, wasm, runtime, ...setup })));
  }

  /** Give Python a file, once.
   * @param {string} name @param {string} path */
  #install(name, path) {
    if (!this.#installed.has(name))
      this.#send(engineFile(path).then((file) => ({ kind: "file", name, file, version: path })));
    this.#installed.add(name);
  }

  /** Have Python load all that a calculator needs before it sees a player's state, for a snapshot.
   * @param {CalculatorFiles} calculator @param {object} settings */
  load({ game, name, code, model, data }, settings = {}) {
    this.#install(`${game}.${name}.views.zip`, code);
    this.#install(`${game}.model.zip`, model);
    this.#install(`${game}.json`, data);
    this.#send({ kind: "rehearse", opening: { name, game, settings } });
  }

  /** Whether a snapshot is worth making, and has room for another calculator. */
  async hasRoom() {
    return "room" in (await this.#expect({ kind: "room" }));
  }

  /** Store the snapshot, as one that needs nothing more, and end. */
  async finish() {
    await this.#expect({ kind: "store" });
    this.#worker.terminate();
  }

  /** Ask, fetching whatever Python needs for its answer. It answers `Needs` only when that failed.
   * @param {object} request @param {() => void} fetching Called before each fetch.
   * @returns {Promise<Reply>} */
  async ask(request, fetching) {
    const tried = new Set();
    for (;;) {
      const reply = await this.#expect({ kind: "request", request });
      if (!("needs" in reply) || Object.keys(reply.needs).some((name) => tried.has(name))) return reply;
      fetching();
      for (const [name, path] of Object.entries(reply.needs)) {
        tried.add(name);
        this.#send(engineFile(path).then((file) => ({ kind: "file", name, file, optional: true })));
      }
    }
  }

  /** Send a message that has a reply. @param {ToWorker} message @returns {Promise<Reply>} */
  #expect(message) {
    if (this.stopped) return Promise.reject(this.stopped);
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#send(message);
    });
  }

  /** Messages keep their order, though one may wait for a file.
   * @param {ToWorker | Promise<ToWorker>} message */
  #send(message) {
    this.#sent = Promise.all([message, this.#sent])
      .then(([ready]) => this.#worker.postMessage(ready))
      .catch((error) => this.#stop(String(error), say("One of its files is damaged.")));
  }

  /** @param {string} detail For the console. @param {string} cause For the player. */
  #stop(detail, cause) {
    this.stopped = new Error(cause || say("Python stopped."));
    this.#worker.terminate();
    console.warn(detail);
    for (const { reject } of this.#waiting.splice(0)) reject(this.stopped);
  }
}
