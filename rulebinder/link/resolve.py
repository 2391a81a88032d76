"""Parsed text, with every reference, figure, link and term looked up. Checking and rendering share it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from markdown_it.token import Token

from rulebinder.browser.book import entry_path
from rulebinder.link.embeds import mark_embeds, note_slots
from rulebinder.link.lexicon import lexicon_of
from rulebinder.link.outline import plain_words
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import parse
from rulebinder.markup.reading import Reading
from rules_py.entries import Entry
from rules_py.errors import RuleError
from rules_py.game import Game


@dataclass
class Resolved:
    """A text that is ready to render. Lines count from 0."""

    tokens: list[Token]
    #: The line and message of each mistake.
    mistakes: list[tuple[int, str]] = field(default_factory=list)
    #: The same for each reference of a page that leads nowhere.
    dead: list[tuple[int, str]] = field(default_factory=list)
    #: The line and message of each piece of markup that is not drawn as it was meant.
    warnings: list[tuple[int, str]] = field(default_factory=list)
    #: The line and address (from the site's root) of each link to a page or file.
    links: list[tuple[int, str]] = field(default_factory=list)
    #: The game id and entry id of everything that it refers to.
    uses: set[tuple[str, str]] = field(default_factory=set)
    #: What stands before the number of a repeated heading, where the book's own generator decides that.
    repeat_sign: str = ""


def resolve(text: str, scope: Scope, *, inline: bool = False, reading: Reading | None = None) -> Resolved:
    """Parse a text and look up what it names. What cannot be found stays as typed, and is a mistake."""
    reading = reading or Reading(page=scope.page, prefix=scope.entry.id if scope.entry else "")
    imported = bool(scope.game and scope.game.is_imported and not scope.page)
    result = Resolved(parse(text, reading, inline=inline, imported=imported), warnings=reading.warnings)
    if has_embeds := scope.addresses and "![[" in text:
        mark_embeds(result.tokens, scope)
        result.tokens = note_slots(result.tokens, scope)
    line = 0
    for at, token in enumerate(result.tokens):
        line = token.map[0] if token.map else line
        if token.type == "block" and not scope.page:
            result.mistakes.append((line, "A “::” block belongs in a page, not in an entry's text."))
            token.type = "text"
        elif token.type == "inline":
            token.children = _joined(_look_up(_kept(token.children or [], scope), scope, line, result))
            in_heading = at > 0 and result.tokens[at - 1].type in ("heading_open", "title_open")
            if scope.game and not in_heading:
                token.children = list(_link_terms(token.children, scope.game, scope.entry))
            result.uses.update(child.meta["entry"] for child in token.children if "entry" in child.meta)
    if has_embeds:
        result.tokens = [each for token in result.tokens for each in _with_note(token, scope, result)]
    return result


def _with_note(token: Token, scope: Scope, result: Resolved) -> list[Token]:
    """A token, or those of the note that it stands for. The note's mistakes are told on its own page."""
    if token.type != "note" or not token.map:
        return [token]
    inside, line = scope.inside(token.meta["embed"]), token.map[0]
    reading = Reading(page=inside.page, prefix=f"note-{len(inside.within)}-{line}")
    note = resolve(token.content, inside, reading=reading)
    result.links += ((line, address) for _, address in note.links)
    result.uses |= note.uses
    for each in note.tokens:
        each.map = each.map and token.map
    opening = Token("note_open", "div", 1, attrs={"class": "rb-embed"}, block=True)
    return [opening, *note.tokens, Token("note_close", "div", -1, block=True)]


def _kept(children: list[Token], scope: Scope) -> Iterator[Token]:
    """Without the links into games that are left out, whose words stay."""
    is_dropped = False
    for token in children:
        if "href" in token.attrs and scope.leaves_out(str(token.attrs["href"])):
            del token.attrs["href"]
            if is_dropped := token.type == "link_open":
                continue
        if is_dropped and token.type == "link_close":
            is_dropped = False
        else:
            yield token


