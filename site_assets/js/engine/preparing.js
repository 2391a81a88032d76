// Once a player uses one calculator, a second worker adds the site's others to the snapshot.
// It only saves time later, so whatever goes wrong here is passed over.

import { Engine } from "./engine.js";
import { offline, siteRoot } from "./files.js";

/** It begins in the player's first pause. */
const PAUSE_MILLISECONDS = 1000;

let hasBegun = false;
let timer = 0;

/** @param {DOMStringMap} paths Those of the calculator in use. */
export function prepareOthersSoon(paths) {
  clearTimeout(timer);
  if (hasBegun || offline || Reflect.get(navigator, "connection")?.saveData) return;
  timer = setTimeout(() => prepareOthers(paths).catch(() => {}), PAUSE_MILLISECONDS);
}

/** @param {DOMStringMap} paths */
async function prepareOthers(paths) {
  hasBegun = true;
  const listing = await fetch(new URL("engine/calculators.json", siteRoot), { cache: "no-cache" });
  /** @type {{edition: string, calculators: CalculatorFiles[]}} */
  const { edition, calculators } = await listing.json();
  if (edition !== paths.edition || calculators.length < 2) return;
  const engine = new Engine(paths);
  const isOurs = (/** @type {CalculatorFiles} */ { game }) => Number(game === paths.game);
  for (const each of calculators.sort((a, b) => isOurs(b) - isOurs(a)))
    if (await engine.hasRoom()) engine.load(each);
  await engine.finish();
  performance.mark("rulebinder:prepared");
}
