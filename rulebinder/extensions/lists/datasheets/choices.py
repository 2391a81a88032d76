"""What a selection offers, as a nested list, with the profiles that are met on the way."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from rulebinder.extensions.lists.datasheets.conditions import may_show, when_shown
from rulebinder.extensions.lists.datasheets.lines import Line
from rulebinder.extensions.lists.datasheets.tables import Found, Linker, rows_by_tag, shown, tables
from rulebinder.extensions.lists.datasheets.words import (
    SCOPES,
    price,
    price_changes,
    quota_words,
    rate,
    span,
    within,
)
from rulebinder.extensions.lists.large_offers import large_among
from rules_py.lists.changes import considered, is_hidden, named, settle
from rules_py.lists.game import ListGame
from rules_py.lists.index import Group
from rules_py.lists.model import Option, Profile
from rules_py.lists.quotas import allowance
from rules_py.lists.tree import Node, OfferNode
from rules_py.wording import listed, say

#: One that no new list is offered is not linked to when it has more choices than this.
_VAST = 120
#: Offers may multiply at every level. Past these, a datasheet sends its reader to the builder.
_DEEPEST, _MOST_LINES, _MOST_SHARED = 10, 600, 5000
#: An offer that this many choices of one list have alike is shown once, after them.
_ALIKE = 4


def large_offers(game: ListGame, *, any_size: bool = False) -> Mapping[str, int]:
    """The shared offers that would swamp a datasheet, with the number of their choices."""
    held = (offer for each in game.list_index.options.values() for offer in each.offers)
    return large_among(game.offers, held, 1) if any_size else large_among(game.offers, held)


@dataclass
class Walk:
    """One pass through all that a selection offers."""

    linker: Linker
    large: Mapping[str, int]
    #: The shared offers of any size, which are linked to where a new list is not offered them.
    common: Mapping[str, int] = field(default_factory=dict)
    #: Whether each choice keeps its own rules and prose, and not only those that a new one lacks.
    in_place: bool = False
    #: Whether choices that a new list is not offered are shown like any other.
    everything: bool = False
    #: Whether only what a new list is offered is met, and all its profiles are gathered in `found`.
    as_offered: bool = False
    found: list[Found] = field(default_factory=list)
    #: The large offers that were linked to, each where it was met.
    shared: dict[str, Node] = field(default_factory=dict)
    #: Those of them that a new list is offered.
    on_show: set[str] = field(default_factory=set)
    #: The ids and tags of the choices that were met.
    offered: set[str] = field(default_factory=set)
    unsupported: dict[str, None] = field(default_factory=dict)
    count: int = 0
    cut_short: bool = False
    #: How many hidden choices and offers are around the one in hand.
    _hidden: int = 0

    def selection(self, node: Node, option: str = "", depth: int = 0) -> Line:
        """A selection with what it offers. `option` names the choice that it depends on."""
        written = node.option
        assert written
        self.unsupported.update(
            dict.fromkeys(() if self._hidden and not self.everything else written.unsupported)
        )
        profiles = (*written.profiles, *rows_by_tag(node.game, node.tags))
        line = self._note(Line(name=node.name), node, profiles, option, keep=depth > 0)
        lines: list[Line] = []
        for group in node.layout.top:
            inner = self.offer(node, group, option, depth + 1)
            if inner and inner.name == "Options" and not (inner.limits or inner.shared or inner.condition):
                lines += inner.lines
            elif inner:
                lines.append(inner)
        return replace(line, lines=tuple(lines))

    def offer(self, node: Node, group: Group, option: str, depth: int) -> Line | None:
        """One of a selection's offers; None if it has nothing. At depth 0, even a large one is unfolded."""
        offer = OfferNode(node, group)
        hidden = is_hidden(offer)
        if hidden and not self._shows_hidden(offer):
            return None
        apart = self.common if hidden and not self.everything else self.large
        large = next((each.id for each in group.lineage if each.id in apart), "") if depth else ""
        linked = bool(large and not offer.children)
        choices, inners = _added(node, group, large) if linked else (node.choices(group.offer), group.inner)
        if linked:
            self.shared.setdefault(large, node)
            self.on_show |= set() if hidden or self._hidden else {large}
            # A campaign's upgrades, on every weapon, would bury the rest. Search finds them.
            if hidden and not (self.everything or choices or inners) and (apart[large] > _VAST or depth > 1):
                return None
        line = Line(name=named(offer), is_offer=True, **self._terms(offer, hidden=hidden and depth > 0))
        if linked:
            line = replace(line, shared=large)
            if not (choices or inners):
                return line
        self.unsupported.update(dict.fromkeys(() if hidden else group.offer.unsupported))
        self._hidden += hidden
        option = option or (line.name if hidden else "")
        line = self._note(line, offer, group.offer.profiles, option, keep=True)
        within = self._within_reason(choices, depth)
        lines = _said_once([e for each in within if (e := self._choice(node, group, each, option, depth))])
        self.cut_short |= depth >= _DEEPEST and bool(inners)
        for inner in inners if depth < _DEEPEST else ():
            lines += filter(None, [self.offer(node, inner, option, depth + 1)])
        self._hidden -= hidden
        return replace(line, lines=tuple(lines)) if lines or linked or line.has_text or not depth else None

    def _shows_hidden(self, node: Node) -> bool:
        return self.everything or (not self.as_offered and may_show(node))

    def _terms(self, node: Node, *, hidden: bool) -> dict[str, Any]:
        if not hidden:
            return {"limits": _limits(node)}
        # A shared offer is drawn for no unit in particular, so only what is plainly said holds for all.
        words = when_shown(node)
        return {"condition": "" if self.everything and words == say("in some lists") else words}

    def _choice(self, parent: Node, group: Group, choice: Option, option: str, depth: int) -> Line | None:
        held = (each for each in parent.children if each.group is group)
        taken = next((each for each in held if each.selection.choice == choice.id), None)
        node = taken or considered(parent, group.offer, choice.id)
        hidden = not taken and is_hidden(node)
        if hidden and not self._shows_hidden(node):
            return None
        self.offered |= node.marks
        pricing = [change for terms in node.all_terms for change in terms.pricing]
        if not taken and pricing:
            settle(node)
        page = parent.game.list_index.page(choice.id)
        # A model that a squad may add is part of it, even if it also fights alone.
        apart = choice.kind == "force" or (choice.kind == "unit" and group.offer.control != "fit")
        if page and apart and not taken:
            line = Line(name=node.name)  # It has a datasheet of its own.
        else:
            self._hidden += hidden
            line = self.selection(node, option if taken else node.name, depth + 1)
            self._hidden -= hidden
        each_at = rate(node.game, choice, group.offer.costs.get(choice.id, choice.costs), pricing)
        varies = bool(pricing and not each_at and price_changes(node.game, choice, pricing, node.price))
        cost = each_at or price(node.game, node.price)
        terms = self._terms(node, hidden=hidden)
        return replace(line, page=page, price=cost, varies=varies, taken=bool(taken), **terms)

    def _within_reason(self, choices: tuple[Option, ...], depth: int) -> Iterator[Option]:
        for choice in choices:
            self.count += 1
            if depth > _DEEPEST or self.count > (_MOST_SHARED if self.everything else _MOST_LINES):
                self.cut_short = True
                return
            yield choice

    def _note(self, line: Line, node: Node, written: tuple[Profile, ...], option: str, *, keep: bool) -> Line:
        profiles = list(shown(node, written))
        rules = tuple(each.rule for each in profiles if each.rule)
        if not profiles:
            return line
        holders = tuple(each.selection.choice for each in node.outwards())
        found = [Found(each, rules, option, holders) for each in profiles]
        line = replace(line, has_text=True)
        if self.as_offered or not (keep and (self.in_place or option)):
            self.found += found
            return line
        prose = tuple(each for each in tables(found, self.linker) if not each.figures)
        kinds = {each.kind for each in prose}
        self.found += [each for each in found if each.profile.rule or each.profile.kind not in kinds]
        # The rules of a weapon are linked from its row.
        in_table = not self.in_place and any(not e.rule and e.kind not in kinds for e in profiles)
        return replace(line, rules=tuple(e for e in profiles if e.rule and not in_table), prose=prose)


