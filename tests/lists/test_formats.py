"""Lists as the official app writes them, and as players paste them."""

import json
import re

import pytest

from rules_py.errors import Ambiguous, Unreadable
from rules_py.lists.engine import check
from rules_py.lists.formats import exports, read_list

LIST = (
    "=== The Last Argument of Kings ===\n\n"
    "Night march [925/1000]\nYoroni\n\n\n"
    "== (Warlord) Daimyo [140]: Fu, Gunbai\n\n"
    " * Modular Regiment (4) [305]: Kappa Bushi (L), Kappa Bushi (2), Oni Ayakashi\n\n"
    " * Shikigami (3) [120]: \n\n\n"
    "== Jorogumo Mahotsu [240]: \n\n"
    " * Shikigami (3) [120]: \n"
)
NORDS = "Raid [400/1000]\nNords\n== (Warlord) Jarl [100]: Long Axe\n * Raiders (3) [300]: Captain\n"


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("conquest")


def read(game, text):
    return check(game, read_list(game, text))


def written(game, report, form="text"):
    return next(each for each in exports(game) if each.id == form).write(game, report)


def test_the_apps_text_is_priced_from_the_data_and_written_back_the_same(game):
    report = read(game, LIST)
    assert (report.total, report.limit, report.legal, report.differences) == (925, 1000, True, ())
    assert written(game, report) == LIST


PASTES = {
    "no banner": lambda text: text.split("\n", 1)[1],
    "no faction": lambda text: text.replace("Yoroni\n", ""),
    "a misspelt faction": lambda text: text.replace("Yoroni", "Yorroni"),
    "the app's fault": lambda text: text.replace("Yoroni\n", "Yoroni\n[object Object]\n"),
    "a title on top": lambda text: "For Saturday\n\n" + text,
    "a title on top and no banner": lambda text: "For Saturday\n" + text.split("\n", 1)[1],
    "a title on top with points": lambda text: "Round 1 [1000 pts]\n" + text,
    "a Markdown heading on top": lambda text: "# Round 1\n" + text,
    "dashes": lambda text: text.replace("\n== ", "\n- ").replace(" * ", "  - "),
    "round bullets": lambda text: text.replace(" * ", "• "),
    "no bullets": lambda text: text.replace("\n== ", "\n").replace(" * ", ""),
    "no colons": lambda text: text.replace("]:", "]"),
    "no round brackets": lambda text: re.sub("[()]", "", text),
    "doubled spaces": lambda text: text.replace(" ", "  "),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "emoji": lambda text: (
        text.replace("Daimyo", "👹 Daimyo ⚔️").replace(" * ", "🔸 ").replace("Gunbai", "Gunbai 🔥")
    ),
    "one line": lambda text: text.replace("\n", " "),
    "lines run together": lambda text: text.replace("\n", ""),
    "terminal colours": lambda text: text.replace("Gunbai", "\x1b[32mGunbai\x1b[0m"),
    "a code fence": lambda text: f"```\n{text}```",
    "a grouped limit": lambda text: text.replace("/1000", "/1,000"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
}


@pytest.mark.parametrize("paste", PASTES)
def test_a_list_reads_the_same_however_it_was_pasted(game, paste):
    assert read_list(game, PASTES[paste](LIST)) == read_list(game, LIST)


@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_letter_case_does_not_matter(game, case):
    report = read(game, case(LIST))
    assert (report.army.selections, report.legal) == (read_list(game, LIST).selections, True)


def test_the_faction_may_stand_as_the_title_or_alone(game):
    assert (
        read_list(game, NORDS.replace("Raid [400/1000]\nNords", "Nords [400/1000]")).faction_name == "Nords"
    )
    alone = read_list(game, NORDS.replace("Raid [400/1000]\n", ""))
    assert (alone.name, alone.faction_name, alone.limits) == ("", "Nords", {})


def test_another_factions_list_is_summed_but_never_called_legal(game):
    report = read(game, NORDS.replace("Nords", "Nords\nSea Wolves"))
    assert (report.total, report.legal, report.army.subfaction) == (400, None, "Sea Wolves")
    assert read(game, NORDS + "== (Warlord) Volva [90]:\n* Raiders (3) [100]:").legal is False


def test_a_stated_price_is_pointed_out_and_the_datas_counts(game):
    report = read(game, LIST.replace("Mahotsu [240]", "Mahotsu [300]"))
    assert (report.total, report.legal) == (925, True)
    assert [each.message for each in report.differences] == [
        "Jorogumo Mahotsu is stated at 300, but costs 240."
    ]


def test_stands_above_a_regiments_own_are_extra_stands(game):
    text = LIST.replace("(3) [120]", "(5) [180]", 1).replace("925", "985")
    report = read(game, text)
    assert (report.total, report.legal, written(game, report)) == (985, True, text)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "reason"),
    [
        ("Jorogumo Mahotsu", "Jorogumo Mahotzu", 14, "Did you mean “Jorogumo Mahotsu”?"),
        ("Gunbai", "Gunbay", 7, "Did you mean “Gunbai”?"),
        ("Kappa Bushi (L)", "Kapa Bushi (L)", 9, "Did you mean “Kappa Bushi”?"),
        ("Regiment (4)", "Regiment (5)", 9, "says 5 stands, but it lists 4"),
        ("Shikigami (3)", "Shikigami (2)", 11, "Shikigami has at least 3"),
        ("Gunbai\n", "Gunbai\nswap this one", 8, "not a character or a regiment"),
        ("Yoroni\n", "Yoroni\nOyabun 110", 5, "not a title"),
    ],
)
def test_a_doubtful_line_is_kept_with_its_number_and_reason(game, right, wrong, line, reason):
    report = read(game, LIST.replace(right, wrong, 1))
    (unread,) = report.army.unread
    assert (unread.number, report.total, report.legal) == (line, 925, None)
    assert reason in unread.reason
    assert read(game, written(game, report)).total == 925


