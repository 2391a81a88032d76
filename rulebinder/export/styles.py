"""The style sheets of the exports, in `site_assets/css/export/`."""

from collections.abc import Iterable
from pathlib import Path

from rulebinder.extension_set import extensions_for
from rulebinder.resources import SITE_ASSETS

E_BOOK = ("epub.css", "epub-entries.css")


def book_style(root: Path, first: Iterable[str], last: Iterable[str]) -> str:
    """A book's own sheets, with those of the extensions between them."""
    added = (each.book_styles for each in extensions_for(root) if each.book_styles)
    return style_sheets(root, (*first, *added, *last))


def style_sheets(root: Path, names: Iterable[str]) -> str:
    """These sheets, joined. A project's own file replaces the bundled one of its name."""
    own, bundled = root / "site_assets/css/export", SITE_ASSETS / "css/export"
    files = (bundled / n if (bundled / n).is_file() and not (own / n).is_file() else own / n for n in names)
    return "\n".join(file.read_text("utf-8-sig", "replace") for file in files)
