"""Other programs' texts, fitted to a made-up game."""

from collections import Counter
from dataclasses import replace

import pytest

from rules_py.errors import Ambiguous, Unreadable
from rules_py.lists.engine import check
from rules_py.lists.formats import lists_in, read_list
from rules_py.lists.game_profile import GameProfile
from tests.battlescribe.test_joining import pairs, pond
from tests.battlescribe.written_data import translated


def bounded(code, least, most):
    quota = {"field": "selections", "scope": "parent"}
    return [{"id": f"{code}-{k}", "type": k, "value": v, **quota} for k, v in (("min", least), ("max", most))]


def entry(name, *inside, kind="upgrade", cost=0, least=0, most=1, of=""):
    return {
        "id": f"{of}{name}",
        "name": name,
        "type": kind,
        "costs": [{"typeId": "pts", "value": cost}],
        "constraints": bounded(of + name, least, most),
        "selectionEntries": [each for each in inside if "type" in each],
        "selectionEntryGroups": [each for each in inside if "type" not in each],
    }


def group(name, *inside, least=1, most=1, default=""):
    fields = {"id": f"{name}-group", "name": name, "defaultSelectionEntryId": default}
    return fields | {"constraints": bounded(f"{name}-group", least, most), "selectionEntries": list(inside)}


def rower(weapon, most):
    gear = (entry(each, least=1, of=weapon) for each in ("Knife", weapon))
    return entry(f"Rower w/ {weapon.lower()}", *gear, kind="model", cost=10, most=most)


CREW = entry(
    "Boat Crew",
    entry(
        "Coxswain", group("Arms", entry("Whistle"), entry("Horn"), default="Whistle"), kind="model", least=1
    ),
    group("Rowers", rower("Oar", 9), rower("Harpoon", 2), least=4, most=9, default="Rower w/ oar"),
    kind="unit",
    most=3,
)
CAPTAIN = entry(
    "Captain, the Bold",
    entry("Admiral"),
    entry("Lucky Coin", cost=15),
    group("Blade", entry("Cutlass"), entry("Boarding axe"), default="Cutlass"),
    kind="model",
    cost=50,
)
SIZE = entry("Size", group("Sizes", entry("1. Skirmish (200 limit)"), entry("2. War (900 limit)")), least=1)
TIDE = entry("Tide", group("Tides", entry("Ebb Raiders"), entry("Flood Guard")), least=1)
GAME = replace(
    translated(
        {"costTypes": [{"id": "pts", "name": "pts"}], "forceEntries": [{"id": "fleet", "name": "Fleet"}]},
        {"id": "sea", "name": "Coast - Sea’s Folk", "selectionEntries": [SIZE, TIDE, CAPTAIN, CREW]},
        {"id": "land", "name": "Coast - Landers", "selectionEntries": [entry("Cart", kind="model", cost=5)]},
    ).whole(),
    game_profile=GameProfile(setup=("Size", "Tide"), limits={"*Skirmish*": 200, "*War*": 900}),
)

