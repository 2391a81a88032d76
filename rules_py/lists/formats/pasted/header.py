"""What the top of a pasted text says of the whole list: its name, its faction and its total."""

import re
from dataclasses import dataclass, field
from decimal import Decimal

from rules_py.lists.formats.paste import FRAME, faction_in, factions_by_name
from rules_py.lists.formats.pasted.readings import readings
from rules_py.lists.formats.pasted.words import Line, key_of, keys_of, line_of
from rules_py.lists.game import ListGame
from rules_py.names import Matcher

_TOP = 40
_TOTAL = re.compile(r"\W*+total\b", re.IGNORECASE)


@dataclass
class Header:
    """With the lines that are still to be read, and the numbers of those between rows of plus signs."""

    name: str = ""
    faction: str = ""
    total: Decimal | None = None
    limit: Decimal | None = None
    rest: list[Line] = field(default_factory=list)
    framed: set[int] = field(default_factory=set)


def read_header(game: ListGame, lines: list[Line]) -> Header:
    """Of several factions at the top, the last is meant: a chapter follows its army."""
    header, names = Header(), factions_by_name(game)
    frames = [each.number for each in lines[:_TOP] if FRAME.match(each.text)][:2]
    header.framed = set(range(*frames)) if len(frames) == 2 else set()
    last = None
    for at, line in enumerate(lines):
        framed = line.number in header.framed
        if _TOTAL.match(line.text) and line.price is None and line.text[-1].isdigit():
            priced = line_of(line.number, f"{line.text} pts")
            line = priced if key_of(priced.name) in ("total", "total point", "total cost") else line
        faction, rest = faction_in(line.body, names) if at < _TOP and not line.inner else ("", "")
        if not faction and at < _TOP and last is None and line.price is None and not line.inner:
            faction, rest = faction_in(line.body.replace(", ", "|"), names)
        if faction and (last is None or at == last + 1) and (not framed or "FACTION" in line.name.upper()):
            header.faction, last = faction, at
            if line.price is not None:
                header.name, header.total, header.limit = rest.strip(" -"), line.price, line.limit
            else:
                header.rest += [line_of(line.number, each.strip()) for each in rest.split("|") if each]
        elif _TOTAL.match(line.text) and line.price is not None:
            header.total, header.limit = line.price, line.limit or header.limit
        else:
            header.rest.append(line)
    if not header.faction:
        named = (each for line in lines[:_TOP] for each in re.findall(r"\(([^()]+)\)", line.name))
        header.faction = next((found for each in named if (found := faction_in(each, names)[0])), "")
    header.faction = header.faction or _by_units(game, header.rest)
    header.rest = [each for each in header.rest if key_of(each.body)]
    top = next((each for each in lines if key_of(each.body)), None)
    first = top if header.rest and header.rest[0] is top and not header.framed else None
    if not first or not header.faction or first.text.startswith("++ ") or first.rest[:2] not in ("", "- "):
        return header
    above_faction = last and (last == 1 or first.price is not None)
    if above_faction or not _is_unit(first, _offered(game, header.faction)):
        header.rest[:1] = [line_of(first.number, first.rest[2:])] if first.rest else []
        header.name, header.limit = first.name, first.limit or header.limit
        header.total = first.price if header.total is None else header.total
    return header


def _keys(line: Line) -> set[str]:
    return {key for each, _ in readings(line) for key in keys_of(each.name)}


def _is_unit(line: Line, offered: set[str]) -> bool:
    """Whether a first line is no title. A misspelt unit must not pass for one."""
    keys, matcher = _keys(line), Matcher()
    return bool(line.count or keys & offered or any(matcher.near(key, sorted(offered)) for key in keys))


def _offered(game: ListGame, faction_id: str) -> set[str]:
    """The keys of the units that a faction may take."""
    index = game.list_index
    index.open(faction_id)
    faction = index.option(faction_id)
    written = [*getattr(faction, "brings", ()), *(faction.offers if faction else ())]
    written += index.categories["list"].offers if "list" in index.categories else ()
    choices: list[str] = []
    while written:
        offer, *bases = index.lineage(written.pop(), index.offers)
        for each in (offer, *bases):
            choices += [*each.choices, *(index.tagged(each.tagged) if each.tagged else ())]
            written += each.offers
    options = (each for each in map(index.option, choices) if each and each.faction in ("", faction_id))
    return {key for each in options for key in keys_of(each.name)}


def _by_units(game: ListGame, lines: list[Line]) -> str:
    """The faction that has the most of the units; of several, the one with the fewest others."""
    # Where units have prices, the other lines are wargear. A title may have the only price.
    priced = [each for each in lines if each.price is not None]
    names = [_keys(each) for each in (priced if priced[1:] else lines)]
    votes = []
    for faction in game.factions if names else ():
        offered = _offered(game, faction.id)
        votes.append((-sum(bool(each & offered) for each in names), len(offered), faction.id))
    return min(votes)[2] if votes and min(votes)[0] else ""
