"""HTML as a browser reads it. Whatever reads or rewrites HTML starts here."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from selectolax.lexbor import LexborHTMLParser, LexborNode

Node = LexborNode


def document(html: str) -> LexborHTMLParser:
    """A whole page, in which what stands in `noscript` stays as it is written."""
    return LexborHTMLParser(html, scripting=True)


def fragment(html: str) -> Node:
    """The `body` around a part of a page."""
    body = LexborHTMLParser(f"<!doctype html><body>{html}").body
    assert body
    return body


@lru_cache(maxsize=8)
def unchanging(html: str) -> Node:
    """The `fragment` for those who only read it. Several read each page that an edit has changed."""
    return fragment(html)


def attribute(element: Node, name: str) -> str:
    """An attribute's value, or nothing."""
    return element.attrs.get(name) or ""


def ids_in(html: str) -> set[str]:
    """The anchors of some HTML."""
    return {attribute(each, "id") for each in unchanging(html).css("[id]")}


def walk(root: Node, skip: Callable[[Node], bool]) -> Iterator[str | tuple[Node, bool]]:
    """What is inside, in order: each text, and each element with True as it opens and False as it closes."""
    path: list[Node] = []
    node = root.first_child
    while node or path:
        if node is None:
            node = path.pop()
            yield node, False
        elif node.is_text_node:
            yield node.text_content or ""
        elif node.is_element_node and not skip(node):
            yield node, True
            path.append(node)
            node = node.first_child
            continue
        node = node.next
