"""The reference as a book to print: cover, contents, a part for each game, and an index."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import groupby
from pathlib import Path

from rulebinder import fonts
from rulebinder.export.book import chapters
from rulebinder.export.job import Job
from rulebinder.export.paper_layout import for_paper
from rulebinder.export.styles import book_style
from rulebinder.export.typeset import typesetting, weasyprint
from rulebinder.export.worker import started
from rulebinder.html_tree import Node, attribute, document
from rulebinder.render.assets import own_colours
from rulebinder.render.templates import environment_for
from rulebinder.resources import SITE_ASSETS

_FIRST_SHEETS = ("book-text.css", "book-entries.css")
_LAST_SHEETS = ("book-figures.css", "book.css", "markup.css")
#: Millimetres between the margins of `book.css`, which the cover fills.
_TEXT_HEIGHT = {"a4": 256, "letter": 238}


def write(job: Job, path: Path) -> None:
    """Write the book."""
    path.write_bytes(job.once(("book", job.paper), lambda: _typesetting(job))())


def start(job: Job, workers: ExitStack) -> None:
    """Have another process typeset the book, for a later `write` with the same `job.shared`."""
    job.once(("book", job.paper), lambda: workers.enter_context(started(_typesetting(job))))


def _typesetting(job: Job) -> Callable[[], bytes]:
    weasyprint()  # A missing library is told before the long work.
    job.progress("Drawing the chapters")
    html = book(job, chapters.parts(job))
    return typesetting(html, stylesheet(job, html), job)


def book(job: Job, parts: Sequence[chapters.Part]) -> str:
    """The whole book as one HTML document."""
    lines = chapters.index(parts)
    template = environment_for(job.root).get_template("export/book.html")
    html = template.render(
        job=job,
        parts=[replace(part, chapters=tuple(map(for_paper, part.chapters))) for part in parts],
        letters=[(letter, list(run)) for letter, run in groupby(lines, lambda line: line.letter)],
        uses=Counter(line.name for line in lines),
        games_using=Counter(name for name, _ in {(line.name, line.game) for line in lines}),
    )
    page, colours = document(html), _colours(job)
    for drawing in page.css("svg:not(svg *)"):
        _make_self_contained(drawing, colours)
    return page.html or ""


def stylesheet(job: Job, html: str) -> str:
    """The book's CSS, with the faces that `html` needs."""
    tokens = "".join(f"{name}: {colour};" for name, colour in _colours(job).items())
    return "\n".join(
        [
            fonts.face_css([*fonts.text_faces(), *fonts.kanji_faces(html)]),
            f":root {{ {tokens} --rb-book-face: {fonts.TEXT_STACK}; }}",
            f"@page {{ size: {job.paper}; }} :root {{ --rb-page-height: {_TEXT_HEIGHT[job.paper]}mm; }}",
            book_style(job.root, _FIRST_SHEETS, _LAST_SHEETS),
        ]
    )


def _colours(job: Job) -> dict[str, str]:
    """The site's light colours, which come first in its tokens, with the project's own accent."""
    tokens = (SITE_ASSETS / "css/tokens.css").read_text("utf-8")
    colours = dict(reversed(re.findall(r"(--rb-[a-z-]+): (#[0-9a-f]+);", tokens)))
    # Only the accent: a site's ink may be meant for paper that is not white.
    accent = own_colours(job.root).get("accent")
    return colours | ({"--rb-accent": accent, "--rb-book-accent": accent} if accent else {})


def _make_self_contained(svg: Node, colours: dict[str, str]) -> None:
    """WeasyPrint draws an SVG apart from its page, so it needs its own colours and the book's faces."""

    in_text = svg.attrs.get("class") == "rb-maths" or (
        svg.parent is not None and "rb-symbol" in attribute(svg.parent, "class")
    )

    def coloured(css: str) -> str:
        css = re.sub(r"var\((--rb-[a-z-]+)\)", lambda token: colours.get(token[1], "black"), css)
        return css.replace("currentColor", colours["--rb-ink" if in_text else "--rb-gold"])

    for element in svg.css("*"):
        for name, value in element.attributes.items():
            if name == "font-family":
                del element.attrs[name]
            elif value and (plain := coloured(value)) != value:
                element.attrs[name] = plain
        if element.tag == "style" and element.first_child:
            element.first_child.replace_with(coloured(element.text()))
    svg.attrs["font-family"] = fonts.TEXT_STACK.replace('"', "")
