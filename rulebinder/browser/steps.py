"""A calculator's steps to undo and to redo, as text that outlives the page. It is never part of a link."""

import json
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from rules_py.history import History
from rules_py.records import from_plain, to_json

#: How many steps last each way, and in how many characters: they are written after every edit.
MOST_STEPS = 30
MOST_CHARACTERS = 100_000


class StoredSteps:
    """Writes and reads the `history` of a state, whose values are of one type."""

    def __init__(self, value_type: type[object]) -> None:
        self._type = value_type
        #: Each value's JSON by its identity, with the value so that the identity is not reused.
        self._written: dict[int, tuple[object, str]] = {}

    def write(self, state: Any, stamp: str) -> str:
        """The nearest steps; empty if there are none. `stamp` names the state that they belong to."""
        known, self._written = self._written, {}
        past = self._texts(reversed(state.history.past[-MOST_STEPS:]), known)
        future = self._texts(state.history.future[:MOST_STEPS], known)
        return f"{stamp}\n[[{past}],[{future}]]" if past or future else ""

    def read(self, state: Any, stamp: str, text: str) -> Any:
        """The state with its steps. Those of another state, and damaged ones, are passed over."""
        owner, _, body = text.partition("\n")
        if owner != stamp:
            return state
        try:
            past, future = (tuple(from_plain(self._type, each) for each in way) for way in json.loads(body))
        except Exception:  # The state itself is sound, and must open.
            return state
        return replace(state, history=History(state.history.present, past[::-1], future))

    def _texts(self, values: Iterable[object], known: dict[int, tuple[object, str]]) -> str:
        texts: list[str] = []
        room = MOST_CHARACTERS
        for value in values:
            written = known.get(id(value)) or (value, to_json(value))
            self._written[id(value)] = written
            if (room := room - len(written[1])) < 0:
                break
            texts.append(written[1])
        return ",".join(texts)
