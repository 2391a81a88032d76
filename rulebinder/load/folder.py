"""A project's folder: finding it, and loading all that it holds."""

import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from rulebinder.extension_set import extensions_for
from rulebinder.garbage import collector_paused
from rulebinder.languages import language_of
from rulebinder.layout import GAME_FILE, docs_folder, held_files
from rulebinder.link import check_pages, check_text
from rulebinder.load.cut_text import cut_texts
from rulebinder.load.files import place_of, read_text
from rulebinder.load.games import LoadedGame, game_without_data, load_game
from rulebinder.load.nodes import compose
from rulebinder.load.page_terms import with_page_terms
from rulebinder.load.pages import load_page
from rulebinder.load.shape import Shape, is_second_index, outside_mistakes, shape_of
from rulebinder.load.unhonoured import setting_warnings
from rulebinder.own_code import blamed
from rulebinder.project import BadContent, Mistake, Page, Place, Project, name_as_title
from rulebinder.render.memory import Memory
from rulebinder.render.prose import prose_of, texts_of
from rulebinder.resources import REFERENCE
from rulebinder.settings import Settings, jekyll_file, read_settings, settings_file
from rules_py.errors import Unreadable
from rules_py.language import use
from rules_py.texts import texts_in

#: The menus of mdBook and GitBook, of Docsify, and of a wiki.
_MENUS = ("SUMMARY.md", "_sidebar.md", "_Sidebar.md")
Changes = Callable[[list[Page]], list[Page]]


def find_project(given: Path | None, *, any_book: bool = False) -> Path:
    """The folder that was asked for, else the project that we stand in, else the bundled reference.

    Only a command that publishes takes `any_book`: a player's folder of lists may also hold some Markdown.
    """
    if given is None:
        here = Path.cwd()
        if settings_file(here).is_file():
            return here
        for folder in (here, *here.parents):
            is_set_up = settings_file(folder).is_file() and (
                (folder / "content").is_dir() or (any_book and here.is_relative_to(docs_folder(folder)))
            )
            if is_set_up or any(folder.glob(f"content/*/{GAME_FILE}")):
                return folder
        is_book = any_book and any(any(here.glob(each)) for each in ("*.md", "src/SUMMARY.md"))
        games = (each for each in (here, *here.parents) if (each / GAME_FILE).is_file())
        if found := here if is_book else next(games, None):
            return found
        if any_book:
            print("There is no project in this folder, so these are the bundled games.", file=sys.stderr)
        return REFERENCE
    if not given.is_dir():
        raise Unreadable(f"{given}: there is no such folder. A project is a folder of Markdown.")
    return given.resolve()


def load_project(
    folder: Path | str,
    memory: Memory | None = None,
    settings: Settings | None = None,
    *,
    lenient: bool = False,
    flawed: bool = False,
    changed: Changes | None = None,
) -> Project:
    """The project in a folder. Raises `BadContent` with every mistake in it.

    With the `memory` of an earlier load, only the files and texts that have changed are read and checked.
    A `lenient` load passes over doubts, so that an edition which was once published can still be compared.
    A `flawed` one takes pages as they are, as a build does: their dead links and the like only warn.
    `changed` gives the pages as a project's hooks leave them.
    """
    with collector_paused(), blamed(Path(folder).resolve()):
        project, found = _load(folder, memory, settings, changed)
    if flawed or lenient:
        found = [replace(each, level="warning") if each.level == "flaw" else each for each in found]
    passed = ("warning", "doubt") if lenient else ("warning",)
    if mistakes := [each for each in found if each.level not in passed]:
        raise BadContent(mistakes)
    return project.with_warnings(found)


