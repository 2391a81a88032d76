"""What other generators allow and CommonMark does not."""

import re
from collections.abc import Iterator

from markdown_it import helpers
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, table
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulebinder.markup.reading import inlines, line_at, opening, push_inline, reading, text, warn

# “#1”, and Obsidian's “#tag”, are no headings.
_HEADING = re.compile(r"(#{1,6}(?=\xa0)|#{2,6}(?=[^#\s])|#(?=[^\W\d_a-zà-ÿа-я])(?!.* #\w)(?!\S*/))(.*)")
_SPACED = re.compile(r"""[^\s<()"][^()\n"<]{0,300}?\.\w{2,4}(?:#[^()\n"]{0,200}?)?(?= *\)| +")""")
_REFERENCE = re.compile(r"""\[[^\]^]+\]: +(?:\S*[/#]\S*|\S+\.md)(?: +["'(].*)? *$""")
_APART = re.compile(r"\[([^\[\]^]{2,200})\]\s\[([^\[\]]{1,200})\](?![(\[])")
_TEMPLATE = re.compile(r"\{%.{1,300}?%\}|\{\{[<% ] *[A-Za-z].{0,300}?\}\}")
_ROW = re.compile(r"\|.*\|.*\| *$")
_BOLD = re.compile(r"(?<![*\d])\*\*([^\s*][^*]*)\*\*(?!\*)")


def tight_heading(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """`##Heading`, with no space, or with the no-break one that a Mac types after `#`."""
    if not (found := opening(_HEADING, state, start)) or not reading(state).page:
        return False
    if not silent:
        tag = f"h{len(found[1])}"
        state.push("heading_open", tag, 1).map = [start, start + 1]
        push_inline(state, found[2].rstrip("# ").strip(), start)
        state.push("heading_close", tag, -1)
        state.line = start + 1
    return True


def close_reference(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A link's address ends the paragraph above it. The usual rule then reads it."""
    return silent and bool(opening(_REFERENCE, state, start) and reading(state).page)


def spaced_reference(state: StateInline, silent: bool) -> bool:
    """`[words] [label]`, with a space."""
    known = state.env.get("references")
    if silent or not known or not (found := _APART.match(state.src, state.pos, state.posMax)):
        return False
    target = known.get(normalizeReference(found[2]))
    if not target or normalizeReference(found[1]) in known or not reading(state).page:
        return False
    limit = state.posMax
    state.push("link_open", "a", 1).attrs = {"href": target["href"]}
    state.pos, state.posMax = found.span(1)
    state.md.inline.tokenize(state)
    state.push("link_close", "a", -1)
    state.pos, state.posMax = found.end(), limit
    return True


def headless_table(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """kramdown's rows of cells with no header above them."""
    if silent or not reading(state).page:
        return False
    stop = start
    while stop < end and state.sCount[stop] >= state.blkIndent and opening(_ROW, state, stop):
        stop += 1
    if stop - start < 2 or table(state, start, end, True):
        return False
    rows = {line: escapedSplit(line_at(state, line).strip())[1:-1] for line in range(start, stop)}
    rows = {line: cells for line, cells in rows.items() if "".join(cells).strip(" :-=")}
    state.push("table_open", "table", 1).map = [start, stop]
    state.push("tbody_open", "tbody", 1)
    for line, cells in rows.items():
        state.push("tr_open", "tr", 1).map = [line, line + 1]
        for cell in cells:
            state.push("td_open", "td", 1)
            push_inline(state, cell, line)
            state.push("td_close", "td", -1)
        state.push("tr_close", "tr", -1)
    state.push("tbody_close", "tbody", -1)
    state.push("table_close", "table", -1)
    state.line = stop
    return True


def loose_inlines(state: StateCore) -> None:
    """Bold that CommonMark refuses, as in `**Note:**Text`, and lines that break as typed."""
    own = reading(state)
    for _, token, children in inlines(state.tokens) if own.page else ():
        if "**" in token.content:
            children[:] = [each for child in children for each in _bold(child)]
        for child in children if own.breaks and "is_html" not in token.meta else ():
            if child.type == "softbreak":
                child.type, child.tag = "hardbreak", "br"


def _bold(token: Token) -> Iterator[Token]:
    if token.type != "text" or "**" not in token.content:
        yield token
        return
    for count, part in enumerate(_BOLD.split(token.content)):
        opened = [Token("strong_open", "strong", 1), text(part), Token("strong_close", "strong", -1)]
        yield from opened if count % 2 else [text(part)]


class SpacedAddresses:
    """markdown-it's helpers, for which a file's name may have spaces: `![](Pasted image 1.png)`."""

    parseLinkLabel = staticmethod(helpers.parseLinkLabel)
    parseLinkTitle = staticmethod(helpers.parseLinkTitle)

    @staticmethod
    def parseLinkDestination(source: str, start: int, end: int) -> object:
        """The address that starts here."""
        result = helpers.parseLinkDestination(source, start, end)
        is_cut = result.ok and source[result.pos : result.pos + 1] == " " and source[start - 1] == "("
        if is_cut and (found := _SPACED.match(source, start, end)) and found.end() > result.pos:
            result.str, result.pos = found[0], found.end()
        return result


def template_tag(state: StateInline, silent: bool) -> bool:
    """Warns of Liquid, Jinja and Hugo's shortcodes, which stay as typed."""
    if not (found := _TEMPLATE.match(state.src, state.pos, state.posMax)) or not reading(state).page:
        return False
    if not silent:
        warn(state, f"“{found[0][:60]}” is for another generator, so it is shown as typed.")
        state.pending += found[0]
    state.pos = found.end()
    return True
