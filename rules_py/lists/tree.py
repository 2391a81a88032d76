"""A list's selections joined to the game's data."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple

from rules_py.errors import Unreadable
from rules_py.limits import Limit
from rules_py.lists.army import ROOT, ArmyList, Join, Selection
from rules_py.lists.game import ListGame
from rules_py.lists.game_profile import limit_set_by
from rules_py.lists.index import STEP, Group, Terms
from rules_py.lists.model import Category, ListRules, Offer, Option, Unit
from rules_py.lists.terms import Change, Costs
from rules_py.wording import say

ZERO = Decimal(0)
#: The key of a choice that is only being considered.
UNTAKEN = -1
_NO_TERMS = Terms(())
_WORKED_OUT = ("marks", "held", "apart", "around", "inside", "pairs")
#: By their senders, the changes that apply: each with how many times, and the selections that it goes to.
Sent = dict["Node", list[tuple[Change, Decimal, list["Node"]]]]


class Range(NamedTuple):
    """The least and the most that an amount can be."""

    low: Decimal
    high: Decimal


def list_rules(game: ListGame) -> ListRules:
    """The game's list rules, which it must have."""
    if game.lists is None:
        raise Unreadable(say("{game} has no army lists.", game=game.name))
    return game.lists


def add_costs(*several: Costs, times: Decimal | int = 1) -> dict[str, Decimal]:
    """The sum of some costs, type by type."""
    total: dict[str, Decimal] = {}
    for costs in several:
        for kind, amount in costs.items():
            total[kind] = total.get(kind, ZERO) + amount * times
    return total


