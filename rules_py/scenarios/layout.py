"""A scenario's table. `x` runs along side 1's edge from that player's left, and `y` towards side 2."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from rules_py.entries import Entry, Ref, Text

#: The two sides. Where a side is optional, 0 is neither.
SIDES = (1, 2)


def opponent(side: int) -> int:
    """The other side."""
    return 3 - side


@dataclass(frozen=True, kw_only=True)
class Terrain(Entry):
    """A kind of terrain piece. Unturned, its `length` runs along `x`."""

    kind: str = "terrain"
    width: Decimal
    length: Decimal
    size: int = 0
    keywords: tuple[Ref, ...] = ()
    #: The drawing that maps use. Unset, it is the one named like the id, or else a tint and a pattern.
    look: Literal["", "hill", "structure", "forest", "pond", "field", "boulder"] = ""

    def values(self) -> Mapping[str, object]:
        return {**self.figures, "width": self.width, "length": self.length, "size": self.size}


@dataclass(frozen=True, kw_only=True)
class Zone:
    """A round objective, placed by its centre."""

    id: str
    x: Decimal
    y: Decimal
    diameter: Decimal
    #: The side to which it is friendly.
    friendly: int = 0
    #: Its place on the path of a moving zone, from 1; 0 is off the path.
    order: int = 0

    @property
    def label(self) -> str:
        """What the map and the score sheet call it."""
        return self.id.upper()


@dataclass(frozen=True, kw_only=True)
class Territory:
    """A side's rectangle, placed by the corner nearest the origin."""

    side: int
    x: Decimal
    y: Decimal
    width: Decimal
    depth: Decimal


@dataclass(frozen=True, kw_only=True)
class Placement:
    """A terrain piece, placed by its centre."""

    piece: Ref
    x: Decimal
    y: Decimal
    #: Degrees, from the `x` axis towards the `y` axis.
    angle: Decimal = Decimal(0)
    #: Whether a second piece stands opposite, through the table's centre.
    twin: bool = False


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The table, and what stands on it."""

    width: Decimal
    depth: Decimal
    zones: tuple[Zone, ...] = ()
    territories: tuple[Territory, ...] = ()
    terrain: tuple[Placement, ...] = ()
    #: The id of the source of the positions; the scenario's unless set.
    source: str = ""
    #: How far the positions can be trusted.
    note: Text = ""
    #: Whether the terrain's positions are estimates, which the page then says.
    approximate: bool = False

    @property
    def pieces(self) -> tuple[Placement, ...]:
        """Every piece on the table, twins included."""
        twins = (replace(p, x=self.width - p.x, y=self.depth - p.y) for p in self.terrain if p.twin)
        return (*self.terrain, *twins)

    @property
    def path(self) -> tuple[Zone, ...]:
        """The zones that a moving zone visits, in order."""
        return tuple(sorted((zone for zone in self.zones if zone.order), key=lambda zone: zone.order))