def test_a_character_with_a_damaged_price_keeps_its_own_warband(game):
    army = read_list(game, NORDS + "== Volva [9o]:\n* Raiders (3) [100]:")
    assert (len(army.selections), [each.number for each in army.unread]) == (2, [5])


def test_a_players_own_regiment_and_upgrade_count_at_their_stated_prices(game):
    text = LIST.replace("[140]: Fu, Gunbai", "[155]: Fu, Gunbai, Lucky charm").replace("925", "990")
    text += "\n * Lantern bearers (2) [50]: Drum\n"
    report = read(game, text)
    assert (report.total, report.legal, report.army.unread) == (990, None, ())
    assert report.army.selections[0].choice == "daimyo"
    assert written(game, report) == text


def test_what_a_character_cannot_take_is_read_and_then_found_illegal(game):
    report = read(game, LIST + " * Domaru-damashi (3) [140]:")
    assert "Jorogumo Mahotsu cannot take Domaru-damashi." in [each.message for each in report.problems]


def saved(selections, **more):
    head = {"kind": "rulebinder-army-list", "format": 1, "game": "conquest"}
    return json.dumps(head | {"list": {"selections": selections}} | more)


REFUSED = {
    "empty": (" \n", "empty"),
    "prose": ("Dear organiser,\nmy list follows.", "not an army list"),
    "a picture": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not"),
    "too large": ("é" * 600_000, "1 MB"),
    "too many lines": ("* A (1) [1]\n" * 501, "500 lines"),
    "too many joined lines": ("* A [1] " * 100_000, "500 lines"),
    "a few options too many": ("== A [1]: a, b, c\n" * 251, "1,000 selections"),
    "too many stands": ("== Oyabun [110]\n* Shikigami (110110) [120]", "Line 2 has a count over the limit"),
    "too many options": (("== A [1]: " + "a," * 400 + "\n") * 20, "1,000 selections"),
    "brackets": ("[1" * 400_000, "not an army list"),
    "cut JSON": ('{"kind": ', "line 1, column 10"),
    "other JSON": ('{"cards": []}', "not an army list"),
    "deep JSON": ('{"a":' * 100_000, "100 levels"),
    "a later format": (saved([], format=3), "format 3"),
    "another game": (saved([], game="chess"), "chess"),
    "a key twice": (saved([{"key": 1, "choice": "daimyo"}] * 2), "only once"),
    "a count of none": (saved([{"key": 1, "choice": "daimyo", "count": 0}]), "count"),
    "a name for an id": (saved([{"key": 1, "choice": "Daimyo"}]), "Did you mean “daimyo”"),
    "half a character": (saved([{"key": 1, "choice": "\ud83d"}]), "half"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_is_no_list_is_refused_with_the_cause(game, name):
    data, cause = REFUSED[name]
    with pytest.raises(Unreadable, match=cause):
        read_list(game, data)


def test_two_lists_in_one_text_are_not_added_together(game):
    with pytest.raises(Ambiguous, match="Line 17 starts a second list"):
        read_list(game, LIST + NORDS)
    with pytest.raises(Ambiguous, match="Line 3"):
        read_list(game, NORDS.split("\n", 2)[2] + NORDS)


SUMS = {1: 1995, 2: 1990, 3: 2000, 4: 1995, 5: 1995, 6: 2000, 7: 2000, 9: 2000, 10: 2000, 12: 2000}
SUMS |= {15: 1995, 17: 1995, 18: 1385, 19: 1050, 20: 740}


@pytest.mark.parametrize("case", SUMS)
def test_players_lists_come_to_the_sum_of_their_lines(game, cases, case):
    (file,) = (cases / "army-lists").glob(f"{case:02}-*")
    report = read(game, file.read_bytes())
    # One has two Warlords, and one stops before its last character's regiments.
    legal = {1: True, 10: False, 19: False}.get(case)
    assert (report.total, report.legal, report.army.unread) == (SUMS[case], legal, ())
    assert read_list(game, written(game, report)).selections == report.army.selections
    if case in (1, 2):
        assert written(game, report).encode() == file.read_bytes()


def test_a_long_list_of_own_entries_reads_back_from_its_text(game):
    report = check(game, read_list(game, "Horde [330/2000]\n" + "== Stranger [1]: Axe, Bow\n" * 330))
    assert len(list(read_list(game, written(game, report)).walk())) == 990
