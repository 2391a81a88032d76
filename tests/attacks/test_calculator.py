"""The attack calculator, as a player uses it."""

import re

import pytest

from rules_py.attacks.sides.datasheets import datasheets
from rules_py.calculator import Action
from rules_py.links import to_link
from rules_py.lists import edits, shelf
from rules_py.lists.army import ROOT
from rules_py.lists.engine import check
from rules_py.lists.formats.json_list import write_json
from rules_py.records import to_json
from tests import games
from tests.stored.pages import Screen, visit


def army(faction):
    game = games.skirmish()
    made = edits.new_list(game, faction, faction.title())
    for place in datasheets(game, faction):
        made = edits.add(game, made, ROOT, place.offer.id, place.choice)
    return made


def stored(made):
    return to_json(shelf.Document(format=1, army=made))


def words(answer):
    assert (answer.error, answer.problem) == (None, "")
    return Screen(answer.html).words


def figures(answer):
    return re.findall(r'data-action="open-pair".*?>([^<]*)</button>', answer.html, re.DOTALL)


@pytest.fixture
def host():
    return visit(games.skirmish(), "attack", shelf={"list-1": stored(army("guards"))})


def test_a_first_visit_has_an_attack_with_only_the_switches_that_matter(host):
    shown = words(host.open())
    assert "Archers against Wolves 6.0 mean damage" in shown
    assert "Cover" in shown and "Charged" not in shown
    assert "4.0 mean damage" in words(host.act("switch", switch="cover"))
    assert "2.0 mean damage" in words(host.act("kind", kind="Melee"))
    assert "Wolves against Archers" in words(host.act("swap"))


def test_the_best_profile_attacks_until_the_player_ticks_another(host):
    assert "6 × Bow - aimed" in words(host.act("sheet", role="target", faction="raiders", unit="troll"))
    shown = words(host.act("tick", role="attacker", weapon="Ranged/Bow - volley"))
    assert "3.0 mean damage" in shown and "× Bow - aimed" not in shown
    assert "3.5 mean damage" in words(host.act("count", role="attacker", weapon="Ranged/Bow - volley", by=1))
    assert "Tick at least one" in words(host.act("tick", role="attacker", weapon="Ranged/Bow - volley"))


def test_a_typed_profile_starts_from_the_unit_and_names_what_is_left_out_or_too_large(host):
    host.act("source", role="target", source="typed")
    assert "6.0 mean damage" in words(host.act("source", role="attacker", source="typed"))
    typed = host.act("type", role="attacker", column="0.Keywords", value="<b>Odd")
    assert "leave out the weapons’ <b>Odd." in words(typed)
    assert "at most 1,000" in words(host.act("type", role="target", column="target.Life", value="90"))
    assert "to 200" in host.act("models", role="target", value="201").error.message


def test_a_grid_of_a_saved_and_a_pasted_list_opens_its_pairs_and_is_shared_whole(host):
    host.act("tab", tab="grid")
    text = write_json(host.book.game, check(host.book.game, army("raiders")))
    assert figures(host.act("paste", role="target", text=text)) == ["6.0", "6.0", "3.0", "2.0"]
    by_points = host.act("measure", by="points")
    assert figures(by_points) == ["12.0", "12.0", "15.0", "10.0"]
    assert "Skewer" in words(by_points)
    stranger = visit(host.book.game, "attack")
    assert figures(stranger.finish(stranger.open_link(host.link))) == figures(by_points)
    cell = [values for name, values in Screen(by_points.html).buttons if name == "open-pair"][2]
    assert "Ballista against Troll 3.0 mean damage" in words(host.act("open-pair", **cell))


def test_a_comparison_shows_its_progress_and_keeps_its_rows_meanwhile(host):
    first = host.step(Action("tab", {"tab": "grid"}))
    assert "<progress" in first.html and first.html.count('scope="row"') == 2
    assert "<progress" not in host.finish(first).html


def test_a_datasheets_link_ranks_my_units_and_follows_an_edit_of_my_list(host):
    link = to_link(1, {"role": "target", "tab": "threats", "faction": "", "unit": "troll"})
    assert re.search("Archers.*6.0 Ballista.*3.0", words(host.finish(host.open_link(link))))
    assert re.search("Ballista.*15.0 Archers.*12.0", words(host.act("measure", by="points")))
    fewer = {"list-1": stored(edits.remove(army("guards"), 1))}
    assert "Archers" not in words(host.finish(host.shelf_changed(fewer)))


def test_a_unit_and_a_faction_that_have_left_the_game_can_be_replaced(host):
    assert "“gone”" in words(host.open_link(to_link(1, {"attacker": {"faction": "gone", "unit": "gone"}})))
    assert "Ballista" in words(host.act("open-picker", role="attacker"))


@pytest.mark.parametrize(("source", "leader"), [("sheet", "ballista"), ("list", "2")])
def test_a_leader_attacks_with_its_unit_and_is_hit_last(host, source, leader):
    # The target's faction has no leader.
    assert words(host.act("source", role="attacker", source=source)).count("Joined by") == 1
    shown = words(host.act("leader", role="attacker", value=leader))
    assert "Archers + Ballista against Wolves 8.0 mean damage" in shown
    assert re.search("6 × Archers.*1 × Ballista", words(host.act("swap")))
