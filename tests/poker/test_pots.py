"""Side pots, dead money and odd chips."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py.cards.pots import Pot, layer, split
from rules_py.errors import Illegal
from rules_py.poker.pots import settle

GROVE = " 2c 5s 7d 9c Jh"
LADDER = ["Ah Ad", "Kh Kd", "Qh Qd"]


def test_an_all_in_winner_takes_at_most_their_own_stake_from_each(best):
    hands = [*(best(own + GROVE) for own in LADDER), None]
    assert settle([50, 200, 200, 10], hands).payouts == (160, 300, 0, 0)
    assert settle([50, 200, 200, 10], hands, dead=7).payouts == (167, 300, 0, 0)
    assert settle([0, 20, 20, 0], hands, dead=7).payouts == (7, 40, 0, 0)


def test_an_unmatched_bet_goes_back():
    assert layer([25, 60], [0, 1]) == ((Pot("Main pot", 50, (0, 1)),), (0, 35))


def test_a_layer_that_only_folded_players_paid_goes_back_to_them():
    assert layer([30, 30, 100, 80], [0, 1]) == ((Pot("Main pot", 120, (0, 1)),), (0, 0, 70, 50))


@pytest.mark.parametrize(
    ("stakes", "pot", "back"), [([5, 10, 0], 15, 0), ([100, 80, 30], 210, 0), ([5, 10, 40], 25, 30)]
)
def test_the_last_player_in_takes_the_whole_pot_whatever_they_paid(stakes, pot, back):
    assert layer(stakes, [2]) == ((Pot("Main pot", pot, (2,)),), (0, 0, back))


def test_odd_chips_go_one_each_from_the_dealers_right():
    award = split(Pot("Main pot", 11, (0, 1, 2, 3)), [3, 1, 2])
    assert (award.winners, award.shares) == ((1, 2, 3), (4, 4, 3))


def test_somebody_must_be_left():
    with pytest.raises(Illegal, match="Every hand is folded"):
        layer([5, 5], [])


@given(
    players=st.lists(st.tuples(st.integers(0, 40), st.sampled_from([None, *LADDER])), min_size=1, max_size=9),
    dead=st.integers(0, 9),
)
def test_every_chip_is_paid_and_nobody_takes_more_than_they_covered(best, players, dead):
    players = [*players, (17, LADDER[1])]
    stakes = [stake for stake, _ in players]
    payouts = settle(stakes, [own and best(own + GROVE) for _, own in players], dead=dead).payouts
    assert sum(payouts) == sum(stakes) + dead
    alone = sum(own is not None for _, own in players) == 1
    for (stake, own), paid in zip(players, payouts, strict=True):
        covered = stakes if alone else [min(stake, other) for other in stakes]
        assert 0 <= paid <= (dead + sum(covered) if own else 0 if alone else stake)
