"""Judging what is on offer: quotas, hidden choices, the data's own messages, and what it leaves unsaid."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from decimal import Decimal

from rules_py.lists.changes import applying, considered, is_hidden, named
from rules_py.lists.index import Group
from rules_py.lists.model import Query, Quota
from rules_py.lists.queries import UNLIMITED, Breach, Range, answer, scope_of
from rules_py.lists.report import Problem, Remark
from rules_py.lists.rewriting import reckon
from rules_py.lists.tree import UNTAKEN, ZERO, Node, OfferNode, list_rules
from rules_py.wording import listed, number


@dataclass
class Findings:
    """What was found in a whole list."""

    #: By what was counted and where, so that ten selections over one limit are one problem.
    broken: dict[object, Problem] = field(default_factory=dict)
    unchecked: dict[Remark, None] = field(default_factory=dict)
    notes: dict[Remark, None] = field(default_factory=dict)

    @property
    def problems(self) -> list[Problem]:
        """Each problem, once."""
        return list(self.broken.values())


def judge(nodes: tuple[Node, ...]) -> Findings:
    """Hold settled selections, and what they offer, to their quotas."""
    findings = Findings()
    for node in nodes:
        if node.parent is None:
            _judge_one(node, node.terms.quotas, findings)
        shown: set[Group] = set()
        for offer in on_show(node):
            assert offer.group
            shown.add(offer.group)
            _judge_one(offer, offer.terms.quotas, findings)
            for prospect in _wanted(node, offer.group):
                _judge_one(prospect, prospect.terms.needs, findings)
        for child in node.children:
            # Data hides a force only to keep it out of a menu.
            if not child.is_force and ((child.group and child.group not in shown) or is_hidden(child)):
                message = f"{child.name} is not available to this list as it stands."
                findings.broken[child] = _problem(message, child, "hidden")
            else:
                _judge_one(child, child.terms.quotas, findings)
    return findings


def on_show(node: Node) -> Iterator[OfferNode]:
    """The offers of a selection that are not hidden, outer ones first."""
    waiting, counted = list(reversed(node.layout.top)), set()
    while waiting:
        group = waiting.pop()
        # A force's own word on a category stands in for what its faction says of it.
        if group.offer.counts and group.lineage[-1].id in counted:
            continue
        counted.add(group.lineage[-1].id)
        if not is_hidden(offer := OfferNode(node, group)):
            yield offer
            waiting += reversed(group.inner)


def bounds(node: Node, quota: Quota, counted: Query) -> tuple[Decimal, Decimal]:
    """The least and the most that a quota allows, as things stand."""
    least, most = quota.at_least, quota.at_most
    changes = (each for each in node.terms.bounding if quota.id in each.bounds)
    for change, times in applying(changes, node):
        least = None if least is None else reckon(least, change.do, change.bounds[quota.id], times)
        most = None if most is None else reckon(most, change.do, change.bounds[quota.id], times)
    low = -UNLIMITED if least is None else least
    high = UNLIMITED if most is None or most < 0 else most
    if quota.percent:
        whole = Query(sum=f"limit:{quota.sum}") if quota.percent == "limit" else replace(counted, of=())
        smallest, largest = answer(whole, node)
        low = low * smallest / 100 if low.is_finite() else low
        high = high * largest / 100 if high.is_finite() and high else high
    return low, high


def used(node: Node, counted: Query) -> Range:
    """How much of what a quota counts the list has."""
    if counted.within != "self" and scope_of(counted.within, node) is not node:
        return answer(counted, node)
    if counted.sum not in ("selections", "forces"):
        return answer(Query(within="itself", sum=counted.sum), node)
    if isinstance(node, OfferNode) or node.is_force:
        return answer(replace(counted, of=(), within="self"), node)
    return Range(Decimal(node.selection.count), Decimal(node.selection.count))


def allowance(node: Node) -> tuple[Decimal, Decimal]:
    """The least and the most that may be taken of a choice or from an offer, within its parent alone."""
    least, most = ZERO, UNLIMITED
    for quota, counted in node.terms.quotas:
        within = scope_of(quota.within, node)
        if quota.sum == "selections" and not quota.percent and within:
            low, high = bounds(node, quota, counted)
            near = within is node.parent or (within is node and isinstance(node, OfferNode))
            if near or (node.parent and node.parent.is_force and within is not node):
                least = max(least, low)
            if within is not node or near:
                most = min(most, high)
    return least, most


def breaches(node: Node, more: int = 0) -> Iterator[Problem]:
    """The quotas that a choice or an offer breaks, were `more` of it taken."""
    for quota, counted in node.terms.quotas:
        if how := _breach(node, quota, counted, more if quota.sum in ("selections", "forces") else 0):
            yield _quota_problem(node, quota, how)


def _wanted(node: Node, group: Group) -> Iterator[Node]:
    """The choices of an offer that are not taken, though they may have to be."""
    taken = {each.selection.choice for each in node.children if each.group is group} if group.needed else ()
    for option in group.needed:
        if option.id not in taken and not is_hidden(prospect := considered(node, group.offer, option.id)):
            yield prospect


def _judge_one(node: Node, quotas: tuple[tuple[Quota, Query], ...], findings: Findings) -> None:
    for quota, counted in quotas:
        if how := _breach(node, quota, counted):
            scope = scope_of(quota.within, node)
            findings.broken[quota.id or id(quota), counted.of, scope] = _quota_problem(node, quota, how)
    written = node.offer if isinstance(node, OfferNode) else node.option
    if written and written.unsupported:
        message = f"{node.name} is not fully checked: its data uses {listed(written.unsupported)}."
        findings.unchecked[Remark(message, _line(node))] = None
    for change, _ in applying(node.terms.telling if node.key != UNTAKEN else (), node):
        message = f"{node.name}: {(change.problem or change.note).replace('{name}', node.name)}"
        if change.problem:
            findings.broken[message, _line(node)] = _problem(message, node, "")
        else:
            findings.notes[Remark(message, _line(node))] = None


def _breach(node: Node, quota: Quota, counted: Query, more: int = 0) -> Breach | None:
    if scope_of(quota.within, node) is None:
        return None
    least, most = bounds(node, quota, counted)
    low, high = used(node, counted)
    if low + more > most:
        return Breach(low + more, most, low + more - most, "over")
    return Breach(high + more, least, least - high - more, "under") if high + more < least else None


def _line(node: Node) -> int:
    """The key of the line that shows a finding."""
    stands_in = isinstance(node, OfferNode) or node.key == UNTAKEN
    return node.parent.unit.key if stands_in and node.parent else node.unit.key


def _problem(message: str, node: Node, limit: str) -> Problem:
    holder = node.group.lineage[0].id if isinstance(node, OfferNode) and node.group else node.selection.choice
    return Problem(message, node.page, _line(node), limit=limit, holder=holder)


def _quota_problem(node: Node, quota: Quota, how: Breach) -> Problem:
    scope = scope_of(quota.within, node)
    where = scope.name if scope and scope.parent else "The list"
    unit = next((f" {each.name}" for each in list_rules(node.game).costs if each.id == quota.sum), "")
    name = named(node) if isinstance(node, OfferNode) else node.name
    what = "" if scope is node else f" {'from' if isinstance(node, OfferNode) else 'of'} “{name}”"
    bound, count, by = (number(round(each, 2)) for each in (how.bound, how.count, how.by))
    if how.side == "over":
        message = f"{where} may have at most {bound}{unit}{what}, and has {count}: {by} too many."
    else:
        message = f"{where} needs at least {bound}{unit}{what}, and has {count}: {by} short."
    return replace(_problem(message, node, quota.id), by=how.by, unfinished=how.side == "under")
