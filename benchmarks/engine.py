"""The engine in Chromium: starts beside stock Pyodide's, the download, an edit's repaint, and memory."""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks._inputs import reference_site
from rulebinder.resources import PYODIDE
from rules_py.history import DEPTH
from tests.browser.serving import launch, serve
from tests.browser.test_engine import SCRIPTS

ROUNDS = int(os.environ.get("RULEBINDER_ROUNDS", "5"))
EDITS = 60
MEMORY_EDITS = 1000
PEER = "stock Pyodide"
PAGES = {PEER: "stock/index.html"} | {name: path for name, (_, path, _) in sorted(SCRIPTS.items())}
#: No bundled game has attacks, so this one is the starter's, in a site of its own.
STARTER = {"attack": "starter/low-water/attack-odds.html"}
#: After one page was only opened, a visit to a second: the same, one of its game, or one of another game.
ONWARD = {PEER: PEER, "army": "army", "hand": "hand", "score": "combat", "deck": "army"}
STOCK = """<!doctype html><script src="pyodide.js"></script>
<script>loadPyodide().then(() => { document.documentElement.dataset.state = "ready"; });</script>"""
NOTE_READY = """new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.dataset.state === "ready")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
PAUSE = "preparing"
PREPARED = "performance.getEntriesByName('rulebinder:prepared')[0]?.startTime"
NOTE_LIST = """new MutationObserver(() => {
  if (document.querySelector("[aria-label^='Edit Shikigami']")) window.listAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""
RETURN_TIMES = "[performance.getEntriesByName('first-contentful-paint')[0].startTime, listAt, readyAt]"
WARBAND = "== {}Jorogumo Geisha [260]:\n" + " * Shikigami (4) [160]:\n" * 2
LIST = "Benchmark [2320/2500]\nYoroni\n" + WARBAND.format("(Warlord) ") + WARBAND.format("") * 3
#: From a click to the end of the frame that shows its answer.
TIME_EDIT = """async (selector) => {
  const calculator = document.querySelector("rule-calculator");
  const start = performance.now();
  calculator.querySelector(selector).click();
  await new Promise((done) => new MutationObserver(done).observe(calculator, { attributes: true }));
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  return performance.now() - start;
}"""


def ready_after(page: Page, url: str) -> float:
    """Milliseconds from navigation to ready."""
    page.goto(url)
    return page.wait_for_function("window.readyAt", polling=100, timeout=120_000).json_value()


def visits(browser: Browser, root: str, name: str) -> tuple[float, float | None, list[str]]:
    """The times of a first visit in a fresh profile and of any onward one, and what the first fetched."""
    with browser.new_context() as profile:
        fetched: list[str] = []
        profile.on("request", lambda request: fetched.append(request.url.split("?")[0]))
        profile.add_init_script(NOTE_READY)
        page = profile.new_page()
        # A new profile starts processes of the browser's own, which belong to neither side's time.
        page.wait_for_timeout(1500)
        first, files = ready_after(page, root + (PAGES | STARTER)[name]), fetched.copy()
        if name not in ONWARD:
            return first, None, files
        page.wait_for_timeout(1000)
        page.goto(root + "index.html")
        page.wait_for_timeout(1000)
        return first, ready_after(page, root + PAGES[ONWARD[name]]), files


def visits_after_use(browser: Browser, root: str) -> dict[str, float]:
    """Each calculator's time once the player has dealt a hand, and stayed until the others are prepared."""
    with browser.new_context() as profile:
        profile.add_init_script(NOTE_READY)
        page, times = profile.new_page(), {}
        ready_after(page, root + PAGES["hand"])
        page.click("[data-action=deal]")
        since = page.evaluate("performance.now()")
        times[PAUSE] = page.wait_for_function(PREPARED, polling=100, timeout=120_000).json_value() - since
        for name in SCRIPTS:
            page.goto(root + "index.html")
            page.wait_for_timeout(1000)
            times[name] = ready_after(page, root + PAGES[name])
        return times


def print_starts(browser: Browser, root: str, site: Path) -> None:
    """Each start as a share of stock Pyodide's first in the same round."""
    rounds, used = [], []
    for _ in range(ROUNDS):
        rounds.append({name: visits(browser, root, name) for name in PAGES | STARTER})
        used.append(visits_after_use(browser, root))

    def timed(name: str, visit: int) -> str:
        took = median(each[name][visit] for each in rounds)
        ratio = median(each[name][visit] / each[PEER][0] for each in rounds)
        return f"ready in {took:5.0f} ms, {ratio:.2f} of stock"

    for name in PAGES | STARTER:
        files = {site / url.removeprefix(root) for url in rounds[0][name][2] if url.startswith(root)}
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
        print(f"{name:22} {timed(name, 0)}; {size:.2f} MB gzipped")
    for name, second in ONWARD.items():
        print(f"{f'{name} again' if name == second else f'{second} after {name}':22} {timed(name, 1)}")
    for name in (PAUSE, *sorted(SCRIPTS)):
        ratio = median(each[name] / first[PEER][0] for each, first in zip(used, rounds, strict=True))
        print(
            f"{f'{name}, hand used':24} {median(each[name] for each in used):5.0f} ms, {ratio:.2f} of stock"
        )


def open_list(page: Page, root: str) -> list[str]:
    """Open a list of a little over 2,000 points, and give the buttons that add and remove a stand."""
    page.goto(root + PAGES["army"])
    page.locator("[data-arg-tab=import]").first.click()
    page.fill("#army-paste", LIST, timeout=120_000)
    page.click("#army-read")
    page.get_by_label("Edit Shikigami").first.click()
    page.wait_for_selector("rule-calculator:not([aria-busy]) [data-action=count]", timeout=10_000)
    return [f"[data-action=count][data-arg-by='{by}']" for by in (1, -1)]


def edit_times(page: Page, buttons: list[str], edits: int) -> list[float]:
    """Milliseconds for each press of these buttons in turn."""
    return [page.evaluate(TIME_EDIT, buttons[turn % len(buttons)]) for turn in range(edits)]


def print_memory(name: str, page: Page, buttons: list[str]) -> None:
    """The worker's heap and objects once the undo history is full, and a thousand edits later."""

    def after(edits: int) -> tuple[int, int]:
        edit_times(page, buttons, edits)
        worker = page.workers[0]
        objects = int(worker.evaluate("interpreter().call('census', '')"))
        return worker.evaluate("interpreter().memory().heap.length") // 1000, objects

    (heap, objects), (later_heap, later_objects) = after(2 * DEPTH), after(MEMORY_EDITS)
    growth = f"heap {heap} to {later_heap} kB, {objects} to {later_objects} objects"
    print(f"{f'{name}, {MEMORY_EDITS} edits':22} {growth}")


def print_return(page: Page, root: str) -> None:
    """When a returning player's list is in the page, beside the page's first paint and the engine."""
    page.add_init_script(NOTE_READY + NOTE_LIST)
    page.goto(root + "index.html")
    page.wait_for_timeout(1000)
    ready_after(page, root + PAGES["army"])
    paint, own, ready = page.evaluate(RETURN_TIMES)
    print(f"{'own list again':22} at {own:.0f} ms; first paint {paint:.0f} ms; engine {ready:.0f} ms")


def print_edits(browser: Browser, root: str) -> None:
    """How soon an edit shows, and what many leave behind."""
    with browser.new_context() as profile:
        page = profile.new_page()
        buttons = open_list(page, root)
        times = edit_times(page, buttons, EDITS)
        print(f"{'army edit':22} median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")
        print_memory("army", page, buttons)
        print_return(page, root)
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(root + PAGES["hand"])
        page.wait_for_selector("rule-calculator[data-state=ready]", timeout=120_000)
        print_memory("hand", page, ["[data-action=deal]"])


def with_stock(site: Path) -> Path:
    """The reference, with stock Pyodide beside it."""
    shutil.copytree(PYODIDE, reference_site(site) / "stock")
    (site / "stock" / "index.html").write_text(STOCK)
    return site


def main(site: Path) -> None:
    project = with_stock(site).parent / "skirmish"
    for command in (["new", project], ["build", "--project", project, "-o", site / "starter"]):
        subprocess.run([sys.executable, "-m", "rulebinder", *command], check=True, stdout=subprocess.DEVNULL)
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        print_starts(browser, root, site)
        print_edits(browser, root)
        print(f"{'targets':22} 0.35 of stock, and 0.20 after use; 4.0 MB; p95 50 ms; no growth")
        browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "site")
