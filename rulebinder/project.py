"""A loaded project: its games, its pages, and where each thing was written."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal, TypeAlias, TypeVar, cast

from rulebinder.layout import GAME_FILE
from rulebinder.settings import Settings
from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.wording import capital

T = TypeVar("T")
#: Titles, each with the address of its page or with a menu of its own.
Menu: TypeAlias = "list[tuple[str, str | Menu]]"

#: A CSV in a folder of this name is not read as units, so a page can link to it.
DOWNLOADS = "downloads"
TABLE_SUFFIXES = (".csv", ".tsv")
#: What a host reads, and may not serve.
_HOST_FILES = ("CNAME", "robots.txt", "_headers", "_redirects", ".nojekyll")


def is_host_file(address: str) -> bool:
    """Whether a file of the site is there for its host, and not for readers."""
    return address in _HOST_FILES or address.startswith(".well-known/")


def is_external(address: str) -> bool:
    """Whether an address names a scheme or a host."""
    return bool(re.match(r"[A-Za-z][\w+.-]*:|//", address))


def name_as_title(name: str) -> str:
    """What the name of a file or folder reads as."""
    words = name if " " in name else " ".join(re.sub(r"_|(?<!\d)-|-(?!\d)", " ", name).split()) or name
    return capital(words) if words.islower() else words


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
    #: A doubt is refused like an error, but in an edition that is only compared. A warning stops nothing.
    #: A flaw, such as a page's dead link, fails `check`, while a build only warns of it.
    level: Literal["error", "doubt", "flaw", "warning"] = "error"

    def __str__(self) -> str:
        cell = f"Cell {self.place.cell}: " if self.place.cell else ""
        return f"{self.place}: {'warning: ' * (self.level == 'warning')}{cell}{self.message}"


class BadContent(Unreadable):
    """Every mistake that was found in a project."""

    def __init__(self, mistakes: Iterable[Mistake]) -> None:
        self.mistakes = tuple(sorted(set(mistakes)))
        super().__init__("\n".join(map(str, self.mistakes)))


@dataclass(frozen=True, kw_only=True)
class Page:
    """A Markdown file."""

    #: The id of its game; empty for a page of the site itself.
    game: str
    #: Its address in the site, such as `conquest/army-building.html`.
    path: str
    #: Its file's path in the folder of pages, such as `rules/README.md`; empty if it was not written.
    source: str = ""
    #: Its whole front matter.
    meta: Mapping[str, Any] = field(default_factory=dict, hash=False)
    title: str
    summary: str = ""
    #: The heading that it stands under in its game's navigation.
    section: str = ""
    #: The address of the page that it stands below, within that section.
    under: str = ""
    order: int = 0
    #: Whether it takes the full width, without a table of contents.
    wide: bool = False
    #: False if `not_in_nav` names it, or it says `nav_exclude`.
    in_menu: bool = True
    body: str
    #: Where the body starts.
    place: Place


@dataclass(frozen=True)
class PageTerm:
    """Where an entry that no data declares is defined."""

    #: The address of its page.
    page: str
    #: Whether it is that whole page.
    whole: bool = False


@dataclass(frozen=True, kw_only=True)
class Project:
    """A folder of pages and data, with or without `mkdocs.yml`."""

    root: Path
    #: The folder of pages.
    docs: Path = Path()
    #: Its `site_name`, or else what its game, its home page or its folder is called.
    name: str = ""
    games: tuple[Game, ...]
    pages: tuple[Page, ...]
    #: Where each entry was written, by game id and entry id.
    places: Mapping[tuple[str, str], Place] = field(default_factory=dict)
    settings: Settings = field(default_factory=Settings)
    #: By address, the files that are neither data nor pages, and so can be linked to.
    files: Mapping[str, Path] = field(default_factory=dict)
    #: The addresses of the files that the settings leave out.
    left_out: tuple[str, ...] = ()
    #: The ids of the games that an export leaves out. Links into them are drawn as plain words.
    games_left_out: frozenset[str] = frozenset()
    #: By a game's id, the files of its data.
    data: Mapping[str, Sequence[Path]] = field(default_factory=dict)
    #: The `SUMMARY.md` that is its menu, and so no page.
    menu_page: Page | None = None
    #: The entries that pages define, by game id and entry id.
    page_terms: Mapping[tuple[str, str], PageTerm] = field(default_factory=dict)
    warnings: tuple[Mistake, ...] = ()

    def with_warnings(self, warnings: Iterable[Mistake]) -> "Project":
        """The same project, which keeps all that was worked out for it."""
        warned = replace(self, warnings=tuple(sorted(set(warnings))))
        vars(warned)["_derived"] = vars(self).get("_derived", {})
        return warned

    def derived(self, make: Callable[["Project"], T]) -> T:
        """`make(project)`, worked out once."""
        kept = vars(self).setdefault("_derived", {})
        if make not in kept:
            kept[make] = make(self)
        return cast(T, kept[make])

    def game(self, game_id: str) -> Game:
        """The game with this id."""
        return next(game for game in self.games if game.id == game_id)

    def home_of(self, game_id: str) -> str:
        """The address of a game's home; for "", of the site's."""
        return self.game(game_id).home if game_id else "index.html"

    def place_of(self, game: Game) -> Place:
        """Where a game is declared."""
        return self.place(GAME_FILE if game.at_root else f"{game.id}/{GAME_FILE}")

    def place(self, address: str) -> Place:
        """The first line of a file in the folder of pages."""
        return Place(Path(os.path.relpath(self.docs / address, self.root)).as_posix())
