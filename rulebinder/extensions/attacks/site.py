"""The calculator's page, and the ways to it."""

import re
from collections.abc import Iterator

from rulebinder.extensions.lists.site import builder_page
from rulebinder.project import Project
from rulebinder.render.site import SiteBook
from rules_py.attacks.model import AttackGame
from rules_py.entries import Entry
from rules_py.extension import MadePage
from rules_py.links import to_link
from rules_py.wording import say

_CALL = re.compile(r"^:: +calculator +attack(?!\S)", re.MULTILINE)


def pages(project: Project, game: AttackGame) -> Iterator[MadePage]:
    """A game that describes its attacks gets the calculator, unless one of its own pages has it."""
    if game.attack and not any(_CALL.search(page.body) for page in project.pages if page.game == game.id):
        builder = builder_page(project, game.id)
        yield MadePage(
            path="attack-odds.html",
            title=say("Attack odds"),
            summary=say("What kills this? The exact odds of any unit against any other."),
            body=":: calculator attack",
            section=builder.section if builder else "",
            order=builder.order if builder else 0,
            wide=True,
        )


def calculator_url(book: SiteBook) -> str:
    """The address of the game's attack calculator; empty if it has none."""

    def find() -> str:
        calls = book.site.calls(book.game.id, "calculator")
        return next((f"@/{path}" for path, call in calls if call.calculator == "attack"), "")

    return book.site.once(("attack", book.game.id), find)


def unit_url(book: SiteBook, unit: Entry, faction: str, role: str) -> str:
    """The address that opens a unit as the attacker, or as the target of all of the player's list."""
    named = {
        "role": role,
        "tab": "pair" if role == "attacker" else "threats",
        "faction": faction,
        "unit": unit.id,
    }
    url = calculator_url(book)
    return url and f"{url}#~attack={to_link(1, named)}"
