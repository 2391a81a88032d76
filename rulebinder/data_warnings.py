"""What the extensions warn of in a project's data."""

from collections.abc import Iterator

from rulebinder.extension_set import extensions_of
from rulebinder.project import Mistake, Project


def data_warnings(project: Project, *, imported: bool = True) -> Iterator[Mistake]:
    """Those of all games, or without `imported` those of the games that were written by hand."""
    for game in (each for each in project.games if imported or not each.is_imported):
        for extension in extensions_of(game):
            yield from extension.warnings(project, game) if extension.warnings else ()
