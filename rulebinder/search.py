"""What search finds: every entry and every section of a page, as a script that loads on demand."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from functools import partial
from operator import attrgetter

from rulebinder.browser.book import Book, entry_path
from rulebinder.extension_set import extensions_of
from rulebinder.html_tree import Node, attribute, unchanging, walk
from rulebinder.project import Page, Project
from rulebinder.render.memory import Memory
from rulebinder.render.prose import texts_of
from rulebinder.resources import NODE_MODULES
from rules_py.extension import SearchItem
from rules_py.language import translated

INDEX_PATH = "assets/search/index.js"
LIBRARY_PATH = "assets/search/minisearch.js"
_HEADINGS = {"h2", "h3", "h4"}
_UNREAD = {"h1", "script", "style", "svg", "template", "nav", "form", "button", "select", "rule-calculator"}
#: Parts of a page that repeat what is found by itself.
_UNREAD_CLASSES = {
    "rb-entry",
    "rb-eyebrow",
    "rb-glossary",
    "rb-letter",
    "rb-sortable",
    "rb-tile",
    "headerlink",
}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "mark", "s", "strong", "sub", "sup"}
_NOTHING_MORE = SearchItem()


@dataclass(kw_only=True, slots=True)
class Finding:
    """Something that a search can find. `search/finder.js` reads the fields in this order."""

    game: str
    kind: str
    name: str
    #: Its address, from the site's root.
    url: str
    aliases: tuple[str, ...] = ()
    #: The title of the page that a section is part of, or the factions that have an entry.
    within: str = ""
    text: str
    #: What a unit or an upgrade costs as it starts.
    price: str = ""


def index_files(
    project: Project,
    books: Mapping[str, Book],
    rendered_pages: Mapping[str, str],
    memory: Memory | None = None,
) -> dict[str, bytes]:
    """The files of search, by their path in the site.

    `books` is keyed by game id, and `rendered_pages` holds the HTML of each page's body by `Page.path`.
    """
    memory = memory or Memory()
    findings = [finding for game in project.games for finding in entry_findings(books[game.id], memory)]
    for page in project.pages:
        findings += page_findings(page, rendered_pages[page.path], memory)
    row = attrgetter(*(each.name for each in fields(Finding)))
    index = {
        "games": [(game.id, game.name) for game in project.games],
        "costs": [word for game in project.games for word in game.price_words],
        "rows": [*map(row, findings)],
    }
    # A script, since file:// forbids fetch; parsing one string is quicker than parsing a literal.
    text = json.dumps(json.dumps(index, ensure_ascii=False, separators=(",", ":")), ensure_ascii=False)
    library = (NODE_MODULES / "minisearch/dist/umd/index.js").read_bytes()
    return {
        # The byte order mark fixes the encoding, whatever a server says.
        INDEX_PATH: f"self.rulebinderSearchIndex = JSON.parse({text});\n".encode("utf-8-sig"),
        LIBRARY_PATH: library.partition(b"//# sourceMappingURL")[0],
    }


def entry_findings(book: Book, memory: Memory | None = None) -> Iterator[Finding]:
    """A game's entries, each with all of its text as a reader sees it."""
    memory = memory or Memory()
    parts: dict[str, list[str]] = defaultdict(list)
    for text, entry, path in texts_of(book.game, memory):
        if entry is not None:
            label = f"{path[-1]}: " if path[-2:-1] == ("facts",) else ""
            html = str(book.text(text, entry))
            parts[entry.id].append(label + memory.recall(("words", html), partial(plain_text, html)))
    more = [item for each in extensions_of(book.game) if each.search for item in each.search(book)]
    about = {item.entry: item for item in more if item.within or item.price}
    for item in more:
        parts[item.entry] = (
            [*item.words, *parts[item.entry]] if item.first else parts[item.entry] + [*item.words]
        )
    left_out = {item.entry for item in more if item.left_out}
    for entry in (each for each in book.game.entries.values() if each.id not in left_out):
        traits = [value for value in entry.values().values() if isinstance(value, str)]
        told = about.get(entry.id, _NOTHING_MORE)
        yield Finding(
            game=book.game.id,
            kind=translated(entry.kind),
            name=entry.name,
            url=entry_path(book.game.id, entry.id),
            aliases=entry.aliases,
            within=told.within,
            text=_strung([*parts[entry.id], *traits]),
            price=told.price,
        )
    for item in more:
        if item.url:
            place = {"url": item.url.removeprefix("@/"), "within": item.within, "price": item.price}
            yield Finding(
                game=book.game.id,
                kind=translated(item.kind),
                name=item.name,
                text=_strung([*item.words]),
                aliases=(),
                **place,
            )


def _strung(texts: list[str]) -> str:
    return " · ".join(dict.fromkeys(filter(None, texts)))


def page_findings(page: Page, html: str, memory: Memory | None = None) -> Iterator[Finding]:
    """A page and its sections. Entries that it shows are left out, since each is found by itself."""
    top, *sections = (memory or Memory()).recall(("sections", html), lambda: _sections(html))
    yield Finding(
        game=page.game, kind=translated("page"), name=page.title, url=page.path, text=_joined(top.text)
    )
    for section in sections:
        if name := _joined(section.heading):
            url, text = f"{page.path}#{section.anchor}", _joined(section.text)
            yield Finding(
                game=page.game, kind=translated("section"), name=name, url=url, within=page.title, text=text
            )


def plain_text(html: str) -> str:
    """The words of some HTML."""
    return _joined([part for each in _sections(html) for part in (*each.heading, " ", *each.text)])


@dataclass
class _Section:
    anchor: str = ""
    heading: list[str] = field(default_factory=list)
    text: list[str] = field(default_factory=list)


def _joined(parts: list[str]) -> str:
    return " ".join("".join(parts).split())


def _sections(html: str) -> list[_Section]:
    """Some HTML, cut at the headings that can be linked to."""
    sections = [_Section()]
    into = sections[0].text
    for part in walk(unchanging(html), _is_unread):
        if isinstance(part, str):
            into.append(part)
            continue
        element, opens = part
        if element.tag in _HEADINGS and not opens:
            into = sections[-1].text
        elif element.tag in _HEADINGS and (anchor := attribute(element, "id")):
            sections.append(_Section(anchor))
            into = sections[-1].heading
        if element.tag not in _INLINE:
            into.append(" ")
    return sections


def _is_unread(element: Node) -> bool:
    return element.tag in _UNREAD or not _UNREAD_CLASSES.isdisjoint(attribute(element, "class").split())
