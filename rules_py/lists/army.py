"""What a player makes: a tree of selections. This is the form that is saved and shared."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal

from rules_py.errors import Unreadable
from rules_py.lists.terms import Costs
from rules_py.wording import say

#: The version of saved, shared and exported lists.
LIST_FORMAT = 1
#: That of a list in which a selection has joined another, which a reader of the first must refuse.
JOINED_FORMAT = 2
#: The key of the list itself, as the parent of its top selections.
ROOT = 0


@dataclass(frozen=True, kw_only=True)
class OwnEntry:
    """A choice with no data here: the player's own, or a line of another faction's list."""

    name: str
    costs: Costs = field(default_factory=dict)
    size: int = 0
    #: What is known of it. With `unit`, it has a line of its own instead of being an upgrade.
    tags: tuple[str, ...] = ()
    traits: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Join:
    """That a selection has joined the one with the key `to`, by the association with the id `by`."""

    to: int
    by: str = ""


@dataclass(frozen=True, kw_only=True)
class Selection:
    """One choice in a list, with what was chosen inside it."""

    #: Above 0, unique in the list, and kept through edits.
    key: int
    #: An option's id; empty when `own` is set.
    choice: str = ""
    own: OwnEntry | None = None
    #: The id of the parent's offer; the first that has the choice, unless set.
    via: str = ""
    count: int = 1
    children: tuple["Selection", ...] = ()
    #: The price that a pasted list gave for this line, with its upgrades.
    stated: Decimal | None = None
    #: What it last was, once its choice, or the unit that it upgrades, has left the data.
    kept: OwnEntry | None = None
    #: The faction of a force, when it is not that of the force or list around it.
    faction: str = ""
    #: The player's own name for it, and their notes on it.
    nickname: str = ""
    notes: str = ""
    #: For an `own` entry that a roster gave and the data does not have: the ids that the roster knew it by.
    origin: Mapping[str, str] = field(default_factory=dict)
    joins: tuple[Join, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Recorded:
    """What the data said of the selections with these keys when their list was stored."""

    keys: tuple[int, ...]
    name: str
    #: The name's slug unless set.
    id: str = ""
    #: The cost of one, without anything inside it.
    costs: Costs = field(default_factory=dict)
    size: int = 0
    #: Separated by spaces.
    tags: str = ""


@dataclass(frozen=True)
class UnreadLine:
    """A line of a pasted list that was kept but not understood."""

    number: int
    text: str
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class ArmyList:
    """A whole list."""

    name: str = ""
    #: A faction's id; empty for a faction with no data here, which `faction_name` then names.
    faction: str = ""
    faction_name: str = ""
    subfaction: str = ""
    #: The player's notes on it, which a roster may bring.
    notes: str = ""
    #: The agreed limits. A cost type that is missing has none.
    limits: Costs = field(default_factory=dict)
    selections: tuple[Selection, ...] = ()
    unread: tuple[UnreadLine, ...] = ()
    #: The total that a pasted list gave.
    stated: Decimal | None = None
    #: Whether part of a pasted list may be missing: no total shows that all of its units were read.
    incomplete: bool = False
    #: The date of the data that the list was made with.
    edition: str = ""
    #: Only in a stored list; see `editions`.
    record: tuple[Recorded, ...] = field(default=(), compare=False)
    #: What later editions changed for it, until the player dismisses that.
    changes: tuple[str, ...] = ()

    def holding(self, selections: tuple[Selection, ...]) -> "ArmyList":
        """The list after an edit. Its stated total stays only while that can show that a line is missing."""
        stated = self.stated if self.incomplete else None
        return replace(self, selections=selections, stated=stated)

    @property
    def format(self) -> int:
        """The earliest format that holds all of it."""
        return JOINED_FORMAT if any(each.joins for each in self.walk()) else LIST_FORMAT

    def with_each(self, change: Callable[[Selection], Selection]) -> "ArmyList":
        """The list with every selection put through a function."""

        def visit(selection: Selection) -> Selection:
            return change(replace(selection, children=tuple(map(visit, selection.children))))

        return replace(self, selections=tuple(map(visit, self.selections)))

    def without_loose_joins(self) -> "ArmyList":
        """The list without joins to what it no longer holds, whose keys a new selection may get."""
        if self.format == LIST_FORMAT:
            return self
        keys = {each.key for each in self.walk()}
        return self.with_each(lambda s: replace(s, joins=tuple(each for each in s.joins if each.to in keys)))

    def walk(self) -> Iterator[Selection]:
        """Every selection, parents first."""
        stack = list(reversed(self.selections))
        while stack:
            selection = stack.pop()
            yield selection
            stack.extend(reversed(selection.children))


def check_keys(army: ArmyList) -> set[int]:
    """The keys of a list that was read, each of which must name one selection."""
    keys: set[int] = set()
    for selection in army.walk():
        if selection.key <= 0 or selection.key in keys:
            raise Unreadable(
                say(
                    "The selection with the key {key} needs a key that is above 0 and used only once.",
                    key=selection.key,
                )
            )
        keys.add(selection.key)
    return keys
