// Morphs an answer into the page, keeping what the player is in the middle of.

/** @param {unknown} node @returns {node is Field} */
function isField(node) {
  return (
    node instanceof HTMLInputElement ||
    node instanceof HTMLTextAreaElement ||
    node instanceof HTMLSelectElement
  );
}

/** @param {unknown} node @returns {node is HTMLInputElement} */
function isTickable(node) {
  return node instanceof HTMLInputElement && (node.type === "checkbox" || node.type === "radio");
}

/** What a view gave a field, whatever the player has made of it since.
 * @param {Field} field */
function renderedValue(field) {
  if (field instanceof HTMLSelectElement) return [...field.options].find((o) => o.defaultSelected)?.value;
  return isTickable(field) ? String(field.defaultChecked) : field.defaultValue;
}

/** @param {Field} field @param {Field} fresh */
function carryOver(field, fresh) {
  if (isTickable(field) && isTickable(fresh)) fresh.checked = field.checked;
  else if (fresh instanceof HTMLInputElement) fresh.setAttribute("value", field.value);
  else fresh.value = field.value;
}

class CalculatorView {
  /** How many edits the player has made to fields. */
  edits = 0;
  /** Fields that show the player's edit in place of the view's value.
   * @type {Map<Field, {edit: number, rendered: string | undefined, sent: boolean}>} */
  #drafts = new Map();
  /** Whether the last view had each section open.
   * @type {WeakMap<Element, boolean>} */
  #renderedOpen = new WeakMap();
  /** @type {Element | null} */
  #dialogOpener = null;
  /** What the view said before long work began, so that its result is still news at the end.
   * @type {Set<string> | undefined} */
  #spoken;

  /** @param {Element} calculator */
  constructor(calculator) {
    this.calculator = calculator;
    calculator.addEventListener("click", () => this.#noteSections(), { once: true, capture: true });
  }

  /** @param {Field} field */
  edited(field) {
    if (field.type === "file") return;
    const rendered = this.#drafts.has(field) ? this.#drafts.get(field)?.rendered : renderedValue(field);
    this.#drafts.set(field, { edit: ++this.edits, rendered, sent: false });
  }

  /** @param {Answer} answer @param {Task} task */
  show(answer, task) {
    const root = /** @type {HTMLElement} */ (this.calculator.querySelector(".rb-engine-view"));
    const focused = root.contains(document.activeElement) ? document.activeElement : null;
    const spoken = this.#spoken ?? this.#announcements();
    this.#spoken = answer.more && task.kind !== "open" ? spoken : undefined;
    const touched = [...this.#drafts.keys()];
    if (task.kind === "action") this.#settle(task, answer.refused);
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
    this.#noteSections();
    this.#showDialogs(root, focused);
    if (focused && document.activeElement === document.body) root.focus({ preventScroll: true });
    if (task.kind === "open" || answer.more) return;
    const news = [...this.#announcements()].filter((text) => text && !spoken.has(text));
    if (news.length) announce(news.join(". "));
  }

  /** Hand back to the view the fields that an action has dealt with.
   * @param {Deed & Task} deed @param {boolean} refused */
  #settle({ source, trigger, edits = 0 }, refused) {
    for (const [field, draft] of this.#drafts) {
      if (draft.edit > edits) continue;
      const chosen = isTickable(field) || field instanceof HTMLSelectElement;
      const typing = field === source && !chosen && (trigger === "input" || refused);
      const submitted = trigger === "press" && !refused && field.form?.contains(source);
      draft.sent ||= field === source;
      if (!field.isConnected || (!typing && (draft.sent || submitted))) this.#drafts.delete(field);
    }
  }

  /** Write into a fresh node what the player has done to the one that it replaces.
   * @param {Node} node @param {Node} fresh @param {Task} task */
  #keep(node, fresh, task) {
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
