"""The files of `content/`: finding them, and reading them as text."""

from pathlib import Path

from rulebinder.project import BadContent, Mistake, Place
from rules_py.decoding import decode
from rules_py.errors import Unreadable

MAX_MEGABYTES = 20


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """The files with these endings at any depth, in the order of their paths. Hidden ones are left out."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes and not path.is_dir())
    shown = (path for path in found if not any(p.startswith(".") for p in path.relative_to(folder).parts))
    return sorted(shown, key=lambda path: path.parts)


def place_of(path: Path, root: Path) -> Place:
    """A file's first line."""
    return Place(path.relative_to(root).as_posix())


def read_text(path: Path, root: Path) -> str:
    """A file's text. Raises `BadContent`."""
    try:
        if path.stat().st_size <= MAX_MEGABYTES * 1_000_000:
            return decode(path.read_bytes())
        message = f"A file may be at most {MAX_MEGABYTES} MB. Split it into several."
    except Unreadable as error:
        message = error.message
    except OSError as error:
        message = f"The file cannot be read: {error.strerror}."
    raise BadContent([Mistake(place_of(path, root), message)])
