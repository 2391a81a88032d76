"""The names that a game's list rules may use, gathered once for all of its checks."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from rules_py.entries import Fault
from rules_py.lists.game import ListGame
from rules_py.lists.index import STEP
from rules_py.lists.model import Category, Offer, Option, written_offers
from rules_py.lists.profiles import DESCRIPTION
from rules_py.lists.stats import column_ids
from rules_py.names import Matcher

Path = tuple[str | int, ...]


class Vocabulary:
    """What a test, a scope or a sum can name."""

    def __init__(self, game: ListGame) -> None:
        rules = game.lists
        assert rules
        self._game, self._rules, self._matcher = game, rules, Matcher()
        self.costs = [each.id for each in rules.costs]
        self.stats = [each.id for each in rules.stats]
        self.traits = {each.id: each.values for each in rules.traits}
        self.columns = [*self.stats, *self.traits]
        self.sums = ["selections", "forces", "size", *self.costs, *(f"limit:{each}" for each in self.costs)]

    @cached_property
    def marks(self) -> frozenset[str]:
        """Every test that is passed by name: tags, ids, offers, headings and factions."""
        game = self._game
        return game.list_tags.union(
            game.list_index.options,
            (f"offer{STEP}{each.id}" for each in self._offers),
            (f"heading{STEP}{each}" for each in game.list_tags),
            (f"faction{STEP}{each.id}" for each in game.factions),
        )

    @cached_property
    def scopes(self) -> frozenset[str]:
        """All that `within` can be."""
        return self.marks | {"self", "itself", "parent", "ancestors"}

    @cached_property
    def bounds(self) -> frozenset[str]:
        """All that a change's `bounds` can name."""
        holders: Iterable[Option | Offer] = (*self._game.list_index.options.values(), *self._offers)
        return frozenset(quota.id for each in holders for quota in each.quotas if quota.id) | {"start"}

    @cached_property
    def texts(self) -> frozenset[str]:
        """All that a change's `rewrites` can name."""
        options = self._game.list_index.options.values()
        holders: Iterable[Option | Offer | Category] = (*options, *self._offers, *self._rules.categories)
        profiles = (*self._game.profiles, *(profile for each in holders for profile in each.profiles))
        columns = (column for each in profiles for column in each.values)
        return frozenset({"name", "remark", DESCRIPTION, *column_ids(self._rules), *columns})

    @cached_property
    def _offers(self) -> list[Offer]:
        return written_offers(
            self._game.list_index.options.values(), self._rules.categories, self._game.offers
        )

    @cached_property
    def _spellings(self) -> dict[str, set[str]]:
        """The tags, and the tests of a value such as `role:Elite`, by their lower case."""
        game, found = self._game, defaultdict(set)
        cells = (pair for each in game.list_index.options.values() for pair in each.traits.items())
        for each in () if game.is_imported else (*game.list_tags, *map(":".join, cells)):
            found[each.casefold()].add(each)
        return found

    def two_spellings(self, name: str, path: Path, *, may_be_new: bool = False) -> Iterator[Fault]:
        """The warning, if a test would miss what is written with other capitals."""
        written = self._spellings.get(name.casefold(), set())
        if (may_be_new or name in written) and (others := written - {name}):
            message = f"“{name}” does not match “{min(others)}”. Write both with the same capitals."
            yield Fault(message, path, is_warning=True)

    def unknown(self, name: str, known: Collection[str], what: str, path: Path) -> Iterator[Fault]:
        """The fault, if the name is not a known one."""
        if name not in known:
            match = self._matcher.near(name, known)
            yield Fault(f"“{name}” is not {what}." + (f" Did you mean “{match}”?" if match else ""), path)
