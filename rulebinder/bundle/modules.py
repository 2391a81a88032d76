"""Which Python modules the browser needs: those that the calculators' imports lead to."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

from rulebinder.internals.imports import CODECS, GIVEN_STAND_INS, NEVER_READ, SELDOM, UNCALLED, UNSEEN
from rulebinder.internals.versions import check_versions
from rulebinder.resources import PYODIDE

#: Source code by its path in an archive, such as `json/decoder.py`.
Sources = Mapping[str, bytes]

OWN_PACKAGES = ("rules_py", "rulebinder")

# A pattern and not `ast`, which cannot read Python 3.13's library when an older Python builds.
_IMPORT = re.compile(
    r"^([ \t]*)(?:from +([\w.]+) +import +(\([^)]*\)|.+)|import +([\w., ]+))", flags=re.MULTILINE
)


@cache
def library() -> Sources:
    """Pyodide's standard library, with Jinja2, MarkupSafe and chardet."""
    check_versions()
    with ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        standard = {name: archive.read(name) for name in archive.namelist() if name.endswith(".py")}
    return {**standard, **package_files("jinja2"), **package_files("markupsafe"), **package_files("chardet")}


@cache
def own_code() -> Sources:
    """The rules, and the generator of which the browser loads a part."""
    return {path: source for name in OWN_PACKAGES for path, source in package_files(name).items()}


def is_own(path: str) -> bool:
    """Whether a file is Rulebinder's or an extension's, and not a library's."""
    return path not in library()


def is_a_projects(path: str) -> bool:
    """Whether a file is a view or an added extension's, which may count on its assertions and docstrings."""
    return is_own(path) and path not in own_code()


def needed(roots: Iterable[str], own: Sources) -> Sources:
    """These modules with all that they import, and all that Python needs to start."""
    available = {**library(), **own}
    waiting = [*roots, *UNSEEN.split(), *(f"encodings.{codec}" for codec in CODECS.split())]
    found: dict[str, bytes] = {}
    while waiting:
        name = waiting.pop()
        stem = name.replace(".", "/")
        path = next((each for each in (f"{stem}/__init__.py", f"{stem}.py") if each in available), None)
        if path and path not in found and name not in NEVER_READ.split():
            found[path] = available[path]
            waiting += [name.rpartition(".")[0], *_imports(path, found[path])]
    return found


def package_files(name: str, pattern: str = "*.py") -> Sources:
    """The files of an installed package."""
    spec = find_spec(name)
    assert spec and spec.origin, f"{name} is not installed"
    if not spec.submodule_search_locations:
        return {f"{name}.py": Path(spec.origin).read_bytes()}
    folder = Path(spec.origin).parent
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in folder.rglob(pattern)}


@cache
def _imports(path: str, source: bytes) -> tuple[str, ...]:
    text = source.decode(errors="replace")
    names = list(_codecs_named(text)) if is_own(path) else []
    is_bundled = path.partition("/")[0] in OWN_PACKAGES
    uncalled = tuple(f"{each}." for each in UNCALLED.split() if not path.startswith(f"{each}/"))
    seldom = tuple(f"{each}." for each in SELDOM.split())
    at_top = seldom if path.startswith(GIVEN_STAND_INS) else ()
    for indent, origin, members, plain in _IMPORT.findall(text):
        if origin.startswith("."):
            relative = origin.lstrip(".")
            package = path.split("/")[: len(relative) - len(origin)]
            origin = ".".join(filter(None, [*package, relative]))
        listed = [origin, *(f"{origin}.{each}" for each in re.findall(r"\w+", members))]
        for name in listed if origin else re.findall(r"[\w.]+", plain):
            if name.startswith("rulebinder") and (not is_bundled or "/own_" in path):
                continue  # An extension's hooks may use the generator, and the browser never calls them.
            if is_own(path) or not f"{name}.".startswith(uncalled + seldom if indent else at_top):
                names.append(name)
    return tuple(names)


def _codecs_named(text: str) -> Iterator[str]:
    for word in re.findall(r'"([A-Za-z][\w-]{2,15})"', text):
        try:
            codec = codecs.lookup(word)
        except LookupError:
            continue
        yield getattr(codec.incrementaldecoder, "__module__", "")
