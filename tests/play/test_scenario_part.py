"""The Scenario tab, in every scenario of Conquest and of the starter's wargame."""

import pytest

from rulebinder.cli.new import create_project
from rulebinder.load import load_project
from rules_py.links import to_link
from rules_py.play.matches import armies_in, match_of, scores_of
from rules_py.records import to_plain
from tests.play.test_history import act, document
from tests.stored.pages import Screen, visit


@pytest.fixture(params=["conquest", "starter"])
def game(request, reference, tmp_path):
    if request.param == "conquest":
        return reference.game("conquest")
    create_project(tmp_path / "site")
    return load_project(tmp_path / "site").games[0]


def begun(game):
    host = visit(game, "play", shelf={"list-1": document(game, "Night shift")})
    host.open()
    act(host, "begin", key="list-1")
    act(host, "tab", tab="scenario")
    return host


def test_every_scenario_is_scored_with_buttons_of_its_own(game):
    host = begun(game)
    for scenario in game.scenarios:
        act(host, "scenario.choose", scenario=scenario.id)
        zone = next(each.id for each in scenario.layout.zones if not each.friendly)
        screen = Screen(act(host, "scenario.zone", zone=zone).html)
        assert f"Round 1 of {scenario.rounds}" in screen.words
        assert "held by Your army" in screen.words
        assert {name for name, _ in screen.buttons if "." not in name} <= {"tab", "next", "undo", "count"}


def test_a_link_with_a_scenario_that_is_gone_changes_nothing(reference):
    host = begun(reference.game("conquest"))
    act(host, "scenario.choose", scenario="break-the-line")
    before, shared = host.state.record, to_plain(host.state.saved)
    shared["record"]["parts"]["scenario"]["battle"]["scenario"] = "lost-cause"
    answer = host.open_link(to_link(1, shared))
    assert "has no scenario “lost-cause”" in answer.problem
    assert host.state.record == before


def test_a_kill_by_kind_counts_once_when_the_list_comes_later(reference):
    game = reference.game("conquest")
    regiments = "Yoroni\n== Kitsune Bakasu [100]\n" + "* Modular Regiment (1) [60]: Oni Ayakashi\n" * 2
    marked = next(s for s in game.scenarios if any(m.on == "regiment" for m in s.marks) and s.kills)
    plain = game.entries["break-the-line"]
    for scenario, mark in ((plain, ""), (marked, next(m.id for m in marked.marks if m.on == "regiment"))):
        host = begun(game)

        def score(host=host):
            return scores_of(match_of(host.context, host.state))[0]

        act(host, "scenario.choose", scenario=scenario.id)
        act(host, "scenario.kill", side=1, kind="regiment", mark=mark)
        assert (one := score()) > 0
        assert "Destroyed before this list was added: Regiment." in act(host, "against", text=regiments).html
        assert score() == one
        _, first, second = armies_in(host.context, host.state)[1].members
        assert "Destroyed before" not in act(host, "models", side=1, unit=first, kind=0, by=-9).html
        assert score() == one
        act(host, "models", side=1, unit=second, kind=0, by=-9)
        assert mark or score() == 2 * one


def army(*regiments):
    return "Yoroni\n== Kitsune Bakasu [100]\n" + "".join(
        f"* Modular Regiment (1) [60]: {r}\n" for r in regiments
    )


def test_no_list_of_the_opponents_changes_what_has_scored(reference):
    game = reference.game("conquest")
    for scenario in (each for each in game.scenarios if each.marks):
        host, mark = begun(game), scenario.marks[0].id

        def score(host=host):
            return scores_of(match_of(host.context, host.state))

        act(host, "scenario.choose", scenario=scenario.id)
        act(host, "scenario.eligible", side=2, mark=mark, count=2)
        act(host, "next")
        zone = next(each.id for each in scenario.layout.zones if not each.friendly)
        for _ in range(2):
            act(host, "scenario.zone", zone=zone)
        act(host, "scenario.hold-with", zone=zone, mark=mark)
        for state in scenario.states:
            act(host, "scenario.stand", side=2, state=state.id)
        for marks in (mark, "", "") if scenario.kills else ():
            act(host, "scenario.kill", side=1, kind=scenario.marks[0].on if marks else "regiment", mark=marks)
        before = score()
        assert min(before) > 0
        for text in (army(), army(*["Oni Ayakashi"] * 5)):
            act(host, "against", text=text)
            assert score() == before
            if text == army():
                act(host, "undo")
                assert score() == before
                act(host, "redo")
        for unit in list(armies_in(host.context, host.state)[1].members)[1:]:
            act(host, "models", side=1, unit=unit, kind=0, by=-9)
        assert (after := score())[0] > before[0]
        act(host, "against", text=army("Oni Ayakashi"))
        assert score() == after


def test_adding_the_opponents_list_is_undone_and_redone(game):
    host = begun(game)
    act(host, "next")
    before = host.state.record.now
    act(host, "against", key="list-1")
    act(host, "models", side=1, unit=1, kind=0, by=-1)
    after = host.state.saved
    act(host, "undo")
    assert 'id="play-against-text"' in act(host, "undo").html
    assert (host.state.lists[1], host.state.record.now) == ("", before)
    screen = host.calculator
    assert "undone" not in screen.share(host.context, host.state)
    assert screen.restore(host.context, screen.save(host.context, host.state)).undone == after.lists[1]
    act(host, "redo")
    act(host, "redo")
    assert host.state.saved == after
