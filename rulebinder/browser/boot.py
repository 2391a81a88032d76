"""What the worker calls: text in, text out. It changes the interpreter, so only Pyodide loads it."""

# ruff: noqa: E402 (each step here makes the imports after it quicker)

import gc
import sys

# What is loaded at the start lives as long as the page, so the collector need not look at it.
gc.disable()

from rulebinder.internals.finder import BytecodeFinder

sys.meta_path.insert(-1, BytecodeFinder())

from rulebinder.internals.lazy_imports import postponed

with postponed():
    import json
    from functools import cache

    from jinja2 import Environment, ModuleLoader

    from rulebinder.internals import lazy_dataclasses

lazy_dataclasses.install()

from rulebinder.browser import on_demand
from rulebinder.browser.book import Book
from rulebinder.browser.dispatcher import Dispatcher
from rulebinder.browser.game_file import read_game
from rulebinder.browser.templates import environment
from rules_py import files

files.decoder = on_demand.decode
sys.meta_path.append(on_demand.LibraryFinder())

#: Where the worker puts each calculator's views and each game's data.
FILES = "/engine"
#: The version of each file that this memory has seen, on this page or before its snapshot.
_versions: dict[str, str] = {}
_rehearsed: set[tuple[str, str]] = set()


def _fetched(name: str) -> bytes | None:
    try:
        with open(f"{FILES}/{name}", "rb") as file:  # noqa: PTH123 (pathlib is slow to import)
            return file.read()
    except FileNotFoundError:
        return None


@cache
def _book(game: str) -> Book:
    return read_game(_fetched(f"{game}.json") or b"", _fetched)


@cache
def _views(game: str, calculator: str) -> Environment:
    return environment(ModuleLoader(f"{FILES}/{game}.{calculator}.views"))


reply = Dispatcher(_book, _views).reply


def arrived(message: str) -> str:
    """Note a file, by its name and version. What a snapshot made of another version is dropped."""
    name, version = json.loads(message)
    sys.path_importer_cache.clear()  # Its finders remember what each folder held.
    if _versions.setdefault(name, version) != version:
        _versions[name] = version
        _book.cache_clear()
        _views.cache_clear()
        _rehearsed.clear()
        gc.unfreeze()
        gc.collect()
    return ""


def rehearse(message: str) -> str:
    """Open a calculator as for a first visit, which loads all it needs. Empty if a snapshot had done so."""
    opening = json.loads(message)
    is_new = (key := (opening["game"], opening["name"])) not in _rehearsed
    if is_new:
        _rehearsed.add(key)
        blank = {"kind": "open", "key": "", "root": "", "now": "", "seed": 0, "shelf": {}, "saved": None}
        gc.disable()
        Dispatcher(_book, _views).reply(json.dumps(opening | blank))
        gc.freeze()
    gc.enable()
    return "new" if is_new else ""


def resumed(_: str) -> str:
    """Go on from a snapshot, without repeating the random numbers of every other page that did."""
    if random := sys.modules.get("random"):
        random.seed()
    return ""


def census(_: str) -> str:
    """How many objects are alive, for measuring leaks."""
    gc.collect()
    return str(len(gc.get_objects()) + gc.get_freeze_count())
