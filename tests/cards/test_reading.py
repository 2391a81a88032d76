"""Cards as people type them."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.browser.book import Book
from rulebinder.browser.templates import environment
from rulebinder.resources import MACROS
from rules_py.cards.reading import read_cards, read_pieces
from rules_py.errors import Ambiguous, Illegal, Unreadable

THOR = "Thor, Champion of Man"


@pytest.fixture(scope="module")
def deck(reference):
    return reference.game("age-of-heroes").deck


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("9 of staffs", ["9 of Staffs"]),
        ("NINE OF STAVES; 2 gate", ["9 of Staffs", "2 of Gates"]),
        ("thór", [THOR]),
        ("Thor, Champion of Man, Odin", [THOR, "Allfather Odin"]),
        ("God of Death Freyja", [THOR]),
        ("special 3 of swords", [THOR]),
        ("king of clubs", [THOR]),
        ("All-father and Valkyrie", ["Allfather Odin", "Valkyries"]),
        ("Nature’s Bulwark war horn", ["Nature's Bulwark", "The War Horn Blows Green"]),
        ("Ah Td 10c", ["Towers of Yamato", "10 of Gates", "10 of Swords"]),
        ("[JsQs10s]", ["Fire and Ice", "Earth and Wind", "10 of Staffs"]),
        ("\ufeff2♥\ufe0f\r\n3♠\u00a0４ｄ", ["2 of Arrows", "3 of Staffs", "4 of Gates"]),
        ("剣9、5 門", ["9 of Swords", "5 of Gates"]),
        (" , ", []),
    ],
)
def test_cards_are_read_in_any_form(deck, text, names):
    assert [card.name for card in read_cards(deck, text)] == names


@pytest.mark.parametrize(
    ("text", "kind", "words"),
    [
        ("Ah 1h", Unreadable, "no card “1h”. The ranks are 2, 3"),
        ("11 of staffs", Unreadable, "“11 of staffs”"),
        ("9 of stafs Ah", Unreadable, "“9 of stafs”. Did you mean “9 of Staffs”?"),
        ("Odinn", Unreadable, "Did you mean “Odin”?"),
        ("9x", Unreadable, "The suits are Staffs (s)"),
        ("Ah ???", Unreadable, "“???”"),
        ("Angel", Ambiguous, "“Angel Smiths” or “Halls of the Angel Saxons”"),
        ("9, Ah", Ambiguous, "“9” could be “9 of Staffs”"),
        ("Thor Kc", Illegal, f"{THOR} is there twice, as “Thor” and “Kc”"),
        ("Ah " * 1000, Unreadable, "the limit is 2,000 characters"),
    ],
)
def test_a_mistake_is_named(deck, text, kind, words):
    with pytest.raises(kind) as raised:
        read_cards(deck, text)
    assert words in raised.value.message


@given(data=st.data(), separator=st.sampled_from([" ", ", ", ",", "\n"]))
def test_any_cards_in_any_mix_of_forms_read_back(deck, data, separator):
    cards = data.draw(st.lists(st.sampled_from(deck.cards), unique=True, max_size=20))
    forms = [[c.name, c.name.upper(), deck.position(c), deck.code(c), *c.aliases] for c in cards]
    text = separator.join(data.draw(st.sampled_from(each)) for each in forms)
    assert read_cards(deck, text) == tuple(cards)


def test_no_start_of_a_name_is_a_mistake(deck):
    for card in deck.cards:
        for name in (card.name, deck.position(card), *card.aliases):
            for end in range(len(name)):
                pieces = read_pieces(deck, name[:end])
                assert all(piece.card or piece.may_become for piece in pieces), name[:end]


@given(text=st.text(max_size=40))
def test_any_text_gives_cards_or_problems(deck, text):
    assert all(bool(piece.card) != bool(piece.problem) for piece in read_pieces(deck, text))


def test_a_deck_reports_a_misspelt_suit_and_the_gap_that_it_leaves(deck):
    broken = replace(deck, cards=(replace(deck.cards[0], suit="stafs"), *deck.cards[1:]))
    assert [fault.message for fault in broken.faults(None)] == [
        "The deck has no suit “stafs”. Did you mean “staffs”?",
        "The deck lacks the 2 of Staffs.",
    ]


def test_each_card_is_an_entry_with_a_well_formed_face_of_its_own(reference, deck):
    from xml.etree.ElementTree import fromstring

    from jinja2 import FileSystemLoader

    game = reference.game("age-of-heroes")
    draw = environment(FileSystemLoader(MACROS)).get_template("cards.html").module
    for card in deck.cards:
        face = fromstring(draw.card(Book(game, None), card))
        assert game.entries[card.id] is card
        rank = deck.rank_of(card)
        pips = [path for path in face.iter("path") if path.get("d") == deck.suit_of(card).symbol]
        assert len(pips) == (rank.pips or rank.marks or 1)
    assert len({card.emblem for card in deck.cards if card.emblem}) == 16
