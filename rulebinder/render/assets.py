"""The style sheet, scripts and icons of a site."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache, partial
from pathlib import Path
from urllib.parse import quote

from rulebinder import fonts
from rulebinder.decoding import decode
from rulebinder.languages import script_words
from rulebinder.layout import held_files
from rulebinder.project import TABLE_SUFFIXES
from rulebinder.render.colours import light_colours
from rulebinder.render.memory import Memory
from rulebinder.resources import SITE_ASSETS
from rulebinder.scripts import script
from rulebinder.settings import settings_file
from rulebinder.site_fonts import site_faces
from rules_py.errors import Unreadable
from rules_py.extension import Extension
from rules_py.language import current

STYLE_SHEET = "assets/rulebinder.css"
_SEARCH = "assets/js/search.js"
#: The scripts that every page loads.
SCRIPTS = ("assets/js/frame.js", "assets/js/back.js", "assets/js/popups.js", "assets/js/tables.js", _SEARCH)
FAVICON = "assets/icons/favicon.svg"

#: The colour of the bundled icon that gives way to a project's accent.
_ICON_GROUND = b"#a3281d"
_CONTENT_SUFFIXES = (".md", ".markdown", ".yaml", ".yml")
#: The sheets that others build on, in their order.
_FIRST_SHEETS = ("tokens.css", "base.css", "controls.css", "boxes.css")
#: The sheets that a site gets only if some HTML of it shows one of these signs.
#: Each sign is sought alone, since a pattern that starts with fixed letters is found many times sooner.
_MARKUP = {
    "markup-boxes.css": ["rb-(?:tabs|callout--in)", '<details class="rb-callout', 'class="grid', "md-button"],
    "markup-code.css": ["rb-code"],
    "markup-text.css": [
        r"rb-(?:definitions|symbol|maths|task|footnote|remark|align-|on-light|on-dark|\w+-block\b)",
        "<(?:mark|kbd|ins|del|figure)>",
    ],
}
#: A script that only the pages which need it load, and only their sites get.
_COMPARE = "assets/js/compare.js"
#: A face of up to this many bytes stands in the style sheet. A larger one would hold up every page.
_SMALL_FACE = 24_000


def assets(
    root: Path,
    extensions: Collection[Extension] = (),
    shown: Iterable[str] = (),
    memory: Memory | None = None,
) -> dict[str, bytes]:
    """By address, the bundled assets and a project's own; one of the same name replaces the bundled one."""
    folders = list(dict.fromkeys([SITE_ASSETS, root.resolve() / "site_assets"]))
    files = {
        f"assets/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for folder in folders
        for pattern in ("js/*.js", "icons/**/*")
        for file in sorted(folder.glob(pattern))
        if file.is_file()
    }
    files.setdefault(_SEARCH, script("search").encode())
    bundled = [SITE_ASSETS / "css", *(root / each.styles for each in extensions if each.styles)]
    pages = list(shown)
    bundled += _markup_sheets(root, extensions, pages, memory or Memory())
    if not any(_COMPARE in each for each in pages):
        del files[_COMPARE]
    files[STYLE_SHEET] = _joined_sheets(bundled, [folder / "css" for folder in folders[1:]])
    if not (root / "site_assets/icons/favicon.svg").is_file() and (accent := own_colours(root).get("accent")):
        files[FAVICON] = files[FAVICON].replace(_ICON_GROUND, accent.encode())
    files |= _own_fonts(root)
    if current().messages:
        files["assets/js/words.js"] = script_words()
    text = _content_text(root)
    files[STYLE_SHEET] += (
        b"\n" + fonts.face_css(site_faces(text + "".join(map("".join, current().messages.values())))).encode()
    )
    for face in fonts.kanji_faces(text):
        if len(face.data) <= _SMALL_FACE:
            rule = fonts.face_css([face])
        else:
            files[f"assets/fonts/{face.name}"] = face.data
            rule = fonts.face_css([face], lambda each: f"fonts/{each.name}")
        files[STYLE_SHEET] += b"\n" + rule.encode()
    return files


def _markup_sheets(
    root: Path, extensions: Iterable[Extension], pages: list[str], memory: Memory
) -> list[Path]:
    """The sheets for the markup that a site's pages and pop-ups hold."""
    sheets = [(SITE_ASSETS / "css/markup" / name, sign) for name in _MARKUP for sign in _MARKUP[name]]
    for each in extensions:
        sheets += [(root / each.styles / name, sign) for name, sign in each.styles_if_shown.items()]
    signs = tuple(sign for _, sign in sheets)
    shown = {e for html in pages for e in memory.recall(("signs", signs, html), partial(_found, signs, html))}
    return [sheet for sheet, sign in sheets if sign in shown]


def _found(signs: Iterable[str], html: str) -> list[str]:
    return [sign for sign in signs if re.search(sign, html)]


def own_colours(root: Path) -> dict[str, str]:
    """The light colours that a project's own sheets set."""
    folder = root.resolve() / "site_assets"
    return {} if folder == SITE_ASSETS else light_colours(_joined_sheets([folder / "css"]))


def _joined_sheets(*groups: list[Path]) -> bytes:
    """The sheets of each group of folders and files. A later one replaces an earlier one of its name."""
    found = (
        sorted(
            (file for each in group for file in ([each] if each.is_file() else each.glob("*.css"))), key=_turn
        )
        for group in groups
    )
    sheets = {file.name: file for group in found for file in group}
    return b"\n".join(file.read_bytes().removeprefix(b"\xef\xbb\xbf") for file in sheets.values())


def _content_text(root: Path) -> str:
    suffixes = _CONTENT_SUFFIXES + TABLE_SUFFIXES
    files = (file for file in held_files(root).values() if file.suffix.lower() in suffixes)
    return "".join(_characters(file.read_bytes()) for file in files if file.is_file())


@lru_cache(maxsize=4096)
def _characters(data: bytes) -> str:
    try:
        return "".join(set(decode(data)))
    except Unreadable:  # The loader reports it, if the file is of any use.
        return ""


def _own_fonts(root: Path) -> dict[str, bytes]:
    """The project's fonts that its sheets or templates name. The others are for its PDF alone."""
    folder = root / fonts.OWN_FOLDER
    found = [file for file in sorted(folder.rglob("*")) if file.is_file()]
    patterns = (settings_file(root).name, "site_assets/[cj]s*/**/*", "macros/**/*", "overrides/**/*")
    users = [file.read_bytes() for each in patterns if found for file in root.glob(each) if file.is_file()]
    users += [
        file.read_bytes() for file in (held_files(root).values() if found else ()) if file.suffix == ".css"
    ]
    return {
        f"assets/fonts/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for file in found
        if any(name.encode() in user for name in (file.name, quote(file.name)) for user in users)
    }


def _turn(sheet: Path) -> tuple[int, str]:
    return (*_FIRST_SHEETS, sheet.name).index(sheet.name), sheet.name
