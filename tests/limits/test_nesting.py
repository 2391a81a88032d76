"""Deep JSON never reaches the parser, whose recursion would end the browser's interpreter."""

import json

import pytest

from rules_py import links
from rules_py.calculator import Context
from rules_py.errors import Unreadable
from rules_py.lists import shelf
from rules_py.lists.formats import read_list
from rules_py.nesting import nests_past

DEEP = "[" * 100_000 + '{"a": 1}'
READERS = {
    "list": lambda game: read_list(game, DEEP),
    "backup": lambda game: shelf.restore(Context(game), DEEP.encode("utf-16")),
    "saved list": lambda game: shelf.read_document(DEEP),
    "saved state": lambda game: links.from_saved(f"1.{DEEP}"),
}


@pytest.mark.parametrize("name", READERS)
def test_deep_json_is_refused_before_it_is_parsed(reference, monkeypatch, name):
    with monkeypatch.context() as patch, pytest.raises(Unreadable, match="100 levels"):
        patch.delattr(json, "loads")
        READERS[name](reference.game("conquest"))


def test_brackets_in_text_and_side_by_side_are_not_nesting():
    assert not nests_past(json.dumps([['"[[[['], [], {}]), 2)
    assert nests_past("[[[]]]", 2)
