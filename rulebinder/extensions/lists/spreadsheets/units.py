"""A unit table saved from a spreadsheet, as the nodes that the same units would have in YAML."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from rulebinder.extensions.lists.spreadsheets.headers import (
    Headers,
    Target,
    ids_by_name,
    items,
    tags_in,
    text,
)
from rulebinder.load.files import place_of, read_text
from rulebinder.load.nodes import Node
from rulebinder.load.scalars import WrongValue
from rulebinder.load.table_numbers import decimal_mark, plain_number
from rulebinder.load.table_rows import (
    DASHES,
    TOTALS,
    Cell,
    Row,
    body_of,
    check_cell,
    misfit,
    read_table,
    text_node,
)
from rulebinder.project import DOWNLOADS, BadContent, Mistake, Place
from rules_py.csv_text import REACH
from rules_py.names import did_you_mean, fold

_NAME = Target("name")
SET_ASIDE = f"It is taken as a plain file. If that is right, move it into a folder named “{DOWNLOADS}”."
_IN_YAML = "A table of weapons is read once a table of units names them in a column “Weapons”."
_NUMBERS = ("costs", "size", "figures")
_LISTS = ("tags", "rules", "aliases", "sections", "weapons")
#: The last word of a file's name, or a header, that speaks of things other than units.
_EQUIPMENT = re.compile(r"(weapon|wargear|gear|equipment|armou?ry|gun|spell|item|upgrade|option)s?|arms")
OF_WEAPONS = re.compile(r"weapons?( name| type)?|range|rng|ap|damage|dmg|shots|rof")
_WITH_UNIT = re.compile(r"(?P<before>[^\d+\u2212.,-]*)(?P<number>.*\d)(?P<after>\D*)")
#: As spreadsheets shorten them in English and in the other languages of Western and Central Europe.
_MONTH = (
    "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|jän|mär|mrz|mai|okt|dez|janv|févr|mars|avr|juin|juil"
    "|août|sept|déc|ene|abr|ago|dic|gen|mag|giu|lug|set|ott|fev|out|mrt|mei|maj|sty|lut|kwi|cze|lip|sie|wrz"
    "|paź|lis|gru)"
)
_DATE = re.compile(
    rf"\d\d?[-./ ]+{_MONTH}\.?|{_MONTH}\.?[- ]+\d\d?|\d\d?[-./]\d\d?[-./]20\d\d|20\d\d[-/]\d\d?[-/]\d\d?"
    r"|0\d[-./]\d\d[-./]\d\d|\d\d?月\d\d?日",
    re.IGNORECASE,
)


def read_units(path: Path, root: Path, game: Node, mistakes: list[Mistake]) -> Node:
    """A table as `units:`. `game` is the game's YAML. Raises `BadContent` if it is no unit table."""
    first = place_of(path, root)
    headers = Headers(game)
    header, *rows = read_table(read_text(path, root), first.file, headers.known) or [()]
    if not any(headers.known(cell.text) for cell in header):
        for row in (row for row in rows if sum(bool(headers.known(cell.text)) for cell in row) > 1):
            message = f"This looks like a unit table's header, which must be within the first {REACH} rows."
            raise BadContent([Mistake(Place(first.file, row[0].place.line), message)])
    noted: list[Mistake] = []
    columns = _columns(header, headers, first, noted)
    _check_are_units(path, header, rows, columns, headers, first)
    mistakes += noted
    return Node({"units": Node(entries_of(header, rows, columns, game, mistakes), first)}, first)


