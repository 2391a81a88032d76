"""Who wins on how many groves, counted without visiting each.

Flushes apart, a hand's value depends only on ranks, and the 1,712,304 groves of two players have about
6,000 tallies of ranks. So every grove is first credited by its tally. Then the groves on which a flush
wins are moved to its holder: a flush takes three of the grove's five cards, so no grove serves two
suits. Where suits break a tie, only the suits of the ranks that the level players hold are tried.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, combinations, product
from math import comb

from rules_py.poker.deal import Deal, Leaders, places_of
from rules_py.poker.evaluator import RANK_BITS
from rules_py.poker.ranking import GROVE_SIZE, HAND_SIZE

_COUNTER = (1 << RANK_BITS) - 1
#: Look-ups between two reports of progress: a few milliseconds.
_STEP = 1500


@dataclass(frozen=True, eq=False)
class _Tie:
    """Players of equal value, and the compared cards in which their suits can differ."""

    level: Leaders
    heights: tuple[int, ...]
    #: The counters of those heights in a tally.
    mask: int


class GroveCount:
    """Fills `groves`, the number of groves for each set of winners, as `steps` is run to its end."""

    def __init__(self, deal: Deal) -> None:
        self.groves: Counter[Leaders] = Counter()
        self._deal = deal
        self._missing = GROVE_SIZE - len(deal.grove)
        self._ones = [1 << RANK_BITS * height for height in deal.heights]
        #: By the tally of the cards to come: the best value without flushes, and who has it.
        self._plain: dict[int, tuple[int, Leaders, _Tie | None]] = {}
        self._ties: dict[tuple[Leaders, tuple[int, ...]], _Tie] = {}
        self._splits: dict[tuple[_Tie, int, int | None, int], tuple[Counter[Leaders], int]] = {}

    def steps(self) -> Iterator[float]:
        """Do the count, and yield the share that is done every few milliseconds."""
        deal = self._deal
        tallies = self._tallies(deal.unseen, self._missing)
        flushes = list(self._flushes())
        total = len(tallies) * len(deal.hands) + sum(len(draws) * len(rest) for _, draws, rest in flushes)
        done = reported = 0
        for work in chain(self._by_ranks(tallies), *(self._by_flush(*each) for each in flushes)):
            done += work
            if done - reported >= _STEP and done < total:
                reported = done
                yield done / total

    def _tally(self, cards: Sequence[int]) -> int:
        return sum([self._ones[card] for card in cards])

    def _tallies(self, cards: Sequence[int], size: int) -> list[tuple[int, int]]:
        """Every tally of `size` of the cards, with the number of ways to draw it."""
        by_size: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]
        for one, left in Counter(self._ones[card] for card in cards).items():
            for have in range(size, 0, -1):
                for taken in range(1, min(left, have) + 1):
                    more, times = one * taken, comb(left, taken)
                    by_size[have] += [(tally + more, ways * times) for tally, ways in by_size[have - taken]]
        return by_size[size]

    def _by_ranks(self, tallies: list[tuple[int, int]]) -> Iterator[int]:
        """Credit every grove as if there were no flushes."""
        deal, plain = self._deal, self._deal.ranker.evaluator.plain
        starts = [self._tally(hand + deal.grove) for hand in deal.hands]
        for tally, ways in tallies:
            values = [plain(start + tally) for start in starts]
            top = max(values)
            level = places_of(top, values)
            tie = self._tie(level, top) if deal.suits and len(level) > 1 else None
            self._plain[tally] = top, level, tie
            if tie:
                self._credit(tie, ways, tally)
            else:
                self.groves[level] += ways
            yield len(starts)

    def _flushes(self) -> Iterator[tuple[int, list[tuple[int, ...]], list[tuple[int, int]]]]:
        """For each suit and number of its cards that gives a flush: the draws of it, and of the rest."""
        deal = self._deal
        for suit in sorted(set(deal.strengths)):
            most = max(len(self._in_suit(hand + deal.grove, suit)) for hand in deal.hands)
            suited = self._in_suit(deal.unseen, suit)
            others = [card for card in deal.unseen if card not in suited]
            for size in range(max(HAND_SIZE - most, 0), self._missing + 1):
                yield suit, list(combinations(suited, size)), self._tallies(others, self._missing - size)

    def _in_suit(self, cards: Sequence[int], suit: int) -> list[int]:
        return [card for card in cards if self._deal.strengths[card] == suit]

    def _by_flush(
        self, suit: int, draws: list[tuple[int, ...]], rest: list[tuple[int, int]]
    ) -> Iterator[int]:
        """Move the groves on which a flush is best from the winners by rank to the flush's holders."""
        deal, groves, suited = self._deal, self.groves, self._deal.ranker.evaluator.suited
        held = [self._in_suit(hand + deal.grove, suit) for hand in deal.hands]
        starts = [(self._tally(cards), HAND_SIZE - len(cards)) for cards in held]
        for draw in draws:
            drawn = self._tally(draw)
            values = [suited(start + drawn) if len(draw) >= short else 0 for start, short in starts]
            flush = max(values)
            moved = 0
            for tally, ways in rest:
                top, level, tie = self._plain[drawn + tally]
                if flush > top:
                    moved += ways
                    if tie:
                        self._credit(tie, -ways, tally, suit, drawn)
                    else:
                        groves[level] -= ways
            groves[places_of(flush, values)] += moved
            yield len(rest)

    def _tie(self, level: Leaders, value: int) -> _Tie | None:
        deal = self._deal
        held = {deal.heights[card] for player in level for card in deal.hands[player]}
        heights = tuple(height for height in deal.ranker.evaluator.compared(value) if height in held)
        if heights and (level, heights) not in self._ties:
            mask = sum(_COUNTER << RANK_BITS * height for height in set(heights))
            self._ties[level, heights] = _Tie(level, heights, mask)
        return self._ties.get((level, heights))

    def _credit(self, tie: _Tie, ways: int, tally: int, suit: int | None = None, drawn: int = 0) -> None:
        """Share out by suits the groves that have `drawn` in one suit and `tally` in the others."""
        key = tie, tally & tie.mask, suit, drawn & tie.mask
        split = self._splits.get(key)
        if split is None:
            split = self._splits[key] = self._split(*key)
        shares, total = split
        for winners, share in shares.items():
            self.groves[winners] += ways * share // total

    def _split(self, tie: _Tie, tally: int, suit: int | None, drawn: int) -> tuple[Counter[Leaders], int]:
        """The winners for each way to give suits to the grove's cards of a tie's heights, and the ways."""
        deal = self._deal
        choices = []
        for height in set(tie.heights):
            cards = [card for card in deal.unseen if deal.heights[card] == height]
            others = [card for card in cards if deal.strengths[card] != suit]
            fixed = tuple(card for card in cards if card not in others and drawn & self._ones[card])
            size = tally >> RANK_BITS * height & _COUNTER
            choices.append([fixed + choice for choice in combinations(others, size)])
        shares = Counter(
            deal.by_suit(tie.level, tie.heights, deal.hands, sum(cards, deal.grove))
            for cards in product(*choices)
        )
        return shares, shares.total()
