"""Lists as players type them, in a game whose choices come from its categories."""

import pytest

from rulebinder.cli import main
from rulebinder.load import load_project
from rules_py.lists.engine import check
from rules_py.lists.formats import read_list
from tests.load.test_weapon_tables import FILES, GAME


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("typed") / "game"
    assert main(["new", str(folder)]) == 0
    return load_project(folder).games[0]


def checked(game, text):
    return check(game, read_list(game, f"Mudlarks\n{text}"))


@pytest.mark.parametrize(
    "captain",
    [
        "Shore Mother\n  Boathook",
        "Shore Mother\n- Boathook",
        "Shore Mother (Boathook)",
        "Shore Mother [boathook]",
        "Shore Mother (Boathook) (30 pts)",
        "Shore Mother: Boathook",
        "Shore Mother with Boathook",
        "Shore Mother w/ Boathook",
        "Shore Mother + Boathook",
        "Shore Mother, Boathook",
        "Shore Mother – Boathook",
        "1 Shore Mother with Boathook",
    ],
)
@pytest.mark.parametrize(
    "hands", ["2 Cockle Raker", "2x Cockle Rakers", "Cockle Raker x2", "Cockle Raker (x2)"]
)
def test_gear_and_counts_are_read_wherever_they_stand(game, captain, hands):
    report = checked(game, f"{captain}\n{hands}")
    assert (report.costs["points"], report.legal) == (25 + 5 + 2 * 10, True)


def test_each_of_several_units_has_the_gear(game):
    assert checked(game, "Shore Mother\nCockle Raker x2 with Stilts").costs["points"] == 25 + 2 * (10 + 3)


@pytest.mark.parametrize(
    "line", ["Cockle Raker (Harpoon)", "Cockle Raker with Harpoon", "Cockle Raker, Stilts, Oar"]
)
def test_words_that_name_nothing_are_never_dropped(game, line):
    report = checked(game, f"Shore Mother\n{line}")
    assert [each.number for each in report.army.unread] == [3] and not report.legal


@pytest.fixture(scope="module")
def march(tmp_path_factory):
    folder = tmp_path_factory.mktemp("march")
    units = """Name,Faction,Points,Size,Aim,HP,Tags,Weapons,Options
Boss,Scrappers,50,1,7,3,leader,,
Marines,Scrappers,60,5,5,1,core,,Wrench
Lookout,Scrappers,15,1,5,1,core,,2x Wrench
Cannon,Scrappers,40,1,5,1,,Cannon,
"""
    weapons = "Name,Range,Points\nWrench,1,3\nCannon,24,\n"
    for name, text in (FILES | {"game.yaml": GAME, "units.csv": units, "weapons.csv": weapons}).items():
        (folder / name).write_text(text, encoding="utf-8")
    return load_project(folder).games[0]


@pytest.mark.parametrize(
    ("text", "total"),
    [
        ("Lookout\n2 Lookouts", 45),
        ("Lookout\nLookout with Wrench", 33),
        ("- Lookout\n  - Wrench\n- Lookout", 33),
        ("1x Cannon\n1x Cannon", 80),
        ("Cannon\n- Cannon", 40),
        ("Lookout\n+ Wrench", 18),
        ("+ Troops +\nLookout\n- Wrench 3 pts", 18),
        ("Lookout\nOptions: Wrench x2", 21),
        ("1) 2X Lookout\n2) Lookout+Wrench", 48),
        ("CORE\nLOOKOUT\nLeader: Boss", 65),
        ("Boss - 50\n0x Lookout\nTotal: 50", 50),
        ("2 Marines", 120),
        ("Marines (5)", 60),
        ("Marines (10 models)", 120),
        ("5x Marines (60 pts)", 60),
        ("Marines: Wrench (3)", 63),
    ],
)
@pytest.mark.parametrize("top", ["", "Raid\n", "Scrappers\n"])
def test_every_typed_line_is_paid_for(march, top, text, total):
    report = check(march, read_list(march, top + text))
    assert (report.total, report.legal) == (total, True)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("+ Bazooka", "“Bazooka” is not among"),
        ("MARINS", "Did you mean “Marines”?"),
        ("Marins: Wrench", "Did you mean “Marines”?"),
        ("Lookout, Lookout", "“Lookout” is not among"),
        ("Lookout with Cannon", "“Cannon” is not among"),
        ("Lookout: Wrench 2", "“2” is not among"),
        ("Lookout: 2", "a count or a price"),
        ("Lookout (2)", "a count or a price"),
        ("5 Marines", "models or units"),
        ("Marines (7 models)", "always has 5 models"),
        ("2 Lookouts, 1 with Wrench", "a line each"),
        ("15 pts", "not a unit or a choice"),
    ],
)
def test_a_line_in_doubt_is_named_with_its_cause(march, line, reason):
    report = check(march, read_list(march, f"Scrappers\nLookout\n{line}"))
    [unread] = report.army.unread
    assert (unread.number, report.legal) == (3, None) and reason in unread.reason


@pytest.mark.parametrize("text", ["Marins\nBoss", "Boss\nTotal: 65"])
def test_a_title_or_a_total_hides_no_unit(march, text):
    assert check(march, read_list(march, text)).legal is None


def test_a_list_needs_neither_its_faction_nor_prices(game):
    assert check(game, read_list(game, "Shore Mother\n2 Cockle Rakers")).total == 45


@pytest.mark.parametrize("text", ["Lookout\n- Wrench ({})", "Lookout: Wrench [{}]"])
def test_a_number_after_a_choice_is_its_price_or_in_doubt(march, text):
    assert [read_list(march, text.format(price)).unread for price in (3, 18)] == [(), ()]
    [line] = read_list(march, text.format(2)).unread
    assert "“2” may be a count or a price" in line.reason
