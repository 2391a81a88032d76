"""The odds against two checks that share no code with them: icepool, and dice rolled one at a time."""

from collections import Counter
from dataclasses import replace
from itertools import accumulate, zip_longest
from random import Random

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d6

from rules_py.combat.attack import resolve
from rules_py.combat.model import Grant, Regiment, Situation, Stands, mean

OFFENCE = ("flurry", "relentless-blows", "flawless-strikes", "deadly-blades")
PROTECTION = ("untouchable", "oblivious", "shield", "parry")


@pytest.fixture(scope="module")
def game(reference):
    return next(game for game in reference.games if game.id == "conquest")


def battle(random, size):
    """A Clash of two kinds of Stand and a Character on a mixed Regiment."""

    def stands(name, count, flags=(), **numbers):
        rules = [Grant(flag) for flag in flags if random.random() < 0.5]
        rules += [Grant(rule, random.randint(0, most)) for rule, most in numbers.items()]
        values = {stat: random.randint(1, 6) for stat in ("clash", "wounds")}
        values |= {"attacks": random.randint(1, size), "resolve": random.randint(1, 4)}
        return Stands(name=name, count=count, rules=tuple(rules), **values)

    attacker = Regiment(
        stands=tuple(stands(name, random.randint(1, size - 1), OFFENCE, cleave=3) for name in "AB"),
        character=stands("Hero", 1, (*OFFENCE, "kenshibu-dancer"), cleave=3),
        rules=(Grant("terrifying", random.randint(0, 2)),),
    )
    save = {"defense": random.randint(0, 6), "evasion": random.randint(0, 2)}
    defender = Regiment(
        stands=tuple(replace(stands(name, random.randint(1, 6)), **save) for name in "CD"),
        rules=stands("", 1, PROTECTION, tenacious=3, indomitable=2, hardened=2).rules,
        broken=random.random() < 0.25,
    )
    arc = random.choice(["front", "front", "flank", "rear"])
    return attacker, defender, Situation(arc=arc, inspired=random.random() < 0.5)


def has(holder, rule):
    return sum(grant.value for grant in holder.rules if grant.rule == rule)


def to_hit(group, defender, situation):
    """The highest face that hits, and the faces that are re-rolled."""
    target, again = group.clash, []
    if situation.inspired:
        target, again = (target, [6]) if target >= 4 else (target + 1, [])
    target = min(target, 5)
    if has(group, "flurry"):
        again = range(target + 1, 7)
    return target, [] if has(defender, "parry") else again


def saves_needed(face, group, defender, situation):
    """The save against each hit that a successful roll scores."""
    profile = defender.stands[0]
    armour = profile.defense + (has(defender, "shield") and situation.arc == "front")
    save = min(5, max(profile.evasion, armour - max(0, has(group, "cleave") - has(defender, "hardened"))))
    first = profile.evasion if face == 1 and has(group, "flawless-strikes") else save
    return [first, save] if face == 1 and (has(group, "relentless-blows") or group.clash >= 6) else [first]


def survivors(defender, wounds):
    left = [group for group in defender.stands for _ in range(group.count)]
    while left and wounds >= left[0].wounds:
        wounds -= left.pop(0).wounds
    return left


def nerve(attacker, defender, left):
    resolve = (min if defender.broken else max)(stand.resolve for stand in left)
    bonus = (len(left) >= 4) + (len(left) >= 7) + (len(left) >= 10)
    return min(5, max(1, resolve + bonus - has(attacker, "terrifying")))


def after_tenacious(failures, defender):
    """Wounds and Morale dice, from failed saves given as (wounds, Morale dice)."""
    kept = sorted(failures, reverse=True)[has(defender, "tenacious") :]
    return sum(wounds for wounds, _ in kept), sum(dice for _, dice in kept)


def fled(failed, defender):
    failed = max(0, failed - has(defender, "indomitable"))
    return (failed + 1) // 2 if has(defender, "oblivious") else failed


def failure(face, group):
    wounds = 2 if face == 6 and has(group, "deadly-blades") else 1
    return wounds, wounds * (1 + has(group, "kenshibu-dancer"))


