"""A first game, made from the manual's table, with a beginner's slips."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from rulebinder.cli import main
from rulebinder.cli.export import job_for
from rulebinder.extensions.lists.datasheets.sheets import Datasheets
from rulebinder.extensions.lists.offer_warnings import warnings
from rulebinder.load import find_project, load_project
from rulebinder.project import BadContent
from rulebinder.resources import REFERENCE
from rules_py.lists import edits
from rules_py.lists.army import ArmyList
from rules_py.lists.builder.pickers import _stats
from rules_py.lists.engine import check
from rules_py.play.armies import kinds_of

MANUAL = (REFERENCE / "docs/publishing/spreadsheets.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r'```\w+ title="(.*?)"\n(.*?)```', MANUAL, re.DOTALL))
ROOT = "    - tag: list\n"
SHOOTING = "attack: {wounds: HP, steps: [{id: a, name: A, rule: hiring, does: dice, amount: 1}]}\nlists:"


@pytest.fixture
def load(tmp_path):
    def load(old="", new=""):
        for name, text in FILES.items():
            (tmp_path / name).write_text(text.replace(old, new), encoding="utf-8")
        return load_project(tmp_path)

    return load


def hired(project, limit):
    game, army = project.games[0], ArmyList(faction="scrappers")
    for name in ("boss", "ganger"):
        army = edits.add(game, army, check(game, army).root.key, "units", name)
    return check(game, replace(army, limits={"points": Decimal(limit)}))


def test_a_table_alone_fills_the_builder_and_is_held_to_its_points(load):
    project = load()
    assert list(warnings(project, project.games[0])) == []
    report = hired(project, 65)
    assert (report.total, report.empty, report.problems) == (65, False, ())
    [over] = hired(project, 50).problems
    assert (over.message, over.rule) == ("The list is 15 Points over its limit.", "hiring")


def test_a_game_s_own_limit_on_the_points_takes_the_place_of_the_plain_one(load):
    slack = '{rule: hiring, count: {sum: points}, at_most: {sum: "limit:points", times: 1.1}, message: Over.}'
    project = load("      limits:\n", f"      limits:\n        - {slack}\n")
    assert hired(project, 60).problems == ()
    assert [each.message for each in hired(project, 50).problems] == ["Over."]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (ROOT, ROOT + "      offers: [{id: a, name: A, tagged: [leader]}]\n", "Ganger is in no offer"),
        (ROOT, ROOT + "      offers: [{id: a, name: A, tagged: [leader, list]}]\n", "one offer for each tag"),
        (
            "factions: [{name: Scrappers}]",
            "factions: [{name: Scrappers, offers: [{id: a, name: A, tagged: [pistol]}]}]\n"
            "units: [{name: Rat, tags: [unit]}]",
            "Boss lacks the tag “unit”",
        ),
    ],
)
def test_a_unit_that_the_builder_would_miss_is_warned_of(load, old, new, words):
    project = load(old, new)
    assert words in next(warnings(project, project.games[0])).message


def test_an_export_tells_those_warnings_too(load, capsys):
    job_for(load(ROOT, ROOT + "      offers: [{id: a, name: A, tagged: [leader]}]\n").root)
    assert capsys.readouterr().err.count("Ganger is in no offer") == 1


def test_a_strict_build_stops_at_them(load, capsys):
    root = load(ROOT, ROOT + "      offers: [{id: a, name: A, tagged: [leader]}]\n").root
    assert main(["build", "--strict", "--project", str(root), "-o", str(root / "site")]) == 2
    assert "1 warning, so a strict build writes nothing" in capsys.readouterr().err
    assert not (root / "site").exists()


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("{id: aim, name: Aim}", "Aim", "Write {id: aim, name: Aim}."),
        ("[{name: Scrappers}]", "[Scrappers]", "Write {name: Scrappers}."),
        ("  offer_rule: hiring\n", "", "It takes the id of an entry"),
        ("offer_rule: hiring", "offer_rule: 20", "among the “figures” of a rule"),
        ("lists:", SHOOTING, "as in “target.HP”"),
    ],
)
def test_a_slip_is_told_how_to_be_mended(load, old, new, words):
    with pytest.raises(BadContent, match=re.escape(words)):
        load(old, new)


def test_a_stat_without_an_id_is_not_blamed_on_the_table(load):
    with pytest.raises(BadContent) as caught:
        load("{id: aim, name: Aim}, {id: hp, name: HP}", "{name: Aim}, {name: HP}")
    assert {each.place.file for each in caught.value.mistakes} == {"game.yaml"}


def test_a_command_finds_the_game_around_it_or_says_that_it_found_none(tmp_path, monkeypatch, capsys):
    (tmp_path / "lists").mkdir()
    monkeypatch.chdir(tmp_path / "lists")
    assert find_project(None, any_book=True) == REFERENCE
    assert "bundled games" in capsys.readouterr().err
    (tmp_path / "game.yaml").touch()
    assert find_project(None) == tmp_path


def test_a_weapon_that_a_tag_gives_is_on_the_datasheet(load):
    game = load().games[0]
    assert "Pistol" in repr(Datasheets(game, {}, "").of(game.entries["boss"]).tables)


def test_suits_that_have_only_names_are_drawn_apart(load):
    suits = ", ".join(f"{{id: {name}, name: {name}}}" for name in ("sun", "moon", "star", "comet", "void"))
    deck = (
        load("lists:", f"deck: {{suits: [{suits}], ranks: [{{id: one, name: One}}]}}\nlists:").games[0].deck
    )
    assert len({each.symbol for each in deck.suits}) == len({each.colour for each in deck.suits}) == 5


def test_in_the_picker_and_at_the_table_an_armed_unit_has_its_own_stats_and_wounds(load):
    node = hired(load(), 65).root.children[0]
    [boss] = kinds_of(node)
    assert _stats(node) == boss.stats
    assert (boss.stats, boss.wounds) == ((("Aim", "7"), ("HP", "3")), 3)
