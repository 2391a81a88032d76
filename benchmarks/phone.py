"""A first visit on a slow phone, beside stock Pyodide: a quarter of the processor, and 10 Mbit/s.

DevTools slows only a page's main thread, where stock Pyodide runs and our engine does not. So the whole
browser is stopped for three quarters of the time instead, which needs POSIX signals.
"""

import gzip
import os
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from statistics import median
from threading import Event, Lock, Thread

from playwright.sync_api import Browser, sync_playwright

from benchmarks.engine import NOTE_READY, PAGES, PEER, ROUNDS, ready_after, with_stock
from tests.browser.serving import Handler, launch, serve

BYTES_A_SECOND = 10e6 / 8
PACKET = 16_384
RUNNING_SECONDS, STOPPED_SECONDS = 0.005, 0.015
TIMED = (PEER, "lands", "hand", "combat", "army")
_line = Lock()


@cache
def _sent(file: Path) -> tuple[bytes, bool]:
    """A file as a host sends it, and whether the host gzipped it."""
    is_packed = file.suffix in (".gz", ".zip", ".woff2")
    return file.read_bytes() if is_packed else gzip.compress(file.read_bytes(), 6), not is_packed


class SlowHandler(Handler):
    """All requests share one line."""

    def do_GET(self) -> None:
        if not (file := Path(self.translate_path(self.path))).is_file():
            return super().do_GET()
        data, is_gzipped = _sent(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Length", str(len(data)))
        if is_gzipped:
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        for at in range(0, len(data), PACKET):
            with _line:
                time.sleep(len(packet := data[at : at + PACKET]) / BYTES_A_SECOND)
            self.wfile.write(packet)
        return None


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    """The processes that the browser now has run for a quarter of the time."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    done = Event()

    def alternate() -> None:
        while not done.is_set():
            for sign, seconds in ((signal.SIGSTOP, STOPPED_SECONDS), (signal.SIGCONT, RUNNING_SECONDS)):
                for each in processes:
                    with suppress(ProcessLookupError):
                        os.kill(each["id"], sign)
                time.sleep(seconds)

    (thread := Thread(target=alternate)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def first_visit(browser: Browser, root: str, name: str) -> float:
    """Milliseconds from navigation to ready, in a fresh profile."""
    with browser.new_context() as profile:
        profile.add_init_script(NOTE_READY)
        page = profile.new_page()
        page.goto(root + "robots.txt")  # Any address of the site starts the process that the page then uses.
        page.wait_for_timeout(1500)
        with slowed(browser):
            return ready_after(page, root + PAGES[name])


def main(site: Path) -> None:
    for file in filter(Path.is_file, with_stock(site).rglob("*")):
        _sent(file)
    with serve(site, SlowHandler) as root, sync_playwright() as playwright:
        browser = launch(playwright)
        rounds = [{name: first_visit(browser, root, name) for name in TIMED} for _ in range(ROUNDS)]
        for name in TIMED:
            ratio = median(each[name] / each[PEER] for each in rounds)
            print(f"{name:14} ready in {median(each[name] for each in rounds):5.0f} ms, {ratio:.2f} of stock")
        browser.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch) / "site")
