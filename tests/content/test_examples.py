"""Worked examples are replayed by the engines, and content that disagrees with them does not load."""

import shutil
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.load import load_project
from rulebinder.project import BadContent
from rulebinder.resources import REFERENCE

FIGHT = "example-seven-against-four-and-five"


@pytest.fixture(scope="module")
def game(reference):
    return next(each for each in reference.games if each.id == "age-of-heroes")


def table(frame):
    return {zone.name: [shown.card.name for shown in zone.cards] for zone in frame.zones}


def marked(frame):
    return [(s.card.name, s.stamp) for zone in frame.zones for s in zone.cards if s.changed]


def faults_with(game, example_id, at, **changes):
    example = game.entries[example_id]
    steps = list(example.steps)
    steps[at] = replace(steps[at], **changes)
    return list(replace(example, steps=tuple(steps)).faults(game))


def test_example_a_goes_on_from_before_a_what_if(game):
    frames = game.entries["example-a"].frames(game)
    assert marked(frames[0]) == []
    assert marked(frames[1]) == [("10 of Staffs", "")]
    assert table(frames[3])["Top pile"] == ["4 of Swords", "5 of Swords"]
    assert table(frames[4])["Top pile"] == ["4 of Swords", "Valkyries"]
    assert table(frames[-1])["Top pile"] == ["4 of Swords"]


def test_example_b_ends_with_the_published_piles(game):
    last = game.entries["example-b"].frames(game)[-1]
    assert table(last)["Right pile"] == ["2 of Gates", "8 of Gates", "9 of Gates", "9 of Arrows"]
    assert [shown.sideways for shown in last.zones[2].cards] == [False, True, False, True]
    assert [zone.note for zone in last.zones[1:]] == ["Defender holds", *["Attacker holds"] * 3]


def test_the_7_takes_the_5_with_it(game):
    last = game.entries[FIGHT].frames(game)[-1]
    assert sorted(marked(last)) == [("5 of Arrows", "lost"), ("7 of Swords", "lost")]


def test_example_c_costs_the_defender_12_for_11_damage(game):
    *_, fight, payment = game.entries["example-c"].frames(game)
    assert dict(fight.facts)["damage"] == "11"
    assert dict(payment.facts) == {"paid": "12", "wasted": "1", "face down": "Grand Druid Brynwain"}


@given(damage=st.integers(0, 99))
def test_only_the_true_damage_may_be_stated(game, damage):
    assert bool(faults_with(game, FIGHT, 1, outcome={"damage": str(damage)})) == (damage != 0)


@pytest.mark.parametrize(
    ("example", "at", "changes", "message"),
    [
        ("example-a", 0, {"refused": "heroes-power"}, "the rules allow it"),
        ("example-a", 1, {"refused": ""}, "The rules forbid this move. The 4 of Swords is a trump"),
        ("example-a", 1, {"refused": "heroes-power"}, "is “heroes-trumps”, not “heroes-power”"),
        ("example-a", 0, {"outcome": {"trups": "Swords"}}, "Did you mean “trumps”?"),
        ("example-a", 0, {"move": {"by": "attacker", "place": "Thorr", "on": "top"}}, "no card “Thorr”"),
        ("example-a", 0, {"move": {"by": "attacker", "place": "Thor", "on": "botom"}}, "“bottom”?"),
        ("example-a", 0, {"move": {}}, "needs “by”"),
        ("example-c", 0, {"move": {}}, "needs one of"),
        ("example-c", 0, {"move": {"establish": "10 of Swords", "with": "4 of Gates"}}, "The rules forbid"),
        ("example-c", 0, {"move": {"establish": "7 of Swords", "with": "9 of Gates"}}, "9 of Gates"),
        (FIGHT, 1, {"outcome": {"defender loses": "4 of Arrows"}}, "the rules give “5 of Arrows”"),
    ],
)
def test_a_wrong_step_says_what_is_wrong(game, example, at, changes, message):
    [fault] = faults_with(game, example, at, **changes)
    assert message in fault.message
    assert fault.path[:2] == ("steps", at)


def test_a_wrong_outcome_fails_the_build_at_its_line(tmp_path):
    shutil.copy(REFERENCE / "mkdocs.yml", tmp_path)
    shutil.copytree(REFERENCE / "content/age-of-heroes", tmp_path / "content/age-of-heroes")
    file = tmp_path / "content/age-of-heroes/examples.yaml"
    before, _, after = file.read_text("utf-8").partition("damage: 11")
    file.write_text(f"{before}damage: 12{after}", "utf-8")
    with pytest.raises(BadContent) as refusal:
        load_project(tmp_path)
    line = before.count("\n") + 1
    assert f"examples.yaml:{line}" in str(refusal.value)
    assert "The example says “damage: 12”, but the rules give “11”." in str(refusal.value)
