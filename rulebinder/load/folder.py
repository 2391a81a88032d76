"""A project's folder: finding it, and loading all that it holds."""

from collections.abc import Iterator
from pathlib import Path

from rulebinder.garbage import collector_paused
from rulebinder.link import check_pages, check_text
from rulebinder.load.files import files_in, place_of
from rulebinder.load.games import GAME_FILE, LoadedGame, load_game
from rulebinder.load.pages import load_page
from rulebinder.project import BadContent, Mistake, Project
from rulebinder.render.memory import Memory
from rulebinder.render.prose import Prose, texts_of
from rulebinder.resources import REFERENCE
from rules_py.errors import Unreadable
from rules_py.texts import texts_in


def find_project(given: Path | None) -> Path:
    """The folder that was asked for; without one, the current folder or else the bundled reference."""
    if given is None:
        here = Path.cwd()
        return here if (here / "mkdocs.yml").is_file() and (here / "content").is_dir() else REFERENCE
    if not given.is_dir():
        raise Unreadable(f"{given}: there is no such folder. A project is a folder with mkdocs.yml.")
    return given.resolve()


def load_project(folder: Path | str, memory: Memory | None = None) -> Project:
    """The project in a folder. Raises `BadContent` with every mistake in it.

    With the `memory` of an earlier load, only the files and texts that have changed are read and checked.
    """
    with collector_paused():
        return _load(folder, memory)


def _load(folder: Path | str, memory: Memory | None) -> Project:
    root = Path(folder).resolve()
    content = root / "content"
    if not content.is_dir():
        raise Unreadable(f"{folder}: this is not a project, since it has no “content” folder.")
    mistakes: list[Mistake] = []
    folders = [path.parent for path in files_in(content, ".yaml") if _is_game_file(path, content)]
    strays = _strays(root, folders)
    mistakes += strays
    loaded = [game for each in folders if (game := load_game(each, root, mistakes, memory))]
    loaded.sort(key=lambda each: (each.game.order, each.game.id))
    pages = []
    for path in files_in(content, ".md"):
        top = content / path.relative_to(content).parts[0]
        pages.append(load_page(path, root, top.name if top in folders else "", mistakes))
    project = Project(
        root=root,
        games=tuple(each.game for each in loaded),
        pages=tuple(sorted(pages, key=lambda page: (page.game, page.order, page.path))),
        places={(each.game.id, key): place for each in loaded for key, place in each.places.items()},
    )
    # While a file is unread, a reference or a link into it would wrongly seem dead.
    if not strays and sum(each.complete for each in loaded) == len(folders):
        mistakes += _text_mistakes(project, loaded, memory)
        mistakes += check_pages(project)
    if mistakes:
        raise BadContent(mistakes)
    return project


def _text_mistakes(project: Project, loaded: list[LoadedGame], memory: Memory | None) -> Iterator[Mistake]:
    prose = Prose(project, memory) if memory else None
    for each in loaded:
        for text, entry, path in texts_of(each.game, memory) if memory else texts_in(each.game):
            key = ("sound", prose and prose.key(each.game, text, entry.id if entry else ""))
            if memory and memory.get(key):
                continue
            found = check_text(each.game, project.games, text, entry)
            if memory and not found:
                memory.keep(key, True)
            for offset, message in found:
                yield Mistake(each.tree.at(*path).place_in_text(offset), message)


def _is_game_file(path: Path, content: Path) -> bool:
    return path.name == GAME_FILE and path.parent.parent == content


def _strays(root: Path, folders: list[Path]) -> list[Mistake]:
    """Data that belongs to no game, and would be left out without a word."""
    found = {}
    for path in files_in(root / "content", ".yaml", ".yml"):
        top = root / "content" / path.relative_to(root / "content").parts[0]
        if top == path:
            found[top] = Mistake(place_of(path, root), "Data belongs in a game's folder. Move it into one.")
        elif top not in folders:
            message = f"The folder “{top.name}” holds data, so it needs a {GAME_FILE}."
            found.setdefault(top, Mistake(place_of(path, root), message))
    return list(found.values())
