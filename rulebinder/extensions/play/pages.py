"""The play screen's page."""

from collections.abc import Iterator
from urllib.parse import quote

from rulebinder.extensions.lists.site import builder_page
from rulebinder.project import Project
from rules_py.extension import MadePage
from rules_py.lists.game import ListGame
from rules_py.wording import say


def pages(project: Project, game: ListGame) -> Iterator[MadePage]:
    """A game with a builder gets the screen, at the address to which the builder's Play buttons lead."""
    builder = builder_page(project, game.id)
    if game.lists and builder:
        yield MadePage(
            path="at-the-table.html",
            title=say("At the table"),
            summary=say("A whole game on one screen: both armies, their wounds, the round and the score."),
            body=f":: calculator play builder={quote(builder.path)}",
            section=builder.section,
            order=builder.order,
            wide=True,
        )
