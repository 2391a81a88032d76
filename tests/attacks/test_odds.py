"""Attack odds: against two other workings, and the faults that similar tools have."""

from collections import Counter
from dataclasses import replace
from itertools import product
from math import sqrt
from random import Random

import pytest

from rules_py.attacks.fighters import Target, Volley
from rules_py.attacks.odds import odds
from rules_py.dice.chances import mean
from rules_py.errors import Unreadable
from tests.attacks.games import SIX_SIDED, TEN_SIDED, attack, fighter, game_of
from tests.attacks.peers import Case

GAME, TENS = game_of(SIX_SIDED), game_of(TEN_SIDED)


def means(result):
    return {each.step.id: each.mean for each in result.volleys[0].steps}


def test_random_attacks_agree_with_icepool():
    dice = Random(1)
    for case in (Case.random(dice) for _ in range(40)):
        ours, theirs = case.ours(GAME), case.by_icepool()
        assert ours.damage == pytest.approx(
            [theirs.probability(n) for n in range(len(ours.damage))], abs=1e-9
        )
        slain = theirs // case.wounds
        assert ours.slain == pytest.approx([slain.probability(n) for n in range(case.targets + 1)], abs=1e-9)


def test_random_attacks_agree_with_dice_rolled_one_at_a_time():
    dice, rolls = Random(2), 2000
    for case in (Case.random(dice) for _ in range(15)):
        seen = Counter(case.rolled(dice) for _ in range(rolls))
        for damage, chance in enumerate(case.ours(GAME).damage):
            assert abs(seen[damage] - rolls * chance) <= 4 * sqrt(abs(rolls * chance * (1 - chance))) + 1, (
                case
            )


@pytest.mark.parametrize(("skill", "keen", "plain", "critical"), [(3, 6, 3, 1), (6, 6, 0, 1), (3, 5, 2, 2)])
def test_only_the_die_that_was_rolled_wounds_by_itself(skill, keen, plain, critical):
    found = means(Case(models=6, skill=skill, keen=keen, surge="1", deadly=True).ours(GAME))
    assert (found["hit"], found["wound"]) == pytest.approx(
        (plain + 2 * critical, critical + (plain + critical) / 2)
    )


@pytest.mark.parametrize(("carries", "most"), [(False, 1), (True, 2)])
def test_damage_past_a_models_wounds_is_lost_unless_it_carries(carries, most):
    slain = Case(damage="2", unsaved=True, targets=5, carries=carries).ours(GAME).slain
    assert max(count for count, chance in enumerate(slain) if chance) == most


def test_three_blows_of_ten_slay_one_model_of_eleven():
    result = attack(GAME, fighter(A=3, BS=2, S=9, AP=0, D=10), fighter(T=4, W=11), targets=3)
    assert [count for count, chance in enumerate(result.slain) if chance] == [0, 1]
    assert [lost for lost, chance in enumerate(result.damage) if chance] == [0, 10, 11, 21]


def test_plain_hits_are_rolled_again_in_search_of_criticals():
    assert means(Case(skill=2, retry="non-criticals").ours(GAME))["hit"] == pytest.approx(1 / 6 + 25 / 36)


def test_no_chance_is_negative_and_a_better_save_never_means_more_damage():
    dice = Random(3)
    for case in (replace(Case.random(dice), keen=2, skill=6, bane=2, toughness=9) for _ in range(20)):
        results = [replace(case, save=save).ours(GAME) for save in range(2, 8)]
        assert all(min(each.damage) >= 0 and sum(each.damage) == pytest.approx(1) for each in results)
        damage = [round(mean(each.damage), 9) for each in results]
        assert damage == sorted(damage)


def test_opposed_pools_of_ten_sided_dice_agree_with_counting_every_roll():
    weapon, target = fighter(Shots=2, Harm=1, Range="45 cm"), fighter(Hull=9, Size=3, Dodge=2)
    seen = Counter()
    for *shots, one, other in product(range(1, 11), repeat=4):
        hits, criticals = sum(1 < each <= 5 for each in shots), shots.count(1)
        for dodge in sorted((one, other)):
            if dodge == 1 and criticals:
                criticals -= 1
            elif dodge <= 4:
                hits -= 1
        is_pair = hits == -2 and criticals
        seen[max(hits, 0) + 2 * (criticals - bool(is_pair))] += 1
    result = attack(TENS, weapon, target, switches=["far"], attacker=fighter(Skill=5))
    assert result.damage == pytest.approx([seen[each] / 10**4 for each in range(10)], abs=1e-12)
    assert means(result)["damage"] == pytest.approx(mean(result.damage))