class Node:
    """A selection in its place. `changes.settle` sets its tags, traits, price and name; others only read."""

    #: Only on the root, for `joining.pairs`: the joins that stand in for those stored, and the pairs, by key.
    completed: Mapping[int, tuple[Join, ...]] = MappingProxyType({})
    pairs: dict[int, list[Any]] | None = None
    asked_for_pairs = False
    #: False when the changes of tags in and under it never came to rest.
    settled = True
    #: On a root, once it is asked for: the changes of tags that its selections make to others.
    tags_sent: "list[tuple[Node, Change]] | None" = None
    #: While one of a stack is being priced, how many of the stack stand before it.
    copy = 0

    def __init__(self, game: ListGame, army: ArmyList, selection: Selection, parent: "Node | None") -> None:
        self.game, self.army, self.selection, self.parent = game, army, selection, parent
        self.key = selection.key
        self.root: Node = parent.root if parent else self
        #: How many there are in the whole list: its count times that of everything around it.
        self.number: int = selection.count * (parent.number if parent else 1)
        #: The id of the faction whose choices it has.
        self.faction: str = selection.faction or (parent.faction if parent else army.faction)
        index = game.list_index
        if parent is None or selection.faction:
            index.open(self.faction)
        #: None for a player's own entry, another faction's, or one that has left the data.
        self.option = option = index.option(selection.choice)
        self.terms = index.terms(option) if option else _NO_TERMS
        self.is_force = option is not None and option.force
        known = option or selection.own or selection.kept
        self.name = known.name if known else (parent is None and army.faction_name) or selection.choice
        self.tags = frozenset(known.tags if known else ()) | ({"list"} if parent is None else set())
        #: The tag under which it is listed.
        self.heading = option.heading if option else ""
        self.traits = dict(known.traits) if known else {}
        #: The cost of one, without anything inside it.
        self.price: Costs = known.costs if known else {}
        #: The stands or models that one of it is, without those inside it.
        self.own_size = known.size if known else 0

        fitting = parent._groups_for(self) if parent else []
        #: The parent's offer that it was taken from.
        self.group = fitting[0] if fitting else None
        self.offer = self.group.offer if self.group else None
        #: Whether the offer is certain; an entry with no data may fit several.
        self.placed = len(fitting) == 1 or (bool(fitting) and option is not None)
        if self.group and self.placed:
            self.tags |= self.group.tags
            self.price = self.group.offer.costs.get(selection.choice, self.price)
        #: Whether it has left the data, and stands as it last was.
        self.removed: bool = option is None and selection.kept is not None
        self._as_kept = selection.kept if self.removed or (parent and parent.removed) else None
        if self._as_kept:
            self.tags |= frozenset(self._as_kept.tags)
            self.price = self._as_kept.costs
        self.layout = index.layout(option, self.categories, self.faction)
        #: Totals already counted within this node. Many selections ask the same of the whole list.
        self.totals: dict[object, Range] = {}
        #: What its changes for others come to, once that is worked out. Only the root keeps these.
        self.sent: Sent | None = None
        self._costs: Costs | None = None
        self._offered: dict[Group, OfferNode] = {}
        self.children = tuple([Node(game, army, child, self) for child in selection.children])
        #: Whether it and all inside it have data. What has none may have any mark.
        self.known: bool = option is not None and all(each.known for each in self.children)

    @property
    def offers(self) -> tuple[Offer, ...]:
        """All its offers, those inside others too."""
        return self.layout.offers

    @property
    def written(self) -> Option | Offer | None:
        """The option, or the offer, that it stands for."""
        return self.offer if isinstance(self, OfferNode) else self.option

    @property
    def categories(self) -> list[Category]:
        """The shared rules that its tags bring."""
        return [each for each, _ in self.game.list_index.ruling if each.tag in self.tags]

    @property
    def limits(self) -> Iterator[Limit]:
        """Every limit that is checked here."""
        for holder in self._holders():
            yield from holder.limits
        for group in self.layout.top:
            yield from group.offer.limits

    @property
    def changes(self) -> Iterator[Change]:
        """Every change that may apply here. A kept price has had its changes already."""
        for holder in () if self._as_kept else self._holders():
            yield from holder.changes

    @property
    def all_terms(self) -> list[Terms]:
        """The same changes, sorted by stage."""
        if self._as_kept:
            return []
        return [*(terms for each, terms in self.game.list_index.ruling if each.tag in self.tags), self.terms]

    @cached_property
    def marks(self) -> frozenset[str]:
        """Every test that it passes by name: its tags, its ids, its offers, its heading and its faction."""
        marks = {self.selection.choice, *self.tags, *self.terms.marks}
        if self.group and self.placed:
            marks |= self.group.marks
        if self.heading:
            marks.add(f"heading{STEP}{self.heading}")
        if self.is_force or self.parent is None:
            marks.add(f"faction{STEP}{self.faction}")
        return frozenset(marks)

    @cached_property
    def held(self) -> frozenset[str]:
        """The marks of all that is inside it."""
        return frozenset().union(*[marks for each in self.children for marks in (each.marks, each.held)])

    @cached_property
    def around(self) -> frozenset[str]:
        """The marks of all that is around it."""
        return self.parent.marks | self.parent.around if self.parent else frozenset()

    @cached_property
    def apart(self) -> frozenset[str]:
        """The marks that a query can find from here though the list does not hold them."""
        if self.parent is None:
            return self.marks
        if self in self.parent.children:
            return self.parent.apart
        return self.parent.apart | self.marks | self.held

    def having(self, mark: str) -> Iterator["Node"]:
        """What is inside it with this mark, parents first."""
        for child in self.children:
            if mark in child.marks:
                yield child
            if mark in child.held:
                yield from child.having(mark)

    @cached_property
    def force(self) -> "Node":
        """The force that it is or is in, or else the list."""
        return self if self.is_force or self.parent is None else self.parent.force

    @cached_property
    def cost_limits(self) -> Costs:
        """On the root: the agreed limits. Where none is agreed, a choice such as a battle size sets one."""
        agreed, sizes, rules = self.army.limits, self.game.game_profile.limits, list_rules(self.game)
        main = rules.costs[0].id
        if main in agreed or not (sizes or rules.battlescribe):
            return agreed
        found = (limit_set_by(each.option.name, sizes) for each in self._outside_units() if each.option)
        limit = next((each for each in found if each is not None), None)
        return agreed if limit is None else {**agreed, main: Decimal(limit)}

    def _outside_units(self) -> Iterator["Node"]:
        for child in self.children:
            if not isinstance(child.option, Unit):
                yield child
                yield from child._outside_units()

    @property
    def page(self) -> str:
        """The id of the nearest entry that shows it."""
        own = self.game.list_index.page(self.selection.choice)
        return own or (self.parent.page if self.parent else list_rules(self.game).offer_rule)

    def forget(self, *, marks: bool = True) -> None:
        """Drop what was worked out from prices, and from tags, that have since changed."""
        self.totals.clear()
        self._offered.clear()
        self._costs = self.sent = self.tags_sent = None
        for name in _WORKED_OUT if marks else ():
            self.__dict__.pop(name, None)

    def outwards(self) -> list["Node"]:
        """It and all that is around it, the list last."""
        return [self, *self.parent.outwards()] if self.parent else [self]

    @property
    def place(self) -> tuple[int, ...]:
        """Where it stands in the list, for sorting. What the list does not hold comes last."""
        if self.parent is None:
            return ()
        held = self.parent.children
        return (*self.parent.place, held.index(self) if self in held else len(held))

    @property
    def top(self) -> "Node":
        """The outermost selection around it that is no force."""
        return self if self.parent is None or self.parent is self.parent.force else self.parent.top

    @contextmanager
    def holding(self, child: "Node") -> Iterator[None]:
        """For a while, count a new child in place of any that has its key."""
        before = self.children
        try:
            self._hold((*(each for each in before if each.key != child.key), child))
            yield
        finally:
            self._hold(before)
            for node in (child, *child.inside):
                node.forget()

    def offered(self, group: Group) -> "OfferNode":
        """One of its offers, as that offer's own conditions see it."""
        if group not in self._offered:
            self._offered[group] = OfferNode(self, group)
        return self._offered[group]

    def prospect(self, offer: Offer, choice: str) -> "Node":
        """A choice as it would stand here. The list does not hold it, so nothing counts it."""
        selection = Selection(key=UNTAKEN, choice=choice, via=offer.id)
        return Node(self.game, self.army, selection, self)

    @property
    def is_unit(self) -> bool:
        """Whether it has a line of its own in the list, instead of being an upgrade."""
        return "unit" in self.tags

    @property
    def unit(self) -> "Node":
        """The unit on whose line it stands, or the list itself."""
        return self if self.is_unit or self.parent is None else self.parent.unit

    @cached_property
    def inside(self) -> tuple["Node", ...]:
        """Everything inside it, parents first."""
        return tuple(node for child in self.children for node in (child, *child.inside))

    @property
    def on_line(self) -> list["Node"]:
        """It and its upgrades, parents first, without the units inside it."""
        return [self, *(each for child in self.children if not child.is_unit for each in child.on_line)]

    @property
    def numbered_name(self) -> str:
        """Its name, with a number when others beside it have the same."""
        twins = [each for each in self.parent.children if each.name == self.name] if self.parent else []
        return f"{self.name} {twins.index(self) + 1}" if len(twins) > 1 else self.name

    @property
    def size(self) -> int:
        """The stands or models of one of it, with its upgrades."""
        return self.own_size + sum(c.size * c.selection.count for c in self.children if not c.is_unit)

    @property
    def line_costs(self) -> Costs:
        """What it costs with its upgrades, without the units inside it."""
        own = add_costs(self.price, times=self.number)
        return add_costs(own, *(child.line_costs for child in self.children if not child.is_unit))

    @property
    def costs(self) -> Costs:
        """What it costs with everything inside it."""
        if self._costs is None:
            own = {kind: amount * self.number for kind, amount in self.price.items()}
            inner = [costs for child in self.children if (costs := child.costs)]
            self._costs = add_costs(own, *inner) if inner else own
        return self._costs

    @property
    def shown_costs(self) -> Costs:
        """Its costs, without a hidden type that only marks the kinds of its forces."""
        costs = self.costs
        marks = add_costs(*(each.price for each in (self, *self.inside) if each.is_force))
        hidden = {each.id for each in list_rules(self.game).costs if each.hidden} if marks else ()
        return {kind: each for kind, each in costs.items() if kind not in hidden or each != marks.get(kind)}

    def trait(self, trait: str) -> str:
        """A trait's value, or else a stat's; empty when it has none."""
        if trait in self.traits or not isinstance(self.option, Unit):
            return self.traits.get(trait, "")
        return self.option.stats.get(trait, "")

    def taken(self, offer_id: str) -> tuple["Node", ...]:
        """What was chosen from one of its offers."""
        return tuple(child for child in self.children if child.offer and child.offer.id == offer_id)

    def choices(self, offer: Offer) -> tuple[Option, ...]:
        """What one of its offers holds for its faction."""
        index = self.game.list_index
        others = (
            [each for each in index.tagged(offer.tagged) if each not in offer.choices] if offer.tagged else []
        )
        options = map(index.option, (*offer.choices, *others))
        return tuple(each for each in options if each and each.faction in ("", self.faction))

    def _hold(self, children: tuple["Node", ...]) -> None:
        self.children = children
        for node in self.outwards():
            node.forget()

    def _holders(self) -> list[Category | Option]:
        return [*self.categories, self.option] if self.option else [*self.categories]

    def _holds(self, group: Group, option: Option) -> bool:
        offer = group.offer
        if option.faction and option.faction != self.faction:
            return False
        return option.id in group.choices or (bool(offer.tagged) and set(offer.tagged) <= set(option.tags))

    def _groups_for(self, child: "Node") -> list[Group]:
        via, layout = child.selection.via, self.layout
        if child.is_force and child.faction != self.faction and self.parent is None:
            index = self.game.list_index
            layout = index.layout(index.option(child.faction), self.categories, child.faction)
        if child.option:
            if (named := layout.find(via)) and self._holds(named, child.option):
                return [named]
            fitting = [each for each in layout.groups if self._holds(each, child.option)]
        elif child.selection.own:
            fitting = [each for each in layout.groups if each.offer.own and child.tags >= set(each.offer.own)]
        else:
            fitting = [each for each in layout.groups if each.offer.id == via]
        # A single place, such as the leader's, is never given by guess while another would do.
        guesses = sorted(fitting, key=lambda each: each.offer.control == "one")
        return [each for each in fitting if each.offer.id == via] or guesses


class OfferNode(Node):
    """An offer as its own conditions see it: inside the offering selection, around what was taken from it."""

    def __init__(self, holder: Node, group: Group) -> None:
        self.game, self.army, self.parent, self.root = holder.game, holder.army, holder, holder.root
        self.selection, self.key, self.number = holder.selection, holder.key, holder.number
        self.option, self.faction, self.layout = holder.option, holder.faction, holder.layout
        self.group, self.offer, self.terms = group, group.offer, group.terms
        self.name, self.marks, self.tags = group.offer.name, group.marks, frozenset()
        self.heading, self.is_force, self.own_size, self._as_kept = "", False, 0, None
        self.traits, self.price, self.totals, self._offered, self._costs = {}, {}, {}, {}, None
        self.known = holder.known
        self.children = tuple(
            each
            for each in (holder.children if group.mark in holder.held else ())
            if group.mark in each.marks and (group.offer.counts or (each.group and group in each.group.path))
        )


def grow(game: ListGame, army: ArmyList) -> Node:
    """The list as a tree, before any change or derived trait."""
    return Node(game, army, Selection(key=ROOT, choice=army.faction, children=army.selections), None)