def _added(node: Node, group: Group, shared: str) -> tuple[tuple[Option, ...], tuple[Group, ...]]:
    """The choices and the offers that a link to a shared offer adds to it."""
    links = list(takewhile(lambda each: each.id != shared, group.lineage))
    choices = {choice for each in links for choice in each.choices}
    offers = {id(offer) for each in links for offer in each.offers}
    return (
        tuple(each for each in node.choices(group.offer) if each.id in choices) if choices else (),
        tuple(each for each in group.inner if id(each.lineage[0]) in offers) if offers else (),
    )


def _said_once(choices: list[Line]) -> list[Line]:
    """The choices, and after them each offer that many of them have alike, saying whose it is."""
    common: list[Line] = []
    for offer in [each for line in choices for each in line.lines if each.is_offer]:
        having = [line.name for line in choices if offer in line.lines]
        if len(having) < _ALIKE:
            continue
        lacking = [line.name for line in choices if offer not in line.lines]
        if len(lacking) >= len(having):
            whose = say("Chosen for each of {names}.", names=listed(having))
        elif lacking:
            whose = say("Chosen for each of the above but {names}.", names=listed(lacking))
        else:
            whose = say("Chosen for each of the above.")
        common.append(replace(offer, whose=whose))
        choices = [replace(line, lines=tuple(e for e in line.lines if e != offer)) for line in choices]
    return [*choices, *common]


def _limits(node: Node) -> tuple[str, ...]:
    least, most = allowance(node)
    if not most:
        return (say("none in a new list"),)
    far = quota_words(node, near=False)
    near = span(least, most)
    # A limit on the whole list also caps each parent, and is said once.
    repeated = any(within(near, scope) in far for scope in SCOPES)
    return tuple(far) if not near or repeated else (near, *far)
