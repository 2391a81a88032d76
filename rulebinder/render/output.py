"""The folder that a site is written to. Nothing that a build did not make is ever removed."""

from collections.abc import Container, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from rules_py.errors import Unreadable

MARKER = ".rulebinder-site"
MARKER_TEXT = "format: 1\n# Rulebinder made this folder, and replaces what it holds on the next build.\n"
#: What a site is built from, in a project's folder.
WATCHED = (
    "mkdocs.yml",
    "content",
    "macros",
    "calculators",
    "site_assets/css",
    "site_assets/js",
    "site_assets/icons",
)


def check_output(folder: Path, root: Path) -> None:
    """Refuse a folder that the project in `root` may not be built into."""
    full, root = folder.resolve(), root.resolve()
    if full.exists() and not full.is_dir():
        raise Unreadable(f"{folder} is a file. Name a folder with -o.")
    if root.is_relative_to(full) or any(full.is_relative_to(root / name) for name in WATCHED):
        raise Unreadable(f"{folder} holds the project's own files. Name another folder with -o.")
    if full.is_dir() and _visible(full) and not (full / MARKER).is_file():
        raise Unreadable(
            f"{folder} holds files that Rulebinder did not make, so it is left alone. "
            "Name a new or empty folder with -o."
        )


@contextmanager
def replacing(folder: Path, standing: Container[str] = ()) -> Iterator[Path]:
    """Give a place to build in, whose files replace the folder's only if all goes well.

    The files whose addresses are in `standing` by then stay as they are.
    """
    folder = folder.resolve()
    is_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    try:
        # Inside the folder, so that each move is a rename on one disk.
        with TemporaryDirectory(prefix=".building-", dir=folder) as scratch:
            new, old = Path(scratch, "new"), Path(scratch, "old")
            new.mkdir()
            old.mkdir()
            yield new
            if standing:
                _update(folder, new, standing)
                return
            for each in _visible(folder):
                each.rename(old / each.name)
            for each in sorted(new.iterdir()):
                each.replace(folder / each.name)
    finally:
        if is_new and not any(folder.iterdir()):
            folder.rmdir()


def _update(folder: Path, new: Path, standing: Container[str]) -> None:
    for each in _visible(folder):
        _clear(each, each.name, standing)
    for file in [each for each in new.rglob("*") if each.is_file()]:
        if (address := file.relative_to(new).as_posix()) not in standing:
            (folder / address).parent.mkdir(parents=True, exist_ok=True)
            file.replace(folder / address)


def _clear(path: Path, address: str, standing: Container[str]) -> None:
    """Remove all but the standing files."""
    if address in standing:
        return
    if path.is_symlink() or not path.is_dir():
        path.unlink()
        return
    for each in list(path.iterdir()):
        _clear(each, f"{address}/{each.name}", standing)
    if not any(path.iterdir()):
        path.rmdir()


def _visible(folder: Path) -> list[Path]:
    """Hidden files, such as `.git`, are the user's and stay."""
    return [each for each in folder.iterdir() if not each.name.startswith(".")]
