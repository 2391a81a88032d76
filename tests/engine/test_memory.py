"""Edits in a row leave nothing behind. `python -m benchmarks engine` makes a thousand in the browser."""

import gc
import json

import pytest

from rulebinder.browser.book import Book
from rulebinder.browser.dispatcher import Dispatcher
from rulebinder.render.templates import environment_for
from rules_py import history

#: By calculator: its game, and an edit that differs each time, so that no cache can hide a leak.
EDITS = {
    "army": ("conquest", lambda turn: ("limit", {"cost": "points", "limit": str(500 + turn)})),
    "hand": ("age-of-heroes", lambda turn: ("deal", {})),
}


@pytest.mark.parametrize("name", EDITS)
def test_once_the_undo_history_is_full_edits_leave_no_objects_behind(name, reference, monkeypatch):
    monkeypatch.setattr(history, "DEPTH", 10)
    game, edit = EDITS[name]
    book, views = (
        Book(reference.game(game), lambda text, entry, inline: text),
        environment_for(reference.root),
    )
    dispatcher = Dispatcher(lambda game: book, lambda game, name: views)

    def ask(**request):
        return json.loads(
            dispatcher.reply(json.dumps({"key": name, "root": "", "now": "", "seed": 0} | request))
        )

    def objects_after(turns):
        for turn in turns:
            action, values = edit(turn)
            assert not ask(kind="action", action=action, values=values, seed=turn)["refused"]
        gc.collect()
        return len(gc.get_objects())

    ask(kind="open", game=game, name=name, settings={}, shelf={}, saved=None)
    full = objects_after(range(40))
    assert objects_after(range(40, 140)) - full < 50
