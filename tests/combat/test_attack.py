"""Each rule of an attack, on an example small enough to work out by hand."""

from dataclasses import replace
from decimal import Decimal

import pytest
from pytest import approx

from rules_py.combat.attack import resolve
from rules_py.combat.model import Grant, Mention, Regiment, Situation, Stands, mean
from rules_py.combat.rules import ELSEWHERE, LEFT_OUT, MODELLED, stacked
from rules_py.errors import Illegal, Unreadable


@pytest.fixture(scope="module")
def game(reference):
    return next(game for game in reference.games if game.id == "conquest")


def stands(rules="", **changes):
    """Three Stands of V2 C3 A4 W4 R3 D3 E1, with rules written as `flurry cleave=2`."""
    grants = tuple(Grant(rule, int(n or 1)) for rule, _, n in (word.partition("=") for word in rules.split()))
    profile = Stands(name="Spears", count=3, volley=2, clash=3, attacks=4, wounds=4, resolve=3, defense=3)
    return replace(profile, **{"evasion": 1, "rules": grants, **changes})


def regiment(rules="", **changes):
    return Regiment(stands=(stands(rules, **changes),))


def step(outcome, kind):
    return next(each for each in outcome.steps if each.kind == kind)


IMPACT, VOLLEY = {"attack": "impact"}, {"attack": "volley"}


@pytest.mark.parametrize(
    ("ours", "theirs", "situation", "dice", "hit"),
    [
        (regiment(), "", {}, 12, 3 / 6),
        (regiment("leader", in_contact=1), "", {}, 7, 3 / 6),
        (regiment("support=3", in_contact=1), "", {}, 10, 3 / 6),
        (regiment("support=3", in_contact=1), "", {"attacker_flanked": True}, 6, 3 / 6),
        (regiment("fury"), "", {"charged": True}, 15, 4 / 6),
        (regiment("shock"), "", {"charged": True}, 12, 4 / 6 * 7 / 6),
        (regiment(), "", {"charged": True, "hindering": True}, 12, 3 / 6),
        (replace(regiment(), weight="light"), "", {"charged": True, "hindering": True}, 12, 4 / 6),
        (replace(regiment(), broken=True), "", {"inspired": True}, 12, 3 / 6),
        (regiment("flurry"), "", {}, 12, 3 / 4),
        (regiment("flurry"), "parry", {}, 12, 3 / 6),
        (regiment("fiend-hunter"), "", {}, 12, 3 / 6),
        (regiment("wrathful-momentum"), "", {}, 12, 7 / 12),
        (regiment(clash=6), "", {}, 12, 1),
        (regiment(), "disruptive", {}, 12, 2 / 6),
        (regiment(), "disruptive", {"arc": "flank"}, 12, 3 / 6),
        (regiment(), "", {"water": True}, 12, 2 / 6),
        (regiment("impact=2 flurry leader", in_contact=1), "", {**IMPACT, "inspired": True}, 6, 3 / 6),
        (regiment("impact=2 glorious-charge"), "", IMPACT, 6, 4 / 6),
        (regiment("impact=2 loose-formation"), "", IMPACT, 0, 0),
        (regiment("impact=2"), "", {**IMPACT, "hindering": True}, 0, 0),
        (regiment("impact=2 hauchiwa"), "", {**IMPACT, "hindering": True}, 6, 3 / 6),
        (regiment("barrage=4 leader", in_contact=2), "", {**VOLLEY, "half_range": True}, 11, 2 / 6),
        (regiment("barrage=3"), "loose-formation", {**VOLLEY, "cover": True}, 5, 2 / 6),
        (regiment("barrage=3 rapid-volley"), "", {**VOLLEY, "inspired": True}, 9, 4 / 6),
        (regiment("leader"), "", VOLLEY, 0, 0),
    ],
)
def test_dice_and_hits(game, ours, theirs, situation, dice, hit):
    outcome = resolve(game, ours, regiment(theirs), Situation(**situation))
    assert (outcome.dice, step(outcome, "hit").mean) == (dice, approx(dice * hit))


@pytest.mark.parametrize(
    ("ours", "theirs", "wounds"),
    [
        ("", "", 3),
        ("cleave=1", "", 4),
        ("cleave=4", "", 5),
        ("cleave=2", "hardened=1", 4),
        ("cleave=1", "hardened=3", 3),
        ("", "shield", 2),
        ("linebreaker", "shield", 3),
        ("smite", "shield", 5),
        ("flawless-strikes", "", 11 / 3),
        ("flawless-strikes blade-masters", "", 13 / 3),
        ("deadly-blades", "", 4),
        ("", "untouchable", 2.5),
        ("armor-piercing=2 brutal-impact=2 deadly-shot precise-shot", "", 3),
    ],
)
def test_wounds_from_six_hits(game, ours, theirs, wounds):
    assert mean(resolve(game, regiment(ours), regiment(theirs), Situation()).wounds) == approx(wounds)


