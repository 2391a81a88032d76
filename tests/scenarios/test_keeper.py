"""The score keeper, tap by tap."""

from html import unescape
from re import findall

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.browser.book import Book
from rulebinder.browser.host import Host
from rulebinder.render.templates import environment_for
from rules_py.lists.formats import read_list
from rules_py.lists.shelf import Document
from rules_py.records import to_json
from rules_py.scenarios.scoring import score

LIST = """Élan <b> [900/2000]
Yoroni
== (Warlord) Jorogumo Geisha [280]:
 * Shikigami (3) [120]:
 * Shikigami (3) [120]:
"""
FOREIGN = """Raid [500/2000]
Nords
== (Warlord) Jarl [100]:
 * Raiders (3) [120]:
 * Trolls (3) [160]:
"""


@pytest.fixture(scope="module")
def keeper(reference):
    game, templates = reference.game("conquest"), environment_for(reference.root)
    shelf = {"list-1": to_json(Document(format=1, army=read_list(game, LIST)))}
    book = Book(game, lambda text, *_: text)
    return lambda scenario: Host(book, "score", templates, {"scenario": scenario}, shelf=shelf)


def totals(host):
    return score(host.context.game, host.state.battle).totals


def scenario(host):
    return host.context.game.entries[host.state.battle.scenario]


def zones(host):
    return [zone.id for zone in scenario(host).layout.zones]


def test_two_missing_chosen_regiments_give_six_points_with_their_rule(keeper):
    host = keeper("seek-and-destroy")
    html = host.act("eligible", side=2, mark=scenario(host).marks[0].id, count=1).html
    assert totals(host) == (6, 0)
    line = next(each for each in scenario(host).scoring if each.per == "shortfall")
    assert f"rules/{line.id}.html" in html


def test_a_tap_skips_the_side_to_which_a_zone_is_friendly(keeper):
    host = keeper("seek-and-destroy")
    zone = next(each.id for each in scenario(host).layout.zones if each.friendly == 1)
    host.act("next")
    host.act("zone", zone=zone)
    host.act("hold-with", zone=zone, mark=scenario(host).marks[0].id)
    assert totals(host) == (0, 4)
    host.act("zone", zone=zone)
    assert totals(host) == (0, 0)


def test_a_zone_held_all_game_is_the_priority_zone_three_times_and_can_be_corrected(keeper):
    host = keeper("wheel-of-war")
    first = scenario(host).layout.path[0].id
    host.act("next")
    host.act("zone", zone=first)
    for _ in range(9):
        host.act("next")
        host.act("carry")
    assert "Player 1 wins by 26 to 0." in host.act("next").html
    host.act("page", page=5)
    host.act("zone", zone=first)
    assert totals(host) == (22, 4)
    host.act("new")
    host.act("undo")
    host.act("undo")
    assert (totals(host), host.state.page) == ((26, 0), 5)
    host.act("redo")
    assert totals(host) == (22, 4)


def test_a_zone_that_the_record_does_not_show_as_seized_takes_a_second_tap_to_burn(keeper):
    host = keeper("flames-of-conquest")
    host.act("page", page=3)
    for zone in "abc":
        host.act("zone", zone=zone)
    host.act("next")
    for zone in "bbd":
        host.act("zone", zone=zone)
    offered, folded = host.act("ask", side=1, what="burning-a-zone").html.split('id="score-unheld"')
    assert findall(r"score-deed-(.)", offered) == list("acd")
    assert findall(r"score-deed-(.)", folded) == list("bef")


def test_a_modular_regiment_goes_by_its_leader(keeper):
    host = keeper("flames-of-conquest")
    host.act("load", side=1, text=LIST + " * Modular Regiment (2) [160]: Oni Ayakashi (L), Oni Ayakashi")
    assert host.state.battle.side(1).roster[-1].name == "Oni Ayakashi"


def test_a_sanctuary_s_hits_come_with_their_mean_wounds_by_resolve(keeper):
    means = findall(r"<td>(.*?)</td>", keeper("cursed-sanctuaries").act("next").html)
    assert means == ["6.7", "5.3", "4.0", "2.7", "1.3", "3.3", "2.7", "2.0", "1.3", "0.7"]


def test_a_zone_burns_from_round_four_and_is_then_gone(keeper):
    host = keeper("flames-of-conquest")
    burn = {"side": 1, "deed": scenario(host).actions[0].id, "zone": zones(host)[0]}
    host.act("page", page=3)
    assert "before round 4" in host.act("deed", **burn).error.message
    host.act("page", page=4)
    host.act("deed", **burn)
    assert "out of the game" in host.act("zone", zone=burn["zone"]).error.message
    assert totals(host) == (4, 0)


def test_a_saved_list_names_the_kills_and_travels_in_the_link(keeper):
    host = keeper("cursed-sanctuaries")
    assert "Élan &lt;b&gt;" in host.act("ask", side=2, what="load").html
    host.act("load", side=2, key="list-1")
    names = [troop.name for troop in host.state.battle.side(2).roster]
    assert names == ["Jorogumo Geisha", "Shikigami 1", "Shikigami 2"]
    host.act("next")
    host.act("kill", side=1, unit=0)
    assert totals(host) == (1 + 1 + 1, 0)  # Warlord, Character and Regiment.
    assert "already destroyed" in host.act("kill", side=1, unit=0).error.message
    friend = keeper("cursed-sanctuaries")
    friend.open_link(host.link)
    assert friend.state.battle == host.state.battle
    assert "not of Wheel of War" in keeper("wheel-of-war").open_link(host.link).problem


def test_a_list_without_classes_asks_for_them_and_a_bad_paste_loses_nothing(keeper):
    host = keeper("seek-and-destroy")
    assert "does not give every class" in host.act("load", side=2, text=FOREIGN).html
    host.act("classify", side=2, unit=0, value="light")
    assert "Light" in host.act("mark", side=2, unit=0, mark=scenario(host).marks[0].id).error.message
    assert host.act("load", side=2, text="?").error
    assert totals(host) == (6, 0)


@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_whatever_is_tapped_the_game_survives_a_reload(keeper, reference, data):
    name = data.draw(st.sampled_from([each.id for each in reference.game("conquest").scenarios]))
    host = keeper(name)
    if data.draw(st.booleans()):
        host.act("load", side=1, key="list-1")
    html = host.act("page", page=data.draw(st.integers(0, 10))).html
    for _ in range(15):
        buttons = findall(r'<button[^>]*data-action="([\w-]+)"([^>]*)>', html)
        action, rest = data.draw(st.sampled_from([each for each in buttons if each[0] != "page"]))
        values = {key: unescape(value) for key, value in findall(r'data-arg-([\w-]+)="([^"]*)"', rest)}
        answer = host.act(action, **values)
        assert not answer.problem
        html = answer.html
    again = keeper(name)
    again.open(host.saved)
    assert (again.state.battle, again.state.page) == (host.state.battle, host.state.page)
