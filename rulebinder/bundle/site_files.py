"""The files under `engine/` in a built site."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from jinja2 import Environment

from rulebinder.browser.book import Book
from rulebinder.browser.dispatcher import GAMES
from rulebinder.browser.on_demand import LIBRARY_FILE
from rulebinder.bundle.bytecode import archive, compiled, fingerprint
from rulebinder.bundle.game_files import game_files
from rulebinder.bundle.modules import Sources, package_files
from rulebinder.bundle.python_code import PythonCode, python_code
from rulebinder.bundle.views import view_modules
from rulebinder.extension_set import Extensions, extensions_for, extensions_of
from rulebinder.gzipped import gzipped
from rulebinder.internals import interpreter
from rulebinder.project import Project
from rulebinder.render.templates import environment_for
from rulebinder.resources import PYODIDE, REFERENCE, SITE_ASSETS
from rulebinder.scripts import script

#: What `js/engine/preparing.js` reads.
CALCULATORS = "engine/calculators.json"
_OPENS_FILES = re.compile(rb"type=\W*file|data-drop")


@dataclass(frozen=True)
class SiteFile:
    """A file whose address changes with its content. A page can name it before it is made."""

    path: str
    version: str
    make: Callable[[], bytes]

    @property
    def url(self) -> str:
        """Its address from the site's root."""
        return f"{self.path}?v={self.version}"


def files(project: Project, books: Mapping[str, Book], used: Iterable[tuple[str, str]]) -> dict[str, bytes]:
    """What these calculators, each a game's id and a name, load. Nothing, when there are none."""
    env, used = environment_for(project.root), sorted(used)
    if not used:
        return {}
    by_calculator = {(game, name): parts(books[game], name, env, project.root) for game, name in used}
    wanted = {file.path: file for each in by_calculator.values() for file in each.values()}
    on_demand = {path: data for game, _ in used for path, data in _game(books[game])[1].items()}
    extensions = extensions_for(project.root)
    opens = any(_OPENS_FILES.search(view) for _, name in used for view in view_modules(name, env).values())
    code = python_code(extensions)
    has_decoder = opens or any(code.own_reads_bytes(name) for _, name in used)
    on_demand[f"{GAMES}/{LIBRARY_FILE}.gz"] = _library(code, has_decoder)
    listed = [
        {"game": game, "name": name, **{role: each[role].url for role in ("code", "model", "data")}}
        for (game, name), each in by_calculator.items()
    ]
    on_demand[CALCULATORS] = json.dumps({"edition": edition(extensions), "calculators": listed}).encode()
    return {**{path: file.make() for path, file in wanted.items()}, **on_demand}


def parts(book: Book, name: str, env: Environment, root: Path | None = None) -> dict[str, SiteFile]:
    """The files that one calculator loads, by their roles. `root` is the project's folder."""
    game, extensions = book.game, extensions_of(book.game)
    code, views = python_code(extensions), view_modules(name, env)
    found = {
        "bridge": _plain("engine/bridge.js", script("bridge").encode()),
        "script": _plain("engine/pyodide.js", interpreter.script()),
        "wasm": SiteFile("engine/pyodide.asm.wasm", _interpreter_version(), interpreter.wasm),
        "runtime": _code("engine/python.zip.gz", code.runtime, {}),
        "code": _code(
            f"engine/calculators/{game.id}/{name}.zip.gz",
            code.of_calculator(name, game),
            views,
        ),
        "model": _code(f"{GAMES}/{game.id}.zip.gz", code.of_game(game), {}),
        "data": _game(book)[0],
    }
    added = [
        (root or Path()) / each.styles for each in extensions if each.styles and name in each.calculators
    ]
    folders = [*([root / "site_assets/css"] if root else []), *added, SITE_ASSETS / "css"]
    styles = (folder / "calculators" / f"{name}.css" for folder in folders)
    if style := next(filter(Path.is_file, styles), None):
        sheets = (style, *sorted(style.with_suffix("").glob("*.css")))
        joined = _with_shared(b"\n".join(map(Path.read_bytes, sheets)), folders)
        found["style"] = _plain(f"engine/calculators/{name}.css", joined)
    return found


def _with_shared(css: bytes, folders: list[Path]) -> bytes:
    """Each `@import "shared/name.css";` or `"name.css"` gives way to that sheet: a page fetches only one."""

    def sheet(line: re.Match[bytes]) -> bytes:
        files = (folder / "calculators" / line[1].decode() for folder in folders)
        return next((each.read_bytes() for each in files if each.is_file()), line[0])

    return re.sub(rb'@import "((?:shared/)?[\w-]+\.css)";', sheet, css)


@lru_cache(maxsize=4)
def edition(extensions: Extensions) -> str:
    """Changes with any code that a snapshot of the interpreter may hold, whichever page made it."""
    return _digest(
        archive(python_code(extensions).everything)
        + script("bridge").encode()
        + _interpreter_version().encode()
    )


@lru_cache(maxsize=4)
def _library(code: PythonCode, has_decoder: bool) -> bytes:
    tables = package_files("chardet", "*.bin") if has_decoder else {}
    return gzipped(archive(_in_library({**compiled(code.on_demand(decoder=has_decoder)), **tables})))


def precompiled() -> bytes:
    """The bytecode of every bundled calculator, as a wheel holds it."""
    extensions, env = extensions_for(None), environment_for(REFERENCE)
    sources = dict(python_code(extensions).everything)
    for name in extensions.calculators:
        sources.update(view_modules(name, env))
    code = compiled(sources)
    return archive({fingerprint(path, source): code[path + "c"] for path, source in sources.items()})


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _plain(path: str, data: bytes) -> SiteFile:
    return SiteFile(path, _digest(data), lambda: data)


def _in_library(files: Mapping[str, bytes]) -> dict[str, bytes]:
    # The worker takes a file that is in no folder for a view.
    return {path if "/" in path else f"./{path}": data for path, data in files.items()}


def _code(path: str, modules: Sources, views: Sources) -> SiteFile:
    def make() -> bytes:
        code = compiled({**modules, **views})
        own = {path: data for path, data in code.items() if path.removesuffix("c") in views}
        # One gzip stream is smaller than a deflated zip file, and the browser unpacks it faster than Python.
        return gzipped(archive({**_in_library({k: v for k, v in code.items() if k not in own}), **own}))

    return SiteFile(path, _digest(archive({**modules, **views})), make)


@lru_cache(maxsize=8)
def _game(book: Book) -> tuple[SiteFile, Mapping[str, bytes]]:
    """A game's data file, and by path what is fetched later."""
    core, later = game_files(book)
    squeezed = {f"{GAMES}/{name}.gz": gzipped(data) for name, data in later.items()}
    return _plain(f"{GAMES}/{book.game.id}.json.gz", gzipped(core)), squeezed


@cache
def _interpreter_version() -> str:
    # Which exports are kept follows from the script.
    return _digest((PYODIDE / "package.json").read_bytes() + interpreter.script())
