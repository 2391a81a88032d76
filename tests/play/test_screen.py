"""The play screen without a browser: losses, the course of a game, and games that give way to others."""

import pytest

from rulebinder.load import find_project, load_project
from rules_py.calculator import Upload
from rules_py.links import to_link
from rules_py.lists.army import ArmyList, Join, Selection
from rules_py.lists.shelf import Document
from rules_py.play import course
from rules_py.play.model import Counter, Phase, PlayRules
from rules_py.records import to_json
from tests import games
from tests.attacks.project import write_project
from tests.stored.held import STORED
from tests.stored.pages import Screen, visit

LIST = "Élan <b> [400/400]\nYoroni\n== (Warlord) Jorogumo Geisha [280]:\n * Shikigami (3) [120]:\n"


@pytest.fixture
def host():
    stored = STORED["play-0.2"]
    host = visit(games.game(stored.game), "play", shelf=stored.shelf)
    host.open_link(to_link(1, {"with": "list-1"}))
    return host


def test_stands_are_lost_wound_by_wound_and_given_back():
    host = visit(games.game("conquest"), "play")
    answer = host.act("begin", text=LIST)
    assert "<b> [" not in host.act("tab", tab="game").html
    unit = [values["unit"] for name, values in Screen(answer.html).buttons if name == "card"][1]
    host.act("tab", tab="mine")

    def after(what, by):
        return Screen(host.act(what, side=0, unit=unit, kind=0, by=by).html).words

    assert "2 of 3 stands 3 of 4 wounds" in after("wounds", -5)
    assert "1 of 3 stands 4 of 4 wounds" in after("models", -1)
    assert "Destroyed" in after("wounds", -99)
    assert len(host.state.record.kills) == 1
    assert "1 of 3 stands 1 of 4 wounds" in after("wounds", 1)
    assert not host.state.record.kills
    after("models", 99)
    assert not host.state.record.losses


def test_counters_grow_lapse_and_stop_at_their_most():
    counters = (
        Counter(id="orders", name="Orders", each_round=4, lapses=True),
        Counter(id="luck", name="Luck", start=1, each_turn=1, most=4),
    )
    rules = PlayRules(
        turns=True, phases=(Phase(id="a", name="A"), Phase(id="b", name="B")), counters=counters
    )
    record = course.opening(rules)
    assert record.counters[0] == {"score": 0, "orders": 4, "luck": 2}
    for _ in range(7):
        record = course.advanced(rules, record, 2)
    assert (record.now.round, record.active, record.over) == (2, 1, False)
    assert record.counters[1] == {"score": 0, "orders": 4, "luck": 4}
    assert course.advanced(rules, record, 2).over


def test_a_new_game_and_a_link_put_the_one_in_progress_aside(host):
    host.act("next")
    earlier = host.link
    host.act("next")
    own = host.state.saved
    host.open_link(earlier)
    assert host.state.record.now.round == 2
    host.open_link(to_link(1, {"with": "list-1"}))
    assert host.state.record.now.round == 1
    assert Screen(host.act("tab", tab="game").html).words.count("Guards Round") == 2
    host.act("resume", key=f"paused-{own.id}")
    assert host.state.saved == own


def test_a_game_keeps_its_lists_when_the_saved_ones_go(host):
    host.open_link(to_link(1, {"against": "list-1"}))
    assert "Ballista" in visit(host.book.game, "play").open(host.saved).html
    assert all(host.state.lists)


def test_a_bad_file_is_named_and_changes_nothing(host):
    before = host.saved
    assert "“x.txt” was not opened" in host.act("against", Upload("x.txt", b"")).error.message
    assert host.act("wounds", side=1, unit=1, kind=0, by=-1).error
    assert host.saved == before


def test_odds_follow_the_models_that_are_left(host):
    host.act("against", key="list-1")
    host.act("aim", side=0, unit=1)
    assert "6 × Bow" in Screen(host.act("target", side=1, unit=2).html).words
    assert "4 × Bow" in Screen(host.act("models", side=0, unit=1, kind=0, by=-2).html).words


def test_a_damaged_paused_game_is_left_on_the_shelf(host):
    shelf = {"paused-1": '1.{"lists":["[",""]}', "paused-2": "1.{}", "paused-3": "9.{}"}
    visitor = visit(host.book.game, "play", shelf=shelf)
    assert "Paused games" not in visitor.open().html
    assert visitor.context.shelf == shelf


def test_a_leader_is_on_its_units_card_and_fights_on_alone(tmp_path):
    dust = load_project(find_project(write_project(tmp_path))).games[0]
    craft = Selection(key=3, choice="flagship", via="craft")
    ace = Selection(key=1, choice="ace", joins=(Join(to=2, by="leads"),))
    army = ArmyList(faction="reds", selections=(ace, Selection(key=2, choice="patrol", children=(craft,))))
    host = visit(dust, "play", shelf={"list-1": to_json(Document(format=2, army=army))})
    host.act("begin", key="list-1")
    assert host.act("against", key="list-1").html.count('<li class="rb-play-card') == 1
    assert "Destroyed" not in host.act("models", side=1, unit=2, kind=0, by=-1).html
    host.act("aim", side=1, unit=2)
    assert "1 × Dart" in Screen(host.act("target", side=0, unit=2).html).words
    assert "Destroyed" in host.act("models", side=1, unit=1, kind=0, by=-1).html
