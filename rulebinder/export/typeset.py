"""HTML and CSS become a PDF, through WeasyPrint. Nothing is fetched: only `data:` addresses are read."""

import io
import logging
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any

from rulebinder import fonts
from rulebinder.export.job import Job
from rulebinder.export.laid_out import fill_in_page_numbers, places
from rulebinder.garbage import collector_slowed
from rules_py.errors import Unreadable
from rules_py.wording import counted

#: Progress is told once for this many pages.
_PAGES_A_REPORT = 10
#: How many missing characters a message names.
_MOST_NAMED = 10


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
    """Writes the PDF. A character that none of its faces has is an error, and then nothing is written.

    In a book of imported games it is a warning, since their text is not the maintainer's to reword.
    So it is in a book of plain pages, which is published as it stands.
    """
    path.write_bytes(typesetting(html, css, job)())


def typesetting(html: str, css: str, job: Job) -> Callable[[], bytes]:
    """The work of `typeset`, as a call that can be sent to another process."""
    games = job.project.games
    has_data = any((game.id, key) not in job.project.page_terms for game in games for key in game.entries)
    is_strict = has_data and not any(game.is_imported for game in games)
    return partial(_pdf, html, css, job.root, job.progress, is_strict)


def _pdf(html: str, css: str, root: Path, progress: Callable[[str], None], is_strict: bool) -> bytes:
    library = weasyprint()
    fetcher = library.urls.URLFetcher(allowed_protocols={"data"})
    configuration = library.text.fonts.FontConfiguration()
    own_faces = fonts.own_faces(root)

    def hear(record: logging.LogRecord) -> None:
        message = str(record.msg)
        first = record.args[0] if isinstance(record.args, tuple) and record.args else None
        if message.endswith("Page %d") and isinstance(first, int) and first % _PAGES_A_REPORT == 0:
            progress(f"Laying out page {first}")
        elif message.startswith("Failed to load image"):
            progress(f"Left out the image {str(first)[:80]}: it is not part of the document")

    with _listening(hear), collector_slowed():
        progress("Typesetting")
        sheet = library.CSS(
            string=css + fonts.face_css(own_faces), font_config=configuration, url_fetcher=fetcher
        )
        document = library.HTML(string=html, url_fetcher=fetcher).render(
            stylesheets=[sheet], font_config=configuration
        )
        fill_in_page_numbers(document)
        progress(f"Drawing {counted(len(document.pages), 'page')}")
        if missing := fonts.missing(unescape(html), own_faces):
            _tell_of(places(document, frozenset(missing)), progress, is_strict)
        return bytes(document.write_pdf())


def _tell_of(missing: Mapping[str, str], progress: Callable[[str], None], is_strict: bool) -> None:
    """Left to itself, WeasyPrint takes any font of the machine, so that the book differs on the next one."""
    if not missing:
        return
    lines = [f"The book’s fonts lack {_named(character)}, {place}." for character, place in missing.items()]
    if len(lines) > _MOST_NAMED:
        lines[_MOST_NAMED:] = [f"They lack {counted(len(lines) - _MOST_NAMED, 'more character')}."]
    advice = f"Put a font that has {'it' if len(missing) == 1 else 'them'} in {fonts.OWN_FOLDER}/"
    if is_strict:
        raise Unreadable("\n".join([*lines, f"{advice}, or change the text."]))
    progress("\n".join([*lines, f"{advice}. Until then, a font of this machine or a box stands in."]))


@contextmanager
def _listening(hear: Callable[[logging.LogRecord], None]) -> Iterator[None]:
    """WeasyPrint tells of its progress and of missing pictures only in its log."""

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
