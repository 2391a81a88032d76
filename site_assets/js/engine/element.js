// `<rule-calculator>`: sends what the player does to Python, one task at a time, and shows the answers.

import { say } from "../language/say.js";
import { deedOf, listenForActions, readUploads } from "./actions.js";
import { addressWith, flushAddress, isOwnLink, readFragment, writeAddress } from "./address.js";
import { adoptFormerSaves } from "./backup.js";
import { keepAwake } from "./devices.js";
import { perform } from "./effects.js";
import { Engine } from "./engine.js";
import { sharedAddress, siteRoot } from "./files.js";
import { Notes, toast } from "./messages.js";
import { prepareOthersSoon } from "./preparing.js";
import { drawQrCodes } from "./qr-code.js";
import { Saver } from "./saver.js";
import { SavesPanel } from "./saves-panel.js";
import { Saves, store, storedUnder, tryStorage } from "./storage.js";
import { isStillOffered } from "./taps.js";
import { localTime } from "./time.js";
import { TypedTexts } from "./typing.js";
import { CalculatorView } from "./view.js";

const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("readystatechange", resolve);
  else resolve(null);
});

/** After this long without a first answer, the page says so. */
const SLOW_START_MILLISECONDS = 20_000;

class RuleCalculator extends HTMLElement {
  /** @type {RuleCalculator[]} */
  static #all = [];
  #name = "";
  /** Its name in the address: `hand`, and `hand.2` for the page's second. */
  #key = "";
  #notes = new Notes(this);
  // An element has no attributes yet when it is made, so these are set when it joins the page.
  #saves = /** @type {Saves} */ ({});
  #view = /** @type {CalculatorView} */ ({});
  #saver = /** @type {Saver} */ ({});
  #panel = /** @type {SavesPanel} */ ({});
  /** @type {Task[]} */
  #tasks = [];
  #working = false;
  /** The engine that holds its state.
   * @type {Engine | undefined} */
  #engine;
  /** @type {Answer | undefined} */
  #last;
  #inAddress = false;

