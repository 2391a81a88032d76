"""The rules as one plain page, which the one file shows where no script runs, as in a mail app's preview."""

import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element, fromstring

from markupsafe import Markup

from rulebinder.export.book import chapters
from rulebinder.export.book.markup import classes, written
from rulebinder.export.job import Job
from rulebinder.export.styles import E_BOOK, book_style
from rulebinder.render.templates import environment_for

#: This copy is not compressed, so outside a map and its legend it keeps no other attribute.
_KEPT = frozenset({"id", "href", "class", "lang", "colspan", "rowspan", "scope", "start"})
_SVG = "{http://www.w3.org/2000/svg}svg"


def plain_rules(job: Job) -> Markup:
    """The games' chapters under their contents, with their styles. Words stand for all pictures but maps."""
    parts = [part for part in chapters.parts(job) if part.game]
    html = environment_for(job.root).get_template("export/single-rules.html").render(parts=parts)
    body = fromstring(f"<body>{html}</body>")
    targets = dict.fromkeys(link.get("href", "") for link in body.iter("a"))
    present = {each.get("id") for each in body.iter()}
    linked = [target[1:] for target in targets if target.startswith("#") and target[1:] in present]
    style = book_style(job.root, E_BOOK, ["markup.css", "single-rules.css"])
    _slim(body, {old: f"r{at}" for at, old in enumerate(linked)}, set(re.findall(r"\.([\w-]+)", style)))
    style = style.replace("</", "<\\/")
    return Markup(f"<style>{style}</style>" + re.sub(r"\s*\n\s*", "\n", written(body)))


def _slim(parent: Element, short_ids: Mapping[str, str], styled: set[str]) -> None:
    for child in parent:
        if child.tag == _SVG and ("rb-map" in classes(parent) or "rb-swatch" in classes(child)):
            continue
        if child.tag in (_SVG, "img"):
            _in_words(child)
        own = {name: value for name, value in child.attrib.items() if name in _KEPT}
        own["id"] = short_ids.get(own.get("id", ""), "")
        own["class"] = " ".join(name for name in classes(child) if name in styled)
        if (target := own.get("href", "")).startswith("#"):
            own["href"] = f"#{short_ids[target[1:]]}" if target[1:] in short_ids else ""
        child.attrib = {name: value for name, value in own.items() if value}
        _slim(child, short_ids, styled)


def _in_words(picture: Element) -> None:
    words = picture.get("aria-label") or picture.get("alt", "")
    picture[:] = []
    picture.tag, picture.text = "span", words
    picture.attrib = {"class": "rb-in-words"} if words else {}
