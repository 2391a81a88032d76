"""An army list as the units that bring cards and take turns."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_py.entries import Entry
from rules_py.errors import Illegal, Unreadable
from rules_py.lists.army import ArmyList
from rules_py.lists.engine import check
from rules_py.lists.model import Unit
from rules_py.lists.report import Report
from rules_py.lists.tree import Node, list_rules
from rules_py.lists.units import numbered, second_kinds, unit_name
from rules_py.names import slug
from rules_py.scenarios.model import ScenarioGame
from rules_py.wording import say
from rules_py.yoroni.arrivals import Schedule, schedules

FACTION = "yoroni"
MAX_UNITS = 60


@dataclass(frozen=True)
class Stands:
    """A Modular Regiment's Stands of one kind, as the list has them."""

    count: int
    march: int


@dataclass(frozen=True, kw_only=True)
class Member:
    """A Character or a Regiment of the army."""

    key: int
    name: str
    ideal: str
    type: str
    #: None for a unit without a Class.
    schedule: Schedule | None
    #: The key of the Character who leads its Warband.
    warband: int
    #: A Jorogumo is one too.
    is_regiment: bool
    joinable: bool
    #: The ids of its special rules, without their numbers, and of its upgrades.
    rules: frozenset[str]
    #: Its kinds of modular Stand by id, the Command Stand's first.
    stands: Mapping[str, Stands]


@dataclass(frozen=True, kw_only=True)
class Roster:
    """The army, with what the game says about it."""

    name: str
    members: Mapping[int, Member]
    ideals: tuple[str, ...]
    warlord: Member | None
    supremacy: Entry | None
    #: How many list rules it breaks. That does not stop a game.
    problems: int

    def member(self, key: str) -> Member:
        """The unit that a move names."""
        for each in self.members.values():
            if str(each.key) == key:
                return each
        raise Unreadable(say("The army has no unit “{unit}”.", unit=key[:30]))


def roster_of(game: ScenarioGame, army: ArmyList) -> Roster:
    """The units of a Yoroni list, each of which must have an Ideal."""
    if army.faction != FACTION:
        faction = army.faction_name or army.faction or say("no faction")
        raise Illegal(
            say("Only the Yoroni use Ideal Cards, and this list is for {faction}.", faction=faction[:60]),
            rule="ideal-cards",
        )
    return roster_in(game, check(game, army))


def roster_in(game: ScenarioGame, report: Report) -> Roster:
    """The same, of a Yoroni list that has been checked."""
    nodes = [node for node in report.root.inside if node.is_unit]
    if not nodes:
        raise Unreadable(say("This list has no units yet."))
    if len(nodes) > MAX_UNITS:
        raise Unreadable(
            say(
                "This list has {count} units, and the limit here is {most}.", count=len(nodes), most=MAX_UNITS
            )
        )
    ideals = next(trait.values for trait in list_rules(game).traits if trait.id == "ideal")
    table = schedules(game)
    members = {}
    for node, name in zip(nodes, numbered(map(unit_name, nodes)), strict=True):
        if node.trait("ideal") not in ideals:
            raise Illegal(
                say(
                    "{unit} has no Ideal, so its card is unknown. Settle that in the army builder.", unit=name
                ),
                rule="ideal",
            )
        if node.number != 1:
            raise Unreadable(
                say(
                    "{unit} stands for {count} units. Give each a line of its own.",
                    unit=name,
                    count=node.number,
                )
            )
        members[node.key] = _member(game, node, name, table)
    warlord = next((node for node in nodes if "warlord" in node.tags), None)
    unit = warlord.option if warlord else None
    abilities = unit.sections.get("As Warlord", ()) if isinstance(unit, Unit) else ()
    return Roster(
        name=report.army.name or say("Unnamed list"),
        members=members,
        ideals=ideals,
        warlord=members[warlord.key] if warlord else None,
        supremacy=game.entries.get(slug(abilities[0])) if abilities else None,
        problems=len(report.problems),
    )


def _stands(node: Node) -> dict[str, Stands]:
    found: dict[str, Stands] = {}
    for each in (*node.taken("leader"), *node.taken("stands")):
        if isinstance(unit := each.option, Unit):
            before = found[unit.id].count if unit.id in found else 0
            found[unit.id] = Stands(before + each.selection.count, int(unit.stats["march"]))
    return found


def _member(game: ScenarioGame, node: Node, name: str, table: Mapping[str, Schedule]) -> Member:
    printed = node.option.rules if isinstance(node.option, Unit) else ()
    upgrades = [child.selection.choice for child in node.children if not child.is_unit]
    rules = frozenset((*(slug(rule.rstrip("0123456789 ")) for rule in printed), *upgrades))
    is_character = "character" in node.tags
    return Member(
        key=node.key,
        name=name,
        ideal=node.trait("ideal"),
        type=node.trait("type"),
        schedule=table.get(node.trait("class")),
        warband=node.key if is_character or node.parent is None else node.parent.key,
        is_regiment=not is_character or "regiment" in second_kinds(game, node),
        joinable=not is_character and "unjoinable" not in node.tags,
        rules=rules,
        stands=_stands(node),
    )
