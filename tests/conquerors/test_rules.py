"""Commanding Conquerors, rule by rule."""

from dataclasses import replace

import pytest

from rules_py.conquerors.chains import chains_in
from rules_py.conquerors.moves import PASS, Move
from rules_py.conquerors.play import play
from rules_py.conquerors.setup import Layout, deal, position
from rules_py.conquerors.state import CAPTAINS, Piece, Side, Variant
from rules_py.errors import Illegal, Unreadable


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


@pytest.fixture(scope="module")
def ids(game):
    return lambda text: tuple(card.id for each in text.split() for card in game.deck.read(each))


@pytest.fixture(scope="module")
def table(game, ids):
    def lay(*, enemy=None, variant=None, **own):
        def layout(zones):
            chains = tuple(ids(row) for row in zones.pop("chains", "").split("/"))
            return Layout(chains=chains, **{zone: ids(text) for zone, text in zones.items()})

        return position(game, layout(own), layout(enemy or {}), variant=variant or Variant())

    return lay


def after(game, state, *moves):
    for move in moves:
        state = play(game, state, move).state
    return state


def broken(game, state, move):
    with pytest.raises(Illegal) as refusal:
        play(game, state, move)
    return game.entries[refusal.value.rule].id.removeprefix("conquerors-")


def test_one_player_of_each_side_gives_the_stronghold(game):
    sizes = [(len(player.hand), len(player.pile)) for player in deal(game, CAPTAINS, 1).players]
    assert sizes == [(15, 36), (15, 36), (15, 37), (15, 37)]
    with pytest.raises(Illegal, match="even number"):
        deal(game, Variant(players=3), 1)


def test_assets_are_laid_until_both_stop_and_then_the_first_player_draws(game):
    state = after(game, deal(game, seed=1, first=1), PASS)
    for _ in range(2):
        state = after(game, state, Move("asset", state.players[0].hand[:1]))
    state = after(game, state, PASS)
    assert (state.phase, state.turn, [len(p.hand) for p in state.players]) == ("action", 1, [13, 16])
    assert broken(game, state, Move("asset", state.players[1].hand[:1])) == "assets"


@pytest.mark.parametrize(
    ("hand", "rule"),
    [
        ("Jd Qd", "chains"),
        ("5d", "chains"),
        ("5c 5c", "chains"),
        ("4d 5d 7d", "sequences"),
        ("4d 5d 5d", "sequences"),
        ("Kd 2d 3d", "sequences"),
        ("Qd Kd Ad", "lone-stronghold"),
    ],
)
def test_cards_that_make_no_chain(game, table, ids, hand, rule):
    assert broken(game, table(hand=hand), Move("chain", ids(hand))) == rule


def test_the_chains_that_a_hand_makes(game, ids):
    found = {each.cards for each in chains_in(game, ids("Td Jd Qd Kd Ad Ad 4d 4d 5c 5c"))}
    assert found == {ids(row) for row in ("4d 4d", "Ad Ad", "Ad", "Td Jd Qd", "Jd Qd Kd", "Td Jd Qd Kd")}


def test_only_a_sequence_grows_and_at_either_end(game, table, ids):
    state = table(chains="4d 5d 6d / 9d 9d / Ad", down="6d", hand="3d 7d Td Kd")
    grown = after(game, state, Move("extend", ids("7d 3d"))).sides[0].chains[0]
    assert tuple(piece.card for piece in grown.pieces) == ids("3d 4d 5d 6d 7d")
    assert broken(game, state, Move("extend", ids("Td"))) == "extending"
    assert broken(game, state, Move("extend", ids("Td"), chain=1)) == "extending"
    assert broken(game, state, Move("extend", ids("Kd"), chain=2)) == "lone-stronghold"


def test_a_pair_gives_one_card_a_turn_and_a_sequence_stays_spent(game, table, ids):
    state = table(chains="8d 8d / 4d 5d 6d", hand="8c 5c 3c")
    assert broken(game, state, Move("post", ids("8c"), supplies=((1, 2),))) == "paying"
    state = after(game, state, Move("post", ids("8c"), supplies=((0, 0),)))
    assert broken(game, state, Move("post", ids("5c"), supplies=((0, 1),))) == "pairs"
    assert broken(game, state, Move("reshuffle")) == "actions"
    state = after(game, state, Move("post", ids("5c"), supplies=((1, 1),)), PASS, PASS)
    assert state.sides[0].usable() == ((0, 0), (1, 0), (1, 2))
    assert broken(game, state, Move("post", ids("3c"), supplies=((1, 1),))) == "sequences"


