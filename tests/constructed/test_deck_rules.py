"""Card tables, and the verdicts that a game's data gives."""

import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from rulebinder.cli import main
from rulebinder.extensions.constructed.checks import warnings
from rulebinder.load import load_project
from rulebinder.project import BadContent
from rules_py.constructed.card_names import known_cards
from rules_py.constructed.formats import read_deck
from rules_py.constructed.legality import check_deck


def verdict(game, text):
    return check_deck(game, read_deck(text, known_cards(game)))


def broken(game, text):
    return [each.rule for each in verdict(game, text).problems]


@pytest.mark.parametrize(
    ("old", "new", "rules"),
    [
        ("3 Rumour", "3x rumour", []),
        ("2 Paper Lantern", "3 Paper Lantern\n3 Haggle\n1 Deckhand", ["deck-size", "influence"]),
        ("2 Paper Lantern", "1 Paper Lantern", ["deck-size"]),
        ("1 Night Watchman", "2 Night Watchman", ["copy-limit"]),
        ("1 Night Watchman", "1 Bottomless Purse", ["banned-cards"]),
        ("1 Night Watchman", "1 Night Watchman\n3 Haggle", ["sideboard"]),
        ("3 Rumour", "3 Toll Keeper", ["influence"]),
        ("3 Rumour", "3 Rumor", ["card-pool"]),
    ],
)
def test_each_rule_of_the_starter(market, old, new, rules):
    game = market.games[0]
    text = game.sample_decks[0].cards.replace(old, new)
    assert (broken(game, text), verdict(game, text).legal) == (rules, not rules)


def test_an_unknown_card_is_illegal_only_where_all_are_known_but_always_counts(market):
    game = market.games[0]
    text = game.sample_decks[0].cards.replace("Fire Eater", "Fire Eatr")
    [problem] = verdict(game, text).problems
    assert (problem.lines, "Did you mean Fire Eater?" in problem.message) == ((4,), True)
    partial = replace(game, deck_rules=replace(game.deck_rules, complete=False))
    assert verdict(partial, text).legal is None
    assert verdict(partial, "45 Invented Card").legal is False


def test_a_tie_for_the_faction_goes_the_players_way(market):
    [tally] = verdict(
        market.games[0], "3 Chestnut Roaster\n3 Old Mother Barge\nSideboard\n1 Deckhand"
    ).tallies
    assert (tally.count, tally.traits) == (3, ("Ferries",))


ODD = [
    "Guard",
    "Guard+",
    "Commander",
    "Scout (Elite)",
    "Hit - Run",
    "Sideboard",
    "X Ray",
    "7 Seas",
    "$5",
    "火",
]


@pytest.mark.parametrize(("encoding", "separator"), [("utf-8-sig", ";"), ("utf-16", "\t")])
def test_a_designers_own_rows_replace_the_starters(folder, tmp_path, encoding, separator):
    rows = ["My cards", "Name,Power,Text", *(f"{name},1,{{T}}: draw" for name in ODD)]
    (folder / "cards.csv").write_text("\r\n".join(rows).replace(",", separator), encoding)
    (folder / "testers.csv").write_text("Name,Town\nAda,Hull\n")
    project = load_project(tmp_path)
    game = project.games[0]
    assert [card.name for card in game.card_pool] == ODD
    assert any(each.endswith("testers.csv") for each in project.files)
    found = verdict(game, "".join(f"3 {name}\n" for name in ODD))
    assert [(card.name, card.main) for card in found.cards] == [(name, 3) for name in ODD]
    assert [each.rule for each in found.problems] == ["deck-size"]
    assert "Influence: no card has “faction”." in found.not_checked
    told = " ".join(each.message for each in warnings(project, game))
    assert all(word in told for word in ("Bottomless Purse", "not replayed", "“faction”", "“cost”"))


def test_no_deck_is_legal_while_a_limit_asks_for_a_column_that_no_card_has(folder, tmp_path):
    game = load_project(tmp_path).games[0]
    deck = next(each.cards for each in game.sample_decks if not each.breaks)
    assert verdict(game, deck).legal
    table = folder / "cards.csv"
    table.write_text(table.read_text("utf-8").replace("Influence", "Sway", 1), "utf-8")
    found = verdict(load_project(tmp_path).games[0], deck)
    assert (found.legal, found.problems) == (None, ())
    assert "Influence: no card has “influence”." in found.not_checked


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        (
            "cards.csv",
            "Embers,1,1,Early",
            "Embers,one,1,Early",
            "cards.csv:2: Cell E2: “one” is not a",
        ),
        (
            "cards.csv",
            "Pepper Seller",
            "chestnut roaster",
            "Cell A3: “chestnut roaster” is in the",
        ),
        ("cards.csv", "Pepper Seller", "", "Cell A3: This row has no name"),
        ("cards.csv", "Pepper Seller", "Seller, Pepper", "Cell H3: “Early.” has no header"),
        ("cards.csv", "Haggle,0,Trick,,,,Discard a card to take a coin.", "Total,90", "looks like no card"),
        ("decks.yaml", "3 Rumour", "3 Toll Keeper", "This deck breaks “influence”"),
        ("deck-rules.yaml", "at_most: most", "at_most: mots", "“mots” is neither a number nor a figure"),
        ("deck-rules.yaml", "least: 40", "least: 41", "is above its “most”"),
    ],
)
def test_a_mistake_names_its_place(folder, tmp_path, file, old, new, told):
    (folder / file).write_text((folder / file).read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadContent) as bad:
        load_project(tmp_path)
    assert told in "\n".join(map(str, bad.value.mistakes))


def test_the_manuals_game_is_whole_and_the_command_checks_its_decks(tmp_path, capsys):
    manual = (Path(__file__).parents[2] / "docs/reference/deck-building.md").read_text("utf-8")
    (tmp_path / "content/duel").mkdir(parents=True)
    for name, text in re.findall(r'(?s)```\w+ title="(.+?)"\n(.*?)```', manual):
        (tmp_path / name).write_text(text, "utf-8")
    (deck := tmp_path / "deck.txt").write_text("3 Squire\n2 Queen\n3 Cutpurse\nSideboard\n1 Squire")
    assert main(["deck", str(deck), "--json", "--project", str(tmp_path)]) == 1
    assert [each["message"] for each in json.loads(capsys.readouterr().out)["problems"]] == [
        "The sideboard has 1 card; it may have at most 0. Take out 1.",
        "Queen is a leader, and the deck has 2.",
        "Cards from outside the Crown cost 2 influence too much.",
    ]
