"""Age of Heroes: setting up, taking piles, and winning."""

from dataclasses import replace

import pytest

from rules_py.errors import Illegal, Unreadable
from rules_py.heroes.dealing import check, deal, hand_size, position
from rules_py.heroes.rounds import holder, standing
from rules_py.heroes.state import Effect, Move
from rules_py.heroes.taking import can_take, trump_suit
from rules_py.heroes.turns import legal_moves, play

SWORDS, GATES = "the-northern-tribes", "halls-of-the-angel-saxons"
ARROWS, STAFFS = "towers-of-yamato", "forts-of-the-middle-lands"
THOR = "thor-champion-of-man"


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


def refused(game, state, move):
    with pytest.raises(Illegal) as caught:
        play(game, state, move)
    return caught.value.rule


def fortified(game, strongholds, sides, hands):
    """Each seat has fortified this many sides, with number cards from 2 up."""
    suits = ("staffs", "gates", "arrows", "swords")
    piles = {
        (at, n): [(f"{n + 2}-of-{suits[at]}", at)] for at, count in enumerate(sides) for n in range(count)
    }
    return position(game, strongholds, piles, hands)


@pytest.mark.parametrize(
    ("card", "top", "options", "allowed", "rule"),
    [
        ("10-of-staffs", "8-of-arrows", {}, True, "heroes-power"),
        ("8-of-staffs", "8-of-arrows", {}, False, "heroes-power"),
        ("2-of-swords", "valkyries", {}, True, "heroes-trumps"),
        ("5-of-swords", "4-of-swords", {}, True, "heroes-power"),
        ("3-of-swords", "4-of-swords", {}, False, "heroes-power"),
        ("10-of-arrows", "4-of-swords", {}, False, "heroes-trumps"),
        ("valkyries", "10-of-swords", {}, True, "heroes-trumps"),
        ("valkyries", "10-of-swords", {"strict_trumps": True}, False, "heroes-strict-trumps"),
        ("valkyries", THOR, {}, False, "heroes-trumps"),
        (THOR, "kaltani-warbands", {}, False, "heroes-power"),
        (THOR, "kaltani-warbands", {"variant": "simplified"}, True, "heroes-power"),
        ("the-war-horn-blows-green", THOR, {"variant": "simplified"}, False, "heroes-trumps"),
        (THOR, GATES, {}, False, "heroes-stronghold-cards"),
        (STAFFS, "2-of-gates", {}, False, "heroes-stronghold-cards"),
    ],
)
def test_what_beats_what_at_the_stronghold_of_swords(game, card, top, options, allowed, rule):
    state = position(game, [ARROWS, SWORDS], {(1, 0): [(top, 1)]}, **options)
    verdict = can_take(game, state, 0, card, 1, 0)
    assert (verdict.allowed, verdict.rule) == (allowed, rule)


def test_nobody_covers_their_own_card_an_empty_side_or_a_pile_out_of_reach(game):
    state = fortified(game, [ARROWS, SWORDS, GATES], [1, 1, 1], [[THOR]])
    assert refused(game, state, Move("place", THOR, 0, 0)) == "heroes-placing"
    assert refused(game, state, Move("place", THOR, 1, 1)) == "heroes-empty-sides"
    assert refused(game, state, Move("place", THOR, 2, 0)) == "heroes-more-players"
    assert refused(game, state, Move("discard", "valkyries")) == "heroes-turn"


def test_a_stronghold_of_any_suit_wins_back_a_side_at_home(game):
    state = position(game, [SWORDS, ARROWS], {(0, 0): [("2-of-gates", 0), (THOR, 1)]})
    assert can_take(game, state, 0, STAFFS, 0, 0).allowed


def test_replacing_a_stronghold_changes_the_trump_and_takes_the_turn(game):
    state = fortified(game, [SWORDS, ARROWS], [4, 4], [[GATES, STAFFS], [THOR]])
    assert refused(game, state, Move("replace", STAFFS)) == "heroes-replacing"
    state, _ = play(game, state, Move("replace", GATES))
    assert (trump_suit(game, state, 0, 0), state.discards, state.turn) == ("gates", (SWORDS,), 1)


def test_hands_shrink_from_round_to_round(game):
    assert [hand_size(game, 2, n) for n in range(1, 6)] == [15, 14, 13, 12, 11]
    assert [hand_size(game, 3, n) for n in range(1, 8)] == [15, 14, 13, 12, 11, 11, 11]
    assert [hand_size(game, 4, n) for n in range(1, 6)] == [12, 11, 11, 11, 10]