def _load(
    folder: Path | str, memory: Memory | None, given: Settings | None, changed: Changes | None
) -> tuple[Project, list[Mistake]]:
    root = Path(folder).resolve()
    settings = given or read_settings(settings_file(root))
    use(language_of(settings, root))
    docs, held = docs_folder(root, settings.values), held_files(root, settings.values)
    if not docs.is_dir():
        raise Unreadable(f"{settings_file(root).name}: “docs_dir” names {docs}, which is no folder.")
    shape = shape_of(root, held, settings)
    if docs == root and not (shape.pages or any(shape.data.values())):
        raise Unreadable(f"{folder}: this is not a project, since it holds no Markdown and no game.")
    mistakes = [
        *shape.mistakes,
        *outside_mistakes(root, docs, shape),
        *_cut_settings(root),
        *setting_warnings(settings_file(root), settings.values),
    ]
    for path in shape.others.values():
        if not path.exists():
            mistakes.append(Mistake(place_of(path, root), "This link leads to no file or folder.", "warning"))
    declared = {key: files for key, files in shape.data.items() if files}
    read = {
        key: game
        for key, files in declared.items()
        if (game := load_game(docs / key, files, root, mistakes, memory, at_root=not key))
    }
    # While a file is unread, a reference or a link into it would wrongly seem dead.
    is_whole = sum(each.complete for each in read.values()) == len(declared)
    pages = [load_page(held[key], root, key, path, mistakes) for key, path in shape.pages.items()]
    pages = changed(pages) if changed else pages
    name = str(settings.values.get("site_name") or _name(root, held, shape))
    if not declared:
        read[""] = game_without_data(root, name)
    loaded = sorted(read.values(), key=lambda each: (each.game.order, each.game.id))
    pages = [_in_book(page, read, name, settings) for page in pages]
    # MkDocs gives no meaning to front matter that marks a draft, so a project of its own keeps such pages.
    if settings.values:
        drafts = [source for source in shape.pages if is_second_index(source, shape.pages)]
    else:
        drafts = [page.source for page in pages if _is_draft(page, settings)]
    has_menu = "" in read and not settings.values.get("nav")
    menu = next((page for page in pages if has_menu and page.source in _MENUS and "[" in page.body), None)
    pages = [page for page in pages if page is not menu and page.source not in drafts]
    places = {(each.game.id, key): place for each in loaded for key, place in each.places.items()}
    data = {place.file for place in places.values()}
    project = Project(
        root=root,
        docs=docs,
        name=name,
        games=tuple(each.game for each in loaded),
        pages=tuple(sorted(pages, key=lambda page: (page.game, page.order, page.path))),
        places=places,
        settings=settings,
        files={
            address: path
            for address, path in shape.others.items()
            if path.is_file() and place_of(path, root).file not in data
        },
        menu_page=menu,
        left_out=(*filter(settings.leaves_out, held), *drafts),
        data={each.game.id: shape.data[key] for key, each in read.items()},
    )
    project = with_page_terms(project)
    if is_whole and all(each.level == "warning" for each in shape.mistakes):
        mistakes += _text_mistakes(project, loaded, memory)
        mistakes += check_pages(project)
        if extensions_for(root).own:
            from rulebinder.bundle.own_calculators import own_mistakes  # Few projects have any.

            mistakes += own_mistakes(root)
    return project, mistakes


def _in_book(page: Page, games: dict[str, LoadedGame], name: str, settings: Settings) -> Page:
    """A page with what its place in the project says of it. `games` go by their folders."""
    owner = games.get("") or games.get(page.source.split("/")[0])
    is_hidden = settings.not_in_nav.match_file(page.source) or page.meta.get("nav_exclude") is True
    if "" in games and page.path == "index.html" and not page.body.strip():
        page = replace(page, body=":: contents")
    return replace(page, game=owner.game.id if owner else "", title=page.title or name, in_menu=not is_hidden)


def _is_draft(page: Page, settings: Settings) -> bool:
    """Whether Jekyll, Obsidian Publish or Hugo would keep it back."""
    meta = page.meta
    published = meta.get("published", not any(each.match_file(page.source) for each in settings.unpublished))
    return published is False or meta.get("publish") is False or meta.get("draft") is True


def book_name(root: Path) -> str:
    """What a project without a `site_name` is called."""
    settings = read_settings(settings_file(root))
    held = held_files(root, settings.values)
    return _name(root, held, shape_of(root, held, settings))


def _name(root: Path, held: dict[str, Path], shape: Shape) -> str:
    """The name of the game at the root, or Jekyll's title, or that of the home page, or the folder's."""
    for address, key in ((GAME_FILE, "name"), (jekyll_file(root).name, "title")):
        with suppress(KeyError, BadContent):
            name = compose(read_text(held[address], root), Place(address), []).at(key).value
            if name and isinstance(name, str):
                return name
    homes = (load_page(held[key], root, key, to, []) for key, to in shape.pages.items() if to == "index.html")
    return next((page.title for page in homes), "") or name_as_title(root.name)


def _cut_settings(root: Path) -> list[Mistake]:
    file = settings_file(root)
    try:
        return list(cut_texts(file.read_text("utf-8-sig"), Place(file.name)))
    except (FileNotFoundError, UnicodeDecodeError):  # MkDocs also reads UTF-16.
        return []


def _text_mistakes(project: Project, loaded: list[LoadedGame], memory: Memory | None) -> Iterator[Mistake]:
    prose = prose_of(project, memory) if memory else None
    for each in loaded:
        for text, entry, path in texts_of(each.game, memory) if memory else texts_in(each.game):
            game, entry_id = project.game(each.game.id), entry.id if entry else ""
            if prose and game.entries.get(entry_id) is entry and prose.passage(game, text, entry_id).is_sound:
                continue
            for offset, message in check_text(game, project.games, text, entry):
                yield Mistake(each.tree.at(*path).place_in_text(offset), message)
