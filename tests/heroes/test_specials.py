"""Age of Heroes: the effect of each Special."""

from dataclasses import replace

import pytest

from rules_py.errors import Illegal
from rules_py.heroes import cards
from rules_py.heroes.dealing import position
from rules_py.heroes.rounds import holder
from rules_py.heroes.state import Move, Placed
from rules_py.heroes.taking import can_take, trump_suit
from rules_py.heroes.turns import legal_moves, play

SWORDS, GATES = "the-northern-tribes", "halls-of-the-angel-saxons"
ARROWS, STAFFS = "towers-of-yamato", "forts-of-the-middle-lands"


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


def placed(game, strongholds, special, piles=None, hand=(), others=(("10-of-gates",),), **options):
    """The table just after the first player has put the Special on the top side of the second."""
    piles = {(0, 3): [("2-of-gates", 0)], (1, 0): [("3-of-gates", 1)], (1, 2): [("4-of-gates", 1)]} | (
        piles or {}
    )
    state = position(game, strongholds, piles, [[special, *hand], *others], **options)
    return play(game, state, Move("place", special, 1, 0))[0]


def after(game, state, *moves):
    for move in moves:
        state, _ = play(game, state, move)
    return state


def targets(game, state):
    return {move.target for move in legal_moves(game, state) if move.kind == "swap"}


def ids(pile):
    return [each.card for each in pile]


def test_an_effect_needs_your_strongholds_suit_and_the_full_rules(game):
    piles = {(1, 1): [("5-of-gates", 1)]}
    assert placed(game, [SWORDS, ARROWS], cards.THOR, piles).effect
    assert not placed(game, [GATES, ARROWS], cards.THOR, piles).effect
    assert not placed(game, [SWORDS, ARROWS], cards.THOR, piles, variant="simplified").effect


def test_only_lasting_effects_apply_while_fortifying(game):
    state = position(game, [GATES, STAFFS], hands=[[cards.SMITHS], [cards.EARTH_AND_WIND]])
    state = replace(state, phase="fortify", seats=tuple(replace(s, stopped=False) for s in state.seats))
    state = after(
        game, state, Move("fortify", cards.SMITHS, 0, 0), Move("fortify", cards.EARTH_AND_WIND, 1, 0)
    )
    assert not state.seats[0].smiths
    assert can_take(game, state, 1, cards.WAR_HORN, 0, 0).allowed


def test_kaltani_warbands_swap_the_buried_swords_of_one_pile(game):
    piles = {
        (1, 1): [("5-of-swords", 1), ("5-of-gates", 0), ("6-of-swords", 1), ("7-of-swords", 0)],
        (0, 0): [("8-of-swords", 0), ("9-of-swords", 1)],
    }
    state = placed(game, [SWORDS, ARROWS], cards.WARBANDS, piles, ["2-of-staffs", "3-of-staffs"])
    assert targets(game, state) == {"5-of-swords", "6-of-swords", "8-of-swords"}
    state = after(game, state, Move("swap", "2-of-staffs", 1, 1, "5-of-swords"))
    assert legal_moves(game, state) == (Move("swap", "3-of-staffs", 1, 1, "6-of-swords"), Move("done"))
    state = after(game, state, legal_moves(game, state)[0])
    assert (state.seats[0].hand, state.turn) == (("5-of-swords", "6-of-swords"), 1)
    assert state.pile(1, 1)[0] == Placed("2-of-staffs", 1)


def test_brynwain_deals_out_a_pile_at_home_and_loses_the_side(game):
    pile = [(f"{n}-of-staffs", n % 2) for n in range(2, 7)]
    state = placed(game, [SWORDS, ARROWS], cards.BRYNWAIN, {(0, 0): pile})
    assert {move.seat for move in legal_moves(game, state) if move.kind == "scatter"} == {0}
    state = after(game, state, Move("scatter", seat=0, side=0))
    assert ([len(seat.hand) for seat in state.seats], len(state.discards)) == ([2, 3], 1)
    assert (state.pile(0, 0), holder(state, 0, 0)) == ((), 1)
    assert after(game, placed(game, [SWORDS, ARROWS], cards.BRYNWAIN), Move("scatter", "", 0, 3)).winners == (
        1,
    )


