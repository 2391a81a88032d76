// What the player made, kept apart for each site and game.

/** What storage refused, by key. It is kept here while the page is open; null is a removal.
 * @type {Map<string, string | null>} */
const unsaved = new Map();

/** Blocked storage throws even when it is only named.
 * @template T @param {() => T} use @returns {T | null} */
function tryStorage(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** @param {string} key @param {string | null} text */
function store(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
function stored(key) {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : tryStorage(() => localStorage.getItem(key));
}

/** Every stored text whose key has this prefix, by the rest of its key.
 * @param {string} prefix @returns {Record<string, string>} */
function storedUnder(prefix) {
  const keys = new Set([...(tryStorage(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return Object.fromEntries(
    [...keys]
      .filter((key) => key.startsWith(prefix))
      .sort()
      .map((key) => [key.slice(prefix.length), stored(key)])
      .filter(([, text]) => text !== null),
  );
}

/** One calculator's part of the storage. */
class Saves {
  /** @param {string} game @param {string} calculator Its key in the page, with its settings. */
  constructor(game, calculator) {
    const prefix = `rulebinder:${siteRoot.pathname}:${game}`;
    this.stateKey = `${prefix}:state:${calculator}`;
    this.shelfPrefix = `${prefix}:shelf:`;
    this.displacedPrefix = `${prefix}:displaced:${calculator}:`;
    this.unreadablePrefix = `${prefix}:unreadable:${calculator}:`;
  }

  /** This tab's own state if it has one, so that a reload never shows another tab's. */
  read() {
    return tryStorage(() => sessionStorage.getItem(this.stateKey)) ?? stored(this.stateKey);
  }

  /** @param {string} saved */
  write(saved) {
    // What was refused earlier goes first: it may be the only copy of what this write replaces.
    for (const [key, text] of [...unsaved]) if (key !== this.stateKey) store(key, text);
    const guarded = [...unsaved.keys()].some(
      (key) => key.startsWith(this.displacedPrefix) || key.startsWith(this.unreadablePrefix),
    );
    if (guarded) unsaved.set(this.stateKey, saved);
    else store(this.stateKey, saved);
    tryStorage(() => {
      sessionStorage.removeItem(this.stateKey);
      sessionStorage.setItem(this.stateKey, saved);
    });
  }

  /** Keep a state where no later one overwrites it.
   * @param {string} prefix @param {string} saved */
  setAside(prefix, saved) {
    if (!Object.values(storedUnder(prefix)).includes(saved)) store(prefix + Date.now(), saved);
  }
}
