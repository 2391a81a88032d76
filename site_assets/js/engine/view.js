// Morphs an answer into the page, keeping what the player is in the middle of.

import { Idiomorph } from "idiomorph";
import { isField, isTickable, isTyped, renderedValue } from "./controls.js";
import { announce, liveRegion } from "./messages.js";
import { fieldKey, uses, WAYS_OUT } from "./typing.js";

/** @import { TypedTexts } from "./typing.js" */

/** @param {Field} field @param {Field} fresh */
function carryOver(field, fresh) {
  if (isTickable(field) && isTickable(fresh)) fresh.checked = field.checked;
  else if (fresh instanceof HTMLInputElement) fresh.setAttribute("value", field.value);
  else fresh.value = field.value;
}

/** Focus the first of these that is still on show, so that the keyboard goes on from where it was.
 * @param {Element[]} elements */
function focusNearest(elements) {
  for (const each of elements) {
    if (!(each instanceof HTMLElement && each.getClientRects().length)) continue;
    if (each.tabIndex < 0) each.tabIndex = -1;
    each.focus({ preventScroll: true });
    if (document.activeElement === each) return;
  }
}

export class CalculatorView {
  /** How many edits the player has made to fields. */
  edits = 0;
  /** @type {Map<Field, Draft>} */
  #drafts = new Map();
  /** Whether the last view had each section open.
   * @type {WeakMap<Element, boolean>} */
  #renderedOpen = new WeakMap();
  /** @type {Element | null} */
  #dialogOpener = null;
  /** What the view said before long work began, so that its result is still news at the end.
   * @type {Set<string> | undefined} */
  #spoken;

