"""Sites that are built once a run, and served under a sub-path to real Chromium."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect, sync_playwright

from rulebinder.resources import REFERENCE
from tests.browser import waiting
from tests.browser.serving import launch, serve
from tests.games import SKIRMISH

KITE_WARS = Path(__file__).parents[1] / "battlescribe" / "data"
expect.set_options(timeout=30_000)

ATTACK = "skirmish/attack-odds.html"


def rulebinder(*words):
    command = [sys.executable, "-m", "rulebinder", *words]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


#: No second worker then prepares the other calculators, unless a test sets `navigator.connection.saveData`.
SAVING_DATA = 'Object.defineProperty(navigator, "connection", { value: { saveData: true } })'


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Gives the folder of that name, which the first worker to ask has `make` fill. Tests only read it."""
    base = tmp_path_factory.getbasetemp()

    def made(name, make):
        folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
        with FileLock(folder.with_suffix(".lock")):
            if not folder.with_suffix(".done").exists():
                shutil.rmtree(folder, ignore_errors=True)
                make(folder)
                folder.with_suffix(".done").touch()
        return folder

    return made


@pytest.fixture(scope="session")
def site(made_once):
    """The built reference's folder. `RULEBINDER_TEST_SITE` names one that is built already."""
    if built := os.environ.get("RULEBINDER_TEST_SITE"):
        return Path(built).resolve()
    return made_once("site", lambda folder: rulebinder("build", "--project", REFERENCE, "-o", folder))


@pytest.fixture(scope="session")
def skirmish_site(made_once):
    """A site with the attack calculator, at `ATTACK`. No game of the reference has it."""
    return made_once("skirmish", lambda folder: rulebinder("build", "--project", SKIRMISH, "-o", folder))


@pytest.fixture(scope="session")
def kite_project(made_once):
    """The folder of Kite Wars, the small game that is imported from BattleScribe's XML."""
    return made_once(
        "kite-wars", lambda folder: rulebinder("import", "battlescribe", KITE_WARS, "-o", folder)
    )


@pytest.fixture(scope="session")
def kite_site(made_once, kite_project):
    return made_once("kite-site", lambda folder: rulebinder("build", "--project", kite_project, "-o", folder))


@pytest.fixture(scope="session")
def site_url(site):
    """The site's address, with a closing slash."""
    with serve(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright, thrifty=True)
        yield chromium
        chromium.close()


@pytest.fixture
def complaints():
    """Console errors and outside requests. A test that expects some clears the list."""
    return []


@pytest.fixture
def served():
    """Serves a folder and gives its address. The server outlives the tabs, which may still be fetching."""
    with ExitStack() as servers:
        yield lambda folder: servers.enter_context(serve(folder))


@pytest.fixture
def context_options():
    """A module overrides this for another device."""
    return {}


@pytest.fixture
def context(browser, complaints, served, context_options):
    """A fresh profile, in all of whose tabs a console error or an outside request fails the test."""

    def check_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            complaints.append(f"outside request: {request.url}")

    def check_message(message):
        if message.type == "error":
            complaints.append(f"{message.text} ({message.location['url']})")

    profile = browser.new_context(permissions=["clipboard-read", "clipboard-write"], **context_options)
    profile.add_init_script(waiting.UNHURRIED)
    profile.add_init_script(SAVING_DATA)
    if delay := os.environ.get("RULEBINDER_TEST_DELAY"):
        profile.add_init_script(waiting.DELAYED % int(delay))
    profile.on("request", check_request)
    profile.on("console", check_message)
    profile.on("weberror", lambda error: complaints.append(str(error.error)))
    yield profile
    profile.close()
    assert not complaints


@pytest.fixture
def new_tab(context):
    """Opens a tab, of another `profile` if given, in which each step waits for the calculators' answers."""
    return lambda profile=context: waiting.wait_for_answers(profile.new_page())


@pytest.fixture
def page(new_tab):
    return new_tab()


@pytest.fixture
def settled():
    """Waits until a calculator has answered everything, and gives it back."""
    return waiting.settled


@pytest.fixture
def open_calculator(page, site_url, settled):
    """Opens a page of the site, in `tab` if given, and gives its calculator once that is ready."""

    def open_(path, name, tab=page):
        tab.goto(site_url + path)
        return settled(tab.locator(f'rule-calculator[name="{name}"]').first)

    return open_
