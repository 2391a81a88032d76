"""The engine in Chromium: a cold start beside stock Pyodide's, the download, and an edit's repaint."""

import gzip
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from rulebinder.bundle.modules import PYODIDE
from rulebinder.resources import REFERENCE
from tests.browser.serving import launch, serve

ROUNDS = int(os.environ.get("RULEBINDER_ROUNDS", "5"))
EDITS = 60
PAGES = {"hand": "age-of-heroes/hand-ranker.html", "army": "conquest/army-builder.html"}
STOCK = """<!doctype html><script src="pyodide.js"></script>
<script>loadPyodide().then(() => { document.documentElement.dataset.state = "ready"; });</script>"""
NOTE_READY = """new MutationObserver((changes) => {
  if (changes.some(({ target }) => target.dataset.state === "ready")) window.readyAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });"""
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


def cold_start(browser: Browser, url: str) -> tuple[float, list[str]]:
    """Milliseconds from navigation to ready in a fresh profile, and the addresses fetched."""
    with browser.new_context() as profile:
        fetched: list[str] = []
        profile.on("request", lambda request: fetched.append(request.url.split("?")[0]))
        profile.add_init_script(NOTE_READY)
        page = profile.new_page()
        # A new profile starts processes of the browser's own, which belong to neither side's time.
        page.wait_for_timeout(1500)
        page.goto(url)
        return page.wait_for_function("window.readyAt", polling=100, timeout=120_000).json_value(), fetched


def edit_times(browser: Browser, url: str) -> list[float]:
    """Milliseconds to add or remove a stand in a list of a little over 2,000 points."""
    with browser.new_context() as profile:
        page = profile.new_page()
        page.goto(url)
        page.locator("[data-arg-tab=import]").first.click()
        page.fill("#army-paste", LIST, timeout=120_000)
        page.click("#army-read")
        page.get_by_label("Edit Shikigami").first.click()
        page.wait_for_selector("rule-calculator:not([aria-busy]) [data-action=count]", timeout=10_000)
        buttons = [f"[data-action=count][data-arg-by='{by}']" for by in (1, -1)]
        return [page.evaluate(TIME_EDIT, buttons[turn % 2]) for turn in range(EDITS)]


def main(site: Path) -> None:
    if built := os.environ.get("RULEBINDER_TEST_SITE"):
        shutil.copytree(built, site)
    else:
        build = ["-m", "rulebinder", "build", "--project", str(REFERENCE), "-o", str(site)]
        subprocess.run([sys.executable, *build], check=True, stdout=subprocess.DEVNULL)
    shutil.copytree(PYODIDE, site / "stock")
    (site / "stock" / "index.html").write_text(STOCK)
    with serve(site) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        paths = {"stock Pyodide": "stock/index.html", **PAGES}
        rounds = [{n: cold_start(browser, root + path) for n, path in paths.items()} for _ in range(ROUNDS)]
        for name in paths:
            took = median(each[name][0] for each in rounds)
            ratio = median(each[name][0] / each["stock Pyodide"][0] for each in rounds)
            files = {site / url.removeprefix(root) for url in rounds[0][name][1] if url.startswith(root)}
            size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6
            print(f"{name:14} ready in {took:5.0f} ms, {ratio:.2f} of stock; {size:.2f} MB gzipped")
        times = edit_times(browser, root + PAGES["army"])
        print(f"army edit      median {median(times):.0f} ms, p95 {quantiles(times, n=20)[-1]:.0f} ms")
        print("targets        0.60 of stock; 5.5 MB; p95 50 ms")
        browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "site")
