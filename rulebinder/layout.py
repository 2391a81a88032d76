"""Where a project keeps its pages and writes its site, and which files are among its pages."""

from collections.abc import Iterator, Mapping
from os.path import normpath
from pathlib import Path
from typing import Any

from rulebinder.settings import read_settings, settings_file

GAME_FILE = "game.yaml"
#: Marks a folder as a build's.
MARKER = ".rulebinder-site"
#: What a project holds beside its pages.
DESIGN = ("macros", "calculators", "extensions", "locales", "site_assets")
#: What other tools leave among the pages.
_TOOLS = ("node_modules", "__pycache__", "_site")
#: A folder that holds one of these was made by a program.
_MADE = (MARKER, "pyvenv.cfg")
#: Where pages are the whole folder, these are for Jekyll's templates.
_JEKYLL = ("_includes", "_layouts", "_drafts", "_sass", "vendor/bundle")


def docs_folder(root: Path, values: Mapping[str, Any] | None = None) -> Path:
    """The folder of pages of the project in `root`, whose `mkdocs.yml` has these values."""
    file, content = settings_file(root), root / "content"
    stated = (read_settings(file).values if values is None else values).get("docs_dir")
    if stated:
        named = Path(normpath(root / str(stated)))
        # Games in `content/` are the project, whatever a `docs_dir` without any says.
        is_stale = not named.is_dir() or (_has_games(content) and not _has_games(named))
        return content if content.is_dir() and is_stale else named
    if content.is_dir():
        return content
    if file.is_file() and (root / "docs").is_dir():
        return root / "docs"
    return root / "src" if (root / "src/SUMMARY.md").is_file() else root


def _has_games(folder: Path) -> bool:
    return any(folder.glob(f"*/{GAME_FILE}")) or (folder / GAME_FILE).is_file()


def site_folder(root: Path, values: Mapping[str, Any] | None = None) -> Path:
    """Where a build goes unless it is told."""
    values = read_settings(settings_file(root)).values if values is None else values
    return Path(normpath(root / str(values.get("site_dir") or "site")))


def held_files(root: Path, values: Mapping[str, Any] | None = None) -> dict[str, Path]:
    """By address, every file in the folder of pages that is the maintainer's own, also in linked folders."""
    values = read_settings(settings_file(root)).values if values is None else values
    docs, passed = docs_folder(root, values), {settings_file(root)}
    if docs == root:
        passed |= {root / name for name in _JEKYLL}
        # A chapter may have the name of one of these folders.
        passed |= {root / name for name in DESIGN if not _is_chapter(root / name)}
        if isinstance(theme := values.get("theme"), dict) and theme.get("custom_dir"):
            passed.add(root / str(theme["custom_dir"]))
    if (site := site_folder(root, values)).is_dir() and ("site_dir" in values or not _is_chapter(site)):
        passed.add(site)

    def is_passed(folder: Path) -> bool:
        is_hidden = folder.name == ".git" or (docs == root and folder.name.startswith("."))
        is_made = folder.name in _TOOLS or any((folder / name).exists() for name in _MADE)
        return is_made or (is_hidden and folder.name != ".well-known")

    def walk(here: Path, prefix: str, above: tuple[Path, ...]) -> Iterator[tuple[str, Path]]:
        for each in sorted(set(here.iterdir()) - passed, key=lambda path: path.name):
            if not each.is_dir():
                yield prefix + each.name, each
            # A link to a folder above it would have no end.
            elif not is_passed(each) and not any(path.is_relative_to(each.resolve()) for path in above):
                yield from walk(each, f"{prefix}{each.name}/", (*above, each.resolve()))

    return dict(walk(docs, "", (docs.resolve(),))) if docs.is_dir() else {}


def _is_chapter(folder: Path) -> bool:
    suffixes = {file.suffix.lower() for file in folder.rglob("*") if file.name != "README.md"}
    return ".md" in suffixes and not suffixes & {".py", ".html", ".po", ".css"}


def watched(root: Path) -> list[Path]:
    """What a site is built from."""
    design = (*DESIGN[:-1], "site_assets/css", "site_assets/js", "site_assets/icons")
    found = (settings_file(root), docs_folder(root), *(root / name for name in design))
    return [path for path in found if path.exists()]
