"""A short pass in Safari's engine and in Firefox."""

import re
from urllib.parse import urljoin

import pytest
from selenium.common import StaleElementReferenceException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import webdrivers
from tests.browser.fixtures import ATTACK
from tests.browser.serving import serve
from tests.bundled import CALCULATORS

#: By calculator, an edit: controls to tap, or to type into.
EDITS = {
    "age-of-heroes": ["#heroes-referee"],
    "army": [("#army-name", "Élan")],
    "attack": ["#attack-swap"],
    "combat": ["#combat-flank"],
    "conquerors": ["#cc-mode-referee"],
    "deck": [("#deck-paste", "60 Island"), "#deck-read"],
    "hand": [("[name=cards]", "9h 9s 2d 4c 7h")],
    "ideal-cards": [("#ideals-text", f"Yoroni{Keys.ENTER}== Kitsune Bakasu [100]"), "#ideals-read"],
    "lands": ["#lands-play-1-home"],
    "play": [("#play-begin-text", f"Yoroni{Keys.ENTER}== Kitsune Bakasu [100]"), "#play-begin-read"],
    "poker-table": [("#table-name-0", "Ann"), "#table-join-0 button"],
    "score": ["#score-page-2"],
    "showdown": ["#showdown-deal"],
}
SETTLED = "rule-calculator[data-state=ready]:not([aria-busy=true])"
#: What the calculator shows: its fields' values and its pressed buttons too.
VIEW = """const all = (selector) => [...arguments[0].querySelectorAll(selector)];
return [all("input[type=text], input:not([type])").map((each) => each.value).filter(Boolean),
  all("[aria-pressed=true]").map((each) => each.id), arguments[0].innerText.match(/\\d+/g)]"""
#: WebKit's window cannot be made as narrow as a phone, so the page goes into a frame.
ON_A_PHONE = """const frame = Object.assign(document.createElement("iframe"), {src: arguments[0]});
frame.style = "width: 390px; height: 640px; border: 0";
document.documentElement.replaceChildren(frame)"""


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def tab(request):
    with getattr(webdrivers, request.param)() as driver:
        yield driver


@pytest.fixture(scope="module")
def pages(site):
    """A page for each calculator."""
    found = {}
    for file in sorted(site.rglob("*.html")):
        for name in re.findall(r'<rule-calculator[^>]* name="([^"]+)"', file.read_text("utf-8")):
            found.setdefault(name, file.relative_to(site).as_posix())
    return found


def until(tab, find):
    return WebDriverWait(tab, 60, 0.05, [StaleElementReferenceException]).until(lambda _: find())


def shown(tab, selector, words=""):
    """Waits for an element that can be seen and holds these words, and gives it."""

    def find():
        every = tab.find_elements("css selector", selector)
        return next((each for each in every if each.is_displayed() and words in each.text), None)

    return until(tab, find)


def tap(tab, element):
    tab.execute_script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", element)
    element.click()


def open_on_a_phone(tab, url):
    tab.get(urljoin(url, "/blank"))  # The server's 404 page: of the same origin, and with nothing to load.
    tab.execute_script(ON_A_PHONE, url)
    tab.switch_to.frame(0)


def view(tab):
    return tab.execute_script(VIEW, shown(tab, SETTLED))


def test_every_calculator_has_an_edit():
    assert set(EDITS) == set(CALCULATORS)


@pytest.mark.parametrize("name", EDITS)
def test_a_calculator_starts_takes_an_edit_and_has_it_after_a_reload(tab, site_url, pages, name, request):
    if name == "attack":
        site_url = request.getfixturevalue("served")(request.getfixturevalue("skirmish_site"))
        pages = {name: ATTACK}
    open_on_a_phone(tab, site_url + pages[name])
    first = view(tab)
    for step in EDITS[name]:
        if isinstance(step, str):
            tap(tab, shown(tab, step))
        else:
            shown(tab, step[0]).send_keys(step[1], Keys.TAB)
    until(tab, lambda: view(tab) != first)
    edited = view(tab)
    assert tab.execute_script("return document.documentElement.scrollWidth") <= 390
    # Without the address's copy of the state, it has to come from storage.
    open_on_a_phone(tab, site_url + pages[name])
    assert view(tab) == edited
    if name == "play":  # Another tab starts at its top, however far down the last one was scrolled.
        tab.execute_script("scrollTo(0, 9999); document.getElementById('play-tab-theirs').click()")
        field = shown(tab, "#play-against-text")
        until(tab, lambda: tab.execute_script("return arguments[0].getBoundingClientRect().top > 160", field))


def test_a_saved_site_defines_searches_and_calculates_with_the_server_stopped(tab, site):
    with serve(site) as url:
        tab.get(url + "index.html")
        tap(tab, shown(tab, "button", "Save for offline"))
        tap(tab, shown(tab, ".rb-app button", "Save now"))
        shown(tab, ".rb-app", "Saved for offline")

    tab.get(url + "age-of-heroes/poker.html")
    term = shown(tab, "#_content p a[href*='rules/']")
    assert term.value_of_css_property("text-decoration-line") == "underline"
    tap(tab, term)
    assert shown(tab, "[class^=rb-popup]").text
    tab.get(url + "age-of-heroes/index.html")
    tap(tab, shown(tab, "[data-rb-search]"))
    shown(tab, "[role=combobox]").send_keys("grove")
    shown(tab, ".rb-search__name", "Grove")

    tab.get(url + "conquest-magic/deck-checker.html")
    shown(tab, SETTLED)
    shown(tab, "#deck-paste").send_keys("1 Blak Lotus", Keys.ENTER, "59 Island")
    tap(tab, shown(tab, "#deck-read"))
    shown(tab, "#deck-unknown", "Black Lotus")
