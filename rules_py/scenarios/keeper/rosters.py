"""An army list as the roster of a battle."""

from collections import Counter
from dataclasses import replace

from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.lists.army import ArmyList
from rules_py.lists.engine import check
from rules_py.lists.tree import Node
from rules_py.names import slug
from rules_py.scenarios.battle import Troop
from rules_py.scenarios.model import Scenario
from rules_py.scenarios.soundness import MAX_RECORDS
from rules_py.wording import listed

#: The trait that gives a unit its class.
CLASS = "class"
#: The offer from which a unit takes its leading Stand.
LEADER = "leader"


def classes(game: Game) -> tuple[str, ...]:
    """The ids of the classes that a unit can have."""
    traits = game.lists.traits if game.lists else ()
    ids = (slug(value) for trait in traits if trait.id == CLASS for value in trait.values)
    return tuple(each for each in ids if each in game.entries)


def roster_of(game: Game, scenario: Scenario, army: ArmyList) -> tuple[Troop, ...]:
    """The units that count in this scenario. Namesakes are numbered in the list's order."""
    # The narrowest kind comes first, so that a general is not taken for a plain character.
    kinds = [kind.id for kind in sorted(scenario.kills, key=lambda kind: -len(kind.counts_as))]
    kinds = list(dict.fromkeys([*kinds, *(mark.on for mark in scenario.marks)]))
    troops: list[Troop] = []
    for node in check(game, army).root.inside:
        if node.is_unit and (kind := _kind(node, kinds)):
            unit_class = slug(node.trait(CLASS)) if node.trait(CLASS) else ""
            troop = Troop(name=_name(node), kind=kind, unit_class=unit_class * (unit_class in classes(game)))
            troops += [troop] * min(node.number, MAX_RECORDS + 1)
    if not troops:
        wanted = listed((game.entries[kind].name for kind in kinds), "or") or "unit that scores"
        raise Unreadable(f"This list has no {wanted}.")
    copies = Counter(troop.name for troop in troops)
    seen: Counter[str] = Counter()
    for index, troop in enumerate(troops):
        if copies[troop.name] > 1:
            seen[troop.name] += 1
            troops[index] = replace(troop, name=f"{troop.name} {seen[troop.name]}")
    return tuple(troops)


def _name(node: Node) -> str:
    """A unit that is put together from Stands goes by its leader, as players tell them apart."""
    return next((each.name for each in node.taken(LEADER)), node.name)


def _kind(node: Node, kinds: list[str]) -> str:
    tags = node.tags.union(*(child.tags for child in node.children if not child.is_unit))
    return next((kind for kind in kinds if kind in tags), "")
