"""The collection as a document on the shelf.

Restoring a backup puts its collection beside the player's own. All that can be read count as one, with the
higher count of each model, and the next change writes them as one.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rules_py.calculator import Context, Shelve
from rules_py.errors import Unreadable
from rules_py.lists import shelf
from rules_py.lists.collection.models import Model
from rules_py.lists.editions import heirs
from rules_py.lists.game import ListGame
from rules_py.names import fold, slug
from rules_py.records import from_plain, to_json
from rules_py.wording import say

FORMAT = 1
MOST_OWNED = 9999


@dataclass(frozen=True, kw_only=True)
class Owned:
    """How many of a model the player has."""

    model: Model
    count: int


@dataclass(frozen=True, kw_only=True)
class Document:
    """A collection as it is stored."""

    format: int
    models: tuple[Owned, ...]
    #: How many times it was written. Two tabs that write at once give theirs the same number.
    revision: int = 0


class Collection:
    """What the player owns, found by today's models. It looks nothing up, so a large game fetches nothing."""

    def __init__(self, game: ListGame, owned: Iterable[Owned]) -> None:
        self._heirs = game.derived(heirs)
        self.owned = tuple(owned)
        self._by_mark: dict[tuple[str, str], list[Owned]] = {}
        for each in self.owned:
            for mark in self._marks(each.model):
                self._by_mark.setdefault(mark, []).append(each)
        self._units = {unit for unit, _ in self._by_mark}

    def _known_by(self, name: str, entry: str) -> list[str]:
        heir = self._heirs.get(slug(entry)) or self._heirs.get(slug(name))
        return [fold(name), *(f"#{each}" for each in (entry, heir) if each)]

    def _marks(self, model: Model) -> list[tuple[str, str]]:
        units = self._known_by(model.unit, model.unit_id) if model.unit else [""]
        return [(unit, name) for unit in units for name in self._known_by(model.name, model.id)]

    def entries(self, model: Model) -> list[Owned]:
        """What is stored of a model, under its names of today or of before."""
        units, names = (fold(model.unit), f"#{model.unit_id}"), (fold(model.name), f"#{model.id}")
        return [each for unit in units for name in names for each in self._by_mark.get((unit, name), ())]

    def count(self, model: Model) -> int:
        """How many the player has."""
        return max((each.count for each in self.entries(model)), default=0)

    def has_of_unit(self, name: str, ids: Iterable[str]) -> bool:
        """Whether it holds any model of an imported unit, which is known without the unit's inside."""
        return fold(name) in self._units or any(f"#{each}" in self._units for each in ids)

    def lacking(self, needed: Mapping[Model, int]) -> Counter[Model]:
        """How many more of each model it would take."""
        return +Counter({model: count - self.count(model) for model, count in needed.items()})


@lru_cache(maxsize=8)
def read(text: str) -> Document:
    """A stored collection. Anything else is `Unreadable`."""
    document = from_plain(Document, shelf.parsed(text, FORMAT))
    if any(not 0 < each.count <= MOST_OWNED for each in document.models):
        raise Unreadable(say("A count must be from 0 to {most}.", most=MOST_OWNED))
    return document


def documents(context: Context) -> tuple[dict[str, Document], list[shelf.Damaged]]:
    """The collections on the shelf that can be read, by key, and those that cannot."""
    sound, damaged = {}, []
    for key in shelf.collection_keys(context):
        try:
            sound[key] = read(context.shelf[key])
        except Unreadable as error:
            damaged.append(shelf.Damaged(key, error.message))
    return sound, damaged


_latest: list[tuple[ListGame, list[str], Collection]] = []


def collection(context: Context) -> Collection:
    """The player's collection. Every edit of a list asks for it, so the last one is remembered."""
    texts = [context.shelf[key] for key in shelf.collection_keys(context)]
    if not (_latest and _latest[0][0] is context.game and _latest[0][1] == texts):
        most: dict[Model, Owned] = {}
        for document in documents(context)[0].values():
            for each in document.models:
                most[each.model] = max(most.get(each.model, each), each, key=lambda owned: owned.count)
        _latest[:] = [(context.game, texts, Collection(context.game, most.values()))]
    return _latest[0][2]


def written(context: Context, counts: Mapping[Model, int]) -> tuple[Shelve, ...]:
    """Set some counts in the collection as the shelf has it now. A damaged one is left as it is."""
    if any(not 0 <= count <= MOST_OWNED for count in counts.values()):
        raise Unreadable(say("A count must be from 0 to {most}.", most=MOST_OWNED))
    held, sound = collection(context), documents(context)[0]
    replaced = {each for model in counts for each in held.entries(model)}
    models = [each for each in held.owned if each not in replaced]
    models += [Owned(model=model, count=count) for model, count in counts.items() if count]
    revision = max((each.revision for each in sound.values()), default=0) + 1
    text = to_json(Document(format=FORMAT, models=tuple(models), revision=revision))
    key, *merged = sound or [shelf.key_beside(shelf.COLLECTION, context.shelf)]
    return (Shelve(key, text), *(Shelve(each, None) for each in merged))
