"""What a deck holds: one card for each suit and rank."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from rules_py.cards.ordinary import EMBLEMS, RANKS, SUITS
from rules_py.cards.parts import JOKER, JOKER_RANK, JOKER_SUIT, Layer, Rank, Suit, told_apart
from rules_py.cards.scales import Scale
from rules_py.entries import Entry, Fault, Ref
from rules_py.errors import Unreadable
from rules_py.names import did_you_mean, fold
from rules_py.wording import listed, say

MOST_PACKS = 8
MOST_JOKERS = 16


@dataclass(frozen=True, kw_only=True)
class Card(Entry):
    """One card of the deck."""

    kind: str = "card"
    term: bool = True
    #: The ids of its suit and rank.
    suit: str
    rank: str
    #: Its title in older decks, where that differs.
    old_name: str = ""
    #: Its picture, from back to front, on a ground of the suit's colour.
    emblem: tuple[Layer, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.old_name and self.old_name not in self.aliases:
            object.__setattr__(self, "aliases", (*self.aliases, self.old_name))

    def __hash__(self) -> int:
        return hash(self.id)


@dataclass(frozen=True, kw_only=True)
class Pack:
    """The suits in the order shown, the ranks from lowest to highest, and the cards."""

    #: Whether it has the ordinary suits and ranks, where it gives none of its own.
    ordinary: bool = False
    #: The ordinary ranks that are taken out, by their ids.
    without: tuple[str, ...] = ()
    #: Whether the ordinary ace is the highest rank or the lowest.
    ace: Literal["high", "low"] = "high"
    #: How many there are of each card, and how many jokers in all.
    packs: int = 1
    jokers: int = 0
    suits: tuple[Suit, ...] = ()
    ranks: tuple[Rank, ...] = ()
    #: Without any, there is a plain card for each suit and rank.
    cards: tuple[Card, ...] = ()
    #: What the ranks are worth in each game that is played with it.
    scales: tuple[Scale, ...] = ()
    #: What the gallery calls the old titles.
    old_names: str = "Old names"
    #: The rule that says when the text of a card with `marks` applies.
    effect_rule: Ref = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "suits", told_apart(self.suits))
        ranks = RANKS if self.ace == "high" else (RANKS[-1], *RANKS[:-1])
        if self.ordinary:
            object.__setattr__(self, "suits", self.suits or SUITS)
            object.__setattr__(
                self, "ranks", self.ranks or tuple(r for r in ranks if r.id not in self.without)
            )
        cards = self.cards or tuple(self._plain(suit, rank) for suit in self.suits for rank in self.ranks)
        if self.jokers > 0 and all(card.rank != JOKER for card in cards):
            joker = Card(
                name="Joker", aliases=("Jk",), suit=JOKER, rank=JOKER, emblem=EMBLEMS[JOKER], term=False
            )
            cards = (*cards, joker)
        object.__setattr__(self, "cards", cards)

    def _plain(self, suit: Suit, rank: Rank) -> Card:
        name, emblem = f"{rank.name} of {suit.name}", EMBLEMS.get(rank.id, ()) if self.ordinary else ()
        return Card(name=name, group=suit.id, suit=suit.id, rank=rank.id, emblem=emblem)

    @cached_property
    def stock(self) -> tuple[Card, ...]:
        """All that is shuffled: each of `cards` as often as there are copies of it."""
        return tuple(card for card in self.cards for _ in range(self.copies(card)))

    def copies(self, card: Card) -> int:
        """How many of a card there are."""
        return self.jokers if card.rank == JOKER else self.packs

    @property
    def all_suits(self) -> tuple[Suit, ...]:
        """Its suits, with that of the jokers if it has any."""
        return (*self.suits, JOKER_SUIT) if self.jokers else self.suits

    @cached_property
    def _suits(self) -> Mapping[str, Suit]:
        return {suit.id: suit for suit in self.all_suits}

    @cached_property
    def _heights(self) -> Mapping[str, int]:
        return {rank.id: height for height, rank in enumerate((*self.ranks, JOKER_RANK))}

    @cached_property
    def by_id(self) -> Mapping[str, Card]:
        """Every card by its id."""
        return {card.id: card for card in self.cards}

    def card(self, card_id: str) -> Card:
        """The card that a button names."""
        if card_id not in self.by_id:
            raise Unreadable(say("There is no card “{card}”.", card=card_id[:40]))
        return self.by_id[card_id]

    def suit_of(self, card: Card) -> Suit:
        """A card's suit."""
        return self._suits[card.suit]

    def rank_of(self, card: Card) -> Rank:
        """A card's rank."""
        return JOKER_RANK if card.rank == JOKER else self.ranks[self.height(card)]

    def height(self, card: Card) -> int:
        """The place of a card's rank, from 0 for the lowest. A joker’s is above them all."""
        return self._heights[card.rank]

    def in_suit(self, suit: Suit) -> list[Card]:
        """A suit's cards from lowest to highest."""
        return sorted((card for card in self.cards if card.suit == suit.id), key=self.height)

    def position(self, card: Card) -> str:
        """`Special 3 of Swords`: a card by its rank and suit, whatever its title."""
        if card.rank == JOKER:
            return card.name
        rank, suit = self.rank_of(card).name, self.suit_of(card).name
        english, said = f"{rank} of {suit}", say("{rank} of {suit}", rank=rank, suit=suit)
        # A card that is named for its place has no title besides, in whichever language it is named.
        is_plain = card.name == english or (said != english and fold(card.name) == fold(said))
        return card.name if is_plain else said

    def code(self, card: Card) -> str:
        """`Kc`: the short way to type a card; empty when the deck has none."""
        rank, suit = self.rank_of(card), self.suit_of(card)
        if card.rank == JOKER:
            return "Jk"
        return rank.codes[0] + suit.codes[0] if rank.codes and suit.codes else ""

    def faults(self, game: object) -> Iterator[Fault]:
        """Cards of no known suit or rank, and places in the deck that are empty or filled twice."""
        for name, least, most in (("packs", 1, MOST_PACKS), ("jokers", 0, MOST_JOKERS)):
            if not least <= getattr(self, name) <= most:
                yield Fault(f"“{name}” must be from {least} to {most}.", (name,))
        ids = [rank.id for rank in RANKS]
        for at, each in enumerate(self.without):
            if each not in ids:
                yield Fault(f"There is no ordinary rank “{each}”. They are {listed(ids)}.", ("without", at))
        if (self.without or self.ace == "low") and not self.ordinary:
            yield Fault("“without” and “ace” need “ordinary: true”. Write your own ranks in their order.")
        for name, ids in (("suits", [s.id for s in self.suits]), ("ranks", [r.id for r in self.ranks])):
            if not ids:
                yield Fault(f"A deck needs {name}, or “ordinary: true”.", (name,))
            for at, each in enumerate(ids):
                if each in ids[:at]:
                    yield Fault(f"Two {name} have the id “{each}”.", (name, at, "id"))
        taken: dict[tuple[str, str], Card] = {}
        for at, card in enumerate(self.cards):
            for name, given, known in (("suit", card.suit, self._suits), ("rank", card.rank, self._heights)):
                if given not in known:
                    message = f"The deck has no {name} “{given}”.{did_you_mean(given, known)}"
                    yield Fault(message, ("cards", at, name))
            first = taken.setdefault((card.suit, card.rank), card)
            if first is not card:
                yield Fault(f"“{card.name}” has the same suit and rank as “{first.name}”.", ("cards", at))
        for suit in self.suits:
            for rank in self.ranks:
                if (suit.id, rank.id) not in taken:
                    yield Fault(f"The deck lacks the {rank.name} of {suit.name}.", ("cards",))