@pytest.mark.parametrize(
    ("ours", "theirs", "arc", "fails"),
    [
        ("", regiment(), "front", 3 / 6),
        ("", regiment(), "flank", 3 / 4),
        ("", regiment(), "rear", 1),
        ("", regiment("indomitable=1"), "rear", 0),
        ("", regiment(count=4), "front", 2 / 6),
        ("", replace(regiment(count=4), wounds_taken=3), "front", 3 / 6),
        ("", regiment(count=7, resolve=1), "front", 3 / 6),
        ("", regiment(count=10, resolve=1), "front", 2 / 6),
        ("", replace(regiment(), character=stands(count=1, resolve=4)), "front", 1 / 6),
        ("", replace(regiment(), character=stands(count=1, resolve=4), broken=True), "front", 2 / 6),
        ("terrifying=5", regiment(), "front", 5 / 6),
        ("terrifying=1", regiment("fearless"), "front", 3 / 6),
        ("terrifying=1", regiment("titanic-defiance"), "front", 4 / 6),
        ("wrathful-momentum", regiment(), "front", 4 / 6),
        ("wrathful-momentum", replace(regiment(), type="brute"), "front", 3 / 6),
        ("wrathful-momentum", replace(regiment("swarm"), type="brute"), "front", 4 / 6),
        ("kenshibu-dancer", regiment(), "front", 1),
    ],
)
def test_morale_after_one_wound(game, ours, theirs, arc, fails):
    outcome = resolve(game, regiment(ours, count=1, attacks=1), theirs, Situation(arc=arc))
    assert step(outcome, "morale").mean == approx(outcome.wounds[1] * fails)


def test_titanic_defiance_is_fearless_against_a_monster(game):
    monster = replace(regiment("terrifying=2"), type="monster")
    assert step(resolve(game, monster, regiment("titanic-defiance"), Situation()), "morale").target == 3


def test_visage_is_tenacious_against_a_volley_which_causes_no_morale_test(game):
    outcome = resolve(game, regiment("barrage=2", count=1), regiment("visage"), Situation(**VOLLEY))
    assert outcome.total == outcome.wounds == approx((35 / 36, 1 / 36))


def test_the_command_stand_falls_last(game):
    mixed = Regiment(
        stands=(stands(count=2, wounds=7, command=True), stands(count=1, wounds=5)), wounds_taken=2
    )
    outcome = resolve(game, regiment(), mixed, Situation())
    assert (outcome.thresholds, outcome.breaks_at) == ((5, 10, 17), 10)


def test_earlier_losses_count_toward_breaking(game):
    outcome = resolve(game, regiment(), replace(regiment(), stands_at_start=4), Situation())
    assert outcome.breaks == approx(1 - outcome.stands_lost[0])


def test_a_broken_regiment_that_loses_half_is_destroyed(game):
    outcome = resolve(game, regiment(), replace(regiment(count=4), broken=True), Situation())
    assert outcome.stands_lost[2:] == approx((0, 0, sum(outcome.total[8:])))
    assert outcome.shatters == approx(sum(outcome.total[8:16]))


def test_origami_never_break(game):
    outcome = resolve(game, regiment(), regiment("in-the-fold"), Situation())
    assert (outcome.breaks_at, outcome.breaks) == (None, 0)


def test_plain_numbers_set_a_floor_and_signed_ones_add():
    grants = [Grant("hardened", 1, adds=True), Grant("hardened", 3), Grant("hardened", 2)]
    assert stacked([*grants, Grant("tenacious", only="volley")], "clash") == {"hardened": 4}


def test_every_rule_is_applied_idle_or_left_out(game):
    defender = replace(regiment("lethal-demise=4 trample=2"), character=stands("fearless", count=1))
    outcome = resolve(game, regiment("cleave=2 impact=2 fly bastion"), defender, Situation())
    assert outcome.applied == (Mention("attacker", "cleave", 2), Mention("defender", "lethal-demise", 4))
    assert [each.rule for each in outcome.idle] == ["impact", "fly", "trample"]
    assert [each.rule for each in outcome.unmodelled] == ["bastion", "fearless"]


