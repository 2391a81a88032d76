"""Entries' texts, each looked up once for its HTML and for what it refers to."""

import re
from collections.abc import Hashable
from dataclasses import dataclass
from hashlib import sha256

from rulebinder.browser.book import Book, Render
from rulebinder.link.resolve import resolve
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import to_html
from rulebinder.project import Project
from rulebinder.render.memory import Memory
from rules_py.entries import Entry
from rules_py.game import Game
from rules_py.texts import Steps, texts_in

#: Finds every `{entry-id.name}`.
_FOREIGN_FIGURE = re.compile(r"\{[\w-]*\.")


@dataclass(frozen=True)
class Passage:
    """A finished text."""

    html: str
    #: The game id and entry id of everything that it refers to.
    uses: frozenset[tuple[str, str]]


class Prose:
    """A project's texts. One is looked up again when it, a figure that it may show, or any name changes."""

    def __init__(self, project: Project, memory: Memory) -> None:
        self._games, self._memory = project.games, memory
        entries = [(game.id, entry) for game in project.games for entry in game.entries.values()]
        #: Changes whenever the name of any entry does.
        self.names = digest(
            [(game, e.id, e.name, e.aliases, e.former, e.term, e.parameter) for game, e in entries]
        )
        self._figures = {(game, entry.id): repr(entry.values()) for game, entry in entries}
        #: Changes whenever a figure of any entry does.
        self.all_figures = digest(self._figures)

    def book(self, game: Game) -> Book:
        """A game's book, which renders its text on demand."""
        return Book(game, self.render(game))

    def render(self, game: Game) -> Render:
        """How a game's book renders text."""
        return lambda text, entry_id, inline: self.passage(game, text, entry_id, inline).html

    def passage(self, game: Game, text: str, entry_id: str, inline: bool = False) -> Passage:
        """A text of the entry with this id; for "", of the game itself."""

        def look_up() -> Passage:
            found = resolve(text, Scope(game, self._games, game.entries.get(entry_id)), inline=inline)
            return Passage(to_html(found.tokens), frozenset(found.uses))

        return self._memory.recall(("text", self.key(game, text, entry_id), inline), look_up)

    def key(self, game: Game, text: str, entry_id: str) -> Hashable:
        """Everything that the meaning of a text depends on."""
        foreign = _FOREIGN_FIGURE.search(text)
        figures = self.all_figures if foreign else self._figures.get((game.id, entry_id))
        return self.names, figures, game.id, entry_id, text


def texts_of(game: Game, memory: Memory) -> list[tuple[str, Entry | None, Steps]]:
    """A game's texts, which are searched for once in a build."""
    return memory.about(game, "texts", lambda: list(texts_in(game)))


def digest(value: object) -> bytes:
    """A short stand-in for a value, to tell whether it has changed."""
    return sha256(ascii(value).encode()).digest()
