"""What a table of units needs to fill a builder, for a game that does not say it."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.extensions.lists.spreadsheets.headers import items, text
from rulebinder.load.nodes import Node
from rulebinder.project import Place
from rules_py.wording import say


def with_defaults(game: Node) -> Node:
    """The rows tagged `unit` if nothing has that tag, and offered if no list offers anything."""
    rows = [each for each in items(game, "units") if each.place.cell]
    if not rows or not isinstance(game.value, dict):
        return game
    if "unit" not in _tags_given(game):
        for row in rows:
            assert isinstance(row.value, dict)
            row.value["tags"] = Node([*items(row, "tags"), Node("unit", row.place)], row.at("tags").place)
    factions = items(game, "factions")
    roots = [*factions, *(each for each in items(game, "lists", "categories") if text(each, "tag") == "list")]
    if not factions or any(each.at(key) is not each for each in roots for key in ("offers", "base")):
        return game
    offering = [
        replace(each, value={**each.value, "offers": _all_units(each.place)})
        if isinstance(each.value, dict)
        else each
        for each in factions
    ]
    return replace(game, value={**game.value, "factions": replace(game.at("factions"), value=offering)})


def _all_units(place: Place) -> Node:
    offer = {
        "id": Node("units", place),
        "name": Node(say("Units"), place),
        "tagged": Node([Node("unit", place)], place),
    }
    return Node([Node(offer, place)], place)


def _tags_given(node: Node) -> Iterator[str]:
    yield from map(text, items(node, "tags"))
    for inner in node.value.values() if isinstance(node.value, dict) else items(node):
        yield from _tags_given(inner)
