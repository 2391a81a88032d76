"""Reading the Conquest app's text, as the app writes it and as players paste it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count

from rules_py.conquest.app_text.header import read_header
from rules_py.conquest.app_text.lines import (
    MAX_LINE_LENGTH,
    Line,
    Title,
    UnitLine,
    is_banner,
    lines_of,
    title_of,
    unit_of,
)
from rules_py.conquest.app_text.units import Roster
from rules_py.errors import Ambiguous, Unreadable
from rules_py.lists.army import ArmyList, Selection, UnreadLine
from rules_py.lists.edits import MAX_COUNT
from rules_py.lists.formats.json_list import check_length
from rules_py.lists.game import ListGame
from rules_py.names import fold

_NOT_A_UNIT = "This is not a character or a regiment with its points in square brackets."
_TOO_LONG = f"This line is too long: the limit is {MAX_LINE_LENGTH:,} characters."
_NOT_A_HEADER = "This is not a title, a faction or a sub-faction that is known here."
_NO_LIST = (
    "This is not an army list: no line names a character or a regiment with its points, "
    "such as “== Name [140]:” or “* Name (3) [120]:”."
)


def read_app_text(game: ListGame, text: str) -> ArmyList:
    """The list in this text. Lines that are not understood are kept in its `unread`."""
    rules = game.lists
    if rules is None:
        raise Unreadable(f"{game.name} has no army lists.")
    title, above, body = _sections(game, lines_of(text))
    units = [unit for _, unit in body if unit]
    if not title and not any(unit.price is not None for unit in units):
        raise Unreadable(_NO_LIST)
    # Only a guard of the work below: a mark such as `{own}` stands among the options, and is no selection.
    check_length(sum(1 + len(unit.options) for unit in units) // 2)

    header = read_header(game, title, above, [unit.name for unit in units])
    selections, unread = _warbands(Roster(game, rules, header.faction), body)
    skipped = bool(header.unread) or len(units) < len(body)
    return ArmyList(
        name=header.name,
        faction=header.faction.id if header.faction else "",
        faction_name=header.faction_name,
        subfaction=header.subfaction,
        limits={rules.costs[0].id: title.limit} if title and title.limit is not None else {},
        selections=_keyed(selections, count(1)),
        unread=(*(UnreadLine(line.number, line.text, _NOT_A_HEADER) for line in header.unread), *unread),
        stated=title.spent if title else None,
        incomplete=title.spent != sum(unit.price or 0 for unit in units) if title else skipped,
    )


_Body = list[tuple[Line, UnitLine | None]]


def _sections(game: ListGame, lines: Sequence[Line]) -> tuple[Title | None, list[Line], _Body]:
    """The title, the other lines above the first unit, and the lines from that unit on."""
    names = {fold(each.name) for each in (*game.units, *game.options) if "unit" in each.tags}
    title: Title | None = None
    above: list[Line] = []
    body: _Body = []
    started = False
    for line in lines:
        found = title_of(line.text)
        if not found and not title and not body:
            found = _title_without_limit(line, lines, names)
        # A title under the last unit is this list's, if it has none yet.
        if body and (is_banner(line.text) or (found and (title or line is not lines[-1]))):
            raise Ambiguous(f"Line {line.number} starts a second list. Give each list a text of its own.")
        if found or is_banner(line.text):
            # What stands above the start of the list is a heading that the player put on top.
            if not started and not body and (not found or len(above) == 1):
                above = [each for each in above if found and _names_a_faction(game, each)]
            title, started = found or title, True
            continue
        unit = unit_of(line.text)
        if unit and unit.price is None and not _is_unit_without_price(line, unit, names):
            unit = None
        if unit or body:
            body.append((line, unit))
        else:
            above.append(line)
    return title, above, body


def _title_without_limit(line: Line, lines: Sequence[Line], names: set[str]) -> Title | None:
    """`Name [2000]` is no character when it lacks the `==` that the others have."""
    unit = unit_of(line.text)
    if not unit or unit.price is None or unit.marker == "==" or not line.text.endswith("]"):
        return None
    if unit.warlord or "(" in line.text or fold(unit.name) in names:
        return None
    marked = any(each.text.startswith("==") and not is_banner(each.text) for each in lines)
    return Title(line.text[: line.text.rindex("[")].strip(), unit.price, None) if marked else None


def _names_a_faction(game: ListGame, line: Line) -> bool:
    header = read_header(game, None, [line], [])
    return bool(header.faction or header.faction_name)


def _is_unit_without_price(line: Line, unit: UnitLine, names: set[str]) -> bool:
    # A damaged character's line still starts a warband, or its regiments would join the one before.
    if unit.marker == "==":
        return not line.text.endswith("=")
    if line.text.startswith("#"):
        return False
    return bool(unit.marker) and (unit.stands is not None or fold(unit.name) in names)


def _role(roster: Roster, unit: UnitLine, marked: bool) -> str:
    """Bullets tell characters from regiments where the text has `==`; else the line's shape does."""
    if marked and unit.marker:
        return "character" if unit.marker == "==" else "regiment"
    if known := roster.unit(unit.name):
        return "character" if "character" in known.tags else "regiment"
    return "character" if unit.warlord or unit.stands is None else "regiment"


def _warbands(roster: Roster, body: _Body) -> tuple[list[Selection], list[UnreadLine]]:
    units = [unit for _, unit in body if unit]
    marked = any(unit.marker == "==" for unit in units)
    bracketed = any(unit.warlord for unit in units)
    top: list[Selection] = []
    unread = []
    in_warband = False
    for line, unit in body:
        if unit is None:
            reason = _TOO_LONG if len(line.text) > MAX_LINE_LENGTH else _NOT_A_UNIT
            unread.append(UnreadLine(line.number, line.text, reason))
            continue
        first, _, rest = unit.name.partition(" ")
        if not bracketed and rest and unit.stands is None and fold(first) == "warlord":
            unit = replace(unit, warlord=True, name=rest)
        role = _role(roster, unit, marked)
        selection, fault = roster.select(unit, role)
        if any(each.count > MAX_COUNT for each in ArmyList(selections=(selection,)).walk()):
            raise Unreadable(f"Line {line.number} has a count over the limit of {MAX_COUNT:,}.")
        if fault:
            unread.append(UnreadLine(line.number, line.text, fault))
        if role == "regiment" and in_warband:
            top[-1] = replace(top[-1], children=(*top[-1].children, selection))
        else:
            top.append(selection)
            in_warband = role == "character"
    return top, unread


def _keyed(selections: Sequence[Selection], keys: Iterator[int]) -> tuple[Selection, ...]:
    return tuple(replace(each, key=next(keys), children=_keyed(each.children, keys)) for each in selections)