def by_icepool(attacker, defender, situation):
    """Exact dice for the wounds before Morale and with it."""
    kinds = [(1, 1), (1, 2), (2, 2), (2, 4)]
    nothing = icepool.Vector([0] * 4)
    save_die = d6.reroll([6], depth=1) if has(defender, "untouchable") else d6

    def pool(group):
        target, again = to_hit(group, defender, situation)

        def save(face, needed):
            return icepool.Vector([int(face > needed and kind == failure(face, group)) for kind in kinds])

        def attack(face):
            needed = saves_needed(face, group, defender, situation) if face <= target else []
            return sum((save_die.map(save, each) for each in needed), icepool.Die([nothing]))

        return (group.count * group.attacks) @ d6.reroll(list(again), depth=1).map(attack)

    def cancel(counts):
        return after_tenacious([k for k, n in zip(kinds, counts, strict=True) for _ in range(n)], defender)

    def test(wounds, dice):
        if not dice or not (left := survivors(defender, wounds)):
            return wounds
        target = nerve(attacker, defender, left)
        die = d6.reroll(list(range(1, target + 1)), depth=1) if situation.arc == "flank" else d6
        fails = die.map(lambda face: int(face > target or situation.arc == "rear"))
        return wounds + (dice @ fails).map(lambda failed: fled(failed, defender))

    failures = pool(attacker.stands[0]) + pool(attacker.stands[1]) + pool(attacker.character)
    hurt = failures.map(cancel, star=False)
    return hurt.marginals[0], hurt.map(test, star=True)


def by_rolling(random, attacker, defender, situation):
    """One Clash as it is played at the table: its wounds with Morale, and the Stands lost."""

    def roll(again=()):
        face = random.randrange(6) + 1
        return random.randrange(6) + 1 if face in again else face

    failures = []
    for group in (*attacker.stands, attacker.character):
        target, again = to_hit(group, defender, situation)
        for _ in range(group.count * group.attacks):
            if (face := roll(again)) <= target:
                for needed in saves_needed(face, group, defender, situation):
                    if (save := roll([6] if has(defender, "untouchable") else [])) > needed:
                        failures.append(failure(save, group))
    wounds, dice = after_tenacious(failures, defender)
    if left := survivors(defender, wounds):
        target = nerve(attacker, defender, left)
        again = range(1, target + 1) if situation.arc == "flank" else ()
        wounds += fled(sum(roll(again) > target or situation.arc == "rear" for _ in range(dice)), defender)
    lost = defender.count - len(survivors(defender, wounds))
    return wounds, defender.count if defender.broken and 2 * lost >= defender.count else lost


@pytest.mark.parametrize("seed", range(40))
def test_the_odds_equal_icepool_s(game, seed):
    fight = battle(Random(seed), 3)
    outcome = resolve(game, *fight)
    for ours, theirs in zip((outcome.wounds, outcome.total), by_icepool(*fight), strict=True):
        exact = [float(theirs.probability(number)) for number in range(theirs.max_outcome() + 1)]
        assert max(abs(a - b) for a, b in zip_longest(ours, exact, fillvalue=0)) < 1e-12


@pytest.mark.parametrize("seed", range(8))
def test_the_odds_match_rolled_dice(game, seed):
    random, trials = Random(seed), 2000
    fight = battle(random, 6)
    outcome = resolve(game, *fight)
    rolled = zip(*(by_rolling(random, *fight) for _ in range(trials)), strict=True)
    for ours, seen in zip((outcome.total, outcome.stands_lost), map(Counter, rolled), strict=True):
        gaps = accumulate(chance - seen[number] / trials for number, chance in enumerate(ours))
        # The Kolmogorov-Smirnov bound that chance alone passes once in a thousand times.
        assert max(map(abs, gaps)) < 1.95 / trials**0.5


@given(st.integers(0, 10**6))
def test_chances_add_up_and_the_steps_add_up_to_the_mean(game, seed):
    outcome = resolve(game, *battle(Random(seed), 6))
    for chances in (outcome.wounds, outcome.total, outcome.stands_lost):
        assert min(chances) >= 0
        assert sum(chances) == pytest.approx(1)
    sign = {"hit": 0, "save": 1, "tenacious": -1, "morale": 1}
    assert sum(sign[step.kind] * step.mean for step in outcome.steps) == pytest.approx(mean(outcome.total))
    named = {rule for step in outcome.steps for rule in (step.rule, *step.rules)}
    assert named | {each.rule for each in outcome.assumptions} <= game.entries.keys()
