"""What can be chosen inside a unit, with the bounds that hold before anything is."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property, lru_cache

from rules_py.lists.changes import considered, is_hidden
from rules_py.lists.formats.pasted.words import key_of, keys_of
from rules_py.lists.game import ListGame
from rules_py.lists.index import Group, Index
from rules_py.lists.model import Option
from rules_py.lists.quotas import allowance
from rules_py.lists.tree import ZERO, Node, list_rules

_DEEPEST = 5
_MOST = 9999


def _bounds(node: Node) -> tuple[int, int]:
    least, most = allowance(node)
    return int(min(least, Decimal(_MOST))), max(int(min(most, Decimal(_MOST))), 0)


def _categories_offer(game: ListGame) -> bool:
    return any(each.offers for each in game.list_index.categories.values())


@dataclass(frozen=True, eq=False)
class Slot:
    """An offer in its place. A hidden one asks for nothing."""

    group: Group
    least: int
    most: int
    choices: tuple["Shape", ...]
    inner: tuple["Slot", ...]

    def walk(self) -> Iterator["Slot"]:
        """It and all inside it."""
        yield self
        for each in self.inner:
            yield from each.walk()

    @cached_property
    def shapes(self) -> tuple["Shape", ...]:
        """Its choices at any depth."""
        return tuple(shape for slot in self.walk() for shape in slot.choices)


class Shape:
    """A choice in its place. A hidden one may be named, since another choice may bring it out."""

    def __init__(
        self, parent: Node, group: Group, option: Option, depth: int = 0, barred: bool = False
    ) -> None:
        self.parent, self.group, self.option, self.depth, self._barred = parent, group, option, depth, barred
        self.keys = keys_of(option.name)

    @cached_property
    def node(self) -> Node:
        """It, as the engine would see it."""
        return considered(self.parent, self.group.offer, self.option.id)

    @cached_property
    def hidden(self) -> bool:
        """Whether it, or an offer around it, is hidden."""
        return self._barred or is_hidden(self.node)

    @cached_property
    def bounds(self) -> tuple[int, int]:
        """The least and the most of it."""
        least, most = (0, _MOST) if self._barred else _bounds(self.node)
        return (0, _MOST) if self.hidden else (least, most)

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """Its offers. Hidden ones are many, so only a unit's and a model's own are opened."""
        may_offer = bool(self.option.offers) or self.parent.game.derived(_categories_offer)
        if self.depth >= _DEEPEST or not may_offer or (self._barred and self.depth > 1):
            return ()
        return self._slots(self.node.layout.top, barred=False)

    def _slots(self, groups: tuple[Group, ...], *, barred: bool) -> tuple[Slot, ...]:
        found = []
        for group in (each for each in groups if not each.offer.counts):
            hidden = barred or is_hidden(self.node.offered(group))
            if hidden and (self._barred or (self.depth and not self.option.size)):
                continue
            options = self.node.choices(group.offer)
            choices = tuple(Shape(self.node, group, each, self.depth + 1, hidden) for each in options)
            bounds = (0, _MOST) if hidden else _bounds(self.node.offered(group))
            found.append(Slot(group, *bounds, choices, self._slots(group.inner, barred=hidden)))
        return tuple(found)

    @cached_property
    def choices(self) -> tuple["Shape", ...]:
        """What its offers hold."""
        return tuple(shape for slot in self.slots for shape in slot.shapes)

    @cached_property
    def inside(self) -> tuple["Shape", ...]:
        """Its choices and theirs, at any depth."""
        return tuple(shape for each in self.choices for shape in (each, *each.inside))

    @property
    def price(self) -> Decimal:
        """What the data writes for one of it, without its choices."""
        return self.option.costs.get(list_rules(self.parent.game).costs[0].id, ZERO)

    @cached_property
    def models(self) -> tuple["Shape", ...]:
        """Those of them that are models."""
        return tuple(each for each in self.choices if each.option.size)

    @cached_property
    def parts(self) -> Counter[str]:
        """What a text may name in its place: the halves of `Sword and 2 pistols`, or its profiles."""
        return _parts(self.parent.game.list_index, self.option.id)

    @cached_property
    def known(self) -> frozenset[str]:
        """Every key by which it, or anything inside it, may be named."""
        return frozenset((*self.keys, *self.parts)).union(*(each.known for each in self.choices))


@lru_cache(maxsize=4096)
def _parts(index: Index, choice: str) -> Counter[str]:
    """Most choices are met in many places, such as on every weapon."""
    option, found = index.option(choice), Counter[str]()
    assert option
    for part in re.split(r" and | & |, | w/ | with | \+ ", option.name):
        count = re.match(r"(\d{1,2})x? |(two) ", part, re.IGNORECASE)
        found[key_of(part[count.end() if count else 0 :])] += int(count[1] or 2) if count else 1
    for profile in map(index.profile, option.profiles):
        for key in keys_of(profile.name.partition(" - ")[0]):
            found[key] = found[key] or 1
    return Counter({key: count for key, count in found.items() if key and key not in keys_of(option.name)})