def test_thor_discards_the_top_card_of_an_adjacent_pile(game):
    piles = {(1, 1): [(STAFFS, 1)], (1, 3): [("5-of-gates", 1), ("6-of-gates", 0)]}
    state = placed(game, [SWORDS, ARROWS], cards.THOR, piles)
    with pytest.raises(Illegal) as caught:
        play(game, state, Move("remove", seat=1, side=2))
    assert caught.value.rule == cards.THOR
    emptied = after(game, state, Move("remove", seat=1, side=1))
    assert (emptied.discards, holder(emptied, 1, 1)) == ((STAFFS,), 0)
    assert holder(after(game, state, Move("remove", seat=1, side=3)), 1, 3) == 1


def test_fire_and_ice_makes_staffs_trump_on_adjacent_piles_while_on_top(game):
    state = placed(game, [STAFFS, SWORDS], cards.FIRE_AND_ICE, others=[["2-of-swords"]], hand=[cards.ODIN])
    assert [trump_suit(game, state, 1, side) for side in range(4)] == ["swords", "staffs", "swords", "staffs"]
    assert trump_suit(game, after(game, state, Move("place", "2-of-swords", 1, 0)), 1, 1) == "swords"


def test_earth_and_wind_makes_your_arrows_staffs_as_they_are_placed(game):
    piles = {(0, 0): [("5-of-gates", 0), ("9-of-gates", 1)], (1, 1): [(GATES, 1)]}
    state = placed(game, [STAFFS, SWORDS], cards.EARTH_AND_WIND, piles, ["2-of-arrows"])
    assert can_take(game, state, 0, cards.WAR_HORN, 1, 1).allowed
    assert not can_take(game, state, 1, "2-of-arrows", 0, 3).allowed
    state = after(game, replace(state, turn=0), Move("place", "2-of-arrows", 0, 0))
    assert can_take(game, state, 1, "3-of-swords", 0, 0).allowed


@pytest.mark.parametrize(
    ("strongholds", "givers"),
    [
        ([STAFFS, SWORDS], [1, 1, 1, 0, 0, 0]),
        ([STAFFS, SWORDS, ARROWS], [1, 1, 2, 0, 0, 0]),
        ([STAFFS, SWORDS, ARROWS, GATES], [1, 2, 0, 0]),
    ],
)
def test_lightning_and_null_collects_staffs_and_returns_as_many_cards(game, strongholds, givers):
    others = [["10-of-gates", *(f"{n}-of-staffs" for n in range(2, 6))], ["9-of-staffs"], ["9-of-gates"]]
    others = others[: len(strongholds) - 1]
    state = placed(game, strongholds, cards.LIGHTNING, hand=["2-of-arrows"], others=others)
    assert Move("give", "10-of-gates") not in legal_moves(game, state)
    actors = []
    while state.effect:
        actors.append(state.actor)
        state, told = play(game, state, legal_moves(game, state)[0])
        assert " of " not in told.split(".")[0]
    assert actors == givers
    assert [len(seat.hand) for seat in state.seats] == [1, *map(len, others)]
    assert "2-of-arrows" in state.seats[1].hand


def test_firesticks_make_your_adjacent_arrows_trumps_that_win_ties(game):
    piles = {(1, 1): [("9-of-swords", 1)]}
    state = placed(game, [ARROWS, SWORDS], cards.FIRESTICKS, piles, ["9-of-arrows"])
    assert "9.5 is higher than 9" in can_take(game, state, 0, "9-of-arrows", 1, 1).reason
    assert not can_take(game, state, 0, "8-of-arrows", 1, 1).allowed
    assert not can_take(game, state, 0, "2-of-arrows", 1, 2).allowed
    state = after(game, replace(state, turn=0), Move("place", "9-of-arrows", 1, 1))
    assert not can_take(game, state, 1, "10-of-arrows", 1, 1).allowed
    assert can_take(game, state.with_pile(1, 0, ()), 1, "10-of-arrows", 1, 1).allowed


