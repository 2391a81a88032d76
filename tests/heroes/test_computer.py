"""Age of Heroes: the computer player."""

import json
from random import Random

import pytest

from rules_py.heroes.computer import choose
from rules_py.heroes.dealing import deal, position
from rules_py.heroes.state import Move, view
from rules_py.heroes.turns import legal_moves, play
from rules_py.records import to_plain

STRONGHOLDS = ["the-northern-tribes", "towers-of-yamato"]


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


def test_a_view_shows_neither_other_hands_nor_undealt_cards_nor_the_seed(game):
    state = deal(game, "full", 3, 987654)
    seen = json.dumps(to_plain(view(state, 1)))
    assert all(card in seen for card in state.seats[1].hand)
    assert not any(
        card in seen for card in (*state.seats[0].hand, *state.seats[2].hand, *state.undealt, "987654")
    )


def test_it_takes_the_last_enemy_side_and_says_so(game):
    piles = {(0, 0): [("2-of-gates", 0)], (0, 1): [("3-of-gates", 1)], (1, 0): [("8-of-gates", 1)]}
    choice = choose(game, view(position(game, STRONGHOLDS, piles, [["4-of-gates", "9-of-gates"]]), 0))
    assert choice.move == Move("place", "9-of-gates", 1, 0)
    assert "last side" in choice.reason


def test_it_defends_a_stronghold_that_is_about_to_fall(game):
    piles = {(0, 0): [("2-of-gates", 0)], (0, 1): [("3-of-gates", 1)]}
    piles |= {(1, side): [(f"{side + 2}-of-staffs", 1)] for side in range(4)}
    state = position(game, STRONGHOLDS, piles, [["9-of-gates"]])
    assert choose(game, view(state, 0)).move == Move("place", "9-of-gates", 0, 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_plays_a_whole_game_from_views_and_beats_random_play(game, players):
    state, chance = deal(game, "full", players, 7), Random(7)
    while state.phase != "game-over":
        if state.actor in state.team(0):
            move = choose(game, view(state, state.actor), 7).move
        else:
            move = chance.choice(legal_moves(game, state))
        state, _ = play(game, state, move)
    assert state.winners == state.team(0)
