"""The limits on what a player pastes or opens."""

import json

from rules_py import links
from rules_py.calculator import Context
from rules_py.cards.reading import read_pieces
from rules_py.constructed.formats import read_deck
from rules_py.errors import Unreadable
from rules_py.lists import shelf
from rules_py.lists.collection import stored as collection
from rules_py.lists.engine import check
from rules_py.lists.formats import lists_in, read_list
from tests.battlescribe import test_pasted_lists
from tests.battlescribe.xml_pieces import zipped
from tests.games import game
from tests.limits.stated import limit

MIB = 1024 * 1024
OYABUN = "== Oyabun [110]\n"
BALLOON = '<selection entryId="balloon-link::balloon" number="{}"/>'


def total(data, game_id="conquest"):
    return check(game(game_id), read_list(game(game_id), data)).total


def as_json(selections):
    army = {"faction": "yoroni", "selections": selections}
    return json.dumps({"kind": "rulebinder-army-list", "format": 1, "game": "conquest", "list": army})


def roster(selections=None, more=""):
    picks = f"<selections>{selections or BALLOON.format(1)}</selections>"
    force = f'<force entryId="flight" catalogueId="gull-riders">{picks}</force>'
    return f'<roster gameSystemId="kite-wars"><forces>{force}</forces>{more}</roster>'


def nested(levels):
    return "<a>" * levels + "</a>" * levels


def all_read(read):
    """A line that is set aside counts as refused, for the reason that it is given."""
    if read.unread:
        raise Unreadable(read.unread[0].reason)


@limit(1_000_000, "limit of 1 MB")
def link_bytes(size):
    text = "a" * (size - 2)
    assert links.from_link(links.to_link(1, text)) == (1, text)


@limit(100, "100 levels")
def link_nesting(size):
    assert links.from_link(links.to_link(1, json.loads("[" * size + "]" * size)))


@limit(MIB, "limit is 1 MB")
def list_bytes(size):
    assert total(OYABUN.ljust(size, "\n")) == 110


@limit(MIB, "limit is 1 MB", heavy=True)
def list_bytes_on_one_line(size):
    for filler in ("[", "(1", "a ", "= ", "[1/", ": ,", "a[1"):
        assert total((OYABUN + "a" + filler * size)[:size]) == 110


@limit(500, "500 lines")
def list_lines(size):
    assert total(OYABUN + "a note\n" * (size - 1)) == 110


@limit(1000, "1,000 characters")
def list_line_characters(size):
    all_read(read_list(game("conquest"), OYABUN + "== " + "a" * (size - 9) + " [100]"))


@limit(2000, "2,000 lines")
def pasted_lines(size):
    assert read_list(test_pasted_lists.GAME, "Cart (5 pts)\n" + "--\n" * (size - 1)).selections


@limit(1000, "1,000 characters")
def pasted_line_characters(size):
    all_read(read_list(test_pasted_lists.GAME, "Cart (5 pts)\n" + "Cart (5 pts)".ljust(size, "-")))


@limit(200, "200 models")
def pasted_models(size):
    all_read(read_list(test_pasted_lists.GAME, f"Boat Crew (5 pts)\n{size}x Rower"))


@limit(500, "500 lists")
def pasted_lists(size):
    assert len(lists_in(game("conquest"), "#~army=1.a\n" * size)) == size


@limit(1000, "1,000 selections")
def list_selections(size):
    assert total(as_json([{"key": key + 1, "choice": "oyabun"} for key in range(size)])) == 110 * size


@limit(9999, "9,999")
def list_count(size):
    assert total(as_json([{"key": 1, "choice": "oyabun", "count": size}])) == 110 * size


@limit(99, "100 levels")
def list_nesting(size):
    """The list itself is the first level."""
    inside = []
    for key in range(size):
        inside = [{"key": key + 1, "choice": "oyabun", "children": inside}]
    assert total(as_json(inside)) == 110 * size


@limit(1000, "1,000 selections")
def short_link_selections(size):
    shared = [3, "yoroni", "!" * size, "", {}, {str(at + 1): {"choice": "oyabun"} for at in range(size)}]
    assert total(f"#~army={links.to_link(1, shared)}") == 110 * size


@limit(9999, "to 9999")
def collection_count(size):
    owned = {"model": {"name": "Oyabun", "id": "oyabun"}, "count": size}
    assert collection.read(json.dumps({"format": 1, "models": [owned]})).models[0].count == size


@limit(10_000_000, "10 MB")
def backup_bytes(size):
    backup = shelf.backup(Context(game("conquest"), shelf={"list-1": "{}"}))
    assert len(shelf.restore(Context(game("conquest")), backup.ljust(size)).added) == 1


@limit(20 * MIB, "20 MB", heavy=True)
def roster_bytes(size):
    assert total(roster().ljust(size), "kite-wars") == 45


@limit(20 * MIB, "20 MB", heavy=True)
def roster_bytes_unzipped(size):
    assert total(zipped({"a.ros": roster().ljust(size)}), "kite-wars") == 45


@limit(1000, "1,000 selections")
def roster_selections(size):
    assert total(roster(BALLOON.format(1) * (size - 1)), "kite-wars") == 45 * (size - 1)


@limit(250_000, "250,000 elements", heavy=True)
def roster_elements(size):
    assert total(roster(more="<a/>" * (size - 5)), "kite-wars") == 45


@limit(100, "100 levels")
def roster_nesting(size):
    assert total(roster(more=nested(size - 1)), "kite-wars") == 45


@limit(9999, "9,999")
def roster_stack(size):
    assert total(roster(BALLOON.format(size)), "kite-wars") == 45 * size


@limit(0, "entities")
def roster_entities(size):
    assert total('<!DOCTYPE a [<!ENTITY a "aa">]>' * size + roster(), "kite-wars") == 45


@limit(MIB, "limit is 1 MB")
def deck_bytes(size):
    assert read_deck("4 Opt\n".ljust(size)).size("main") == 4


@limit(MIB, "limit is 1 MB", heavy=True)
def deck_bytes_of_short_lines(size):
    for filler in ("1 a\n", "\n", "a\n", ",", "(", '1,"\n', "1 a\n\n", "Sideboard\n"):
        assert read_deck(("4 Opt\n" + filler * size)[:size]).size("main") >= 4


@limit(999, "up to 999")
def deck_copies(size):
    all_read(read_deck(f"1 Opt\n{size} Island"))


@limit(100, "100 levels")
def deck_nesting(size):
    assert read_deck(f'<Deck><Cards Quantity="4" Name="Opt"/>{nested(size - 1)}</Deck>').size("main") == 4


@limit(0, "DTD")
def deck_entities(size):
    assert read_deck(
        '<!DOCTYPE a [<!ENTITY a "aa">]>' * size + '<Deck><Cards Quantity="4" Name="Opt"/></Deck>'
    ).lines


@limit(2000, "2,000 characters")
def card_characters(size):
    assert read_pieces(game("age-of-heroes").deck, ("Ah Thro, " * size)[:size])[0].card


@limit(500, "500 characters")
def deck_line_characters(size):
    all_read(read_deck("1 Opt\n" + "1 Island (M20) 1 [".ljust(size - 1, "a") + "]"))


@limit(200, "200 characters")
def deck_name_characters(size):
    all_read(read_deck("1 Opt\n1 " + "a" * size))
