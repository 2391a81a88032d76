"""The Markdown dialect. Parsing knows no game: it only marks what `resolve` then looks up."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

_REFERENCE = re.compile(r"\[\[([^\[\]]{1,300})\]\]")
_FIGURE = re.compile(r"\{(\w[\w-]*(?:\.\w[\w-]*)?)\}")
_TABLE_ROW = re.compile(r"^[ >]*\|.*$", re.MULTILINE)
_CALLOUT = re.compile(r"\[!(\w+)\][ \t]*([^\n]*)\n?")


def _reference(state: StateInline, silent: bool) -> bool:
    found = _REFERENCE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        _mark(state, "reference", found[1])
    state.pos = found.end()
    return True


def _figure(state: StateInline, silent: bool) -> bool:
    found = _FIGURE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        _mark(state, "figure", found[1])
    state.pos = found.end()
    return True


def _mark(state: StateInline, kind: str, content: str) -> None:
    token = state.push(kind, "", 0)
    token.content = " ".join(content.split())
    token.meta["line"] = state.src.count("\n", 0, state.pos)


def _block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    line = state.src[state.bMarks[start] + state.tShift[start] : state.eMarks[start]]
    if state.is_code_block(start) or not line.startswith("::"):
        return False
    if not silent:
        token = state.push("block", "", 0)
        token.content, token.map = line[2:].strip(), [start, start + 1]
        state.line = start + 1
    return True


def _keep_labels_in_their_cells(state: StateCore) -> None:
    """A table is split at every bar before references are read, so the bar of `[[id|label]]` is escaped."""

    def escape(reference: re.Match[str]) -> str:
        return re.sub(r"(?<!\\)\|", r"\\|", reference[0])

    state.src = _TABLE_ROW.sub(lambda row: _REFERENCE.sub(escape, row[0]), state.src)


def _callouts(state: StateCore) -> None:
    """Turn a quotation that starts with `[!kind] Title` into a callout and its title."""
    tokens = state.tokens
    for at in reversed(range(len(tokens) - 2)):
        opening, first = tokens[at], tokens[at + 2]
        if opening.type != "blockquote_open" or tokens[at + 1].type != "paragraph_open":
            continue
        if not (found := _CALLOUT.match(first.content)):
            continue
        closing = next(
            each for each in tokens[at:] if each.type == "blockquote_close" and each.level == opening.level
        )
        opening.type, closing.type = "callout_open", "callout_close"
        opening.tag = closing.tag = "div"
        opening.info = found[1].lower()
        line = first.map[0] if first.map else 0
        title = [
            Token("title_open", "p", 1, attrs={"class": "rb-callout__title"}, block=True),
            Token("inline", "", 0, content=found[2], map=[line, line + 1], children=[]),
            Token("title_close", "p", -1, block=True),
        ]
        first.content, first.map = first.content[found.end() :], [line + 1, line + 2]
        tokens[at + 1 : at + (1 if first.content else 4)] = title


def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "xhtmlOut": False}).enable(["table", "strikethrough"])
    parser.inline.ruler.before("link", "reference", _reference)
    parser.inline.ruler.before("link", "figure", _figure)
    parser.block.ruler.before("table", "block", _block, {"alt": ["paragraph", "blockquote", "list"]})
    parser.core.ruler.after("normalize", "labels", _keep_labels_in_their_cells)
    parser.core.ruler.after("block", "callouts", _callouts)
    parser.add_render_rule("table_open", lambda *_: '<div class="rb-scroll"><table class="rb-table">\n')
    parser.add_render_rule("table_close", lambda *_: "</table></div>\n")
    return parser


MARKDOWN = _parser()


def to_html(tokens: list[Token]) -> str:
    """The HTML of resolved tokens."""
    return str(MARKDOWN.renderer.render(tokens, MARKDOWN.options, {}))
