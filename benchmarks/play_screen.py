"""The play screen in Chromium, with two armies of 2,000 points of 40k: from a tap until it is painted.

It needs the outside test data. `RULEBINDER_40K_SITE` names a site that is built from that already.
"""

from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import sync_playwright

from benchmarks._inputs import SETTLED, on_large_site
from benchmarks.attack_page import FACTIONS, TIME_TAP
from benchmarks.large_builder import game_of
from rules_py.attacks.model import AttackGame
from rules_py.attacks.sides.datasheets import datasheets
from rules_py.links import to_link
from rules_py.lists import edits, engine
from rules_py.lists.builder.saves import blank
from rules_py.play.armies import army_text
from rules_py.play.course import opening
from rules_py.play.state import Saved
from rules_py.records import to_plain
from tests.browser.serving import launch, serve

POINTS = 2000
TAPS = {
    "a wound": "[data-action=wounds][data-arg-by='-1'][aria-disabled=false]",
    "a model": ".rb-play-card:not(.rb-play-card--destroyed) [data-action=models][data-arg-by='-1']",
    "undo": "#play-undo",
    "a point": "#play-0-vp-more",
    "next phase": "#play-next",
}


def army_of(game: AttackGame, name: str) -> str:
    """Different units from all over a faction's menu, until no more fit."""
    faction = next(each.id for each in game.factions if name in each.name)
    army, places = blank(game, faction), [each for each in datasheets(game, faction) if not each.hidden]
    total = 0
    for place in (*places[::3], *places[1::3]):
        larger = edits.add(game, army, army.selections[0].key, place.offer.id, place.choice)
        if total < (spent := engine.check(game, larger).total) <= min(total + 200, POINTS):
            army, total = larger, spent
    print(f"{name:<11}{len(army.selections[0].children)} choices, {total} points")
    return army_text(game, army)


def address(site: Path) -> str:
    """That of a game between the two factions."""
    game = game_of(site)
    mine, theirs = (army_of(game, each) for each in FACTIONS)
    saved = Saved(id="1", lists=(mine, theirs), record=opening(game.play))
    return f"{game.id}/at-the-table.html#~play={to_link(1, to_plain(saved))}"


def main(site: Path) -> None:
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(root + address(site))
        page.wait_for_selector(f"{SETTLED} #play-next", timeout=120_000)
        times: dict[str, list[float]] = {name: [] for name in TAPS}
        for _ in range(30):
            for name, selector in TAPS.items():
                times[name].append(page.evaluate(TIME_TAP, selector))
        browser.close()
    for name, taps in {**times, "all": [tap for each in times.values() for tap in each]}.items():
        print(f"{name:<11}median {median(taps):.0f} ms, 95th percentile {quantiles(taps, n=20)[-1]:.0f} ms")
    print("The target is 50 ms at the 95th percentile.")


if __name__ == "__main__":
    on_large_site(main, FACTIONS)