def test_natures_bulwark_swaps_the_card_directly_beneath_it(game):
    piles = {(1, 0): [("5-of-gates", 0), ("6-of-gates", 1)]}
    state = placed(game, [ARROWS, SWORDS], cards.BULWARK, piles, ["2-of-staffs", "3-of-staffs"])
    assert targets(game, state) == {"6-of-gates"}
    state = after(game, state, Move("swap", "2-of-staffs", 1, 0, "6-of-gates"))
    assert (ids(state.pile(1, 0)), state.turn) == (["5-of-gates", "2-of-staffs", cards.BULWARK], 1)


@pytest.mark.parametrize("top", [GATES, cards.THOR])
def test_the_war_horn_beats_anything_and_then_lies_as_a_trump(game, top):
    state = placed(game, [ARROWS, SWORDS], cards.WAR_HORN, {(1, 0): [(top, 1)]})
    covers = [
        can_take(game, state, 1, card, 1, 0).allowed for card in ("10-of-swords", cards.WARBANDS, STAFFS)
    ]
    assert covers == [False, False, True]
    with pytest.raises(Illegal):
        placed(game, [STAFFS, SWORDS], cards.WAR_HORN, {(1, 0): [(top, 1)]})


def test_angel_smiths_lift_your_next_gates_card_as_it_is_played(game):
    piles = {(1, 1): [("10-of-staffs", 1)], (1, 3): [("2-of-arrows", 1)]}
    hand = ["5-of-gates", "6-of-gates", "7-of-gates"]
    state = placed(game, [GATES, ARROWS], cards.SMITHS, piles, hand, others=[])
    assert not can_take(game, state, 0, "5-of-gates", 1, 3).allowed
    state = after(game, state, Move("discard", "7-of-gates"), Move("place", "5-of-gates", 1, 1))
    assert not state.seats[0].smiths
    assert can_take(game, state, 1, "6-of-staffs", 1, 1).allowed


def test_valkyries_take_one_card_of_an_enemy_suit_from_each_of_two_piles(game):
    piles = {
        (1, 1): [("2-of-arrows", 1), ("3-of-arrows", 0), ("4-of-arrows", 1)],
        (1, 3): [("5-of-arrows", 1), ("6-of-arrows", 0)],
        (0, 0): [("7-of-arrows", 0), ("8-of-arrows", 1)],
    }
    state = placed(
        game, [GATES, ARROWS], cards.VALKYRIES, piles, ["2-of-staffs", "3-of-staffs", "4-of-staffs"]
    )
    assert targets(game, state) == {"2-of-arrows", "3-of-arrows", "5-of-arrows", "7-of-arrows"}
    state = after(game, state, Move("swap", "2-of-staffs", 1, 1, "3-of-arrows"))
    assert targets(game, state) == {"5-of-arrows", "7-of-arrows"}
    state = after(game, state, Move("swap", "3-of-staffs", 0, 0, "7-of-arrows"))
    assert (state.effect, state.seats[0].hand) == (None, ("4-of-staffs", "3-of-arrows", "7-of-arrows"))


def test_odin_takes_up_his_pile_and_as_many_cards_go_back(game):
    piles = {(1, 0): [("8-of-gates", 0), ("9-of-gates", 1)]}
    state = placed(game, [GATES, ARROWS], cards.ODIN, piles, ["2-of-staffs"])
    assert set(legal_moves(game, state)) == {
        Move("bury", c) for c in ("2-of-staffs", "8-of-gates", "9-of-gates")
    }
    state = after(game, state, Move("bury", "2-of-staffs"), Move("bury", "8-of-gates"))
    assert ids(state.pile(1, 0)) == ["2-of-staffs", "8-of-gates", cards.ODIN]
    assert (state.seats[0].hand, state.turn) == (("9-of-gates",), 1)
