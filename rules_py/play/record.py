"""All that has happened in one game, which is what undo steps through. The lists are kept beside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

#: The player's own army, and the opponent's.
MINE, THEIRS = SIDES = (0, 1)


@dataclass(frozen=True, kw_only=True)
class Moment:
    """A point in a game."""

    round: int = 1
    #: 0 for the round's first turn, and 1 for its second.
    turn: int = 0
    #: Its place among the game's phases.
    phase: int = 0


@dataclass(frozen=True, kw_only=True)
class Losses:
    """What one unit has suffered. A unit is known by its side and its key in that side's list."""

    side: int
    unit: int
    #: For each of its kinds of model, how many are gone, and the wounds of the one that is hurt.
    models: tuple[int, ...] = ()
    wounds: tuple[int, ...] = ()
    #: When it was destroyed, if it was. This is the one record of kills.
    destroyed: Moment | None = None


@dataclass(frozen=True, kw_only=True)
class Tick:
    """That an ability was used."""

    ability: str
    at: Moment


@dataclass(frozen=True, kw_only=True)
class Record:
    """A game as it stands."""

    now: Moment = field(default_factory=Moment)
    #: The side that has this round's first turn.
    first: int = MINE
    over: bool = False
    #: Whether this step came before the opponent's list, so that undoing to it takes the list out.
    before_list: bool = False
    #: For each side, its counters by their ids.
    counters: tuple[Mapping[str, int], Mapping[str, int]] = field(default_factory=lambda: ({}, {}))
    losses: tuple[Losses, ...] = ()
    ticks: tuple[Tick, ...] = ()
    #: By its name, what each part keeps, as plain data.
    parts: Mapping[str, Any] = field(default_factory=dict)

    @property
    def active(self) -> int:
        """The side whose turn it is."""
        return (self.first + self.now.turn) % len(SIDES)

    @property
    def kills(self) -> tuple[Losses, ...]:
        """The units that are destroyed."""
        return tuple(each for each in self.losses if each.destroyed)
