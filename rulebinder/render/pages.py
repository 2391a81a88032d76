"""Every page of the site, drawn by its template."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from jinja2 import Environment
from markupsafe import Markup

from rulebinder.browser.book import entry_path
from rulebinder.editions.renames import with_former_anchors
from rulebinder.html_tree import ids_in
from rulebinder.link.blocks import CORE_BLOCKS, Call
from rulebinder.link.renderer import page_html
from rulebinder.progress import tracked
from rulebinder.project import Mistake, Page, Place
from rulebinder.render.groups import Groups, narrowed
from rulebinder.render.memory import Memory
from rulebinder.render.navigation import Heading, headings
from rulebinder.render.notices import notices
from rulebinder.render.site import Site
from rulebinder.render.templates import noting
from rulebinder.render.titles import lifted_title
from rulebinder.render.tracing import Tracer
from rulebinder.render.uses import Use, uses
from rules_py.entries import Entry
from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.wording import say

NOTICES = "notices.html"


@dataclass(frozen=True, kw_only=True)
class Document:
    """A finished page, before the theme is put around it. Its links still start with `@/`."""

    path: str
    title: str
    html: str
    #: Where it was written.
    place: Place
    #: The id of its game, if it has one.
    game: str = ""
    summary: str = ""
    contents: tuple[Heading, ...] = ()
    wide: bool = False
    #: The anchors of its blocks, among them the ids of the entries that it shows.
    shows: frozenset[str] = frozenset()


def anchors_in(html: str, memory: Memory) -> set[str]:
    """The anchors of some HTML, which is searched only once."""
    return memory.recall(("anchors", html), lambda: ids_in(html))


class PageRenderer:
    """Draws a site, and collects what went wrong and which calculators it holds."""

    def __init__(self, site: Site, env: Environment) -> None:
        self._site, self._env = site, env
        self._shown_on: dict[tuple[str, str], Use] = {}
        self._memory = site.memory or Memory()
        self._tracers = {game.id: Tracer(site, game, site.memory) for game in site.games if site.memory}
        self._groups = {game.id: Groups(game) for game in site.games}
        self._renamed = {game.id for game in site.games if any(e.former for e in game.entries.values())}
        self.mistakes: list[Mistake] = []
        #: The game id and name of each calculator that was drawn.
        self.calculators: set[tuple[str, str]] = set()

    def documents(self) -> list[Document]:
        """The written pages, then each entry's own, then the notices."""
        documents = [self.page(page) for page in tracked(self._site.project.pages, "Drawing pages")]
        used_by, titles = uses(self._site), {each.path: each.title for each in documents}
        for key, term in self._site.project.page_terms.items():
            self._shown_on.setdefault(key, Use("page", titles[term.page], f"@/{quote(term.page)}"))
        under = tuple(each.under_entry for each in self._site.used_extensions() if each.under_entry)
        for game in self._site.games:
            for entry in tracked(game.entries.values(), "Drawing entries"):
                key, place = (game.id, entry.id), self._place(game, entry.id)
                shown = {"used_by": used_by.get(key, ()), "shown_on": self._shown_on.get(key)}
                html = self._draw_entry("pages/entry.html", game, entry, under_entry=under, **shown)
                path = entry_path(*key)
                documents.append(Document(path=path, title=entry.name, html=html, place=place, game=game.id))
        place = Place("macros/pages/notices.html")
        html = self.draw("pages/notices.html", place, "", notices=notices())
        return [*documents, Document(path=NOTICES, title=say("Third-party notices"), html=html, place=place)]

    def definitions(self, game: Game) -> dict[str, str]:
        """A game's pop-ups, by `game/id`."""
        return {
            f"{game.id}/{key}": self._draw_entry("pages/popup.html", game, entry)
            for key, entry in tracked(game.entries.items(), "Drawing pop-ups")
        }

    def page(self, page: Page) -> Document:
        """A written page. Drawing uses up its blocks, so a site draws each page once."""

        shows: set[str] = set()

        def draw(block: Call, line: int) -> str:
            html = self._block(block, page, Place(page.place.file, page.place.line + line))
            shows.update(anchors_in(html, self._memory))
            return html

        body = self._site.links.mended(page.path, page_html(self._site.bodies[page.path], draw, shows))
        heading, body = lifted_title(body, page.title)
        entries = self._site.book(page.game).game.entries if page.game else {}
        key = ("headings", self._site.prose.names, page.game, body)
        return Document(
            path=page.path,
            title=page.title,
            html=self.draw(
                "pages/page.html",
                page.place,
                page.game,
                page=page,
                body=Markup(body),
                heading=Markup(heading),
            ),
            place=page.place,
            game=page.game,
            summary=page.summary,
            contents=self._memory.recall(key, lambda: headings(body, entries)),
            wide=page.wide,
            shows=frozenset(shows),
        )

    def _block(self, block: Call, page: Page, place: Place) -> str:
        if block.calculator:
            return self.calculator(block, page, place)
        html = self._draw_block(block, page, place)
        if page.game in self._renamed:
            html = with_former_anchors(html, self._site.book(page.game).game)
        declared = CORE_BLOCKS.get(block.name) or self._site.extensions.blocks.get(block.name)
        if declared is None or declared.explains:
            for anchor in anchors_in(html, self._memory):
                self._shown_on.setdefault(
                    (page.game, anchor), Use("page", page.title, f"@/{page.path}#{anchor}")
                )
        return html

    def calculator(self, block: Call, page: Page, place: Place) -> str:
        """What stands where a page calls a calculator."""
        with noting(self.mistakes, place):
            from rulebinder.bundle import calculator_html  # A book without calculators needs no engine.

            self.calculators.add((page.game, block.calculator))
            book = self._site.book(page.game)
            try:
                return str(
                    calculator_html(book, block.calculator, block.args, self._env, self._site.project.root)
                )
            except (LookupError, AttributeError, AssertionError, StopIteration) as error:
                # A built-in calculator was written for a game's data, and takes it for granted.
                lack = f"{book.game.name} lacks data that the calculator “{block.calculator}” needs"
                raise Unreadable(f"{lack} ({type(error).__name__}: {error}).") from error
        return ""

    def draw(self, template: str, place: Place, game_id: str, **variables: object) -> str:
        """A template's HTML; a failure is noted as a mistake at `place`."""
        book = self._site.books.get(game_id)
        with noting(self.mistakes, place):
            game = book.game if book else None
            return self._env.get_template(template).render(site=self._site, book=book, game=game, **variables)
        return ""

    def _draw_block(self, block: Call, page: Page, place: Place) -> str:
        name = f"blocks/{block.name}.html"
        if not page.game:
            return self.draw(name, place, "", page=page, args=block.args)
        with noting(self.mistakes, place):
            template, book = self._env.get_template(name), self._site.book(page.game)
            ids = self._groups[page.game].shown_by(block, template)

            def render(game: Game, **variables: object) -> str:
                game = game if ids is None else narrowed(game, ids)
                return template.render(game=game, page=page, args=block.args, **variables)

            if page.game not in self._tracers:
                return render(book.game, site=self._site, book=book)
            key = (name, page, tuple(block.args.items()), ids)
            return self._tracers[page.game].draw(key, None, render)
        return ""

    def _draw_entry(self, template: str, game: Game, entry: Entry, **variables: Hashable) -> str:
        place = self._place(game, entry.id)
        if game.id not in self._tracers:
            return self.draw(template, place, game.id, entry=entry, **variables)
        with noting(self.mistakes, place):
            render = partial(self._env.get_template(template).render, entry=entry, **variables)
            return self._tracers[game.id].draw((template, *variables.values()), entry, render)
        return ""

    def _place(self, game: Game, entry_id: str) -> Place:
        return self._site.project.places.get((game.id, entry_id)) or self._site.project.place_of(game)
