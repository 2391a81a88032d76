"""The host, its links and its replies, with a calculator that counts."""

import json
from dataclasses import dataclass, replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jinja2 import DictLoader

from rulebinder.browser import host as hosting
from rulebinder.browser.book import Book
from rulebinder.browser.dispatcher import Dispatcher
from rulebinder.browser.game_file import read_game
from rulebinder.browser.templates import environment
from rulebinder.bundle.game_files import game_files
from rulebinder.bundle.modules import needed
from rules_py import language, links
from rules_py.calculator import Calculator, Shelve, Step
from rules_py.entries import Source
from rules_py.errors import Illegal, Unreadable
from rules_py.language import Language
from tests.bundled import Game

GAME = Game(format=1, name="Tally", sources=(Source(id="own", kind="house", name="Own"),))
BOOK = Book(GAME, lambda text, entry, inline: f"<em>{text}</em>")
VIEWS = environment(DictLoader({"calculators/tally.html": "{{ done }} of {{ state.count }}"}))


@dataclass(frozen=True)
class Tally:
    count: int = 0


class Counter(Calculator):
    state_type = Tally
    version = 2

    def start(self, context):
        return Tally()

    def step(self, context, state, action):
        if action.number("to") < 0:
            raise Illegal("A tally is never negative.")
        return Step(Tally(action.number("to")), (Shelve("last", action.text("to")),))

    def view(self, context, state):
        assert state.count != 13, "a fault in the view"
        return ({"done": done} for done in range(state.count + 1))

    def migrate(self, version, stored):
        return {"count": stored}


@pytest.fixture
def host():
    counting = hosting.Host(BOOK, "tally", VIEWS, calculator=Counter())
    counting.act("set", to=3)
    return counting


def test_a_refused_action_keeps_the_state_and_is_always_shown(host):
    answer = host.act("set", to=-1)
    assert (answer.html, answer.problem) == ("3 of 3", "A tally is never negative.")
    assert host.context.shelf == {"last": "3"}


def test_long_work_shows_progress_and_gives_way_to_newer_input(host, monkeypatch):
    monkeypatch.setattr(hosting, "SLICE_SECONDS", 0)
    assert host.open('2.{"count":1000}').more
    assert host.advance().html == "1 of 1000"
    assert host.act("set", to=2).html == "2 of 2"


def test_an_older_state_is_migrated(host):
    host.open("1.7")
    assert host.saved == '2.{"count":7}'


@pytest.mark.parametrize("saved", ["", "2.{", '2.{"count":"x"}', "3.{}", '2.{"count":13}'])
def test_a_state_that_cannot_be_read_is_handed_back(host, saved):
    assert host.open(saved).unreadable == saved


def test_a_link_hands_back_the_state_that_it_displaces(host):
    assert host.open_link(links.to_link(2, {"count": 5})).displaced == '2.{"count":3}'
    assert host.state == Tally(5)


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (links.to_link(2, {"count": 5})[:-4], "cut short"),
        ("2.é", "damaged"),
        (links.to_link(9, {}), "newer"),
        (links.to_link(2, "x" * 2_000_000), "1 MB"),
        (links.to_link(2, json.loads("[" * 200 + "]" * 200)), "100 levels"),
    ],
    ids=range(5),
)
def test_a_broken_link_names_its_cause_and_changes_nothing(host, link, cause):
    assert cause in host.open_link(link).problem
    assert host.state == Tally(3)


@given(st.recursive(st.text() | st.integers(), lambda s: st.lists(s) | st.dictionaries(st.text(), s)))
def test_any_state_survives_a_link_and_no_shortened_link_is_read(state):
    link = links.to_link(1, state)
    assert links.from_link(link) == (1, state)
    with pytest.raises(Unreadable):
        links.from_link(link[:-3])


def test_a_game_speaks_its_own_messages_whichever_was_read_last(monkeypatch):
    monkeypatch.setattr(hosting, "calculator_named", lambda game, name: Counter())
    newer = "It has format {format}, which is newer than this page. Try reloading."
    french = Language(code="fr", messages={newer: ("Le format {format} est trop récent.",)})
    monkeypatch.setattr(language, "_current", french)
    book = Book(GAME, lambda text, entry, inline: text)
    language.use(Language(code="fr"))
    opening = {"kind": "open", "game": "", "name": "tally", "settings": {}, "shelf": {}, "saved": "9.{}"}
    request = json.dumps({"key": "k", "now": "", "seed": 0, "root": "", **opening})
    reply = Dispatcher(lambda game: book, lambda game, name: VIEWS).reply(request)
    assert json.loads(reply)["problem"] == "Le format 9 est trop récent."


def test_a_fault_is_a_plain_message_and_keeps_the_state(monkeypatch):
    monkeypatch.setattr(hosting, "calculator_named", lambda game, name: Counter())
    dispatcher = Dispatcher(lambda game: BOOK, lambda game, name: VIEWS)

    def ask(**request):
        return json.loads(
            dispatcher.reply(json.dumps({"key": "k", "now": "", "seed": 0, "root": "", **request}))
        )

    ask(kind="open", game="", name="tally", settings={}, shelf={}, saved="1.4")
    assert "Nothing was changed" in ask(kind="action", action="set", values={"to": "13"})["fault"]
    assert ask(kind="shelf", shelf={})["saved"] == '2.{"count":4}'


def test_the_browser_looks_up_rendered_text_and_escapes_any_other():
    book = read_game(game_files(Book(replace(GAME, summary="known"), BOOK._render))[0])
    assert (book.game.name, book.inline("known"), book.inline("<b>")) == (
        GAME.name,
        "<em>known</em>",
        "&lt;b&gt;",
    )


def test_the_library_is_cut_to_what_the_rules_import():
    reader = b'def read():\n    import tomllib\n    from xml.etree import ElementTree\n    "shift_jis"\n'
    with_reader = set(needed(["rules_py.reader"], {"rules_py/reader.py": reader}))
    added = with_reader - set(needed([], {}))
    assert {"tomllib/_parser.py", "xml/etree/ElementPath.py", "encodings/shift_jis.py"} <= added
    assert "unittest/__init__.py" not in with_reader
    assert not {"jinja2/compiler.py", "logging/__init__.py", "inspect.py"} & set(needed(["jinja2"], {}))
    asked_for = needed(["rules_py.reader"], {"rules_py/reader.py": b"import inspect, urllib.parse"})
    assert {"inspect.py", "ast.py", "ipaddress.py"} <= set(asked_for)
