"""“Fill the last points” on a 2,000-point list of 40k, in Chromium: the first fillings, and the last.

It needs the outside test data, of which it imports two factions. `RULEBINDER_40K_SITE` names a built site.
"""

from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from time import monotonic

from playwright.sync_api import sync_playwright

from benchmarks._inputs import SETTLED, on_large_site
from benchmarks.large_builder import POINTS, army_of, game_of
from rules_py.links import to_link
from rules_py.lists import edits
from rules_py.lists.army import LIST_FORMAT
from rules_py.lists.engine import check
from rules_py.lists.linking.writer import shared_form
from tests.browser.serving import launch, serve

CATALOGUES = ("Necrons", "Orks", "Unaligned Forces")
#: At least so many points are left to fill.
GAPS = (60, 300)


def main(site: Path) -> None:
    game = game_of(site)
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        for name, gap in zip(("Necrons", "Orks"), GAPS, strict=True):
            limits = {game.lists.costs[0].id: Decimal(POINTS)}
            report = check(game, replace(army_of(game, name).army, limits=limits))
            while report.total > POINTS - gap:
                report = check(game, edits.remove(report.army, report.root.children[0].children[-1].key))
            with browser.new_context() as profile:
                page, link = profile.new_page(), to_link(LIST_FORMAT, shared_form(report))
                page.goto(f"{root}{game.id}/army-builder.html#~army={link}")
                button = page.wait_for_selector(f"{SETTLED} #army-fill", timeout=120_000)
                start = monotonic()
                button.dispatch_event("click")
                page.wait_for_function("document.querySelector('[data-action=fill-take]')")
                first = monotonic() - start
                page.wait_for_selector("[role=progressbar][aria-valuenow='100']", timeout=120_000)
                print(f"{name}, {report.total} points: first {first:.2f} s, all {monotonic() - start:.2f} s")
        print("target: the first within 2 s")
        browser.close()


if __name__ == "__main__":
    on_large_site(main, CATALOGUES)
