"""The rules as versioned JSON, for other tools. `docs/publishing/publishing.md` describes the format."""

from collections.abc import Mapping
from dataclasses import Field, fields, is_dataclass
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from rulebinder.browser.book import Book, entry_path, relocate
from rulebinder.browser.game_file import compact
from rulebinder.html_tree import fragment
from rulebinder.render.site import Site
from rules_py.entries import Entry
from rules_py.records import Plain, to_plain

#: Fields may be added within a version. Renaming or removing one takes a new version.
FORMAT = 1
FOLDER = f"api/v{FORMAT}/"


def rules_files(site: Site) -> dict[str, bytes]:
    """By address, an index and a file for each game."""
    # Games have a folder of their own, so that none can take the index's name.
    paths = {game.id: f"{FOLDER}games/{game.id}.json" for game in site.games}
    games = [
        {"id": game.id, "name": game.name, "date": game.date or None, "file": paths[game.id]}
        for game in site.games
    ]
    files = {f"{FOLDER}index.json": {"format": FORMAT, "name": site.name, "games": games}}
    files |= {paths[game.id]: _game(site, site.book(game.id)) for game in site.games}
    return {path: compact(value) for path, value in files.items()}


def _game(site: Site, book: Book) -> dict[str, Plain]:
    game = book.game

    def record(entry: Entry) -> dict[str, Plain]:
        if not site.memory:
            return _record(entry, book, entry)
        # An entry that was not edited is the same object, and its texts mean the same until a name changes.
        topic = ("json", game.id, site.prose.names, site.prose.all_figures)
        return site.memory.about(entry, topic, lambda: _record(entry, book, entry))

    entries = [
        record(entry) | {"source": game.source_of(entry).id, "permalink": entry_path(game.id, entry.id)}
        for entry in game.entries.values()
    ]
    own = {"format": FORMAT, "date": game.date or None, "permalink": game.home, "entries": entries}
    # A section that the game does not write, such as a card game's `play`, holds only defaults.
    unwritten = {
        each.name
        for each in fields(game)
        if is_dataclass(value := getattr(game, each.name)) and value == _default(each)
    }
    return {name: value for name, value in _record(game, book, None).items() if name not in unwritten} | own


def _default(field: Field[Any]) -> object:
    return field.default_factory() if callable(field.default_factory) else field.default


def _record(record: Any, book: Book, owner: Entry | None) -> dict[str, Plain]:
    """A model object's fields, but for the empty ones. `owner` is the entry that holds it."""
    kind: type = type(record)
    return {
        name: _value(value, is_text, book, owner)
        for name, is_text in _fields(kind)
        if (value := getattr(record, name)) or isinstance(value, int | float | Decimal)
    }


def _value(value: object, is_text: bool, book: Book, owner: Entry | None) -> Plain:
    if type(value) in (bool, int) or (type(value) is str and not is_text):
        return value
    if isinstance(value, Entry):
        return value.id if value.has_page else _record(value, book, value)
    if is_dataclass(value):
        return _record(value, book, owner)
    if isinstance(value, Mapping):
        return {key: _value(item, is_text, book, owner) for key, item in value.items()}
    if isinstance(value, tuple):
        return [_value(item, is_text, book, owner) for item in value]
    if isinstance(value, Decimal):
        return int(value) if value == int(value) else float(value)
    if is_text and isinstance(value, str):
        html = relocate(str(book.text(value, owner)), "").strip()
        return {"plain": _words(html), "html": html}
    return to_plain(value)


def _words(html: str) -> str:
    """Rendered text without its markup: a line for each paragraph, item or table row."""
    body = fragment(html)
    for row in reversed(body.css("tr")):
        row.replace_with(" | ".join(cell.text() for cell in row.iter()) + "\n")
    return "\n".join(line.strip() for line in body.text().splitlines() if line.strip())


@cache
def _fields(kind: type) -> tuple[tuple[str, bool], ...]:
    """A model class's fields, each with whether it holds `Text`."""
    hints = get_type_hints(kind, include_extras=True)
    return tuple(
        (each.name, _holds_text(hints[each.name]))
        for each in fields(kind)
        if not each.metadata.keys() & {"transient", "decoration"}
    )


def _holds_text(hint: object) -> bool:
    if get_origin(hint) is Annotated and "text" in get_args(hint)[1:]:
        return True
    return any(map(_holds_text, get_args(hint)))
