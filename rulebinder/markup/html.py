"""HTML in a page becomes a token for each tag, so that its links are looked up like any other."""

import re
from collections.abc import Iterator
from html import unescape

from markdown_it.common.html_re import close_tag, open_tag
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulebinder.markup.reading import line_at, parse_lines, push_inline, reading, text, warn
from rulebinder.markup.safe_html import BLOCKS, PHRASES, SCRIPTS_GO, TAGS, VOID, set_attributes

_TAG = re.compile(f"{open_tag}|{close_tag}")
_NAME = re.compile(r"</?([A-Za-z][\w-]*)(?=[\s/>]|$)")
_ATTRIBUTE = re.compile(r"""\s([^\s=/>]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+)))?""")
_MARKDOWN = re.compile(r"""<[^<>]*\smarkdown(?!=["']?0)[\s=>]""")
_CONTROLS = "base button embed form input label link meta noscript object option select textarea"
_LEFT_OUT = {
    "script": SCRIPTS_GO,
    "style": "A style sheet is left out. Put it in a file, and name that under “extra_css” in mkdocs.yml.",
    **{name: f"“<{name}>” is left out: a page may not hold it." for name in _CONTROLS.split()},
}
#: Elements that HTML has dropped, and VitePress' badge.
_RENAMED = {
    "center": ("div", {"style": "text-align:center"}),
    "font": ("span", {}),
    "big": ("span", {"style": "font-size:larger"}),
    "strike": ("s", {}),
    "tt": ("code", {}),
}
_BADGES = {"tip": "good", "warning": "warn", "danger": "bad"}
_WHOLE = ("script", "style", "pre", "svg", "iframe")


def html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Lines that start with a block's tag. As in CommonMark, Markdown starts again after an empty line."""
    found = _NAME.match(state.src, state.bMarks[start] + state.tShift[start], state.eMarks[start])
    if not found or not reading(state).page:
        return False
    name, first = found[1].lower(), line_at(state, start).rstrip()
    follows_html = len(state.tokens) > 0 and state.tokens[-1].meta.get("is_html", False)
    if state.is_code_block(start) and not follows_html:
        return False
    if not (name in BLOCKS or name in _WHOLE or (follows_html and name in TAGS and _TAG.fullmatch(first))):
        return False
    if name in _WHOLE and not first.startswith("</") and f"</{name}" not in state.env["lower"]:
        return False
    if silent:
        return name != "svg"
    stop = start + 1
    while stop < end and not _ends(state, name, start, stop):
        stop += 1
    written = state.getLines(start, stop, state.blkIndent, False)
    has_markdown = _MARKDOWN.search(line_at(state, stop - 1))
    token = push_inline(state, written, start)
    token.map, token.meta = (
        [start, stop],
        {"is_html": True, "is_raw": not has_markdown and name not in ("details", "summary", "figcaption")},
    )
    state.line = stop
    below = min(state.skipEmptyLines(stop), end)
    if has_markdown and below < end and state.is_code_block(below):  # The content is indented, and no code.
        indent = state.sCount[below]
        outside = (at for at in range(below, end) if not state.isEmpty(at) and state.sCount[at] < indent)
        parse_lines(state, below, next(outside, end), indent)
    return True


def _ends(state: StateBlock, name: str, start: int, line: int) -> bool:
    above, here = line_at(state, line - 1).rstrip(), line_at(state, line)
    if name in _WHOLE and not line_at(state, start).startswith("</"):
        return f"</{name}" in above.lower()
    if not here or state.sCount[line] < state.blkIndent or _MARKDOWN.search(above):
        return True
    if here.startswith(("<script", "<style", "<pre")):
        return True
    # Markdown may follow at once where a block has ended.
    return not here.startswith("<") and bool(
        re.search(rf"^</\w+>$|(?:</summary>|</{name}>|<hr ?/?>)$", above)
    )


def html_tag(state: StateInline, silent: bool) -> bool:
    """The inline rule."""
    if state.src[state.pos] != "<" or not (found := _TAG.match(state.src, state.pos, state.posMax)):
        return False
    tokens, end, warnings = _read(found, state.src[: state.posMax], state)
    if not silent:
        for message in warnings:
            warn(state, message)
        if tokens is not None and state.pending:
            state.pushPending()
        for token in tokens or ():
            token.meta["line"] = state.src.count("\n", 0, state.pos)
            state.push("text", "", 0)
            state.tokens[-1] = token
    if tokens is not None:
        state.pos = end
    return tokens is not None


