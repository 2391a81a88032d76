"""The reference as a book: chapters drawn by the site's templates, with links that stay inside it."""

import mimetypes
import re
from base64 import b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from urllib.parse import unquote
from xml.etree.ElementTree import Element

from rulebinder.browser.book import entry_path
from rulebinder.export.book.markup import read, written
from rulebinder.export.book.pages import BookRenderer
from rulebinder.export.job import Job
from rulebinder.project import BadContent, Page
from rulebinder.render.navigation import Heading
from rulebinder.render.pages import Document
from rulebinder.render.site import Site
from rules_py.game import Game
from rules_py.names import initial, natural
from rules_py.wording import say

#: The attributes that hold the ids of other elements.
_ID_LISTS = ("aria-labelledby", "aria-describedby", "headers")
_SVG_LINK = re.compile(r"url\(#([^)]+)\)")


@dataclass(frozen=True)
class Chapter:
    """A page of the site. Its HTML is also well-formed XML, and its outermost element has its id."""

    id: str
    title: str
    #: The heading that it stands under in the contents, if any.
    section: str
    html: str
    headings: tuple[Heading, ...] = ()
    #: The id of each entry that it shows, with the anchor of that place.
    entries: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Part:
    """A game's chapters. The last part has no game: it holds the site's own pages and the notices."""

    game: Game | None
    chapters: tuple[Chapter, ...]

    @property
    def title(self) -> str:
        """Its name in the contents."""
        return self.game.name if self.game else say("About this book")


@dataclass(frozen=True)
class IndexLine:
    """An entry in the index."""

    name: str
    kind: str
    #: The name of its game.
    game: str
    anchor: str

    @property
    def letter(self) -> str:
        """The heading that it stands under."""
        return initial(self.name)


@dataclass(frozen=True)
class _Draft:
    """A chapter whose links still lead to the site."""

    id: str
    document: Document
    section: str
    body: Element
    #: By an id in the page, the id in the book.
    anchors: Mapping[str, str]


def parts(job: Job) -> tuple[Part, ...]:
    """The whole book, or `BadContent` with every mistake. The site's home gives way to the book's cover."""
    return job.once("chapters", lambda: _parts(job))


def _parts(job: Job) -> tuple[Part, ...]:
    site = Site(replace(job.project, pages=tuple(map(_for_paper, job.project.pages))), job.name)
    renderer = BookRenderer(site, job)
    taken: set[str] = set()
    drafts: list[_Draft] = []
    shown: dict[str, dict[str, tuple[_Draft, str]]] = {}
    for game in site.games:
        own = [_draft(renderer.page(page), page.section, taken) for page in site.pages(game.id)]
        found = _shown(game, own)
        if rest := [entry for entry in game.entries.values() if entry.id not in found]:
            own.append(_draft(renderer.appendix(game, rest), "", taken))
        shown[game.id] = _shown(game, own)
        drafts += own
    closing = [page for page in site.pages("") if page.path != "index.html"]
    drafts += [_draft(renderer.page(page), page.section, taken) for page in closing]
    drafts.append(_draft(renderer.notices(), "", taken))
    if renderer.mistakes:
        raise BadContent(renderer.mistakes)

    targets = {"index.html": drafts[0].id}
    for draft in drafts:
        targets[draft.document.path] = draft.id
        targets |= {f"{draft.document.path}#{old}": new for old, new in draft.anchors.items()}
    for game_id, places in shown.items():
        targets |= {entry_path(game_id, key): anchor for key, (_, anchor) in places.items()}

    def chapter(draft: _Draft) -> Chapter:
        _relink(draft, targets, job)
        places = shown.get(draft.document.game, {})
        return Chapter(
            draft.id,
            draft.document.title,
            draft.section,
            f'<div class="rb-chapter" id="{draft.id}">{written(draft.body)}</div>',
            tuple(
                replace(each, anchor=draft.anchors[each.anchor])
                for each in draft.document.contents
                if each.anchor in draft.anchors
            ),
            tuple((key, anchor) for key, (where, anchor) in places.items() if where is draft),
        )

    return tuple(
        Part(game, tuple(chapter(each) for each in drafts if each.document.game == (game.id if game else "")))
        for game in (*site.games, None)
    )


def index(parts: Iterable[Part]) -> tuple[IndexLine, ...]:
    """Every entry of every game, from A to Z."""
    lines = [
        IndexLine(part.game.entries[key].name, part.game.entries[key].kind, part.game.name, anchor)
        for part in parts
        if part.game
        for chapter in part.chapters
        for key, anchor in chapter.entries
    ]
    return tuple(sorted(lines, key=lambda line: (natural(line.name), line.game, line.anchor)))


def _for_paper(page: Page) -> Page:
    """The summary of a page that opens with a calculator promises what a book cannot do."""
    return replace(page, summary="") if page.body.split()[:2] == ["::", "calculator"] else page


def _draft(document: Document, section: str, taken: set[str]) -> _Draft:
    """Give a page, and everything in it, ids that nothing else in the book has."""

    def fresh(wanted: str) -> str:
        name = stem = re.sub(r"[^a-z0-9-]", "-", wanted.lower())
        count = 1
        while name in taken:
            count += 1
            name = f"{stem}-{count}"
        taken.add(name)
        return name

    own = fresh("ch-" + document.path.removesuffix(".html"))
    body = read(document.html)
    anchors: dict[str, str] = {}
    for element in body.iterfind(".//*[@id]"):
        old = element.attrib["id"]
        element.set("id", fresh(f"{own}--{old}"))
        anchors.setdefault(old, element.attrib["id"])
    return _Draft(own, document, section, body, anchors)


def _shown(game: Game, drafts: list[_Draft]) -> dict[str, tuple[_Draft, str]]:
    """Where each entry is first shown. A heading of the prose that has an entry's name is not that entry."""
    found: dict[str, tuple[_Draft, str]] = {}
    for draft in drafts:
        for key in draft.document.shows:
            if key in game.entries and key in draft.anchors:
                found.setdefault(key, (draft, draft.anchors[key]))
    return found


def _relink(draft: _Draft, targets: Mapping[str, str], job: Job) -> None:
    def own(old: str) -> str:
        return draft.anchors.get(old, draft.id)

    for element in draft.body.iter():
        for name, value in list(element.attrib.items()):
            if name in _ID_LISTS:
                element.set(name, " ".join(map(own, value.split())))
            elif name.endswith("href") and value.startswith("#"):
                element.set(name, "#" + own(unquote(value[1:])))
            elif name == "href" and value.startswith("@/"):
                address = unquote(value[2:])
                if target := targets.get(address) or targets.get(address.partition("#")[0]):
                    element.set(name, f"#{target}")
                elif job.site_url:  # A file to download, or a game that the book leaves out.
                    element.set(name, f"{job.site_url.rstrip('/')}/{value[2:]}")
                else:
                    del element.attrib[name]
            elif name == "src" and value.startswith("@/"):
                if file := job.project.files.get(unquote(value[2:])):
                    kind = mimetypes.guess_type(file.name)[0] or "application/octet-stream"
                    element.set(name, f"data:{kind};base64,{b64encode(file.read_bytes()).decode()}")
            elif "url(#" in value:
                element.set(name, _SVG_LINK.sub(lambda link: f"url(#{own(link[1])})", value))
