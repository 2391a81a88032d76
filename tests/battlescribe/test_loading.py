"""In the browser an imported game arrives in parts, and behaves as the whole game does."""

import json
from base64 import b64encode
from dataclasses import replace
from decimal import Decimal
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.browser.book import Book
from rulebinder.browser.dispatcher import Dispatcher
from rulebinder.browser.game_file import read_game
from rulebinder.bundle.game_files import game_files
from rulebinder.render.templates import environment_for
from rulebinder.resources import REFERENCE
from rules_py.calculator import NotLoaded
from rules_py.links import to_link
from rules_py.lists import edits, quotas
from rules_py.lists.builder.saves import blank
from rules_py.lists.editions import brought_up, recorded
from rules_py.lists.engine import check
from rules_py.lists.formats import exports
from rules_py.lists.formats.json_list import write_json
from rules_py.records import to_plain

VIEWS = environment_for(REFERENCE)


def plain_book(game):
    return Book(game, lambda text, entry, inline: f"{text}!" if inline else f"<p>{text}!</p>\n")


@pytest.fixture(scope="module")
def cut(game):
    core, shards = game_files(plain_book(game))
    return SimpleNamespace(core=core, shards=shards)


def named(items, name):
    return next(each for each in items if each.name == name)


def army_of(game, faction, unit):
    army = blank(game, named(game.factions, faction).id)
    force = check(game, army).root.children[0]
    offered = ((each.offer, choice) for each in quotas.on_show(force) for choice in force.choices(each.offer))
    offer, choice = next(each for each in offered if each[1].name == unit)
    return edits.add(game, army, force.key, offer.id, choice.id)


class Tab:
    """The bridge's part: it fetches what Python needs and asks again."""

    def __init__(self, cut, shelf=None, saved=None, book=None):
        self.cut, self.fetched, self.shelf = cut, {}, dict(shelf or {})
        book = book or read_game(cut.core, self.fetched.get)
        self.dispatcher = Dispatcher(lambda game: book, lambda game, name: VIEWS)
        self.first = self.ask("open", game="", name="army", settings={}, shelf=self.shelf, saved=saved)

    def once(self, kind, **request):
        request |= {"kind": kind, "key": "army", "now": "2027", "seed": len(self.shelf), "root": ""}
        return json.loads(self.dispatcher.reply(json.dumps(request)))

    def ask(self, kind, **request):
        while "needs" in (reply := self.once(kind, **request)):
            assert not reply["needs"].keys() & self.fetched.keys()
            self.fetched |= {name: self.cut.shards[name] for name in reply["needs"]}
        assert "fault" not in reply, reply["trace"]
        self.shelf |= {each["key"]: each["text"] for each in reply["effects"] if each["kind"] == "Shelve"}
        return reply

    def act(self, action, uploads=(), **values):
        return self.ask("action", action=action, values=values, uploads=uploads)

    def has(self, name):
        return any(f'"name":"{name}"'.encode() in data for data in self.fetched.values())


@pytest.fixture(scope="module")
def ways_in(game):
    """Each way by which the Storm Guild's data comes to be needed."""
    report = check(game, army_of(game, "Storm Guild", "Storm Caller"))
    texts = {each.id: each.write(game, report) for each in exports(game)}
    upload = {"name": "a.ros", "data": b64encode(texts["ros"].encode()).decode()}
    storm, flight = report.army.faction, report.army.selections[0].choice

    def ally(tab):
        tab.act("new", faction=named(game.factions, "Gull Riders").id)
        assert not tab.has("Storm Caller")
        return tab.act("add-force", key="0", choice=flight, faction=storm)

    def event(tab):
        tab.act("tab", tab="event")
        return tab.act("event-files", [upload])

    return {
        "new": lambda tab: tab.act("new", faction=storm),
        "link": lambda tab: tab.ask("link", link=to_link(1, to_plain(recorded(report)))),
        "json": lambda tab: tab.act("paste", text=texts["json"]),
        "roster": lambda tab: tab.act("paste", text=texts["ros"]),
        "ally": ally,
        "event": event,
    }


@pytest.mark.parametrize("way", ["new", "link", "json", "roster", "ally", "event"])
def test_a_list_fetches_its_own_faction_and_shows_what_the_whole_game_would(game, cut, ways_in, way):
    tab, whole = Tab(cut), Tab(cut, book=plain_book(game))
    assert not tab.fetched
    answer = ways_in[way](tab)
    assert not answer["refused"]
    assert tab.has("Storm Caller")
    assert tab.has("Wind Captain") == (way == "ally")
    assert answer == ways_in[way](whole)
    for name in ("sheet", "export"):
        assert tab.act("tab", tab=name) == whole.act("tab", tab=name)


