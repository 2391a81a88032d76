"""`site`, the templates' way to the whole project."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from rulebinder.browser.book import Book
from rulebinder.editions.errata import errata_of
from rulebinder.editions.report import Change
from rulebinder.link.blocks import Block, read_block
from rulebinder.link.renderer import resolve_page
from rulebinder.link.resolve import Resolved
from rulebinder.link.scenario_blocks import scenario_pages, shown_scenarios
from rulebinder.project import Page, Place, Project
from rulebinder.render.datasheets.book import SiteBook
from rulebinder.render.datasheets.sheets import Datasheets
from rulebinder.render.memory import Memory
from rulebinder.render.prose import Prose
from rules_py.links import to_link
from rules_py.scenarios import geometry

#: A page of this title stands after the pages that were written.
GLOSSARY_ORDER = 10_000


class Site:
    """A project's games and pages, including the pages that every project gets."""

    #: Terrain is measured only when the site is built.
    geometry = geometry

    def __init__(self, project: Project, name: str, memory: Memory | None = None) -> None:
        #: What the last build left, in a preview.
        self.memory = memory
        self.prose = Prose(project, memory or Memory())
        self.name = name
        self.games = project.games
        self.project = replace(project, pages=_in_reading_order([*project.pages, *_missing(project, name)]))
        self.books: Mapping[str, Book] = {
            game.id: SiteBook(game, self.prose.render(game), partial(self.datasheets, game.id))
            for game in project.games
        }
        self._datasheets: dict[str, Datasheets] = {}
        self.bodies: Mapping[str, Resolved] = {
            page.path: resolve_page(project, page) for page in self.project.pages
        }
        self._called = [
            (page.game, page.path, read_block(token.content))
            for page in self.project.pages
            for token in self.bodies[page.path].tokens
            if token.type == "block"
        ]
        self._with_calculator = {path for _, path, block in self._called if block.calculator}

    def book(self, game_id: str) -> Book:
        """A game's book."""
        return self.books[game_id]

    def datasheets(self, game_id: str) -> Datasheets:
        """A game's datasheets."""
        if game_id not in self._datasheets:
            factions = {block.args.get("id", ""): path for path, block in self._blocks(game_id, "faction")}
            shared = next((path for path, _ in self._blocks(game_id, "shared-options")), "")
            self._datasheets[game_id] = Datasheets(self.books[game_id].game, factions, shared)
        return self._datasheets[game_id]

    def builder(self, game_id: str, faction: str = "") -> str:
        """The address of a game's army builder, if it has one; with a faction, of a new list in it."""
        found = self._blocks(game_id, "calculator")
        path = next((path for path, block in found if block.calculator == "army"), "")
        return f"{path}#~army={to_link(1, {'faction': faction})}" if path and faction else path

    def _blocks(self, game_id: str, name: str) -> Iterator[tuple[str, Block]]:
        return ((path, block) for game, path, block in self._called if (game, block.name) == (game_id, name))

    def pages(self, game_id: str) -> list[Page]:
        """A game's pages in the order of its navigation, its home first; for "", the site's own."""
        return [page for page in self.project.pages if page.game == game_id]

    def calculators(self, game_id: str) -> list[Page]:
        """Those of a game's pages that hold a calculator, the scenarios' score keepers last."""
        pages = [page for page in self.pages(game_id) if page.path in self._with_calculator]
        return sorted(pages, key=lambda page: page.path.startswith(f"{game_id}/scenarios/"))

    def errata(self, page: Page) -> list[tuple[Change, bool]]:
        """The changes that an errata page shows, and whether each can be linked."""
        return errata_of(self.project, page)

    def scenario_page(self, game_id: str, scenario_id: str) -> Page:
        """The page that shows a scenario in full."""
        return next(page for page in self.pages(game_id) if scenario_id in shown_scenarios(page))


def home_of(game_id: str) -> str:
    """The address of a game's home; for "", of the site's."""
    return f"{game_id}/index.html" if game_id else "index.html"


def _missing(project: Project, name: str) -> list[Page]:
    """Homes, glossaries and scenario pages that the content does not write itself."""
    pages = [Page(game="", path=home_of(""), title=name, body=":: games", place=Place("mkdocs.yml"))]
    for game in project.games:
        place = Place(f"content/{game.id}/game.yaml")
        pages.append(
            Page(game=game.id, path=home_of(game.id), title=game.name, body=":: contents", place=place)
        )
        if any(entry.term for entry in game.entries.values()):
            glossary = Page(
                game=game.id,
                path=f"{game.id}/glossary.html",
                title="Glossary",
                summary="Every defined term, from A to Z.",
                order=GLOSSARY_ORDER,
                body=":: glossary",
                place=place,
            )
            pages.append(glossary)
    pages += scenario_pages(project)
    written = {page.path for page in project.pages}
    return [page for page in pages if page.path not in written]


def _in_reading_order(pages: list[Page]) -> tuple[Page, ...]:
    """Homes first, then by `order`; a section stands together, where its first page would."""
    ordered = sorted(pages, key=lambda page: (page.path != home_of(page.game), page.order, page.path))
    starts: dict[tuple[str, str], int] = {}

    def start(page: Page) -> int:
        alone = not page.section or page.path == home_of(page.game)
        return starts.setdefault((page.game, f"/{page.path}" if alone else page.section), len(starts))

    return tuple(sorted(ordered, key=start))
