"""What holds for any battle, however it was entered."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from rules_py.errors import RuleError
from rules_py.records import from_plain, to_plain
from rules_py.scenarios import edits
from rules_py.scenarios.battle import Battle, Deed, Kill, Standing, Troop
from rules_py.scenarios.problems import problems
from rules_py.scenarios.scoring import score

SEEDS = st.randoms(use_true_random=True)


def random_battle(game, rng, steps=60):
    """Edits in any order, many of them impossible. Each is applied or refused, and none crashes."""
    scenario = rng.choice(game.scenarios)
    battle = edits.start(game, scenario.id)

    def pick(items):
        return rng.choice([each.id for each in items] or ["none"])

    for _ in range(steps):
        side, number, unit = rng.choice((1, 2)), rng.randint(0, 11), rng.choice((None, None, 0, 1, 7))
        zone, mark = pick(scenario.layout.zones), pick(scenario.marks)
        marks = (mark,) * (rng.random() < 0.3)
        roster = [Troop(name=f"Unit {n}", kind="regiment") for n in range(rng.randint(0, 4))]
        edit, *args = rng.choice(
            [
                *[(edits.set_holder, number, zone, side, marks)] * 4,
                (edits.add_kill, number, Kill(side=side, unit=unit, kind=pick(scenario.kills), marks=marks)),
                (edits.add_kill, number, Kill(side=side, kind="regiment", by=unit, by_marks=marks)),
                (
                    edits.add_deed,
                    number,
                    Deed(side=side, action=pick(scenario.actions), zone=zone, unit=unit),
                ),
                (edits.add_standing, number, Standing(side=side, state=pick(scenario.states), unit=unit)),
                (edits.remove_kill, number, 0),
                (edits.repeat_holds, number),
                (edits.set_roster, side, roster),
                (edits.set_mark, side, unit or 0, mark),
                (edits.set_setting, pick(scenario.settings), rng.random() < 0.5),
            ]
        )
        with suppress(RuleError):
            battle = edit(game, battle, *args)
    return battle


@given(SEEDS)
def test_a_battle_stays_possible_survives_saving_and_itemises_every_point(reference, rng):
    game = reference.game("conquest")
    battle = random_battle(game, rng)
    assert problems(game, battle) == ()
    assert from_plain(Battle, to_plain(battle)) == battle
    sheet = score(game, battle)
    awards = [award for each in sheet.rounds for award in each.awards]
    assert sheet.totals == tuple(sum(a.points for a in awards if a.side == side) for side in (1, 2))
    assert all(0 < a.points == a.times * game.entries[a.rule].points for a in awards)


@given(SEEDS)
def test_a_round_does_not_change_the_score_of_earlier_ones(reference, rng):
    game = reference.game("conquest")
    battle = random_battle(game, rng, steps=30)
    number = rng.randint(1, len(battle.rounds))
    earlier = from_plain(Battle, to_plain(battle) | {"rounds": to_plain(battle.rounds[:number])})
    assert score(game, earlier).rounds == score(game, battle).rounds[: number + 1]
