"""Decks as CSV with a header, whatever the separator: Scryfall, Moxfield, MTGO, Archidekt and the like."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.magic.decklist import Decklist, Unread
from rules_py.magic.formats.zones import Found, Zone, card, gathered, is_category, zone_named
from rules_py.names import fold

#: How far down the header may stand, and how many lines the quoted cells of one row may span.
_REACH = 30
_NAME = ("card name", "cardname", "name", "card")
_COUNT = ("count", "quantity", "qty", "quantityx", "amount", "copies")
_ZONE = ("section", "board", "zone")
_CATEGORY = ("category", "categories")
_IN_SIDEBOARD = ("sideboarded", "sideboard", "is sideboard")
_PRINTING = ("set", "set code", "edition")


@dataclass(frozen=True)
class _Header:
    number: int
    separator: str
    titles: tuple[str, ...]

    def has(self, titles: tuple[str, ...]) -> bool:
        """Whether a column has one of these titles."""
        return any(title in self.titles for title in titles)

    def cell(self, row: list[str], titles: tuple[str, ...]) -> str:
        """The row's cell under the first of these titles that the table has."""
        column = next((self.titles.index(title) for title in titles if title in self.titles), len(row))
        return row[column].strip() if column < len(row) else ""


def read_table(text: str) -> Decklist | None:
    """The deck in a table, or none if the text has no header that names a column of cards."""
    lines = text.split("\n")
    header = _header(lines)
    if not header:
        return None
    read: list[Found | Unread] = []
    notes = [] if header.has(_COUNT) else ["No column gives counts, so each row is one card."]
    for number, line in enumerate(lines[: header.number - 1], 1):
        if re.match(r'\s*"?\d{1,3}\b', line):
            read.append(Unread(number, line.strip(), "This stands above the table’s header."))
    for number, row in _rows(lines, header):
        line = lines[number - 1].strip()
        if row is None:
            read.append(Unread(number, line, "A quotation mark is out of place or never closed."))
        elif not line.startswith(("#", "//")) and _has_card(header, row):
            read.append(_card(header, number, line, row))
    return gathered("", "CSV", read, notes)


def _titles(row: list[str]) -> tuple[str, ...]:
    return tuple(map(fold, row))


def _header(lines: list[str]) -> _Header | None:
    for number, line in enumerate(lines[:_REACH], 1):
        for separator in ",;\t|":
            cells = next(csv.reader([line[:5000]], delimiter=separator, skipinitialspace=True))
            header = _Header(number, separator, _titles(cells))
            if header.has(_NAME) and header.has(_COUNT + _ZONE + _PRINTING):
                return header
    return None


def _rows(lines: list[str], header: _Header) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with its first line. A stray quotation mark costs that one line and not those below."""
    done = header.number
    while done < len(lines):
        ahead = (lines[each] + "\n" for each in range(done, min(done + _REACH, len(lines))))
        reader = csv.reader(ahead, delimiter=header.separator, skipinitialspace=True)
        try:
            row = next(reader)
        except csv.Error:
            row = None
        if row is None or (row and not _well_quoted(lines[done : done + reader.line_num], row, header)):
            yield done + 1, None
            done += 1
        else:
            yield done + 1, row
            done += reader.line_num


def _well_quoted(lines: list[str], row: list[str], header: _Header) -> bool:
    if not any("\n" in cell for cell in row):
        return True
    try:
        trimmed = map(str.rstrip, lines)
        next(csv.reader(trimmed, delimiter=header.separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return False
    return True


def _has_card(header: _Header, row: list[str]) -> bool:
    """False for an empty row, a ruled line, the header again and a total."""
    filled = [title for title in _titles(row) if title]
    if not filled or filled == [title for title in header.titles if title]:
        return False
    return filled[0] != "total" and fold(header.cell(row, _NAME)) != "total"


def _card(header: _Header, number: int, line: str, row: list[str]) -> Found | Unread:
    if any(cell.strip() for cell in row[len(header.titles) :]):
        reason = f"There are more cells than columns. Put quotation marks around any “{header.separator}”."
        return Unread(number, line, reason)
    section, flag = header.cell(row, _ZONE), header.cell(row, _IN_SIDEBOARD)
    zone: Zone | None = zone_named(section) or zone_named(header.cell(row, _CATEGORY).partition(",")[0])
    if not zone and section and not is_category(section):
        return Unread(number, line, f"“{section[:40]}” is not a known part of a deck. Write main or side.")
    if fold(flag) in ("yes", "true", "y", "1"):
        zone = "side"
    elif fold(flag) not in ("no", "false", "n", "0", ""):
        return Unread(number, line, f"The sideboard column takes yes or no, not “{flag[:40]}”.")
    count = header.cell(row, _COUNT) if header.has(_COUNT) else "1"
    return card(number, line, header.cell(row, _NAME), count, zone or "main")
