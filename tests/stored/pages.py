"""A calculator's page as a player meets it: its words and its buttons."""

from functools import cache
from html.parser import HTMLParser

from rulebinder.browser.book import Book
from rulebinder.browser.host import Host
from rulebinder.render.templates import environment_for
from rulebinder.resources import REFERENCE


@cache
def _templates():
    return environment_for(REFERENCE)


def visit(game, calculator, settings=None, shelf=None):
    """A calculator as a first visit finds it."""
    book = Book(game, lambda text, *_: text)
    return Host(book, calculator, _templates(), settings, shelf=shelf, seed=7, now="2026-02-03T04:05")


class Screen(HTMLParser):
    """`words` has the text and the fields' values; `buttons` each action with its arguments."""

    def __init__(self, html):
        super().__init__()
        self._pieces, self.buttons = [], []
        self.feed(html)
        self.words = " ".join(" ".join(self._pieces).split())

    def handle_data(self, data):
        self._pieces.append(data)

    def handle_starttag(self, tag, attrs):
        given = {name: value or "" for name, value in attrs}
        if tag == "input" and given.get("type") not in ("hidden", "checkbox", "radio"):
            self._pieces.append(given.get("value", ""))
        if tag == "button" and "data-action" in given and "disabled" not in given:
            values = {name[9:]: value for name, value in given.items() if name.startswith("data-arg-")}
            self.buttons.append((given["data-action"], values))