def test_saved_lists_are_listed_without_their_factions_and_fetched_when_opened(game, cut, ways_in):
    earlier = Tab(cut)
    opened = ways_in["link"](earlier)
    tab = Tab(cut, earlier.shelf)
    listed = tab.act("tab", tab="saved")["html"]
    assert not tab.fetched
    whole = Tab(cut, earlier.shelf, book=plain_book(game)).act("tab", tab="saved")["html"]
    # The verdict is the stored one, and says so, since today's data was not fetched.
    card = listed[listed.index("<ul") :]
    assert card.replace(" <span>when last saved</span>", "") == whole[whole.index("<ul") :] != card
    assert tab.act("open-saved", key=next(iter(tab.shelf)))["link"] == opened["link"]
    restarted = Tab(cut, earlier.shelf, opened["saved"]).first
    assert (restarted["link"], restarted["unreadable"]) == (opened["link"], None)


def test_a_shard_that_is_missing_or_damaged_is_asked_for_again_and_changes_nothing(game, cut):
    tab = Tab(cut)
    request = {"action": "new", "values": {"faction": game.factions[0].id}}
    needs = tab.once("action", **request)["needs"]
    tab.fetched |= dict.fromkeys(needs, b"<html>Sign in to this network")
    assert tab.once("action", **request)["needs"] == needs
    assert tab.act("tab", tab="list") == tab.first


@settings(max_examples=15, derandomize=True, deadline=None)
@given(st.randoms())
def test_everything_is_written_once_and_reads_back_in_any_order(game, cut, random):
    lazy, whole = read_game(cut.core, cut.shards.get).game, game.list_index
    wanted = [(space, key) for space in ("options", "offers", "profiles") for key in getattr(whole, space)]
    random.shuffle(wanted)
    for space, key in wanted:
        assert getattr(lazy.list_index, space)[key] == getattr(whole, space)[key]
    assert dict(lazy.entries) == game.entries
    assert {each.id for each in lazy.units} == {each.id for each in game.units}
    assert lazy.list_index.option("no-such-thing") is None
    keys = [key for data in cut.shards.values() for key in json.loads(data.partition(b"\n")[0])]
    assert len(keys) == len(set(keys))


def test_links_need_no_shard_and_text_comes_with_its_entry(game, cut):
    book, whole = read_game(cut.core), plain_book(game)
    assert [book.ref(each) for each in game.entries] == [whole.ref(each) for each in game.entries]
    rule = game.rules[-1]
    with pytest.raises(NotLoaded):
        book.game.entries[rule.id]
    book = read_game(cut.core, cut.shards.get)
    assert book.inline(rule.text, book.game.entries[rule.id]) == f"{rule.text}!"
    assert book.ref(named(game.parts, "Spyglass").id) == "Spyglass"
    assert book.ref(named(game.parts, "Wind Captain").id) == book.ref(named(game.units, "Wind Captain").id)


def test_a_brief_record_still_tells_what_an_edition_changed(game):
    free = replace(game, parts=tuple(replace(each, costs={}, changes=()) for each in game.parts))
    report = check(free, army_of(free, "Gull Riders", "Gull Wing"))
    stored, cost = recorded(report), game.lists.costs[0].id
    assert {each.tags for each in stored.record} == {"", "unit"}
    assert "Gull Rider" not in [each.name for each in stored.record]
    assert brought_up(free, stored) == report.army

    rider = named(free.parts, "Gull Rider")
    others = tuple(each for each in free.parts if each is not rider)
    dearer = replace(free, parts=(*others, replace(rider, costs={cost: Decimal(7)})))
    assert brought_up(dearer, stored).changes[0].startswith("Gull Rider 0 to 7")
    without = replace(free, parts=others)
    gone = brought_up(without, stored)
    assert "no longer in the rules" in gone.changes[0]
    assert check(without, gone).legal is not True


def test_a_unit_that_was_made_again_is_found_in_a_game_that_arrives_in_parts(game, cut):
    report = check(game, army_of(game, "Gull Riders", "Wind Captain"))
    unit = report.root.children[0].children[0].selection.choice
    stored = write_json(game, report).replace(unit, unit[:-6] + "000000")
    html = Tab(cut).act("paste", text=stored)["html"]
    assert "Wind Captain" in html and "no longer in the rules" not in html
