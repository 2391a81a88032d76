"""WebKit, which is Safari's engine, and Firefox, driven by Selenium.

As in Chromium, neither optimises WebAssembly, which never pays within a test.
"""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver


def program(*names):
    """The first of these programs that is installed. Without any, the test skips."""
    path = os.pathsep.join([os.environ["PATH"], str(Path(sys.prefix, "geckodriver/bin"))])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.skip(f"{names[0]} is not installed")


@contextmanager
def _running(*command):
    """A program's first line, while it runs."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.terminate()


@contextmanager
def webkit():
    driver = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    browsers = sorted(Path("/usr").glob("lib/*/webkit2gtk-*/MiniBrowser"))
    options.binary_location = str(browsers[-1]) if browsers else program("MiniBrowser")
    options.add_argument("--automation")
    with (
        _running(program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1000x24") as screen,
        _running(program("dbus-daemon"), "--session", "--print-address") as bus,
    ):
        env = os.environ | {"DISPLAY": f":{screen}", "DBUS_SESSION_BUS_ADDRESS": bus}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # Without a graphics card it takes ten times as long.
        env["JSC_useOMGJIT"] = "false"
        with webdriver.WebKitGTK(options=options, service=webdriver.WebKitGTKService(driver, env=env)) as tab:
            yield tab


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    with webdriver.Firefox(options=options, service=webdriver.FirefoxService(program("geckodriver"))) as tab:
        yield tab