def parse_raw_html(state: StateCore) -> None:
    """Read blocks of HTML, whose words are no Markdown. It runs where the inline rules leave them alone."""
    for block in state.tokens:
        if not (source := block.meta.pop("raw", "")) or not block.map:
            continue
        block.content, block.children, done, line = source, [], 0, 0
        while found := _TAG.search(source, done):
            tokens, end, warnings = _read(found, source, state)
            block.children.append(_words(source[done : found.start()]))
            line += source.count("\n", done, found.start())
            for token in [text(found[0])] if tokens is None else tokens:
                token.meta["line"] = line
                block.children.append(token)
            reading(state).warnings += ((block.map[0] + line, each) for each in warnings)
            line, done = line + source.count("\n", found.start(), end), end
        block.children.append(_words(source[done:]))


def set_raw_html_aside(state: StateCore) -> None:
    """Hide blocks of HTML from the inline rules."""
    for block in state.tokens:
        if block.meta.get("is_raw"):
            block.meta["raw"], block.content = block.content, ""


def note_source(state: StateCore) -> None:
    """Keep the text in which a tag's end is looked for."""
    state.env["lower"] = state.src.lower() if "<" in state.src else ""


def _words(html: str) -> Token:
    return text(_unescaped(html))


def _unescaped(html: str) -> str:
    """Python refuses a number of thousands of digits, and one of eight is no character either."""
    return unescape(re.sub(r"(?<=&#)0*(\d{1,8})\d*", r"\1", html))


def _read(
    found: re.Match[str], source: str, state: StateCore | StateInline
) -> tuple[list[Token] | None, int, list[str]]:
    """A tag's tokens (None if it is only text), where it ends, and its warnings."""
    written, end = found[0], found.end()
    name, closes = re.split(r"[\s/>]", written.lstrip("</"))[0].lower(), written.startswith("</")
    is_empty = name in VOID or written.endswith("/>")
    seen = state.env.setdefault("tags", {})
    if name not in seen:
        seen[name] = f"</{name}" in state.env["lower"]
    # Without its end, `<time>` or `<a>` is a blank to fill in.
    is_tag = is_empty or seen[name] or "=" in written or name in ("p", "li", "td", "tr", "th")
    if not reading(state).page:
        is_plain = is_tag and name in PHRASES and written.strip("</ >").lower() == name
        return list(_tokens(name, {}, closes, is_empty)) if is_plain else None, end, []
    values = {key.lower(): _unescaped("".join(value)) for key, *value in _ATTRIBUTE.findall(written)}
    if is_tag and name in ("script", "style", "iframe") and not closes:
        last = re.compile(rf"</{name}\s*>", re.IGNORECASE).search(source, end)
        end = last.end() if last else len(source) if name != "iframe" else end
    if is_tag and name in _LEFT_OUT:
        return [], end, [] if closes else [_LEFT_OUT[name]]
    if is_tag and name == "iframe":
        address = values.get("src", "")
        link = [*_tokens("a", {"href": address}, False, False), text(values.get("title") or address)]
        tokens = [*link, *_tokens("a", {}, True, False)] if address else []
        return tokens, end, [] if closes else ["A page may hold no “<iframe>”, so this is a link."]
    if not is_tag or name not in TAGS:
        if name not in TAGS and (is_empty or seen[name]):  # A component of another generator.
            return [], end, [] if closes else [f"“<{name}>” is unknown, so only its content is shown."]
        return None, end, [f"“{written[:40]}” is unknown or never closed, so it is shown as typed."]
    tokens = list(_tokens(name, values, closes, is_empty))
    return tokens, end, [each for token in tokens for each in token.meta.pop("warnings", ())]


def _tokens(name: str, values: dict[str, str], closes: bool, is_empty: bool) -> Iterator[Token]:
    tag, more = _RENAMED.get(name, (name, {}))
    if name == "badge":
        tag, more = "span", {"class": f"rb-badge rb-badge--{_BADGES.get(values.get('type', 'tip'), 'info')}"}
    if not closes or tag == "br":
        token = Token("html_open", tag, 0, attrs={"alt": ""} if tag == "img" else {})
        token.meta["warnings"] = [*set_attributes(token, more), *set_attributes(token, values)]
        yield token
        if name == "badge":
            yield Token("text", "", 0, content=values.get("text", ""), meta={"is_badge": True})
    if (closes or is_empty) and tag not in VOID:
        yield Token("html_close", tag, 0, meta={"written": True})
