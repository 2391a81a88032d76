// Search: a dialog over an index that is loaded when the dialog is first opened.
(() => {
  /** @typedef {{game: string, kind: string, name: string, url: string, aliases: string[], within: string, text: string}} Finding */
  /** @typedef {{games: [string, string][], rows: [string, string, string, string, string[], string, string][]}} Data */
  /** @typedef {{finding: Finding, terms: string[], tier: number, score: number}} Hit */
  /** @typedef {import("minisearch").default} Index */
  /** @typedef {import("minisearch").Query} Query */

  const root = new URL("../../", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const here = self.rulebinderSingle?.path ?? location.pathname.slice(root.pathname.length);
  const currentGame = decodeURIComponent(here.split("/")[0] ?? "");
  const PAGE_SIZE = 30;
  const SNIPPET_LENGTH = 170;
  const SLICE_MS = 12;

  // Scripts without spaces are found sign by sign. A word keeps its hyphens, and a number its dots.
  const SIGN = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}]";
  const LETTERS = `(?:(?!${SIGN})[\\p{L}\\p{N}\\p{M}])+`;
  const WORD = new RegExp(`${SIGN}\\p{M}*|${LETTERS}(?:(?:[-‐‑'’]|(?<=\\d)[.,](?=\\d))${LETTERS})*`, "gu");

  /** @param {string} text */
  const wordsOf = (text) => text.match(WORD) ?? [];

  /** A word's parts, without case, accents or apostrophes. @param {string} word */
  const partsOf = (word) =>
    word
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[\p{M}'’,]/gu, "")
      .split(/[-‐]/);

  /** @param {string} term */
  const singular = (term) => (term.length > 3 ? term.replace(/([^s\d])s$/, "$1") : term);

  /** `Re-rolls` is found as `reroll`, `re` and `roll`. @param {string} word */
  function termsOf(word) {
    const parts = partsOf(word);
    return (parts.length > 1 ? [parts.join(""), ...parts] : parts).map(singular);
  }

  /** A name without its spaces, so that it matches however it is split. @param {string} name */
  const squeezed = (name) => singular(wordsOf(name).flatMap(partsOf).join(""));

  /** @type {Finding[]} */
  let findings = [];
  /** @type {Map<string, string>} */
  let games = new Map();
  /** @type {string[][]} */
  const squeezedNames = [];
  /** @type {Index | undefined} */
  let index;
  /** @type {"idle" | "loading" | "ready" | "failed"} */
  let state = "idle";

  /** @param {string} path */
  function loadScript(path) {
    if (self.rulebinderSingle) return self.rulebinderSingle.run(path);
    return new Promise((onload, onerror) => {
      document.head.append(
        Object.assign(element("script"), { src: new URL(path, root).href, onload, onerror }),
      );
    });
  }

  /** Builds the index in short slices, so that typing never waits for it. */
  async function load() {
    state = "loading";
    await Promise.all(["assets/search/minisearch.js", "assets/search/index.js"].map(loadScript));
    /** @type {{MiniSearch: typeof import("minisearch").default, rulebinderSearchIndex: Data}} */
    const { MiniSearch, rulebinderSearchIndex: data } = /** @type {any} */ (self);
    findings = data.rows.map(([game, kind, name, url, aliases, within, text]) => {
      return { game, kind, name, url, aliases, within, text };
    });
    games = new Map([...data.games, ["", "This site"]]);
    /** @type {Map<string, string[]>} */
    const known = new Map();
    index = new MiniSearch({
      fields: ["name", "text"],
      tokenize: wordsOf,
      processTerm: (word) => known.get(word) ?? known.set(word, termsOf(word)).get(word),
      searchOptions: { boost: { name: 4 }, tokenize: (term) => [term], processTerm: (term) => term },
    });
    let sliceStart = performance.now();
    let lastShown = sliceStart;
    for (const [id, { name, aliases, text, kind }] of findings.entries()) {
      squeezedNames[id] = [name, ...aliases].map(squeezed);
      const names = new Set([name, ...aliases].flatMap(wordsOf).concat(squeezedNames[id]));
      index.add({ id, name: [...names].join(" "), text: `${text} ${kind}` });
      if (performance.now() - sliceStart < SLICE_MS) continue;
      if (performance.now() - lastShown > 300) {
        refresh();
        lastShown = performance.now();
      }
      await new Promise((resume) => setTimeout(resume));
      sliceStart = performance.now();
    }
    state = "ready";
  }

  /** Every word, whole or in its parts; or all of them as one word. @param {string[]} words @returns {Query} */
  function queryOf(words) {
    /** @type {(combineWith: "AND" | "OR", queries: Query[]) => Query} */
    const joined = (combineWith, queries) => ({ combineWith, queries });
    const each = words.map(termsOf).map(([whole = "", ...parts]) => {
      // A part must match in full, or the "re" of "re-roll" would find every "regiment".
      const apart = { combineWith: /** @type {const} */ ("AND"), queries: parts, prefix: false };
      return parts.length ? joined("OR", [whole, apart]) : whole;
    });
    return joined("OR", [joined("AND", each), ...(words.length > 1 ? [squeezed(words.join(" "))] : [])]);
  }

  /** Typos are allowed only while nothing is found, and never in numbers. @param {string} typed */
  function find(typed) {
    const words = wordsOf(typed).slice(0, 12);
    const query = queryOf(words);
    for (const typos of words.length ? [0, 1, 2] : []) {
      /** @param {string} term */
      const fuzzy = (term) => (/\d/.test(term) ? 0 : Math.max(0, Math.min(typos, term.length - 3)));
      const results = index?.search(query, { prefix: true, fuzzy }) ?? [];
      if (results.length) return { hits: ranked(results, words), near: typos > 0 };
    }
    return { hits: [], near: false };
  }

  /**
   * The name itself, then names that start so, then other names, then the phrase, then its words.
   * @param {import("minisearch").SearchResult[]} results @param {string[]} words @returns {Hit[]}
   */
  function ranked(results, words) {
    const wanted = squeezed(words.join(" "));
    const pieces = words.flatMap((word) => word.replace(/[.]/g, "[.]").split(/[-‐‑]/));
    const phrase = new RegExp(`(?<![a-z\\d])${pieces.join("[-‐‑ ]?")}(?![.]?\\d)`, "i");
    const hits = results.map(({ id, terms, match, score }) => {
      const finding = /** @type {Finding} */ (findings[id]);
      const names = squeezedNames[id] ?? [];
      const allInName = terms.every((term) => match[term]?.includes("name"));
      const anyInName = terms.some((term) => match[term]?.includes("name"));
      const tests = [
        names.includes(wanted) && !finding.within,
        names.includes(wanted),
        names.some((name) => name.startsWith(wanted)),
        pieces.length > 1 ? allInName : anyInName,
        phrase.test(finding.text),
        true,
      ];
      return { finding, terms, tier: tests.indexOf(true), score };
    });
    return hits.sort((a, b) => a.tier - b.tier || b.score - a.score);
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
   */
  function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
    made.append(...children);
    return made;
  }

  /** @param {string} text @param {string[]} terms */
  const matchesIn = (text, terms) =>
    [...text.matchAll(WORD)].filter(([word]) => termsOf(word).some((term) => terms.includes(term)));

  /** @param {string} text @param {string[]} terms */
  function highlighted(text, terms) {
    let done = 0;
    const parts = matchesIn(text, terms).flatMap(({ 0: word, index: start }) => {
      const before = text.slice(done, start);
      done = start + word.length;
      return [before, element("mark", {}, word)];
    });
    return [...parts, text.slice(done)];
  }

  /** The stretch of text that holds the most of what was searched for. @param {Hit} hit */
  function snippet({ finding: { text }, terms, tier }) {
    const matches = tier < 3 ? [] : matchesIn(text, terms).slice(0, 40);
    const variety = matches.map(({ index: from }) => {
      const close = matches.filter((other) => other.index >= from && other.index < from + 60);
      return new Set(close.flatMap(([word]) => termsOf(word).filter((term) => terms.includes(term)))).size;
    });
    const best = matches[variety.indexOf(Math.max(...variety))]?.index ?? 0;
    const space = text.indexOf(" ", best - 35) + 1;
    const start = best < 50 ? 0 : space > 0 && space <= best ? space : best;
    const end = start + SNIPPET_LENGTH;
    const shown =
      end < text.length ? `${text.slice(start, end).replace(/ \S{0,20}$/, "")} …` : text.slice(start);
    return highlighted(start ? `… ${shown}` : shown, terms);
  }

  /** @param {Hit} hit @param {number} position */
  function option(hit, position) {
    const { name, kind, url, aliases, within } = hit.finding;
    const alias = aliases.find(
      (each) => matchesIn(each, hit.terms).length || hit.terms.includes(squeezed(each)),
    );
    const also = alias && !matchesIn(name, hit.terms).length ? `also “${alias}”` : "";
    const note = within ? `in ${within}` : also;
    return element(
      "a",
      { href: new URL(url, root).href, role: "option", id: `rb-search-${position}`, tabindex: "-1" },
      element(
        "span",
        { class: "rb-search__title" },
        element("span", { class: "rb-search__name" }, ...highlighted(name, hit.terms)),
        note && element("span", { class: "rb-search__note" }, ...highlighted(note, hit.terms)),
      ),
      element("span", { class: "rb-search__kind" }, kind),
      element("span", { class: "rb-search__text" }, ...snippet(hit)),
    );
  }

  const input = element("input", {
    type: "search",
    role: "combobox",
    placeholder: "Search rules, units and cards",
    maxlength: "200",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-label": "Search",
    "aria-autocomplete": "list",
    "aria-controls": "rb-search-results",
  });
  const close = element("button", { type: "button", class: "rb-search__close" }, "Close");
  const filters = element("div", { class: "rb-search__games", role: "group", "aria-label": "Game" });
  const status = element("p", { class: "rb-search__status", role: "status" });
  const list = element("div", { id: "rb-search-results", role: "listbox", "aria-label": "Results" });
  const more = element("button", { type: "button", class: "rb-button rb-search__more" }, "Show more");
  const scroller = element("div", { class: "rb-search__results" }, status, list, more);
  const keys = Object.entries({ "↑ ↓": "choose", Enter: "open", Esc: "close" }).map(([key, does]) =>
    element("span", {}, element("kbd", {}, key), ` ${does}`),
  );
  const dialog = element(
    "dialog",
    { class: "rb-search", "aria-label": "Search" },
    element("div", { class: "rb-search__bar" }, input, close),
    filters,
    scroller,
    element("div", { class: "rb-search__keys", "aria-hidden": "true" }, ...keys),
  );

  /** The game that results are limited to. @type {string | null} */
  let onlyGame = null;
  let limit = PAGE_SIZE;
  let active = 0;
  const options = () => [...list.querySelectorAll("a")];

  /** @param {number} position */
  function activate(position) {
    const all = options();
    active = all.length ? (position + all.length) % all.length : 0;
    for (const [at, each] of all.entries()) each.setAttribute("aria-selected", String(at === active));
    input.setAttribute("aria-activedescendant", all[active]?.id ?? "");
    input.setAttribute("aria-expanded", String(all.length > 0));
  }

  /** @param {string | null} game @param {number} count */
  function filter(game, count) {
    const label = game === null ? "All" : `${games.get(game)}`;
    const pressed = { type: "button", "aria-pressed": String(game === onlyGame) };
    const button = element("button", pressed, `${label} `, element("span", {}, String(count)));
    button.addEventListener("click", () => {
      onlyGame = game;
      restart();
      /** @type {HTMLElement | null} */ (filters.querySelector('[aria-pressed="true"]'))?.focus();
    });
    return button;
  }

  /** @param {number} count @param {boolean} near */
  function statusText(count, near) {
    if (state === "failed") return "Search could not be loaded. Check your connection, then open it again.";
    if (!input.value.trim()) return "Type a name, a keyword or a few words of a rule.";
    if (state === "loading") return "Searching …";
    if (!count) return `Nothing found for “${input.value.trim()}”${onlyGame ? " in this game" : ""}.`;
    return `${count.toLocaleString("en")} ${near ? "near " : ""}${count === 1 ? "match" : "matches"}`;
  }

  function refresh() {
    const { hits, near } = find(input.value);
    /** @param {string} game */
    const hitsIn = (game) => hits.filter((hit) => hit.finding.game === game);
    // This page's game leads, unless it only mentions what another game has a name for.
    /** @param {string} game */
    const rank = (game) => {
      const best = hitsIn(game)[0]?.tier ?? 9;
      return game === currentGame && best < 4 ? -1 : best - (game === currentGame ? 1.5 : 0);
    };
    const found = [...games.keys()].filter((game) => game === onlyGame || hitsIn(game).length);
    const offered = input.value.trim() && (found.length > 1 || onlyGame !== null);
    const buttons = offered ? found.map((game) => filter(game, hitsIn(game).length)) : [];
    filters.replaceChildren(...(offered ? [filter(null, hits.length), ...buttons] : []));

    const shown = found.filter((game) => hitsIn(game).length && (onlyGame ?? game) === game);
    const share = Math.ceil(limit / shown.length ** 2);
    let position = 0;
    const groups = shown
      .sort((a, b) => rank(a) - rank(b))
      .map((game) => {
        const name = `${games.get(game)}`;
        const rows = hitsIn(game).slice(0, share);
        const heading = element("div", { class: "rb-search__game", "aria-hidden": "true" }, name);
        const links = rows.map((hit) => option(hit, position++));
        return element("div", { role: "group", "aria-label": name }, heading, ...links);
      });
    list.replaceChildren(...groups);
    const count = onlyGame === null ? hits.length : hitsIn(onlyGame).length;
    more.hidden = position >= count;
    status.textContent = statusText(count, near);
    dialog.dataset.state = state;
    activate(active);
  }

  function restart() {
    limit = PAGE_SIZE;
    active = 0;
    refresh();
    scroller.scrollTop = 0;
  }

  function open() {
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
    if (state === "idle" || state === "failed") {
      load()
        .catch(() => {
          state = "failed";
        })
        .then(refresh);
    }
    refresh();
  }

  input.addEventListener("input", restart);
  input.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      activate(active + (event.key === "ArrowDown" ? 1 : -1));
      options()[active]?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter") options()[active]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });
  more.addEventListener("click", () => {
    limit *= 3;
    refresh();
    if (more.hidden) input.focus();
  });
  // The theme's one-letter shortcuts must not turn the page behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  dialog.addEventListener("click", (event) => {
    const { target, ctrlKey, metaKey } = event;
    const followed = target instanceof Element && target.closest("a") && !ctrlKey && !metaKey;
    if (target === dialog || target === close || followed) dialog.close();
  });
  document.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.closest("[data-rb-search]")) open();
  });
  document.addEventListener("keydown", (event) => {
    const { target, key, ctrlKey, metaKey } = event;
    const typing = target instanceof HTMLElement && target.matches("input, textarea, select, :read-write");
    if (ctrlKey || metaKey ? key === "k" : key === "/" && !typing) {
      event.preventDefault();
      open();
    }
  });
})();
