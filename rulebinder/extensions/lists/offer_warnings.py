"""Units that the builder would leave out, or show as upgrades, without a word."""

from collections.abc import Iterator

from rulebinder.project import Mistake, Project
from rules_py.game import Game
from rules_py.lists.game import ListGame
from rules_py.lists.model import Category, Offer, Option, Unit, written_offers
from rules_py.wording import listed


def warnings(project: Project, game: Game) -> Iterator[Mistake]:
    """One for each cause, at the first unit that it touches."""
    if not isinstance(game, ListGame) or not game.lists or game.is_imported:
        return
    index, categories = game.list_index, game.lists.categories
    offers = written_offers(index.options.values(), categories, game.offers)
    for offer in offers:
        if len(offer.tagged) > 1 and not offer.own and not index.tagged(offer.tagged):
            message = (
                f"The offer “{offer.name}” asks for all of the tags {listed(offer.tagged)}, and nothing has"
                " them all. Write one offer for each tag."
            )
            yield Mistake(project.place_of(game), message, "warning")

    def held(offer: Offer) -> tuple[str, ...]:
        return (*offer.choices, *(index.tagged(offer.tagged) if offer.tagged else ()))

    units = [each for each in map(index.option, (unit.id for unit in game.units)) if isinstance(each, Unit)]
    offered = {one for each in offers for one in held(each)} | {each.base for each in index.options.values()}
    roots: list[Category | Option] = [*(each for each in categories if each.tag == "list"), *game.factions]
    at_root = {one for root in roots for each in root.offers if "unit" not in each.tags for one in held(each)}
    causes = {
        "is in no offer, so no list can take it. Give its faction"
        " “offers: [{id: units, name: Units, tagged: [unit]}]”, and it the tag “unit”.": [
            each for each in units if each.id not in offered and any(each.costs.values())
        ],
        "lacks the tag “unit”, so the builder takes it for an upgrade of the list.": [
            each for each in units if each.id in at_root and "unit" not in each.tags
        ],
    }
    for cause, found in causes.items():
        if found:
            more = f" The same holds for {len(found) - 1} more." * (len(found) > 1)
            yield Mistake(project.places[game.id, found[0].id], f"{found[0].name} {cause}{more}", "warning")