def test_the_option_of_one_post_a_turn(game, table, ids):
    state = table(chains="4d 5d 6d", hand="4c 5c", variant=Variant(one_post=True))
    assert after(game, state, Move("post", ids("4c"), supplies=((0, 0),))).turn == 1


def test_reshuffling_leaves_fragments_and_flipped_pairs(game, table, ids):
    state = after(game, table(chains="4d 5d 6d 7d / 9d 9d", down="5d 9d"), Move("reshuffle"))
    rows = [tuple(piece.card for piece in chain.pieces) for chain in state.sides[0].chains]
    assert rows == [ids("4d"), ids("6d 7d"), ids("9d 9d")]


def test_cannibalizing_fetches_an_equal_supply_from_the_pile(game, table, ids):
    state = table(posts="Jc", assets="Kd Kd")
    assert after(game, state, Move("cannibalize", ids("Ad"), posts=(0,))).players[0].hand == ids("Ad")
    for card in ("Td", "Kd", "Qc"):
        assert broken(game, state, Move("cannibalize", ids(card), posts=(0,))) == "cannibalizing"


def test_resupplying_swaps_the_value_flipped_or_the_whole_hand(game, table, ids):
    state = table(chains="2d 3d 4d", hand="5c 6c 7c")
    assert broken(game, state, Move("resupply", ids("5c"), supplies=((0, 0),))) == "resupply"
    hand = after(game, state, Move("resupply", ids("5c 6c 7c"), supplies=((0, 2),))).players[0].hand
    assert len(hand) == 3
    assert hand != state.players[0].hand


def test_a_new_post_cannot_attack_and_an_attacker_cannot_intercept(game, table):
    state = after(game, table(posts="5c 9c", fresh="9c", enemy={"assets": "5h", "posts": "2h"}), PASS)
    assert broken(game, state, Move("attack", posts=(1,))) == "attacking"
    state = after(game, state, Move("attack", posts=(0,)), PASS, Move("pay", assets=(0,)))
    state = after(game, state, PASS, Move("attack", posts=(0,)))
    assert broken(game, state, Move("intercept", blocks=((0,),))) == "after-attacking"
    assert after(game, state, Move("intercept", blocks=((1,),))).sides[1].posts == ()


def test_spare_defence_in_one_fight_is_no_help_in_another(game, table):
    state = table(posts="2c 9c 4c", enemy={"posts": "Th 3h", "assets": "8h 4s"})
    state = after(game, state, PASS, Move("attack", posts=(0, 1, 2)))
    assert broken(game, state, Move("intercept", blocks=((0,), (0,), ()))) == "intercepting"
    state = after(game, state, Move("intercept", blocks=((0,), (1,), ())))
    assert state.damage == 10
    assert broken(game, state, Move("pay", assets=(0,))) == "losing-assets"


@pytest.mark.parametrize(("attacker", "phase", "winner"), [("7c", "damage", None), ("8c", "over", 0)])
def test_damage_must_exceed_the_assets(game, table, attacker, phase, winner):
    state = after(game, table(posts=attacker, enemy={"assets": "3h 4s"}), PASS, Move("attack", posts=(0,)))
    assert (state.phase, state.winner) == (phase, winner)


def test_an_ally_uses_a_post_and_it_returns_to_its_owner(game, table, ids):
    state = replace(table(posts="7c", variant=CAPTAINS), turn=2)
    state = after(game, state, Move("cannibalize", ids("7d"), posts=(0,)))
    assert [state.players[seat].pile.count(*ids("7c")) for seat in (0, 2)] == [2, 2]
    assert (state.players[2].hand, state.sides[0]) == (ids("7d"), Side())


def test_a_stalled_game_is_drawn(game, table):
    state = after(game, replace(table(), turns=200), PASS)
    assert (state.phase, state.winner) == ("over", None)


def test_a_position_needs_cards_that_exist(game, table, ids):
    assert table(posts="Ac").sides[0].posts == (Piece(*ids("Ac")),)
    for zones in ({"posts": "Ac Ac"}, {"hand": "5h"}, {"posts": "5d"}, {"chains": "4d 6d"}, {"down": "4d"}):
        with pytest.raises(Illegal):
            table(**zones)
    with pytest.raises(Unreadable, match="joker"):
        play(game, table(), Move("chain", ("joker",)))