def test_what_is_not_modelled_is_named():
    weapon = fighter("Light", "Surge lots", "Cursed", "Bane-Fly 2+", "Burst 2", A=1, BS=3, S=4, AP=0, D=1)
    result = attack(GAME, weapon, fighter("Fly", "Stout", "Shifty", T=4, W=1), attacker=fighter("Brave"))
    assert result.unmodelled == {
        "weapon": ("Surge lots", "Cursed"),
        "attacker": ("Brave",),
        "target": ("Shifty",),
    }
    assert result.switches == ("cover", "near")


def test_weapons_strike_in_turn_at_models_of_unlike_wounds():
    def sure(damage):
        return Volley(weapon=fighter("Spray", "Bane-Ox 2", "Piercing", A=1, S=4, AP=0, D=damage))

    calf, ox = fighter("Ox", T=4, W=2), replace(fighter("Ox", T=5, W=5), name="Bull")
    result = odds(GAME, [sure(1), sure(4)], Target(models=((calf, 1), (ox, 1)), wounded=1))
    assert result.damage == pytest.approx([1 / 36, 10 / 36, 0, 0, 0, 25 / 36, 0])
    assert result.unlike == ("Bull",)


@pytest.mark.parametrize(
    ("weapon", "target", "told"),
    [
        ({"A": "D6*99"}, {}, "the limit is 1,000"),
        ({"A": "900D6"}, {}, "“900D6” for A"),
        ({"D": "*"}, {}, "“\\*” for D"),
        ({"BS": "N/A"}, {}, "“Hit” needs a value for BS"),
        ({}, {"T": ""}, "“Wound” needs a value for T"),
        ({}, {"W": 0}, "at least 1 for W"),
        ({}, {"W": 600}, "at most 1,000 damage"),
    ],
)
def test_what_cannot_be_worked_out_is_refused_with_its_cause(weapon, target, told):
    gun = fighter(**{"A": 1, "BS": 3, "S": 4, "AP": 0, "D": 1, **weapon})
    with pytest.raises(Unreadable, match=told):
        attack(GAME, gun, fighter(**{"T": 4, "W": 1, **target}), models=2, targets=2)


def test_a_second_roll_may_depend_on_an_earlier_critical():
    game = game_of(SIX_SIDED + "  - {step: wound, again: 7 - 5 * critical.hit}\n")
    plain, critical = 1 / 2 + 1 / 2 * 1 / 6, 1 / 2 + 1 / 2 * 5 / 6
    assert means(Case().ours(game))["wound"] == pytest.approx(3 / 6 * plain + 1 / 6 * critical)


def saving(needs, more=""):
    return game_of(f"""
wounds: target.W
values: [{{id: ap, formula: weapon.AP}}, {{id: unless_pierced, cases: {{weapon.AP > target.SV: target.SV}}}}]
steps:
  - {{id: attacks, name: Attacks, rule: fight, does: dice, amount: 6}}
  - {{id: save, name: Save, rule: fight, does: save, needs: "{needs}"}}
  - {{id: damage, name: Damage, rule: fight, does: damage, amount: 1}}
{more}""")


@pytest.mark.parametrize("blank", ["", "-", "N/A"])
@pytest.mark.parametrize(
    ("game", "unsaved"),
    [
        (saving("target.SV + weapon.AP"), 2),
        (saving("min(target.SV - 2 * ap + attacker.Might, 7)"), 2),
        (saving("target.SV", "effects: [{step: save, set: value + weapon.AP}]"), 2),
        (saving("target.Ward + weapon.AP"), 6),
        (saving("weapon.AP"), 6),
        (saving("target.SV and weapon.AP"), 6),
    ],
)
def test_an_empty_modifier_leaves_a_save_as_it_is(game, unsaved, blank):
    assert means(attack(game, fighter(AP=blank), fighter(SV=3, W=9)))["save"] == pytest.approx(unsaved)


def test_a_save_that_compares_an_empty_column_is_refused():
    with pytest.raises(Unreadable, match="“Save” needs a value for AP"):
        attack(saving("unless_pierced"), fighter(AP="-"), fighter(SV=3, W=9))


def test_a_whole_number_may_be_saved_with_decimals():
    found = attack(saving("target.SV + weapon.AP"), fighter(AP="1.0"), fighter(SV="3,00", W=9))
    assert means(found)["save"] == pytest.approx(3)
