"""Finished games, in the starter's wargame."""

import csv
import json
from dataclasses import replace
from pathlib import Path

import pytest

from rulebinder.cli.new import create_project
from rulebinder.load import load_project
from rules_py.calculator import Context, CopyLink
from rules_py.lists import shelf
from rules_py.lists.army import ArmyList, Selection
from rules_py.play import results
from rules_py.records import to_json
from tests.stored.pages import Screen, visit

#: As the first release with a history stored it. Never regenerate it.
FROZEN = (Path(__file__).parents[1] / "stored" / "finished-game-0.2.json").read_text()


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("history") / "site"
    create_project(folder)
    return load_project(folder).games[0]


def document(game, name):
    unit = next(each for each in game.units if each.faction == game.factions[0].id)
    army = ArmyList(name=name, faction=game.factions[0].id, selections=(Selection(key=1, choice=unit.id),))
    return to_json(shelf.Document(format=1, army=army))


def act(host, action, **values):
    answer = host.act(action, **{key: str(value) for key, value in values.items()})
    assert (answer.problem, answer.error) == ("", None)
    return answer


def begun(game, name="Night shift"):
    host = visit(game, "play", shelf={"list-1": document(game, name)})
    host.open()
    act(host, "begin", key="list-1")
    act(host, "models", side=0, unit=1, kind=0, by=-1)
    act(host, "count", side=0, counter=next(iter(host.state.record.counters[0])), by=3)
    return host


def games(host):
    return results.history(host.context)[0]


def test_a_game_is_in_the_history_once_and_only_while_it_is_over(game):
    host = begun(game)
    for action, count in [
        ("finish", 1),
        ("undo", 0),
        ("redo", 1),
        ("reopen", 0),
        ("finish", 1),
        ("new-game", 1),
    ]:
        answer = act(host, action)
        assert len(games(host)) == count
    (result,) = games(host).values()
    assert (result.outcome, result.rounds, result.sides[0].losses[0].destroyed) == ("won", 1, True)
    assert "1 Won 0 Lost 0 Drawn" in Screen(answer.html).words
    assert result.sides[0].saved == "list-1"


def test_a_linked_result_leaves_the_receivers_game_alone(game):
    sender, receiver = begun(game), begun(game, "Day shift")
    act(sender, "finish")
    act(sender, "show-result", key=next(iter(games(sender))))
    assert CopyLink() in act(sender, "link-result").effects
    before = receiver.state
    assert "Victory for Night shift" in Screen(receiver.open_link(sender.link).html).words
    act(receiver, "close-result")
    assert (receiver.state, games(receiver)) == (before, {})


def test_the_csv_runs_no_formula(game):
    host = begun(game, "=1+1")
    act(host, "finish")
    (file,) = act(host, "games-csv").effects
    (row,) = csv.DictReader(file.data.decode("utf-8-sig").splitlines())
    assert (row["list"], row["result"], row["score"], row["opponent_score"]) == ("'=1+1", "won", "3", "0")


def test_a_stored_game_follows_new_names(game):
    unit, faction = (
        replace(game.units[0], former=("Old Guard",)),
        replace(game.factions[0], former=("Old Crew",)),
    )
    later = replace(game, units=(unit, *game.units[1:]), factions=(faction, *game.factions[1:]))
    context = Context(later, shelf={"game-1": FROZEN, "list-1": document(game, "Renamed")})
    mine, theirs = results.history(context)[0]["game-1"].sides
    assert (mine.name, mine.faction_name, mine.score) == ("Renamed", faction.name, 12)
    assert (mine.losses[0].name, theirs.losses[0].name, theirs.faction_name) == (
        unit.name,
        "Ghosts",
        "The Gone",
    )


@pytest.mark.parametrize("text", ["{", "[]", json.dumps({**json.loads(FROZEN), "format": 2})])
def test_a_damaged_game_is_kept_and_told(game, text):
    host = visit(game, "play", shelf={"game-1": text, "game-2": FROZEN})
    words = Screen(host.open().html).words
    assert "A finished game cannot be read" in words
    assert "12–9 Won" in words
    assert host.context.shelf["game-1"] == text


def test_the_backup_of_lists_restores_games_once(game):
    full = Context(game, shelf={"game-1": FROZEN})
    (added,) = shelf.restore(Context(game), shelf.backup(full)).others
    assert (added.key, added.text) == ("game-1", FROZEN)
    assert shelf.restore(full, shelf.backup(full)).others == ()
