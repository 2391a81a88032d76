"""Decks are read as players export them, and no line is lost."""

import csv
import io
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules_py.constructed.decklist import card_key
from rules_py.constructed.formats import MAX_BYTES, read_deck
from rules_py.errors import Unreadable

SEEDED = settings(max_examples=60, derandomize=True, deadline=None)
DECK = [(4, "Lim-Dûl's Vault", "main"), (20, "Island", "main"), (2, "Thalia, Heretic Cathar", "side")]
EXPORTS = {
    "mtgo": "4 Lim-Dûl's Vault\n20 Island\n  \n2 Thalia, Heretic Cathar\n",
    "double spaced": "4 Lim-Dûl's Vault\n\n20 Island\n\n\n\n2 Thalia, Heretic Cathar\n",
    "arena": "About\nName Vault\n\nDeck\n4 Lim-Dûl's Vault (ALL) 107\n20 Island (ELD) 254\n\n"
    "Sideboard\n2 Thalia, Heretic Cathar (EMN) 46",
    "moxfield": "4 Lim-Dûl's Vault (C13) 197 *F* #Tutor\n\n20 Island\nSIDEBOARD:\n2 Thalia, Heretic Cathar",
    "dec": "// NAME: Vault\n4 [ALL] Lim-Dûl's Vault\n# 20 lands\n20 Island\nSB:  2 Thalia, Heretic Cathar",
    "article": "Vault\n\nTutors (4)\n4 Lim-Dûl's Vault\n\n20 LANDS\n20 Island\n"
    "Sideboard (2)\nCreatures\n2 Thalia, Heretic Cathar",
    "csv": 'My deck\nBoard,Qty,Card Name,Note\nmain,4,Lim-Dûl\'s Vault,"two\nlines"\n,,,\nlands,20,Island\n'
    'sideboard,2,"Thalia, Heretic Cathar"\nTotal,26,',
    "mtgo csv": "Card Name;Quantity;Sideboarded\nLim-Dûl's Vault;4;No\nIsland;20;No\n"
    "Thalia, Heretic Cathar;2;Yes",
    "no header": '4,Lim-Dûl\'s Vault\n20,Island\n,\n2,"Thalia, Heretic Cathar"',
    "dek": '<?xml version="1.0" encoding="utf-8"?>\n<Deck><Cards Quantity="4" Name="Lim-Dûl&apos;s Vault"/>\n'
    '<Cards Quantity="20" Sideboard="false" Name="Island"/>\n'
    '<Cards Quantity="2" Sideboard="true" Name="Thalia, Heretic Cathar"/></Deck>',
    "cockatrice": '\n<cockatrice_deck><zone name="main"><card number="4" name="Lim-Dûl\'s Vault"/>\n'
    '<card number="20" name="Island"/></zone><zone name="tokens"><card number="1" name="Elf"/></zone>\n'
    '<zone name="side"><card number="2" name="Thalia, Heretic Cathar"/></zone></cockatrice_deck>',
}
SIZES = {
    "mtgo-prismari.txt": (60, 15),
    "mtgo-starfield.dek": (60, 15),
    "mtgo-sharuum-commander.dek": (99, 1),
    "arena-doom-companion.txt": (80, 15),
    "moxfield-white-initiative.txt": (60, 15),
    "sb-prefix-burn.txt": (60, 15),
    "cockatrice-manaless-dredge.cod": (61, 0),
    "cockatrice-doran-commander.cod": (100, 1),
    "magarena-land-destruction.dec": (60, 0),
    "scryfall-export.csv": (100, 1),
}


def cards(data):
    deck = read_deck(data)
    assert deck.unread == ()
    return [(line.count, line.name, line.section) for line in deck.lines]


