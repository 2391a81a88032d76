"""A roster file as a tree of elements, zipped or not.

`zlib` and `pyexpat` are built into the browser's Python; `zipfile` and `xml` would have to be downloaded.
"""

import pyexpat
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count

from rules_py.errors import Unreadable
from rules_py.lists.formats import MAX_ROSTER_BYTES, ROSTER_TOO_LARGE
from rules_py.records import MAX_DEPTH

MAX_ELEMENTS = 250_000
#: Most of a roster is a copy of the data, which reading has no use for.
_PASSED_OVER = ("profiles", "rules", "publications")
_DAMAGED = "This zipped roster is cut off or damaged. Save or download it again."
_STORED, _DEFLATED = 0, 8


@dataclass
class Element:
    """An XML element, its tag without any prefix."""

    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    text: list[str] = field(default_factory=list)

    def get(self, name: str) -> str:
        """An attribute, or nothing."""
        return self.attributes.get(name, "")

    def within(self, holder: str) -> Iterator["Element"]:
        """The items of its lists with this tag."""
        return (item for each in self.children if each.tag == holder for item in each.children)


def parse(text: str) -> Element:
    """The top element."""
    parser = pyexpat.ParserCreate("utf-8")
    top = Element("", {}, 0)
    path: list[Element | None] = [top]
    seen = count(1)

    def start(name: str, attributes: dict[str, str]) -> None:
        if next(seen) > MAX_ELEMENTS:
            raise Unreadable(f"This is too long for a roster: the limit is {MAX_ELEMENTS:,} elements.")
        if len(path) > MAX_DEPTH:
            raise Unreadable(f"The roster is nested more than {MAX_DEPTH} levels deep.")
        parent, tag = path[-1], name.rpartition(":")[2]
        if parent is None or tag in _PASSED_OVER:
            path.append(None)
            return
        parent.children.append(Element(tag, attributes, parser.CurrentLineNumber))
        path.append(parent.children[-1])

    def words(data: str) -> None:
        if (element := path[-1]) and element.tag == "customNotes":
            element.text.append(data)

    def refuse(*_: object) -> None:
        raise Unreadable("This XML has a document type, which can declare entities. A roster has neither.")

    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, lambda name: path.pop()
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = words, refuse
    body, whole = text.lstrip(), False
    skipped = text.count("\n", 0, len(text) - len(body))
    try:
        parser.Parse(body.encode(), False)
        whole = True
        parser.Parse(b"", True)
    except pyexpat.ExpatError as error:
        line = error.lineno + skipped
        if whole:
            raise Unreadable(f"The roster is cut off at line {line:,}. Save or copy all of it.") from None
        cause = pyexpat.ErrorString(error.code)
        raise Unreadable(
            f"The roster is broken at line {line:,}, column {error.offset + 1}: {cause}."
        ) from None
    return top.children[0] if top.children else top


def unzipped(data: bytes) -> bytes:
    """The one roster in a zip."""
    members = [(name, at) for name, at in _members(data) if not name.rpartition("/")[2].startswith("._")]
    rosters = [at for name, at in members if name.lower().endswith(".ros")]
    if len(rosters) > 1:
        raise Unreadable(f"This zip holds {len(rosters):,} rosters. Unzip it, and open them as files.")
    if not rosters and len(members) != 1:
        raise Unreadable("This zip holds no .ros file.")
    at = rosters[0] if rosters else members[0][1]
    method, local = _number(data, at + 10, 2), _number(data, at + 42, 4)
    if _number(data, at + 8, 2) & 1:
        raise Unreadable("This zipped roster has a password. Unzip it, and open the .ros file.")
    if method not in (_STORED, _DEFLATED):
        raise Unreadable("This roster is zipped in an unusual way. Unzip it, and open the .ros file.")
    start = local + 30 + _number(data, local + 26, 2) + _number(data, local + 28, 2)
    content = data[start : start + _number(data, at + 20, 4)]
    if method == _DEFLATED:
        try:
            # The size that a zip states may be false, so the limit is put on what comes out.
            content = zlib.decompressobj(-zlib.MAX_WBITS).decompress(content, MAX_ROSTER_BYTES + 1)
        except zlib.error:
            raise Unreadable(_DAMAGED) from None
    if len(content) > MAX_ROSTER_BYTES:
        raise Unreadable(ROSTER_TOO_LARGE)
    if zlib.crc32(content) != _number(data, at + 16, 4):
        raise Unreadable(_DAMAGED)
    return content


def _members(data: bytes) -> Iterator[tuple[str, int]]:
    """Each file's name, and the place of its record in the zip's directory."""
    end = data.rfind(b"PK\5\6")
    if end < 0 or end + 22 > len(data):
        raise Unreadable(_DAMAGED)
    at = data.find(b"PK\1\2", _number(data, end + 16, 4))
    for _ in range(_number(data, end + 10, 2)):
        if at < 0 or not data.startswith(b"PK\1\2", at):
            raise Unreadable(_DAMAGED)
        length = _number(data, at + 28, 2)
        yield data[at + 46 : at + 46 + length].decode(errors="replace"), at
        at += 46 + length + _number(data, at + 30, 2) + _number(data, at + 32, 2)


def _number(data: bytes, at: int, length: int) -> int:
    return int.from_bytes(data[at : at + length], "little")
