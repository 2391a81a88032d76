"""Entries' texts, each looked up once for its HTML and for what it refers to."""

import re
from dataclasses import dataclass
from hashlib import sha256

from rulebinder.browser.book import Book
from rulebinder.link.resolve import resolve
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import to_html
from rulebinder.project import Project
from rulebinder.render.memory import Memory
from rules_py.game import Game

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
        self.names = _digest(
            [(game, e.id, e.name, e.aliases, e.former, e.term, e.parameter) for game, e in entries]
        )
        self._figures = {(game, entry.id): repr(entry.values()) for game, entry in entries}
        self._all_figures = _digest(self._figures)

    def book(self, game: Game) -> Book:
        """A game's book, which renders its text on demand."""
        return Book(game, lambda text, entry_id, inline: self.passage(game, text, entry_id, inline).html)

    def passage(self, game: Game, text: str, entry_id: str, inline: bool = False) -> Passage:
        """A text of the entry with this id; for "", of the game itself."""

        def look_up() -> Passage:
            found = resolve(text, Scope(game, self._games, game.entries.get(entry_id)), inline=inline)
            return Passage(to_html(found.tokens), frozenset(found.uses))

        foreign = _FOREIGN_FIGURE.search(text)
        figures = self._all_figures if foreign else self._figures.get((game.id, entry_id))
        return self._memory.recall(("text", self.names, figures, game.id, entry_id, text, inline), look_up)


def _digest(value: object) -> bytes:
    return sha256(ascii(value).encode()).digest()