def entries_of(
    header: Row, rows: list[Row], columns: Mapping[int, Target], game: Node, mistakes: list[Mistake]
) -> list[Node]:
    """An entry for each row."""
    headers = Headers(game)
    rows = [_without_units(row, columns, headers) for row in body_of(header, rows)]
    numeric = [index for index, target in columns.items() if target.field in _NUMBERS]
    cells = _Cells(game, decimal_mark(row[i].text for row in rows for i in numeric if i < len(row)))
    width = max(len(header), min(map(len, rows), default=0))
    units = []
    heading: dict[Target, Cell] = {}
    titles = {fold(cell.text) for cell in header} - {""}
    for row in rows:
        if 2 * len(titles & {fold(cell.text) for cell in row}) > max(len(titles), 2):
            message = "This row looks like another header. Save the table under it as a file of its own."
            mistakes.append(Mistake(row[0].place, message))
            continue
        if mistake := misfit(row, header, width):
            mistakes.append(mistake)
            continue
        filled = {target: row[i] for i, target in columns.items() if i < len(row) and row[i].text}
        alone = [cell for cell in row if cell.text]
        if len(alone) == 1 and cells.is_faction(alone[0].text):
            heading = {Target("faction"): alone[0]}
        elif cause := _no_unit(filled, len(columns)):
            mistakes.append(Mistake(Place(row[0].place.file, row[0].place.line), cause))
        elif filled:
            units.append(_unit(heading | filled, cells, mistakes))
    return units


def _columns(header: Row, headers: Headers, first: Place, mistakes: list[Mistake]) -> dict[int, Target]:
    columns: dict[Target, int] = {}
    wrong = []
    for index, cell in enumerate(header):
        if not cell.text or cell.text.startswith("#"):
            continue
        try:
            earlier = columns.setdefault(headers.target(cell.text), index)
        except WrongValue as error:
            if headers.known(cell.text) or headers.is_misspelt(cell.text):
                wrong.append(Mistake(cell.place, str(error)))
            else:
                wrong.append(Mistake(cell.place, f"This column is not used. {error}", "warning"))
            continue
        if earlier != index:
            message = f"“{cell.text}” means the same as the header in cell {header[earlier].place.cell}."
            wrong.append(Mistake(cell.place, f"{message} Keep one of the two columns."))
    if _NAME not in columns or not any(target.field in headers.telling for target in columns):
        kind = "stat" if headers.telling == ("stats",) else "cost type or trait"
        message = (
            f"This is not a unit table: it needs a header row with “Name” and a {kind} of the game's “lists”,"
            f" within its first {REACH} rows."
            f" {_IN_YAML} {SET_ASIDE}"
        )
        if columns and any(each.level != "warning" for each in wrong):  # A unit table with a slip.
            raise BadContent([Mistake(first, message), *(wrong if len(columns) > 1 else [])])
        raise BadContent([Mistake(first, message, "warning")] if columns else [])
    mistakes += wrong
    return {index: target for target, index in columns.items()}


def _check_are_units(
    path: Path, header: Row, rows: list[Row], columns: Mapping[int, Target], headers: Headers, first: Place
) -> None:
    """Weapons have names, prices and some of the same stats, so a table of them must be told by more."""
    fields = [target.field for target in columns.values()]
    # “Units - Weapons” is the sheet of weapons in a workbook of units.
    words = [] if names_equipment(path) and "weapons" not in fields else fold(path.stem).split()
    said = [header[index].text for index, target in columns.items() if target == _NAME]
    said += [
        row[i].text for i, target in columns.items() if target.field == "tags" for row in rows if i < len(row)
    ]
    if {"unit", "units"} & {*words, *fold(" ".join(said)).split()}:
        return
    unused = [cell.text for index, cell in enumerate(header) if index not in columns and cell.text[:1] != "#"]
    stats = fields.count("stats")
    if names_equipment(path):
        sign = "its name says otherwise"
    elif stats < headers.stats and (odd := [each for each in unused if OF_WEAPONS.fullmatch(fold(each))]):
        sign = f"it has the column “{odd[0]}”"
    elif 2 * stats < headers.stats and not {"faction", "size"} & {*fields}:
        sign = f"it has only {stats} of the game's {headers.stats} stats"
    else:
        return
    message = (
        f"This does not look like a unit table: {sign}. {_IN_YAML}"
        f" If the rows are units, head their names “Unit”. {SET_ASIDE}"
    )
    raise BadContent([Mistake(first, message, "warning")])


def names_equipment(path: Path) -> bool:
    """Whether a file's name, or its folder's, speaks of things other than units."""
    last = fold(path.stem).rpartition(" ")[2]
    return any(_EQUIPMENT.fullmatch(each) for each in (last, fold(path.parent.name)))


