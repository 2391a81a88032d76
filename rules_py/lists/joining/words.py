"""Pairs, in the words that the builder, the sheet and the exports share."""

from collections.abc import Iterator

from rules_py.lists.joining.pairs import card_of, pairs_of
from rules_py.lists.tree import Node
from rules_py.wording import say


def called(node: Node) -> str:
    """A selection's name, told from others beside it by the player's own name for it or by a number."""
    if nickname := node.selection.nickname:
        return f"{node.name} {say('“{name}”', name=nickname)}"
    return node.numbered_name


def called_from(node: Node, other: Node) -> str:
    """What to call another selection on this one's line: with its unit or force, if that is another."""
    home = other.force if other.is_unit else other.unit
    near = home in node.outwards() or home.parent is None
    return called(other) if near else f"{called(home)} › {called(other)}"


def pair_words(unit: Node) -> tuple[str, ...]:
    """What a unit's line says of the pairs that it and its upgrades are in: `Leading: Newts`."""
    return tuple(dict.fromkeys(_words(unit))) if _has_pairs(unit) else ()


def _has_pairs(unit: Node) -> bool:
    return bool(pairs_of(unit) or unit.root.pairs)


def _words(unit: Node) -> Iterator[str]:
    for node in (each for each in (unit, *unit.inside) if each.unit is unit):
        for joiner, target, association in pairs_of(node):
            if joiner is node:
                name = association.name if association else say("Joins")
                yield _labelled(name if node is unit else node.name, called_from(unit, target))
            elif joiner.unit is not unit and card_of(joiner) is not card_of(unit):
                label = association.label if association else ""
                yield _labelled(label or say("Joined by"), called_from(unit, joiner))


def _labelled(label: str, text: str) -> str:
    return say("{label}: {text}", label=label, text=text)
