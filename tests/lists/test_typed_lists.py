"""Lists as players type them, in a game whose choices come from its categories."""

import pytest

from rulebinder.cli import main
from rulebinder.load import load_project
from rules_py.lists.engine import check
from rules_py.lists.formats import read_list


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
