"""How the plugin's footnotes look: a raised number, and a list at the end with a way back."""

import re
from html import escape
from urllib.parse import quote

from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulebinder.markup.reading import reading, warn
from rules_py.wording import say

_MARK = re.compile(r"\[\^([\w-]{1,40})\](?!\()")


def keep_unused_footnotes(state: StateCore) -> None:
    """The plugin would leave out a footnote to which nothing refers."""
    notes = state.env.get("footnotes", {})
    for label in [label for label, number in notes.get("refs", {}).items() if number < 0]:
        listed = notes.setdefault("list", {})
        listed[len(listed)] = {"label": label[1:], "count": 0}


def missing_footnote(state: StateInline, silent: bool) -> bool:
    """Warns of a mark without a footnote, which stays as typed."""
    found = None if silent else _MARK.match(state.src, state.pos, state.posMax)
    if found and f":{found[1]}" not in state.env.get("footnotes", {}).get("refs", {}):
        warn(state, f"There is no footnote “{found[0]}”.")
    return False


def place_inline_notes(state: StateCore) -> None:
    """A note that is written within a sentence is given that paragraph's lines, for its messages."""
    marked: dict[int, list[int] | None] = {}
    lines = None
    for block in state.tokens if state.env.get("footnotes") else ():
        if block.type == "footnote_open":
            lines = marked.get(block.meta["id"])
        elif block.type == "inline":
            block.map = block.map or lines
            marked |= {e.meta["id"]: block.map for e in block.children or () if e.type == "footnote_ref"}


def draw_footnotes(state: StateCore) -> None:
    """The core rule. The anchors are those of MkDocs."""
    if not state.env.get("footnotes"):
        return
    own, notes = reading(state), state.env["footnotes"].get("list", {})
    here, prefix = (f"@/{quote(own.page)}", "") if own.page else ("", f"{own.prefix}-")

    def anchor(kind: str, token: Token) -> str:
        again = token.meta["subId"] + 1 if kind == "fnref" and token.meta.get("subId") else ""
        label = token.meta.get("label") or -1 - token.meta["id"]
        return f"{prefix}{kind}{again}:{label}"

    for block in state.tokens:
        for token in block.children or (block,):
            if token.type == "footnote_ref":
                link = f'<a href="{here}#{quote(anchor("fn", token), ":")}">{token.meta["id"] + 1}</a>'
                token.attrs = {"id": anchor("fnref", token)}
                token.meta["html"] = (
                    f'<sup class="rb-footnote" id="{escape(anchor("fnref", token))}">{link}</sup>'
                )
                token.type = "drawn"
            elif token.type == "footnote_anchor" and not notes[token.meta["id"]].get("count", 1):
                token.type = "text"
            elif token.type == "footnote_anchor":
                label, target = escape(say("Back to the text")), quote(anchor("fnref", token), ":")
                link = f'href="{here}#{target}" aria-label="{label}"'
                token.meta["html"] = f' <a class="rb-footnotes__back rb-no-print" {link}>↑</a>'
                token.type = "drawn"
            elif token.type in ("footnote_open", "footnote_close"):
                token.attrs = {"id": anchor("fn", token)} if token.nesting == 1 else {}
                token.type, token.tag, token.block = token.type.replace("footnote", "note"), "li", True
            elif token.type in ("footnote_block_open", "footnote_block_close"):
                token.attrs = {"class": "rb-footnotes"} if token.nesting == 1 else {}
                token.type, token.tag, token.block = token.type.replace("footnote", "note"), "ol", True
