"""A game's ladder of hands and its tie-breaks, as data."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from rules_py.entries import Entry, Fault, Ref
from rules_py.errors import RuleError
from rules_py.wording import listed

if TYPE_CHECKING:
    from rules_py.cards.deck import Deck
    from rules_py.poker.frequencies import Frequency

#: A hand is five cards, chosen from at most seven.
HAND_SIZE = 5
MOST_CARDS = 7
#: In a showdown, the cards that all share and those of each player.
GROVE_SIZE = HAND_SIZE
OWN_CARDS = MOST_CARDS - GROVE_SIZE

Pattern = Literal[
    "straight-flush",
    "four-of-a-kind",
    "full-house",
    "flush",
    "straight",
    "three-of-a-kind",
    "two-pair",
    "pair",
    "high-card",
]


@dataclass(frozen=True, kw_only=True)
class HandRank(Entry):
    """A rung of the ladder: the game's name for a pattern."""

    kind: str = "hand"
    pattern: Pattern
    #: Cards as typed. Loading fails unless they make this hand.
    example: str = ""


@dataclass(frozen=True, kw_only=True)
class Ranking:
    """How hands are compared."""

    #: From best to worst. A pattern that is left out counts for nothing.
    hands: tuple[HandRank, ...]
    #: Whether the highest rank may also stand below the lowest in a run.
    low_run: bool = True
    #: Whether cards outside the combination break ties.
    kickers: bool = True
    #: Suit ids from best to worst, for hands of equal value. Empty when suits break no ties.
    suits: tuple[str, ...] = ()
    #: The rules that verdicts link to.
    hand_rule: Ref = ""
    suit_rule: Ref = ""

    def frequencies(self, deck: "Deck", cards: int) -> "dict[str, Frequency]":
        """How often each hand comes up, by its id, for templates, which cannot import the counter."""
        from rules_py.poker.frequencies import frequencies

        return frequencies(deck, self, cards)

    def faults(self, game: Any) -> Iterator[Fault]:
        """A ladder that cannot rank every hand, unknown suits, and examples that make another hand."""
        faults = list(self._ladder_faults(game))
        yield from faults
        if not faults and not any(game.deck.faults(game)):
            yield from self._example_faults(game)

    def _ladder_faults(self, game: Any) -> Iterator[Fault]:
        patterns = [hand.pattern for hand in self.hands]
        if patterns[-1:] != ["high-card"]:
            yield Fault("The last hand must have the pattern “high-card”, which any cards make.", ("hands",))
        for at, pattern in enumerate(patterns):
            if pattern in patterns[:at]:
                yield Fault(f"Two hands have the pattern “{pattern}”.", ("hands", at, "pattern"))
        for rule, size in (("grove", GROVE_SIZE), ("poker-deal", OWN_CARDS)):
            if rule in game.entries and sum(game.entries[rule].figures.values()) not in (0, size):
                yield Fault(f"The figures of “{rule}” must come to {size} cards, as the odds assume.")
        if game.deck is None or len(game.deck.cards) < MOST_CARDS:
            yield Fault(f"A ranking needs a deck of at least {MOST_CARDS} cards.")
        elif self.suits and sorted(self.suits) != sorted(ids := [suit.id for suit in game.deck.suits]):
            yield Fault(f"The order of suits must name each once: {listed(ids)}.", ("suits",))

    def _example_faults(self, game: Any) -> Iterator[Fault]:
        from rules_py.cards.reading import read_cards
        from rules_py.poker.hands import Ranker

        ranker = Ranker(game.deck, self)
        for at, hand in enumerate(self.hands):
            try:
                made = ranker.best(read_cards(game.deck, hand.example)).rank if hand.example else hand
            except RuleError as error:
                yield Fault(error.message, ("hands", at, "example"))
                continue
            if made is not hand:
                yield Fault(f"This example makes {made.name}, not {hand.name}.", ("hands", at, "example"))
