// The address's fragment: `#anchor~army=1.abc~hand=1.def`.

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
  const parts = [...states.set(key, link)].map(([name, state]) => `~${name}=${state}`);
  return `${location.href.split("#")[0]}#${anchor}${parts.join("")}`;
}

/** Put a state in the address, marked as this tab's own so that a reload does not open it as a link.
 * @param {string} key @param {string} link */
function writeAddress(key, link) {
  const own = { ...history.state?.calculators, [key]: link };
  try {
    history.replaceState({ ...history.state, calculators: own }, "", addressWith(key, link));
  } catch {
    // Safari limits how often the address may change. The next change catches up.
  }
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
addEventListener("hashchange", scrollToAnchor);
