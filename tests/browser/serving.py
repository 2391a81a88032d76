"""A site on loopback and a browser to open it, for the tests and the benchmarks."""

import os
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

SUB_PATH = "/some/rulebook/"
#: Chromium's own interface, which every fresh profile would load and nobody sees.
_UNSEEN = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"
#: A second `--disable-features` replaces Playwright's, so its list is repeated.
_PLAYWRIGHT_S = (
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,"
    "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,PaintHolding,SuppressFullscreenFromUnfocusedView,"
    "ThirdPartyStoragePartitioning,AvoidCorsURLLoaderRestartOnRedirect,OptimizationHints,"
    "NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
#: Halves the processor time of a short visit: optimising Pyodide's WebAssembly never pays within a test.
#: The benchmarks run without it, as a reader's browser does.
THRIFTY = ("--js-flags=--liftoff-only", f"--disable-features={_UNSEEN},{_PLAYWRIGHT_S}")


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


def chromium_path():
    """The Chromium of `RULEBINDER_BROWSER`, else the one on PATH, else none."""
    on_path = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    return os.environ.get("RULEBINDER_BROWSER") or next(on_path, None)


def launch(playwright, flags=()):
    """That Chromium, else Playwright's."""
    path = chromium_path()
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    return playwright.chromium.launch(executable_path=path, chromium_sandbox=not is_root, args=list(flags))
