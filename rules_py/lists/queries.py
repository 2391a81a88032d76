"""Answering queries.

An entry with no data may or may not pass a test, so an answer is a range, and a condition is true,
false, or None when the range leaves it open. Only what is certain is ever reported as a problem.
"""

from collections.abc import Iterable
from dataclasses import replace
from decimal import ROUND_CEILING, ROUND_DOWN, Decimal
from functools import partial

from rules_py.limits import Amount, Breach, Condition, Query, figure
from rules_py.lists.counting import UNLIMITED, matches, total
from rules_py.lists.tree import ZERO, Node, Range


def answer(amount: Amount, node: Node, rule: str = "") -> Range:
    """The value of an amount as seen from a node; `rule` owns the figures that it names."""
    if isinstance(amount, str):
        value = figure(node.game, amount, rule)
        return Range(value, value)
    if amount.plus:
        parts = [answer(each, node, rule) for each in (replace(amount, plus=()), *amount.plus)]
        return Range(sum((each.low for each in parts), ZERO), sum((each.high for each in parts), ZERO))
    found = total(amount, node, partial(all_met, amount.where, rule=rule) if amount.where else None)
    if not (amount.percent or amount.every or amount.times):
        return found
    low, high = found
    if amount.percent:
        least, most = total(replace(amount, of=(), without=(), before=False), node)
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


def verdict(condition: Condition, node: Node, rule: str = "") -> bool | None:
    """Whether the condition is met; None when that is open."""
    marks, root = condition.marks, node.root
    # Most conditions of a large game name nothing that the list has.
    if marks and root.known and marks.isdisjoint(root.held) and marks.isdisjoint(node.apart):
        return condition.at_rest
    found: bool | None = True
    if condition.decided_by:
        deciding, decided = condition.decided_by
        found = not decided
        for each in condition.among:
            if (one := verdict(each, node, rule)) is deciding:
                return decided
            found = None if one is None else found
        return found
    low, high = _measure(condition, node, rule)
    for amount, meets in condition.bounds:
        least, most = answer(amount, node, rule)
        # One of these is the best case and the other the worst, whichever way the bound points.
        cases = meets(low, most), meets(high, least)
        if not any(cases):
            return False
        if not all(cases):
            found = None
    return found


def all_met(conditions: tuple[Condition, ...], node: Node, rule: str = "") -> bool | None:
    """Whether all of the conditions are met; None when that is open."""
    return all_of(verdict(each, node, rule) for each in conditions)


def all_of(verdicts: Iterable[bool | None]) -> bool | None:
    """False if any is; else None if any is open."""
    found = set(verdicts)
    return False if False in found else None if None in found else True


def found_by(query: Query, node: Node) -> list[Node]:
    """The selections that a query certainly finds."""
    found = [other for other, certain in matches(query, node) if certain]
    return [each for each in found if all_met(query.where, each)] if query.where else found


def _measure(condition: Condition, node: Node, rule: str) -> tuple[Decimal, Decimal]:
    if not condition.among:
        return answer(condition.count, node, rule)
    verdicts = [verdict(each, node, rule) for each in condition.among]
    return Decimal(verdicts.count(True)), Decimal(len(verdicts) - verdicts.count(False))
