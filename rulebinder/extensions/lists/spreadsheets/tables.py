"""All of a game's tables, joined to its YAML."""

from collections.abc import Iterable
from pathlib import Path

from rulebinder.extensions.lists.spreadsheets.defaults import with_defaults
from rulebinder.extensions.lists.spreadsheets.ids import give_ids
from rulebinder.extensions.lists.spreadsheets.units import read_units
from rulebinder.extensions.lists.spreadsheets.weapons import armed, read_weapons, rows_with_weapons
from rulebinder.load.merging import merged
from rulebinder.load.nodes import Node
from rulebinder.project import BadContent, Mistake


def read_tables(paths: Iterable[Path], root: Path, tree: Node, mistakes: list[Mistake]) -> tuple[Node, bool]:
    """A game's tree with the units and weapons of these files, and whether all could be read."""
    joined: dict[int, Node] = {}
    refused: dict[Path, BadContent] = {}
    if tree.at("lists") is tree:
        return tree, True
    for path in paths:
        try:
            tree = merged(tree, read_units(path, root, tree, mistakes), "", mistakes, joined)
        except BadContent as bad:
            refused[path] = bad
    for path in [*refused] if rows_with_weapons(tree) else ():
        try:
            if weapons := read_weapons(path, root, tree, mistakes):
                tree = merged(tree, weapons, "", mistakes, joined)
                del refused[path]
        except BadContent as bad:
            refused[path] = bad
    found = [each for bad in refused.values() for each in bad.mistakes]
    mistakes += found
    give_ids(tree)
    tree = merged(tree, armed(tree, mistakes), "", mistakes, joined)
    return with_defaults(tree), all(each.level == "warning" for each in found)
