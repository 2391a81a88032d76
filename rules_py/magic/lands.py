"""The table in Conquest, the Magic format: players, their lands and the counters on them."""

from dataclasses import dataclass, replace
from typing import Literal

from rules_py.errors import Illegal
from rules_py.game import Game

Front = Literal["home", "battle"]
#: So many counters for each land, by the land's number.
Shares = tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Rules:
    """The figures that the rules state."""

    start: int
    lead: int
    divisor: int

    @classmethod
    def of(cls, game: Game) -> "Rules":
        """The figures of a game's content."""
        figures = (("land-life", "start"), ("capture", "lead"), ("poison", "divisor"))
        return cls(*(int(game.figure(rule, name)) for rule, name in figures))

    def fatal_poison(self, life: int) -> int:
        """The least poison for which a land with this much life is sacrificed."""
        return life // self.divisor + 1

    def spare_life(self, land: "Land") -> int:
        """How much life a land can lose and stay."""
        return land.life - max(1, land.poison * self.divisor)

    def spare_poison(self, land: "Land") -> int:
        """How much more poison a land can take and stay."""
        return self.fatal_poison(land.life) - 1 - land.poison


@dataclass(frozen=True)
class Land:
    """A land on the battlefield. It keeps its number when it is captured."""

    number: int
    #: Its controller's seat.
    seat: int
    front: Front
    life: int
    #: Every kind but life, by name; none is 0.
    counters: tuple[tuple[str, int], ...] = ()

    @property
    def poison(self) -> int:
        """Its poison counters."""
        return self.count("poison")

    def count(self, kind: str) -> int:
        """Its counters of one kind."""
        return self.life if kind == "life" else dict(self.counters).get(kind, 0)

    def plus(self, kind: str, change: int) -> "Land":
        """The land with more counters of one kind, or fewer."""
        if kind == "life":
            return replace(self, life=self.life + change)
        counters = {**dict(self.counters), kind: self.count(kind) + change}
        return replace(self, counters=tuple(sorted(each for each in counters.items() if each[1])))


@dataclass(frozen=True)
class Combat:
    """The combat in progress."""

    attacker: int
    defenders: frozenset[int] = frozenset()
    #: The defenders from whom it is too late to capture.
    settled: frozenset[int] = frozenset()


@dataclass(frozen=True)
class Table:
    """A position."""

    names: tuple[str, ...]
    #: The other reading of capture: the land goes back to its own player's home front.
    push_back: bool = False
    lands: tuple[Land, ...] = ()
    played: int = 0
    lost: frozenset[int] = frozenset()
    combat: Combat | None = None

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats still in the game."""
        return tuple(seat for seat in range(len(self.names)) if seat not in self.lost)

    @property
    def winner(self) -> int | None:
        """The last player left."""
        return self.playing[0] if len(self.playing) == 1 else None

    def held(self, seat: int, front: Front | None = None) -> tuple[Land, ...]:
        """A player's lands, on one front or both."""
        return tuple(land for land in self.lands if land.seat == seat and front in (None, land.front))

    def total(self, seat: int, kind: str) -> int:
        """A player's counters of one kind, over all their lands."""
        return sum(land.count(kind) for land in self.held(seat))

    def lead(self, attacker: int, defender: int) -> int:
        """How many more battle-front lands the attacker has."""
        return len(self.held(attacker, "battle")) - len(self.held(defender, "battle"))

    def land(self, seat: int, number: int) -> Land:
        """One of a player's lands."""
        for land in self.held(seat):
            if land.number == number:
                return land
        raise Illegal(f"{self.names[seat]} controls no land {number}.", rule="fronts")

    def having(self, land: Land) -> "Table":
        """The table with one land changed."""
        return replace(self, lands=tuple(land if old.number == land.number else old for old in self.lands))


def due(table: Table, seat: int, kind: str, change: int) -> int:
    """How many counters a change really moves: a surplus loss is ignored, as is a gain with no lands."""
    if change < 0:
        return min(-change, table.total(seat, kind))
    return change if table.held(seat) else 0


def suggest(rules: Rules, table: Table, seat: int, kind: str, change: int) -> Shares:
    """A legal split, a counter at a time, that keeps every land if any split can."""
    lands = {land.number: land for land in table.held(seat)}
    shares = dict.fromkeys(lands, 0)

    def merit(land: Land) -> tuple[int, ...]:
        if change > 0 and kind != "poison":
            return (-rules.spare_life(land), land.front == "battle") if kind == "life" else (land.life,)
        if change < 0 and kind != "life":
            return (land.count(kind),)
        spare = rules.spare_life(land) if kind == "life" else rules.spare_poison(land)
        # A land that is lost anyway takes all that it can.
        return (spare < 0, spare, land.front == "home")

    for _ in range(due(table, seat, kind, change)):
        land = max((each for each in lands.values() if change > 0 or each.count(kind)), key=merit)
        lands[land.number] = land.plus(kind, 1 if change > 0 else -1)
        shares[land.number] += 1
    return tuple(each for each in shares.items() if each[1])
