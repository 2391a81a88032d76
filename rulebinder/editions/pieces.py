"""The parts, shared offers and shared profiles of a game: they have no page, so they are told by name."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import TypeAlias

from rules_py.game import Game
from rules_py.lists.model import Category, Offer, Option, Part, Profile, offers_in

Piece: TypeAlias = Part | Offer | Profile
_ID = re.compile(r"\w+(?:-\w+)+")


class Pieces:
    """Those of one edition."""

    def __init__(self, game: Game) -> None:
        self._game, self._index = game, game.list_index
        #: By kind and id.
        self.all: Mapping[tuple[str, str], Piece] = {
            **{("part", each.id): each for each in game.parts},
            **{("offer", each.id): each for each in game.offers},
            **{("profile", each.id): each for each in game.profiles},
        }

    @cached_property
    def ids_by_code(self) -> Mapping[str, str]:
        """The id of each thing that alone has its code. A code outlasts a change of name."""
        ids: dict[str, set[str]] = defaultdict(set)
        for key, each in self._coded():
            ids[each.code].add(key)
        return {code: keys.pop() for code, keys in ids.items() if code and len(keys) == 1}

    def title(self, piece: Piece) -> str:
        """Its name, with that of the unit or option that alone has it: `Bow (Scout)`."""
        name = self._index.profile(piece).name if isinstance(piece, Profile) else piece.name
        owners = self._owners(piece)
        return f"{name} ({owners.pop()})" if len(owners) == 1 and name not in owners else name or piece.id

    def named(self, text: str) -> str:
        """A text with names in place of the ids that an import made up."""
        return _ID.sub(lambda found: self._names.get(found[0], found[0]), text)

    @cached_property
    def _names(self) -> Mapping[str, str]:
        if not (self._game.lists and self._game.lists.battlescribe):
            return {}
        names = {each.id: each.name for each in self._game.rules}
        names |= {each.id: each.name for each in self.all.values()}
        return names | {key: each.name for key, each in self._coded()}

    def _coded(self) -> Iterator[tuple[str, Option | Offer | Category]]:
        options = self._index.options.values()
        offers = offers_in((*self._game.offers, *(offer for each in options for offer in each.offers)))
        yield from self._index.categories.items()
        yield from self._index.options.items()
        yield from ((each.id, each) for each in offers)

    @cached_property
    def _holders(self) -> Mapping[tuple[type, str], list[Option | Offer]]:
        """What offers each option, or names it, an offer or a profile as its base."""
        found: dict[tuple[type, str], list[Option | Offer]] = defaultdict(list)
        holders: tuple[Option | Offer, ...] = (*self._index.options.values(), *self._game.offers)
        for holder in holders:
            offers = list(offers_in(holder.offers if isinstance(holder, Option) else [holder]))
            held: list[tuple[type, str]] = [(Part, holder.base)] if isinstance(holder, Option) else []
            held += [(Part, choice) for each in offers for choice in each.choices]
            held += [(Offer, each.base) for each in offers]
            held += [(Profile, each.base) for each in holder.profiles]
            for key in held:
                found[key].append(holder)
        return found

    def _owners(self, piece: Piece) -> set[str]:
        """The names of the nearest entries that hold it; two are enough to know that it is shared."""
        owners: set[str] = set()
        todo, seen = [(type(piece), piece.id)], set()
        while todo and len(owners) < 2:
            seen.add(key := todo.pop())
            for holder in self._holders.get(key, ()):
                if not isinstance(holder, Part | Offer):
                    owners.add(holder.name)
                elif (type(holder), holder.id) not in seen:
                    todo.append((type(holder), holder.id))
        return owners
