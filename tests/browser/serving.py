"""A site on loopback and a browser to open it, for the tests and the benchmarks."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/some/rulebook/"
#: Optimising a page's code, above all Pyodide's WebAssembly, never pays within a test.
_UNOPTIMISED = "--js-flags=--liftoff-only --no-maglev --no-turbofan"


class Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH)
        return super().translate_path("/" + path.removeprefix(SUB_PATH) if inside else "/outside-the-site")

    def do_GET(self):
        if self.path == "/favicon.ico":  # Chromium asks for it wherever a page names no icon.
            self.send_response(204)
            self.end_headers()
        else:
            super().do_GET()

    def log_message(self, *args):
        pass


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request, client_address):
        """A tab that closes in the middle of a download is no error."""


@contextmanager
def serve(folder, handler=Handler):
    """Serve a folder under a sub-path, and give its address."""
    with _Server(("127.0.0.1", 0), partial(handler, directory=str(folder))) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()


def chromium_path(*preferred):
    """The Chromium of `RULEBINDER_BROWSER`, else the first on PATH, else none."""
    on_path = filter(None, map(shutil.which, (*preferred, "chromium", "chromium-browser", "google-chrome")))
    return os.environ.get("RULEBINDER_BROWSER") or next(on_path, None)


def launch(playwright, *, thrifty=False):
    """That Chromium, else Playwright's. Benchmarks take it as a reader has it, and tests `thrifty`.

    The headless shell is the same engine without the browser's own interface, which each profile would load.
    """
    path = chromium_path("chromium-headless-shell") if thrifty else chromium_path()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    flags = [_UNOPTIMISED] if thrifty else []
    return playwright.chromium.launch(executable_path=path, chromium_sandbox=not is_root, args=flags)