def test_opponents_differ_in_faction_and_allies_sit_opposite(game):
    for seed in range(20):
        for players in (2, 4):
            north = [seat.stronghold in (SWORDS, GATES) for seat in deal(game, "full", players, seed).seats]
            assert all(north[at] != north[at - 1] for at in range(players))


def test_each_player_fortifies_one_to_four_sides_and_cannot_resume(game):
    state = deal(game, seed=3)
    first, second = state.turn, state.left_of(state.turn)
    assert refused(game, state, Move("stop")) == "heroes-fortifying"
    for _ in range(2):
        state, _ = play(game, state, legal_moves(game, state)[0])
    assert refused(game, state, Move("fortify", state.seats[first].hand[0], first, 0)) == "heroes-fortifying"
    state, _ = play(game, state, Move("stop"))
    for _ in range(3):
        assert (state.phase, state.turn) == ("fortify", second)
        state, _ = play(game, state, legal_moves(game, state)[0])
    assert (state.phase, state.turn, holder(state, first, 1)) == ("play", first, second)


def test_a_player_without_cards_is_skipped(game):
    state = fortified(game, [SWORDS, ARROWS], [4, 4], [[THOR, GATES]])
    assert play(game, state, Move("discard", THOR))[0].turn == 0


def test_taking_the_last_side_wins_the_round_at_once(game):
    state = fortified(game, [SWORDS, ARROWS], [1, 1], [["9-of-gates", THOR], ["valkyries"]])
    state, _ = play(game, state, Move("place", "9-of-gates", 1, 0))
    assert (state.phase, state.winners) == ("round-over", (0,))
    state, _ = play(game, state, Move("deal"))
    assert (state.round, state.turn, state.seats[0].wins, state.seats[0].stronghold) == (2, 1, 1, SWORDS)


@pytest.mark.parametrize(
    ("wins", "phase", "winners", "ending"),
    [
        ((0, 0), "round-over", (0, 1), "won round 1."),
        ((2, 1), "game-over", (0,), "Player 1 won the game."),
        ((2, 2), "game-over", (0, 1), "drew the game."),
    ],
)
def test_a_drawn_round_is_a_win_for_both(game, wins, phase, winners, ending):
    state = fortified(game, [SWORDS, ARROWS], [4, 4], [[THOR]])
    state = replace(state, seats=tuple(replace(s, wins=n) for s, n in zip(state.seats, wins, strict=True)))
    state, told = play(game, state, Move("discard", THOR))
    assert (state.phase, state.winners) == (phase, winners)
    assert told.endswith(ending)


def test_with_three_a_fallen_player_plays_on_but_has_lost(game):
    state = fortified(game, [SWORDS, ARROWS, GATES], [4, 1, 1], [["9-of-gates"], [STAFFS]])
    state, _ = play(game, state, Move("place", "9-of-gates", 1, 0))
    assert (state.phase, state.fallen) == ("play", (1,))
    state, _ = play(game, state, Move("place", STAFFS, 1, 0))
    assert (state.fallen, state.winners) == ((1,), (0,))


def test_with_four_allies_pool_their_sides_and_the_first_team_to_fall_loses(game):
    state = fortified(game, [SWORDS, ARROWS, GATES, STAFFS], [4, 3, 4, 4], [])
    assert (standing(game, state).held, standing(game, state).leaders) == ((5, 3, 4, 4), (0, 2))
    assert standing(game, replace(state, fallen=(2, 1))).leaders == (1, 3)


def test_a_position_that_no_table_could_show_is_refused(game):
    with pytest.raises(Illegal, match="Thor is in 2 places"):
        position(game, [SWORDS, ARROWS], hands=[[THOR], [THOR]])
    with pytest.raises(Illegal, match="different factions"):
        position(game, [SWORDS, GATES])
    with pytest.raises(Illegal, match="not a Stronghold"):
        position(game, [SWORDS, THOR])
    with pytest.raises(Unreadable, match="valkyries"):
        position(game, [SWORDS, ARROWS], hands=[["valkyrys"]])
    with pytest.raises(Illegal, match="2, 3 or 4"):
        deal(game, "full", 5)
    with pytest.raises(Unreadable, match="does not top"):
        check(game, replace(deal(game), effect=Effect(THOR, 0, 9)))
