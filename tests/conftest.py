"""Fixtures for every test."""

from collections import Counter
from pathlib import Path

import pytest
from hypothesis import settings

from rulebinder.garbage import collector_slowed
from rules_py.language import Language, use

pytest_plugins = ["tests.browser.fixtures"]
#: Run first, in this order, so that the workers end together on short files. The first builds the site, and
#: the next three keep another worker busy meanwhile.
LONGEST = (
    "tests/browser/test_engine.py",
    "tests/maintainers/test_tutorial.py",
    "tests/browser/test_zip.py",
    "tests/browser/test_other_browsers.py",
    "tests/export/",
    "tests/browser/",
    "tests/battlescribe/",
    "tests/site/",
    "tests/maintainers/",
)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    def place(item):
        return next((at for at, start in enumerate(LONGEST) if item.nodeid.startswith(start)), len(LONGEST))

    items.sort(key=place)


@pytest.fixture(scope="session")
def reference():
    """The bundled reference, loaded."""
    from tests import games

    return games.reference()


@pytest.fixture(scope="session")
def cases():
    """Outside test data, which lies beside the checkout when it is there at all."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("the outside test data (../shared/cases) is absent")
    return folder


def pytest_terminal_summary(terminalreporter):
    """A run that skipped tests must not look like one that passed them."""
    reasons = Counter(report.longrepr[2] for report in terminalreporter.stats.get("skipped", ()))
    for reason, count in reasons.most_common():
        line = f"NOT RUN: {count} tests, because {reason.removeprefix('Skipped: ')}"
        terminalreporter.write_line(line, yellow=True, bold=True)


@pytest.fixture(scope="session", autouse=True)
def _few_collections():
    """The loaded games stay for the whole run, and each collection would search them again."""
    with collector_slowed():
        yield


@pytest.fixture(autouse=True)
def _english():
    """Loading a project sets the language, which the next test must not inherit."""
    yield
    use(Language())
