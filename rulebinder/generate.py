"""A project as plain files, which any site builder can put a theme around."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from html import escape

from rulebinder.browser.book import relocate
from rulebinder.definitions import definition_files
from rulebinder.editions.renames import redirects
from rulebinder.link.resolve import Resolved
from rulebinder.own_code import blamed
from rulebinder.progress import report
from rulebinder.project import BadContent, Menu, Mistake, Place, Project, is_external
from rulebinder.render.assets import assets
from rulebinder.render.links import dead_links
from rulebinder.render.memory import Memory
from rulebinder.render.navigation import menu
from rulebinder.render.pages import Document, PageRenderer
from rulebinder.render.previews import Previews
from rulebinder.render.published import published_files
from rulebinder.render.site import Site
from rulebinder.render.templates import environment_for, noting
from rulebinder.rules_json import rules_files
from rulebinder.search import index_files
from rules_py.wording import say

_AS_JSON = json.JSONEncoder(ensure_ascii=False).encode


@dataclass(frozen=True)
class Generated:
    """Everything that a site is made of. The same project always gives the same."""

    documents: tuple[Document, ...]
    #: Scripts, styles, pictures and the engine, by address.
    files: Mapping[str, bytes]
    menu: Menu
    #: The dead links of pages that only the finished site shows.
    flaws: tuple[Mistake, ...] = ()


@dataclass(frozen=True)
class Download:
    """An export that a site offers."""

    form: str
    #: Empty unless it is printed.
    paper: str
    path: str
    data: bytes = field(repr=False)

    @property
    def size(self) -> str:
        """Its size, as it reads."""
        kilobytes = max(1, round(len(self.data) / 1000))
        return f"{kilobytes} kB" if kilobytes < 1000 else f"{kilobytes / 1000:.1f} MB"


@dataclass(frozen=True, kw_only=True)
class Edition:
    """How a build differs from the plain site."""

    #: Built in place of what the project's folder holds.
    project: Project | None = None
    #: Whether it is opened from a disk.
    offline: bool = False
    #: The published site's address, in place of `site_url`. Offline, share links point there.
    site_url: str = ""
    downloads: tuple[Download, ...] = ()
    #: Whether a warning stops the build.
    strict: bool = False
    #: Builds of one `project` that are given the same memory draw it only once.
    shared: Memory | None = None


def generate(
    project: Project,
    name: str,
    downloads: tuple[Download, ...] = (),
    memory: Memory | None = None,
    *,
    trial: bool = False,
    shared: Memory | None = None,
) -> Generated:
    """Draw a loaded project as the site called `name`, or raise `BadContent` with every mistake.

    A `trial` finds the same mistakes, and makes no search index, JSON or engine.
    Calls that have a `shared` memory draw one project only once, whatever their downloads.
    """

    def draw() -> tuple[Generated, Mapping[str, Resolved]]:
        site = Site(project, name, memory)
        return _drawn(site, project, trial), site.bodies

    with blamed(project.root):
        drawn, bodies = (shared or Memory()).about(project, ("site", name, trial), draw)
        whole = _with_downloads(drawn, project, downloads) if downloads else drawn
        report("Checking links")
        found = [*_clashes(whole), *dead_links(whole.documents, whole.files, bodies, memory or shared)]
    if mistakes := [each for each in found if each.level != "flaw"]:
        raise BadContent(mistakes)
    told = {each.place for each in project.warnings}
    return replace(whole, flaws=tuple(each for each in found if each.place not in told))


def _drawn(site: Site, project: Project, trial: bool) -> Generated:
    memory = site.memory
    renderer = PageRenderer(site, environment_for(project.root, memory))
    documents = renderer.documents()
    previews = Previews(project, documents)
    documents = list(map(previews.marked, documents))
    popups = {game.id: renderer.definitions(game) | previews.popups(game.id) for game in project.games}
    shown = [html for each in popups.values() for html in each.values()]
    files = assets(project.root, site.used_extensions(), [*shown, *(each.html for each in documents)], memory)
    files |= {path: file.read_bytes() for path, file in published_files(project, documents, shown).items()}
    for game in project.games:
        files |= definition_files(game.id, popups[game.id])
    files |= redirects(project)
    pages = menu(site)
    if renderer.mistakes:
        raise BadContent(renderer.mistakes)
    if not trial:
        report("Indexing for search")
        files |= index_files(site.project, site.books, {each.path: each.html for each in documents}, memory)
        report("Writing the rules as JSON")
        files |= rules_files(site)
    if renderer.calculators and trial:
        from rulebinder.bundle.site_files import parts

        env = environment_for(project.root)
        for game_id, used in renderer.calculators:
            files |= {each.path: b"" for each in parts(site.books[game_id], used, env, project.root).values()}
    elif renderer.calculators:
        from rulebinder import bundle  # A book without calculators needs no engine.

        report("Packing the calculators")
        files.update(bundle.files(project, site.books, renderer.calculators))
    return Generated(tuple(documents), files, pages)


def source_path(path: str) -> str:
    """The Markdown file that becomes the page at an address."""
    return path.removesuffix(".html") + ".md"


def nav_of(menu: Menu) -> list[dict[str, object]]:
    """A menu as the `nav` of MkDocs."""
    return [{escape(title): _in_nav(to) if isinstance(to, str) else nav_of(to)} for title, to in menu]


def _in_nav(address: str) -> str:
    is_page = address.endswith(".html") and not (is_external(address) or address.startswith("/"))
    return source_path(address) if is_page else address


def content(document: Document) -> str:
    """A page's HTML with relative links, so that the site works under any path and from a disk."""
    html = relocate(document.html, "../" * document.path.count("/"))
    return f'<div class="rb-document">\n{html}\n</div>\n'


def markdown(document: Document) -> str:
    """A page as a Markdown file: front matter, then its finished HTML."""
    return f"{front_matter(document)}\n{content(document)}"


def front_matter(document: Document) -> str:
    """What a page's Markdown file says of it."""
    front = {
        "title": document.title,
        "description": document.summary,
        "game": document.game,
        "hide": ["toc"] if document.wide else [],
    }
    lines = "".join(f"{key}: {_AS_JSON(value)}\n" for key, value in front.items() if value)
    return f"---\n{lines}---\n"


def _with_downloads(site: Generated, project: Project, downloads: tuple[Download, ...]) -> Generated:
    mistakes: list[Mistake] = []
    place, html = Place("macros/pages/downloads.html"), ""
    summary = say("Take the reference with you. None of these needs a signal.")
    with noting(mistakes, place):
        template = environment_for(project.root).get_template("pages/downloads.html")
        html = template.render(downloads=downloads, summary=summary)
    if mistakes:
        raise BadContent(mistakes)
    title = say("Downloads")
    page = Document(path="downloads.html", title=title, html=html, place=place, summary=summary, wide=True)
    files = {**site.files, **{each.path: each.data for each in downloads}}
    # As a part of its own, which the header names beside the games.
    return Generated((*site.documents, page), files, [*site.menu, (title, [(title, page.path)])])


def _clashes(site: Generated) -> list[Mistake]:
    """Pages that would be written over each other, also on a disk that ignores case."""
    counts = Counter(path.casefold() for path in (*site.files, *(each.path for each in site.documents)))
    return [
        Mistake(document.place, f"Two pages have the address “{document.path}”. Rename one.")
        for document in site.documents
        if counts[document.path.casefold()] > 1
    ]
