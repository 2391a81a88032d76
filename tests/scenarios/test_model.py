"""Scenarios as content: a new one needs YAML only, and a faulty one is reported with its line."""

import pytest

from rulebinder.load import load_project
from rulebinder.project import BadContent
from rules_py.scenarios import edits
from rules_py.scenarios.battle import Deed, Kill
from rules_py.scenarios.scoring import reminders, score, verdict

SIXTH = """\
format: 1
name: Skirmish
sources: [{id: book, kind: published, name: The rulebook}]
rules: [{name: Squad}]
terrain: [{name: Ruin, width: 4, length: 6}]
scenarios:
  - name: Beacon Run
    rounds: 3
    layout:
      width: 36
      depth: 24
      zones:
        - {id: n, x: 18, y: 20, diameter: 4, order: 1}
        - {id: e, x: 30, y: 12, diameter: 4, order: 2}
        - {id: s, x: 18, y: 4, diameter: 8, order: 3}
      terrain: [{piece: ruin, x: 6, y: 5, angle: 30, twin: true}]
    marks: [{name: Couriers, label: Courier, most: 1, on: squad}]
    moving_zones: [{name: Beacon, start: 2, step: -1}]
    actions: [{name: Looting, verb: Loot, done: Looted, first: 2}]
    kills: [{id: squad}]
    scoring:
      - {name: Lit, text: "{points} VP for the Beacon.", points: 3, per: zone, moving: beacon}
      - {name: Pair, points: 1, per: zone, diameter: 4, at_least: 2}
      - {name: Loot, points: 2, per: action, action: looting, most_per_game: 1}
      - {name: Ambush, points: 7, per: kill, mark: couriers}
"""


def load(folder, text):
    (folder / "content/skirmish").mkdir(parents=True)
    (folder / "mkdocs.yml").write_text("site_name: Skirmish\n")
    (folder / "content/skirmish/game.yaml").write_text(text)
    return load_project(folder).game("skirmish")


def test_a_sixth_scenario_needs_yaml_only(tmp_path):
    game = load(tmp_path, SIXTH)
    battle = edits.start(game, "beacon-run")
    assert [reminders(game, battle, n)[-2].zones for n in (1, 2, 3)] == [("e",), ("n",), ("s",)]
    for number, zone, side in ((1, "e", 1), (1, "n", 1), (2, "n", 2), (3, "e", 2), (3, "s", 2)):
        battle = edits.set_holder(game, battle, number, zone, side)
    for number in (2, 3):
        battle = edits.add_deed(game, battle, number, Deed(side=2, action="looting", zone="n"))
    battle = edits.add_kill(game, battle, 3, Kill(side=1, kind="squad", marks=("couriers",)))
    sheet = score(game, edits.finish(game, battle))
    assert [each.points for each in sheet.rounds[1:]] == [(3 + 1, 0), (0, 3 + 2), (7, 3)]
    assert verdict(battle, sheet) == "Player 1 wins by 11 to 8."
    assert [(p.x, p.y, p.angle) for p in game.scenarios[0].layout.pieces] == [(6, 5, 30), (30, 19, 30)]


@pytest.mark.parametrize(
    ("right", "wrong", "message"),
    [
        ("rounds: 3", "rounds: 0", "1 to 100 rounds"),
        ("x: 30", "x: 40", "zone E is off the table"),
        ("id: e,", "id: N,", "used twice"),
        ("piece: ruin", "piece: squad", "not one of the terrain pieces"),
        ("start: 2", "start: 4", "there is none"),
        ("moving: beacon", "moving: looting", "They are: beacon"),
        ("diameter: 4, at", "diameter: 5, at", "No zone of this scenario has a diameter of 5"),
        ("action: looting, ", "", "needs “action”"),
        ("per: kill, mark", "per: zone, mark", "“mark” has no meaning with “per: zone”"),
    ],
)
def test_a_faulty_scenario_is_reported_with_its_line(tmp_path, right, wrong, message):
    with pytest.raises(BadContent) as refusal:
        load(tmp_path, SIXTH.replace(right, wrong))
    line = SIXTH[: SIXTH.index(right)].count("\n") + 1
    assert any(message in each.message and each.place.line == line for each in refusal.value.mistakes)


def test_the_reference_has_the_published_zones_and_terrain(reference):
    game = reference.game("conquest")
    assert {s.name: (s.rounds, sorted(z.diameter for z in s.layout.zones)) for s in game.scenarios} == {
        "Seek and Destroy": (10, [6] * 6),
        "Wheel of War": (10, [6] * 4),
        "Cursed Sanctuaries": (10, [6, 6, 6, 9, 9]),
        "Flames of Conquest": (10, [6] * 6),
        "Break the Line": (10, [6] * 3),
    }
    assert {t.name: (t.width, t.length, t.size, *t.keywords) for t in game.terrain} == {
        "Hill": (6, 8, 2, "elevated", "obstructing"),
        "Structure": (6, 8, 2, "impassable", "obstructing"),
        "Forest": (6, 10, 3, "traversable", "hindering", "cover"),
        "Pond": (6, 10, 0, "traversable", "water", "hindering"),
        "Field": (6, 8, 1, "traversable", "cover"),
        "Boulder": (6, 6, 4, "impassable", "obstructing"),
    }
