"""The deck's pages state its facts, value its cards rightly, and link every card that they name."""

import re

import pytest

from rulebinder.link.lexicon import lexicon_of


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


def test_each_game_gives_the_cards_its_own_values(game):
    ranks = ["2", "10", "special-1", "special-2", "special-3", "stronghold"]
    assert {scale.name: [scale.worth(game, rank) for rank in ranks] for scale in game.deck.scales} == {
        "Age of Heroes": ["2", "10", "11", "11", "11", "Highest"],
        "Simplified Age of Heroes": ["2", "10", "11", "12", "13", "Highest"],
        "Commanding Conquerors": ["2", "10", "11", "11", "11", "11"],
        "Midas Creek Poker": ["2", "10", "11", "12", "13", "14, or 1 in a run"],
    }


def test_any_name_of_a_card_links_to_that_card_alone(game):
    for card in game.deck.cards:
        for name in (card.name, game.deck.position(card), *card.aliases):
            found = list(lexicon_of(game).terms_in(f"Play {name}."))
            assert found == [(5, 5 + len(name), card)]


def test_a_number_card_links_in_lower_case_but_plain_words_do_not(game):
    found = lexicon_of(game).terms_in("Lead the 9 of staffs through fire and ice.")
    assert [entry.id for _, _, entry in found] == ["9-of-staffs"]


def test_all_sixteen_picture_cards_are_shown_in_full(game, reference):
    body = next(page.body for page in reference.pages if page.path == "age-of-heroes/specials.html")
    pictures = {card.id for card in game.deck.cards if card.text and card.emblem}
    assert len(pictures) == 16
    assert set(",".join(re.findall(r"ids=(\S+)", body)).split(",")) == pictures


def test_games_that_are_only_named_say_that_their_rules_are_unknown(game):
    named = {e.name: e.facts["Rules"] for e in game.entries.values() if e.group == "named-games"}
    assert set(named.values()) == {"Unknown"}
    assert {"Festival", "Rusty Shore", "Poor Old Gods", "Admirals"} < named.keys()


def test_the_war_comes_before_the_deck_and_both_origins_of_conquerors_are_kept(game):
    dates = [event.date for era in game.timeline.eras for event in game.timeline.in_era(era)]
    expected = ["5900 to 6220 ARe", "420 GE", "11th century GE", "1320 GE", "late 1580s GE", "1674 GE"]
    assert [date for date in dates if date in expected] == expected
