"""Notes what a template reads of a game, so that it is drawn again only when some of that changes."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import Any, NamedTuple, cast

from jinja2.runtime import Macro
from markupsafe import Markup

from rulebinder.render.memory import Memory
from rulebinder.render.prose import digest
from rulebinder.render.site import Site, SiteBook
from rules_py.entries import Entry, Source
from rules_py.game import Game, Mark

#: What was read: "field" or "entry" and its name, "text" and the arguments that render it, or a "call" of
#: the game's or an "answer" of the book's, each with a method's name and its arguments.
_Read = tuple[Any, ...]


class Tracer:
    """Draws parts of one game. Values are compared as text, since `==` overlooks the order of a mapping."""

    def __init__(self, site: Site, game: Game, memory: Memory) -> None:
        self._site, self._game, self._memory = site, game, memory
        self._values: dict[_Read, object] = {}
        self._methods = site.extensions.on_book

    def draw(self, key: Hashable, entry: Entry | None, render: Callable[..., str]) -> str:
        """An entry's HTML, or a block's. `render` takes `site`, `book` and `game`; `key` names the rest."""
        key = self._key(key, entry)
        kept: tuple[str, dict[_Read, object]] | None = self._memory.get(key)
        if kept and all(self._value(read) == value for read, value in kept[1].items()):
            return kept[0]
        untraced = partial(render, site=self._site, book=self._site.book(self._game.id), game=self._game)
        if self._memory.get(("reads the site", key)):
            return untraced()
        # In the order of reading, so that the next build asks nothing that the template would not.
        reads: dict[_Read, None] = {("entry", entry.id): None} if entry else {}

        def text(*arguments: object) -> str:
            reads[read := ("text", *arguments)] = None
            return cast(str, self._value(read))

        game, site = cast(Game, _WatchedGame(self._game, reads)), cast(Site, _WatchedSite())
        methods: dict[str, Callable[..., object]] = {
            name: partial(self._asked, name, reads) for name in self._methods
        }
        methods["line"] = partial(self._line, reads)
        try:
            html = render(site=site, book=SiteBook(game, text, site, methods), game=game)
        except _ReadsTheSite:
            self._memory.keep(("reads the site", key), True)
            return untraced()
        self._memory.keep(key, (html, {read: self._value(read) for read in reads}))
        return html

    def _line(self, reads: dict[_Read, None], _: SiteBook, macro: Macro, entry: Entry) -> Markup:
        """`book.line`, which is kept by itself. What it reads, its block reads too."""
        html = self.draw(key := ("line", macro.name), entry, lambda book, **_: macro(book, entry))
        if not (kept := self._memory.get(self._key(key, entry))) or kept[0] is not html:
            raise _ReadsTheSite
        reads.update(dict.fromkeys(kept[1]))
        return cast(Markup, html)

    def _key(self, key: Hashable, entry: Entry | None) -> Hashable:
        return "drawn", self._game.id, entry and entry.id, key

    def _asked(
        self, name: str, reads: dict[_Read, None], book: SiteBook, *given: object, **named: object
    ) -> object:
        """An extension's method of `book`. Where it needs the site, a plain answer is noted in its place."""
        try:
            return self._methods[name](book, *given, **named)
        except _ReadsTheSite:
            entries = self._game.entries
            arguments = [_Id(e.id) if isinstance(e, Entry) and entries.get(e.id) is e else e for e in given]
            if named or not all(isinstance(each, str | _Id) for each in arguments):
                raise
            if not isinstance(answer := self._value(read := ("answer", name, *arguments)), str | None):
                raise
            reads[read] = None
            return answer

    def _value(self, read: _Read) -> object:
        if read not in self._values:
            what, name, *rest = read
            if what == "text":
                self._values[read] = self._site.prose.passage(self._game, name, *rest).html
            elif what == "entry":
                self._values[read] = self._stamp(self._game.entries.get(name))
            elif what == "answer":
                given = (self._game.entries[each.id] if isinstance(each, _Id) else each for each in rest)
                self._values[read] = getattr(self._site.book(self._game.id), name)(*given)
            elif what == "call":
                try:
                    self._values[read] = getattr(self._game, name)(*rest)
                except KeyError:  # Its entry has gone since.
                    self._values[read] = ""
            elif name == "entries":
                self._values[read] = self._stamp(tuple(self._game.entries.values()))
            else:
                self._values[read] = self._stamp(getattr(self._game, name))
        return self._values[read]

    def _stamp(self, value: object) -> str:
        """The entries of a file that did not change are the same objects as in the last build."""
        if isinstance(value, tuple):
            return digest([*map(self._stamp, value)]).hex()
        return self._memory.about(value, "stamp", lambda: digest(value).hex())


class _Id(NamedTuple):
    """Stands for an entry as it is in each build."""

    id: str


class _ReadsTheSite(Exception):
    """Anything can be reached from the site, so what reads it is always drawn again."""


class _WatchedSite:
    def __getattr__(self, name: str) -> object:
        raise _ReadsTheSite


class _WatchedGame:
    def __init__(self, game: Game, reads: dict[_Read, None]) -> None:
        self._game, self._reads = game, reads
        self.entries = _WatchedEntries(game.entries, reads)

    def __getattr__(self, name: str) -> object:
        # A method is noted as its `repr`, which holds the whole game.
        value = getattr(self._game, name)
        self._reads["field", name] = None
        return value

    def name_of(self, entry_id: str) -> str:
        """Every link asks for this and for `page_of`, so only their answers are noted."""
        self._reads["call", "name_of", entry_id] = None
        return self._game.name_of(entry_id)

    def page_of(self, entry_id: str) -> str:
        self._reads["call", "page_of", entry_id] = None
        return self._game.page_of(entry_id)

    def mark_of(self, name: str) -> Mark | None:
        """Every heading asks for this, and it reads only the marks."""
        self._reads["field", "marks"] = None
        return self._game.mark_of(name)

    def source_of(self, entry: Entry) -> Source:
        """Every entry asks for this, and it reads only the sources."""
        return Game.source_of(cast(Game, self), entry)

    def figure(self, rule: str, name: str) -> Decimal:
        """This reads only the rule."""
        return Game.figure(cast(Game, self), rule, name)


class _WatchedEntries(Mapping[str, Entry]):
    def __init__(self, entries: Mapping[str, Entry], reads: dict[_Read, None]) -> None:
        self._entries, self._reads = entries, reads

    def __getitem__(self, key: str) -> Entry:
        self._reads["entry", key] = None
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        self._reads["field", "entries"] = None
        return iter(self._entries)

    def __len__(self) -> int:
        self._reads["field", "entries"] = None
        return len(self._entries)
