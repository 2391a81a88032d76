"""What a choice from a `fit` offer starts with: the least that its quotas ask, and its offers' defaults."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from itertools import count as count_from
from math import ceil

from rules_py.lists.army import Selection
from rules_py.lists.changes import applying, considered, is_hidden, settle
from rules_py.lists.index import Group
from rules_py.lists.quotas import allowance, on_show, used
from rules_py.lists.rewriting import reckon
from rules_py.lists.tree import ZERO, Node, OfferNode

#: Each round fills one level. Data that asks for more than this is left for the player to finish.
MAX_ROUNDS = 12
MAX_STARTED = 300
_MOST = Decimal(9999)


def stacks(node: Node) -> bool:
    """Whether one more of it is a higher count, as it is when there is nothing to choose for each alone."""
    if node.is_force or node.parent is None or node.parent.is_force:
        return False
    return all(
        option.collective or is_hidden(node.prospect(offer.offer, option.id))
        for offer in on_show(node)
        if offer.offer
        for option in node.choices(offer.offer)
    )


def started(parent: Node, selection: Selection) -> Node:
    """A new selection of a settled parent, filled and settled. It takes keys from its own upwards."""
    keys = count_from(max(selection.key, 0) + 1)
    filled: set[int] = set()
    for _ in range(MAX_ROUNDS):
        top = Node(parent.game, parent.army, selection, parent)
        nodes = settle(top)
        fresh = [node for node in nodes if node.key not in filled and len(nodes) < MAX_STARTED]
        filled.update(node.key for node in fresh)
        added = {node.key: wanted for node in fresh if (wanted := tuple(_wanted(node, keys)))}
        if not added:
            return top
        selection = _with(selection, added)
    settle(top := Node(parent.game, parent.army, selection, parent))
    return top


def _with(selection: Selection, added: dict[int, tuple[Selection, ...]]) -> Selection:
    children = tuple(_with(each, added) for each in selection.children)
    return replace(selection, children=(*children, *added.get(selection.key, ())))


def _wanted(node: Node, keys: Iterator[int]) -> Iterator[Selection]:
    offers = [each for each in on_show(node) if each.offer and each.offer.control == "fit"]
    counts: dict[tuple[Group, str], int] = {}
    for offer in offers:
        assert offer.group
        for option in offer.group.needed:
            prospect = considered(node, offer.group.offer, option.id)
            if not option.force and not is_hidden(prospect):
                counts[offer.group, option.id] = _least(prospect)
    # An inner offer's minimum counts towards those around it.
    for offer in reversed(offers):
        _fill(node, offer, counts)
    for (group, choice), count in counts.items():
        for each in [1] * min(count, MAX_STARTED) if node.is_force or count < 1 else [count]:
            yield Selection(key=next(keys), choice=choice, via=group.offer.id, count=each)


def _least(prospect: Node) -> int:
    """How many a choice starts with. What the list has elsewhere may meet a minimum already."""
    start = Decimal(prospect.option.start if prospect.option else 0)
    changes = (each for each in prospect.terms.bounding if "start" in each.bounds)
    for change, times in applying(changes, prospect):
        start = reckon(start, change.do, change.bounds["start"], times)
    least, most = allowance(prospect)
    held = [used(prospect, query).low for quota, query in prospect.terms.needs if quota.sum == "selections"]
    return max(ceil(min(max(start, least - min(held, default=ZERO)), most, _MOST)), 0)


def _fill(node: Node, offer: OfferNode, counts: dict[tuple[Group, str], int]) -> None:
    """Make up an offer's minimum with its default, or with its only choice."""
    group = offer.group
    assert group
    if not group.terms.needs or not group.offer.choices:
        return
    short = allowance(offer)[0] - sum(count for (each, _), count in counts.items() if group in each.path)
    if short <= 0:
        return
    only = group.offer.choices if len(group.offer.choices) == 1 and not group.inner else ()
    for choice in group.offer.defaults or only:
        prospect = node.prospect(group.offer, choice)
        if not is_hidden(prospect):
            held = counts.get((group, choice), 0)
            counts[group, choice] = ceil(max(min(held + short, allowance(prospect)[1], _MOST), Decimal(held)))
            return