APP = """Élan, 2nd [Co.] (125 Points)

Sea's Folk
Ebb Raiders
Skirmish (200 Points)

CHARACTERS

Captain, the Bold (65 Points)
  • Admiral
  • 1x Boarding Axe
  • Enhancements: Lucky Coin

OTHER DATASHEETS

Boat Crew (60 Points)
  • 1x Coxswain
     ◦ 1x Horn
  • 6x Rowers
     ◦ 2x Harpoon
     ◦ 6x Knife
     ◦ 4x Oar

Exported with App Version: v1
"""
FRAME = """++++++++++++++++++++
+ FACTION KEYWORD: Coast - Sea’s Folk
+ TIDE: Ebb Raiders
+ TOTAL ARMY POINTS: 125pts
+ ADMIRAL: Char1: Captain, the Bold
+ NUMBER OF UNITS: 2
++++++++++++++++++++
"""
LAYOUTS = {
    "app": APP,
    "app, through a chat": "```\r\n"
    + "\r\n".join(each.strip(" •◦").replace(" ", "\xa0") for each in APP.split("\n") if each)
    + "```",
    "tournament": FRAME
    + """Char1: 1x Captain, the Bold (65 pts)
1 with Boarding axe
Enhancement: Lucky Coin (+15 pts)
7x Boat Crew (60 pts)
• 1x Coxswain
    1 with Horn
• 6x Rower
    4 with Knife, Oar
    2 with Knife, Harpoon
""",
    "compact": FRAME
    + """Char1: 1x Captain, the Bold (65 pts): Admiral, Boarding axe, Lucky Coin
7x Boat Crew (60 pts): Horn, 6x Knife, 4x Oar, 2x Harpoon
""",
    "markdown": """Coast - Sea’s Folk - Raid - [125 pts]
# ++ Fleet ++ [125 pts]
## Configuration
**Size:** Skirmish (200 limit)
**Tide:** Ebb Raiders
## Heroes [65 pts]
**Captain, the Bold** [65 pts]: Admiral, Lucky Coin, Boarding axe
**Boat Crew** [60 pts]:
* 1x Coxswain: Horn
* 4x Rower w/ oar: Knife, Oar
* 2x Rower w/ harpoon: Knife, Harpoon
""",
    "battlescribe": """++ Fleet (Coast - Sea’s Folk) [125pts] ++
+ Configuration +
Size: 1. Skirmish (200 limit)
Tide: Ebb Raiders
Captain, the Bold [65pts]: Admiral, Boarding axe, Lucky Coin [15pts]
Boat Crew [60pts]
. Coxswain: Horn
. 4x Rower w/ oar: 4x Knife, 4x Oar
. 2x Rower w/ harpoon: 2x Harpoon, 2x Knife
++ Total: [125pts] ++
Created with BattleScribe
""",
}


def read(text, game=GAME):
    return check(game, read_list(game, text))


def held(report):
    return sum((Counter({each.name: each.number}) for each in report.root.inside), Counter())


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_just_what_it_states(layout):
    report = read(LAYOUTS[layout])
    once = ["Fleet", "Size", "1. Skirmish (200 limit)", "Tide", "Ebb Raiders", "Captain, the Bold", "Admiral"]
    once += ["Lucky Coin", "Boarding axe", "Boat Crew", "Coxswain", "Horn"]
    many = {"Rower w/ oar": 4, "Oar": 4, "Rower w/ harpoon": 2, "Harpoon": 2, "Knife": 6}
    assert held(report) == dict.fromkeys(once, 1) | many
    assert (report.total, report.army.stated, report.limit, report.legal) == (125, 125, 200, True)
    assert report.differences == ()


def test_a_text_with_no_header_is_of_the_faction_of_its_units_and_has_their_defaults():
    found = held(read("8x Boat Crew (70pts)"))
    assert (found["Oar"], found["Whistle"]) == (7, 1)


def test_the_models_that_a_text_does_not_name_make_up_its_stated_size():
    found = held(
        read("===\nRaid [40 pts]\nGame, Sea’s Folk, Fleet\n5 Boat Crew [40 pts]\n- Coxswain\n- Horn")
    )
    assert (found["Rower w/ oar"], found["Coxswain"], found["Horn"]) == (4, 1, 1)


def test_a_model_that_is_called_after_its_weapon_is_not_counted_twice():
    pike = entry("Pike", entry("Pike", least=1, of="held"), kind="model", cost=5, most=9)
    system = {"costTypes": [{"id": "pts", "name": "pts"}], "forceEntries": [{"id": "fleet", "name": "Fleet"}]}
    game = translated(system, {"id": "sea", "selectionEntries": [entry("Guard", pike, kind="unit")]}).whole()
    report = read("sea\nGuard (15 Points)\n• 3x Soldier pike\n◦ 3x Pike", game)
    assert (report.total, report.army.unread) == (15, ())


