"""A list as JSON: the one export that holds everything, for any game."""

import json
import re
from collections.abc import Container
from decimal import Decimal
from typing import cast

from rules_py.errors import Unreadable
from rules_py.lists.army import JOINED_FORMAT, LIST_FORMAT, ArmyList, check_keys
from rules_py.lists.editions import brought_up, recorded
from rules_py.lists.edits import MAX_COUNT
from rules_py.lists.formats.verdict import verdict_data
from rules_py.lists.game import ListGame
from rules_py.lists.linking.codes import LINK_FORMAT
from rules_py.lists.report import Report
from rules_py.names import slug
from rules_py.nesting import RECORD_BRACKETS, nests_past
from rules_py.records import MAX_DEPTH, from_plain, to_plain
from rules_py.wording import number, say

KIND = "rulebinder-army-list"
MAX_SELECTIONS = 1000
_START = re.compile(r'\s*+(?:\[\s*+)*+\{\s*+["}]')


def write_json(game: ListGame, report: Report) -> str:
    """The list, with its verdict for other programs. Reading ignores the verdict."""
    data = {
        "kind": KIND,
        "format": report.army.format,
        "game": game.id,
        "list": to_plain(recorded(report)),
        "verdict": verdict_data(game, report),
    }
    return json.dumps(data, ensure_ascii=False, indent=2) + "\n"


def looks_like_json(text: str) -> bool:
    """Whether the text starts as JSON does; a title in braces does not."""
    return _START.match(text) is not None


def check_length(selections: int) -> None:
    """Refuse a list so long that checking it would hold up the page."""
    if selections > MAX_SELECTIONS:
        raise Unreadable(
            say(
                "This is too long for an army list: the limit is {most} selections.",
                most=number(MAX_SELECTIONS),
            )
        )


def read_json(game: ListGame, text: str) -> ArmyList:
    """The list that `write_json` wrote, in today's edition."""
    data = parse_json(text)
    if not isinstance(data, dict) or data.get("kind") != KIND or "list" not in data:
        raise Unreadable(
            say("This JSON is not an army list, which has “kind”: “{kind}” and a “list”.", kind=KIND)
        )
    if data.get("format") not in (LIST_FORMAT, JOINED_FORMAT):
        found = json.dumps(data.get("format"), default=str)[:20]
        raise Unreadable(
            say(
                "This list is in format {found}, and this release reads formats up to {expected}.",
                found=found,
                expected=JOINED_FORMAT,
            )
        )
    if data.get("game") != game.id:
        raise Unreadable(
            say(
                "This list is for the game “{theirs}”, not “{ours}”.",
                theirs=str(data.get("game"))[:80],
                ours=game.id,
            )
        )
    army = from_plain(ArmyList, data["list"])
    _check_selections(army)
    _check_ids(game, army)
    return brought_up(game, army)


def read_shared(game: ListGame, shared: object, version: int = LIST_FORMAT) -> ArmyList:
    """The list of a link, held to the same checks as a file."""
    if isinstance(shared, list) and shared:
        return _read_short(game, shared)
    if isinstance(shared, dict) and shared.keys() == {"format", "list"}:
        shared, version = shared["list"], shared["format"]
    return read_json(game, json.dumps({"kind": KIND, "format": version, "game": game.id, "list": shared}))


def _read_short(game: ListGame, shared: list[object]) -> ArmyList:
    from rules_py.lists.linking.reader import LinkReader  # Most visits open no link.

    if shared[0] != LINK_FORMAT:
        found = str(shared[0])[:20]
        raise Unreadable(
            say("It has format {format}, which is newer than this page. Try reloading.", format=found)
        )
    reader = LinkReader(game, cast(list[object], parse_json(json.dumps(shared))), MAX_SELECTIONS)
    _check_selections(reader.army)
    _check_ids(game, reader.army)
    return reader.told()


def parse_json(text: str) -> object:
    """Any JSON that a player gives, within the limits on its depth and its numbers."""
    if nests_past(text, RECORD_BRACKETS):
        raise Unreadable(say("The JSON is nested more than {most} levels deep.", most=MAX_DEPTH))
    try:
        data = json.loads(text, parse_float=Decimal)
        json.dumps(data, ensure_ascii=False, default=str).encode()
    except json.JSONDecodeError as error:
        raise Unreadable(
            say(
                "The JSON is broken at line {line}, column {column}: {cause}.",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    except UnicodeEncodeError:
        raise Unreadable(say("The JSON has a \\u escape that is only half of a character.")) from None
    except (ValueError, ArithmeticError):
        raise Unreadable(say("The JSON has a number with too many digits.")) from None
    return data


def checked(army: ArmyList) -> ArmyList:
    """A list that was read from a text, held to the same limits as a file."""
    _check_selections(army)
    return army


def _check_selections(army: ArmyList) -> None:
    keys = check_keys(army)
    for selection in army.walk():
        if not 1 <= selection.count <= MAX_COUNT:
            raise Unreadable(
                say(
                    "The selection with the key {key} needs a count from 1 to {most}.",
                    key=selection.key,
                    most=number(MAX_COUNT),
                )
            )
        if bool(selection.choice) == (selection.own is not None):
            raise Unreadable(
                say("The selection with the key {key} needs either “choice” or “own”.", key=selection.key)
            )
    check_length(len(keys))
    check_length(sum(len(each.joins) for each in army.walk()))
    for selection in army.walk():
        for join in selection.joins:
            if join.to not in keys or join.to == selection.key or selection.joins.count(join) > 1:
                raise Unreadable(
                    say(
                        "The selection with the key {key} joins {target}, which must be the key of another "
                        "selection, given once.",
                        key=selection.key,
                        target=join.to,
                    )
                )


def _check_ids(game: ListGame, army: ArmyList) -> None:
    """Refuse an id that was retyped as a name. One that has left the data is for the engine to report."""
    typed = {army.faction, *(name for each in army.walk() for name in (each.choice, each.faction))}
    known: Container[str] = game.list_index.options
    # An imported game's offers are named by their paths, which nobody retypes.
    if not any(each.brings for each in game.factions):
        holders = game.list_index.options.values()
        categories = game.lists.categories if game.lists else ()
        offers = [offer for each in holders for offer in each.offers]
        offers += [offer for each in categories for offer in (*each.offers, *each.own_offers)]
        known = {each.id for each in holders} | {each.id for each in offers}
        typed |= {each.via for each in army.walk()}
    for name in sorted(typed):
        if slug(name) != name and name not in known and slug(name) in known:
            raise Unreadable(
                say("“{name}” is not an id. Did you mean “{id}”?", name=name[:80], id=slug(name))
            )
    factions = {each.id for each in game.factions}
    for faction in (army.faction, *(each.faction for each in army.walk())):
        if faction not in factions and (faction in game.entries or faction in game.list_index.options):
            raise Unreadable(say("In faction: “{faction}” is not a faction.", faction=faction))
