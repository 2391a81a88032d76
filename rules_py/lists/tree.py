"""A list's selections joined to the game's data."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.lists.army import ROOT, ArmyList, Selection
from rules_py.lists.model import Category, Change, Costs, Limit, ListRules, Offer, Option, Unit

ZERO = Decimal(0)


def list_rules(game: Game) -> ListRules:
    """The game's list rules, which it must have."""
    if game.lists is None:
        raise Unreadable(f"{game.name} has no army lists.")
    return game.lists


def add_costs(*several: Costs, times: Decimal | int = 1) -> dict[str, Decimal]:
    """The sum of some costs, type by type."""
    total: dict[str, Decimal] = {}
    for costs in several:
        for kind, amount in costs.items():
            total[kind] = total.get(kind, ZERO) + amount * times
    return total


class Node:
    """A selection in its place. The engine settles `tags`, `traits` and `price`; others only read."""

    def __init__(self, game: Game, army: ArmyList, selection: Selection, parent: "Node | None") -> None:
        self.game, self.army, self.selection, self.parent = game, army, selection, parent
        self.key = selection.key
        self.root: Node = parent.root if parent else self
        #: How many there are in the whole list: its count times that of everything around it.
        self.number: int = selection.count * (parent.number if parent else 1)
        entry = game.entries.get(selection.choice)
        #: None for a player's own entry, another faction's, or one that has left the data.
        self.option = entry if isinstance(entry, Option) else None
        known = self.option or selection.own or selection.kept
        self.name = known.name if known else (parent is None and army.faction_name) or selection.choice
        self.tags = frozenset(known.tags if known else ()) | ({"list"} if parent is None else set())
        self.traits = dict(known.traits) if known else {}
        #: The cost of one, without anything inside it.
        self.price: Costs = known.costs if known else {}
        self._own_size = known.size if known else 0

        fitting = parent._offers_for(self) if parent else []
        self.offer = fitting[0] if fitting else None
        #: Whether the offer is certain; an entry with no data may fit several.
        self.placed = len(fitting) == 1 or (bool(fitting) and self.option is not None)
        if self.offer and self.placed:
            self.tags |= frozenset(self.offer.tags)
            self.price = self.offer.costs.get(selection.choice, self.price)
        #: Whether it has left the data, and stands as it last was.
        self.removed: bool = self.option is None and selection.kept is not None
        self._as_kept = selection.kept if self.removed or (parent and parent.removed) else None
        if self._as_kept:
            self.tags |= frozenset(self._as_kept.tags)
            self.price = self._as_kept.costs
        self.offers = self._gather_offers()
        #: Totals already counted within this node. Many selections ask the same of the whole list.
        self.totals: dict[object, tuple[Decimal, Decimal]] = {}
        self.children = tuple(Node(game, army, child, self) for child in selection.children)

    @property
    def categories(self) -> list[Category]:
        """The shared rules that its tags bring."""
        return [each for each in list_rules(self.game).categories if each.tag in self.tags]

    @property
    def limits(self) -> Iterator[Limit]:
        """Every limit that is checked here."""
        for holder in self._holders():
            yield from holder.limits
        for offer in self.offers:
            yield from offer.limits

    @property
    def changes(self) -> Iterator[Change]:
        """Every change that may apply here. A kept price has had its changes already."""
        for holder in () if self._as_kept else self._holders():
            yield from holder.changes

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
    def size(self) -> int:
        """The stands or models of one of it, with its upgrades."""
        return self._own_size + sum(c.size * c.selection.count for c in self.children if not c.is_unit)

    @property
    def line_costs(self) -> Costs:
        """What it costs with its upgrades, without the units inside it."""
        own = add_costs(self.price, times=self.number)
        return add_costs(own, *(child.line_costs for child in self.children if not child.is_unit))

    @property
    def costs(self) -> Costs:
        """What it costs with everything inside it."""
        return add_costs(add_costs(self.price, times=self.number), *(child.costs for child in self.children))

    def trait(self, trait: str) -> str:
        """A trait's value, or else a stat's; empty when it has none."""
        if trait in self.traits or not isinstance(self.option, Unit):
            return self.traits.get(trait, "")
        return self.option.stats.get(trait, "")

    def taken(self, offer_id: str) -> tuple["Node", ...]:
        """What was chosen from one of its offers."""
        return tuple(child for child in self.children if child.offer and child.offer.id == offer_id)

    def choices(self, offer: Offer) -> tuple[Option, ...]:
        """What one of its offers holds for this list's faction."""
        named = [self.game.entries[choice] for choice in offer.choices]
        tagged = [e for e in self.game.entries.values() if e.id not in offer.choices] if offer.tagged else []
        return tuple(e for e in (*named, *tagged) if isinstance(e, Option) and self._holds(offer, e))

    def _holders(self) -> list[Category | Option]:
        return [*self.categories, self.option] if self.option else [*self.categories]

    def _holds(self, offer: Offer, option: Option) -> bool:
        if option.faction and option.faction != self.army.faction:
            return False
        return option.id in offer.choices or (bool(offer.tagged) and set(offer.tagged) <= set(option.tags))

    def _offers_for(self, child: "Node") -> list[Offer]:
        if child.option:
            fitting = [offer for offer in self.offers if self._holds(offer, child.option)]
        elif child.selection.own:
            fitting = [offer for offer in self.offers if offer.own and child.tags.issuperset(offer.own)]
        else:
            fitting = [offer for offer in self.offers if offer.id == child.selection.via]
        named = [offer for offer in fitting if offer.id == child.selection.via]
        # A single place, such as the leader's, is never given by guess while another would do.
        return named or sorted(fitting, key=lambda offer: offer.control == "one")

    def _gather_offers(self) -> tuple[Offer, ...]:
        categories = self.categories
        shared = [offer for each in categories for offer in each.offers]
        own = self.option.offers if self.option else [o for each in categories for o in each.own_offers]
        return (*shared, *own)


def grow(game: Game, army: ArmyList) -> Node:
    """The list as a tree, before any change or derived trait."""
    return Node(game, army, Selection(key=ROOT, choice=army.faction, children=army.selections), None)
