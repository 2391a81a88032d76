"""The odds of lands."""

from collections import Counter
from fractions import Fraction
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from rules_py.magic.land_odds import land_chances, lands_by_turn


@given(st.integers(1, 11), st.data())
def test_the_chances_match_a_count_of_every_hand(size, data):
    lands, cards = data.draw(st.integers(0, size)), data.draw(st.integers(0, size))
    hands = Counter(sum(card < lands for card in hand) for hand in combinations(range(size), cards))
    assert land_chances(size, lands, cards) == tuple(
        Fraction(hands[n], hands.total()) for n in range(cards + 1)
    )


def test_a_player_opens_with_fifteen_and_draws_two_a_turn_while_the_deck_lasts(reference):
    game = reference.game("conquest-magic")
    first = lands_by_turn(game, 60, 24, first=True)
    assert [seen.cards for seen in first[:4]] == [15, 15, 17, 19]
    assert (first[0].average, first[0].at_least(0), first[0].at_least(16)) == (6, 1, 0)
    assert [seen.cards for seen in lands_by_turn(game, 20, 8, first=False)] == [15, 17, 19]
    assert lands_by_turn(game, 14, 8, first=True) == ()
