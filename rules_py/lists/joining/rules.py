"""Whom a selection may join, the joins that are made for it, and what is wrong with those that it has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from decimal import Decimal

from rules_py.limits import Condition
from rules_py.lists.army import Join
from rules_py.lists.counting import matches
from rules_py.lists.joining.pairs import associations_of, made_by
from rules_py.lists.queries import all_of, answer, verdict
from rules_py.lists.report import Problem
from rules_py.lists.terms import Association
from rules_py.lists.tree import Node
from rules_py.wording import number, say


def targets(node: Node, association: Association) -> list[Node]:
    """The selections of the list that it may join in this way, or that have no data to tell by."""
    if not is_open(node, association):
        return []
    # A unit whose upgrade makes it another's detachment is not that other.
    own = {each.key for each in node.outwards()}
    found = (other for other, _ in matches(association.to, node) if other.key not in own)
    return [other for other in found if meets(node, association, other) is not False]


def is_open(node: Node, association: Association) -> bool:
    """Whether an association is on offer. While it is not, its minimum does not hold."""
    for change in reversed(association.changes):
        if change.hidden is not None and all(verdict(each, node) for each in change.when):
            return not change.hidden
    return not association.hidden


def meets(node: Node, association: Association, target: Node) -> bool | None:
    """Whether a pair meets the association's conditions; None when that is open."""
    return all_of(_verdict(each, node, target, association.rule) for each in association.when)


def _verdict(condition: Condition, node: Node, target: Node, rule: str) -> bool | None:
    if condition.joiner or not condition.among:
        return verdict(condition, node if condition.joiner else target, rule)
    inner = [_verdict(each, node, target, rule) for each in condition.among]
    counts = range(inner.count(True), len(inner) - inner.count(False) + 1)
    bounds = [(answer(bound, target, rule).low, passes) for bound, passes in condition.bounds]
    results = {all(passes(Decimal(count), bound) for bound, passes in bounds) for count in counts}
    return results.pop() if len(results) == 1 else None


def completed(nodes: Sequence[Node]) -> dict[int, tuple[Join, ...]]:
    """By key, the joins of each settled selection that has others than it stores.

    A minimum is made up from the targets that the fewest have joined in that way. Those with the least choice
    go first, and keys decide the rest, so moving a unit up or down changes nothing.
    """
    able = [(node, found) for node in nodes if (found := associations_of(node))]
    joins = {node.key: [_refound(node, found, each) for each in node.selection.joins] for node, found in able}
    names = {(node.key, each.id): each.name for node, found in able for each in found}
    load = Counter((each.to, names.get((key, each.by))) for key, made in joins.items() for each in made)
    short = [
        (node, each, targets(node, each))
        for node, found in able
        for each in found
        if each.fills and sum(join.by == each.id for join in joins[node.key]) < each.at_least
    ]
    for node, association, possible in sorted(short, key=lambda each: (len(each[2]), each[0].key)):
        held = {each.to for each in joins[node.key] if each.by == association.id}
        free = sorted((load[e.key, association.name], e.key) for e in possible if e.key not in held)
        for _, key in free[: association.at_least - len(held)]:
            joins[node.key].append(Join(to=key, by=association.id))
            load[key, association.name] += 1
    return {n.key: made for n, _ in able if (made := tuple(joins[n.key])) != n.selection.joins}


def _refound(node: Node, found: tuple[Association, ...], join: Join) -> Join:
    """A join whose association the data has made anew goes to the first that allows the pair."""
    if any(each.id == join.by for each in found):
        return join
    fitting = (each.id for each in found if any(other.key == join.to for other in targets(node, each)))
    return replace(join, by=next(fitting, join.by))


def refusal(node: Node, association: Association | None, target: Node) -> Problem:
    """That a selection may not join another, with the rule that says so."""
    message = say("{name} may not join {target}.", name=node.name, target=target.name)
    return _problem(node, association, message)


def problems(node: Node) -> Iterator[Problem]:
    """The pairs that a selection may not make, and the associations of which it has too few or too many."""
    found = associations_of(node)
    if not (found or node.selection.joins):
        return
    made = made_by(node)
    for _, target, association in made:
        if node.option and target.option and not (association and target in targets(node, association)):
            yield refusal(node, association, target)
    for association in found:
        count = sum(each.association is association for each in made)
        words = {"name": node.name, "association": association.name, "count": number(count)}
        if count < association.at_least and is_open(node, association):
            message = say(
                "{name} must join at least {bound} for “{association}”, and has joined {count}.",
                bound=number(association.at_least),
                **words,
            )
            by = Decimal(association.at_least - count)
            yield replace(_problem(node, association, message), by=by, unfinished=True)
        elif 0 <= association.at_most < count:
            message = say(
                "{name} may join at most {bound} for “{association}”, and has joined {count}.",
                bound=number(association.at_most),
                **words,
            )
            yield replace(_problem(node, association, message), by=Decimal(count - association.at_most))


def _problem(node: Node, association: Association | None, message: str) -> Problem:
    rule, limit = (association.rule, association.id) if association else ("", "")
    return Problem(message, rule or node.page, node.unit.key, limit=limit, holder=node.selection.choice)
