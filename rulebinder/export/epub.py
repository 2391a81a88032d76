"""The reference as an EPUB 3 book. The same content always gives the same bytes."""

import re
import textwrap
from base64 import b64decode
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from hashlib import sha256
from mimetypes import guess_extension
from pathlib import Path
from uuid import NAMESPACE_URL, uuid5

from markupsafe import Markup

from rulebinder.export.archive import write_zip
from rulebinder.export.book.chapters import index, parts
from rulebinder.export.book.markup import read, writable, written
from rulebinder.export.job import Job
from rulebinder.export.styles import E_BOOK, book_style
from rulebinder.fonts import face_css, kanji_faces
from rulebinder.html_tree import ids_in
from rulebinder.render.templates import environment_for
from rules_py.game import Game
from rules_py.wording import say

#: The earliest day that a zip file can state.
_NO_DATE = date(1980, 1, 1)
_CONTAINER = """<?xml version="1.0" encoding="utf-8"?>
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
"""


def write(job: Job, path: Path) -> None:
    """Write the book: a cover, the contents, a file for each chapter and an index."""
    job.progress("Drawing the chapters")
    book = parts(job)
    games = job.project.games
    env = environment_for(job.root)

    def draw(template: str, **variables: object) -> str:
        return writable(env.get_template(f"export/epub-{template}").render(name=job.name, **variables))

    job.progress("Binding the EPUB")
    lines = index(book)
    cover = draw("cover.svg", games=games, title=textwrap.wrap(job.name, 16))
    picture = written(read(cover))
    bodies = {
        "cover": (job.name, f'<div class="rb-cover">{picture}</div>'),
        "contents": (say("Contents"), draw("contents.html", parts=book, indexed=bool(lines))),
        **{chapter.id: (chapter.title, chapter.html) for part in book for chapter in part.chapters},
    }
    if lines:
        bodies["index"] = (say("Index"), draw("index.html", lines=lines, several=len(games) > 1))
    homes = {anchor: key for key, (_, html) in bodies.items() for anchor in ids_in(html)}

    # By name, each file's media type and data.
    files: dict[str, tuple[str, bytes]] = {}
    properties = {"cover.svg": "cover-image", "contents.xhtml": "nav"}
    for key, (title, html) in bodies.items():
        page = draw("page.html", title=title, body=Markup(_relinked(html, homes, files)))
        files[f"{key}.xhtml"] = ("application/xhtml+xml", page.encode())
        if "<svg" in html:
            properties[f"{key}.xhtml"] = "svg"
    faces = kanji_faces("".join(html for _, html in bodies.values()))
    files |= {face.name: (face.media_type, face.data) for face in faces}
    files["book.css"] = (
        "text/css",
        (face_css(faces, lambda face: face.name) + book_style(job.root, E_BOOK, ["markup.css"])).encode(),
    )
    files["cover.svg"] = ("image/svg+xml", picture.encode())
    package = draw(
        "package.xml",
        games=games,
        # A new edition keeps its identifier, so that a reader's library sees the same book.
        identifier=uuid5(NAMESPACE_URL, "/".join([job.site_url, job.name, *(game.id for game in games)])),
        modified=_edition(games),
        files={name: (kind, properties.get(name, "")) for name, (kind, _) in files.items()},
        spine=bodies,
    )
    members = {
        "mimetype": b"application/epub+zip",  # The format asks for this first, and uncompressed.
        "META-INF/container.xml": _CONTAINER.encode(),
        "book/package.opf": package.encode(),
        **{f"book/{name}": data for name, (_, data) in files.items()},
    }
    write_zip(path, members, uncompressed="mimetype")


def _relinked(html: str, homes: Mapping[str, str], files: dict[str, tuple[str, bytes]]) -> str:
    """Some HTML whose links name their file. Its pictures move to `files`: few readers show one inline."""
    body = read(html)
    for link in body.iter("a"):
        if (target := link.get("href", "")).startswith("#"):
            link.set("href", f"{homes[target[1:]]}.xhtml{target}")
    for picture in body.iter("img"):
        if inline := re.fullmatch(r"data:([^;]*);base64,(.*)", picture.get("src", ""), re.DOTALL):
            data = b64decode(inline[2])
            name = f"picture-{sha256(data).hexdigest()[:12]}{guess_extension(inline[1]) or ''}"
            files[name] = (inline[1], data)
            picture.set("src", name)
    return written(body)


def _edition(games: Iterable[Game]) -> date:
    """The date of the newest data, which stands in for the time of day."""
    dates = [_NO_DATE]
    for game in games:
        for text in (game.date, *(source.date for source in game.sources)):
            with suppress(ValueError):  # A date is free text, and may give only a year or a month.
                dates.append(date.fromisoformat(f"{text}-01-01"[:10]))
    return max(dates)
