"""The engine on a game unlike the bundled one, written in YAML alone."""

from decimal import Decimal

import pytest

from rulebinder.load import load_project
from rulebinder.project import BadContent
from rules_py.lists import edits
from rules_py.lists.army import ROOT
from rules_py.lists.engine import check

GAME = """
format: 1
name: Banners
sources: [{id: book, kind: house, name: A test}]
rules:
  - {name: Muster, figures: {share: 0.25, step: 500}}
lists:
  offer_rule: muster
  costs: [{id: gold, name: gold, limit: 1000}, {id: fame, name: fame}]
factions:
  - name: Host
    offers: [{id: units, name: Units, tagged: [unit]}]
    limits:
      - rule: muster
        count: {of: [core], sum: gold}
        at_least: {sum: "limit:gold", times: share}
        message: "{by} short"
      - rule: muster
        count: {of: [ogre]}
        at_most: {sum: "limit:gold", every: step}
        message: "{by:ogre|ogres} over"
units:
  - name: Pikes
    tags: [unit, core]
    costs: {gold: 230, fame: 0.1}
    offers:
      - id: gear
        name: Gear
        control: count
        choices: [banner, drum]
        limits: [{rule: muster, count: {of: [banner]}, at_most: 1, message: "{count} banners"}]
  - name: Ogre
    tags: [unit]
    costs: {gold: 100, fame: 0.2}
    changes: [{per: {of: [pikes], within: list}, costs: {gold: -10}}]
options:
  - {name: Banner, costs: {gold: 20}}
  - name: Drum
    limits: [{rule: muster, count: {of: [banner], within: parent}, at_least: 1, message: needs a banner}]
"""


def load(folder, text=GAME):
    (folder / "mkdocs.yml").write_text("site_name: Test\n")
    (folder / "content" / "banners").mkdir(parents=True)
    (folder / "content" / "banners" / "game.yaml").write_text(text)
    return load_project(folder).game("banners")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return load(tmp_path_factory.mktemp("banners"))


def muster(game, *gear, ogres=0):
    army = edits.add(game, edits.new_list(game, "host"), ROOT, "units", "pikes")
    for each in gear:
        army = edits.add(game, army, army.selections[0].key, "gear", each)
    for _ in range(ogres):
        army = edits.add(game, army, ROOT, "units", "ogre")
    return check(game, army)


def messages(report):
    return [problem.message for problem in report.problems]


def test_a_share_counts_a_unit_with_its_upgrades(game):
    assert messages(muster(game)) == ["20 short"]
    assert muster(game, "banner").legal


def test_an_offer_limits_an_option_that_has_no_limit_itself(game):
    assert messages(muster(game, "banner", "banner")) == ["2 banners"]


def test_only_a_chosen_option_s_requirement_is_reported(game):
    assert messages(muster(game, "drum")) == ["20 short", "needs a banner"]


def test_one_per_so_many_points(game):
    assert messages(muster(game, "banner", ogres=3)) == ["1 ogre over"]


def test_costs_are_exact_of_several_types_and_may_change(game):
    assert muster(game, ogres=1).costs == {"gold": 320, "fame": Decimal("0.3")}


@pytest.mark.parametrize(
    ("right", "wrong", "hint"),
    [
        ("of: [core]", "of: [cor]", "core"),
        ("times: share", "times: shar", "share"),
        ("{gold: 20}", "{god: 20}", "gold"),
    ],
)
def test_a_misspelt_name_fails_with_the_near_match(tmp_path, right, wrong, hint):
    with pytest.raises(BadContent, match=f"game.yaml:\\d+: .*Did you mean “{hint}”"):
        load(tmp_path, GAME.replace(right, wrong))
