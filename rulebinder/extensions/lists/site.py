"""What a site's templates can ask about army lists."""

from collections.abc import Iterator

from rulebinder.extensions.lists.datasheets.model import Datasheet
from rulebinder.extensions.lists.datasheets.sheets import Datasheets
from rulebinder.project import Page, Project
from rulebinder.render.site import Site, SiteBook
from rules_py.entries import Entry
from rules_py.links import to_link
from rules_py.lists.model import Option


def datasheets(site: Site, game_id: str) -> Datasheets:
    """A game's datasheets."""

    def make() -> Datasheets:
        factions = {call.args.get("id", ""): path for path, call in site.calls(game_id, "faction")}
        shared = next((path for path, _ in site.calls(game_id, "shared-options")), "")
        return Datasheets(site.book(game_id).game, factions, shared)

    return site.once(("datasheets", game_id), make)


def builder(site: Site, game_id: str, faction: str = "") -> str:
    """The address of a game's army builder, if it has one; with a faction, of a new list in it."""
    path = next((path for path, call in site.calls(game_id, "calculator") if call.calculator == "army"), "")
    return f"{path}#~army={to_link(1, {'faction': faction})}" if path and faction else path


def add_url(book: SiteBook, entry: Entry, faction: str) -> str:
    """The address that adds a unit to the player's list of a faction; empty if the game has no builder."""
    path = book.site.once(("builder", book.game.id), lambda: builder(book.site, book.game.id))
    return path and f"@/{path}#~army={to_link(1, {'faction': faction, 'add': entry.id})}"


def sheets(book: SiteBook) -> Datasheets:
    """The datasheets of the book's game."""
    return datasheets(book.site, book.game.id)


def datasheet(book: SiteBook, entry: Entry) -> Datasheet | None:
    """An entry's datasheet, if it needs one."""
    return sheets(book).of(entry) if isinstance(entry, Option) else None


def users_by_faction(book: SiteBook, users: list[str]) -> list[tuple[str, list[Entry]]]:
    """The units among some entries, under their factions, in a game that has several."""
    found = sheets(book).by_faction(users) if book.game.factions[1:] else []
    return [(sheets(book).short_name(faction), entries) for faction, entries in found]


def refers_to(book: SiteBook, entry: Entry) -> Iterator[str] | None:
    """The rules and options on an entry's datasheet, if it has one."""
    sheet = sheets(book).of(entry)
    return (ref for each in sheet.versions for ref in _on(each)) if sheet else None


def _on(sheet: Datasheet) -> Iterator[str]:
    yield from (each.rule for each in (*sheet.rules, *sheet.other_rules))
    yield from (each.rule for labels in sheet.labels for each in labels.rules)
    waiting = list(sheet.options.lines)
    while waiting:
        line = waiting.pop()
        waiting += line.lines
        yield from (each.rule for each in line.rules)
        if line.page:
            yield line.page


def builder_page(project: Project, game_id: str) -> Page | None:
    """The page of a game's army builder, beside which other calculators get theirs."""
    return next((e for e in project.pages if e.game == game_id and ":: calculator army" in e.body), None)
