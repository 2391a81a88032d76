"""The record of a battle. `edits` changes it, `problems` checks it and `scoring` scores it.

Sides are 1 and 2, and rounds count from 1. A unit is an index into its side's roster; wherever one may
be named, None stands for a unit that is known only by its kind and marks.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rules_py.errors import Unreadable
from rules_py.names import did_you_mean
from rules_py.scenarios.layout import opponent
from rules_py.scenarios.model import Mark, Scenario, ScenarioGame, Setting
from rules_py.wording import say

#: The version of a stored battle that this release reads.
BATTLE_FORMAT = 1
#: What is stored for sides without names, in every language.
DEFAULT_NAMES = ("Player 1", "Player 2")


@dataclass(frozen=True, kw_only=True)
class Troop:
    """A unit on a roster."""

    name: str
    #: The id of an entry, such as regiment, character or warlord.
    kind: str
    #: Further kinds that it is, as a Character may be a Regiment too.
    also: tuple[str, ...] = ()
    #: The id of its class's entry, such as light.
    unit_class: str = ""
    marks: tuple[str, ...] = ()

    @property
    def kinds(self) -> tuple[str, ...]:
        """Every kind that it is."""
        return (self.kind, *self.also)

    def can_bear(self, mark: Mark) -> bool:
        """Whether it is of a kind and class that may get the mark."""
        return mark.on in self.kinds and self.unit_class not in mark.not_classes


@dataclass(frozen=True, kw_only=True)
class Side:
    """A player and their army."""

    name: str
    roster: tuple[Troop, ...] = ()
    #: Without a roster: how many units could bear each mark. Enough, unless set.
    eligible: Mapping[str, int] = field(default_factory=dict)
    #: Whether the roster came after some records. They stand whatever it holds, and so does `eligible`.
    late: bool = False
    #: How many units those records show to have borne each mark.
    shown: Mapping[str, int] = field(default_factory=dict)

    @property
    def is_named(self) -> bool:
        """Whether the player gave a name."""
        return self.name not in DEFAULT_NAMES

    @property
    def called(self) -> str:
        """Its name, as a reader sees it."""
        return self.name if self.is_named else say("Player {number}", number=self.name[-1])

    def counts_by_roster(self, mark: Mark) -> bool:
        """Whether the roster says how many units could bear the mark, and not the players."""
        return bool(self.roster) and not (self.late and mark.id in self.eligible)

    def candidates(self, mark: Mark) -> int:
        """How many of its units can get the mark, up to the mark's limit."""
        if self.counts_by_roster(mark):
            return min(mark.most, sum(troop.can_bear(mark) for troop in self.roster))
        return min(mark.most, self.eligible.get(mark.id, mark.most))

    def marked(self, mark: Mark) -> int:
        """How many of its units start with the mark."""
        return sum(mark.id in troop.marks for troop in self.roster) if self.roster else self.candidates(mark)


@dataclass(frozen=True, kw_only=True)
class Hold:
    """A side holds a zone when the round is scored."""

    zone: str
    side: int
    #: The marks of the units that hold it.
    marks: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Kill:
    """`side` destroys an enemy: `unit`, or else one of this `kind` with these `marks`."""

    side: int
    unit: int | None = None
    kind: str = ""
    marks: tuple[str, ...] = ()
    #: Of a unit whose roster has been taken away: its name, by which it is known again, and further kinds.
    name: str = ""
    also: tuple[str, ...] = ()
    #: The side's own unit that did it, or else that unit's marks.
    by: int | None = None
    by_marks: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Deed:
    """A side takes a zone action."""

    side: int
    action: str
    zone: str
    unit: int | None = None
    #: The hold that ended when this removed the zone. It returns if this is taken back.
    ended: Hold | None = None


@dataclass(frozen=True, kw_only=True)
class Standing:
    """One of a side's units is in a state when the round is scored."""

    side: int
    state: str
    unit: int | None = None


