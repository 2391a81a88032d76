"""The builder on all of 40k, in Chromium: what a 2,000-point list fetches, and an edit's repaint.

It needs the outside test data. `RULEBINDER_40K_SITE` names a site that is built from that already.
"""

import gzip
from pathlib import Path
from statistics import median, quantiles
from time import monotonic

from playwright.sync_api import Page, sync_playwright

from benchmarks._inputs import SETTLED, on_large_site
from benchmarks.engine import TIME_EDIT
from rulebinder.browser.game_file import read_game
from rules_py.game import Game
from rules_py.links import to_link
from rules_py.lists import changes, edits, quotas
from rules_py.lists.army import LIST_FORMAT
from rules_py.lists.builder.saves import blank
from rules_py.lists.engine import check
from rules_py.lists.linking.writer import shared_form
from rules_py.lists.report import Report
from tests.browser.serving import launch, serve

#: One that stands nearly alone, and one that reaches the largest library and the most allies.
FACTIONS = ("Necrons", "Ultramarines")
POINTS = 2000
#: A dearer unit would reach the points with too few selections.
DEAREST = 200
EDITS = 60


def army_of(game: Game, name: str) -> Report:
    """A list of the faction's different units, each as it starts."""
    report = check(game, blank(game, next(each.id for each in game.factions if name in each.name)))
    force = report.root.children[0]
    offered = [
        (each.offer.id, choice.id)
        for each in quotas.on_show(force)
        if each.offer
        for choice in force.choices(each.offer)
        if not changes.is_hidden(changes.considered(force, each.offer, choice.id))
    ]
    for offer, choice in (*offered[::2], *offered[1::2]):
        larger = check(game, edits.add(game, report.army, force.key, offer, choice))
        if 0 < larger.total - report.total <= DEAREST:
            report = larger
        if report.total >= POINTS:
            break
    return report


def edit_times(page: Page) -> list[float]:
    """Milliseconds to copy an open unit or to take the copy back. Each is checked, saved and linked."""
    page.locator("[data-action=open][aria-expanded=false]").last.click()
    page.wait_for_selector(f"{SETTLED} [data-action=duplicate]")
    buttons = ("[data-action=duplicate]", "[data-action=undo]")
    times = []
    for turn in range(EDITS):
        if not page.locator(buttons[turn % 2]).count():
            page.locator("[data-action=open][aria-expanded=false]").last.click()
            page.wait_for_selector(f"{SETTLED} [data-action=duplicate]")
        times.append(page.evaluate(TIME_EDIT, buttons[turn % 2]))
    return times


def game_of(site: Path) -> Game:
    """The game as the browser gets it."""
    data = site / "engine/games"
    core = gzip.decompress(next(data.glob("*.json.gz")).read_bytes())
    return read_game(core, lambda name: gzip.decompress((data / f"{name}.gz").read_bytes())).game


def main(site: Path) -> None:
    game = game_of(site)
    whole = sum(each.stat().st_size for each in (site / "engine/games").rglob("*.gz"))
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        for name in FACTIONS:
            report = army_of(game, name)
            link = to_link(LIST_FORMAT, shared_form(report))
            with browser.new_context() as profile:
                asked: set[str] = set()
                profile.on("request", lambda request, asked=asked: asked.add(request.url.split("?")[0]))
                page, start = profile.new_page(), monotonic()
                page.goto(f"{root}{game.id}/army-builder.html#~army={link}")
                page.wait_for_selector(f"{SETTLED} [data-action=open]", timeout=120_000)
                opened = monotonic() - start
                times = edit_times(page)
            files = [site / url.removeprefix(root) for url in asked if "/engine/games/" in url]
            size = sum(each.stat().st_size for each in files)
            print(f"{name}: {report.total} points, {len(report.nodes)} selections")
            print(f"  link     {len(link):,} characters, open after {opened:.1f} s from cold")
            share = f"{size / whole:.0%} of the game's {whole / 1e3:,.0f} kB"
            print(f"  fetched  {size / 1e3:.0f} kB in {len(files)} files, {share}")
            print(f"  edit     median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")
        print("target     p95 50 ms")
        browser.close()


if __name__ == "__main__":
    on_large_site(main)
