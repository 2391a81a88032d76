"""What a choice hangs on: whether a faction can ever be offered it, and when, in words."""

from collections.abc import Iterable, Iterator, Mapping

from rules_py.language import later
from rules_py.limits import Condition, Query
from rules_py.lists.game import ListGame
from rules_py.lists.index import STEP
from rules_py.lists.model import Offer, Option, Profile
from rules_py.lists.queries import all_of, verdict
from rules_py.lists.terms import Change
from rules_py.lists.tree import Node
from rules_py.wording import listed, say

_FACTION = f"faction{STEP}"
#: A condition with more parts than this is no help in words.
_MOST_PARTS = 4


def by_faction(conditions: Iterable[Condition], node: Node) -> bool | None:
    """Whether they all hold, where the faction alone decides that; else None."""
    return all_of(_decided(each, node) for each in conditions)


def _decided(condition: Condition, node: Node) -> bool | None:
    if not condition.among:
        own = condition.count.mark.startswith(_FACTION) and condition.count.within != "list"
        return verdict(condition, node) if own else None
    found = {_decided(each, node) for each in condition.among}
    if condition.decided_by and condition.decided_by[0] in found:
        return condition.decided_by[1]
    return None if None in found else verdict(condition, node)


def may_show(node: Node) -> bool:
    """Whether other choices could bring a hidden choice or offer on show for this faction."""
    for change in node.terms.hiding[::-1]:
        applies = by_faction(change.when, node)
        if applies or (applies is None and not change.hidden):
            return not change.hidden
    return not (node.written and node.written.hidden) or bool(node.game.list_index.sending)


def when_shown(node: Node) -> str:
    """`only with Plasma pistol`, for a choice or an offer that a new list is not offered."""
    hiding = [e for e in node.terms.hiding if e.hidden and all(verdict(each, node) for each in e.when)]
    showing = [e for e in node.terms.hiding if not e.hidden and by_faction(e.when, node) is not False]
    if hiding and all(each.when for each in hiding):
        words = _joined([_needed(each.when, node, want=False, every=False) for each in hiding], every=True)
    else:
        words = _joined([_needed(each.when, node, want=True, every=True) for each in showing], every=False)
    return say("only with {conditions}", conditions=words) if words else say("in some lists")


def _needed(conditions: Iterable[Condition], node: Node, *, want: bool, every: bool) -> str:
    """What would make all, or one, of some conditions come out as wanted."""
    open_ones = (e for e in conditions if verdict(e, node) is not want and _decided(e, node) is None)
    return _joined([_words(each, node, want=want) for each in open_ones], every=every)


def _joined(parts: list[str], *, every: bool) -> str:
    parts = list(dict.fromkeys(parts))
    plain = all(parts) and len(parts) <= _MOST_PARTS
    return listed(parts, later("and") if every else later("or")) if plain else ""


def _words(condition: Condition, node: Node, *, want: bool) -> str:
    if condition.decided_by:
        deciding, decided = condition.decided_by
        one = want is decided
        return _needed(condition.among, node, want=deciding if one else not deciding, every=not one)
    query = condition.count
    name = _name(node.game, query) if condition.marks and not condition.among else ""
    if not name:
        return ""
    limits = [(int(float(bound)), meets) for bound, meets in condition.bounds if isinstance(bound, str)]
    counts = sorted({0, 1, *(max(bound + step, 0) for bound, _ in limits for step in (-1, 0, 1))})
    good = [each for each in counts if all(meets(each, bound) for bound, meets in limits) is want]  # type: ignore[arg-type]
    if not good:
        return ""
    if not good[0]:
        most = f"{good[-1]} × {name}"
        return say("up to {amount}", amount=most) if good[-1] else say("no {things}", things=name)
    return name if good[0] == 1 else f"{good[0]} × {name}"


def _name(game: ListGame, query: Query) -> str:
    if len(query.of) != 1 or query.without or query.where or query.sum not in ("selections", "forces"):
        return ""
    index, mark = game.list_index, query.mark.removeprefix(_FACTION)
    known = index.categories.get(mark) or (mark in index.options and index.option(mark))
    return known.name if known else ""


class Mentions:
    """The factions that the conditions in and under an option ask about. To all others it is the same."""

    def __init__(self, game: ListGame, apart: Mapping[str, int]) -> None:
        """The offers that stand `apart` are not looked into."""
        self._index, self._apart = game.list_index, apart
        self._found: dict[int, frozenset[str]] = {}

    def of(self, written: Option | Offer | Profile | None) -> frozenset[str]:
        """Their ids."""
        if written is None:
            return frozenset()
        if id(written) not in self._found:
            self._found[id(written)] = frozenset()  # Ends a circle.
            own = (mark for change in written.changes for mark in marks_in(change))
            named = {mark.removeprefix(_FACTION) for mark in own if mark.startswith(_FACTION)}
            if isinstance(written, Option) and written.faction:
                named.add(written.faction)
            self._found[id(written)] = frozenset(named).union(*map(self.of, self._parts(written)))
        return self._found[id(written)]

    def _parts(self, written: Option | Offer | Profile) -> Iterator[Option | Offer | Profile | None]:
        index = self._index
        if isinstance(written, Profile):
            yield index.profiles.get(written.base)
        elif isinstance(written, Option):
            yield from (index.options.get(written.base), *written.profiles, *written.offers)
        else:
            yield index.offers.get(written.base)
            if written.id not in self._apart:
                yield from (*written.profiles, *written.offers, *map(index.options.get, written.choices))


def marks_in(change: Change) -> Iterator[str]:
    """The ids and tags that a change's conditions count."""
    waiting = list(change.when)
    while waiting:
        condition = waiting.pop()
        waiting += condition.among
        yield from condition.count.of
