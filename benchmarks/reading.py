"""Reading pages on a phone, each beside its text in stock Material: bytes, layout shift and Lighthouse."""

import gzip
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from benchmarks._inputs import reference_site
from tests.browser.serving import chromium_path, launch
from tests.browser.shifting import shift_on_load

ROUNDS = int(os.environ.get("RULEBINDER_ROUNDS", "3"))
LIGHTHOUSE = Path(__file__).parent / "node_modules/lighthouse/cli/index.js"
#: The home page, and the three that are heaviest in bytes or in elements.
PAGES = ("index.html", "conquest/glossary.html", "age-of-heroes/heroes.html", "conquest-magic/banned.html")
#: Without web fonts, which would come from another host.
STOCK = "site_name: Stock\nuse_directory_urls: false\ntheme: {name: material, font: false}\n"
#: The size of each answer that the server has sent.
sent: list[int] = []


class Gzipping(SimpleHTTPRequestHandler):
    """Compresses what it sends, as a host of static sites does."""

    protocol_version = "HTTP/1.1"

    def do_GET(self) -> None:
        file = Path(self.translate_path(self.path))
        if not file.is_file():
            self.send_error(404)
            return
        body = gzip.compress(file.read_bytes(), 6)
        sent.append(len(body))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *args: object) -> None:
        pass


@contextmanager
def serve(folder: Path) -> Iterator[str]:
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Gzipping, directory=str(folder))) as server:
        server.handle_error = lambda *_: None  # A closing tab breaks its connections off.
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def build_stock(ours: Path, project: Path, site: Path) -> None:
    """The same pages' text, without its drawings, in Material as it comes."""
    for path in PAGES:
        article = re.findall(r"(?s)<article[^>]*>(.*)</article>", (ours / path).read_text("utf-8"))[0]
        source = (project / "docs" / path).with_suffix(".md")
        source.parent.mkdir(parents=True, exist_ok=True)
        source.write_text(re.sub(r"(?s)<svg\b.*?</svg>", "", article), "utf-8")
    (project / "mkdocs.yml").write_text(STOCK)
    build = ["-m", "mkdocs", "build", "--quiet", "--site-dir", str(site)]
    subprocess.run([sys.executable, *build], cwd=project, check=True, capture_output=True)


def first_visit(browser: Browser, url: str) -> tuple[float, float]:
    """The kilobytes that a fresh profile is sent, workers' requests included, and the layout shift."""
    with browser.new_context(viewport={"width": 390, "height": 800}) as profile:
        sent.clear()
        page = profile.new_page()
        shift = shift_on_load(page, url)
        page.wait_for_load_state("networkidle")
        return sum(sent) / 1000, shift


def lighthouse(url: str, chromium: str) -> float:
    """Lighthouse's mobile performance score, out of 100."""
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = ["--only-categories=performance", "--output=json", "--quiet", "--no-enable-error-reporting"]
    flags += ["--disable-full-page-screenshot", f"--chrome-flags=--headless{' --no-sandbox' * is_root}"]
    environment = {**os.environ, "CHROME_PATH": chromium}
    done = subprocess.run(
        ["node", LIGHTHOUSE, url, *flags], env=environment, capture_output=True, check=False
    )
    if done.returncode:
        sys.exit(f"Lighthouse failed on {url}:\n{done.stderr.decode()}")
    return 100 * json.loads(done.stdout)["categories"]["performance"]["score"]


def main(scratch: Path) -> None:
    if not LIGHTHOUSE.is_file():
        sys.exit("Lighthouse is not installed: run `make bench`, or `npm --prefix benchmarks ci`.")
    site = scratch / "site"
    reference_site(site / "ours")
    build_stock(site / "ours", scratch / "stock", site / "stock")
    with serve(site) as root, sync_playwright() as playwright:
        chromium = chromium_path() or playwright.chromium.executable_path
        print(f"{'ours / stock Material':28}{'kB gzipped':>22}{'layout shift':>17}{'Lighthouse':>19}")
        for path in PAGES:
            urls = [f"{root}{side}/{path}" for side in ("ours", "stock")]
            with launch(playwright) as browser:
                (size, shift), (stock_size, stock_shift) = (first_visit(browser, url) for url in urls)
            rounds = [[lighthouse(url, chromium) for url in urls] for _ in range(ROUNDS)]
            score, stock_score = map(median, zip(*rounds, strict=True))
            print(
                f"{path:28}{size:9.0f} / {stock_size:3.0f} = {size / stock_size:.2f}"
                f"{shift:9.3f} / {stock_shift:.3f}"
                f"{score:6.0f} / {stock_score:3.0f} = {score / stock_score:.2f}",
                flush=True,
            )
        print("targets: 150 kB; no shift; 95")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