def test_a_list_that_breaks_a_rule_is_read_as_it_stands():
    report = read(APP.replace("2x Harpoon", "3x Harpoon").replace("4x Oar", "3x Oar"))
    assert (held(report)["Harpoon"], report.legal, report.army.unread) == (3, False, ())


def test_other_prices_are_differences():
    report = read(APP.replace("(65", "(70").replace("(125", "(130"))
    assert (report.army.name, report.total, report.army.stated, report.legal) == (
        "Élan, 2nd [Co.]",
        125,
        130,
        True,
    )
    assert "stated at 70, but costs 65" in report.differences[0].message


@pytest.mark.parametrize(
    ("old", "new", "line", "reason"),
    [
        ("Horn", "Hoorn", 18, "Did you mean “Horn”?"),
        ("Boat Crew", "Boat Crow", 16, "Did you mean “Boat Crew”?"),
        ("Ebb Raiders", "Neap", 4, "not a unit or a choice"),
        ("6x Knife", "6x Knife, Parrot", 21, "“Parrot”"),
    ],
)
def test_what_is_not_understood_is_named_and_the_list_is_never_legal(old, new, line, reason):
    report = read(APP.replace(old, new))
    assert (report.army.unread[0].number, report.legal is True, report.total) == (line, False, 125)
    assert reason in report.army.unread[0].reason


@pytest.mark.parametrize(
    "lines",
    [
        "Boat Crew (6)",
        "Boat Crew: Harpoon (2)",
        "Boat Crew\n- Rower w/ harpoon [2]",
        "Boat Crew\n- Coxswain: Horn (2)",
        "Captain, the Bold\n- Lucky Coin (2)",
    ],
)
def test_a_bare_number_that_is_too_low_for_a_price_is_in_doubt(lines):
    report = read(f"Sea's Folk\nEbb Raiders\n{lines}")
    [unread] = report.army.unread
    assert unread.text == lines.splitlines()[-1] and "may be a count or a price" in unread.reason
    assert report.legal is not True


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("Boat Crew (40)", 40),
        ("Boat Crew [60]\n- Coxswain\n- 4x Rower w/ oar [40]\n- 2x Rower w/ harpoon [20]", 60),
        ("Captain, the Bold\n- Lucky Coin (15)", 65),
        ("Captain, the Bold: Lucky Coin (65)", 65),
    ],
)
def test_a_bare_number_that_fits_is_a_price(lines, total):
    report = read(f"Sea's Folk\nEbb Raiders\n{lines}")
    assert (report.army.unread, report.total, report.legal) == ((), total, True)


def test_a_number_in_the_name_of_a_choice_counts_nothing():
    cart = entry("Cart", entry("Ram (2)", cost=3), kind="model", cost=20)
    game = translated(
        {"costTypes": [{"id": "pts", "name": "pts"}], "forceEntries": [{"id": "fleet", "name": "Fleet"}]},
        {"id": "land", "name": "Landers", "selectionEntries": [cart]},
    ).whole()
    report = check(game, read_list(game, "Landers\nCart\n- Ram (2)"))
    assert (report.army.unread, report.total) == ((), 23)


def test_a_lost_unit_shows_in_the_total():
    assert "a unit may be missing" in read(APP.partition("OTHER")[0]).missing


def test_units_under_one_heading_join():
    game = replace(pond().whole(), game_profile=GameProfile(text_joins=("Attached unit *",)))
    assert len(pairs(read("marsh\nAttached unit 1\nFrog (10 Points)\nNewt (10 Points)", game))) == 1


def test_several_lists_are_parted_and_are_not_read_as_one():
    for first in LAYOUTS.values():
        found = lists_in(GAME, "\n".join([first, *LAYOUTS.values()]))
        assert [read(text).total for _, text in found] == [125] * (len(LAYOUTS) + 1)
    with pytest.raises(Ambiguous, match="second list starts at line 25"):
        read(APP + APP)
    with pytest.raises(Unreadable, match="no line names a unit"):
        read("Dear organiser")
