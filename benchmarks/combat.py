"""A 60-dice attack: the engine beside icepool, and the calculator's answer in Chromium."""

import tempfile
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

import icepool
from playwright.sync_api import sync_playwright

from benchmarks._inputs import reference_site
from benchmarks.engine import TIME_EDIT
from rulebinder.load import load_project
from rulebinder.resources import REFERENCE
from rules_py.combat.attack import resolve
from rules_py.combat.model import Grant, Regiment, Situation, Stands
from tests.browser.serving import launch, serve

ROUNDS = 7
EDITS = 40
ATTACKER = Regiment(stands=(Stands(name="Sixty", count=10, attacks=6, clash=3, rules=(Grant("cleave", 1),)),))
# Three Stands have no bonus for size, so Resolve is the same however many fall.
DEFENDER = Regiment(stands=(Stands(name="Three", count=3, wounds=40, defense=3, resolve=3),))


def with_icepool() -> list[float]:
    """The same attack's wounds with Morale."""
    wound = icepool.map(lambda hit, save: int(hit <= 3 and save > 2), icepool.d6, icepool.d6)
    fright = icepool.d6.map(lambda roll: 1 + (roll > 3))
    total = (60 @ wound) @ fright
    return [float(total.probability(number)) for number in range(121)]


def timed(work: Callable[[], object]) -> float:
    """Milliseconds for one call."""
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def engine() -> None:
    game = load_project(REFERENCE).game("conquest")

    def ours() -> tuple[float, ...]:
        return resolve(game, ATTACKER, DEFENDER, Situation()).total

    gap = max(abs(a - b) for a, b in zip_longest(ours(), with_icepool(), fillvalue=0.0))
    rounds = [(timed(ours), timed(with_icepool)) for _ in range(ROUNDS)]
    took, ratio = median(each[0] for each in rounds), median(a / b for a, b in rounds)
    print(f"engine   {took:.1f} ms, {ratio:.2f} of icepool's time; the chances differ by at most {gap:.0e}")


def in_browser(site: Path) -> None:
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page()
        page.goto(root + "conquest/combat-odds.html")
        page.wait_for_selector("rule-calculator[data-state=ready]", timeout=120_000)
        page.select_option("#combat-attacker-character", "kitsune-bakasu")
        for _ in range(5):
            page.click("#combat-attacker1-count-more")
        page.get_by_text("from 63 dice").wait_for()
        arcs = ("#combat-flank", "#combat-front")
        times = [page.evaluate(TIME_EDIT, arcs[turn % 2]) for turn in range(EDITS)]
        browser.close()
    print(f"browser  63 dice of three profiles, from click to paint: median {median(times):.0f} ms,", end=" ")
    print(f"p95 {quantiles(times, n=20)[-1]:.0f} ms; target 100 ms")


if __name__ == "__main__":
    engine()
    with tempfile.TemporaryDirectory() as scratch:
        in_browser(reference_site(Path(scratch) / "site"))
