"""Answering queries.

An entry with no data may or may not pass a test, so an answer is a range, and a condition is true,
false, or None when the range leaves it open. Only what is certain is ever reported as a problem.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Literal, NamedTuple

from rules_py.game import Game
from rules_py.lists.model import Amount, Condition, Option, Query
from rules_py.lists.tree import ZERO, Node, list_rules

UNLIMITED = Decimal("Infinity")


class Range(NamedTuple):
    """The least and the most that an amount can be."""

    low: Decimal
    high: Decimal


@dataclass(frozen=True)
class Breach:
    """How a condition fails."""

    count: Decimal
    bound: Decimal
    by: Decimal
    side: Literal["under", "over"]


def figure(game: Game, name: str, rule: str = "") -> Decimal:
    """A number as typed, a figure of this rule, or `rule-id.figure`."""
    if rule and name in game.entries[rule].figures:
        return game.figure(rule, name)
    try:
        return Decimal(name)
    except InvalidOperation:
        owner, _, own_name = name.rpartition(".")
        return game.figure(owner, own_name)


def matches(query: Query, node: Node) -> Iterator[tuple[Node, bool]]:
    """What the query may count from this node, each with whether it certainly does."""
    scope = _scope(query.within, node)
    if scope is None:
        return
    for other in (node,) if query.within == "itself" else scope.inside:
        counted = _counted(query, other, node)
        if counted is not False:
            yield other, counted is True


def answer(amount: Amount, node: Node, rule: str = "") -> Range:
    """The value of an amount as seen from a node; `rule` owns the figures that it names."""
    if isinstance(amount, str):
        value = figure(node.game, amount, rule)
        return Range(value, value)
    low, high = _total(amount, node)
    if amount.every:
        every = figure(node.game, amount.every, rule)
        low, high = low // every, high if high == UNLIMITED else high // every
    if amount.times:
        times = figure(node.game, amount.times, rule)
        low, high = sorted((low * times, high * times if times else ZERO))
    return Range(low, high)


def breach(condition: Condition, node: Node, rule: str = "") -> Breach | None:
    """How the condition certainly fails, if it does."""
    low, high = answer(condition.count, node, rule)
    if condition.at_most is not None and low > (bound := answer(condition.at_most, node, rule).high):
        return Breach(low, bound, low - bound, "over")
    if condition.at_least is not None and high < (bound := answer(condition.at_least, node, rule).low):
        return Breach(high, bound, bound - high, "under")
    if condition.more_than is not None and high <= (bound := answer(condition.more_than, node, rule).low):
        return Breach(high, bound, (bound - high) // 1 + 1, "under")
    return None


def holds(condition: Condition, node: Node, rule: str = "") -> bool:
    """Whether the condition is certainly met."""
    low, high = answer(condition.count, node, rule)
    return (
        (condition.at_most is None or high <= answer(condition.at_most, node, rule).low)
        and (condition.at_least is None or low >= answer(condition.at_least, node, rule).high)
        and (condition.more_than is None or low > answer(condition.more_than, node, rule).high)
    )


def _scope(within: str, node: Node) -> Node | None:
    if within in ("self", "itself"):
        return node
    if within == "parent":
        return node.parent
    scope: Node | None = node
    while scope and within not in scope.tags:
        scope = scope.parent
    return scope


def _total(query: Query, node: Node) -> tuple[Decimal, Decimal]:
    if query.sum.startswith("limit:"):
        limit = node.army.limits.get(query.sum.removeprefix("limit:"))
        return Range(ZERO, UNLIMITED) if limit is None else Range(limit, limit)
    scope = _scope(query.within, node)
    if scope is None:
        return ZERO, ZERO
    if scope is node:
        return _count(query, node, scope)
    likeness = [
        (node.selection.choice, node.name) if test == "same" else node.trait(test.removeprefix("same:"))
        for test in (*query.of, *query.without)
        if test.startswith("same")
    ]
    question = (id(query), *likeness)
    if question not in scope.totals:
        scope.totals[question] = _count(query, node, scope)
    return scope.totals[question]


def _count(query: Query, node: Node, scope: Node) -> Range:
    # Inside one of three like units, the question is about one of them.
    copies = max(scope.number, 1)
    low = high = ZERO
    summed: set[Node] = set()
    for other, certain in matches(query, node):
        if other in summed:
            continue
        if query.sum == "selections":
            value = Decimal(other.number)
        elif query.sum == "size":
            value = Decimal(other.size * other.number)
        else:
            value = other.costs.get(query.sum, ZERO)
        if certain and query.sum != "selections":
            summed.update(n for n in other.inside if query.sum != "size" or n.unit is other.unit)
        low += value if certain else min(value, ZERO)
        high += value if certain else max(value, ZERO)
    return Range(low / copies, high / copies)


def _counted(query: Query, node: Node, asker: Node) -> bool | None:
    verdict: bool | None = True
    for tests, wanted in ((query.of, True), (query.without, False)):
        for test in tests:
            result = _passes(node, test, asker)
            if result is None:
                verdict = None
            elif result is not wanted:
                return False
    return verdict


def _passes(node: Node, test: str, asker: Node) -> bool | None:
    if test in node.tags or test == node.selection.choice:
        return True
    if test == "same":
        return node.selection.choice == asker.selection.choice and node.name == asker.name
    trait, colon, value = test.partition(":")
    if not colon:
        return False if node.option or _would_be_known(node, test) else None
    if trait == "same":
        trait, value = value, asker.trait(value)
        if not value:
            return None
    if found := node.trait(trait):
        return found == value
    # A trait that is still to be derived, as in a regiment with no leader yet, is as open as a stranger's.
    return False if node.option and all(each.trait != trait for each in node.option.derived) else None


def _would_be_known(node: Node, test: str) -> bool:
    """Whether an entry with no data would have this id or tag if it applied."""
    if node.parent and any(test in offer.tags for offer in node.parent.offers):
        return node.placed or not node.is_unit
    if isinstance(node.game.entries.get(test), Option):
        return True
    return any(
        any(test in offer.own for offer in (*category.offers, *category.own_offers))
        or any(test in change.tags for change in category.changes)
        for category in list_rules(node.game).categories
    )
