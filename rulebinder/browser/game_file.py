"""A game's data file: its model, and its rule text as the build rendered it."""

import json
from collections.abc import Callable, Iterable

from markupsafe import escape

from rulebinder.browser.book import Book
from rulebinder.browser.on_demand import fetch_when_read
from rulebinder.browser.trusted import record_reader
from rules_py.entries import Entry
from rules_py.game import game_class, referred_to
from rules_py.language import Language, use
from rules_py.records import Plain


def compact(plain: Plain) -> bytes:
    """JSON on one line."""
    return json.dumps(plain, ensure_ascii=False, separators=(",", ":")).encode()


def rendered(book: Book, texts: Iterable[tuple[str, Entry | None]]) -> dict[str, dict[str, list[str]]]:
    """Each of these texts, rendered for the entry that holds it."""
    found: dict[str, dict[str, list[str]]] = {}
    for text, entry in texts:
        block, inline = str(book.text(text, entry)), str(book.inline(text, entry))
        forms = [inline] if block.strip() == f"<p>{inline}</p>" else [inline, block]
        found.setdefault(text, {})[entry.id if entry else ""] = forms
    return found


def read_game(data: bytes, fetched: Callable[[str], bytes | None] = lambda name: None) -> Book:
    """The book of a data file. Text that the build did not render is shown as it is.

    A large game's file is only its core; `fetched` gives those of its further files that have arrived.
    """
    plain = json.loads(data)
    texts: dict[str, dict[str, list[str]]] = plain["texts"]

    def render(text: str, entry_id: str, inline: bool) -> str:
        if not text:
            return ""
        by_entry = texts.get(text) or {"": [str(escape(text))]}
        bare, *block = by_entry.get(entry_id) or next(iter(by_entry.values()))
        return bare if inline else block[0] if block else f"<p>{bare}</p>\n"

    use(record_reader(Language)(plain["language"]))
    model = plain["model"]
    # The sections of the extensions that it does not use are empty, and bring no code.
    empty = {name: tuple(value) if value == [] else value for name, value in model["empty"].items()}
    fixed = {"references": model["references"], "at_root": model["at_root"], **empty}
    kind: type = game_class(map(referred_to, model["classes"]), **fixed)
    game = record_reader(kind)(plain["game"])
    if "reader" in plain:
        game = referred_to(plain["reader"])(game, plain, fetched)
    fetch_when_read(game, fetched)
    return Book(game, render)
