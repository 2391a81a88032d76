"""A table of weapons beside a table of units, and data that lies or is spelt amiss."""

import re

import pytest

from rulebinder.browser.book import Book
from rulebinder.browser.game_file import read_game
from rulebinder.bundle.game_files import game_files
from rulebinder.cli import main
from rulebinder.data_warnings import data_warnings
from rulebinder.extensions.lists.datasheets.sheets import Datasheets
from rulebinder.extensions.play.pages import pages
from rulebinder.load import load_project
from rulebinder.project import BadContent
from rules_py.lists import edits
from rules_py.lists.army import ArmyList
from rules_py.lists.builder.choices import choices_of
from rules_py.lists.engine import check
from tests.load.test_first_game import FILES, MANUAL

WEAPONS, UNITS = re.findall(r"```csv\n(.*?)```", MANUAL.partition("## Weapons")[2], re.DOTALL)
GAME = FILES["game.yaml"].partition("  categories:")[0]
ATTACK = """attack:
  weapons: [Weapon]
  wounds: target.HP
  steps:
    - {id: a, name: Shots, rule: hiring, does: dice, amount: weapon.Shots}
    - {id: s, name: Unsaved, rule: hiring, does: save, %s}
    - {id: d, name: Damage, rule: hiring, does: damage, amount: weapon.Damage}
"""


@pytest.fixture
def load(tmp_path):
    def load(changed=(), folder=""):
        files = {"index.md": FILES["index.md"], "game.yaml": GAME, "units.csv": UNITS, "weapons.csv": WEAPONS}
        for name, text in (files | dict(changed)).items():
            (tmp_path / folder).mkdir(parents=True, exist_ok=True)
            (tmp_path / folder / name).write_text(text, encoding="utf-8")
        return load_project(tmp_path)

    return load


def test_a_unit_starts_with_its_weapons_and_pays_for_them_but_not_for_its_options(load):
    project = load()
    game, army = project.games[0], ArmyList(faction="scrappers")
    for name in ("boss", "ganger"):
        army = edits.add(game, army, check(game, army).root.key, "units", name)
    report = check(game, army)
    held = [[(one.name, one.number) for one in each.children] for each in report.root.children]
    assert held == [[("Hand Cannon", 1), ("Wrench", 2)], [("Wrench", 1)]]
    assert (report.total, report.problems, project.warnings, project.files) == (75, (), (), {})


def test_a_weapon_may_stand_in_several_columns(load):
    table = "Name,Points,Aim,HP,Weapon 1,Weapon 2,Options\nBoss,50,7,3,Hand Cannon,hand cannon,Hand Cannon\n"
    game, army = load({"units.csv": table}).games[0], ArmyList(faction="scrappers")
    army = edits.add(game, army, check(game, army).root.key, "units", "boss")
    army = edits.add(game, army, check(game, army).root.children[0].key, "options", "hand-cannon-up-to-1")
    assert (check(game, army).total, check(game, army).problems) == (80, ())


@pytest.mark.parametrize(
    "table", ["", "\n", WEAPONS.splitlines(True)[0], WEAPONS.splitlines(True)[0] + ",,,\n"]
)
def test_an_empty_table_of_weapons_is_warned_of(load, table):
    [warning] = load({"weapons.csv": table}).warnings
    assert warning.place.file == "weapons.csv" and "has no rows" in warning.message


def test_a_weapon_may_have_accents(load):
    files = {"units.csv": UNITS, "weapons.csv": WEAPONS}
    game = load({name: text.replace("Wrench", "Épée ドリル") for name, text in files.items()}).games[0]
    assert game.options[1].profiles[0].name == "Épée ドリル"


def test_the_picker_shows_a_unit_s_stats_and_its_price_with_weapons(load):
    report = check(load().games[0], ArmyList(faction="scrappers"))
    boss = choices_of(report, report.root, report.root.offers[0])[0]
    assert (boss.price, boss.stats) == ("60 Points", (("Aim", "7"), ("HP", "3")))


def test_short_keywords_are_words_on_the_datasheet(load):
    game = load({"weapons.csv": WEAPONS.replace("Keywords", "Special Rules")}).games[0]
    [table] = [e for e in Datasheets(game, {}, "").of(game.entries["ganger"]).tables if e.kind == "Weapon"]
    assert (table.columns, table.figures) == (("Range", "Shots", "Damage", "Keywords"), 3)
    assert [(row.name, bool(row.option)) for row in table.rows] == [("Wrench", False), ("Hand Cannon", True)]


