"""The `book` of a site's pages, which knows more than a calculator's."""

from collections.abc import Callable

from rulebinder.browser.book import Book, Render
from rulebinder.render.datasheets.sheets import Datasheet, Datasheets, needs_datasheet
from rules_py.entries import Entry
from rules_py.game import Game


class SiteBook(Book):
    """A book with datasheets."""

    def __init__(self, game: Game, render: Render, sheets: Callable[[], Datasheets]) -> None:
        super().__init__(game, render)
        self.sheets = sheets

    def datasheet(self, entry: Entry) -> Datasheet | None:
        """An entry's datasheet, if it needs one."""
        return self.sheets().of(entry) if needs_datasheet(self.game, entry) else None