def _look_up(children: Iterator[Token], scope: Scope, first_line: int, result: Resolved) -> Iterator[Token]:
    line, in_link = first_line, False
    for token in children:
        line = first_line + token.meta["line"] if "line" in token.meta else line
        try:
            if token.type == "figure" and scope.page and not any(game.entries for game in scope.games):
                yield _text(f"{{{token.content}}}")  # In a book without entries, braces are only braces.
            elif token.type == "figure":
                yield _text(scope.figure(token.content))
            elif token.type == "reference":
                target, _, label = token.content.replace("\\|", "|").partition("|")
                if address := scope.page_link(target.strip()):
                    words = _text(plain_words(label) or scope.page_words(target.strip()))
                    result.links.append((line, address[2:]))
                    opening = Token("link_open", "a", 1, attrs={"href": address})
                    yield from [words] if in_link else [opening, words, Token("link_close", "a", -1)]
                    continue
                game, entry, name = scope.find(target.strip())
                label = re.sub(r"\{([\w.-]+)\}", lambda found: scope.figure(found[1]), label.strip()) or name
                yield from [_text(label)] if in_link else _link(game, entry, label)
            elif token.type in ("link_open", "image"):
                in_link = in_link or token.type == "link_open"
                attribute = "src" if token.type == "image" else "href"
                token.attrs[attribute] = address = scope.address(str(token.attrs[attribute]))
                if address.startswith("@/"):
                    result.links.append((line, address[2:]))
                yield token
            elif token.type == "html_open":
                in_link = in_link or token.tag == "a"
                for attribute in token.attrs.keys() & {"href", "src"}:
                    token.attrs[attribute] = address = scope.address(str(token.attrs[attribute]))
                    if address.startswith("@/"):
                        result.links.append((line, address[2:]))
                yield token
            elif token.type == "softbreak":
                line += 1
                yield _text(" ")  # A term may run over the end of a line.
            else:
                line += token.type == "hardbreak"
                in_link = in_link and token.tag != "a"
                yield token
        except RuleError as error:
            is_dead = token.type == "reference" and scope.page
            names_entry = token.type == "figure" and "." in token.content and scope.page
            (result.dead if is_dead or names_entry else result.mistakes).append((line, error.message))
            if is_dead:
                target, _, label = token.content.replace("\\|", "|").partition("|")
                token.content = plain_words(label) or target
            elif token.type == "figure":
                token.content = f"{{{token.content}}}"
            yield token if token.type in ("link_open", "image") else _text(token.content)


def _joined(tokens: Iterator[Token]) -> list[Token]:
    """Neighbouring texts as one, so that "Cleave {amount}" reads as a term with its number."""
    joined: list[Token] = []
    for token in tokens:
        if token.type == "text" and joined and joined[-1].type == "text":
            joined[-1].content += token.content
        else:
            joined.append(token)
    return joined


def _link_terms(children: list[Token], game: Game, own: Entry | None) -> Iterator[Token]:
    linked = {child.meta["entry"] for child in children if "entry" in child.meta}
    if own:
        linked.add((game.id, own.id))
    depth = 0
    for token in children:
        if token.tag in ("a", "code", "pre", "summary", "svg") and token.type != "code_inline":
            depth = max(depth + (1 if token.type.endswith("_open") else -1), 0)
        if token.type != "text" or depth:
            yield token
            continue
        done = 0
        for start, end, entry in lexicon_of(game).terms_in(token.content):
            if (game.id, entry.id) not in linked:
                linked.add((game.id, entry.id))
                yield _text(token.content[done:start])
                yield from _link(game, entry, token.content[start:end])
                done = end
        yield _text(token.content[done:])


def _text(content: str) -> Token:
    return Token("text", "", 0, content=content)


def _link(game: Game, entry: Entry, label: str) -> list[Token]:
    opening = Token("link_open", "a", 1, meta={"entry": (game.id, entry.id)})
    opening.attrs = {
        "class": "rb-ref",
        "href": "@/" + entry_path(game.id, entry.id),
        "data-entry": f"{game.id}/{entry.id}",
    }
    return [opening, _text(label), Token("link_close", "a", -1)]
