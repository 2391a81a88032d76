"""The value of five to seven cards: a sum of one key for each card, then one look-up.

A key holds a counter for every rank above a counter for every suit, so a sum of keys says how many
cards there are of each. A suit's counter starts at 3, which sets its top bit at the fifth card: one
mask finds any flush. The tables start empty and fill as hands are met, so they cost nothing to ship
or to start.
"""

from collections.abc import Callable, Sequence

from rules_py.cards.deck import Deck
from rules_py.poker.patterns import SUITED, combination_size, find
from rules_py.poker.ranking import HAND_SIZE, HandRank, Ranking

_RANK_BITS = 3
_SUIT_BITS = 4
_FLUSH_BIT = 1 << _SUIT_BITS - 1


class Evaluator:
    """Values hands whose cards are given by their places in `deck.cards`. A higher value wins.

    Values ignore the order of suits, and nothing is checked: `Ranker` is the way in for typed cards.
    """

    def __init__(self, deck: Deck, ranking: Ranking) -> None:
        self.ranking = ranking
        self.low = len(deck.ranks) - 1 if ranking.low_run else None
        suits = [suit.id for suit in deck.suits]
        self._base = len(deck.ranks) + 1
        self._shift = _SUIT_BITS * len(suits)
        self._heights = [deck.height(card) for card in deck.cards]
        counters = [1 << _SUIT_BITS * suits.index(card.suit) for card in deck.cards]
        self._flush_bits = [counter * _FLUSH_BIT for counter in counters]
        self._keys = [
            (1 << _RANK_BITS * height + self._shift) + counter
            for height, counter in zip(self._heights, counters, strict=True)
        ]
        self._start = sum(set(counters)) * (_FLUSH_BIT - HAND_SIZE)
        self._flushes = sum(set(self._flush_bits))
        self._plain: dict[int, int] = {}
        self._suited: dict[int, int] = {}
        #: `value` for exactly seven cards, given as seven arguments. This is the fast way.
        self.seven = self._unrolled()

    def value(self, cards: Sequence[int]) -> int:
        """The value of the best five of five to seven different cards."""
        keys = self._keys
        total = self._start
        for card in cards:
            total += keys[card]
        ranks = total >> self._shift
        value = self._plain.get(ranks)
        if value is None:
            value = self._plain[ranks] = self._work_out(cards, suited=False)
        if flush := total & self._flushes:
            cards = [card for card in cards if self._flush_bits[card] == flush]
            ranks = sum([keys[card] for card in cards]) >> self._shift
            suited = self._suited.get(ranks)
            if suited is None:
                suited = self._suited[ranks] = self._work_out(cards, suited=True)
            return max(value, suited)
        return value

    def rank_of(self, value: int) -> HandRank:
        """The rung of the ladder that a value stands on."""
        rung: int = value // self._base**HAND_SIZE
        return self.ranking.hands[-1 - rung]

    def counted(self, rank: HandRank) -> int:
        """How many of a hand's five cards are compared."""
        return HAND_SIZE if self.ranking.kickers else combination_size(rank.pattern)

    def _unrolled(self) -> Callable[[int, int, int, int, int, int, int], int]:
        keys, flushes, shift, plain, value = self._keys, self._flushes, self._shift, self._plain, self.value
        first = [key + self._start for key in keys]

        def seven(a: int, b: int, c: int, d: int, e: int, f: int, g: int) -> int:
            total = first[a] + keys[b] + keys[c] + keys[d] + keys[e] + keys[f] + keys[g]
            if not total & flushes:
                try:
                    return plain[total >> shift]
                except KeyError:
                    pass
            return value((a, b, c, d, e, f, g))

        return seven

    def _work_out(self, cards: Sequence[int], *, suited: bool) -> int:
        """The best value among the suited patterns or the others: its rung, then a digit for each card."""
        heights = sorted([self._heights[card] for card in cards], reverse=True)
        for at, rank in enumerate(self.ranking.hands):
            if (rank.pattern in SUITED) == suited and (five := find(rank.pattern, heights, self.low)):
                value = len(self.ranking.hands) - 1 - at
                counted = self.counted(rank)
                for place, height in enumerate(five):
                    value = value * self._base + (height + 1 if place < counted else 0)
                return value
        return 0
