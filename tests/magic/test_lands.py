"""Lands, their fronts and their counters."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py.errors import Illegal
from rules_py.magic.lands import Land, Rules, Table, suggest
from rules_py.magic.lands_moves import Move, make

RULES = Rules(start=5, lead=2, divisor=2)


def after(table, *moves):
    said = ""
    for move in moves:
        table, events = make(RULES, table, move)
        said = " ".join(event.text for event in events)
    return table, said


def laid(*sides, push_back=False):
    """Each side is a letter a land: `h` at home, `b` on the battle front."""
    moves = [
        Move("play", seat, fronts=tuple("home" if each == "h" else "battle" for each in side))
        for seat, side in enumerate(sides)
        if side
    ]
    return after(Table(tuple("ABC"[: len(sides)]), push_back), *moves)[0]


def test_the_content_states_these_figures(reference):
    assert Rules.of(reference.game("conquest-magic")) == RULES


@pytest.mark.parametrize(
    ("move", "rule", "why"),
    [
        (Move("play", fronts=("home", "home")), "playing-lands", "several at once"),
        (Move("advance", land=2), "advancing", "never moves back"),
        (Move("attack", land=1, amount=1, by=1), "attacking-lands", "home front"),
        (Move("attack", land=2, amount=1), "attacking-lands", "only an opponent"),
        (Move("capture", 1, land=3), "capture", "has 1 to 0"),
        (Move("pay", amount=6, shares=((1, 5), (2, 1))), "paying-life", "5 is the most"),
        (Move("pay", amount=2, shares=((1, 1), (2, 1))), "paying-life", "cannot be split"),
        (Move("lose", amount=3, shares=((1, 2),)), "losing-life", "add up to 3"),
        (Move("lose", amount=6, shares=((1, 6),)), "losing-life", "only 5 life"),
        (Move("gain", amount=1, shares=((3, 1),)), "fronts", "no land 3"),
        (Move("spend", amount=1, counter="energy"), "player-counters", "only 0 energy"),
    ],
)
def test_an_illegal_move_says_why(move, rule, why):
    with pytest.raises(Illegal, match=why) as refused:
        make(RULES, laid("hb", "h"), move)
    assert refused.value.rule == rule


def test_eight_damage_on_five_life_scries_three_and_does_not_carry_over():
    table, said = after(laid("hb", "h"), Move("attack", land=2, amount=8, by=1))
    assert "B may scry 3" in said
    assert table.held(0) == (Land(1, 0, "home", 5),)


def test_poison_is_measured_against_current_life():
    assert [RULES.fatal_poison(life) for life in range(1, 7)] == [1, 2, 2, 3, 3, 4]
    lose = Move("lose", amount=1, shares=((1, 1),))
    table, _ = after(laid("h", "h"), Move("poison", amount=2, shares=((1, 2),)), lose)
    assert table.total(0, "life") == 4
    assert "sacrificed: 2 poison is too much for 3 life" in after(table, lose)[1]


def test_the_last_counter_may_be_paid_and_several_lands_played_again():
    table, _ = after(laid("h", "h"), Move("pay", amount=5, shares=((1, 5),)))
    assert after(table, Move("play", fronts=("home",) * 3))[0].total(0, "life") == 15


def test_losing_the_last_land_loses_the_game_only_at_the_next_attack():
    table, _ = after(laid("b", "h"), Move("attack", amount=9, by=1, shares=((1, 5),)))
    with pytest.raises(Illegal, match="had a land"):
        make(RULES, table, Move("attack", by=1))
    assert after(table, Move("end-combat"), Move("attack", by=1))[0].winner == 1


def test_a_game_of_three_goes_on_when_one_loses():
    table, _ = after(laid("h", "", "h"), Move("attack", 1))
    assert (table.playing, table.winner) == ((0, 2), None)


@pytest.mark.parametrize(("push_back", "seat"), [(False, 0), (True, 1)])
def test_a_capture_keeps_the_counters_and_comes_once_a_combat_for_each_defender(push_back, seat):
    table = laid("bbb", "bh", "b", push_back=push_back)
    table, _ = after(table, Move("poison", 1, amount=1, shares=((4, 1),)), Move("capture", 1, 4))
    assert Land(4, seat, "home", 5, (("poison", 1),)) in table.lands
    with pytest.raises(Illegal, match="once a combat"):
        make(RULES, table, Move("capture", 1, 5))
    assert not after(table, Move("capture", 2, 6))[0].held(2, "battle")


@given(st.lists(st.tuples(st.sampled_from(["lose", "gain", "poison"]), st.integers(0, 9)), max_size=15))
def test_a_suggested_split_is_legal_and_keeps_every_land_when_it_can(changes):
    table = laid("hhbb", "h")
    for kind, amount in changes:
        lands, life = table.held(0), table.total(0, "life")
        change = -amount if kind == "lose" else amount
        shares = suggest(RULES, table, 0, "poison" if kind == "poison" else "life", change)
        table, _ = after(table, Move(kind, amount=amount, shares=shares))
        room = {
            "lose": sum(land.life - max(1, 2 * land.poison) for land in lands),
            "poison": sum(land.life // 2 - land.poison for land in lands),
            "gain": amount,
        }[kind]
        if lands and amount <= room:
            assert len(table.held(0)) == len(lands)
            assert table.total(0, "life") == life + (0 if kind == "poison" else change)
        assert all(land.life > 0 and 2 * land.poison <= land.life for land in table.lands)


def test_life_gained_and_counters_go_on_the_lands_and_life_has_no_cap():
    gain = Move("gain", amount=21, shares=((1, 20), (2, 1)))
    energy = Move("counter", amount=3, counter="energy", shares=((1, 1), (2, 2)))
    table, _ = after(laid("hb", "h"), gain, energy)
    assert [(land.life, land.count("energy")) for land in table.held(0)] == [(25, 1), (6, 2)]
