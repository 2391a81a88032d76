"""A list as the cards of its units. It is checked once, as no tap may wait for the list engine."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from rules_py.language import current
from rules_py.lists import engine
from rules_py.lists.army import ArmyList
from rules_py.lists.configuration import is_configuration
from rules_py.lists.editions import carried_over, recorded
from rules_py.lists.game_profile import matches
from rules_py.lists.joining.pairs import card_of, on_card
from rules_py.lists.model import Unit
from rules_py.lists.profile_tables import Gathered, ProfileTable, gathered
from rules_py.lists.report import Report
from rules_py.lists.stat_line import stat_table
from rules_py.lists.stats import changed_values
from rules_py.lists.tree import Node, list_rules
from rules_py.lists.units import numbered, unit_name
from rules_py.names import fold
from rules_py.records import from_plain, to_json

_FIGURE = re.compile(r"\s*([0-9]{1,4})")
_MOST_KEPT = 8
#: Each stat's heading and value.
Stats = tuple[tuple[str, str], ...]


@dataclass(frozen=True, kw_only=True)
class Kind:
    """Those of a unit's models that have the same wounds, and the same handwritten entry if any."""

    #: The id of that entry.
    entry: str = ""
    #: The commonest first.
    names: tuple[str, ...]
    count: int
    wounds: int
    stats: Stats


@dataclass(frozen=True, kw_only=True, eq=False)
class Member:
    """One unit on a card."""

    node: Node
    name: str
    kinds: tuple[Kind, ...]
    profiles: Gathered

    @property
    def key(self) -> int:
        """Its key in its list."""
        return self.node.key

    @cached_property
    def entries(self) -> tuple[Any, ...]:
        """The handwritten entries on its line that have something to say."""
        game = self.node.game
        options = (each.option for each in self.node.on_line if each.option and not each.option.profiles)
        said = (e for e in options if e.text or (isinstance(e, Unit) and (e.stats or e.rules or e.sections)))
        pages = dict.fromkeys(game.list_index.page(each.id) for each in said)
        return tuple(game.entries[each] for each in pages if each in game.entries)


@dataclass(frozen=True, kw_only=True, eq=False)
class Army:
    """A checked list. Each card is a unit, followed by those that have joined it."""

    report: Report
    cards: tuple[tuple[Member, ...], ...]
    members: dict[int, Member]
    #: The cards as they were last drawn, so that a tap draws only the one that it changed.
    drawn: dict[object, object] = field(default_factory=dict)


def army_text(game: Any, army: ArmyList) -> str:
    """A list as a game keeps it, with the names by which a later edition knows its units."""
    return to_json(recorded(engine.check(game, army)))


def army_of(game: Any, text: str) -> Army:
    """The army that `army_text` wrote. Reading it fetches all of its data."""
    known, key = game.derived(_known), (text, current().code)
    if key not in known:
        if len(known) >= _MOST_KEPT:
            known.clear()
        army = carried_over(game, from_plain(ArmyList, json.loads(text)), fetching=True)
        known[key] = _army(engine.check(game, army))
    found: Army = known[key]
    return found


def _known(game: object) -> dict[tuple[str, str], Army]:
    return {}


def _army(report: Report) -> Army:
    units = [e for e in report.root.inside if e.is_unit and not e.is_force and not is_configuration(e)]
    names = numbered(each.selection.nickname or unit_name(each) for each in units)
    members = {node.key: _member(node, name) for node, name in zip(units, names, strict=True)}
    firsts = (each for each in units if card_of(each) is each or card_of(each).key not in members)
    cards = tuple(tuple(members[e.key] for e in (n, *on_card(n)) if e.key in members) for n in firsts)
    return Army(report=report, cards=cards, members=members)


def kinds_of(unit: Node) -> tuple[Kind, ...]:
    """A unit's kinds of model, in the order in which `Losses` counts them."""
    return _member(unit, unit.name).kinds


def _member(unit: Node, name: str) -> Member:
    profiles = gathered(unit)
    # Beside handwritten stats, the first table is one of weapons.
    has_stats = any(isinstance(each.option, Unit) and each.option.stats for each in unit.on_line)
    table = None if has_stats and not unit.game.game_profile.stat_kinds else stat_table(unit.game, profiles)
    alike: dict[tuple[int, str], list[tuple[Node, int, Stats]]] = {}
    for model in _models(unit, table):
        stats, named = _stats(unit, model, table)
        count = model.number * (model.own_size or 1)
        entry = model.option.id if isinstance(model.option, Unit) and model.option.stats and not table else ""
        alike.setdefault((_wounds(unit.game, named), entry), []).append((model, count, stats))
    kinds = []
    for (wounds, entry), models in alike.items():
        models.sort(key=lambda each: -each[1])
        names = tuple(dict.fromkeys(each[0].name for each in models))
        count = sum(each[1] for each in models)
        kinds.append(Kind(entry=entry, names=names, count=count, wounds=wounds, stats=models[0][2]))
    kinds.sort(key=lambda each: -each.count)
    return Member(node=unit, name=name, kinds=tuple(kinds), profiles=profiles)


def _models(unit: Node, table: ProfileTable | None) -> list[Node]:
    """What is taken off the table one by one: neither a squad that is called a model, nor a mount."""
    sized = [each for each in unit.on_line if each.own_size]
    if not table:
        return sized or [unit]

    def only_holds(node: Node) -> bool:
        inner = {each.selection.choice for each in sized if each is not node and node in each.outwards()}
        own = (row for row in table.rows if node.selection.choice in row.within and not inner & row.within)
        return bool(inner) and not any(own)

    models = [each for each in sized if not only_holds(each)]
    return [e for e in models if not any(o is not e and o in models for o in e.outwards())] or [unit]


def _stats(unit: Node, model: Node, table: ProfileTable | None) -> tuple[Stats, Stats]:
    """A model's stat line, and the same under every name that its stats have."""
    if table:
        choice, words = model.selection.choice, _words(model.name)

        def likeness(place: int) -> tuple[bool, int, int, bool]:
            row = table.rows[place]
            own = _words(row.name)
            return choice in row.within, len(own & words), -len(own - words), choice in row.held_by

        row = table.rows[max(range(len(table.rows)), key=likeness)]
        pairs = tuple(zip(table.columns, row.values, strict=True))
        return tuple(e for at, e in enumerate(pairs) if e[1] and at not in table.wordy), pairs
    values = {
        stat: value
        for node in (unit, model)
        for stat in list_rules(unit.game).stats
        if (value := str(changed_values(node).get(stat.id, node.trait(stat.id))))
    }
    named = tuple((name, value) for e, value in values.items() for name in (e.name, e.short, e.id))
    return tuple((each.short or each.name, value) for each, value in values.items()), named


def _words(name: str) -> set[str]:
    return {each.removesuffix("s") for each in fold(name).split()}


def _wounds(game: Any, stats: Stats) -> int:
    figures = (_FIGURE.match(v) for wanted in game.play.wounds for k, v in stats if matches(k, (wanted,)))
    return max(next((int(each[1]) for each in figures if each), 1), 1)
