"""The Ideal Cards, rule by rule."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py.calculator import Action, Context
from rules_py.errors import Illegal, RuleError, Unreadable
from rules_py.links import to_link
from rules_py.lists.formats import read_list
from rules_py.lists.shelf import Document
from rules_py.records import to_json, to_plain
from rules_py.yoroni.arrivals import expected_arrivals, schedules
from rules_py.yoroni.battle import Turn
from rules_py.yoroni.ideal_cards import calculator
from rules_py.yoroni.moves import MOVES, play
from rules_py.yoroni.reinforcing import begin
from rules_py.yoroni.roster import roster_of
from tests.yoroni.armies import BAKASU, DOMARU, GENYA, KAPPA, ONI, ONMYOJI, OYABUN, SHIKIGAMI, TENGU, army


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("conquest")


def run(battle, *moves):
    for move in moves:
        battle = play(battle, (*move.split(" "), "", "")[:3])
    return battle


def stacked(game, cards, warlord=OYABUN):
    """Everyone is on the table, and these cards are on top."""
    battle = begin(roster_of(game, army(warlord)))
    arrived = dict.fromkeys(battle.roster.members, 1)
    return replace(battle, arrived=arrived, phase="Supremacy", turn=Turn(stack=(*cards.split(), *["Mu"] * 9)))


def act(battle, *units):
    return run(battle, *(move for unit in units for move in ("draw", f"activate {unit}")))


def held(battle, unit):
    return [gift.ideal or gift.rule for gift in battle.gifts if gift.regiment == int(unit)]


def refused(battle, *moves):
    with pytest.raises(Illegal) as caught:
        run(battle, *moves)
    return caught.value.rule


@pytest.mark.parametrize(
    ("cards", "units", "regiment", "effects"),
    [
        pytest.param("Chi Ka", [OYABUN, ONI], ONI, ["Chi", "Ka"], id="a Character passes its match on"),
        pytest.param("Ka Chi", [OYABUN, ONI], ONI, [], id="neither takes the other's Role"),
        pytest.param("Fu Fu", [BAKASU, KAPPA], KAPPA, ["Fu"], id="each kind once"),
        pytest.param("Ka Chi", [BAKASU, KAPPA], KAPPA, ["Chi"], id="Kappa take any card of their own"),
        pytest.param("Mu", [f"{ONI} Fu"], ONI, ["Fu"], id="Ofuda"),
        pytest.param("Chi", [f"{OYABUN} passive"], ONI, ["lord-of-the-eternal-mountain"], id="the passive"),
    ],
)
def test_what_a_card_gives(game, cards, units, regiment, effects):
    assert held(act(stacked(game, cards), *units), regiment) == effects


def test_sui_can_borrow_the_kappas_rule_and_kabuki_opens_any_card(game):
    battle = run(act(stacked(game, "Sui Ka Chi"), ONMYOJI), f"swap {TENGU} kappa-bushi", f"enchant {DOMARU}")
    battle = act(battle, TENGU, DOMARU)
    assert (held(battle, TENGU), held(battle, DOMARU)) == (["Sui", "Ka"], ["Chi"])
    assert refused(battle, f"enchant {ONI}") == "kabuki"


def test_only_purification_rites_allow_an_entourage(game):
    battle = stacked(game, "Ka Ka")
    assert refused(act(battle, OYABUN), "entourage") == "no-entourage"
    assert refused(act(battle, BAKASU), "entourage", f"activate {ONI}") == "entourage-activation"
    assert held(run(act(battle, BAKASU), "entourage", f"activate {KAPPA}"), KAPPA) == ["Ka"]


def test_the_supremacy_ability_keeps_to_its_timing_tags(game):
    battle = stacked(game, "Chi Chi Chi")
    assert refused(run(battle, "declare"), "declare") == "activated"
    assert refused(replace(battle, arrived={}), "declare") == "activated"
    fallen = run(battle, "declare", "draw", f"lose {OYABUN}")
    assert held(run(fallen, f"activate {TENGU}"), TENGU) == ["Chi"]
    assert refused(fallen, "tag  battlefield", f"activate {TENGU} passive") == "battlefield"
    again = (f"activate {TENGU} passive", "draw", f"activate {ONI} passive")
    assert refused(fallen, *again) == "lord-of-the-eternal-mountain"


def test_a_round_ends_with_cards_given_up_and_only_fury_keeps_its_effect(game):
    battle = act(stacked(game, "Chi Ka"), GENYA, ONI, OYABUN, SHIKIGAMI, ONMYOJI, TENGU, DOMARU)
    battle = run(battle, f"lose {BAKASU}", f"lose {KAPPA}", "finish", "give-up  Mu")
    assert refused(battle, "next") == "losing-cards"
    battle = run(battle, "give-up  Ka", "next")
    assert battle.cards == ("Chi", "Chi", "Fu", "Fu", "Sui", "Sui", "Mu")
    assert (held(battle, GENYA), held(battle, ONI)) == (["Chi"], [])


@pytest.mark.parametrize(
    ("warlord", "card", "effects"),
    [
        (" Daimyo [110]: Ka", "Ka", ["Ka", "lord-of-roaring-flames"]),
        (" Jorogumo Geisha [260]:", "Mu", ["mistress-of-the-ghostly-reikai"]),
    ],
)
def test_a_passive_adds_to_the_effect_or_replaces_it(game, warlord, card, effects):
    roster = roster_of(
        game, read_list(game, f"Mine [500/500]\nYoroni\n== (Warlord){warlord}\n * Shikigami (3) [120]:")
    )
    leader, shikigami = roster.members
    turn = Turn(stack=(card, card), enchanted=frozenset({shikigami}))
    battle = replace(begin(roster), arrived={leader: 1, shikigami: 1}, phase="Supremacy", turn=turn)
    assert refused(battle, "draw", f"activate {leader} passive") in ("supremacy-ability", effects[-1])
    assert held(act(battle, f"{shikigami} passive"), shikigami) == effects


def test_a_saved_list_opens(game):
    context = Context(game, shelf={"list-1": to_json(Document(format=1, army=army()))})
    state = calculator.step(context, calculator.start(context), Action("open", {"key": "list-1"})).state
    assert calculator.view(context, state)["chances"]["flankers"][0][1] == "forward-force"


def test_joining_and_arriving(game):
    battle = begin(roster_of(game, army()))
    assert refused(battle, f"join {OYABUN} {SHIKIGAMI}") == "matching-type"
    assert refused(battle, f"join {OYABUN} {GENYA}") == "matching-type"
    assert refused(battle, f"join {OYABUN} {TENGU}") == "character"
    assert refused(battle, f"arrive {ONI}") == "reinforcements"
    battle = run(battle, f"arrive {DOMARU}", f"join {ONMYOJI} {DOMARU}")
    assert [each.name for each in battle.present] == ["Kitsune Onmyoji", "Domaru-damashi"]


@given(st.randoms(use_true_random=True))
def test_cards_always_equal_surviving_units(game, dice):
    battle = begin(roster_of(game, army()))
    for _ in range(600):
        choice = dice.choice(
            ["", "", "passive", dice.choice(battle.cards or ("Ka",)), str(dice.randint(1, 9))]
        )
        with suppress(RuleError):
            battle = play(battle, (dice.choice([*MOVES, *["activate"] * 6]), str(dice.randint(0, 9)), choice))
        fresh = sum(when == battle.round for when in battle.lost.values())
        assert 0 <= len(battle.cards) - (9 - len(battle.lost)) <= fresh
        if battle.phase == "Supremacy":
            assert len(battle.turn.stack) == len(battle.present)
        kinds = [(gift.regiment, gift.ideal) for gift in battle.gifts]
        assert len(kinds) == len(set(kinds))


def test_the_chances_to_arrive(game):
    table = schedules(game)
    assert [str(table["Light"].chance_by(n)) for n in range(1, 6)] == ["2/3", "8/9", "1", "1", "1"]
    assert [str(table["Heavy"].chance_by(n)) for n in range(1, 6)] == ["0", "0", "1/3", "7/9", "1"]
    columns = tuple(table.values())
    assert expected_arrivals(columns, (1, 3, 0), free_pick=False)[1] == Fraction(8, 9) + 1
    assert expected_arrivals(columns, (0, 2, 0), free_pick=True) == (0, Fraction(4, 3), 2, 2, 2)


def test_a_link_opens_and_a_save_replays(game):
    context = Context(game)
    link = f"https://example.org/army-builder.html#~army={to_link(1, to_plain(army()))}"
    cut = calculator.step(context, calculator.start(context), Action("paste", {"text": link[:-9]}))
    assert "cut short" in cut.fault.message
    state = calculator.step(context, cut, Action("paste", {"text": link})).state
    state = calculator.step(context, state, Action("arrive", {"unit": DOMARU})).state
    saved = calculator.save(context, state)
    assert calculator.restore(context, saved).history.present == state.history.present
    with pytest.raises(Unreadable, match="move 1"):
        calculator.restore(context, {**saved, "moves": [["draw", "", ""]]})
