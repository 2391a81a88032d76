"""Mistakes in list rules: a misspelt tag or figure would otherwise count nothing, silently."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import InvalidOperation
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from rules_py.entries import Fault
from rules_py.limits import PLACED, PLACEHOLDER, Condition, Limit, Query, figure
from rules_py.lists import model
from rules_py.lists.game import TEXT_FORMAT, ListGame
from rules_py.lists.index import STEP, Based, Index
from rules_py.lists.terms import OUTER, Association, Change, Costs, Derived, Quota
from rules_py.lists.vocabulary import Path, Vocabulary
from rules_py.names import did_you_mean
from rules_py.texts import fields_holding

_BOUNDS = ("at_least", "at_most", "more_than", "less_than")
_CHECKED = (
    *(Condition, Limit, Query, Quota, Change, Derived, Association),
    *(model.Offer, model.Profile, model.Tally, model.CostType),
)
_NO_RULES = "needs the game’s list rules: add a `lists:` section."


def option_faults(option: model.Option, game: ListGame) -> Iterator[Fault]:
    """The mistakes in one option, unit or faction."""
    if game.lists is None:
        yield Fault(f"{option.name} {_NO_RULES}", ("name",))
        return
    yield from _Checker(game).walk(option, (), "")


def shared_faults(rules: model.ListRules, game: ListGame) -> Iterator[Fault]:
    """The mistakes in the rules that all factions share."""
    if not rules.costs:
        yield Fault("List rules need at least one cost type.", ("costs",))
    if rules.text_format and rules.text_format not in (known := game.references.get(TEXT_FORMAT, ())):
        message = f"There is no text format “{rules.text_format}”.{did_you_mean(rules.text_format, known)}"
        yield Fault(message, ("text_format",))
    yield from _Checker(game).walk(rules, (), "")


def condition_faults(condition: Condition, _: ListGame) -> Iterator[Fault]:
    """A condition that does not say what it counts."""
    if not condition.among:
        yield Fault("A condition needs “count”, or other conditions under “among”.", ("count",), None, True)


def base_faults(game: ListGame, _: object = None) -> Iterator[Fault]:
    """The mistakes in a game's shared offers and profiles."""
    for name in ("offers", "profiles"):
        firsts: dict[str, int] = {}
        for at, each in enumerate(getattr(game, name)):
            if not each.id:
                yield Fault(f"A shared {name[:-1]} needs an “id”.", (name, at, "id"))
            elif (first := firsts.setdefault(each.id, at)) != at:
                message = f"The {name[:-1]} “{each.id}” is defined twice: here and at {{other}}."
                yield Fault(message, (name, at, "id"), (name, first, "id"))
        if shared := getattr(game, name):
            if game.lists is None:
                yield Fault(f"“{name}” {_NO_RULES}", (name,))
            else:
                yield from _Checker(game).walk(shared, (name,), "")
    inside = {o.id: [each.base for each in model.offers_in([o]) if each.base] for o in game.offers}
    try:
        TopologicalSorter(inside).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        # A circle of bases alone has its own message.
        if any(game.list_index.offers[a].base != b for a, b in pairwise(circle)):
            at = [each.id for each in game.offers].index(circle[0])
            yield Fault(f"This offer holds itself, without end: {' → '.join(circle)}.", ("offers", at, "id"))


def _overruled(
    variant: Based, shared: Mapping[str, Based], names: Iterable[str], path: Path
) -> Iterator[Fault]:
    """Fields that a variant sets in vain, since they are always its base's."""
    base = Index.lineage(variant, shared)[-1]
    for name in names:
        own = getattr(variant, name, None)
        if own and own != getattr(type(variant), name, None) and own != getattr(base, name, None):
            yield Fault(f"A variant has the “{name}” of its base. Set it on “{base.id}”.", (*path, name))


def _association(association: Association, path: Path) -> Iterator[Fault]:
    if association.at_least < 0:
        yield Fault("“at_least” cannot be below 0.", (*path, "at_least"))
    if 0 <= association.at_most < association.at_least:
        yield Fault("“at_least” is above “at_most”, which is 1 unless set.", (*path, "at_least"))
    for at, change in enumerate(association.changes):
        if change.hidden is None or change != Change(when=change.when, hidden=change.hidden):
            yield Fault("An association’s change has only `hidden` and `when`.", (*path, "changes", at))