def test_an_unknown_weapon_is_a_mistake_at_its_cell(load):
    with pytest.raises(BadContent, match=r"Cell F3: “Hand Canon” is not a weapon.*“Hand Cannon”"):
        load({"units.csv": UNITS.replace("Wrench,Hand Cannon", "Wrench,Hand Canon")})


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Keywords,Points", "Keywords,Cost (pts)"),
        ("Keywords,Points", "Key words,Points cost"),
        ("Keywords", "Special rule"),
        ("Weapons,Options", "Weapon(s),Optional weapon"),
        ("Weapons,Options", "Weapons,Weapons (optional)"),
        ("Options", "Upgrade weapons"),
        ("Options", "Option 1"),
        ("2x Wrench", "Wrench x2"),
        ("2x Wrench", "Wrench (x2)"),
    ],
)
def test_other_spellings_read_alike(load, old, new):
    clean = load().games[0]
    project = load({"units.csv": UNITS.replace(old, new), "weapons.csv": WEAPONS.replace(old, new)})
    assert (project.games[0].units, project.games[0].options) == (clean.units, clean.options)
    assert not project.warnings


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("Keywords,Points", "Keywords,Pionts", "“Pionts” is not read as a price"),
        ("Range", "Special rules", "not those of “Special rules”"),
        ("Name,Range", "Gun,Range", "needs a header row with “Name”"),
        ("Options", "Alternative weapons", "This column is not used"),
    ],
)
def test_a_column_that_goes_unread_is_warned_of(load, old, new, told):
    files = {"units.csv": UNITS.replace(old, new), "weapons.csv": WEAPONS.replace(old, new)}
    [warning] = load(files | {"fight.yaml": ATTACK % "needs: '4'"}).warnings
    assert told in warning.message


@pytest.mark.parametrize(
    ("table", "told"),
    [
        (WEAPONS.replace("Range", "damage"), "Cell D1: “Damage” means the same"),
        (WEAPONS + "Melee,Range,Damage,Shots,Keywords,\n", "Cell A4: This row looks like another header"),
    ],
)
def test_a_header_that_comes_twice_is_a_mistake(load, table, told):
    with pytest.raises(BadContent, match=told):
        load({"weapons.csv": table})


def test_a_sheet_of_weapons_may_have_its_workbook_s_name(load):
    game = load({"weapons.csv": "", "Units - Weapons.csv": WEAPONS.replace("Range", "Aim")}).games[0]
    assert (len(game.units), len(game.options)) == (2, 2)


def test_a_unit_keeps_its_id_beside_a_weapon_of_its_name(load):
    assert load({"weapons.csv": WEAPONS + "Boss,1,1,1,,\n"}).games[0].units[0].id == "boss"


def test_without_a_table_of_weapons_their_names_are_listed(load):
    boss = load({"weapons.csv": ""}).games[0].entries["boss"]
    assert boss.sections == {"Weapons": ("Hand Cannon", "2x Wrench")}


@pytest.mark.parametrize(
    ("save", "shown"),
    [
        ("needs: 1 - 2, under: true", "– 2.00"),
        ("needs: 1 - 1, under: true", "– 2.00"),
        ("needs: '8'", "– 2.00"),
        ("needs: '8', passes: [6]", "6+ 1.67"),
        ("needs: 1 - 2, fails: [1]", "2+ 0.33"),
        ("needs: '9', under: true", "≤6 0.00"),
        ("needs: '4'", "4+ 1.00"),
    ],
)
def test_the_odds_use_the_table_and_show_only_rolls_that_the_die_has(load, capsys, monkeypatch, save, shown):
    monkeypatch.chdir(load({"fight.yaml": ATTACK % save}).root)
    assert main(["attack", "--weapon", "Boss/Hand Cannon", "--target", "Ganger"]) == 0
    assert f"Unsaved {shown}" in " ".join(capsys.readouterr().out.split())


def test_data_outside_the_game_is_told_where_it_belongs(load):
    strays = {"../a.csv": UNITS, "../../b.csv": UNITS, "../../more.yaml": "rules: []\n"}
    others = {"../../sales.csv": "Month,Sold\n", "../../ci.yaml": "jobs: []\n"}
    found = load(strays | others, "content/rust").warnings
    assert [each.place.file for each in found] == ["b.csv", "content/a.csv", "more.yaml"]
    assert all("“content/rust”" in each.message for each in found)


@pytest.mark.parametrize("test", ["Elite", "role:Elite"])
def test_a_limit_that_misses_a_unit_by_its_capitals_is_warned_of(load, test):
    more = f"""
units: [{{name: Rat, tags: [elite], traits: {{role: elite}}}}]
lists:
  traits: [{{id: role, name: Role}}]
  categories:
    - {{tag: list, limits: [{{rule: hiring, count: {{of: ["{test}"]}}, at_most: 1, message: Many.}}]}}
"""
    tagged = "units: [{name: Cat, tags: [Elite]}]" if test == "Elite" else ""
    (warning,) = load({"more.yaml": more, "cats.yaml": tagged}).warnings
    assert f"“{test}” does not match “{test.lower()}”" in warning.message


def test_a_deck_limit_is_warned_of_at_its_own_line(load):
    deck = """card_pool: [{name: Gull, columns: {Type: Crew}}]
rules: [{name: Size, figures: {least: 1, most: 2, cards: 1, times: 1}, text: Few.}]
deck_rules:
  size: size
  draws: size
  hand: size
  limits:
    - {rule: hiring, count: {of: ["type:Crow"]}, at_most: 1, message: Many.}
"""
    [found] = data_warnings(load({"deck.yaml": deck}))
    assert (found.place.file, found.place.line) == ("deck.yaml", 8)


@pytest.mark.parametrize(("folder", "address"), [("", ""), ("content/rust", "rust/")])
def test_the_builder_and_the_play_screen_lead_to_each_other(load, folder, address):
    project = load(folder=folder)
    [page] = pages(project, project.games[0])
    assert page.body.endswith(f"builder={address}index.html")
    in_browser = read_game(game_files(Book(project.games[0], lambda text, *_: text))[0]).game
    assert in_browser.home == f"{address}index.html"