@pytest.mark.parametrize(
    ("ours", "theirs", "struck", "hits", "wounds"),
    [
        ("trample=2", "", "defender", 6, 3),
        # Tenacious saves one wound, unless all six saves are made.
        ("trample=2", "tenacious", "defender", 6, 3 - 63 / 64),
        ("", "counter-attack", "attacker", 2, 1),
        # Half of the dice miss and are rolled again, and only those can end on a 6.
        ("flurry", "counter-attack", "attacker", 1, 1 / 2),
    ],
)
def test_extra_hits_are_saved_apart_from_the_attack(game, ours, theirs, struck, hits, wounds):
    outcome = resolve(game, regiment(ours), regiment(theirs), Situation())
    (extra,) = outcome.extra_hits
    assert (extra.struck, extra.hits, mean(extra.wounds)) == (struck, approx(hits), approx(wounds))
    assert sum(extra.wounds) == approx(1)
    assert not outcome.unmodelled


def test_lethal_demise_counts_its_own_stands_lost_in_a_clash(game):
    mixed = Regiment(stands=(stands("lethal-demise=4", count=1), stands(count=2)))
    outcome = resolve(game, regiment("impact=2"), mixed, Situation())
    assert outcome.extra_hits[0].hits == approx(4 * (1 - outcome.stands_lost[0]))
    assert not resolve(game, regiment("impact=2"), mixed, Situation(**IMPACT)).extra_hits


def test_cheerful_steadies_all_but_monsters(game):
    for defender, resolve_value in ((regiment(), 4), (replace(regiment(), type="monster"), 3)):
        assert (
            step(resolve(game, regiment(), defender, Situation(cheered=True)), "morale").target
            == resolve_value
        )


@pytest.mark.parametrize(("test", "dice", "target"), [("", 12, 4), ("passed", 9, 4), ("failed", 9, 3)])
def test_a_whispered_illusion_costs_an_attack_and_on_a_failure_inspired(game, test, dice, target):
    outcome = resolve(
        game, regiment(), regiment("whispered-illusion"), Situation(charged=True, illusion=test)
    )
    assert (outcome.dice, step(outcome, "hit").target) == (dice, target)


def test_an_enlightened_regiment_breaks_as_often_and_then_rallies(game):
    plain, enlightened = (resolve(game, regiment(), regiment(r), Situation()) for r in ("", "enlightened"))
    assert (enlightened.breaks, enlightened.rallies, plain.rallies) == (plain.breaks, True, False)


def test_an_open_point_is_named_when_it_matters(game):
    def assumed(rules):
        outcome = resolve(game, regiment(rules), regiment("tenacious"), Situation())
        return {each.rule for each in outcome.assumptions}

    assert assumed("deadly-blades") - assumed("") == {"tenacious"}


def test_every_rule_that_the_engine_names_is_in_the_book(game):
    assert {*MODELLED, *ELSEWHERE, *LEFT_OUT} <= game.entries.keys()


def test_the_morale_bands_are_the_book_s(game):
    morale = game.entries["morale"]
    edited = replace(morale, figures={**morale.figures, "small": Decimal(2)})
    other = replace(game, rules=tuple(edited if rule is morale else rule for rule in game.rules))
    assert step(resolve(other, regiment(), regiment(), Situation()), "morale").target == 4


@pytest.mark.parametrize(
    ("ours", "theirs", "error", "message"),
    [
        (regiment(count=30, attacks=7), regiment(), Unreadable, "210 dice, and the limit is 200"),
        (regiment(count=31), regiment(), Unreadable, "attacker’s Stands must be from 1 to 30"),
        (regiment(), Regiment(stands=()), Unreadable, "defender’s Stands must be from 1"),
        (regiment(in_contact=4), regiment(), Unreadable, "Spears: Stands in contact must be from 0 to 3"),
        (regiment(), regiment(wounds=0), Unreadable, "Wounds must be from 1 to 40"),
        (regiment(), regiment("tenacious=99"), Unreadable, "Tenacious must be from 0 to 12"),
        (regiment(), replace(regiment(), wounds_taken=4), Unreadable, "from 0 to 3, not 4"),
        (regiment(), replace(regiment(), type="ship"), Unreadable, "Type must be infantry"),
        (regiment(), replace(regiment(), stands_at_start=6), Illegal, "Broken already"),
        (replace(regiment(), broken=True), regiment(), Illegal, "cannot have charged"),
    ],
)
def test_bad_input_is_refused_with_the_reason(game, ours, theirs, error, message):
    with pytest.raises(error, match=message):
        resolve(game, ours, theirs, Situation(charged=True))
