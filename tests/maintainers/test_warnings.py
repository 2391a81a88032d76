"""`rulebinder check` warns of unused and undefined terms."""

import pytest

from rulebinder.cli import main
from rulebinder.term_warnings import term_warnings

GAME = """\
format: 1
name: Skirmish
sources: [{id: book, kind: published, name: The book}]
lists: {costs: [{id: points, name: points}], offer_rule: muster}
rules:
  - {name: Muster}
  - {name: Cleave, term: true, parameter: true, text: Cleave cuts armour.}
"""


@pytest.fixture
def check(tmp_path, capsys):
    def check(*options, data="", page=""):
        folder = tmp_path / "content" / "skirmish"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "game.yaml").write_text(GAME)
        (folder / "data.yaml").write_text(data)
        (folder / "page.md").write_text(f"---\ntitle: Page\n---\n{page}")
        status = main(["check", "--project", str(tmp_path), *options])
        return status, capsys.readouterr().err.replace("content/skirmish/", "").splitlines()

    return check


def test_a_term_that_only_its_own_text_names_is_unused(check):
    status, [warning] = check()
    assert status == 0
    assert warning.startswith("game.yaml:7: warning: The term “Cleave” is never used.")
    assert check("--strict") == (2, [warning])
    assert check("--strict", page="Axes have Cleave 2.") == (0, [])


def test_a_term_that_a_page_shows_is_unused_only_on_request(check):
    assert check(page=":: entries kind=rule") == (0, [])
    assert len(check(page=":: entry id=muster")[1]) == 1
    assert len(check("--unused", page=":: entries kind=rule")[1]) == 1


def test_a_special_rule_that_links_to_nothing(check):
    data = "units:\n- name: Scout\n  rules:\n  - Cleave 1\n  - Claeve 2\n  - Flying\n  - Muster\n"
    _, warnings = check(data=data)
    assert [each.split(": ")[0] for each in warnings] == ["data.yaml:5", "data.yaml:6", "data.yaml:7"]
    assert warnings[0].endswith("“Claeve” of Scout links to nothing. Did you mean “Cleave”?")
    assert "Add an entry" in warnings[1]
    assert "[[Muster]]" in warnings[2]


def test_a_capitalised_word_with_a_number_in_text(check):
    data = "rules:\n- name: Axe\n  text: |\n    It has Cleave 1.\n    It gains Cleeve (+1).\n"
    _, [in_data, on_page] = check(data=data, page="One.\n\nOgres have\nthe rule Terror 2.")
    assert in_data.startswith("data.yaml:5: warning: “Cleeve (+1)”")
    assert in_data.endswith("Did you mean “Cleave”?")
    assert on_page.startswith("page.md:7: warning: “Terror 2”")


def test_ordinary_numbers_are_no_terms(check):
    page = "## The Ambush 2\n\nRoll 2 dice in Round 3, since March 2026. Leave 2 for `a Code 1` and Cleave 2."
    assert check(page=page) == (0, [])


def test_the_bundled_reference_has_no_warning(reference):
    assert term_warnings(reference) == []
