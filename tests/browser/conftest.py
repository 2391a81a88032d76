"""The reference, built once and served under a sub-path to real Chromium."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from rulebinder.resources import REFERENCE
from tests.browser.serving import launch, serve

START_MILLISECONDS = 60_000
expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built reference's folder. `RULEBINDER_TEST_SITE` names one that is built already."""
    if built := os.environ.get("RULEBINDER_TEST_SITE"):
        return Path(built).resolve()
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.with_suffix(".done").exists():
            command = ["-m", "rulebinder", "build", "--project", str(REFERENCE), "-o", str(folder)]
            done = subprocess.run([sys.executable, *command], capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stdout + done.stderr
            folder.with_suffix(".done").touch()
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """The site's address, with a closing slash."""
    with serve(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def complaints():
    """Console errors and outside requests. A test that expects some clears the list."""
    return []


@pytest.fixture
def context(browser, complaints):
    """A fresh profile, in all of whose tabs a console error or an outside request fails the test."""

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            complaints.append(f"outside request: {request.url}")

    def check_message(message):
        if message.type == "error":
            complaints.append(f"{message.text} ({message.location['url']})")

    profile = browser.new_context(permissions=["clipboard-read", "clipboard-write"])
    profile.on("request", check_request)
    profile.on("console", check_message)
    profile.on("weberror", lambda error: complaints.append(str(error.error)))
    yield profile
    profile.close()
    assert not complaints


@pytest.fixture
def page(context):
    return context.new_page()


@pytest.fixture
def settled():
    """Waits until a calculator has answered everything, and gives it back."""

    def wait(calculator):
        expect(calculator).not_to_have_attribute("data-state", "loading", timeout=START_MILLISECONDS)
        expect(calculator).not_to_have_attribute("aria-busy", "true", timeout=START_MILLISECONDS)
        assert calculator.get_attribute("data-state") == "ready", calculator.inner_text()[:300]
        return calculator

    return wait


@pytest.fixture
def open_calculator(page, site_url, settled):
    """Opens a page of the site, in `tab` if given, and gives its calculator once that is ready."""

    def open_(path, name, tab=page):
        tab.goto(site_url + path)
        return settled(tab.locator(f'rule-calculator[name="{name}"]').first)

    return open_
