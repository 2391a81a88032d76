"""Profiles and rules as they stand in a list. Checking a list never needs them, so they wait to be asked."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from weakref import WeakKeyDictionary

from rules_py.limits import Condition
from rules_py.lists.model import Profile
from rules_py.lists.queries import answer
from rules_py.lists.rewriting import all_rewritten, renamed, turn
from rules_py.lists.sending import Applied, affected, applying, with_received
from rules_py.lists.terms import Change
from rules_py.lists.tree import UNTAKEN, Node, OfferNode

#: The value that holds a rule's text, in plain words, when a change has rewritten it.
DESCRIPTION = "description"
#: For each list, the changes that reach its selections' profiles, by key: a node would keep its list alive.
_SENT: WeakKeyDictionary[Node, Mapping[int, list[Applied]]] = WeakKeyDictionary()


def profiles_of(node: Node, *, offers: bool = False) -> tuple[Profile, ...]:
    """The profiles and rules that one settled selection shows, each once and with its changes made.

    `offers` adds those of the offers that it was taken from, which BattleScribe leaves out of a roster.
    """
    shown: list[Profile] = []
    for profile, seen_from in _held(node, _sent_to(node), offers=offers):
        own = node.game.list_index.ordered(tuple(c for c in profile.changes if c.rewrites and not c.affects))
        sent = [each for each in _sent_to(node) if each[0].rewrites and _is_for(each[0], profile)]
        current = _changed(node, profile, [*with_received(_applying(own, seen_from), sent, node)])
        if current not in shown:
            shown.append(current)
    return tuple(shown)


def _held(
    node: Node, sent: Iterable[Applied] = (), *, offers: bool = False
) -> Iterator[tuple[Profile, Node]]:
    """Its profiles that are not hidden, each with the place that its conditions are seen from."""
    index = node.game.list_index
    written = [(each, node) for each in node.option.profiles] if node.option else []
    if node.parent is None and (
        forces := [e for e in node.children if e.is_force and e.faction == node.faction]
    ):
        # A faction's own rules stand on its forces, and may ask what a force holds.
        written = [
            (each, next((force for force in forces if not _is_hidden(index.profile(each), force)), forces[0]))
            for each, _ in written
        ]
    if node.is_force and node.parent and node.faction != node.parent.faction:
        ally = index.option(node.faction)
        written += [(each, node) for each in (ally.profiles if ally else ())]
    if offers and node.parent and node.group:
        for group in node.group.path:
            written += [(each, OfferNode(node.parent, group)) for each in group.offer.profiles]
    for tag in sorted(node.tags & index.categories.keys()):
        written += [(each, node) for each in index.categories[tag].profiles]
    for each, seen_from in written:
        profile = index.profile(each)
        told = [c.hidden for c, _ in sent if c.hidden is not None and _is_for(c, profile)]
        if not (told[-1] if told else _is_hidden(profile, seen_from)):
            yield profile, seen_from


def _is_hidden(profile: Profile, seen_from: Node) -> bool:
    hiding = (c for c in reversed(profile.changes) if c.hidden is not None and not c.affects)
    return bool(next((change.hidden for change, _ in _applying(hiding, seen_from)), profile.hidden))


def _is_for(change: Change, profile: Profile) -> bool:
    if profile.rule and change.profiles == "rules":
        return True
    return change.profiles.casefold() == profile.kind.casefold()


def _applying(changes: Iterable[Change], node: Node) -> Iterator[Applied]:
    for change in changes:
        if all(_met(each, node) for each in change.when):
            yield from applying((replace(change, when=()),), node)


def _met(condition: Condition, node: Node) -> bool:
    """Judged by what is known: one line with no data must not bring out every detachment's rules."""
    if condition.among:
        count = Decimal(sum(_met(each, node) for each in condition.among))
    else:
        count = answer(condition.count, node).low
        if condition.count.within == "ancestors":
            # A profile is inside the selection that holds it.
            count += answer(replace(condition.count, within="itself"), node).low
    return all(meets(count, answer(bound, node).low) for bound, meets in condition.bounds)


def _sent_to(node: Node) -> list[Applied]:
    if node.key == UNTAKEN:
        # The list does not hold a prospect, so it gets only its own changes.
        return sent_by((node,), _of_profiles, profiles=True).get(UNTAKEN, [])
    if node.root not in _SENT:
        _SENT[node.root] = sent_by((node.root, *node.root.inside), _of_profiles, profiles=True)
    return _SENT[node.root].get(node.key, [])


def _of_profiles(change: Change) -> bool:
    return bool(change.profiles)


def sent_by(
    nodes: tuple[Node, ...], wanted: Callable[[Change], object], *, profiles: bool
) -> dict[int, list[Applied]]:
    """By a selection's key, the wanted changes of profiles or of stats that reach it, in their turn."""
    sent: dict[int, list[Applied]] = {}
    for changes, seen_from in _senders(nodes, profiles=profiles):
        for change, times in applying(filter(wanted, changes), seen_from):
            for other in affected(change, seen_from):
                sent.setdefault(other.key, []).append((change, times))
    for applied in sent.values():
        applied.sort(key=turn)
    return sent


def _senders(nodes: tuple[Node, ...], *, profiles: bool) -> Iterator[tuple[tuple[Change, ...], Node]]:
    """The rewriting changes of selections, their offers and perhaps their profiles, each with its place."""
    offers = set()
    for node in nodes:
        yield from ((terms.rewriting, node) for terms in node.all_terms if terms.rewriting)
        if profiles:
            yield from ((profile.changes, node) for profile, _ in _held(node))
        for group in node.group.path if node.group else ():
            if node.parent and group.terms.rewriting and (node.parent, group) not in offers:
                offers.add((node.parent, group))
                yield group.terms.rewriting, OfferNode(node.parent, group)


def _changed(node: Node, profile: Profile, applied: list[Applied]) -> Profile:
    values = dict(profile.values)
    if profile.rule and DESCRIPTION not in values and any(c.rewrites == DESCRIPTION for c, _ in applied):
        values[DESCRIPTION] = plain_words(node.game.entries[profile.rule].text)
    values = all_rewritten(values, [each for each in applied if each[0].rewrites not in ("name", "remark")])
    return replace(
        profile, name=renamed(profile.name, applied), values=values, base="", hidden=False, changes=()
    )


def plain_words(markdown: str) -> str:
    """A rule's words without their emphasis and escapes."""
    return re.sub(r"\\([^\w]|_)|\*+", lambda mark: mark[1] or "", markdown)
