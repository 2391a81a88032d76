"""The `hand` calculator of each game in the starter `cards` in Chromium, from last card to answer."""

import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks._inputs import SETTLED
from rulebinder.cli import main as rulebinder
from rulebinder.load import load_project
from rules_py.cards.calculators.hand_fields import counts_of
from rules_py.cards.judge import judge_of
from rules_py.cards.words import written
from tests.browser.serving import launch, serve

HANDS = 9
IDLE = f"{SETTLED}:not(:has(#hand-progress))"
HAND_MILLISECONDS, DISCARDS_MILLISECONDS = 50, 300
#: Types a text, and waits until `wanted` is there and has changed.
TYPE = """async ([field, text, wanted]) => {
  const input = document.querySelector(field), root = input.closest("rule-calculator");
  const start = performance.now();
  await new Promise((done) => {
    const shown = () => root.querySelector(wanted)?.innerHTML ?? "", before = shown();
    const watch = new MutationObserver(() => shown() && shown() !== before && done(watch.disconnect()));
    watch.observe(root, { subtree: true, childList: true, attributes: true });
    input.value = text;
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
  return performance.now() - start;
}"""


def main() -> int:
    """Print each median, and fail if one is over its limit."""
    slow = False
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        root, site = Path(folder, "book"), Path(folder, "site")
        rulebinder(["new", str(root), "--from", "cards"])
        rulebinder(["build", "--project", str(root), "-o", str(site)])
        page = launch(playwright).new_page()
        with serve(site) as url:
            for game in load_project(root).games:
                judge, random = judge_of(game), Random(1)
                counts = counts_of(judge)
                page.goto(f"{url}{game.id}/{next((site / game.id).glob('hand[.-]*')).name}")
                page.wait_for_selector(IDLE)
                cards = random.sample(judge.deck.cards, len(judge.deck.cards))
                jobs = [("a hand", counts.shown, "#hand-table", HAND_MILLISECONDS)]
                if game.id == "cribbage":
                    jobs.insert(0, ("15 discards", counts.most, ".rb-ways", DISCARDS_MILLISECONDS))
                for name, size, wanted, limit in jobs:
                    if counts.board and size == counts.shown:
                        board = written(judge.deck, cards[: counts.board])
                        page.evaluate(TYPE, ["#hand-board", board, "#hand-table"])
                    times = []
                    for _ in range(HANDS):
                        hand = random.sample(cards[counts.board :], size)
                        # All but the last card first, as a player enters them. That also ends any advice.
                        page.evaluate(TYPE, ["#hand-cards", written(judge.deck, hand[:-1]), "#hand-table"])
                        page.wait_for_selector(IDLE)
                        times.append(page.evaluate(TYPE, ["#hand-cards", written(judge.deck, hand), wanted]))
                    took = median(times)
                    print(f"{game.name}, {name}: {took:.0f} ms (at most {limit})")
                    slow |= took > limit
    return int(slow)


if __name__ == "__main__":
    sys.exit(main())
