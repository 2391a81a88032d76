"""Age of Heroes: what holds throughout seeded random games."""

import json
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py.errors import Illegal
from rules_py.heroes.dealing import check, deal
from rules_py.heroes.state import Kind, Move, State, view
from rules_py.heroes.turns import describe, legal_moves, play, prompt
from rules_py.records import from_plain, to_plain

MOST_MOVES = 1000


def near_miss(game, move, chance):
    """The move with one part changed at random."""
    cards = ["", *game.deck.by_id]
    parts = {
        "kind": get_args(Kind),
        "card": cards,
        "target": cards,
        "seat": range(-1, 5),
        "side": range(-1, 5),
    }
    part = chance.choice(list(parts))
    return replace(move, **{part: chance.choice(parts[part])})


def assert_accepted_only_if_offered(game, state, move, offered):
    if move in offered:
        assert describe(game, state, move)
        assert sorted(play(game, state, move)[0].cards()) == sorted(game.deck.by_id)
    else:
        with pytest.raises(Illegal) as caught:
            play(game, state, move)
        assert caught.value.rule in game.entries


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", ["full", "simplified"])
@settings(max_examples=2)
@given(seed=st.integers(0, 10**9), strict=st.booleans())
def test_a_random_game_keeps_its_cards_accepts_only_what_it_offers_and_ends(
    reference, variant, players, seed, strict
):
    game, chance = reference.game("age-of-heroes"), Random(seed)
    state = deal(game, variant, players, seed, strict_trumps=strict)
    for count in range(MOST_MOVES):
        assert sorted(state.cards()) == sorted(game.deck.by_id)
        if not (offered := legal_moves(game, state)):
            break
        move = chance.choice(offered)
        assert_accepted_only_if_offered(game, state, near_miss(game, move, chance), offered)
        if state.effect or count % 25 == 0:
            check(game, state)
            assert prompt(game, state)
            assert legal_moves(game, view(state, state.actor)) == offered
            assert from_plain(State, json.loads(json.dumps(to_plain(state)))) == state
            for each in offered:
                assert_accepted_only_if_offered(game, state, each, offered)
        state, _ = play(game, state, move)
    assert state.phase == "game-over"
    assert {state.seats[seat].wins for seat in state.winners} == {3}
    assert_accepted_only_if_offered(game, state, Move("deal"), ())
