"""A game's datasheets, and the lists of them that its pages show."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from urllib.parse import urlencode

from rulebinder.browser.book import entry_path
from rulebinder.extensions.lists.datasheets.choices import Walk
from rulebinder.extensions.lists.datasheets.joins import Lines, join_lines
from rulebinder.extensions.lists.datasheets.lines import anchored
from rulebinder.extensions.lists.datasheets.model import BY_CHOICES, Datasheet
from rulebinder.extensions.lists.datasheets.tables import Linker, rows_by_tag, tables
from rulebinder.extensions.lists.datasheets.words import price
from rulebinder.extensions.lists.datasheets.writer import Writer
from rules_py.entries import Entry
from rules_py.lists.faction_names import FactionName, faction_names
from rules_py.lists.fielding import Fielding, Place
from rules_py.lists.game import ListGame
from rules_py.lists.index import Group
from rules_py.lists.model import Faction, Option
from rules_py.lists.terms import Costs
from rules_py.lists.tree import Node
from rules_py.names import fold
from rules_py.wording import listed, say


def needs_datasheet(game: ListGame, entry: Entry) -> bool:
    """Whether an entry says more than a plain stat block can show."""
    if not isinstance(entry, Option):
        return False
    if entry.profiles or entry.quotas or entry.base or entry.force or entry.code:
        return True
    if rows_by_tag(game, entry.tags):
        return True
    # A price for each of something has no place on a stat block, neither its own nor a choice's.
    choices = (game.entries.get(choice) for offer in entry.offers for choice in offer.choices)
    if any(c.per and c.costs for each in (entry, *choices) if isinstance(each, Option) for c in each.changes):
        return True
    return any(
        each.control == "fit" or each.offers or each.base or any(c not in game.entries for c in each.choices)
        for each in entry.offers
    )


class Datasheets:
    """Each is worked out when it is first asked for."""

    def __init__(self, game: ListGame, faction_pages: Mapping[str, str], shared_page: str) -> None:
        """`faction_pages` and `shared_page` are the addresses of the pages that have those blocks."""
        self._game, self._faction_pages, self._shared_page = game, faction_pages, shared_page
        self._fielding, self._linker = Fielding(game), Linker(game)
        self._sheets: dict[str, Datasheet] = {}

    def of(self, entry: Entry) -> Datasheet | None:
        """An entry's datasheet, if it needs one."""
        if entry.id not in self._sheets and (needs_datasheet(self._game, entry) or entry.id in self._joins):
            option = self._game.list_index.option(entry.id)
            assert option
            self._sheets[entry.id] = self._writer.sheet(option, self._joins.get(option.id, ()))
        return self._sheets.get(entry.id)

    def starting_costs(self, option: Option) -> Costs:
        """The price that an entry's own page gives, with the types that are hidden or written as 0."""
        if not needs_datasheet(self._game, option):
            return option.costs
        costs = self._fielding.alone(option).costs
        return {kind: amount for kind, amount in costs.items() if amount or kind in option.costs}

    def unit_url(self, page: str, faction: str) -> str:
        """The address of an entry's datasheet, as one faction has it."""
        fielding = self.fielded_by(page)
        has_own = len(fielding) > 1 and faction in fielding
        return "@/" + entry_path(self._game.id, page) + f"#for-{faction}" * has_own

    def fielded_by(self, page: str) -> list[str]:
        """The factions that an entry's datasheet gives terms for. None if it has no datasheet."""
        sheet = self.of(self._game.entries[page])
        return [each.faction.id for each in sheet.every_fielded] if sheet else []

    def short_name(self, faction: Faction) -> str:
        """What a faction is called in a menu."""
        return self._names[faction.id].short

    def keyword_url(self, faction: str, keyword: str) -> str:
        """The address of a faction's units that have a keyword."""
        if faction not in self._faction_pages:
            return self.faction_url(faction)
        return f"{self.faction_url(faction)}?{urlencode({'keywords': keyword})}#its-units"

    def limits(self, sheet: Datasheet) -> list[str]:
        """An entry's limits for all its factions. One that only some of them have names them."""
        having: dict[str, list[str]] = {words: [] for words in sheet.limits}
        every = [each for each in sheet.every_fielded if each.faction in sheet.factions]
        for each in every:
            for words in each.limits:
                having.setdefault(words, []).append(self.short_name(each.faction))
        return [
            say("{limit} for {factions}", limit=words, factions=listed(names))
            if len(names) < len(every)
            else words
            for words, names in having.items()
        ]

    def other_prices(self, sheet: Datasheet) -> list[str]:
        """In sentences, what an entry costs the factions that pay another price than the usual one."""
        paying: dict[str, list[str]] = {}
        for each in sheet.every_fielded:
            if each.costs != sheet.costs and (cost := price(self._game, each.costs)):
                paying.setdefault(cost, []).append(self.short_name(each.faction))
        return [
            say("It costs {price} for {factions}.", price=cost, factions=listed(names))
            for cost, names in paying.items()
        ]

    def by_faction(self, entries: Iterable[str]) -> list[tuple[Faction, list[Entry]]]:
        """Those of some entries that factions field, each under its own faction, and each name once there."""
        found: dict[str, dict[str, Entry]] = {}
        for entry in (self._game.entries[each] for each in entries if each in self._fielding.by_page):
            if not self.of(entry):
                continue
            home = self._fielding.by_page[entry.id][0].faction
            found.setdefault(home.id, {}).setdefault(entry.name, entry)
        factions = sorted(self._game.factions, key=lambda each: fold(self.short_name(each)))
        return [(each, list(found[each.id].values())) for each in factions if each.id in found]

    def faction_url(self, faction: str) -> str:
        """The best page for a faction."""
        return "@/" + self._faction_pages.get(faction, entry_path(self._game.id, faction))

    @property
    def linker(self) -> Linker:
        """What links the terms in its texts."""
        return self._linker

    def places(self, faction: str) -> list[Place]:
        """Where a faction is offered each of its entries, from A to Z."""
        return self._fielding.by_faction[faction]

    def costs_its_choices(self, place: Place) -> bool:
        """Whether an entry has no price but that of what is chosen for it."""
        sheet = self.of(self._game.entries[place.page])
        return bool(sheet and say(BY_CHOICES) in sheet.prices)

    def roster(self, faction: str, *, hidden: bool = False) -> list[tuple[str, list[tuple[Place, str]]]]:
        """A faction's entries and their prices, under their headings in the order of its forces."""
        categories = self._game.list_index.categories
        forces = (force.option for force in self._fielding.forces[faction] if force.option)
        names = (categories[tag].name for force in forces for tag in force.headings if tag in categories)
        found: dict[str, list[tuple[Place, str]]] = {name: [] for name in names}
        for place in self._fielding.by_faction[faction]:
            if place.hidden == hidden:
                cost = price(self._game, self._costs(place))
                if not cost and self.costs_its_choices(place):
                    cost = say("price varies")
                found.setdefault(place.heading or say("Other"), []).append((place, cost))
        return [(heading, places) for heading, places in found.items() if places]

    def unit_count(self, faction: str) -> int:
        """How many units a new list of a faction is offered."""
        places = (each for each in self.places(faction) if not each.hidden and not each.is_setting)
        return sum(self._game.entries[each.page].kind == "unit" for each in places)

    def at_home(self, faction: str) -> list[Entry]:
        """The entries that a book prints with this faction, in the order of its roster."""
        rows = (*self.roster(faction), *self.roster(faction, hidden=True))
        pages = (place.page for _, places in rows for place, _ in places)
        homes = self._fielding.by_page
        return [self._game.entries[page] for page in pages if homes[page][0].faction.id == faction]

    def forces(self, faction: str) -> list[Node]:
        """The forces that a faction may start with."""
        return self._fielding.forces[faction]

    def shared_url(self, offer: str) -> str:
        """Where a large offer is shown."""
        return f"@/{self._faction_pages.get(self._owner(offer), self._shared_page)}#shared-{offer}"

    def shared(self, faction: str = "") -> list[tuple[str, Datasheet]]:
        """The large offers of one faction alone or, for "", the rest, each with its id."""
        own = [(key, sheet) for key, sheet in self._shared.items() if self._owner(key) == faction]
        return sorted(own, key=lambda each: (fold(each[1].options.name), each[0]))

    @cached_property
    def _joins(self) -> Mapping[str, Lines]:
        return join_lines(self._game, self._fielding)

    @cached_property
    def _names(self) -> Mapping[str, FactionName]:
        return faction_names(self._game)

    @cached_property
    def _writer(self) -> Writer:
        return Writer(self._game, self._fielding, self._linker, shares=bool(self._shared_page))

    @cached_property
    def _shared(self) -> dict[str, Datasheet]:
        for entry in self._game.entries.values():
            self.of(entry)
        writer, found = self._writer, dict[str, Datasheet]()
        linked = dict.fromkeys(writer.met, 0)
        for key, node in writer.met.items():
            # As it was written, without what one unit's link to it adds.
            group = Group(self._game.list_index, self._game.list_index.offers[key], None)
            walk = Walk(self._linker, linked, in_place=True, everything=True)
            options = walk.offer(node, group, "", 0)
            assert options
            found[key] = Datasheet(
                options=anchored(options, f"shared-{key}"),
                tables=tables(walk.found, self._linker),
                factions=tuple(each for each in self._game.factions if each.id in writer.users[key]),
                unsupported=tuple(walk.unsupported),
                cut_short=walk.cut_short,
                choices=walk.count,
                hidden=key not in writer.on_show,
            )
        return found

    def _costs(self, place: Place) -> Costs:
        """The price that the faction's version of its datasheet gives."""
        sheet = self.of(self._game.entries[place.page])
        own = (each.costs for each in (sheet.every_fielded if sheet else ()) if each.faction is place.faction)
        return next(own, None) or self._fielding.starting_costs(place)

    def _owner(self, offer: str) -> str:
        first, *others = self._writer.users[offer] if offer in self._shared else ("",)
        return first if first in self._faction_pages and not others and self._game.factions[1:] else ""
