"""The choices that a selection offers, as the picker shows them."""

from dataclasses import dataclass
from functools import lru_cache

from rules_py.lists import edits, engine
from rules_py.lists.builder.amounts import price
from rules_py.lists.builder.state import Picker
from rules_py.lists.game import ListGame
from rules_py.lists.model import Offer, Option, Unit
from rules_py.lists.report import Problem, Report
from rules_py.lists.tree import Node, list_rules
from rules_py.names import fold
from rules_py.wording import say

#: A picker with more choices than this can be searched.
MOST_UNSEARCHED = 8


@dataclass(frozen=True)
class Choice:
    """An option, with its price and the rules that taking it would break."""

    id: str
    name: str
    price: str
    size: str
    traits: tuple[tuple[str, str], ...]
    taken: int
    problems: tuple[Problem, ...]
    stats: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Menu:
    """An open picker."""

    key: int
    name: str
    title: str
    groups: tuple[tuple[Offer, tuple[Choice, ...]], ...]
    own_offers: tuple[Offer, ...]
    #: Whether the own entry's form asks for a size and traits.
    own_unit: bool
    searchable: bool = False

    @property
    def own_only(self) -> bool:
        """Whether the data offers nothing here."""
        return not self.searchable and not any(choices for _, choices in self.groups)


def matching(search: str, *texts: str) -> bool:
    """Whether every word of a search is in these texts, whatever its case and accents."""
    words = fold(search).split()
    return not words or all(word in fold(" ".join(texts)) for word in words)


def plain_offers(node: Node) -> tuple[Offer, ...]:
    """The offers that are picked from in a dialog. Those that are `fit` are left folded up."""
    tops = (each for each in node.layout.top if each.offer.control != "fit")
    return tuple(group.offer for each in tops for group in each.walk())


def unit_offers(node: Node) -> tuple[Offer, ...]:
    """The offers whose choices get lines of their own."""
    return tuple(offer for offer in plain_offers(node) if _holds_units(node, offer))


def add_label(offers: tuple[Offer, ...]) -> str:
    """What adds from these offers. It names the tag that own entries get in all of them, if any."""
    if not offers:
        return ""
    shared = [tag for tag in offers[0].own if tag != "unit" and all(tag in each.own for each in offers)]
    return say("Add {kind}", kind=shared[0].replace("-", " ")) if shared else say("Add unit")


def own_stats(game: ListGame, option: Option | None) -> tuple[tuple[str, str], ...]:
    """The stats that are written on a unit itself, by their headings."""
    written, columns = option.stats if isinstance(option, Unit) else {}, list_rules(game).stats
    return tuple((each.short or each.name, written[each.id]) for each in columns if each.id in written)


def choices_of(report: Report, node: Node, offer: Offer) -> tuple[Choice, ...]:
    """An offer's choices. Each costs a check of the whole list, so only those on show are asked for."""
    rules, held = list_rules(node.game), node.taken(offer.id)
    found = []
    for candidate in engine.candidates(node.game, report, node.key, offer.id):
        option = candidate.option
        found.append(
            Choice(
                id=option.id,
                name=option.name,
                price=price(node.game, candidate.costs),
                size=rules.sized(option.size) if option.size > 1 else "",
                traits=tuple((t.name, option.traits[t.id]) for t in rules.traits if t.id in option.traits),
                taken=sum(each.selection.count for each in held if each.option is option),
                problems=candidate.problems,
                stats=() if option.traits else own_stats(node.game, option),
            )
        )
    return tuple(found)


def menu(report: Report, picker: Picker | None) -> Menu | None:
    """The open picker, unless its selection has gone."""
    if picker is None or picker.key not in report.nodes:
        return None
    node = report.nodes[picker.key]
    if picker.changing:
        return Menu(node.key, node.name, say("Change your entry"), (), (), node.is_unit)
    offers = tuple(offer for offer in plain_offers(node) if offer.id in picker.offers)
    title = offers[0].name if len(offers) == 1 else add_label(offers) or say("Add upgrade")
    every = [(offer, _listed(node, offer.id)) for offer in offers]
    groups = tuple(
        (offer, tuple(e for e in found if matching(picker.search, e.name, *(value for _, value in e.traits))))
        for offer, found in every
    )
    long = sum(len(found) for _, found in every) > MOST_UNSEARCHED
    own_offers = tuple(offer for offer in offers if offer.own)
    return Menu(node.key, node.name, title, groups, own_offers, bool(own_offers), long)


# A search asks again at each letter, of the very same checked list.
@lru_cache(maxsize=8)
def _listed(node: Node, offer_id: str) -> tuple[Choice, ...]:
    return choices_of(engine.check_current(node.game, node.army), node, edits.offer_of(node, offer_id))


def _holds_units(node: Node, offer: Offer) -> bool:
    if "unit" in (*offer.own, *offer.tags, *offer.tagged):
        return True
    if not offer.choices:
        # Asked for every line on every edit, so it avoids gathering the offer's choices.
        tagged = set(offer.tagged)
        options = (*node.game.units, *node.game.options) if tagged else ()
        return any("unit" in option.tags and tagged.issubset(option.tags) for option in options)
    return any("unit" in option.tags for option in node.choices(offer))
