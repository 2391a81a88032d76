"""Rule text and page bodies as HTML."""

import re
from collections.abc import Callable, Set
from functools import cache
from html import escape

from rulebinder.browser.book import Book
from rulebinder.decoding import decode
from rulebinder.link.addresses import Addresses
from rulebinder.link.blocks import Call, blocks_of, read_block, unknown_block
from rulebinder.link.notes import anchor_blocks
from rulebinder.link.resolve import Resolved, resolve
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import to_html
from rulebinder.markup.anchors import set_anchors
from rulebinder.markup.extensions import extensions_in, snippet_option
from rulebinder.markup.reading import Reading
from rulebinder.markup.snippets import snippet_file
from rulebinder.project import Page, Project
from rules_py.errors import Unreadable
from rules_py.game import Game

_ID_SETTING = re.compile(r'\b(?!group|kind|title)\w+=(?:"[^"]*"|\S+)')


def book_for(project: Project, game: Game) -> Book:
    """A game's book, which renders its text on demand."""

    @cache
    def render(text: str, entry_id: str, inline: bool) -> str:
        scope = Scope(game, project.games, game.entries.get(entry_id), left_out=project.games_left_out)
        return to_html(resolve(text, scope, inline=inline).tokens)

    return Book(game, render)


def reading_of(project: Project, page: Page) -> Reading:
    """What a page is read with: its snippets are looked for as `pymdownx.snippets` says, then beside it."""
    settings = project.settings.values

    def snippet(name: str) -> str:
        bases = [project.root / each for each in (*snippet_option(settings, "base_path"), ".")]
        file = snippet_file(name, project.root, [*bases, project.docs, (project.docs / page.path).parent])
        try:
            return decode(file.read_bytes())
        except OSError as error:
            raise Unreadable(f"The snippet “{name}” cannot be read: {error.strerror}.") from None

    appended = snippet_option(settings, "auto_append") if page.source else ()
    breaks = "nl2br" in extensions_in(settings) or (not settings and (project.docs / ".obsidian").is_dir())
    return Reading(page=page.path, snippet=snippet, appended=appended, breaks=breaks)


def undrawn_bodies(_: Project) -> dict[str, Resolved]:
    """For `Project.derived`: by address, the bodies that checking left. Whoever draws one takes it out."""
    return {}


def resolve_page(project: Project, page: Page) -> Resolved:
    """A page's body, looked up."""
    game = project.game(page.game) if page.game else None
    addresses = project.derived(Addresses)
    body = resolve(
        page.body,
        Scope(game, project.games, page=page.path, addresses=addresses, left_out=project.games_left_out),
        reading=reading_of(project, page),
    )
    if any(each.at_root for each in project.games):
        # A book's links were written for MkDocs or for GitHub.
        body.repeat_sign = "_" if project.settings.values else "-"
    if "^" in page.body:
        anchor_blocks(body.tokens, addresses.block_ids)
    if calls := [token for token in body.tokens if token.type == "block"]:
        known = project.derived(_block_names)
        for token in calls:
            if game and not token.content.isascii():
                token.content = _ID_SETTING.sub(lambda found: _todays_ids(found[0], game), token.content)
            if (name := next(iter(token.content.split()), "")) not in known:
                # Only a project with data is likely to have meant a block.
                told = body.dead if any(project.data.values()) else body.mistakes
                told.append((token.map[0] if token.map else 0, unknown_block("block", name, known)))
                token.type, token.content = "html_block", f"<p>:: {escape(token.content)}</p>\n"
    return body


def _block_names(project: Project) -> list[str]:
    return [*blocks_of(project.root), "calculator"]


def _todays_ids(setting: str, game: Game) -> str:
    return re.sub(r"[\w.-]+", lambda word: game.todays_id(word[0]), setting)


def page_html(body: Resolved, draw: Callable[[Call, int], str], taken: Set[str] = frozenset()) -> str:
    """A checked page's body. `draw` gives a block's HTML and is told its line.

    `taken` holds the blocks' anchors once all are drawn.
    """
    for token in body.tokens:
        if token.type == "block":
            html = draw(read_block(token.content), token.map[0] if token.map else 0) + "\n"
            token.type, token.content, token.meta["html"] = "drawn", html, html
    # An entry's anchor is its id, so a heading of the same name gives way to it.
    set_anchors(body.tokens, set(taken), body.repeat_sign)
    return to_html(body.tokens)
