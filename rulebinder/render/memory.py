"""What one build leaves for the next, so that a preview redoes only what an edit touched."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

_T = TypeVar("_T")


class Memory:
    """Results by key. A key names everything that its result depends on, so none is ever stale."""

    def __init__(self) -> None:
        self._older: dict[Hashable, Any] = {}
        self._newer: dict[Hashable, Any] = {}

    def get(self, key: Hashable) -> Any:
        """What this build or the last one kept, or None."""
        result = self._newer.get(key)
        if result is None and (result := self._older.pop(key, None)) is not None:
            self._newer[key] = result
        return result

    def keep(self, key: Hashable, result: object) -> None:
        """Keep a result for the next build."""
        self._older.pop(key, None)
        self._newer[key] = result

    def recall(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """The kept result, made now if there is none."""
        result: _T | None = self.get(key)
        if result is None:
            self.keep(key, result := make())
        return result

    def about(self, thing: object, topic: Hashable, make: Callable[[], _T]) -> _T:
        """The same, for a result that depends only on this very object, which must never change."""
        # The object is kept with the result, so that no other can take its identity.
        return self.recall((topic, id(thing)), lambda: (thing, make()))[1]

    def forget_unused(self) -> None:
        """Call this after a build, so that a long preview does not grow."""
        self._older, self._newer = self._newer, {}
