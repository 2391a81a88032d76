"""The computer player."""

from dataclasses import replace

import pytest

from rules_py.conquerors.computer import choose
from rules_py.conquerors.moves import PASS, Move
from rules_py.conquerors.play import play
from rules_py.conquerors.setup import Layout, deal, position
from rules_py.conquerors.state import CAPTAINS, GENERALS, view


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


@pytest.mark.parametrize("variant", [GENERALS, CAPTAINS])
@pytest.mark.parametrize("seed", range(3))
def test_it_plays_itself_to_a_win_with_a_reason_for_each_move(game, variant, seed):
    state = deal(game, variant, seed)
    while state.phase != "over":
        move, reason = choose(game, view(state), seed)
        assert reason.endswith(".")
        state = play(game, state, move).state
    assert state.winner is not None


def test_a_view_hides_the_enemy_hand_and_assets_and_the_order_of_every_pile(game):
    one = position(game, Layout(), Layout(hand=("2-of-arrows",), assets=("3-of-staffs",)), seed=1)
    other = position(game, Layout(), Layout(hand=("9-of-staffs",), assets=("8-of-arrows",)), seed=2)
    assert view(one, 0) == view(other, 0)
    assert view(one, 1) != view(other, 1)


def test_it_takes_a_sure_win(game):
    state = position(game, Layout(posts=("9-of-swords", "4-of-swords")), Layout(posts=("10-of-arrows",)))
    assert choose(game, view(replace(state, phase="attack"))).move == Move("attack", posts=(0, 1))


@pytest.mark.parametrize(
    ("asset", "move"), [("7-of-staffs", Move("intercept", blocks=((0,),))), ("9-of-staffs", PASS)]
)
def test_it_sacrifices_a_post_only_to_survive(game, asset, move):
    arrows = Layout(posts=("2-of-arrows",), assets=(asset,))
    state = position(game, Layout(posts=("9-of-swords",)), arrows, phase="attack")
    assert choose(game, view(play(game, state, Move("attack", posts=(0,))).state)).move == move