  connectedCallback() {
    if (this.#key) return;
    this.#name = this.getAttribute("name") ?? "";
    const twins = RuleCalculator.#all.filter((each) => each.#name === this.#name).length;
    RuleCalculator.#all.push(this);
    this.#key = twins ? `${this.#name}.${twins + 1}` : this.#name;
    const { game = "", settings, code, data } = this.dataset;
    this.#saves = new Saves(game, `${this.#key}${settings}`);
    this.#view = new CalculatorView(this, new TypedTexts(this.#saves.typed));
    this.#saver = new Saver(this.#saves, this.#notes, `${code} ${data}`);
    this.#panel = new SavesPanel(
      this.#saves,
      this.#notes,
      { game, calculator: this.#name },
      (task) => this.#add(task),
      () => {
        for (const each of RuleCalculator.#all) each.#open();
      },
    );
    listenForActions(
      this,
      (field) => this.#view.edited(field),
      (deed) => this.#act(deed),
    );
    addEventListener("hashchange", () => this.#followAddress());
    addEventListener("storage", ({ key }) => this.#storageChanged(key));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#storageChanged(null));
    this.#open();
    this.#followAddress();
    this.#showFirstView();
  }

  #open() {
    this.#add({ kind: "open", saved: this.#saves.read(), steps: this.#saves.steps.read() });
  }

  /** The built page has a first visit's view. Input there would act on a state that it does not show. */
  async #showFirstView() {
    const saved = this.#saves.read();
    const linked = this.#tasks.some(({ kind }) => kind === "link");
    this.toggleAttribute("data-withheld", linked || saved !== null);
    const slow = say("The calculator is taking long to load. Check your connection.");
    const reload = { [say("Reload")]: () => location.reload() };
    setTimeout(() => {
      if (!this.#last && this.dataset.state === "loading") this.#notes.pin("failed", "warn", slow, reload);
    }, SLOW_START_MILLISECONDS);
    await parsed;
    this.querySelector(".rb-engine-absent")?.remove();
    this.append(this.#panel.element());
    const html = linked || saved === null ? undefined : this.#saver.lastView(saved);
    if (html !== undefined) {
      this.#view.showLast(html);
      this.removeAttribute("data-withheld");
    }
    if (!this.hasAttribute("data-withheld")) this.#retype();
    this.#panel.offer();
  }

  #retype() {
    if (this.#view.retype().some((field) => field.dataset.action)) this.#sendUnsent();
  }

  #sendUnsent() {
    for (const field of this.#view.unsent()) this.#act(deedOf(field, field.dataset.action ?? "", "change"));
  }

  /** @param {Deed} deed */
  #act(deed) {
    // On an iPhone, a tap on a button leaves the focus in a field, which so never reports its change.
    if (deed.trigger === "press") this.#sendUnsent();
    this.#view.queued(deed.source);
    if (deed.tap) deed.tap.unanswered = true;
    this.#add(deed);
  }

  /** Whether a press is not to be made, now that everything before it is answered. @param {Task} task */
  #isStopped(task) {
    if (task.kind !== "action" || task.trigger !== "press") return false;
    if (task.tap?.repeats && !isStillOffered(this, task.tap.meaning ?? "")) return true;
    const field = this.#view.inError(task);
    if (field) {
      field.focus();
      toast(say("Nothing was done: first correct “{text}”.", { text: field.value.slice(0, 30) }));
    }
    return field !== undefined;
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
      const text = say(
        "This is open in another tab too. Each keeps its own work; a new visit opens the latest.",
      );
      this.#notes.show("tabs", "warn", text, { [say("Dismiss")]: () => this.#notes.clear("tabs") });
    }
    if (this.#shelfIsStale() && !this.#tasks.length) this.#add({ kind: "shelf" });
  }

  #shelfIsStale() {
    return (
      Boolean(this.#last) && JSON.stringify(storedUnder(this.#saves.shelfPrefix)) !== this.#saver.knownShelf
    );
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
        if (!this.#isStopped(task)) await this.#run(task);
      } catch (error) {
        await parsed;
        if (task.kind === "open") {
          this.#fail(task, error);
          break;
        }
        const restarted = say("The calculator had to restart, and your last change was not made.");
        this.removeAttribute("data-withheld");
        this.#notes.problem(this.#engine?.stopped ? restarted : /** @type {Error} */ (error).message);
      }
      if (task.kind === "action" && task.tap) task.tap.unanswered = false;
    }
    this.#working = false;
    this.ariaBusy = null;
    if (this.#last && this.dataset.state === "loading") this.dataset.state = "ready";
  }

  /** @returns {Task | undefined} */
  #next() {
    if (this.#tasks[0]?.kind === "open") return this.#tasks.shift();
    if (this.#last && this.#engine?.stopped)
      return { kind: "open", saved: this.#last.saved, steps: this.#last.steps };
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
      throw new Error(task.kind === "open" ? say("It has a fault of its own.") : reply.fault);
    }
    const previous = this.#last;
    this.#last = reply;
    if (task.kind === "bring-back" && reply.unreadable === null) store(task.from, null);
    this.#saver.save(reply, task, previous);
    this.#writeAddress(reply, task, previous);
    for (const other of RuleCalculator.#all) if (other !== this) other.#storageChanged(null);
    if (task.kind === "action" || task.kind === "link") this.#notes.clear("problem");
    if (reply.problem && reply.unreadable === null) this.#notes.problem(reply.problem);
    if (!previous) this.#notes.clear("failed");
    if (task.kind !== "more") this.#panel.refresh();
    if (["open", "link", "bring-back"].includes(task.kind)) this.#panel.offer();
    if (!this.#tasks.some(({ kind }) => kind === "link")) this.removeAttribute("data-withheld");
    this.#view.show(reply, task);
    keepAwake();
    drawQrCodes(this, () => sharedAddress(addressWith(this.#key, reply.link)));
    if (!this.hasAttribute("data-withheld")) this.#retype();
    const { game = "" } = this.dataset;
    if (task.kind === "action" && !this.#engine?.isPrepared) prepareOthersSoon(this.dataset);
    perform(reply.effects, { game, calculator: this.#name, key: this.#key, link: reply.link });
  }

  /** @param {Task} task */
  async #ask(task) {
    const { game = "", code = "", model = "", data = "", settings = "{}" } = this.dataset;
    const opening = { name: this.#name, game, settings: JSON.parse(settings) };
    if (task.kind === "open" || !this.#engine) {
      this.#engine = Engine.running(this.dataset);
      this.#engine.load({ game, name: this.#name, code, model, data }, opening.settings);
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
    this.#saver.knownShelf = JSON.stringify(shelf);
    return this.#engine.ask({ ...request, ...task, ...opening, shelf }, fetching);
  }

  /** @param {Answer} answer @param {Task} task @param {Answer | undefined} previous */
  #writeAddress(answer, task, previous) {
    this.#inAddress ||= previous !== undefined && answer.saved !== previous.saved;
    const linkWaits = this.#tasks.some(({ kind }) => kind === "link");
    const moved = answer.link !== previous?.link || task.kind === "link";
    if (this.#inAddress && moved && !linkWaits) writeAddress(this.#key, answer.link);
    // Until the address is marked as this tab's own, a reload would open the link again, over newer work.
    if (task.kind === "link") flushAddress();
  }

  /** @param {Task} task */
  #notFetched(task) {
    const cause = say("Part of the game’s data could not be loaded.");
    if (task.kind === "open") throw new Error(cause);
    if (this.#last) {
      this.#last.more = false;
      this.removeAttribute("data-withheld");
      // As after a refusal, a menu goes back to what the state has, and typed text stays.
      this.#view.show({ ...this.#last, refused: true, displaced: null }, task);
    }
    const text = [
      cause,
      say("Nothing was changed. Check your connection and try again, or reload the page."),
    ].join(" ");
    const clear = () => this.#notes.clear("problem");
    clear(); // An earlier note's button would repeat an earlier task.
    this.#notes.show("problem", "bad", text, {
      [say("Try again")]: () => {
        clear();
        this.#add(task);
      },
      [say("Dismiss")]: clear,
    });
  }

  /** @param {Task} opening @param {unknown} error */
  #fail(opening, error) {
    this.#tasks.unshift(opening);
    this.dataset.state = "failed";
    const cause = error instanceof Error && error.name === "Error" ? error.message : "";
    const text = [
      say("The calculator could not start."),
      cause,
      say("The rules can still be read, and your saves are safe."),
    ]
      .filter(Boolean)
      .join(" ");
    this.#notes.pin("failed", "bad", text, {
      [say("Try again")]: () => {
        this.#notes.clear("failed");
        this.dataset.state = "loading";
        this.#work();
      },
    });
  }
}

adoptFormerSaves();
customElements.define("rule-calculator", RuleCalculator);
