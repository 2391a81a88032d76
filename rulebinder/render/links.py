"""The last check: every link of the finished pages leads somewhere. No site builder looks inside raw HTML."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from rulebinder.html_tree import attribute, unchanging
from rulebinder.link.checks import dead_link
from rulebinder.link.resolve import Resolved
from rulebinder.project import Mistake, Place
from rulebinder.render.memory import Memory
from rulebinder.render.pages import Document, anchors_in

_OWN_PAGE = 'a[href^="#"]:not([href="#"])'


def dead_links(
    documents: Sequence[Document],
    files: Iterable[str],
    bodies: Mapping[str, Resolved],
    memory: Memory | None = None,
) -> Iterator[Mistake]:
    """Each address that leads nowhere. One that a template wrote is reported for its first page only."""
    memory = memory or Memory()
    anchors: dict[str, set[str] | None] = dict.fromkeys(files)
    anchors |= {document.path: anchors_in(document.html, memory) for document in documents}
    seen: set[str] = set()
    for document in documents:
        written = bodies[document.path].links if document.path in bodies else []
        for line, address in written:
            seen.add(address)
            if message := dead_link(address, anchors):
                yield Mistake(Place(document.place.file, document.place.line + line), message, "flaw")
    # Entries' own pages come first, so that a link in an entry's text is reported where that was written.
    for document in sorted(documents, key=lambda each: each.path in bodies):
        for address in memory.recall(("links", document.path, document.html), partial(_links, document)):
            if address not in seen and (message := dead_link(address, anchors)):
                yield Mistake(document.place, message)
            seen.add(address)


def _links(document: Document) -> list[str]:
    """Where a page's links lead, from the site's root and without their queries or calculators' states."""
    body = unchanging(document.html)
    addresses = [document.path + attribute(each, "href") for each in body.css(_OWN_PAGE)]
    for name in ("href", "src"):
        addresses += (attribute(each, name)[2:] or "index.html" for each in body.css(f'[{name}^="@/"]'))
    bare = (each.partition("#~")[0] for each in dict.fromkeys(addresses))
    return [re.sub(r"^([^#?]*)\?[^#]*", r"\1", each) for each in bare]
