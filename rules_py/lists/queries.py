"""Answering queries.

An entry with no data may or may not pass a test, so an answer is a range, and a condition is true,
false, or None when the range leaves it open. Only what is certain is ever reported as a problem.
"""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_CEILING, ROUND_DOWN, Decimal, InvalidOperation
from typing import Literal, NamedTuple

from rules_py.game import Game
from rules_py.lists.index import STEP
from rules_py.lists.model import Amount, Condition, Query
from rules_py.lists.tree import ZERO, Node, OfferNode

UNLIMITED = Decimal("Infinity")
_NOTHING = (ZERO, ZERO)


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
    scope = scope_of(query.within, node)
    for other in _reached(query, scope) if scope else ():
        counted = _counted(query, other, node)
        if counted is not False:
            yield other, counted is True


def answer(amount: Amount, node: Node, rule: str = "") -> Range:
    """The value of an amount as seen from a node; `rule` owns the figures that it names."""
    if isinstance(amount, str):
        value = figure(node.game, amount, rule)
        return Range(value, value)
    low, high = _total(amount, node)
    if amount.percent:
        least, most = _count(replace(amount, of=(), without=()), node)
        low, high = low * 100 / most if most else ZERO, high * 100 / least if least else high and UNLIMITED
    if amount.every:
        every = figure(node.game, amount.every, rule)
        rounding = ROUND_CEILING if amount.round_up else ROUND_DOWN
        low, high = (low / every).to_integral_value(rounding), (high / every).to_integral_value(rounding)
    if amount.times:
        times = figure(node.game, amount.times, rule)
        low, high = sorted((low * times, high * times if times else ZERO))
    return Range(low, high)


def breach(condition: Condition, node: Node, rule: str = "") -> Breach | None:
    """How the condition certainly fails, if it does."""
    low, high = _measure(condition, node, rule)
    if condition.at_most is not None and low > (bound := answer(condition.at_most, node, rule).high):
        return Breach(low, bound, low - bound, "over")
    if condition.at_least is not None and high < (bound := answer(condition.at_least, node, rule).low):
        return Breach(high, bound, bound - high, "under")
    if condition.more_than is not None and high <= (bound := answer(condition.more_than, node, rule).low):
        return Breach(high, bound, (bound - high) // 1 + 1, "under")
    if condition.less_than is not None and low >= (bound := answer(condition.less_than, node, rule).high):
        return Breach(low, bound, (low - bound) // 1 + 1, "over")
    return None


def holds(condition: Condition, node: Node, rule: str = "") -> bool:
    """Whether the condition is certainly met."""
    return verdict(condition, node, rule) is True


def verdict(condition: Condition, node: Node, rule: str = "") -> bool | None:
    """Whether the condition is met; None when that is open."""
    low, high = _measure(condition, node, rule)
    found: bool | None = True
    for amount, meets, upper in (
        (condition.at_least, operator.ge, False),
        (condition.at_most, operator.le, True),
        (condition.more_than, operator.gt, False),
        (condition.less_than, operator.lt, True),
    ):
        if amount is not None:
            least, most = answer(amount, node, rule)
            if not (meets(low, most) if upper else meets(high, least)):
                return False
            if not (meets(high, least) if upper else meets(low, most)):
                found = None
    return found


def scope_of(within: str, node: Node) -> Node | None:
    """The selection that a query looks into, if there is one."""
    if within in ("self", "itself", "ancestors"):
        return node
    if within == "parent":
        return node.parent
    scope: Node | None = node
    while scope and within not in scope.marks:
        scope = scope.parent
    if scope and scope.parent and scope.group and within in scope.group.marks:
        return OfferNode(scope.parent, next(each for each in scope.group.path if within in each.own_marks))
    return scope


def _measure(condition: Condition, node: Node, rule: str) -> tuple[Decimal, Decimal]:
    if not condition.among:
        return answer(condition.count, node, rule)
    verdicts = [verdict(each, node, rule) for each in condition.among]
    return Decimal(verdicts.count(True)), Decimal(len(verdicts) - verdicts.count(False))


def _by_mark(query: Query) -> bool:
    """Whether its first test is one that a selection with data passes only by having that mark."""
    return bool(query.of) and ":" not in query.of[0] and query.of[0] != "same"


def _reached(query: Query, scope: Node) -> Sequence[Node]:
    if query.within == "ancestors":
        return _around(scope)
    if query.within == "itself" or query.reach == "scope":
        return (scope,)
    inside = (
        scope.marked.get(query.of[0], ()) if _by_mark(query) and scope.marked is not None else scope.inside
    )
    forces = query.sum == "forces"
    costs = query.sum not in ("selections", "size", "forces")
    return [
        node
        for node in inside
        if (node.is_force == forces or (costs and query.of)) and _in_reach(query, scope, node)
    ]


def _in_reach(query: Query, scope: Node, node: Node) -> bool:
    parent = node.parent
    assert parent
    if not query.subforces:
        above = node.force.parent
        if above and above.parent and node.force is not scope.force:
            return False
    return query.reach == "all" or node.is_force or parent.is_force or node in scope.children


def _around(node: Node) -> list[Node]:
    return [node.parent, *_around(node.parent)] if node.parent else []


def _total(query: Query, node: Node) -> tuple[Decimal, Decimal]:
    if query.sum.startswith("limit:"):
        limit = node.army.limits.get(query.sum.removeprefix("limit:"))
        return Range(ZERO, UNLIMITED) if limit is None else Range(limit, limit)
    scope = scope_of(query.within, node)
    if scope is None:
        return _NOTHING
    inward = query.reach != "scope" and query.within not in ("itself", "ancestors")
    if inward and _by_mark(query) and scope.marked is not None and query.of[0] not in scope.marked:
        return _NOTHING
    if scope is node:
        return _count(query, node)
    likeness = [
        (node.selection.choice, node.name) if test == "same" else node.trait(test.removeprefix("same:"))
        for test in (*query.of, *query.without)
        if test.startswith("same")
    ]
    question = (query.of, query.without, query.reach, query.subforces, query.sum, *likeness)
    if question not in scope.totals:
        scope.totals[question] = _count(query, node)
    return scope.totals[question]


def _count(query: Query, node: Node) -> Range:
    scope = scope_of(query.within, node)
    # Inside one of three like units, the question is about one of them.
    copies = max(scope.number, 1) if scope else 1
    low = high = ZERO
    summed: set[Node] = set()
    counting = query.sum in ("selections", "forces")
    for other, certain in matches(query, node):
        if other in summed:
            continue
        if counting:
            value = Decimal(copies if query.within == "ancestors" else other.number)
        elif query.sum == "size":
            value = Decimal(other.size * other.number)
        else:
            value = other.costs.get(query.sum, ZERO)
        if certain and not counting:
            summed.update(n for n in other.inside if query.sum != "size" or n.unit is other.unit)
        low += value if certain else min(value, ZERO)
        high += value if certain else max(value, ZERO)
    return Range(low / copies, high / copies)


def _counted(query: Query, node: Node, asker: Node) -> bool | None:
    counted: bool | None = True
    for tests, wanted in ((query.of, True), (query.without, False)):
        for test in tests:
            result = _passes(node, test, asker)
            if result is None:
                counted = None
            elif result is not wanted:
                return False
    return counted


def _passes(node: Node, test: str, asker: Node) -> bool | None:
    if test in node.marks:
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
    if STEP in test or test in node.game.list_index.options:
        return True
    return any(
        any(test in offer.own for offer in (*category.offers, *category.own_offers))
        or any(test in change.tags for change in category.changes)
        for category, _ in node.game.list_index.ruling
    )
