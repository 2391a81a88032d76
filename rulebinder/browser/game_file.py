"""A game's data file: its model, and its rule text as the build rendered it."""

import json
from collections.abc import Iterable

from markupsafe import escape

from rulebinder.browser.book import Book
from rules_py.entries import Entry
from rules_py.game import Game
from rules_py.records import from_plain, to_plain


def write_game(book: Book, texts: Iterable[tuple[str, Entry | None]]) -> bytes:
    """The data file of a game, with each of these texts rendered for the entry that holds it."""
    rendered: dict[str, dict[str, list[str]]] = {}
    for text, entry in texts:
        block, inline = str(book.text(text, entry)), str(book.inline(text, entry))
        forms = [inline] if block.strip() == f"<p>{inline}</p>" else [inline, block]
        rendered.setdefault(text, {})[entry.id if entry else ""] = forms
    data = {"game": to_plain(book.game), "texts": rendered}
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()


def read_game(data: bytes) -> Book:
    """The book of a data file. Text that the build did not render is shown as it is."""
    plain = json.loads(data)
    texts: dict[str, dict[str, list[str]]] = plain["texts"]

    def render(text: str, entry_id: str, inline: bool) -> str:
        if not text:
            return ""
        by_entry = texts.get(text) or {"": [str(escape(text))]}
        bare, *block = by_entry.get(entry_id) or next(iter(by_entry.values()))
        return bare if inline else block[0] if block else f"<p>{bare}</p>\n"

    return Book(from_plain(Game, plain["game"]), render)
