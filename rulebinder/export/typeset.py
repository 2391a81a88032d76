"""HTML and CSS become a PDF, through WeasyPrint. Nothing is fetched: only `data:` addresses are read."""

import io
import logging
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Any

from rulebinder.export.job import Job
from rules_py.errors import Unreadable

#: Progress is told once for this many pages.
_PAGES_A_REPORT = 5


def weasyprint() -> Any:
    """The library, or an error that says what to install."""
    try:
        # When Pango is missing, the import also prints advice of its own.
        with redirect_stdout(io.StringIO()):
            import weasyprint as library  # type: ignore[import-untyped]
    except ImportError as error:
        raise Unreadable(
            "A PDF needs WeasyPrint, Rulebinder’s “pdf” extra. Run: pip install weasyprint"
        ) from error
    except OSError as error:
        raise Unreadable(
            "A PDF needs the system library Pango, which WeasyPrint could not load.\n"
            "On Debian or Ubuntu: apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0\n"
            "On macOS: brew install pango"
        ) from error
    return library


def typeset(html: str, css: str, path: Path, job: Job) -> None:
    """Writes the PDF. A character that no font has is an error, and then nothing is written.

    In a book of imported games it is a warning, since their text is not the maintainer's to reword.
    """
    library = weasyprint()
    fetcher = library.urls.URLFetcher(allowed_protocols={"data"})
    fonts = library.text.fonts.FontConfiguration()
    missing: dict[str, None] = {}

    def hear(record: logging.LogRecord) -> None:
        message = str(record.msg)
        first = record.args[0] if isinstance(record.args, tuple) and record.args else None
        if message.startswith(".notdef"):
            missing[str(first)] = None
        elif message.endswith("Page %d") and isinstance(first, int) and first % _PAGES_A_REPORT == 0:
            job.progress(f"Laying out page {first}")
        elif "Repagination" in message:
            job.progress("Filling in page numbers")
        elif message.startswith("Failed to load image"):
            job.progress(f"Left out the image {str(first)[:80]}: it is not part of the document")

    with _listening(hear):
        job.progress("Typesetting")
        sheet = library.CSS(string=css, font_config=fonts, url_fetcher=fetcher)
        document = library.HTML(string=html, url_fetcher=fetcher).render(
            stylesheets=[sheet], font_config=fonts
        )
        job.progress(f"Drawing {len(document.pages)} pages")
        data = document.write_pdf()
    if missing:
        lines = [f"No font has {_named(character)}{_place(document, character)}." for character in missing]
        if not any(game.lists and game.lists.battlescribe for game in job.project.games):
            raise Unreadable("\n".join([*lines, "Install a font that has it, or write it another way."]))
        job.progress(
            "\n".join([*lines, "Each is printed as a box. Install a font that has it to mend that."])
        )
    path.write_bytes(data)


@contextmanager
def _listening(hear: Callable[[logging.LogRecord], None]) -> Iterator[None]:
    """WeasyPrint tells of its progress and of missing glyphs only in its log."""

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            hear(record)

    logger, listener = logging.getLogger("weasyprint"), Listener()
    level, propagate = logger.level, logger.propagate
    logger.addHandler(listener)
    logger.setLevel(logging.INFO)
    logger.propagate = False
    try:
        yield
    finally:
        logger.removeHandler(listener)
        logger.setLevel(level)
        logger.propagate = propagate


def _named(character: str) -> str:
    name = unicodedata.name(character, "").lower()
    return f"“{character}” (U+{ord(character):04X}{', ' + name if name else ''})"


def _place(document: Any, character: str) -> str:
    """The first page that has the character, with the heading above it and the words around it."""
    heading = ""
    for number, page in enumerate(document.pages, 1):
        for box in page._page_box.descendants(placeholders=True):
            tag = str(box.element_tag)
            if tag in ("h1", "h2", "h3", "h4"):
                heading = " ".join("".join(box.element.itertext()).split())
            text = " ".join(box.element.itertext()) if tag.endswith("svg") else getattr(box, "text", "")
            if character in text:
                at = text.index(character)
                words = " ".join(text[max(0, at - 30) : at + 30].split())
                under = f", under “{heading}”" if heading else ""
                return f", on page {number}{under}, in “{words}”"
    return ""
