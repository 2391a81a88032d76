"""`site`, the templates' way to the whole project."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, cast

from rulebinder.browser.book import Book, Render
from rulebinder.editions.errata import errata_of
from rulebinder.editions.report import Change
from rulebinder.extension_set import extensions_for, extensions_of
from rulebinder.link.blocks import Call, read_block
from rulebinder.link.made_pages import made_pages
from rulebinder.link.renderer import resolve_page, undrawn_bodies
from rulebinder.link.resolve import Resolved
from rulebinder.project import Page, Project
from rulebinder.render.memory import Memory
from rulebinder.render.menus import book_menu, in_menu_order
from rulebinder.render.page_links import PageLinks
from rulebinder.render.prose import prose_of
from rules_py.entries import Entry
from rules_py.extension import Extension
from rules_py.game import Game

T = TypeVar("T")


class SiteBook(Book):
    """The `book` of a site's pages, which knows more than a calculator's."""

    def __init__(
        self, game: Game, render: Render, site: "Site", methods: Mapping[str, Callable[..., Any]]
    ) -> None:
        super().__init__(game, render)
        self.site = site
        vars(self).update({name: partial(method, self) for name, method in methods.items()})

    def line(self, macro: Callable[["SiteBook", Entry], str], entry: Entry) -> str:
        """One entry's part of a long block, which a preview keeps by the macro's name."""
        return macro(self, entry)


class Site:
    """A project's games and pages, including the pages that every project gets."""

    def __init__(self, project: Project, name: str, memory: Memory | None = None) -> None:
        #: What the last build left, in a preview.
        self.memory = memory
        self.prose = prose_of(project, memory or Memory())
        self.name = name
        self.extensions = extensions_for(project.root)
        vars(self).update(
            {
                key: partial(each, self) if callable(each) else each
                for key, each in self.extensions.on_site.items()
            }
        )
        self.games = project.games
        pages = _in_reading_order(_arranged([*project.pages, *made_pages(project, name)], project), project)
        #: The menu of a game that lies at the root; empty if the games have folders.
        self.book_menu = book_menu(project, pages) if any(game.at_root for game in project.games) else []
        self.project = replace(
            project, pages=in_menu_order(pages, self.book_menu) if self.book_menu else pages
        )
        self.books: Mapping[str, SiteBook] = {
            game.id: SiteBook(game, self.prose.render(game), self, self.extensions.on_book)
            for game in project.games
        }
        self._kept: dict[Hashable, object] = {}
        self._written = {page.path for page in project.pages}
        checked = project.derived(undrawn_bodies)
        self.bodies: Mapping[str, Resolved] = {
            page.path: checked.pop(page.path) if page.path in checked else resolve_page(project, page)
            for page in self.project.pages
        }
        self.links = PageLinks(project, self.bodies)
        self._called = [
            (page.game, page.path, read_block(token.content))
            for page in self.project.pages
            for token in self.bodies[page.path].tokens
            if token.type == "block"
        ]
        self._with_calculator = {path for _, path, block in self._called if block.calculator}

    def book(self, game_id: str) -> SiteBook:
        """A game's book."""
        return self.books[game_id]

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """Something that an extension works out for this site, and keeps."""
        if key not in self._kept:
            self._kept[key] = make()
        return cast(T, self._kept[key])

    def used_extensions(self) -> list[Extension]:
        """Those that its games' data, blocks and calculators use."""
        blocks, calculators = (
            {getattr(c, key) for _, _, c in self._called} for key in ("name", "calculator")
        )
        return self.extensions.used_by(self.games, blocks, calculators)

    def calls(self, game_id: str, name: str) -> Iterator[tuple[str, Call]]:
        """Each call of a block in a game, with the address of its page."""
        return ((path, block) for game, path, block in self._called if (game, block.name) == (game_id, name))

    def pages(self, game_id: str) -> list[Page]:
        """A game's pages in the order of its navigation, its home first; for "", the site's own."""
        return [page for page in self.project.pages if page.game == game_id]

    def calculators(self, game_id: str) -> list[Page]:
        """Those of a game's pages that hold a calculator, the written ones first."""
        pages = [page for page in self.pages(game_id) if page.path in self._with_calculator]
        return sorted(pages, key=lambda page: page.path not in self._written)

    def errata(self, page: Page) -> list[tuple[Change, bool]]:
        """The changes that an errata page shows, and whether each can be linked."""
        return errata_of(self.project, page)


def _arranged(pages: list[Page], project: Project) -> list[Page]:
    """The pages as their games' extensions title and place them."""
    for game in project.games:
        for arrange in (each.arranges for each in extensions_of(game) if each.arranges):
            own = [page for page in pages if page.game == game.id]
            changed = {page.path: page for page in arrange(game, own)}
            pages = [changed.get(page.path, page) for page in pages]
    return pages


def _in_reading_order(pages: list[Page], project: Project) -> tuple[Page, ...]:
    """Homes first, then by `order`; a section stands together, where its first page would."""
    ordered = sorted(pages, key=lambda page: (page.path != project.home_of(page.game), page.order, page.path))
    starts: dict[tuple[str, str], int] = {}

    def start(page: Page) -> int:
        alone = not page.section or page.path == project.home_of(page.game)
        return starts.setdefault((page.game, f"/{page.path}" if alone else page.section), len(starts))

    return tuple(sorted(ordered, key=start))
