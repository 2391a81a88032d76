"""The last check: every link of the finished pages leads somewhere. No site builder looks inside raw HTML."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import unescape

from rulebinder.link.checks import dead_link
from rulebinder.link.renderer import ids_in
from rulebinder.link.resolve import Resolved
from rulebinder.project import Mistake, Place
from rulebinder.render.pages import Document

_LINK = re.compile(r' (?:href|src)="@/([^"]*)"|<a\b[^<>]*? href="(#[^"]+)"')


def dead_links(
    documents: Sequence[Document], files: Iterable[str], bodies: Mapping[str, Resolved]
) -> Iterator[Mistake]:
    """Each address that leads nowhere. One that a template wrote is reported for its first page only."""
    anchors: dict[str, set[str] | None] = dict.fromkeys(files)
    anchors |= {document.path: ids_in(document.html) for document in documents}
    seen: set[str] = set()
    for document in documents:
        written = bodies[document.path].links if document.path in bodies else []
        for line, address in written:
            seen.add(address)
            if message := dead_link(address, anchors):
                yield Mistake(Place(document.place.file, document.place.line + line), message)
    # Entries' own pages come first, so that a link in an entry's text is reported where that was written.
    for document in sorted(documents, key=lambda each: each.path in bodies):
        for address, anchor in _LINK.findall(document.html):
            address = unescape(document.path + anchor if anchor else address or "index.html")
            address = re.sub(r"^([^#?]*)\?[^#]*", r"\1", address)
            if address not in seen and (message := dead_link(address, anchors)):
                yield Mistake(document.place, message)
            seen.add(address)
