"""How often each hand comes up: counted by classes of deals, or sampled where those are too many."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations, combinations_with_replacement, product
from math import comb, prod, sqrt
from random import Random

from rules_py.cards.deck import Deck
from rules_py.cards.places import unseen
from rules_py.poker.evaluator import is_usual
from rules_py.poker.hands import Ranker, check_count, ranker_for
from rules_py.poker.ranking import MOST_CARDS, HandRank, PokerGame, Ranking
from rules_py.poker.usual_counts import kinds_of_deal
from rules_py.poker.values import Values
from rules_py.wording import number, one_decimal, say

#: The most classes of deals that are ranked for an exact count: a few seconds' work.
MOST_CLASSES = 40_000
#: The deals in a sample, whose margin is then 0.7 percentage points at most.
SAMPLES = 20_000
#: The most hands that a sample ranks, where a deal has very many choices of cards.
_MOST_CHOICES = 1_200_000
#: Standard deviations that hold 95% of a normal distribution.
_SURE = 1.96

#: One deal of a class, by its cards' places, and how many the class has.
_Class = tuple[Sequence[int], int]


@dataclass(frozen=True)
class Frequency:
    """Of `deals` of some number of cards, `count` have `rank` as their best hand."""

    rank: HandRank
    count: int
    deals: int
    #: Whether those are all the deals that there are, and not a sample.
    exact: bool = True

    @property
    def chance(self) -> str:
        """`1 in 4,165`, `1 in 2.4` or `never`. Short odds keep a decimal, which tells them apart."""
        if not self.count:
            return say("never") if self.exact else say("not in the sample")
        odds = self.deals / self.count
        if not self.exact:
            rounded = one_decimal(odds) if odds < 10 else number(round(float(f"{odds:.2g}")))
            return say("about 1 in {deals}", deals=rounded)
        return say("1 in {deals}", deals=one_decimal(odds) if odds < 100 else number(round(odds)))

    @property
    def margin(self) -> int:
        """The 95% margin of a sampled `count`, by Agresti and Coull's interval; 0 for an exact one."""
        size = self.deals + _SURE**2
        share = (self.count + _SURE**2 / 2) / size
        return 0 if self.exact else round(self.deals * _SURE * sqrt(share * (1 - share) / size))


def frequencies(deck: Deck, ranking: Ranking, cards: int) -> dict[str, Frequency]:
    """Each hand's frequency among the deals of so many cards, by its id, from best to worst.

    The hands of a split pot's other half follow. Where the game says how many cards come from the hand,
    that holds for a whole deal; fewer cards may all play.
    """
    check_count(cards, ranking.playing, ranking.most)
    ranker = Ranker(deck, replace(ranking, suits=()))
    is_divided = bool(ranking.from_hand) and cards == ranking.most
    found: dict[str, Frequency] = {}
    for ladder, values in zip(ranking.ladders, ranker.values, strict=True):
        counts: Counter[str] = Counter()
        deals, exact = comb(len(deck.stock), cards), True
        if ladder is ranking and is_usual(deck, ranking) and cards <= MOST_CARDS and not is_divided:
            for made, ways in kinds_of_deal(len(deck.ranks), len(deck.suits), cards, low_run=ladder.low_run):
                counts[next(hand.id for hand in ladder.hands if hand.pattern in made)] += ways
        else:
            classes = None if is_divided else _classes(deck, values, cards)
            if classes is None:
                deals, exact = min(SAMPLES, _MOST_CHOICES // _choices(ranking, cards, is_divided)), False
                classes = _sample(deck, cards, deals)
            least, own = 0 if ladder is ranking else ranker.qualifier, ranker.deal.hand
            for deal, ways in classes:
                value = values.value(deal[:own], deal[own:]) if is_divided else values.of(deal)
                counts[values.matcher.rank_of(value).id] += ways * (value >= least)
        found |= {hand.id: Frequency(hand, counts[hand.id], deals, exact) for hand in ladder.hands}
    return found


def frequencies_of(game: PokerGame) -> Callable[[int], dict[str, Frequency]]:
    """A game's `frequencies` by the number of cards, each counted once."""
    ranker = ranker_for(game)
    return cache(partial(frequencies, ranker.deck, ranker.ranking))


def _choices(ranking: Ranking, cards: int, is_divided: bool) -> int:
    size, hand = ranking.playing, ranking.dealt.hand
    if is_divided:
        return sum(comb(hand, own) * comb(cards - hand, size - own) for own in ranking.from_hand)
    return comb(cards, size)


def _sample(deck: Deck, cards: int, deals: int) -> Iterator[_Class]:
    stock, sample = list(unseen(deck, ())), Random(0).sample
    return ((sample(stock, cards), 1) for _ in range(deals))


def _classes(deck: Deck, values: Values, cards: int) -> Iterator[_Class] | None:
    """Every deal, in classes of equal value; None if those are too many."""
    stock, matcher = list(unseen(deck, ())), values.matcher
    # The cards that differ by their suits alone: those of each rank, each named card, and the wild ones.
    alike: dict[tuple[str, int], list[int]] = {}
    for place in stock:
        if place in values.named:
            key = "named", place
        else:
            key = ("wild", 0) if place in matcher.wild else ("rank", matcher.faces[place].height)
        alike.setdefault(key, []).append(place)
    # Suits may matter only to a deal that is all of one suit.
    if values.suited >= cards and comb(len(alike) + cards - 1, cards) <= MOST_CLASSES:
        return _by_ranks(values, list(alike.values()), cards)
    if comb(len(stock), cards) <= MOST_CLASSES:
        return ((deal, 1) for deal in combinations(stock, cards))
    return None


def _by_ranks(values: Values, groups: list[list[int]], cards: int) -> Iterator[_Class]:
    """For each way to take cards from the groups: the deals in each suit, and then the rest."""
    matcher = values.matcher
    suit_of = {place: face.suit for place, face in matcher.faces.items() if place not in matcher.wild}
    in_suits = [
        [[place for place in group if suit_of.get(place, suit) == suit] for group in groups]
        for suit in range(len(matcher.suits))
    ]
    for taken in combinations_with_replacement(range(len(groups)), cards):
        sizes = Counter(taken).items()
        rest = prod(comb(len(groups[at]), size) for at, size in sizes)
        matters = rest and values.suited == cards and any(groups[at][0] in suit_of for at in taken)
        one = None
        for suited in in_suits if matters else ():
            if ways := prod(comb(len(suited[at]), size) for at, size in sizes):
                rest -= ways
                # Unless the ladder names cards, a deal in one suit is worth as much in another.
                if one is None or values.named:
                    one = [place for at, size in sizes for place in suited[at][:size]]
                yield one, ways
        if rest:
            deals = (sum(each, ()) for each in product(*(combinations(groups[at], n) for at, n in sizes)))
            yield next(d for d in deals if not matters or len({*map(suit_of.get, d)} - {None}) > 1), rest
