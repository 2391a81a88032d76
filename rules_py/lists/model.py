"""What a maintainer writes about army lists: the things to choose, their prices and their limits."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import TYPE_CHECKING, Literal

from rules_py.entries import Entry, Fault, Ref, Text

if TYPE_CHECKING:
    from rules_py.game import Game

#: Amounts by the id of a cost type.
Costs = Mapping[str, Decimal]


@dataclass(frozen=True, kw_only=True)
class Query:
    """Count or sum these things within this scope.

    A test in `of` or `without` is an id, a tag, `trait:value`, `same` (the same choice as the selection
    being checked) or `same:trait` (the same value of that trait).
    """

    #: A selection is counted when it passes all of these tests and none of `without`.
    of: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    #: Inside `self`, `parent`, `list`, or the nearest selection with this tag; `itself` tests only this one.
    within: str = "self"
    #: `selections`, `size`, a cost type's id, or `limit:` and a cost type's id for the agreed limit.
    sum: str = "selections"
    #: The result is divided by `every` and rounded down, then multiplied by `times`: numbers or figures.
    every: str = ""
    times: str = ""


#: A number, the name of a figure (`most` in the limit's own rule, or `rule-id.most`), or a query.
Amount = str | Query


@dataclass(frozen=True, kw_only=True)
class Condition:
    """A query compared with one or two bounds."""

    count: Query
    at_least: Amount | None = None
    at_most: Amount | None = None
    more_than: Amount | None = None


@dataclass(frozen=True, kw_only=True)
class Limit(Condition):
    """A condition that a legal list meets."""

    rule: Ref
    #: Plain text with `{name}`, `{unit}`, `{count}`, `{bound}`, `{by}`, a trait's id, or `{by:stand|stands}`.
    message: str
    when: tuple[Condition, ...] = ()
    #: Whether breaking it only means "not finished yet", so that no option is warned against for it.
    unfinished: bool = False


@dataclass(frozen=True, kw_only=True)
class Change:
    """Costs and tags that a selection gains while the conditions hold."""

    when: tuple[Condition, ...] = ()
    costs: Costs = field(default_factory=dict)
    #: When set, the costs are added once for each thing that this counts.
    per: Query | None = None
    tags: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Derived:
    """A trait that a selection takes from others, such as its leader."""

    trait: str
    among: Query
    take: Literal["first", "lowest", "highest"] = "first"
    #: The trait or stat to read, when it is not `trait` itself.
    read: str = ""


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A group of choices that can be put inside a selection."""

    id: str
    name: str
    #: `add`: any number of separate selections; `one`: none or one; `toggle`: each on or off;
    #: `count`: a number of each.
    control: Literal["add", "one", "toggle", "count"] = "add"
    choices: tuple[Ref, ...] = ()
    #: Also offers every choice of the list's faction that has all of these tags.
    tagged: tuple[str, ...] = ()
    #: Tags that a choice gains when it is taken from this offer.
    tags: tuple[str, ...] = ()
    #: Prices that replace a choice's own.
    costs: Mapping[str, Costs] = field(default_factory=dict)
    #: Taken as soon as the offering selection is added.
    defaults: tuple[Ref, ...] = ()
    #: Whether taking a choice here takes it away from any other selection, as with a general's title.
    moves: bool = False
    #: When set, a player may add an entry of their own here, and it has these tags.
    own: tuple[str, ...] = ()
    #: Checked on the offering selection.
    limits: tuple[Limit, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Option(Entry):
    """Anything that can be put in a list."""

    kind: str = "option"
    #: The faction that may take it; any, unless set.
    faction: Ref = ""
    tags: tuple[str, ...] = ()
    costs: Costs = field(default_factory=dict)
    #: The stands or models that it brings.
    size: int = 0
    #: Values by the id of a trait. A value that is an entry's name links to it.
    traits: Mapping[str, str] = field(default_factory=dict)
    derived: tuple[Derived, ...] = ()
    offers: tuple[Offer, ...] = ()
    limits: tuple[Limit, ...] = ()
    changes: tuple[Change, ...] = ()

    def values(self) -> Mapping[str, object]:
        """Text may also show a price, the size or a trait."""
        return {**self.costs, "size": self.size, **self.traits, **self.figures}

    def faults(self, game: "Game") -> Iterator[Fault]:
        """Names in this option that the game's list rules do not know."""
        from rules_py.lists.faults import option_faults

        return option_faults(game, self)


@dataclass(frozen=True, kw_only=True)
class Unit(Option):
    """An option with a stat block."""

    kind: str = "unit"
    #: Values by the id of a stat, as typed.
    stats: Mapping[str, str] = field(default_factory=dict)
    #: Special rules, such as "Cleave 2".
    rules: tuple[Text, ...] = ()
    #: Further lists of rules under a heading, such as "Spells".
    sections: Mapping[str, tuple[Text, ...]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Tally:
    """A count that the builder shows for a whole list, by the values of one trait."""

    name: str
    rule: Ref
    count: Query
    by: str


@dataclass(frozen=True, kw_only=True)
class Faction(Option):
    """The root of a list."""

    kind: str = "faction"
    tallies: tuple[Tally, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Category:
    """Offers and limits shared by every selection with a tag. The root of a list has the tag `list`."""

    tag: str
    name: str = ""
    offers: tuple[Offer, ...] = ()
    #: Offers for a selection that has no data here, and so no offers of its own.
    own_offers: tuple[Offer, ...] = ()
    limits: tuple[Limit, ...] = ()
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, kw_only=True)
class CostType:
    """Something that a list spends."""

    id: str
    name: str
    short: str = ""
    #: The limit that a new list has: a number, or a figure as `rule-id.name`.
    limit: str = ""


@dataclass(frozen=True, kw_only=True)
class Column:
    """A stat or a trait."""

    id: str
    name: str
    short: str = ""
    rule: Ref = ""
    #: A trait's values, in the order in which they are shown.
    values: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class ListRules:
    """What all of a game's factions share. The first cost type gives a list its total."""

    costs: tuple[CostType, ...]
    stats: tuple[Column, ...] = ()
    traits: tuple[Column, ...] = ()
    #: What a unit's size counts, in the singular.
    size_name: str = "model"
    #: The rule broken by a selection that its parent does not offer.
    offer_rule: Ref
    #: The text format of the game's own app, when the builder should read and write it.
    text_format: Literal["", "conquest"] = ""
    categories: tuple[Category, ...] = ()

    def faults(self, game: "Game") -> Iterator[Fault]:
        """Names in the shared rules that the game does not know."""
        from rules_py.lists.faults import shared_faults

        return shared_faults(game, self)


def tags_given(options: tuple[Option, ...], categories: tuple[Category, ...]) -> frozenset[str]:
    """The tags that these options and categories have or give."""
    holders: tuple[Option | Category, ...] = (*options, *categories)
    offers = [o for each in holders for o in each.offers] + [
        o for each in categories for o in each.own_offers
    ]
    return frozenset({"list", "unit"}).union(
        *(option.tags for option in options),
        *((*offer.tags, *offer.own) for offer in offers),
        *(change.tags for each in holders for change in each.changes),
    )