class _Checker:
    def __init__(self, game: ListGame) -> None:
        self.game, self.index, self.names = game, game.list_index, game.derived(Vocabulary)
        self.unknown = self.names.unknown
        # Imported data names quotas and factions that it does not have, and BattleScribe passes over them.
        self.imported = bool(game.lists and game.lists.battlescribe)

    def walk(self, value: object, path: Path, rule: str) -> Iterator[Fault]:
        if isinstance(value, tuple):
            for index, item in enumerate(value):
                yield from self.walk(item, (*path, index), rule)
            return
        columns = self.names.columns
        if isinstance(value, Limit):
            rule = value.rule if value.rule in self.game.entries else ""
            allowed = ["name", "unit", "count", "bound", "by", *columns]
            for found in PLACEHOLDER.finditer(value.message):
                yield from self.unknown(found[1], allowed, "something a message can show", (*path, "message"))
        if isinstance(value, Association):
            rule = value.rule if value.rule in self.game.entries else ""
            yield from _association(value, path)
        if isinstance(value, model.Category):
            yield from self.names.two_spellings(value.tag, (*path, "tag"), may_be_new=True)
        if isinstance(value, model.Option | model.Category):
            ids = [each.id for each in value.associations]
            for at in (at for at, each in enumerate(ids) if each in ids[:at]):
                yield Fault(f"Two associations have the id “{ids[at]}”.", (*path, "associations", at, "id"))
        if isinstance(value, Condition):
            yield from self._condition(value, path, rule)
        elif isinstance(value, Query):
            yield from self._query(value, path, rule)
        elif isinstance(value, Quota):
            yield from self._quota(value, path)
        elif isinstance(value, model.Profile):
            yield from self._profile(value, path)
        elif isinstance(value, model.Offer):
            yield from self._offer(value, path)
        elif isinstance(value, model.Option):
            yield from self._option(value, path)
        elif isinstance(value, Change):
            yield from self._change(value, path)
        elif isinstance(value, Derived):
            yield from self.unknown(value.trait, columns, "a trait or stat", (*path, "trait"))
        elif isinstance(value, model.Tally):
            yield from self.unknown(value.by, columns, "a trait or stat", (*path, "by"))
        elif isinstance(value, model.CostType) and value.limit:
            yield from self._figure(value.limit, (*path, "limit"), "")
        kind: type = type(value)
        for name in fields_holding(kind, _CHECKED):
            if (part := getattr(value, name)) and not isinstance(part, str):
                yield from self.walk(part, (*path, name), rule)

    def _costs(self, costs: Costs, path: Path) -> Iterator[Fault]:
        for kind in costs:
            yield from self.unknown(kind, self.names.costs, "a cost type", (*path, kind))

    def _tags(self, tags: str | Iterable[str], path: Path) -> Iterator[Fault]:
        for index, tag in enumerate([tags] if isinstance(tags, str) else tags):
            if tag:
                yield from self.unknown(tag, self.game.list_tags, "a tag", (*path, index))
                yield from self.names.two_spellings(tag, (*path, index))

    def _circle(self, variant: Based, shared: Mapping[str, Based], path: Path) -> Iterator[Fault]:
        lineage: tuple[Based, ...] = self.index.lineage(variant, shared)
        if shared.get(lineage[-1].base) is variant:
            circle = " → ".join([*(each.id for each in lineage), variant.id])
            yield Fault(f"These bases go round in a circle: {circle}.", (*path, "base"))

    def _is_option(self, entry_id: str, path: Path) -> Iterator[Fault]:
        entry = self.game.entries.get(entry_id)
        if entry and not isinstance(entry, model.Option):
            yield Fault(f"{entry.name} is a {entry.kind}, not a unit or option.", path)

    def _option(self, option: model.Option, path: Path) -> Iterator[Fault]:
        traits = self.names.traits
        yield from self._costs(option.costs, (*path, "costs"))
        for trait, value in option.traits.items():
            place = (*path, "traits", trait)
            yield from self.unknown(trait, traits, "a trait", place)
            if values := traits.get(trait):
                yield from self.unknown(value, values, f"a value of {trait}", place)
        for stat in option.stats if isinstance(option, model.Unit) else ():
            yield from self.unknown(stat, self.names.stats, "a stat", (*path, "stats", stat))
        if option.base:
            yield from self._is_option(option.base, (*path, "base"))
            yield from self._circle(option, self.index.options, path)
            yield from _overruled(option, self.index.options, ("force", "stats"), path)
        yield from self._tags(option.heading, (*path, "heading"))
        yield from self._tags(option.headings, (*path, "headings"))
        for name, amounts in (("start", [option.start]), ("stacks", option.stacks), ("step", [option.step])):
            if min(amounts, default=0) < 0:
                yield Fault(f"“{name}” cannot be below 0.", (*path, name))

    def _profile(self, profile: model.Profile, path: Path) -> Iterator[Fault]:
        if profile.base:
            shared = self.index.profiles
            yield from self.unknown(profile.base, shared, "the id of a shared profile", (*path, "base"))
            yield from self._circle(profile, shared, path)
        elif not (profile.name or profile.rule):
            yield Fault("A profile needs a `name`, a `base` or a `rule`.", path)

    def _offer(self, offer: model.Offer, path: Path) -> Iterator[Fault]:
        shared = self.index.offers
        if STEP in offer.id:
            yield Fault(
                f"An offer’s id cannot hold “{STEP}”, which joins the ids of nested offers.", (*path, "id")
            )
        if offer.base:
            yield from self.unknown(offer.base, shared, "the id of a shared offer", (*path, "base"))
            yield from self._circle(offer, shared, path)
            yield from _overruled(offer, shared, ("control", "moves", "own", "counts"), path)
        for index, choice in enumerate(offer.choices):
            yield from self._is_option(choice, (*path, "choices", index))
        yield from self._tags(offer.tagged, (*path, "tagged"))
        yield from self._tags(offer.counts, (*path, "counts"))
        lineage = Index.lineage(offer, shared)
        if offer.defaults and not lineage[-1].base and not any(each.tagged for each in lineage):
            choices = [choice for each in lineage for choice in each.choices]
            for index, choice in enumerate(offer.defaults):
                yield from self.unknown(
                    choice, choices, "one of this offer’s choices", (*path, "defaults", index)
                )
        for choice, costs in offer.costs.items():
            yield from self.unknown(choice, self.index.options, "an option’s id", (*path, "costs", choice))
            yield from self._costs(costs, (*path, "costs", choice))
        for index, inner in enumerate(offer.offers):
            if any(each.limits for each in Index.lineage(inner, shared)):
                message = "The limits of an offer inside another are not checked. Give it `quotas` instead."
                yield Fault(message, (*path, "offers", index, "limits" if inner.limits else "base"))

    def _change(self, change: Change, path: Path) -> Iterator[Fault]:
        yield from self._costs(change.costs, (*path, "costs"))
        for name in () if self.imported else change.bounds:
            yield from self.unknown(name, self.names.bounds, "the id of a quota", (*path, "bounds", name))
        if change.rewrites and not self.imported:
            what = "a stat, a trait, a profile’s column, `name` or `remark`"
            yield from self.unknown(change.rewrites, self.names.texts, what, (*path, "rewrites"))
        yield from self._tags(change.heading, (*path, "heading"))
        if change.default:
            yield from self._test(change.default, (*path, "default"))
        for index, tag in enumerate(change.drops):
            yield from self.unknown(tag, self.names.marks, "a tag", (*path, "drops", index))

    def _quota(self, quota: Quota, path: Path) -> Iterator[Fault]:
        if quota.at_least is None and quota.at_most is None:
            yield Fault("A quota needs `at_least` or `at_most`.", path)
        yield from self._scope(quota, path)

    def _condition(self, condition: Condition, path: Path, rule: str) -> Iterator[Fault]:
        bounds = {name: bound for name in _BOUNDS if (bound := getattr(condition, name)) is not None}
        if not bounds:
            yield Fault("A count needs `at_least`, `at_most`, `more_than` or `less_than`.", (*path, "count"))
        if condition.among and condition.count != Query():
            yield Fault("A condition has `count` or `among`, and not both.", (*path, "among"))
        for name, bound in bounds.items():
            if isinstance(bound, str):
                yield from self._figure(bound, (*path, name), rule)

    def _scope(self, query: Query | Quota, path: Path) -> Iterator[Fault]:
        names = self.names
        yield from self.unknown(
            query.within.removeprefix(OUTER), names.scopes, "self, itself, parent or a tag", (*path, "within")
        )
        yield from self.unknown(query.sum, names.sums, "something that can be summed", (*path, "sum"))

    def _query(self, query: Query, path: Path, rule: str) -> Iterator[Fault]:
        yield from self._scope(query, path)
        if query.times:
            yield from self._figure(query.times, (*path, "times"), rule)
        if query.every:
            yield from self._figure(query.every, (*path, "every"), rule, positive=True)
        for name in ("of", "without"):
            for index, test in enumerate(getattr(query, name)):
                yield from self._test(test, (*path, name, index))

    def _test(self, test: str, path: Path) -> Iterator[Fault]:
        trait, colon, value = test.partition(":")
        if colon:
            named = value if trait == "same" else trait
            yield from self.unknown(named, self.names.columns, "a trait or stat", path)
            if values := self.names.traits.get(trait):
                yield from self.unknown(value, values, f"a value of {trait}", path)
            elif trait != "same":
                yield from self.names.two_spellings(test, path, may_be_new=True)
        elif test not in ("same", *PLACED) and not (self.imported and test.startswith(f"faction{STEP}")):
            what = "an offer, heading or faction" if STEP in test else "a tag or an option’s id"
            yield from self.unknown(test, self.names.marks, what, path)
            yield from self.names.two_spellings(test, path)

    def _figure(self, name: str, path: Path, rule: str, *, positive: bool = False) -> Iterator[Fault]:
        try:
            value = figure(self.game, name, rule)
        except (KeyError, InvalidOperation):
            known = [f"{e.id}.{each}" for e in self.game.entries.values() for each in e.figures]
            own = self.game.entries[rule].figures if rule else ()
            yield Fault(f"“{name}” is not a number or a figure.{did_you_mean(name, [*own, *known])}", path)
            return
        if not value.is_finite() or (positive and value <= 0):
            yield Fault(f"“{name}” must be a finite number{' above 0' if positive else ''}.", path)
