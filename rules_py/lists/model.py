"""What a maintainer writes about army lists: the things to choose, their prices and their limits."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from rules_py.entries import Entry, Ref, Text
from rules_py.language import current
from rules_py.limits import Limit, Query
from rules_py.lists.terms import Association, Change, Costs, Derived, Quota
from rules_py.wording import agreeing, counted, number, say, say_count


@dataclass(frozen=True, kw_only=True)
class Profile:
    """A row of values, such as a weapon's, or a rule that comes with a selection."""

    holds_entries = False

    name: str = ""
    #: Only a shared profile needs one.
    id: str = ""
    #: The id of a shared profile, whose values and changes it starts from.
    base: str = ""
    #: The entry that it stands for, when it is a rule.
    rule: Ref = ""
    #: The table that it is a row of, such as "Ranged Weapons".
    kind: str = ""
    #: Plain text, by the heading of its column.
    values: Mapping[str, str] = field(default_factory=dict)
    #: Its book and page.
    cite: str = ""
    #: Its `name`, a rule's `description` and its columns as imported data spells them, where that differs.
    spellings: Mapping[str, str] = field(default_factory=dict)
    hidden: bool = False
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A group of choices that can be put inside a selection."""

    holds_entries = False

    id: str
    name: str
    #: `add`: any number of separate selections; `one`: none or one; `toggle`: each on or off;
    #: `count`: a number of each; `fit`: as the quotas allow, each starting with the least that it needs.
    control: Literal["add", "one", "toggle", "count", "fit"] = "add"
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
    #: The id of a shared offer. This one is a variant of it: all that it has, and more.
    base: str = ""
    #: Offers inside it. What is taken from them is taken from this one too.
    offers: tuple["Offer", ...] = ()
    quotas: tuple[Quota, ...] = ()
    #: Makes its quotas count what has this tag, wherever that was taken.
    counts: str = ""
    changes: tuple[Change, ...] = ()
    #: While it is hidden, nothing may be taken from it and its quotas do not hold.
    hidden: bool = False
    profiles: tuple[Profile, ...] = ()
    #: What its source says of it that cannot be written here. A list that it touches is not checked.
    unsupported: tuple[str, ...] = ()
    #: Its id in the data that it was imported from.
    code: str = ""


@dataclass(frozen=True, kw_only=True)
class Option(Entry):
    """Anything that can be put in a list."""

    holds_entries = False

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
    associations: tuple[Association, ...] = ()
    offers: tuple[Offer, ...] = ()
    limits: tuple[Limit, ...] = ()
    changes: tuple[Change, ...] = ()
    #: The id of another option. This one is a variant of it: all that it has, and more.
    base: Ref = ""
    quotas: tuple[Quota, ...] = ()
    #: The tag under which it is listed.
    heading: str = ""
    #: While it is hidden, it may not be taken and its quotas do not hold.
    hidden: bool = False
    #: Whether all of a stack of like selections take it together.
    collective: bool = False
    #: How many are taken at first from a `fit` offer, when that is more than its quotas ask.
    start: int = 0
    #: Splits those into separate stacks of these sizes. Inside such stacks, it is how many each starts with.
    stacks: tuple[int, ...] = ()
    #: How far the builder's buttons move its count, when that is more than one.
    step: int = 0
    #: Whether it is a force: it is not counted as a selection, and offers what its faction `brings`.
    force: bool = False
    #: When set, a choice that is listed under any other heading is hidden in it.
    headings: tuple[str, ...] = ()
    profiles: tuple[Profile, ...] = ()
    #: What its source says of it that cannot be written here. A list that it touches is not checked.
    unsupported: tuple[str, ...] = ()
    #: Its id in the data that it was imported from.
    code: str = ""
    #: Its book and page there, for rosters.
    cite: str = ""

    def values(self) -> Mapping[str, object]:
        """Text may also show a price, the size or a trait."""
        return {**self.costs, "size": self.size, **self.traits, **self.figures}

    @property
    def belongs_to(self) -> str:
        """Two factions may each have a unit of one name."""
        return self.faction


@dataclass(frozen=True, kw_only=True)
class Part(Option):
    """An option with no page of its own. It is shown with whatever offers it."""

    has_page = False
    named_by = ("choices", "defaults", "base")

    kind: str = "part"


@dataclass(frozen=True, kw_only=True)
class Unit(Option):
    """An option with a stat block."""

    term_fields = ("rules",)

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
    #: What each of its forces offers.
    brings: tuple[Offer, ...] = ()
    #: Its revision in the data that it was imported from.
    revision: str = ""
    #: The ids of the publications that it draws on there.
    publications: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Category:
    """Offers and limits shared by every selection with a tag. The root of a list has the tag `list`."""

    tag: str
    name: str = ""
    offers: tuple[Offer, ...] = ()
    #: Offers for a selection that has no data here, and so no offers of its own.
    own_offers: tuple[Offer, ...] = ()
    associations: tuple[Association, ...] = ()
    limits: tuple[Limit, ...] = ()
    changes: tuple[Change, ...] = ()
    #: Whether its name is kept out of a unit's keywords.
    hidden: bool = False
    profiles: tuple[Profile, ...] = ()
    #: Its id in the data that it was imported from.
    code: str = ""


@dataclass(frozen=True, kw_only=True)
class CostType:
    """Something that a list spends."""

    id: str
    name: str
    short: str = ""
    #: The limit that a new list has: a number, or a figure as `rule-id.name`.
    limit: str = ""
    #: Whether it is shown only when a list spends or limits it.
    hidden: bool = False
    #: Its id in the data that it was imported from.
    code: str = ""

    @property
    def label(self) -> str:
        """What follows an amount of it where room is short: `pts`."""
        return self.short or self.name

    @property
    def word(self) -> str:
        """Its name within a sentence: `points`, but `CP`."""
        return self.noun if self.name.istitle() else self.name

    @property
    def noun(self) -> str:
        """Its name in lower case, unless the language gives nouns a capital."""
        return self.name if current().code.partition("-")[0] in ("de", "lb") else self.name.lower()

    def amount(self, value: Decimal | int) -> str:
        """`1,995 pts`."""
        return f"{number(value)} {agreeing(value, self.label)}"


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
class System:
    """The BattleScribe game system that the rules were imported from, as its rosters name it."""

    code: str
    name: str
    revision: str = ""
    #: The ids of the columns of each kind of profile, by their names; under "" the kind's own.
    profile_types: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: The names of its books, by id.
    publications: Mapping[str, str] = field(default_factory=dict)
    #: By id, each name whose spaces the data writes otherwise than the pages show them.
    spellings: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class ListRules:
    """What all of a game's factions share. The first cost type gives a list its total."""

    holds_entries = False

    costs: tuple[CostType, ...]
    stats: tuple[Column, ...] = ()
    traits: tuple[Column, ...] = ()
    #: What a unit's size counts, in the singular.
    size_name: str = "model"
    #: Its plural, when that is not made with an s.
    size_plural: str = ""
    #: The rule broken by a selection that its parent does not offer.
    offer_rule: Ref
    #: The text format of the game's own app, when the builder should read and write it.
    text_format: str = ""
    categories: tuple[Category, ...] = ()
    #: Whether a change of tags may depend on tags that other changes give.
    chained_tags: bool = False
    #: Whether changes of one value are made as `written`, or by their `operation`, with `set` first.
    change_order: Literal["written", "operation"] = "written"
    #: When set, the builder reads and writes that system's rosters.
    battlescribe: System | None = None

    def size_word(self, *, many: bool) -> str:
        """`model` or `models`, in the game's word if it has one."""
        if self.size_name == ListRules.size_name and not self.size_plural:
            return say("models") if many else say("model")
        return (self.size_plural or f"{self.size_name}s") if many else self.size_name

    def sized(self, size: int) -> str:
        """`5 models`."""
        if self.size_name == ListRules.size_name and not self.size_plural:
            return say_count(size, "{count} model", "{count} models")
        return counted(size, self.size_name, self.size_plural)


def offers_in(offers: Iterable[Offer]) -> Iterator[Offer]:
    """These offers and those that are written inside them."""
    for offer in offers:
        yield offer
        yield from offers_in(offer.offers)


def written_offers(
    options: Collection[Option], categories: Iterable[Category], shared: Iterable[Offer]
) -> list[Offer]:
    """Every offer that these options, categories and shared offers have, at any depth."""
    written = [*shared, *(offer for each in options for offer in each.offers)]
    written += [offer for each in options if isinstance(each, Faction) for offer in each.brings]
    written += [offer for each in categories for offer in (*each.offers, *each.own_offers)]
    return list(offers_in(written))


def tags_given(
    options: tuple[Option, ...], categories: tuple[Category, ...], shared: tuple[Offer, ...] = ()
) -> frozenset[str]:
    """The tags that these options, categories and shared offers have or give."""
    offers = written_offers(options, categories, shared)
    changing: list[Option | Category | Offer] = [*options, *categories, *offers]
    return frozenset({"list", "unit"}).union(
        (each.tag for each in categories if each.name),
        *(option.tags for option in options),
        *((*offer.tags, *offer.own) for offer in offers),
        *(change.tags for each in changing for change in each.changes),
    )
