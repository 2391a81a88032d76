"""`book`, the templates' way to a game's links and rule text, in pages and calculators alike."""

from collections.abc import Callable, Mapping

from markupsafe import Markup, escape

from rules_py.entries import Entry
from rules_py.game import Game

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

    def __init__(self, game: Game, render: Render, names: Mapping[str, str] | None = None) -> None:
        """With `names`, which has every entry's by its id, a link needs nothing else of its entry."""
        self.game = game
        self._render = render
        self._names = names

    def url(self, entry_id: str) -> str:
        """The address of an entry's own page."""
        return "@/" + entry_path(self.game.id, entry_id)

    def ref(self, entry_id: str, label: str | None = None) -> Markup:
        """A link to an entry, which opens its definition in place. A part has its base's, or none."""
        entries = self.game.entries
        if entry_id not in entries and (part := self.game.list_index.option(entry_id)):
            page, name = self.game.list_index.page(entry_id), part.name if label is None else label
            return self.ref(page, name) if page else escape(name)
        name = (
            label if label is not None else self._names[entry_id] if self._names else entries[entry_id].name
        )
        link = Markup('<a class="rb-ref" href="{}" data-entry="{}/{}">{}</a>')
        return link.format(self.url(entry_id), self.game.id, entry_id, name)

    def text(self, text: str, entry: Entry | None = None) -> Markup:
        """One of the game's `Text` fields as paragraphs; `entry` is the entry that holds it."""
        return Markup(self._render(text, entry.id if entry else "", False))

    def inline(self, text: str, entry: Entry | None = None) -> Markup:
        """The same, without a paragraph around it."""
        return Markup(self._render(text, entry.id if entry else "", True))