  /** @param {Element} calculator @param {TypedTexts} typed */
  constructor(calculator, typed) {
    this.calculator = calculator;
    this.typed = typed;
    calculator.addEventListener("click", () => this.#noteSections(), { once: true, capture: true });
  }

  /** @param {Field} field */
  edited(field) {
    if (field.type === "file") return;
    const rendered = this.#drafts.has(field) ? this.#drafts.get(field)?.rendered : renderedValue(field);
    const key = fieldKey(field);
    this.#drafts.set(field, { key, edit: ++this.edits, rendered });
    if (isTyped(field)) this.typed.note(key, field.value, rendered);
  }

  /** Show the player's last view in place of a first visit's, until Python answers. @param {string} html */
  showLast(html) {
    const root = /** @type {HTMLElement} */ (this.calculator.querySelector(".rb-engine-view"));
    root.innerHTML = html;
    for (const passing of root.querySelectorAll("dialog[data-modal], .rb-error")) passing.remove();
  }

  /** Put kept typing back into the fields on show, and give those fields. */
  retype() {
    const fields = [...this.calculator.querySelectorAll(".rb-engine-view :is(input, textarea)")].filter(
      isTyped,
    );
    return fields.filter((field) => {
      const text = this.#drafts.has(field) ? undefined : this.typed.dueIn(field);
      if (text === undefined) return false;
      field.value = text;
      this.#drafts.set(field, { key: fieldKey(field), edit: ++this.edits, rendered: renderedValue(field) });
      return true;
    });
  }

  /** @param {Element} field */
  queued(field) {
    const draft = isField(field) && this.#drafts.get(field);
    if (draft) draft.queued = true;
  }

  /** The fields whose action still waits for the focus to leave them. */
  unsent() {
    const waiting = [...this.#drafts].filter(([field, { queued }]) => field.isConnected && !queued);
    return waiting.map(([field]) => field).filter((field) => isTyped(field) && field.dataset.action);
  }

  /** The field whose refused text a press would pass over. @param {Deed} deed */
  inError(deed) {
    return [...this.#drafts].find(
      ([field, { refused }]) => refused && field.isConnected && uses(deed, field),
    )?.[0];
  }

  /** @param {Answer} answer @param {Task} task */
  show(answer, task) {
    const root = /** @type {HTMLElement} */ (this.calculator.querySelector(".rb-engine-view"));
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const around = [];
    for (let each = focused; each && each !== root; each = each.parentElement) around.push(each);
    const spoken = this.#spoken ?? this.#announcements();
    this.#spoken = answer.more && task.kind !== "open" ? spoken : undefined;
    const touched = [...this.#drafts.keys()];
    const submitted = task.kind === "action" ? this.#settle(task, answer.refused) : [];
    if (task.kind === "open") this.typed.reopened();
    if (answer.displaced !== null) this.#dropSpent();
    this.#noteSections();
    if (root.contains(liveRegion)) document.body.append(liveRegion);
    Idiomorph.morph(root, answer.html, {
      morphStyle: "innerHTML",
      callbacks: {
        beforeNodeMorphed: (/** @type {Node} */ node, /** @type {Node} */ fresh) => {
          this.#keep(node, fresh, task);
          // Most of a view is as it was, and comparing is much faster than morphing.
          return touched.some((field) => node.contains(field)) || !node.isEqualNode(fresh);
        },
      },
    });
    // A text that the view shows back may be no part of the save, so it is kept as typing.
    for (const { field, key, value } of submitted) {
      if (field.isConnected && renderedValue(field) === value) this.typed.note(key, value, "", true);
    }
    this.#noteSections();
    this.#showDialogs(root, focused);
    if (focused && document.activeElement === document.body) focusNearest([...around, root]);
    if (task.kind === "open" || answer.more) return;
    const news = [...this.#announcements()].filter((text) => text && !spoken.has(text));
    if (news.length) announce(news.join(". "));
  }

  /** Hand back to the view the fields that an action has dealt with. Gives the texts that it submitted.
   * @param {Deed & Task} deed @param {boolean} refused */
  #settle({ source, trigger, action, edits = 0 }, refused) {
    const texts = [];
    for (const [field, draft] of this.#drafts) {
      if (!field.isConnected) this.#drafts.delete(field);
      if (draft.edit > edits) continue;
      const chosen = isTickable(field) || field instanceof HTMLSelectElement;
      if (field === source) Object.assign(draft, { sent: true, refused: refused && !chosen });
      const typing = field === source && !chosen && trigger === "input";
      const submitted = trigger === "press" && !refused && field.form?.contains(source);
      if (draft.refused ? !submitted && !WAYS_OUT.test(action) : !draft.sent && !submitted) continue;
      this.typed.forget(draft.key);
      if (!typing) this.#drafts.delete(field);
      if (submitted && isTyped(field) && !field.dataset.action) {
        texts.push({ field, key: draft.key, value: field.value });
      }
    }
    return texts;
  }

  /** A new start takes with it the texts that led to the old state. */
  #dropSpent() {
    const keys = this.typed.forgetSent();
    for (const [field, { key }] of this.#drafts) if (keys.includes(key)) this.#drafts.delete(field);
  }

  /** Write into a fresh node what the player has done to the one that it replaces.
   * @param {Node} node @param {Node} fresh @param {Task} task */
  #keep(node, fresh, task) {
    const lent = node === document.activeElement && node instanceof HTMLElement && node.tabIndex < 0;
    if (lent && fresh instanceof HTMLElement && fresh.tabIndex < 0) fresh.tabIndex = -1;
    if (node instanceof HTMLDialogElement && fresh instanceof HTMLDialogElement) {
      if (node.matches(":modal") && fresh.hasAttribute("data-modal")) fresh.open = true;
      else if (node.matches(":modal")) node.close();
    } else if (node instanceof HTMLDetailsElement && fresh instanceof HTMLDetailsElement) {
      const unchanged = this.#renderedOpen.get(node) === fresh.open;
      this.#renderedOpen.set(node, fresh.open);
      if (unchanged) fresh.open = node.open;
    } else if (isField(node) && isField(fresh)) {
      const draft = this.#drafts.get(node);
      if (!draft) return;
      const current = draft.edit > (task.edits ?? 0) || (task.kind === "action" && task.source === node);
      const rendered = renderedValue(fresh);
      if (node.name === fresh.name && (current || rendered === draft.rendered)) {
        draft.rendered = rendered;
        carryOver(node, fresh);
        if (draft.refused) fresh.setAttribute("aria-invalid", "true");
      } else this.#drafts.delete(node);
    }
  }

  #noteSections() {
    for (const section of this.calculator.querySelectorAll("details")) {
      if (!this.#renderedOpen.has(section)) this.#renderedOpen.set(section, section.open);
    }
  }

  /** @param {HTMLElement} root @param {Element | null} focused */
  #showDialogs(root, focused) {
    const dialogs = [...root.querySelectorAll("dialog")].filter((each) => each.hasAttribute("data-modal"));
    for (const dialog of dialogs.filter((each) => !each.matches(":modal"))) {
      this.#dialogOpener ??= focused;
      dialog.open = false;
      dialog.showModal();
    }
    if (dialogs.length || !this.#dialogOpener) return;
    if (this.#dialogOpener instanceof HTMLElement) this.#dialogOpener.focus({ preventScroll: true });
    this.#dialogOpener = null;
  }

  #announcements() {
    const elements = [...this.calculator.querySelectorAll("[data-announce]")];
    return new Set(elements.map((each) => (each.textContent ?? "").replace(/\s+/g, " ").trim()));
  }
}
