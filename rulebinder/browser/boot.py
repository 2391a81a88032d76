"""The worker's entry point. It changes the interpreter's imports, so only Pyodide loads it."""

import gc
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from zipimport import zipimporter

from rulebinder.browser import lazy_dataclasses

#: Where the worker puts each calculator's archive and each game's data file.
FILES = Path("/engine")
#: Views arrive compiled, so these parts of Jinja2 are named by the rest of it but never run.
_TEMPLATE_COMPILER = {
    "jinja2.bccache": ("BytecodeCache", "FileSystemBytecodeCache", "MemcachedBytecodeCache"),
    "jinja2.compiler": ("CodeGenerator", "generate"),
    "jinja2.lexer": ("Lexer", "TokenStream", "get_lexer"),
    "jinja2.parser": ("Parser",),
}


class _ArchiveFinder:
    """Finds a module in any calculator's archive, as each holds only its own part of a package."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not name.startswith(("rules_py.", "rulebinder.")):
            return None
        folder = name.rpartition(".")[0].replace(".", "/")
        specs = (zipimporter(f"{archive}/{folder}").find_spec(name) for archive in FILES.glob("*.zip"))
        return next(filter(None, specs), None)


def _fetched(name: str) -> bytes | None:
    path = FILES / name
    return path.read_bytes() if path.is_file() else None


def start() -> Callable[[str], str]:
    """Load the host, and give the function that answers the bridge's requests."""
    gc.set_threshold(50_000)
    lazy_dataclasses.install()
    sys.meta_path.append(_ArchiveFinder())
    for name, members in _TEMPLATE_COMPILER.items():
        sys.modules[name] = ModuleType(name)
        vars(sys.modules[name]).update(dict.fromkeys(members, object))

    from jinja2 import ModuleLoader

    from rulebinder.browser.game_file import read_game
    from rulebinder.browser.templates import environment
    from rulebinder.browser.wire import Switchboard

    # What is loaded so far lives as long as the page, so the collector need never look at it.
    gc.freeze()
    return Switchboard(
        cache(lambda game: read_game((FILES / f"{game}.json").read_bytes(), _fetched)),
        cache(lambda name: environment(ModuleLoader(FILES / f"{name}.zip"))),
    ).reply
