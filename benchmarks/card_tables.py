"""The computer players in Pyodide: whole games in Chromium, timed from each tap to its answer on the page.

An answer holds every move that the computer's seats make before the player's next, so no one move is slower.
"""

import os
import sys
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks._inputs import SETTLED, reference_site
from tests.browser.serving import launch, serve

DEALS = int(os.environ.get("RULEBINDER_ROUNDS", "3"))
MOST_MILLISECONDS = 1000
#: Takes every hint until the game is over. A hint is one choice, and a move brings the replies.
PLAY = """async ({ idle, hint, moves, end }) => {
  const tap = async (button) => {
    if (button.ariaDisabled === "true") return 0;
    const start = performance.now();
    await new Promise((done) => {
      const watch = new MutationObserver(() => document.querySelector(idle) && done(watch.disconnect()));
      watch.observe(button.closest("rule-calculator"), { attributeFilter: ["aria-busy"] });
      button.click();
    });
    return performance.now() - start;
  };
  const times = [];
  while (!document.querySelector(end)) {
    if (times.length > 2000) throw new Error("The game does not end.");
    const hinted = await tap(document.querySelector(hint));
    times.push([hinted, await tap(moves.map((each) => document.querySelector(each)).find(Boolean))]);
  }
  return times;
}"""
HEROES_MOVES = [
    "[data-legal=target]:has(.rb-heroes__tag--note)",
    "[data-action=move]",
    "[data-legal=target]",
]


def heroes(page: Page, players: int, seed: int) -> dict[str, object]:
    """Deal Age of Heroes, and name its controls."""
    page.select_option("#heroes-players", str(players))
    page.select_option("#heroes-rules", "full")
    page.fill("#heroes-seed", str(seed))
    page.click("#heroes-deal")
    return {"hint": "#heroes-hint", "moves": HEROES_MOVES, "end": "#heroes-again"}


def conquerors(page: Page, players: int, seed: int) -> dict[str, object]:
    """Deal Commanding Conquerors, and name its controls."""
    if page.locator("#cc-new").count():
        page.click("#cc-new")
    page.click("#cc-players-2" if players == 2 else "#cc-players-4")
    if players > 2:
        page.select_option("#cc-team-size", str(players))
    page.fill("#cc-seed", str(seed))
    page.click("#cc-deal")
    return {"hint": "#cc-hint", "moves": ["#cc-confirm"], "end": "#cc-new-again"}


def slowest_answer(site: Path) -> float:
    """Print the times of each table, and give the slowest of all."""
    slowest = 0.0
    with serve(site) as root, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 390, "height": 844})
        for deal, tables in ((heroes, (2, 4)), (conquerors, (2, 4, 16))):
            page.goto(f"{root}age-of-heroes/{deal.__name__}-play.html")
            page.wait_for_selector(SETTLED, timeout=120_000)
            for players in tables:
                times = []
                for seed in range(DEALS):
                    controls = deal(page, players, seed)
                    page.wait_for_selector(SETTLED)
                    times += page.evaluate(PLAY, {"idle": SETTLED, **controls})
                hints, moves = zip(*times, strict=True)
                slowest = max(slowest, *hints, *moves)
                print(
                    f"{deal.__name__}, {players} players, {len(moves)} moves: with the replies, median "
                    f"{median(moves):.0f} ms ({median(moves) / median(hints):.1f} times a hint), "
                    f"slowest {max(moves):.0f} ms; slowest hint {max(hints):.0f} ms",
                    flush=True,
                )
    print(f"target: at most {MOST_MILLISECONDS} ms")
    return slowest


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(slowest_answer(reference_site(Path(scratch) / "site")) > MOST_MILLISECONDS)
