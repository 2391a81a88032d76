// `<rule-calculator>`: sends what the player does to Python, one task at a time, and shows the answers.

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve(null);
});

/** The time with the player's own offset, such as `2027-01-31T19:30:00+01:00`. */
function localTime() {
  const minutes = -new Date().getTimezoneOffset();
  const offset = new Date(Math.abs(minutes) * 60_000).toISOString().slice(11, 16);
  return `${new Date(Date.now() + minutes * 60_000).toISOString().slice(0, 19)}${minutes < 0 ? "-" : "+"}${offset}`;
}

class RuleCalculator extends HTMLElement {
  /** @type {RuleCalculator[]} */
  static #all = [];
  #name = "";
  /** Its name in the address: `hand`, and `hand.2` for the page's second. */
  #key = "";
  #saves = new Saves("", "");
  #view = new CalculatorView(this);
  #notes = new Notes(this);
  /** @type {Task[]} */
  #tasks = [];
  #working = false;
  /** The engine that holds its state.
   * @type {Engine | undefined} */
  #engine;
  /** @type {Answer | undefined} */
  #last;
  /** The shelf as Python knows it, in JSON. */
  #knownShelf = "";
  #inAddress = false;

  connectedCallback() {
    if (this.#key) return;
    this.#name = this.getAttribute("name") ?? "";
    const twins = RuleCalculator.#all.filter((each) => each.#name === this.#name).length;
    RuleCalculator.#all.push(this);
    this.#key = twins ? `${this.#name}.${twins + 1}` : this.#name;
    this.#saves = new Saves(this.dataset.game ?? "", `${this.#key}${this.dataset.settings}`);
    listenForActions(
      this,
      (field) => this.#view.edited(field),
      (deed) => this.#add(deed),
    );
    addEventListener("hashchange", () => this.#followAddress());
    addEventListener("storage", ({ key }) => this.#storageChanged(key));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#storageChanged(null));
    this.#add({ kind: "open", saved: this.#saves.read() });
    this.#followAddress();
  }

  #followAddress() {
    const link = readFragment().states.get(this.#key);
    this.#inAddress ||= link !== undefined;
    const remembered = this.#last !== undefined || this.#saves.read() !== null;
    if (link !== undefined && !(remembered && isOwnLink(this.#key, link))) this.#add({ kind: "link", link });
    else if (this.#last && this.#inAddress) writeAddress(this.#key, this.#last.link);
  }

  /** @param {string | null} key Null when any may have changed. */
  #storageChanged(key) {
    if (key === this.#saves.stateKey && this.#last && !this.#last.shelves) {
      const { saved } = this.#last;
      tryStorage(() => sessionStorage.setItem(key, saved));
      const text = "This is open in another tab too. Each keeps its own work; a new visit opens the latest.";
      this.#notes.show("tabs", "warn", text, { Dismiss: () => this.#notes.clear("tabs") });
    }
    if (this.#shelfIsStale() && !this.#tasks.length) this.#add({ kind: "shelf" });
  }

  #shelfIsStale() {
    return Boolean(this.#last) && JSON.stringify(storedUnder(this.#saves.shelfPrefix)) !== this.#knownShelf;
  }

  /** @param {Task} task */
  #add(task) {
    const previous = this.#tasks.at(-1);
    const typing = (/** @type {Task | undefined} */ each) =>
      each?.kind === "action" && each.trigger === "input" && each.source;
    if (typing(task) && typing(task) === typing(previous)) this.#tasks.pop();
    this.#tasks.push({ ...task, edits: this.#view.edits });
    if (this.dataset.state !== "failed") this.#work();
  }

  async #work() {
    if (this.#working) return;
    this.#working = true;
    this.ariaBusy = "true";
    for (let task = this.#next(); task; task = this.#next()) {
      try {
        await this.#run(task);
      } catch (error) {
        await parsed;
        if (task.kind === "open") {
          this.#fail(task, error);
          break;
        }
        const restarted = "The calculator had to restart, and your last change was not made.";
        this.#showProblem(this.#engine?.stopped ? restarted : /** @type {Error} */ (error).message);
      }
    }
    this.#working = false;
    this.ariaBusy = null;
    if (this.#last && this.dataset.state === "loading") this.dataset.state = "ready";
  }

  /** @returns {Task | undefined} */
  #next() {
    if (this.#tasks[0]?.kind === "open") return this.#tasks.shift();
    if (this.#last && this.#engine?.stopped) return { kind: "open", saved: this.#last.saved };
    if (this.#shelfIsStale()) return { kind: "shelf" };
    if (this.#last && !this.#tasks.length) this.dataset.state = "ready";
    return this.#tasks.shift() ?? (this.#last?.more ? { kind: "more" } : undefined);
  }

  /** @param {Task} task */
  async #run(task) {
    const reply = await this.#ask(task).finally(() => this.#notes.waiting(false));
    await parsed;
    if ("needs" in reply) return this.#notFetched(task);
    if ("fault" in reply) {
      console.error(reply.trace);
      if (this.#last) this.#last.more = false;
      throw new Error(task.kind === "open" ? "It has a fault of its own." : reply.fault);
    }
    const previous = this.#last;
    this.#last = reply;
    this.#save(reply, task, previous);
    if (task.kind === "action" || task.kind === "link") this.#notes.clear("problem");
    if (reply.problem && reply.unreadable === null) this.#showProblem(reply.problem);
    if (task.kind === "open" || task.kind === "link") this.#offerSetAside();
    this.#view.show(reply, task);
    perform(reply.effects, () => sharedAddress(addressWith(this.#key, reply.link)));
  }

  /** @param {Task} task */
  async #ask(task) {
    const { game = "", code = "", data = "", settings = "{}" } = this.dataset;
    const opening = { name: this.#name, game, settings: JSON.parse(settings) };
    if (task.kind === "open" || !this.#engine) {
      this.#engine = Engine.running(this.dataset);
      this.#engine.install(`${this.#name}.zip`, code);
      this.#engine.install(`${game}.json`, data);
      this.#engine.rehearse(opening);
    }
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const request = { key: this.#key, root: siteRoot.href, now: localTime(), seed };
    const fetching = () => this.#notes.waiting(true);
    if (task.kind === "action") {
      const { kind, action, values, files } = task;
      return this.#engine.ask(
        { ...request, kind, action, values, uploads: await readUploads(files) },
        fetching,
      );
    }
    if (task.kind !== "open" && task.kind !== "shelf")
      return this.#engine.ask({ ...request, ...task }, fetching);
    const shelf = storedUnder(this.#saves.shelfPrefix);
    this.#knownShelf = JSON.stringify(shelf);
    return this.#engine.ask({ ...request, ...task, ...opening, shelf }, fetching);
  }

  /** @param {Answer} answer @param {Task} task @param {Answer | undefined} previous */
  #save(answer, task, previous) {
    const saves = this.#saves;
    if (answer.unreadable !== null) saves.setAside(saves.unreadablePrefix, answer.unreadable);
    if (answer.displaced !== null) saves.setAside(saves.displacedPrefix, answer.displaced);
    const shelved = answer.effects.filter((effect) => effect.kind === "Shelve");
    if (shelved.length) {
      const known = new Map(Object.entries(JSON.parse(this.#knownShelf)));
      for (const { key, text } of shelved) {
        store(saves.shelfPrefix + key, text);
        known.set(key, text);
      }
      const kept = [...known].filter(([, text]) => text !== null).sort(([a], [b]) => (a < b ? -1 : 1));
      this.#knownShelf = JSON.stringify(Object.fromEntries(kept));
      for (const other of RuleCalculator.#all) if (other !== this) other.#storageChanged(null);
    }
    const changed = previous !== undefined && answer.saved !== previous.saved;
    if (changed || answer.unreadable !== null) saves.write(answer.saved);
    this.#inAddress ||= changed;
    const linkWaits = this.#tasks.some(({ kind }) => kind === "link");
    const moved = answer.link !== previous?.link || task.kind === "link";
    if (this.#inAddress && moved && !linkWaits) writeAddress(this.#key, answer.link);
    // Until the address is marked as this tab's own, a reload would open the link again, over newer work.
    if (task.kind === "link") flushAddress();
    const warning =
      "Your changes are not being saved: this browser’s storage is full or blocked. " +
      "Export your work or copy its link before you leave the page.";
    if (unsaved.size) this.#notes.show("storage", "warn", warning);
    else this.#notes.clear("storage");
  }

  /** Offer back what a link displaced, or what could not be read, until the player decides. */
  #offerSetAside() {
    /** @param {"displaced" | "unreadable"} topic @param {string} text @param {string} label
     * @param {(saved: string, discard: () => void) => void} use */
    const offer = (topic, text, label, use) => {
      const prefix = this.#saves[`${topic}Prefix`];
      const [key, saved] = Object.entries(storedUnder(prefix)).at(-1) ?? [];
      this.#notes.clear(topic);
      if (saved === undefined) return;
      const discard = () => {
        store(prefix + key, null);
        this.#offerSetAside();
      };
      this.#notes.show(topic, "warn", text, { [label]: () => use(saved, discard), "Discard it": discard });
    };
    offer(
      "displaced",
      "You opened a link. What you had here before is kept.",
      "Bring it back",
      (saved, done) => {
        this.#saves.write(saved);
        this.#add({ kind: "open", saved });
        done();
      },
    );
    offer("unreadable", "What was saved here cannot be read. It is kept aside.", "Download it", (saved) =>
      download(`${this.#name}-saved.txt`, new Blob([saved])),
    );
  }

  /** @param {string} text */
  #showProblem(text) {
    this.#notes.show("problem", "bad", text, { Dismiss: () => this.#notes.clear("problem") });
  }

  /** @param {Task} task */
  #notFetched(task) {
    const cause = "Part of the game’s data could not be loaded.";
    if (task.kind === "open") throw new Error(cause);
    if (this.#last) {
      this.#last.more = false;
      // As after a refusal, a menu goes back to what the state has, and typed text stays.
      this.#view.show({ ...this.#last, refused: true }, task);
    }
    const text = `${cause} Nothing was changed. Check your connection and try again, or reload the page.`;
    const clear = () => this.#notes.clear("problem");
    clear(); // An earlier note's button would repeat an earlier task.
    this.#notes.show("problem", "bad", text, {
      "Try again": () => {
        clear();
        this.#add(task);
      },
      Dismiss: clear,
    });
  }

  /** @param {Task} opening @param {unknown} error */
  #fail(opening, error) {
    this.#tasks.unshift(opening);
    this.dataset.state = "failed";
    const cause = error instanceof Error && error.name === "Error" ? ` ${error.message}` : "";
    const text = `The calculator could not start.${cause} The rules can still be read, and your saves are safe.`;
    this.#notes.show("failed", "bad", text, {
      "Try again": () => {
        this.#notes.clear("failed");
        this.dataset.state = "loading";
        this.#work();
      },
    });
  }
}

customElements.define("rule-calculator", RuleCalculator);