@dataclass(frozen=True, kw_only=True)
class Round:
    """What happened in one round."""

    holds: tuple[Hold, ...] = ()
    kills: tuple[Kill, ...] = ()
    deeds: tuple[Deed, ...] = ()
    standings: tuple[Standing, ...] = ()

    def hold(self, zone: str) -> Hold | None:
        """Who holds a zone, if anyone does."""
        return next((each for each in self.holds if each.zone == zone), None)


@dataclass(frozen=True, kw_only=True)
class Battle:
    """A battle so far. It has a record for each round that has begun."""

    format: int
    scenario: str
    sides: tuple[Side, Side]
    rounds: tuple[Round, ...] = (Round(),)
    #: The ids of the settings that are on.
    settings: tuple[str, ...] = ()
    finished: bool = False

    def side(self, side: int) -> Side:
        """Side 1 or side 2."""
        return self.sides[side - 1]

    def with_side(self, side: int, **changes: Any) -> "Battle":
        """The battle with some fields of one side changed, not yet checked."""
        army, other = replace(self.side(side), **changes), self.side(opponent(side))
        return replace(self, sides=(army, other) if side == 1 else (other, army))

    def with_troop(self, side: int, unit: int, **changes: Any) -> "Battle":
        """The same for one unit of its roster."""
        roster = list(self.side(side).roster)
        roster[unit] = replace(roster[unit], **changes)
        return self.with_side(side, roster=tuple(roster))

    def round(self, number: int) -> Round:
        """A round's record; an empty one if it has not begun."""
        return self.rounds[number - 1] if 1 <= number <= len(self.rounds) else Round()

    def last_holder(self, zone: str, number: int) -> int:
        """Who holds a zone during a round, by its record or the last one played; 0 for nobody."""
        before = self.round(min(number - 1, len(self.rounds)))
        hold = self.round(number).hold(zone) or before.hold(zone)
        return hold.side if hold else 0

    def victim(self, kill: Kill) -> Troop:
        """The unit destroyed. It has no name unless it is on a roster, or once was."""
        if kill.unit is None:
            return Troop(name=kill.name, kind=kill.kind, also=kill.also, marks=kill.marks)
        return self.side(opponent(kill.side)).roster[kill.unit]

    def killer_marks(self, kill: Kill) -> tuple[str, ...]:
        """The marks of the unit that made a kill."""
        return kill.by_marks if kill.by is None else self.side(kill.side).roster[kill.by].marks

    def losses(self, side: int, through: int) -> tuple[Kill, ...]:
        """The kills that a side has suffered by the end of a round."""
        return tuple(kill for each in self.rounds[:through] for kill in each.kills if kill.side != side)

    def survivors(self, side: int, mark: Mark, through: int) -> int:
        """How many of a side's units with the mark are left at the end of a round."""
        army = self.side(side)
        lost = [kill for kill in self.losses(side, through) if mark.id in self.victim(kill).marks]
        # A kill by kind, from before the side had a roster, shows that a unit bore the mark.
        by_kind = sum(kill.unit is None and not kill.name for kill in lost)
        borne = max(army.marked(mark), army.shown.get(mark.id, 0), min(by_kind, army.candidates(mark)))
        return borne - len(lost)


def scenario_of(game: ScenarioGame, scenario: str) -> Scenario:
    """The scenario with this id."""
    if isinstance(found := game.entries.get(scenario), Scenario):
        return found
    advice = did_you_mean(scenario, (each.id for each in game.scenarios))
    raise Unreadable(say("{game} has no scenario “{name}”.", game=game.name, name=scenario[:60]) + advice)


def settings_on(scenario: Scenario, battle: Battle) -> tuple[Setting, ...]:
    """The settings that the players have switched on."""
    return tuple(each for each in scenario.settings if each.id in battle.settings)


def removed_zones(scenario: Scenario, battle: Battle, through: int) -> Mapping[str, tuple[int, Deed]]:
    """The zones that are gone by the end of a round, each with the round and the deed that removed it."""
    removing = {action.id for action in scenario.actions if action.removes}
    return {
        deed.zone: (number, deed)
        for number, record in enumerate(battle.rounds[:through], 1)
        for deed in record.deeds
        if deed.action in removing
    }
