"""The ids by which a roster names what was chosen: every link on the way to an entry, then the entry."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from rules_py.lists.index import Group, Layout
from rules_py.lists.model import Offer, Option
from rules_py.lists.tree import Node
from rules_py.lists.variants import LINK
from rules_py.names import fold


class RosterIds(NamedTuple):
    """A selection's `entryId`, and its `entryGroupId`, which is empty outside any group."""

    entry: str
    group: str


class Place(NamedTuple):
    """A choice in one of a selection's offers, with the ids that it has apart from that selection's."""

    group: Group
    option: Option
    ids: RosterIds


def roster_ids(node: Node) -> RosterIds:
    """The ids of a selection or a force. One that matched nothing keeps those that its roster gave."""
    if node.option is None:
        origin = node.selection.origin
        return RosterIds(origin.get("entryId", node.selection.choice), origin.get("entryGroupId", ""))
    return _ids(_links_to(node), node.group, node.option)


def _links_to(node: Node) -> list[str]:
    """The links on the way to the offer that a selection was taken from."""
    parent = node.parent
    if parent is None or parent.option is None or parent.parent is None or parent.is_force:
        return []
    index, top = node.game.list_index, node.group.path[0].lineage[0] if node.group else None
    around, _ = _through(_links_to(parent), parent.group, parent.option)
    lineage = index.lineage(index.options[parent.option.id], index.options)
    return [*around, *_crossed(lineage, (any(each is top for each in one.offers) for one in lineage))]


def _through(links: list[str], group: Group | None, option: Option) -> tuple[list[str], list[str]]:
    """The links once a path of offers has been followed to a choice, and the id of the nearest group."""
    path, nearest = group.path if group else (), []
    for outer, inner in zip_longest(path, path[1:]):
        if outer.offer.code:
            nearest = [*links, *outer.offer.code.split(LINK)]
        holding = (
            any(each is inner.lineage[0] for each in one.offers) if inner else option.id in one.choices
            for one in outer.lineage
        )
        links = [*links, *_crossed(outer.lineage, holding)]
    return links, nearest


def _crossed(lineage: Sequence[Option | Offer], holding: Iterable[bool]) -> list[str]:
    """The links before the one that holds something: what is written on a link is not reached by it."""
    place = next((index for index, holds in enumerate(holding) if holds), len(lineage) - 1)
    return [each.code for each in lineage[:place] if each.code]


def _ids(links: list[str], group: Group | None, option: Option) -> RosterIds:
    links, nearest = _through(links, group, option)
    return RosterIds(LINK.join([*links, option.code or option.id]), LINK.join(nearest))


class Menu:
    """All that one kind of selection offers, to be found by a roster's ids."""

    def __init__(self, holder: Node, layout: Layout) -> None:
        self._places = [
            Place(group, option, _ids([], group, option))
            for group in layout.groups
            for option in holder.choices(group.offer)
        ]

    def find(self, ids: RosterIds, name: str, *, force: bool) -> Place | None:
        """The place with these ids; when the data has moved, the same entry, link or name."""
        codes, group = ids.entry.split(LINK), ids.group.split(LINK)
        places = [each for each in self._places if each.option.force == force]
        found = [each for each in places if each.ids.entry.rpartition(LINK)[2] == codes[-1]]
        near = set(codes[-2:]) - {""}
        found = found or [each for each in places if each.option.code.partition(LINK)[0] in near]
        if not found and (folded := fold(name)):
            found = [each for each in places if fold(each.option.name) == folded]
            found = [each for each in found if each.ids.group.split(LINK)[-1] == group[-1]] or found
            if len({each.ids.entry.rpartition(LINK)[2] for each in found}) > 1:
                # Two entries of one name may differ in price, so neither is taken by guess.
                return None
        return max(found, key=lambda each: _likeness(each.ids, codes, group), default=None)


def _likeness(ids: RosterIds, codes: list[str], group: list[str]) -> tuple[bool, int, int, int]:
    own = ids.entry.split(LINK)
    shared = _shared_end(own, codes)
    return shared == len(own), shared, _shared_end(ids.group.split(LINK), group), len({*own} & {*codes})


def _shared_end(one: list[str], other: list[str]) -> int:
    pairs: Iterable[tuple[str, str]] = zip(reversed(one), reversed(other), strict=False)
    return next((index for index, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))
