"""Entries' texts, each looked up once for its HTML and for what it refers to."""

import re
from dataclasses import dataclass
from hashlib import sha256

from rulebinder.browser.book import Book, Render
from rulebinder.link.lexicon import plurals
from rulebinder.link.resolve import resolve
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import to_html
from rulebinder.project import Project
from rulebinder.render.memory import Memory
from rules_py.entries import Entry
from rules_py.game import Game
from rules_py.names import fold
from rules_py.texts import Steps, texts_in

#: Finds every `{entry-id.name}`.
_FOREIGN_FIGURE = re.compile(r"\{[\w-]*\.")
#: With more changed names than this, to search for them costs more than it saves.
_MOST_CHANGES = 100


@dataclass(frozen=True)
class Passage:
    """A finished text."""

    html: str
    #: The game id and entry id of everything that it refers to.
    uses: frozenset[tuple[str, str]]
    #: Whether it has no mistake.
    is_sound: bool


class Prose:
    """A project's texts. One is looked up again when it changes, or a figure or a name that it may show."""

    def __init__(self, project: Project, memory: Memory) -> None:
        self._games, self._left_out, self._memory = project.games, project.games_left_out, memory
        entries = [(game.id, entry) for game in project.games for entry in game.entries.values()]
        self._named = [
            (game, e.id, e.name, e.aliases, e.former, e.term, e.parameter, e.kind) for game, e in entries
        ]
        #: Changes whenever the name of any entry does.
        self.names = digest(self._named)
        memory.keep(("names", self.names), self._named)
        self._changes: dict[bytes, re.Pattern[str]] = {}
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
        figures = self.all_figures if _FOREIGN_FIGURE.search(text) else self._figures.get((game.id, entry_id))
        key = ("text", figures, game.id, entry_id, text, inline)
        kept: tuple[bytes, Passage] | None = self._memory.get(key)
        if kept and kept[0] == self.names:
            return kept[1]
        # The HTML shows what figures and entities have added to the words.
        if kept and not self._changed_since(kept[0]).search(_letters(text + kept[1].html)):
            passage = kept[1]
        else:
            scope = Scope(game, self._games, game.entries.get(entry_id), left_out=self._left_out)
            found = resolve(text, scope, inline=inline)
            passage = Passage(to_html(found.tokens), frozenset(found.uses), not found.mistakes)
        self._memory.keep(key, (self.names, passage))
        return passage

    def _changed_since(self, names: bytes) -> re.Pattern[str]:
        """Finds, in `_letters`, the start of each name that has come, gone or changed since a build."""
        if names not in self._changes:
            old, starts = self._memory.get(("names", names)) or [], set()
            changed = {*old} ^ {*self._named}
            for _, key, name, aliases, former, *_ in changed:
                forms = [form for each in (name, *aliases) for form in (each, *plurals(each))]
                starts |= {fold(form).partition(" ")[0] for form in (key, *former, *forms)}
            # Of two terms that are spelt alike the first wins, so a new order may change any text.
            in_order = [e for e in old if e not in changed] == [e for e in self._named if e not in changed]
            is_small = old and in_order and len(changed) <= _MOST_CHANGES
            self._changes[names] = re.compile("|".join(map(re.escape, starts)) if is_small else "")
        return self._changes[names]


def _letters(text: str) -> str:
    return fold(text).replace(" ", "")


def prose_of(project: Project, memory: Memory) -> Prose:
    """A project's texts, the same for checking as for drawing."""
    return memory.about(project.games, "prose", lambda: Prose(project, memory))


def texts_of(game: Game, memory: Memory) -> list[tuple[str, Entry | None, Steps]]:
    """A game's texts, which are searched for once in a build."""
    return memory.about(game, "texts", lambda: list(texts_in(game)))


def digest(value: object) -> bytes:
    """A short stand-in for a value, to tell whether it has changed."""
    return sha256(ascii(value).encode()).digest()
