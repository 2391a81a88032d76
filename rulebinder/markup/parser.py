"""The plugins and rules of this package, in their order, and the HTML of their tokens."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.renderer import RendererHTML
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from rulebinder.markup import (
    admonitions,
    attributes,
    code,
    containers,
    definitions,
    footnotes,
    habits,
    html,
    icons,
    keys,
    marks,
    maths,
    snippets,
    tabs,
    tasks,
)
from rulebinder.markup.reading import INTERRUPTS, gather_warnings, restore_lines
from rulebinder.markup.safe_html import DRAWN, sanitised

#: The rules that may start at each character. Trying them all everywhere would double the time.
_BLOCKS: dict[str, Sequence[Callable[..., bool]]] = {
    **dict.fromkeys("!?", (admonitions.admonition,)),
    ":": (containers.container, definitions.definition_alone),
    "/": (containers.container,),
    **dict.fromkeys("$\\", (maths.block_maths,)),
    "[": (attributes.attribute_line, habits.close_reference),
    "|": (habits.headless_table,),
    "=": (tabs.indented_tab,),
    "*": (definitions.abbreviation,),
    "{": (attributes.attribute_line, marks.marked_blocks),
    "#": (habits.tight_heading,),
    "<": (html.html_block,),
}
_INLINES: dict[str, Sequence[Callable[..., bool]]] = {
    **dict.fromkeys("=^~", (marks.marked,)),
    **dict.fromkeys("$\\", (maths.inline_maths,)),
    "{": (marks.marked, attributes.attribute_list, habits.template_tag),
    "[": (footnotes.missing_footnote, habits.spaced_reference),
    "+": (keys.keys,),
    ":": (icons.icon,),
    "<": (html.html_tag,),
}
_STAND_IN = re.compile(rf'<{DRAWN} id="(\d+)"></{DRAWN}>')


def markup_plugin(parser: MarkdownIt) -> None:
    """Teach a parser the markup that a maintainer may write."""
    parser.use(deflist_plugin).use(footnote_plugin)
    parser.helpers = habits.SpacedAddresses  # type: ignore[assignment]
    parser.options["maxNesting"] = 40
    parser.block.ruler.before("table", "markup", _block, INTERRUPTS)
    parser.block.ruler.before("paragraph", "term", definitions.next_term, {"alt": ["paragraph"]})
    parser.inline.ruler.after("text", "markup", _inline)
    for anchor, rules in {
        "normalize": (snippets.include_snippets, html.note_source),
        "block": (definitions.join_terms, definitions.note_definitions, restore_lines),
        "callouts": (tabs.group_tabs, html.set_raw_html_aside),
        "inline": (habits.loose_inlines, footnotes.keep_unused_footnotes),
        "text_join": (
            footnotes.place_inline_notes,
            gather_warnings,
            html.parse_raw_html,
            attributes.apply_attributes,
            footnotes.draw_footnotes,
            tasks.draw_tasks,
            maths.draw_maths,
            code.draw_code,
            definitions.mark_abbreviations,
        ),
    }.items():
        for rule in reversed(rules):
            parser.core.ruler.after(anchor, rule.__name__, rule)


def _block(state: Any, start: int, end: int, silent: bool) -> bool:
    at = state.bMarks[start] + state.tShift[start]
    rules = _BLOCKS.get(state.src[at : at + 1])
    return bool(rules and any(rule(state, start, end, silent) for rule in rules))


def _inline(state: StateInline, silent: bool) -> bool:
    rules = _INLINES.get(state.src[state.pos])
    return bool(rules and any(rule(state, silent) for rule in rules))


class Renderer(RendererHTML):
    """A token of the type `drawn` holds HTML that the build made, which passes the sanitiser by."""

    def drawn(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        """What a rule or a block drew."""
        return _kept(tokens[at].meta["html"], env)

    def code_inline(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        """The sanitiser would write its quotation marks bare, and so make an address of `src="@/…"`."""
        return _kept(super().code_inline(tokens, at, options, env), env)

    def html_open(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        """A tag that the maintainer wrote."""
        token = tokens[at]
        if token.tag == "table":
            return self.table_open(tokens, at, options, env)
        return f"<{token.tag}{self.renderAttrs(token)}>"

    def html_close(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        """Its end."""
        return (
            self.table_close(tokens, at, options, env)
            if tokens[at].tag == "table"
            else f"</{tokens[at].tag}>"
        )

    def table_open(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        """A table scrolls by itself."""
        table = tokens[at].copy(attrs=dict(tokens[at].attrs))
        table.attrJoin("class", "rb-table")
        return f'<div class="rb-scroll"><table{self.renderAttrs(table)}>\n'

    def table_close(self, tokens: Sequence[Token], at: int, options: Any, env: Any) -> str:
        """Its end."""
        return "</table></div>\n"


def rendered(parser: MarkdownIt, tokens: list[Token]) -> str:
    """The HTML of some tokens, sanitised if the maintainer wrote a tag or an attribute."""
    if not any("written" in each.meta for token in tokens for each in (token, *(token.children or ()))):
        return str(parser.renderer.render(tokens, parser.options, {}))
    kept: list[str] = []
    clean = sanitised(parser.renderer.render(tokens, parser.options, {"kept": kept}))
    return _STAND_IN.sub(lambda found: kept[int(found[1])], clean.replace("<p></p>", ""))


def _kept(html: str, env: Any) -> str:
    if "kept" not in env:
        return html
    env["kept"].append(html)
    return f'<{DRAWN} id="{len(env["kept"]) - 1}"></{DRAWN}>'
