// The address's fragment: `#anchor~army=1.abc~hand=1.def`.

/** A new address costs the browser more than a repaint, and Safari refuses many in a row: so it waits for a pause. */
const ADDRESS_MILLISECONDS = 350;
/** @type {Map<string, string>} */
const unwritten = new Map();
let addressTimer = 0;

function readFragment() {
  // Some chat programs write `~` and `=` as escapes.
  const hash = location.hash.slice(1).replace(/%7e/gi, "~").replace(/%3d/gi, "=");
  const [anchor = "", ...parts] = hash.split("~");
  const states = new Map(
    parts.map((part) => {
      const [key = "", ...state] = part.split("=");
      return [key, state.join("=")];
    }),
  );
  return { anchor, states };
}

/** The page's address with one calculator's state in it.
 * @param {string} key @param {string} link */
function addressWith(key, link) {
  const { anchor, states } = readFragment();
  const parts = [...new Map([...states, ...unwritten]).set(key, link)].map(
    ([name, state]) => `~${name}=${state}`,
  );
  return `${location.href.split("#")[0]}#${anchor}${parts.join("")}`;
}

/** Put a state in the address, marked as this tab's own so that a reload does not open it as a link.
 * @param {string} key @param {string} link */
function writeAddress(key, link) {
  unwritten.set(key, link);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(flushAddress, ADDRESS_MILLISECONDS);
}

function flushAddress() {
  for (const [key, link] of unwritten) {
    const own = { ...history.state?.calculators, [key]: link };
    history.replaceState({ ...history.state, calculators: own }, "", addressWith(key, link));
  }
  unwritten.clear();
}

/** @param {string} key @param {string} link */
function isOwnLink(key, link) {
  return history.state?.calculators?.[key] === link;
}

/** The browser does not find an anchor that has states after it. */
function scrollToAnchor() {
  const { anchor, states } = readFragment();
  if (!anchor || !states.size || history.state?.calculators) return;
  const target = [...document.querySelectorAll("[id]")].find(({ id }) => encodeURI(id) === anchor);
  target?.scrollIntoView();
}

addEventListener("DOMContentLoaded", scrollToAnchor);
addEventListener("hashchange", () => {
  unwritten.clear(); // It belongs to the address that was left.
  scrollToAnchor();
});
addEventListener(
  "click",
  ({ target }) => target instanceof Element && target.closest("a") && flushAddress(),
  true,
);
addEventListener("blur", flushAddress);
