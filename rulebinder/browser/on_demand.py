"""What the browser fetches only when it is first needed: some libraries, and long fields of a game."""

from collections.abc import Callable, Iterator
from dataclasses import fields, is_dataclass
from functools import cached_property
from importlib import import_module
from typing import Any

from rulebinder.internals.imports import SELDOM
from rules_py.calculator import NotLoaded
from rules_py.game import Game

#: Imported by its name, so that its library's tables are no part of a calculator's start.
DECODING_MODULE = "rulebinder.decoding"
LIBRARY_FILE = "library.zip"


class LibraryFinder:
    """The last of Python's finders. It asks for the archive of a module that no other has found."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        """Nothing, for a module that is in no archive."""
        if name == DECODING_MODULE or any(f"{each}.".startswith(f"{name}.") for each in SELDOM.split()):
            raise NotLoaded([LIBRARY_FILE])


def decode(data: bytes) -> str:
    """The text of a player's file."""
    return str(import_module(DECODING_MODULE).decode(data))


def long_fields(game: Game) -> Iterator[tuple[str, Any, str]]:
    """Each `ON_DEMAND` field of a game's sections: the name of its file, its record and its own name."""
    for section, record in list(vars(game).items()):
        for each in fields(record) if is_dataclass(record) else ():
            if each.metadata.get("on_demand"):
                yield f"{game.id}/{section}.{each.name}.txt", record, each.name


def fetch_when_read(game: Game, fetched: Callable[[str], bytes | None]) -> None:
    """Give a game that was read without its long fields a way to ask for them."""
    for file, record, name in long_fields(game):

        def read(_: object, file: str = file) -> str:
            if (data := fetched(file)) is None:
                raise NotLoaded([file])
            return data.decode()

        kind = type(record)
        object.__setattr__(record, "__class__", type(kind.__name__, (kind,), {name: cached_property(read)}))
