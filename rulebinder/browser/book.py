"""`book`, the templates' way to a game's links and rule text, in pages and calculators alike."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup, escape

from rules_py.entries import Entry
from rules_py.game import Game
from rules_py.language import current

#: Gives the HTML of (Markdown, the id of the entry that it belongs to or "", whether it is inline).
#: The build renders it; the browser looks up what the build rendered.
Render = Callable[[str, str, bool], str]


def entry_path(game_id: str, entry_id: str) -> str:
    """An entry's permalink, from the site's root."""
    return f"{game_id}/rules/{entry_id}.html"


def relocate(html: str, root: str) -> str:
    """Point the `@/` links of some HTML at the site's root, which is `root` from here (such as `../`)."""
    return html.replace(' href="@/', f' href="{root}').replace(' src="@/', f' src="{root}')


class Book:
    """One game, as templates see it."""

    def __init__(self, game: Game, render: Render) -> None:
        #: A `Game` with the sections of its extensions.
        self.game: Any = game
        #: In the browser each game has only the messages that it needs.
        self.language = current()
        self._render = render

    def url(self, entry_id: str) -> str:
        """The address of an entry's own page."""
        return "@/" + entry_path(self.game.id, entry_id)

    def ref(self, entry_id: str, label: str | None = None) -> Markup:
        """A link to an entry, which opens its definition in place. One without a page is only named."""
        name = self.game.name_of(entry_id) if label is None else label
        if not (page := self.game.page_of(entry_id)):
            return escape(name)
        # Not `Markup.format`, which is slow for what an edit draws on every line.
        url, entry = escape(self.url(page)), escape(f"{self.game.id}/{page}")
        return Markup(f'<a class="rb-ref" href="{url}" data-entry="{entry}">{escape(name)}</a>')

    def drawn_as(self, entry: Entry) -> Any:
        """What an extension draws in place of an entry's usual body. A calculator draws the usual one."""
        return None

    def text(self, text: str, entry: Entry | None = None) -> Markup:
        """One of the game's `Text` fields as paragraphs; `entry` is the entry that holds it."""
        return Markup(self._render(text, entry.id if entry else "", False))

    def inline(self, text: str, entry: Entry | None = None) -> Markup:
        """The same, without a paragraph around it."""
        return Markup(self._render(text, entry.id if entry else "", True))
