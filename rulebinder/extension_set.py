"""A project's extensions: the bundled ones, those of installed packages, and its own."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import MISSING, fields
from functools import cache, lru_cache
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

from rulebinder.bundled_extensions import bundled_extensions
from rulebinder.own_code import CALCULATORS, FOLDERS, OwnFile, own_files
from rulebinder.project import BadContent, Mistake, Place
from rules_py.calculator import CALCULATOR
from rules_py.entries import Entry, Fault
from rules_py.errors import Unreadable
from rules_py.extension import CalculatorBlock, Extension, Reference
from rules_py.game import Game, game_class

#: An installed package names its `Extension` in this group of entry points.
ENTRY_POINTS = "rulebinder.extensions"


class Extensions:
    """Several extensions as one. Raises if they clash."""

    def __init__(self, installed: Iterable[Extension], own: Mapping[OwnFile, Extension]) -> None:
        #: The project's own, by the files that declare them.
        self.own = own
        every = [*installed, *own.values()]
        self._named = self._joined(every, "extension", lambda each: {each.name: each})
        for each in every:
            for name in set(each.builds_on) - set(self._named):
                raise self._mistake(each, f"It builds on the extension “{name}”, which is not installed.")
            for name, default in sections_of(each).items():
                if default is MISSING:
                    raise self._mistake(each, f"The section “{name}” needs a default, for games without it.")
        self.blocks = self._joined(every, "block", lambda each: each.blocks)
        self.calculators = self._joined(every, "calculator", lambda each: each.calculators)
        self.commands = self._joined(every, "command", lambda each: each.commands)
        self.exports = self._joined(every, "export", lambda each: each.exports)
        self.on_site = self._joined(every, "method of site", lambda each: each.on_site)
        shared = Extension(name="core", on_book={"drawn_as": self._drawn_as, "grouped": self._grouped})
        self.on_book = self._joined([shared, *every], "method of book", lambda each: each.on_book)
        self._joined([Extension(name="core", game=Game), *every], "section", sections_of)
        # A class of game comes after those that it is made from.
        self._all = sorted(every, key=lambda each: (each.order, len((each.game or Game).__mro__), each.name))
        references = {
            CALCULATOR: {name: reference(each.calculator) for name, each in self.calculators.items()}
        }
        for role, provided in (pair for each in self for pair in each.provides.items()):
            references.setdefault(role, {}).update({name: reference(each) for name, each in provided.items()})
        #: The class of the project's games.
        self.game = game_class(
            (each.game for each in self if each.game), references=references, extensions=self
        )
        self._checks: dict[type, list[Callable[[Any, Any], Iterable[Fault]]]] = {}

    def __iter__(self) -> Iterator[Extension]:
        return iter(self._all)

    def checks(self, kind: type) -> list[Callable[[Any, Any], Iterable[Fault]]]:
        """The checks of the objects of a class."""
        if kind not in self._checks:
            self._checks[kind] = [
                check for e in self for of, check in e.checks.items() if issubclass(kind, of)
            ]
        return self._checks[kind]

    def _drawn_as(self, book: Any, entry: Entry) -> Any:
        return next(filter(None, (each.draws(book, entry) for each in self if each.draws)), None)

    def _grouped(self, book: Any, users: list[str]) -> list[tuple[str, list[Entry]]]:
        return [group for each in self if each.groups_users for group in each.groups_users(book, users)]

    def used_by(
        self, games: Iterable[Game], blocks: Iterable[str] = (), calculators: Iterable[str] = ()
    ) -> list[Extension]:
        """Those that these games' data, blocks and calculators use, with all that they build on."""
        games, blocks, calculators = list(games), set(blocks), set(calculators)
        waiting = [
            each.name
            for each in self
            if any(
                getattr(game, name) != default
                for game in games
                for name, default in sections_of(each).items()
            )
            or any(is_needed(game) for game in games for is_needed in each.modules.values())
            or blocks & each.blocks.keys()
            or calculators & each.calculators.keys()
        ]
        for name in waiting:
            waiting += [each for each in self._named[name].builds_on if each not in waiting]
        return [each for each in self if each.name in waiting]

    def _joined(
        self, every: list[Extension], what: str, named: Callable[[Extension], Mapping[str, Any]]
    ) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for each in every:
            for name, value in named(each).items():
                if name in found:
                    raise self._mistake(
                        each,
                        f"The {what} “{name}” is built in, or declared twice. Rename it.",
                    )
                found[name] = value
        return found

    def _mistake(self, extension: Extension, message: str) -> Unreadable:
        if file := next((file for file, each in self.own.items() if each is extension), None):
            return BadContent([Mistake(Place(file.file), message)])
        return Unreadable(f"The installed extension “{extension.name}” cannot be used. {message}")


def sections_of(extension: Extension) -> dict[str, object]:
    """The sections of data that it adds, each with its value in a game that has none."""
    own = vars(extension.game).get("__annotations__", ()) if extension.game else ()
    return {
        each.name: each.default_factory() if callable(each.default_factory) else each.default
        for each in fields(extension.game or Game)
        if each.name in own
    }


def reference(to: Reference) -> str:
    """The words `module:name`."""
    return to if isinstance(to, str) else f"{to.__module__}:{to.__qualname__}"


def extensions_for(root: Path | None) -> Extensions:
    """Those of the project in a folder. Its `extensions/*.py` are run."""
    return _with_own(tuple(file for folder in FOLDERS for file in own_files(root, folder)))


def extensions_of(game: Game) -> Extensions:
    """Those that a game was loaded with."""
    found: Extensions | None = getattr(game, "extensions", None)
    return found or _with_own(())


@lru_cache(maxsize=8)
def _with_own(files: tuple[OwnFile, ...]) -> Extensions:
    return Extensions(_installed(), {file: _declared_in(file) for file in files})


def _declared_in(file: OwnFile) -> Extension:
    if file.folder == CALCULATORS:
        calculator = CalculatorBlock(calculator=f"{file.module}:calculator", settings=None)
        return Extension(name=file.file, calculators={file.name: calculator})
    extension = vars(file.run()).get("extension")
    if not isinstance(extension, Extension):
        raise file.lacks("“extension = Extension(...)”")
    return extension


@cache
def _installed() -> tuple[Extension, ...]:
    found = list(bundled_extensions())
    for point in sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.name):
        try:
            found.append(point.load())
        except Exception as error:
            raise Unreadable(f"The installed extension “{point.value}” failed to load: {error!r}") from error
        if not isinstance(found[-1], Extension):
            raise Unreadable(f"The entry point “{point.value}” of {ENTRY_POINTS} is not an Extension.")
    return tuple(found)
