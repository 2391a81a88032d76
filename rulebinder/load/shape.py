"""What each file among the pages is: a page, a game's data, or just a file."""

import posixpath
import re
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass, fields
from itertools import count
from pathlib import Path

from rulebinder.extension_set import extensions_for
from rulebinder.layout import GAME_FILE
from rulebinder.load.files import place_of, read_text
from rulebinder.project import DOWNLOADS, TABLE_SUFFIXES, BadContent, Mistake, is_host_file
from rulebinder.settings import Settings
from rules_py.game import Game
from rules_py.names import slug

PAGE_SUFFIXES = (".md", ".markdown")
_NOTICES = "notices.html"
_YAML = (".yaml", ".yml")
_TOP_KEY = re.compile(r"^[\"']?([\w-]+)[\"']?:", re.MULTILINE)
_NAME_HEADER = re.compile(r'(?im)(^|[,;\t])[" ]*((unit|card|weapon)( name)?|name)[" ]*([,;\t]|$)')
#: In this order, the names of a page that is its folder's index.
_INDEXES = ("index", "_index", "readme")
#: What configures another tool. It may hold secrets, and any of our words.
_CONFIGURATION = re.compile(r"(.*/)?(_config[^/]*|mkdocs[^/]*)\.ya?ml|(.*/)?_data/.*", re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Shape:
    """Files go by their addresses in the folder of pages."""

    #: Each page's file, with the page's address in the site.
    pages: Mapping[str, str]
    #: By a game's folder, its data. The folder of a game that lies at the root is "".
    data: Mapping[str, list[Path]]
    #: With every table, since only reading one tells whether it is data.
    others: Mapping[str, Path]
    mistakes: list[Mistake]


def shape_of(root: Path, held: Mapping[str, Path], settings: Settings) -> Shape:
    """Sort the files that the settings do not leave out."""
    seen = {key: path for key, path in held.items() if not (_hidden(key) or settings.leaves_out(key))}
    folders = [key.split("/")[0] for key in seen if key.split("/")[1:] == [GAME_FILE]]
    data: dict[str, list[Path]] = {folder: [] for folder in folders or [""]}
    pages, others = [], {}
    strays: dict[str, Mistake] = {}
    for key, path in seen.items():
        top, suffix = key.split("/")[0] if "/" in key else "", path.suffix.lower()
        owner = top if top in folders else "" if GAME_FILE in seen and not folders else None
        if suffix in PAGE_SUFFIXES:
            pages.append(key)
        elif path.name.endswith("~") or path.name.startswith("~$"):  # An editor's.
            continue
        elif suffix in _YAML and not _CONFIGURATION.fullmatch(key) and (owner or _is_data(path, root)):
            if owner is None:
                strays.setdefault(top or key, _stray(path, root, top, bool(folders)))
            else:
                data[owner].append(path)
        else:
            if owner is not None and _is_table(key, path):
                data[owner].append(path)
            elif folders and not top and _is_entry_table(key, path, root):
                strays[key] = _misplaced(path, root, path.parent / folders[0])
            others[key] = path
    others |= {key: held[key] for key in _published_hidden(held, settings)}
    addresses = _addresses(pages) if folders else _usable(_addresses(pages))
    # MkDocs would write a page of this name over its folder's index.
    addresses = {
        key: re.sub(r"(^|/)README\.html$", r"\1readme.html", each) for key, each in addresses.items()
    }
    # Another tool's HTML gives way to the page that it was made from.
    made = {*map(str.casefold, addresses.values()), "index.html", _NOTICES}
    others = {key: path for key, path in others.items() if key.casefold() not in made}
    return Shape(pages=addresses, data=data, others=others, mistakes=list(strays.values()))


def is_second_index(source: str, sources: Container[str]) -> bool:
    """Whether it is a README beside an `index.md`, which MkDocs keeps back."""
    folder, name = posixpath.split(source)
    return name == "README.md" and posixpath.join(folder, "index.md") in sources


def _hidden(address: str) -> list[str]:
    return [part for part in address.split("/") if part.startswith(".")]


def _published_hidden(held: Mapping[str, Path], settings: Settings) -> Iterator[str]:
    # Only a pattern that spells out the dot names a hidden file: `*` would take `.env` along.
    patterns = [str(getattr(each, "pattern", "")).split("/") for each in settings.published.patterns]
    for address in held:
        if (hidden := _hidden(address)) and not settings.leaves_out(address):
            is_named = any(set(hidden) <= set(each) for each in patterns)
            if is_named or (is_host_file(address) and hidden == address.split("/")[:1]):
                yield address


def _is_data(path: Path, root: Path) -> bool:
    """Whether a YAML file holds a section of a game, or its singular, which is then reported as a slip."""
    sections = {each.name for each in fields(extensions_for(root).game)}
    sections -= {each.name for each in fields(Game)} - {"rules", "sources", "marks"}
    try:
        keys = {slug(key) for key in _TOP_KEY.findall(read_text(path, root))}
    except BadContent:
        keys = set()
    return path.name == GAME_FILE or any({key, f"{key}s"} & sections for key in keys)


def _is_table(address: str, path: Path) -> bool:
    if path.suffix.lower() not in TABLE_SUFFIXES or DOWNLOADS in address.lower().split("/")[:-1]:
        return False
    return not _CONFIGURATION.fullmatch(address)


def _stray(path: Path, root: Path, top: str, has_games: bool) -> Mistake:
    """Data that belongs to no game, and would be left out without a word."""
    if not has_games:
        message = f"This looks like rules data, which is read only where there is a {GAME_FILE}."
        return Mistake(place_of(path, root), message, "warning")
    if top:
        return Mistake(place_of(path, root), f"The folder “{top}” holds data, so it needs a {GAME_FILE}.")
    return Mistake(place_of(path, root), "Data belongs in a game's folder. Move it into one.")


def outside_mistakes(root: Path, docs: Path, shape: Shape) -> Iterator[Mistake]:
    """Data that lies beside the settings of a game, and not among its pages."""
    games = [key for key, files in shape.data.items() if files]
    for path in sorted(root.iterdir()) if games and not root.is_relative_to(docs) else ():
        if path.is_file() and not _hidden(path.name) and not _CONFIGURATION.fullmatch(path.name):
            is_data = path.suffix.lower() in _YAML and _is_data(path, root)
            held = (
                each.resolve() for files in (*shape.data.values(), shape.others.values()) for each in files
            )
            if (is_data or _is_entry_table(path.name, path, root)) and path.resolve() not in held:
                yield _misplaced(path, root, docs / games[0])


def _is_entry_table(address: str, path: Path, root: Path) -> bool:
    try:
        return _is_table(address, path) and bool(_NAME_HEADER.search(read_text(path, root)[:4000]))
    except BadContent:
        return False


def _misplaced(path: Path, root: Path, folder: Path) -> Mistake:
    message = (
        "This looks like a game's data, which is not read here."
        f" Move it into the game's folder, such as “{posixpath.relpath(folder.as_posix(), root.as_posix())}”."
    )
    if path.suffix.lower() in TABLE_SUFFIXES:
        message += f" A table for readers belongs in a folder named “{DOWNLOADS}”, among the pages."
    return Mistake(place_of(path, root), message, "warning")


def _addresses(sources: list[str]) -> dict[str, str]:
    stems = {source: posixpath.splitext(source)[0] for source in sources}
    indexes: dict[str, str] = {}
    for name in _INDEXES:
        for source, stem in stems.items():
            if posixpath.basename(stem).lower() == name:
                indexes.setdefault(posixpath.dirname(stem), source)
    if "Home.md" in stems:  # A wiki's.
        indexes.setdefault("", "Home.md")
    stems |= {source: posixpath.join(folder, "index") for folder, source in indexes.items()}
    return {source: f"{stem}.html" for source, stem in stems.items()}


def _usable(addresses: dict[str, str]) -> dict[str, str]:
    """Addresses without the signs that would cut a link short, and no two alike on any disk."""
    plain = {source: re.sub(r"[#?%]", "", address) for source, address in addresses.items()}
    taken, found = {_NOTICES}, {}
    for source in sorted(plain, key=lambda each: (plain[each] != addresses[each], not each.endswith(".md"))):
        stem = plain[source].removesuffix(".html")
        free = (f"{stem}-{number}.html" if number > 1 else f"{stem}.html" for number in count(1))
        found[source] = next(each for each in free if each.casefold() not in taken)
        taken.add(found[source].casefold())
    return found
