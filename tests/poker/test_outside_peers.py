"""The ranker against published counts and against pokerkit."""

from collections import Counter
from itertools import combinations
from random import Random

from pokerkit import StandardHighHand

from rules_py.poker.hands import winners

#: For each pattern, its five-card hands and their different values.
PUBLISHED = {
    "straight-flush": (40, 10),
    "four-of-a-kind": (624, 156),
    "full-house": (3_744, 156),
    "flush": (5_108, 1_277),
    "straight": (10_200, 10),
    "three-of-a-kind": (54_912, 858),
    "two-pair": (123_552, 858),
    "pair": (1_098_240, 2_860),
    "high-card": (1_302_540, 1_277),
}


def test_all_2_598_960_hands_have_the_published_frequencies_and_7462_values(ranker):
    values = Counter(map(ranker.evaluator.value, combinations(range(52), 5)))
    found = {}
    for value, times in values.items():
        pattern = ranker.evaluator.rank_of(value).pattern
        hands, different = found.get(pattern, (0, 0))
        found[pattern] = hands + times, different + 1
    assert (values.total(), len(values)) == (2_598_960, 7_462)
    assert found == PUBLISHED


def test_pokerkit_agrees_on_random_showdowns(ranker):
    random, deck = Random(3), ranker.deck
    patterns, ties = set(), 0
    for _ in range(600):
        # A stretch of the ranks makes the rare hands and the ties common.
        start, span = random.randrange(13), random.choice([5, 7, 13, 13])
        near = [card for card in deck.cards if (deck.height(card) - start) % 13 < span]
        cards = random.sample(near, 5 + 2 * random.randint(2, 6))
        sevens = [cards[:5] + cards[at : at + 2] for at in range(5, len(cards), 2)]
        ours = [ranker.best(seven) for seven in sevens]
        theirs = [StandardHighHand.from_game("".join(map(deck.code, seven))) for seven in sevens]
        won = winners(ours, suits=False)
        assert won == tuple(at for at, hand in enumerate(theirs) if hand == max(theirs))
        for hand, peer in zip(ours, theirs, strict=True):
            assert StandardHighHand("".join(map(deck.code, hand.best))) == peer
            assert peer.entry.label.value.lower().endswith(hand.rank.pattern.replace("-", " "))
        patterns |= {hand.rank.pattern for hand in ours}
        ties += len(won) > 1
    assert patterns == set(PUBLISHED)
    assert ties > 20