def _without_units(row: Row, columns: Mapping[int, Target], headers: Headers) -> Row:
    """A row in which `5 pts` and `10 models` are bare numbers."""
    cells = list(row)
    for index, target in columns.items():
        if target.field in _NUMBERS and index < len(row) and (found := _WITH_UNIT.fullmatch(row[index].text)):
            known = {fold(each).removesuffix("s") or each for each in headers.units_of(target)}
            word = (found["before"] + found["after"]).strip()
            if (fold(word).removesuffix("s") or word) in known:
                cells[index] = Cell(found["number"], row[index].place)
    return tuple(cells)


def _no_unit(filled: Mapping[Target, Cell], columns: int) -> str:
    advice = "To leave the row out, start it with “# ”."
    if _NAME not in filled:
        return f"This row has no name. {advice}" if filled else ""
    name = filled[_NAME].text
    if fold(name) in TOTALS:
        return f"“{name}” looks like a sum, not a unit. {advice}"
    if len(filled) == 1 and columns > 1:
        return f"“{name[:60]}” stands alone in its row, like a heading. Fill it in. {advice}"
    return ""


def _unit(filled: Mapping[Target, Cell], cells: "_Cells", mistakes: list[Mistake]) -> Node:
    fields: dict[str, Node] = {}
    for target, cell in filled.items():
        if cell.text in DASHES and target.field not in ("name", "stats", "traits", "facts"):
            continue
        try:
            node = cells.read(target, cell)
        except WrongValue as error:
            mistakes.append(Mistake(cell.place, str(error)))
            if target != _NAME:
                continue
            node = text_node(cell.text, cell.place)
        if target.key:
            inner = fields.setdefault(target.field, Node({}, cell.place)).value
            assert isinstance(inner, dict)
            inner[target.key] = node
        else:
            fields[target.field] = node
    return Node(fields, filled[_NAME].place, filled[_NAME].place.line)


class _Cells:
    """Reads cells in the terms of one game and one file's decimal mark."""

    def __init__(self, game: Node, mark: str) -> None:
        self._mark = mark
        self._ids = {field: ids_by_name(items(game, f"{field}s")) for field in ("faction", "source")}
        # A spreadsheet capitalises words unasked, and a limit on "core" must still count "Core".
        self._spellings = {Target("tags"): {fold(tag): tag for tag in (*tags_in(game), "unit") if fold(tag)}}
        for trait in items(game, "lists", "traits"):
            values = [text(each) for each in items(trait, "values")]
            self._spellings[Target("traits", text(trait, "id"))] = {v.casefold(): v for v in values}

    def read(self, target: Target, cell: Cell) -> Node:
        typed, place = cell.text, cell.place
        spellings = self._spellings.get(target, {})
        check_cell(typed)
        if target.field == "stats" and _DATE.fullmatch(typed):
            raise WrongValue(f"“{typed}” is a date. Format the column as text, and type the value again.")
        if target.field in _LISTS:
            return Node([text_node(spellings.get(fold(each), each), place) for each in _split(typed)], place)
        if target.field in _NUMBERS:
            typed = plain_number(typed, self._mark)
        elif target.field in self._ids:
            typed = self._id(target.field, typed)
        elif target == _NAME:
            typed = " ".join(typed.split())
        return text_node(spellings.get(typed.casefold(), typed), place)

    def is_faction(self, typed: str) -> bool:
        return fold(typed) in map(fold, self._ids["faction"])

    def _id(self, field: str, typed: str) -> str:
        ids = self._ids[field]
        found = {ids[typed]} if typed in ids else {ids[name] for name in ids if fold(name) == fold(typed)}
        if len(found) != 1:
            raise WrongValue(f"“{typed[:60]}” is not one of the game's {field}s.{did_you_mean(typed, ids)}")
        return found.pop()


def _split(typed: str) -> Iterator[str]:
    """A cell's items: its lines, or else what commas and semicolons outside brackets divide."""
    marks = "\n" if "\n" in typed else ",;"
    depth = start = 0
    for index, sign in enumerate(typed):
        depth = max(0, depth + (sign in "([{") - (sign in ")]}"))
        if sign in marks and not depth:
            yield from filter(None, [typed[start:index].strip()])
            start = index + 1
    yield from filter(None, [typed[start:].strip()])
