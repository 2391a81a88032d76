"""Joining and leaving."""

from dataclasses import replace

from rules_py.errors import Illegal
from rules_py.lists.army import ArmyList, Join, Selection
from rules_py.lists.engine import node_of
from rules_py.lists.game import ListGame
from rules_py.lists.joining.pairs import associations_of, joins_of
from rules_py.lists.joining.rules import refusal, targets


def join(game: ListGame, army: ArmyList, key: int, target_key: int, association_id: str = "") -> ArmyList:
    """Have one selection join another, by this association or else the first that allows it.

    At the association's most, it leaves the one that it joined first. A wrong pair is `Illegal`.
    """
    node, target = node_of(game, army, key), node_of(game, army, target_key)
    named = [each for each in associations_of(node) if association_id in ("", each.id)]
    association = next((each for each in named if each.at_most and target in targets(node, each)), None)
    if association is None:
        problem = refusal(node, named[0] if named else None, target)
        raise Illegal(problem.message, rule=problem.rule)
    new = Join(to=target_key, by=association.id)
    others = [each for each in joins_of(node) if each.by != association.id]
    alike = [*(each for each in joins_of(node) if each.by == association.id and each != new), new]
    kept = alike[-association.at_most :] if association.at_most > 0 else alike
    return _with_joins(army, key, (*others, *kept))


def leave(game: ListGame, army: ArmyList, key: int, target_key: int) -> ArmyList:
    """Have a selection leave one that it has joined. A minimum that is made up unasked is made up again."""
    joins = node_of(game, army, key).selection.joins
    return _with_joins(army, key, tuple(each for each in joins if each.to != target_key))


def _with_joins(army: ArmyList, key: int, joins: tuple[Join, ...]) -> ArmyList:
    def change(selection: Selection) -> Selection:
        return replace(selection, joins=joins) if selection.key == key else selection

    return army.with_each(change)
