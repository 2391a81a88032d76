"""An organiser checks an event's lists together."""

import csv
import io
from decimal import Decimal

import pytest

from rules_py.lists.event import check_files, write_csv

WARBAND = b"== (Warlord) Jorogumo Geisha [260]:\n * Shikigami (3) [120]:\n"
FILES = [
    ("tight.txt", b"Tight [380/300]\n" + WARBAND),
    ("letter.txt", b"My list follows."),
    ("bare.txt", WARBAND),
    ("nords.txt", b"Raid [200/500]\nNords\n== (Warlord) Jarl [100]:\n * Raiders (3) [100]:"),
]


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("conquest")


def test_each_file_gets_a_row_and_a_bad_one_stops_nothing(game):
    rows = check_files(game, FILES, None)
    assert [(row.file, row.name, row.faction, row.verdict) for row in rows] == [
        ("tight.txt", "Tight", "Yoroni", "illegal"),
        ("letter.txt", "", "", "unreadable"),
        ("bare.txt", "", "Yoroni", "legal"),
        ("nords.txt", "Raid", "Nords", "not checked"),
    ]
    assert "not an army list" in rows[1].error


def test_a_list_with_no_limit_gets_the_games(game):
    assert [row.report.limit for row in check_files(game, FILES, None) if row.report] == [300, 2000, 500]


def test_the_events_limit_replaces_each_lists_own(game):
    assert check_files(game, FILES, Decimal(380))[0].verdict == "legal"
    assert check_files(game, FILES, Decimal(199))[3].verdict == "illegal"


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@A1"])
def test_a_title_never_becomes_a_formula(game, title):
    rows = check_files(game, [(title, f"{title} [380/400]\n".encode() + WARBAND)], None)
    _, row = csv.reader(io.StringIO(write_csv(rows)))
    assert row[:6] == ["'" + title, "'" + title, "Yoroni", "380", "400", "legal"]
