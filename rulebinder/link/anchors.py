"""A page's anchors, and which of them a link means that was written for another generator."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cached_property
from urllib.parse import quote, unquote

from markdown_it.token import Token

from rulebinder.link.outline import plain_words
from rulebinder.link.resolve import Resolved
from rulebinder.markup.anchors import heading_anchors, written_anchors
from rulebinder.project import Project

#: How the second heading of a name is told from the first: `-1` on GitHub, `_1` in MkDocs.
_REPEAT = re.compile(r"(.*)[-_](\d+)")


def _letters(words: str) -> str:
    """Generators differ in what they do with spaces, signs, accents and capitals."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words.casefold())))


def _spellings(words: str) -> tuple[str, ...]:
    """With every letter; as MkDocs has it, in ASCII; as Jekyll has it, from the first letter."""
    letters = _letters(words)
    return letters, letters.encode("ascii", "ignore").decode(), letters.lstrip("0123456789")


class Anchors:
    """Those of one page, before its blocks are drawn."""

    def __init__(self, body: Resolved) -> None:
        self._tokens, self._sign = body.tokens, body.repeat_sign
        #: False if it has blocks, whose anchors only the build knows.
        self.are_all = not any(token.type == "block" for token in body.tokens)

    @cached_property
    def _headings(self) -> list[tuple[str, str]]:
        """The words and the anchor of each."""
        inlines = {id(token): after for token, after in zip(self._tokens, self._tokens[1:], strict=False)}
        anchors = {id(token): anchor for token, anchor in reversed(self._all)}
        return [
            ("".join(child.content for child in inlines[id(token)].children or ()), anchors[id(token)])
            for token in self._tokens
            if id(token) in anchors
        ]

    @cached_property
    def _all(self) -> list[tuple[Token, str]]:
        return list(heading_anchors(self._tokens, set(), self._sign))

    @cached_property
    def ids(self) -> set[str]:
        """Those of its headings, and those that its markup sets."""
        return {anchor for _, anchor in self._all} | written_anchors(self._tokens)

    def meant(self, wanted: str) -> str | None:
        """The anchor that a link means; "" for the top of the page."""
        if wanted in self.ids:
            return wanted
        if wanted.startswith("^"):
            return f"block-{wanted[1:]}"
        # Obsidian names a heading by those above it, as in `Combat#Example`.
        at = -1
        for step in wanted.split("#"):
            if (at := self._heading(step, at + 1)) < 0:
                alike = (each for each in sorted(self.ids) if _letters(each) == _letters(wanted))
                return next(alike, "" if wanted.lower() in ("top", "readme") else None)
        return self._headings[at][1]

    def _heading(self, wanted: str, start: int) -> int:
        repeat = _REPEAT.fullmatch(wanted)
        names = [(wanted, 0), (plain_words(wanted), 0), *([(repeat[1], int(repeat[2]))] if repeat else [])]
        for name, count in names:
            for table in self._by_spelling:
                found = [at for at in table.get(_letters(name), ()) if at >= start]
                # MkDocs numbers the headings that have no ASCII letter from 1.
                if (_letters(name) or count) and len(found) > (nth := count - (not _letters(name))):
                    return found[nth]
        return -1

    @cached_property
    def _by_spelling(self) -> list[dict[str, list[int]]]:
        tables: list[dict[str, list[int]]] = [{}, {}, {}]
        for at, (words, _) in enumerate(self._headings):
            for table, spelling in zip(tables, _spellings(words), strict=True):
                table.setdefault(spelling, []).append(at)
        return tables


def respelt(project: Project, bodies: Mapping[str, Resolved]) -> dict[str, str]:
    """For each address in these pages whose anchor is spelt otherwise than here, the right one."""
    found, anchors = {}, {path: Anchors(body) for path, body in bodies.items()}
    for address in {address for body in bodies.values() for _, address in body.links if "#" in address}:
        path, _, anchor = address.partition("#")
        page, wanted = anchors.get(unquote(path)), unquote(anchor)
        if not page or (not page.are_all and any(wanted in game.entries for game in project.games)):
            continue  # A block may draw that entry.
        if (meant := page.meant(wanted)) not in (None, wanted):
            found[address] = f"{path}#{quote(meant)}" if meant else path
    return found
