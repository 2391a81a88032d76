"""Mistakes in list rules: a misspelt tag or figure would otherwise count nothing, silently."""

from collections.abc import Collection, Iterator
from dataclasses import fields, is_dataclass
from decimal import InvalidOperation

from rules_py.entries import Fault
from rules_py.game import Game
from rules_py.lists import model
from rules_py.lists.engine import PLACEHOLDER
from rules_py.lists.queries import figure
from rules_py.names import did_you_mean

Path = tuple[str | int, ...]


def option_faults(game: Game, option: model.Option) -> Iterator[Fault]:
    """The mistakes in one option, unit or faction."""
    if game.lists is None:
        yield Fault(f"{option.name} needs the game’s list rules: add a `lists:` section.", ("name",))
        return
    yield from _Checker(game, game.lists).walk(option, (), "")


def shared_faults(game: Game, rules: model.ListRules) -> Iterator[Fault]:
    """The mistakes in the rules that all factions share."""
    if not rules.costs:
        yield Fault("List rules need at least one cost type.", ("costs",))
    yield from _Checker(game, rules).walk(rules, (), "")


def _parts(value: object) -> Iterator[tuple[str | int, object]]:
    if isinstance(value, tuple):
        yield from enumerate(value)
    elif is_dataclass(value):
        yield from ((each.name, getattr(value, each.name)) for each in fields(value))


def _unknown(name: str, known: Collection[str], what: str, path: Path) -> Iterator[Fault]:
    if name not in known:
        yield Fault(f"“{name}” is not {what}.{did_you_mean(name, known)}", path)


class _Checker:
    def __init__(self, game: Game, rules: model.ListRules) -> None:
        self.game = game
        self.costs = [each.id for each in rules.costs]
        self.stats = [each.id for each in rules.stats]
        self.traits = {each.id: each.values for each in rules.traits}
        self.columns = [*self.stats, *self.traits]

    def walk(self, value: object, path: Path, rule: str) -> Iterator[Fault]:
        if isinstance(value, model.Limit):
            rule = value.rule if value.rule in self.game.entries else ""
            allowed = ["name", "unit", "count", "bound", "by", *self.columns]
            for found in PLACEHOLDER.finditer(value.message):
                yield from _unknown(found[1], allowed, "something a message can show", (*path, "message"))
        if isinstance(value, model.Condition):
            yield from self._condition(value, path, rule)
        elif isinstance(value, model.Query):
            yield from self._query(value, path, rule)
        elif isinstance(value, model.Offer):
            yield from self._offer(value, path)
        elif isinstance(value, model.Option):
            yield from self._option(value, path)
        elif isinstance(value, model.Change):
            yield from self._costs(value.costs, (*path, "costs"))
        elif isinstance(value, model.Derived):
            yield from _unknown(value.trait, self.columns, "a trait or stat", (*path, "trait"))
        elif isinstance(value, model.Tally):
            yield from _unknown(value.by, self.columns, "a trait or stat", (*path, "by"))
        elif isinstance(value, model.CostType) and value.limit:
            yield from self._figure(value.limit, (*path, "limit"), "")
        for step, part in _parts(value):
            yield from self.walk(part, (*path, step), rule)

    def _costs(self, costs: model.Costs, path: Path) -> Iterator[Fault]:
        for kind in costs:
            yield from _unknown(kind, self.costs, "a cost type", (*path, kind))

    def _option(self, option: model.Option, path: Path) -> Iterator[Fault]:
        yield from self._costs(option.costs, (*path, "costs"))
        for trait, value in option.traits.items():
            place = (*path, "traits", trait)
            yield from _unknown(trait, self.traits, "a trait", place)
            if values := self.traits.get(trait):
                yield from _unknown(value, values, f"a value of {trait}", place)
        for stat in option.stats if isinstance(option, model.Unit) else ():
            yield from _unknown(stat, self.stats, "a stat", (*path, "stats", stat))

    def _offer(self, offer: model.Offer, path: Path) -> Iterator[Fault]:
        for index, choice in enumerate(offer.choices):
            entry = self.game.entries.get(choice)
            if entry and not isinstance(entry, model.Option):
                yield Fault(
                    f"{entry.name} is a {entry.kind}, not a unit or option.", (*path, "choices", index)
                )
        for index, tag in enumerate(offer.tagged):
            yield from _unknown(tag, self.game.list_tags, "a tag", (*path, "tagged", index))
        for index, choice in enumerate(() if offer.tagged else offer.defaults):
            yield from _unknown(
                choice, offer.choices, "one of this offer’s choices", (*path, "defaults", index)
            )
        for choice, costs in offer.costs.items():
            yield from _unknown(choice, self.game.entries, "an option’s id", (*path, "costs", choice))
            yield from self._costs(costs, (*path, "costs", choice))

    def _condition(self, condition: model.Condition, path: Path, rule: str) -> Iterator[Fault]:
        bounds = {name: getattr(condition, name) for name in ("at_least", "at_most", "more_than")}
        if all(bound is None for bound in bounds.values()):
            yield Fault("A count needs `at_least`, `at_most` or `more_than`.", (*path, "count"))
        for name, bound in bounds.items():
            if isinstance(bound, str):
                yield from self._figure(bound, (*path, name), rule)

    def _query(self, query: model.Query, path: Path, rule: str) -> Iterator[Fault]:
        tags = self.game.list_tags
        if query.within not in ("self", "itself", "parent"):
            yield from _unknown(query.within, tags, "self, itself, parent or a tag", (*path, "within"))
        sums = ["selections", "size", *self.costs, *(f"limit:{each}" for each in self.costs)]
        yield from _unknown(query.sum, sums, "something that can be summed", (*path, "sum"))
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
            yield from _unknown(value if trait == "same" else trait, self.columns, "a trait or stat", path)
            if values := self.traits.get(trait):
                yield from _unknown(value, values, f"a value of {trait}", path)
        elif test != "same" and not isinstance(self.game.entries.get(test), model.Option):
            yield from _unknown(test, self.game.list_tags, "a tag or an option’s id", path)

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
