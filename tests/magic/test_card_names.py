"""Verdicts that hang on the list of all card names."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from rules_py.constructed.card_names import known_cards
from rules_py.constructed.legality import check_deck
from rules_py.magic.formats import read_deck


@pytest.fixture(scope="module")
def magic(reference):
    return reference.game("conquest-magic")


def checked(game, text):
    return check_deck(game, read_deck(text, known_cards(game)))


@pytest.mark.parametrize(
    "line",
    [
        "Sol Ring",
        "sol ring (C21) 263",
        "- Sol Ring",
        "1 Sol Ring C21 263",
        "1 Sol Ring c21 263",
        "1 Sol Ring C21",
        "1 Sol Ring 263",
        "1 SolRing",
        "1 Sol Ring // a proxy",
        "1 Sol Ring // Sol Ring",
        "1 [C21#263] Sol Ring # proxy",
        "1 [WAR:1*] Sol Ring",
        "1,Sol Ring,Artifact",
        "1\tSol Ring\tArtifact\t2.50",
        "Sol Ring;1;Artifact",
    ],
)
@pytest.mark.parametrize("deck", ["{}\n60 Island", "30 Island\n{}\n30 Swamp"])
def test_a_banned_card_is_found_however_its_line_is_written(magic, deck, line):
    verdict = checked(magic, deck.format(line))
    assert (verdict.legal, verdict.main, [each.card for each in verdict.problems]) == (
        False,
        61,
        ["Sol Ring"],
    )


@pytest.mark.parametrize(
    "line",
    [
        "1 Sol Rign",
        "Sol Rign",
        "4 Color Control",
        "9 Montaña",
        "1 Opt // Sol Ring",
        "1,Opt,Sol Ring",
        "1 A-Acererak the Archlich",
        "Sol Ring\n",
        "SB: 20 Cartas",
    ],
)
def test_what_is_not_understood_gives_no_verdict(magic, line):
    assert checked(magic, f"{line}\n60 Island").legal is None


@pytest.mark.parametrize(
    "text",
    [
        "Burn\n4 Shock\n56 Mountain",
        "Mono Red\n\n4 Shock\n56 Mountain",
        "Channel\nDeck\n60 Forest",
        "Ramp\n4x Shock (m21) 1 [Ramp]\n\nCard Draw\n56x Island (m21) 1 [Card Draw,Land]",
        "//Burn\n4 Shock\n\n//Mana\n56 Mountain",
        "[metadata]\nName=Red\nTags=a\n[Avatar]\n\n[Main]\n60 Mountain|M10|1\n[Sideboard]\n[Planes]",
        "60 [M10:242] Mountain\nLAYOUT MAIN:(1,1)(NONE,false,50)|([M10:242])",
        "4,Jace, the Mind Sculptor,Planeswalker\n56,Island,",
        "4 Lim-Dul's Vault\n4 AEther Vial\n4 Delver of Secrets\n4 Fire/Ice\n44 Island",
    ],
)
def test_a_sound_deck_is_legal(magic, text):
    verdict = checked(magic, text)
    assert (verdict.legal, verdict.main, verdict.side) == (True, 60, 0)


def test_an_unknown_name_has_its_line_and_its_near_match(magic):
    (unknown,) = checked(magic, "59 Island\n1 Blak Lotus").unknown
    assert (unknown.lines, unknown.meant) == ((2,), "Black Lotus")
    assert "which is banned" in unknown.message


def test_two_faces_add_up(magic):
    assert [each.card for each in checked(magic, "3 Fire\n3 Ice\n54 Island").problems] == ["Fire // Ice"]


def test_a_game_without_the_names_says_so(magic):
    verdict = checked(replace(magic, card_names=None), "60 Island\n1 Invented")
    assert verdict.legal and "no list of all cards" in verdict.not_checked[0]


@pytest.mark.parametrize(
    ("file", "legal", "main", "side"),
    [
        ("arena-es.txt", None, 60, 3),
        ("deckstats.txt", False, 60, 3),
        ("typo.txt", None, 60, 0),
        ("xmage-legal.dck", True, 60, 3),
        ("no-count.txt", False, 62, 0),
        ("title-with-count.txt", None, 60, 0),
        ("bare-set-code.txt", False, 60, 0),
        ("third-column.csv", False, 60, 0),
        ("deckstats-categories.txt", True, 60, 0),
        ("forge.dck", True, 60, 3),
        ("archidekt-headings.txt", True, 60, 0),
        ("xmage-star.dck", True, 60, 0),
    ],
)
def test_other_programs_exports(magic, cases, file, legal, main, side):
    verdict = checked(magic, (cases / "faults/decks" / file).read_bytes())
    assert (verdict.legal, verdict.main, verdict.side) == (legal, main, side)


def test_every_card_of_the_real_exports_is_known(magic, cases):
    files = [each for each in (cases / "decklists").iterdir() if each.is_file() and each.suffix != ".json"]
    assert files
    assert [card.name for file in files for card in checked(magic, file.read_bytes()).unknown] == []


def test_the_manual_refreshes_the_names(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/reference/bundled-games.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    cards = {"meta": {"date": "2027-01-02"}, "data": {"Opt": [], "A-Opt": [], "Dandân": []}}
    Path("AtomicCards.json").write_text(json.dumps(cards))
    Path("content/conquest-magic").mkdir(parents=True)
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], {})
    written = yaml.load(Path("content/conquest-magic/card-names.yaml").read_bytes(), yaml.BaseLoader)
    assert written == {"card_names": {"source": "card-names", "date": "2027-01-02", "names": "Dandân\nOpt\n"}}