def saved_again(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
        yield text.encode(encoding)
    yield text.replace("\n", "\r\n")
    yield text.replace("\n", "\r")
    yield "\n\n" + text.replace("\n", "  \n ") + "\n\n"
    yield text.replace(" ", "  ")


@pytest.mark.parametrize("form", EXPORTS)
def test_every_form_gives_the_same_deck_however_it_is_saved(form):
    for data in saved_again(EXPORTS[form]):
        assert cards(data) == DECK


@pytest.mark.parametrize("file", SIZES)
def test_real_exports_have_their_sizes_however_they_are_saved(cases, file):
    data = (cases / "decklists" / file).read_bytes()
    deck = read_deck(data)
    assert (deck.size("main"), deck.size("side")) == SIZES[file]
    expected = cards(data)
    for again in saved_again(data.decode("utf-8-sig").replace("\r\n", "\n")):
        assert cards(again) == expected


@pytest.mark.parametrize(
    "line",
    [
        *("2 Sinkhole", "2x Sinkhole", "2 x Sinkhole", "2× Sinkhole", "2\tSinkhole", "2\xa0Sinkhole"),
        *("Sinkhole x2", "Sinkhole\t2", "- 2 Sinkhole", "2 Sinkhole|LEA|1", "2 [LEA:129] Sinkhole"),
        *("2 Sinkhole (PLST) EMA-106 *E*", "2 Sinkhole (Alpha)", "2x Sinkhole (lea) [Removal] ^Own,#fff^"),
    ],
)
def test_counts_printings_and_tags_are_no_part_of_the_name(line):
    assert cards(line) == [(2, "Sinkhole", "main")]


@pytest.mark.parametrize(
    "name", ["Xantid Swarm", "+2 Mace", "Borrowing 100,000 Arrows", "Hazmat Suit (Used)", "_____", "A // B"]
)
def test_odd_names_stay_whole(name):
    assert cards(f"1 {name} (SET) 12") == [(1, name, "main")]


def test_spellings_of_a_name_are_one_card_and_parts_of_it_are_not():
    assert card_key("Ebb/Flow") == card_key("EBB // FLOW")
    assert card_key("Lim-Dûl’s Vault") == card_key("lim-dul's vault")
    assert card_key("Æther Vial") == card_key("Aether Vial")
    assert card_key("_____ Goblin") == card_key("___ Goblin") != card_key("Goblin")
    assert card_key("Snowfield Sinkhole") != card_key("Sinkhole")


def test_a_companion_counts_once_a_commander_is_main_deck_and_a_maybeboard_is_left_out():
    text = "Commander\n1 Doran\n\nCompanion\n1 Yorion\n\nDeck\n9 Plains\n1 Opt [Maybeboard{noDeck}]\n"
    expected = [(1, "Doran", "main"), (1, "Yorion", "side"), (9, "Plains", "main")]
    assert cards(text + "Maybeboard\n4 Sinkhole") == expected
    assert sorted(cards(text + "Sideboard\n1 Yorion")) == expected
    assert len(read_deck(text).notes) == 3


def test_a_spreadsheets_own_lines_are_no_cards_and_no_title():
    deck = read_deck('sep=,\n"4","Opt"\n"20","Island"\n"",""\n"2","Shock"')
    assert (deck.name, deck.size("main"), deck.size("side"), deck.unread) == ("", 24, 2, ())


def test_several_blank_lines_only_group_the_main_deck():
    deck = read_deck("4 Opt\n4 Shock\n\n9 Island\n\n9 Mountain")
    assert (deck.size("main"), deck.size("side")) == (26, 0)
    assert "Several blank lines" in deck.notes[0]


def test_a_title_is_named_in_a_note_and_one_that_could_be_a_card_is_unread():
    deck = read_deck("2026 Burn\n4 Shock")
    assert deck.name == "2026 Burn"
    assert "title" in deck.notes[0]
    deck = read_deck("8 Rack\n\n" + "6 Swamp\n" * 10 + "\n2 Duress")
    assert (deck.size("main"), deck.size("side"), deck.unread[0].text) == (60, 2, "8 Rack")


@pytest.mark.parametrize(
    "line",
    [
        *("Sinkhole", "Sinkhole (4)", "4", "-1 Sinkhole", "1.5 Sinkhole", "1,000 Sinkhole", "SB: Sinkhole"),
        *("4 Sinkhole $12", "4 Sinkhole - Alpha", "4 Opt, 4 Sinkhole", "4 Opt (XLN), 4 Sinkhole", "9" * 5000),
    ],
    ids=lambda line: line[:30],
)
def test_a_line_that_cannot_be_read_is_kept_with_its_number(line):
    deck = read_deck(f"4 Shock\n{line}\n20 Mountain")
    assert [(each.number, each.text) for each in deck.unread] == [(2, line)]
    assert deck.size("main") == 24


@pytest.mark.parametrize("row", ['4,"Opt', "four,Opt", "4,", "4,Thalia, Heretic Cathar"])
def test_a_bad_row_costs_no_other_row(row):
    deck = read_deck(f'Count,Name\n{row}\n4,Shock\n20,"Mountain"')
    assert [(each.number, each.text) for each in deck.unread] == [(2, row)]
    assert [line.number for line in deck.lines] == [3, 4]


def test_a_bad_element_is_kept_with_its_line():
    deck = read_deck('\n<Deck>\n<Cards Quantity="4" Name="Opt"/>\n<Cards Quantity="4" CatID="7"/></Deck>')
    assert [each.number for each in (*deck.lines, *deck.unread)] == [3, 4]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (" \n", "empty"),
        ("Dear Sir,\nthank you.", "no deck"),
        ('{"cards": []}', "JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        ("é" * (MAX_BYTES // 2 + 1), "1 MB"),
        ('<!DOCTYPE Deck [<!ENTITY a "b">]><Deck>&a;</Deck>', "DTD or entities"),
        ("<Deck>" * 101, "100 levels"),
        ('<Deck>\n<Cards Quantity="4" Name="Opt"/>', "Line 2: the XML is damaged"),
        ("<html></html>", "not an MTGO or Cockatrice deck"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_what_is_no_deck_is_refused_with_the_cause(data, cause):
    with pytest.raises(Unreadable, match=cause):
        read_deck(data)


NAMES = st.sampled_from(["Opt", "Dead // Gone", 'Kongming, "Sleeping Dragon"', "Nazgûl", "Urza's Saga"])


@SEEDED
@given(
    st.lists(st.tuples(st.integers(1, 99), NAMES, st.sampled_from(["main", "side"])), min_size=1),
    st.sampled_from(",;\t|"),
)
def test_any_deck_survives_text_and_any_separator(deck, separator):
    table = io.StringIO()
    csv.writer(table, delimiter=separator).writerows([("Count", "Name", "Section"), *deck])
    assert cards(table.getvalue()) == deck
    assert cards("\n".join(f"{'SB: ' * (part == 'side')}{n} {name}" for n, name, part in deck)) == deck


@SEEDED
@given(st.sampled_from(list(EXPORTS.values())), st.integers(0, 150), st.text(max_size=8))
def test_damaged_files_are_read_or_refused_and_never_crash(text, at, damage):
    with suppress(Unreadable):
        assert all(line.count > 0 and line.name for line in read_deck(text[:at] + damage + text[at:]).lines)


@pytest.mark.parametrize("line", ["1 X", "1 X (UST) 12", "1 X [UST]", "1x X (UST) 12", "1 X (UST) 12 *F*"])
def test_the_card_named_x_is_not_taken_for_a_times_sign(line):
    assert cards(f"4 X Island (ELD) 254\n{line}") == [(4, "Island", "main"), (1, "X", "main")]
