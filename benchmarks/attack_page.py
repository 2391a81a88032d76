"""The attack calculator in Chromium, on two factions of 40k: a repaint of 120 dice, and a grid of 15 by 15.

It needs the outside test data. `RULEBINDER_40K_SITE` names a site that is built from that already.
"""

from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks import large_builder
from benchmarks._inputs import SETTLED, on_large_site
from rules_py.attacks.calculator.squads import list_squads
from rules_py.attacks.calculator.state import Choice, State
from rules_py.attacks.model import AttackGame
from rules_py.attacks.sides.datasheets import datasheets
from rules_py.links import to_link
from rules_py.lists import edits
from rules_py.lists.army import ArmyList
from rules_py.lists.builder.saves import blank
from rules_py.records import to_plain
from tests.browser.serving import launch, serve

FACTIONS = ("Necrons", "Orks")
UNITS = 15
#: 40 models of 3 dice, against 20 models.
DICE = State(
    attacker=Choice(
        source="typed",
        typed={"0.A": "3", "0.BS": "3+", "0.S": "5", "0.AP": "-1", "0.D": "D3"}
        | {"0.Keywords": "Lethal Hits, Sustained Hits 1"},
        counts={"0": 40},
    ),
    target=Choice(
        source="typed",
        typed={"target.T": "5", "target.SV": "3+", "target.W": "3", "target.Keywords": "Feel No Pain 5+"},
        models=20,
    ),
)
#: From a tap until its last view is painted.
TIME_TAP = """async (selector) => {
  const calculator = document.querySelector("rule-calculator");
  const start = performance.now();
  calculator.querySelector(selector).click();
  await new Promise((done) => new MutationObserver(() => calculator.ariaBusy === "true" || done())
    .observe(calculator, { attributes: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def army_of(game: AttackGame, name: str) -> ArmyList:
    """Different units from all over a faction's menu, each as it starts, that have ranged weapons."""
    faction = next(each.id for each in game.factions if name in each.name)
    army, places = blank(game, faction), [each for each in datasheets(game, faction) if not each.hidden]
    for place in (*places[::3], *places[1::3]):
        larger = edits.add(game, army, army.selections[0].key, place.offer.id, place.choice)
        squads = list_squads(game, larger)
        if len(squads) <= UNITS and all("Ranged Weapons" in each.unit.kinds for each in squads):
            army = larger
    return army


def main(site: Path) -> None:
    game = large_builder.game_of(site)
    mine, theirs = (Choice(source="list", army=army_of(game, each)) for each in FACTIONS)
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)

        def opened(state: State):
            page = browser.new_page()
            page.goto(f"{root}{game.id}/attack-odds.html#~attack={to_link(1, to_plain(state))}")
            page.wait_for_selector(f"{SETTLED} #attack-damage", timeout=120_000)
            return page

        page = opened(DICE)
        taps = [page.evaluate(TIME_TAP, "#attack-target-models-more") for _ in range(15)]
        print(f"120 dice   median {median(taps):.0f} ms, slowest {max(taps):.0f} ms (target 100 ms)")
        page.close()
        page = opened(State(attacker=mine, target=theirs))
        first = page.evaluate(TIME_TAP, "#attack-tab-grid")
        cells = page.locator("#attack-grid button").count()
        again = page.evaluate(TIME_TAP, "#attack-by-points")
        print(f"grid       {cells} pairs in {first:.0f} ms (target 2,000 ms); by points, {again:.0f} ms more")
        browser.close()


if __name__ == "__main__":
    on_large_site(main, FACTIONS)
