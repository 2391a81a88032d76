"""Finished games: one document each on the player's shelf."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

from rules_py.calculator import Context
from rules_py.csv_text import safe_cell
from rules_py.errors import Unreadable
from rules_py.lists.editions import heirs
from rules_py.lists.game import ListGame
from rules_py.lists.shelf import GAME, MOST_KEPT, UNNAMED, Damaged, parsed, read_document
from rules_py.names import slug
from rules_py.records import from_plain
from rules_py.wording import say

RESULT_FORMAT = 1
_COLUMNS = (
    *("date", "result", "rounds", "list", "faction", "score", "losses"),
    *("opponent", "opponent_faction", "opponent_score", "opponent_losses"),
)


@dataclass(frozen=True, kw_only=True)
class Loss:
    """What one unit lost."""

    #: Its option's id, by which it follows a new name.
    unit: str = ""
    name: str
    models: int = 0
    destroyed: bool = False


@dataclass(frozen=True, kw_only=True)
class Side:
    """One army, as its game ended."""

    name: str = ""
    #: Its key on the shelf, if it is a saved list.
    saved: str = ""
    faction: str = ""
    faction_name: str = ""
    score: int = 0
    losses: tuple[Loss, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Result:
    """A finished game, the player's own side first."""

    format: int
    #: When it was finished, in ISO 8601.
    date: str
    rounds: int
    sides: tuple[Side, Side]

    @property
    def outcome(self) -> str:
        """`won`, `lost` or `drawn`, for the first side."""
        mine, theirs = (each.score for each in self.sides)
        return "won" if mine > theirs else "lost" if mine < theirs else "drawn"


@dataclass(frozen=True)
class ListRecord:
    """How one list has fared."""

    name: str
    faction_name: str
    outcomes: Counter[str]


@lru_cache(maxsize=MOST_KEPT)
def read_result(text: str) -> Result:
    """The result that `to_json` stored. Anything else is `Unreadable`."""
    return from_plain(Result, parsed(text, RESULT_FORMAT))


def history(context: Context) -> tuple[dict[str, Result], list[Damaged]]:
    """The games by key, the latest first and with today's names; and the documents that cannot be read."""
    found, damaged = {}, []
    for key in sorted(each for each in context.shelf if each.startswith(GAME)):
        try:
            found[key] = renamed(context, read_result(context.shelf[key]))
        except Unreadable as error:
            damaged.append(Damaged(key, error.message))
    return dict(sorted(found.items(), key=lambda each: each[1].date, reverse=True)), damaged


def renamed(context: Context, result: Result) -> Result:
    """The result with what its lists, factions and units are called today. What has gone keeps its name."""

    def follow(side: Side) -> Side:
        losses = tuple(replace(e, name=_name_today(context.game, e.unit, e.name)) for e in side.losses)
        faction = _name_today(context.game, side.faction, side.faction_name)
        try:
            name = read_document(context.shelf[side.saved]).army.name
        except (KeyError, Unreadable):
            name = side.name
        return replace(side, name=name, faction_name=faction, losses=losses)

    return replace(result, sides=(follow(result.sides[0]), follow(result.sides[1])))


def for_others(result: Result) -> Result:
    """The result without the keys of its lists, which mean nothing on another's shelf."""
    return replace(result, sides=(replace(result.sides[0], saved=""), replace(result.sides[1], saved="")))


def list_records(results: Iterable[Result]) -> Mapping[str, ListRecord]:
    """The record of each list that the player has led, by its key; or by its name, if it was never saved."""
    records: dict[str, ListRecord] = {}
    for each in results:
        mine = each.sides[0]
        blank = ListRecord(mine.name or say(UNNAMED), mine.faction_name, Counter())
        records.setdefault(mine.saved or f"{mine.faction_name}:{mine.name}", blank).outcomes[
            each.outcome
        ] += 1
    return records


def write_csv(results: Iterable[Result]) -> str:
    """A row for each game. The byte order mark makes Excel read it as UTF-8."""
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_COLUMNS)
    for each in results:
        cells: list[str | int] = [each.date[:10], each.outcome, each.rounds]
        for side in each.sides:
            cells += [side.name, side.faction_name, side.score, "; ".join(map(loss_words, side.losses))]
        writer.writerow(safe_cell(cell) if isinstance(cell, str) else cell for cell in cells)
    return "\ufeff" + out.getvalue()


def loss_words(loss: Loss) -> str:
    """`Archers (destroyed)` or `Archers (3 lost)`."""
    if loss.destroyed:
        return say("{name} (destroyed)", name=loss.name)
    return say("{name} ({count} lost)", name=loss.name, count=loss.models)


def _name_today(game: ListGame, choice: str, name: str) -> str:
    if choice and choice not in game.list_index.options:
        former = game.derived(heirs)
        choice = former.get(slug(choice)) or former.get(slug(name), "")
    # Only an entry's name is known without fetching its part of a large game.
    return game.name_of(choice) if choice in game.entries else name
