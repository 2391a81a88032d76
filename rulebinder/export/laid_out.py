"""Work on the pages that WeasyPrint has laid out, through its boxes, which are not a public interface."""

from collections.abc import Collection, Iterator
from typing import Any
from urllib.parse import unquote

#: In the `content` after a link, this keeps room for the number of the page that the link leads to.
PAGE_NUMBER = "000"
#: The width of a digit of the text face, in ems.
_DIGIT = 0.5
_HEADINGS = ("h1", "h2", "h3", "h4")
#: How many characters on either side show where a character stands.
_AROUND = 30


def fill_in_page_numbers(document: Any) -> None:
    """CSS's own `target-counter()` lays out each page that uses it a second time; this does not."""
    pages: dict[str, int] = {}
    for number, page in enumerate(document.pages, 1):
        for anchor in page.anchors:
            pages.setdefault(anchor, number)
    for page in document.pages:
        for line in _boxes(page._page_box):
            if type(line).__name__ == "LineBox":
                _fill_line(line, pages)


def _fill_line(line: Any, pages: dict[str, int]) -> None:
    """What follows a short number moves up to it."""
    spare = 0.0
    for box in _along(line):
        box.translate(dx=-spare)
        if box.element_tag == "a::after" and PAGE_NUMBER in getattr(box, "text", ""):
            number = pages.get(unquote(box.element.get("href", "")[1:]))
            box.text = box.text.replace(PAGE_NUMBER, str(number)) if number else ""
            box.pango_layout.text = box.text
            unused_digits = len(PAGE_NUMBER) - len(str(number))
            spare += unused_digits * _DIGIT * box.style["font_size"] if number else box.width


def _along(line: Any) -> Iterator[Any]:
    """A line's words and other pieces. An inline block is one piece, with lines of its own."""
    for box in line.children:
        yield from _along(box) if type(box).__name__ == "InlineBox" else [box]


def places(document: Any, characters: Collection[str]) -> dict[str, str]:
    """Of these characters, those that are printed, each with its first page, heading and words around it."""
    found: dict[str, str] = {}
    heading = ""
    for number, page in enumerate(document.pages, 1):
        for box in _boxes(page._page_box):
            tag = str(box.element_tag)
            if tag in _HEADINGS:
                heading = " ".join("".join(box.element.itertext()).split())
            text = " ".join(box.element.itertext()) if tag.endswith("svg") else getattr(box, "text", "")
            for at, character in enumerate(text):
                if character in characters and character not in found:
                    words = " ".join(text[max(0, at - _AROUND) : at + _AROUND].split())
                    under = f", under “{heading}”" if heading else ""
                    found[character] = f"on page {number}{under}, in “{words}”"
    return found


def _boxes(top: Any) -> Iterator[Any]:
    yield from top.descendants(placeholders=True)
