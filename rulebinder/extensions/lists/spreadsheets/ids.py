"""Ids for the rows of a table whose names would give the same one, such as `Guard` and `Guard+`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator

from rulebinder.extensions.lists.spreadsheets.headers import items, text
from rulebinder.load.nodes import Node
from rules_py.names import slug

_ENTRIES = ("rules", "factions", "units", "options", "parts", "scenarios", "terrain", "samples", "examples")
#: Signs that part words, and so tell no two names apart.
_JOINTS = re.compile(r"[\s\-_.,:;()'’‘\u2013\u2014]")


def give_ids(game: Node) -> None:
    """Set the `id` of each row that needs one. A name that is alone keeps the id that it gives."""
    sharing: dict[str, list[Node]] = defaultdict(list)
    for entry in (each for name in _ENTRIES for each in items(game, name)):
        sharing[text(entry, "id") or slug(text(entry, "name"))].append(entry)
    taken = set(sharing)
    for shared, entries in sharing.items():
        if len(entries) < 2 or not shared:
            continue
        rows = [each for each in entries if each.place.cell and not text(each, "id")]
        free = len(rows) == len(entries)
        seen = {_identity(each) for each in entries if not any(each is row for row in rows)}
        # The plainest name keeps the id wherever its row stands, so that a new row breaks no link.
        for row in sorted(rows, key=lambda each: _exact_id(text(each, "name")) != shared):
            if _identity(row) in seen:
                continue  # The same unit twice, which is a mistake.
            seen.add(_identity(row))
            assert isinstance(row.value, dict)
            own = next(each for each in _choices(row) if each not in taken or (free and each == shared))
            row.value["id"] = Node(own, row.place)
            if free and own != shared:
                row.value["former"] = Node([Node(shared, row.place)], row.place)
            taken.add(own)
            free = False


def _identity(entry: Node) -> tuple[str, str, bool]:
    return _exact_id(text(entry, "name")), text(entry, "faction"), entry.at("stats") is not entry


def _choices(row: Node) -> Iterator[str]:
    yield (exact := _exact_id(text(row, "name")))
    yield (longer := f"{exact}-{text(row, 'faction') or 'unit'}")
    yield from (f"{longer}-{number}" for number in range(2, 10**6))


def _exact_id(name: str) -> str:
    """An id that keeps accents, and has a word for each sign: `guard-plus`."""
    letters = unicodedata.normalize("NFKC", name).lower()
    return "-".join("".join(each if each.isalnum() else f" {_word(each)} " for each in letters).split())


def _word(sign: str) -> str:
    return "" if _JOINTS.match(sign) else slug(unicodedata.name(sign, "").removesuffix(" SIGN"))
