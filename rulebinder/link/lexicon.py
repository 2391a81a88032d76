"""A game's names: which entry a reference means, and where its terms stand in a sentence."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from weakref import finalize

from rules_py.entries import Entry
from rules_py.errors import Ambiguous, Unreadable
from rules_py.game import Game
from rules_py.names import did_you_mean, fold
from rules_py.wording import capital, listed

_WORD = re.compile(r"\w+")
#: "2", "+1", "3+", "X" or any of them in brackets, after a term that takes a number.
_VALUE = r"[+−-]?(?:\d+(?:[dD]\d+)?|X)(?:\+(?!\w))?"
_PARAMETER = re.compile(rf" ?\({_VALUE}[\"”″]?\)| {_VALUE}(?!\w|[.,]\d)")
_LAST_PARAMETER = re.compile(rf"(?:{_PARAMETER.pattern})$")
#: One character for one, so that a match has the same place in the text as typed.
_PLAIN = str.maketrans("’‘\N{NO-BREAK SPACE}", "'' ")


def plurals(name: str) -> set[str]:
    """The regular English plurals of a name: Stands, Classes, Abilities, Lines of Sight."""
    head, of, tail = name.partition(" of ")
    if head.endswith(("s", "x", "z", "ch", "sh")):
        heads = {head + "es"}
    elif re.search(r"[^aeiou]y$", head):
        heads = {head[:-1] + "ies"}
    elif head.endswith("o"):
        heads = {head + "s", head + "es"}
    else:
        heads = {head + "s"}
    return {each + of + tail for each in heads}


def _forms(entries: list[Entry]) -> Iterator[list[tuple[str, Entry]]]:
    """Names, then aliases, then plurals: the order in which they claim a spelling."""
    names = [(entry.name, entry) for entry in entries]
    aliases = [(alias, entry) for entry in entries for alias in entry.aliases]
    yield names
    yield aliases
    yield [(plural, entry) for name, entry in names + aliases for plural in sorted(plurals(name))]


class Lexicon:
    """The names of one game."""

    def __init__(self, game: Game) -> None:
        self._game_name = game.name
        self._entries = game.entries

    @cached_property
    def _meanings(self) -> dict[str, dict[str, Entry]]:
        meanings: dict[str, dict[str, Entry]] = {}
        entries = list(self._entries.values())
        former = [(name, entry) for entry in entries for name in entry.former]
        for forms in (*_forms(entries), [(entry.id, entry) for entry in entries], former):
            claims: dict[str, dict[str, Entry]] = defaultdict(dict)
            for form, entry in forms:
                claims[fold(form)][entry.id] = entry
            meanings = claims | meanings
        return dict(meanings)

    @cached_property
    def _terms(self) -> tuple[dict[str, Entry], dict[str, list[int]]]:
        """Terms by their spelling, and by first word the lengths that are worth a try, longest first."""
        spellings: dict[str, Entry] = {}
        lengths: dict[str, set[int]] = defaultdict(set)
        for forms in _forms([entry for entry in self._entries.values() if entry.term]):
            for form, entry in forms:
                plain = form.translate(_PLAIN)
                if first := _WORD.match(plain):
                    # A term in lower case also starts sentences.
                    for word in (first[0], capital(first[0])):
                        spelling = word + plain[first.end() :]
                        spellings.setdefault(spelling, entry)
                        lengths[word].add(len(spelling))
                    # “9 of staffs” can only be the card, while “fire and ice” may be plain words.
                    if entry.kind == "card" and first[0].isdigit():
                        spellings.setdefault(plain.lower(), entry)
        return spellings, {word: sorted(each, reverse=True) for word, each in lengths.items()}

    def knows(self, name: str) -> bool:
        """Whether some entry goes by this name."""
        return name in self._entries or fold(name) in self._meanings

    def find(self, name: str) -> Entry:
        """The entry with this id, name or alias, in any case, in the plural or with its number."""
        if name in self._entries:
            return self._entries[name]
        found = list(self._meanings.get(fold(name), {}).values())
        if not found:
            bare = self._meanings.get(fold(_LAST_PARAMETER.sub("", name)), {})
            found = [entry for entry in bare.values() if entry.parameter]
        # `Guard+` and `Guard` fold to the same letters.
        found = [entry for entry in found if entry.name.casefold() == name.casefold()] or found
        if len(found) > 1:
            ids = listed((f"“{entry.id}”" for entry in found), "or")
            raise Ambiguous(f"“{name}” could mean {ids}. Write the id.")
        if not found:
            known = [*self._entries, *(entry.name for entry in self._entries.values())]
            raise Unreadable(f"{self._game_name} has no entry “{name}”.{did_you_mean(name, known)}")
        return found[0]

    def terms_in(self, text: str) -> Iterator[tuple[int, int, Entry]]:
        """The start, end and entry of each term in some text; the longest wins, and case counts."""
        spellings, lengths = self._terms
        text, end = text.translate(_PLAIN), 0
        for word in _WORD.finditer(text):
            if (start := word.start()) < end:
                continue
            for length in lengths.get(word[0], ()):
                stop = start + length
                entry = spellings.get(text[start:stop])
                if entry and stop <= len(text) and not _WORD.match(text, stop):
                    parameter = entry.parameter and _PARAMETER.match(text, stop)
                    end = parameter.end() if parameter else stop
                    yield start, end, entry
                    break


_LEXICONS: dict[int, Lexicon] = {}


def lexicon_of(game: Game) -> Lexicon:
    """A game's lexicon, made once. It is kept by identity, since a game holds mappings and has no hash."""
    if id(game) not in _LEXICONS:
        _LEXICONS[id(game)] = Lexicon(game)
        finalize(game, _LEXICONS.pop, id(game))
    return _LEXICONS[id(game)]
