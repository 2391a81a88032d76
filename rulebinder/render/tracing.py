"""Notes what a template reads of a game, so that it is drawn again only when some of that changes."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, cast

from rulebinder.browser.book import Book
from rulebinder.render.memory import Memory
from rulebinder.render.site import Site
from rules_py.entries import Entry, Source
from rules_py.game import Game

#: What was read: "field" or "entry" and its name, or "text" and the arguments that render it.
_Read = tuple[Any, ...]


class Tracer:
    """Draws parts of one game. Values are compared as text, since `==` overlooks the order of a mapping."""

    def __init__(self, site: Site, game: Game, memory: Memory) -> None:
        self._site, self._game, self._memory = site, game, memory
        self._values: dict[_Read, str] = {}

    def draw(self, key: Hashable, entry: Entry, render: Callable[..., str]) -> str:
        """An entry's HTML. `render` takes `site`, `book` and `game`; `key` names its other inputs."""
        key = ("drawn", self._game.id, entry.id, key)
        kept: tuple[str, dict[_Read, str]] | None = self._memory.get(key)
        if kept and all(self._value(read) == value for read, value in kept[1].items()):
            return kept[0]
        reads: set[_Read] = {("entry", entry.id)}

        def text(*arguments: object) -> str:
            reads.add(read := ("text", *arguments))
            return self._value(read)

        game, site = cast(Game, _WatchedGame(self._game, reads)), _WatchedSite(self._site)
        html = render(site=site, book=Book(game, text), game=game)
        if not site.was_read:
            self._memory.keep(key, (html, {read: self._value(read) for read in reads}))
        return html

    def _value(self, read: _Read) -> str:
        if read not in self._values:
            what, name, *rest = read
            if what == "text":
                self._values[read] = self._site.prose.passage(self._game, name, *rest).html
            elif what == "entry":
                self._values[read] = repr(self._game.entries.get(name))
            else:
                self._values[read] = repr(getattr(self._game, name))
        return self._values[read]


class _WatchedSite:
    """Anything can be reached from the site, so what reads it is always drawn again."""

    def __init__(self, site: Site) -> None:
        self._site, self.was_read = site, False

    def __getattr__(self, name: str) -> object:
        self.was_read = True
        return getattr(self._site, name)


class _WatchedGame:
    def __init__(self, game: Game, reads: set[_Read]) -> None:
        self._game, self._reads = game, reads
        self.entries = _WatchedEntries(game.entries, reads)

    def __getattr__(self, name: str) -> object:
        # A method is noted as its `repr`, which holds the whole game.
        value = getattr(self._game, name)
        self._reads.add(("field", name))
        return value

    def source_of(self, entry: Entry) -> Source:
        """Every entry asks for this, and it reads only the sources."""
        return Game.source_of(cast(Game, self), entry)


class _WatchedEntries(Mapping[str, Entry]):
    def __init__(self, entries: Mapping[str, Entry], reads: set[_Read]) -> None:
        self._entries, self._reads = entries, reads

    def __getitem__(self, key: str) -> Entry:
        self._reads.add(("entry", key))
        return self._entries[key]

    def __iter__(self) -> Iterator[str]:
        self._reads.add(("field", "entries"))
        return iter(self._entries)

    def __len__(self) -> int:
        self._reads.add(("field", "entries"))
        return len(self._entries)
