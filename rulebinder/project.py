"""A loaded project: its games, its pages, and where each thing was written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from rules_py.errors import Unreadable
from rules_py.game import Game

#: A CSV in a folder of this name is published as it is.
DOWNLOADS = "downloads"
TABLE_SUFFIXES = (".csv", ".tsv")


def is_unit_table(path: Path, content: Path) -> bool:
    """Whether a file of `content/` is a spreadsheet that is read as a game's units."""
    folders = path.relative_to(content).parts[:-1]
    if path.suffix.lower() not in TABLE_SUFFIXES or not folders or DOWNLOADS in map(str.lower, folders):
        return False
    return (content / folders[0] / "game.yaml").is_file()


@dataclass(frozen=True, order=True)
class Place:
    """A line of a file, whose path is given from the project's folder."""

    file: str
    line: int = 1
    #: In a spreadsheet, the cell, such as `C4`.
    cell: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


@dataclass(frozen=True, order=True)
class Mistake:
    """Something wrong in the content."""

    place: Place
    message: str

    def __str__(self) -> str:
        cell = f"Cell {self.place.cell}: " if self.place.cell else ""
        return f"{self.place}: {cell}{self.message}"


class BadContent(Unreadable):
    """Every mistake that was found in a project."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(set(mistakes)))
        super().__init__("\n".join(map(str, self.mistakes)))


@dataclass(frozen=True, kw_only=True)
class Page:
    """A Markdown file of `content/`."""

    #: The id of its game; empty for a page of the site itself.
    game: str
    #: Its address in the site, such as `conquest/army-building.html`.
    path: str
    title: str
    summary: str = ""
    #: The heading that it stands under in its game's navigation.
    section: str = ""
    order: int = 0
    #: Whether it takes the full width, without a table of contents.
    wide: bool = False
    body: str
    #: Where the body starts.
    place: Place


@dataclass(frozen=True, kw_only=True)
class Project:
    """A folder with `mkdocs.yml` and `content/`."""

    root: Path
    games: tuple[Game, ...]
    pages: tuple[Page, ...]
    #: Where each entry was written, by game id and entry id.
    places: Mapping[tuple[str, str], Place] = field(default_factory=dict)

    def game(self, game_id: str) -> Game:
        """The game with this id."""
        return next(game for game in self.games if game.id == game_id)
