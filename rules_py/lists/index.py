"""A game's list data as the engine needs it: variants joined to their bases, and offers in their places.

Everything is worked out when it is first asked for, since a list touches little of a large game.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from rules_py.limits import SAME_OFFER, Condition, Query
from rules_py.lists.model import Category, Faction, Offer, Option, Part, Profile
from rules_py.lists.terms import Change, Quota
from rules_py.lists.variants import offer_on, option_on

#: Joins the ids of nested offers into the id of one in its place, and starts the marks that are not tags.
STEP = "/"
#: The mark of what has changes for others, by which a list finds them without a search.
SENDS = f"sends{STEP}"
Based = TypeVar("Based", Option, Offer, Profile)


class Terms:
    """The changes and quotas of an option, offer or category, sorted by the stage that reads them."""

    def __init__(
        self,
        changes: tuple[Change, ...],
        quotas: tuple[Quota, ...] = (),
        marks: tuple[str, ...] = (),
        *,
        offer: bool = False,
    ) -> None:
        """`marks` are what it is counted by: its own first, and its last base's last."""
        #: The changes of others' prices, bounds, hiding and messages.
        self.sending = tuple(each for each in changes if each.is_sent)
        self.marks = frozenset((*marks, SENDS) if self.sending else marks)
        changes = tuple(each for each in changes if not each.is_sent)
        self.tagging = tuple(each for each in changes if each.tags or each.drops or each.heading)
        self.pricing = tuple(each for each in changes if each.costs)
        self.bounding = tuple(each for each in changes if each.bounds)
        #: Whether its price depends on its place in the list.
        self.placing = any(each.counts_earlier for each in self.pricing)
        self.hiding = tuple(each for each in changes if each.hidden is not None and not each.profiles)
        self.tagging_others = tuple(each for each in self.tagging if each.affects)
        self.claiming = tuple(c for c in self.tagging if any(_caps(each, c.tags) for each in c.when))
        self.defaulting = tuple(each for each in changes if each.default)
        self.telling = tuple(each for each in changes if each.problem or each.note)
        self.rewriting = tuple(each for each in changes if each.rewrites or each.profiles)
        self.naming = tuple(c for c in self.rewriting if c.rewrites in ("name", "remark") and not c.profiles)
        self.quotas = tuple((each, _counted(each, marks[0 if each.alone else -1])) for each in quotas)
        #: The changes of each quota, by its id.
        self.changed: dict[str, list[Change]] = {}
        for change in self.bounding:
            for name in change.bounds:
                self.changed.setdefault(name, []).append(change)
        self.minimums = tuple(
            (quota, query)
            for quota, query in self.quotas
            if quota.at_least is not None and (offer or not quota.count) and (offer or quota.within != "self")
        )
        #: The quotas that can be broken by taking none.
        self.needs = tuple(
            (quota, query)
            for quota, query in self.minimums
            if quota.at_least or not quota.id or quota.id in self.changed
        )


def _caps(condition: Condition, tags: tuple[str, ...]) -> bool:
    """Whether a condition holds only while few enough selections have one of these tags."""
    count = condition.count
    if condition.among:
        return condition.at_most is None and any(_caps(each, tags) for each in condition.among)
    capped = condition.at_most is not None or condition.less_than is not None
    tests_one = count.within in ("itself", "ancestors") or count.reach == "scope"
    return capped and not tests_one and any(each in tags for each in count.of)


def _counted(quota: Quota, mark: str) -> Query:
    if quota.count:
        return quota.count
    tests = (mark, SAME_OFFER) if quota.apart else (mark,)
    return Query(of=tests, within=quota.within, reach=quota.reach, subforces=quota.subforces, sum=quota.sum)


class Group:
    """An offer in its place: joined to its base, with its path from the offering selection as its id."""

    def __init__(self, index: "Index", written: Offer, outer: "Group | None") -> None:
        self._index, self.outer = index, outer
        self.lineage = index.lineage(written, index.offers)
        offer = written
        for base in self.lineage[1:]:
            offer = offer_on(base, offer)
        self.offer: Offer = replace(offer, id=outer.offer.id + STEP + offer.id) if outer else offer
        marks = tuple(f"offer{STEP}{each.id}" for each in self.lineage)
        self.own_marks = frozenset(marks)
        self.terms = Terms(
            index.ordered(offer.changes), offer.quotas, (offer.counts,) if offer.counts else marks, offer=True
        )
        if self.terms.sending:
            self.own_marks |= {SENDS}
            index.sending.add(SENDS)
        #: What a choice gains by being taken here.
        self.marks: frozenset[str] = self.own_marks | outer.marks if outer else self.own_marks
        #: The mark of what is taken from it, or of what it counts.
        self.mark = offer.counts or marks[0]
        self.tags: frozenset[str] = frozenset(offer.tags).union(outer.tags if outer else ())
        #: This one and those around it, the outermost first.
        self.path: tuple[Group, ...] = (*outer.path, self) if outer else (self,)

    @cached_property
    def inner(self) -> tuple["Group", ...]:
        """The offers directly inside it."""
        return tuple(Group(self._index, each, self) for each in self.offer.offers)

    @cached_property
    def choices(self) -> frozenset[str]:
        """The ids of its choices, of which there may be thousands."""
        return frozenset(self.offer.choices)

    @cached_property
    def needed(self) -> tuple[Option, ...]:
        """Its choices that may have to be taken."""
        index = self._index
        options = (index.option(each) for each in self.offer.choices)
        return tuple(each for each in options if each and index.terms(each).needs)

    @cached_property
    def bounded(self) -> tuple[Option, ...]:
        """Its choices that have a minimum, even of none."""
        options = map(self._index.option, self.offer.choices)
        return tuple(each for each in options if each and self._index.terms(each).minimums)

    @cached_property
    def starters(self) -> tuple[Option, ...]:
        """Its choices that may be taken at first."""
        index = self._index
        options = ((each, index.terms(each)) for each in map(index.option, self.offer.choices) if each)
        return tuple(
            each
            for each, terms in options
            if each.start or each.stacks or terms.needs or "start" in terms.changed
        )

    @cached_property
    def idle(self) -> bool:
        """Whether there is nothing to judge in it while nothing is taken from it."""
        asks = self.terms.needs or self.terms.telling or (self.offer.unsupported and not self.offer.counts)
        return not (asks or self.offer.offers or self.needed)

    def walk(self) -> Iterator["Group"]:
        """It and every offer inside it, outer ones first."""
        yield self
        for each in self.inner:
            yield from each.walk()


class Layout:
    """All that one kind of selection offers."""

    def __init__(self, index: "Index", offers: tuple[Offer, ...]) -> None:
        self.top = tuple(map(index.top_group, offers))
        self._found: dict[str, Group | None] = {}

    @cached_property
    def groups(self) -> tuple[Group, ...]:
        """Every offer at any depth."""
        return tuple(group for each in self.top for group in each.walk())

    @cached_property
    def offers(self) -> tuple[Offer, ...]:
        """The offer of each of `groups`."""
        return tuple(each.offer for each in self.groups)

    def find(self, offer_id: str) -> Group | None:
        """The offer at this path, found without unfolding the others."""
        if offer_id not in self._found:
            outer_id = offer_id.rpartition(STEP)[0]
            outer = self.find(outer_id) if outer_id and offer_id.count(STEP) < 100 else None
            near = (*self.top, *(outer.inner if outer else ()))
            self._found[offer_id] = next((each for each in near if each.offer.id == offer_id), None)
        return self._found[offer_id]


class Index:
    """Looks things up by id. The three mappings hold them as they were written."""

    def __init__(
        self,
        *,
        options: Mapping[str, Option],
        offers: Mapping[str, Offer],
        profiles: Mapping[str, Profile],
        categories: tuple[Category, ...],
        change_order: str = "written",
    ) -> None:
        self.by_operation = change_order == "operation"
        self.options, self.offers, self.profiles = options, offers, profiles
        self.categories = {each.tag: each for each in categories}
        #: The categories that are more than a name.
        self.ruling = tuple(
            (each, Terms(self.ordered(each.changes)))
            for each in categories
            if each.offers or each.own_offers or each.limits or each.changes
        )
        #: The marks of all that has changes for others, as far as it has been looked up.
        self.sending = {each.tag for each, terms in self.ruling if terms.sending}
        #: The categories that let a selection join others.
        self.joining = tuple(each for each in categories if each.associations)
        self._joined: dict[str, Option | None] = {}
        self._terms: dict[str, Terms] = {}
        self._tagged: dict[tuple[str, ...], tuple[str, ...]] = {}
        self._layouts: dict[tuple[object, ...], Layout] = {}
        #: By the identity of the offer, which its group keeps alive.
        self._groups: dict[int, Group] = {}

    def open(self, faction: str) -> None:
        """Have a faction's data at hand before its options are looked up. A whole game has it already."""

    def ordered(self, changes: tuple[Change, ...]) -> tuple[Change, ...]:
        """Changes in the order in which the game makes them."""
        return tuple(sorted(changes, key=lambda each: each.step)) if self.by_operation else changes

    @staticmethod
    def lineage(written: Based, shared: Mapping[str, Based]) -> tuple[Based, ...]:
        """A variant, its base, and so on. A missing base or a circle, which the loader reports, ends it."""
        found = [written]
        while (base := shared.get(found[-1].base)) and all(base is not each for each in found):
            found.append(base)
        return tuple(found)

    def option(self, option_id: str) -> Option | None:
        """An option, with all that it has from its bases."""
        if option_id not in self._joined:
            option = self.options.get(option_id)
            for base in self.lineage(option, self.options)[1:] if option else ():
                option = option and option_on(base, option)
            self._joined[option_id] = option
        return self._joined[option_id]

    def terms(self, option: Option) -> Terms:
        """The terms of an option that `option` gave."""
        if option.id not in self._terms:
            ids = tuple(each.id for each in self.lineage(option, self.options))
            self._terms[option.id] = Terms(self.ordered(option.changes), option.quotas, ids)
            self.sending |= self._terms[option.id].marks & {SENDS}
        return self._terms[option.id]

    def tagged(self, tags: tuple[str, ...]) -> tuple[str, ...]:
        """The ids of the options that have all of these tags."""
        if tags not in self._tagged:
            options = filter(None, map(self.option, self.options))
            self._tagged[tags] = tuple(each.id for each in options if set(tags) <= set(each.tags))
        return self._tagged[tags]

    def page(self, option_id: str) -> str:
        """The id of the entry that shows an option: its own or a base's. A mere part has none."""
        written = self.options.get(option_id)
        lineage = self.lineage(written, self.options) if written else ()
        return next((each.id for each in lineage if not isinstance(each, Part)), "")

    def profile(self, written: Profile) -> Profile:
        """A profile, with all that it has from its bases."""
        profile = written
        for base in self.lineage(written, self.profiles)[1:]:
            profile = replace(
                base,
                name=profile.name or base.name,
                values={**base.values, **profile.values},
                cite=base.cite or profile.cite,
                hidden=base.hidden or profile.hidden,
                changes=(*base.changes, *profile.changes),
            )
        return profile

    def layout(self, option: Option | None, categories: list[Category], faction: str) -> Layout:
        """What a selection with these categories offers. Only a force's depends on its faction."""
        home = self.option(faction) if option and option.force else None
        key = (option and option.id, home and home.id, *map(id, categories))
        if key not in self._layouts:
            shared = [offer for each in categories for offer in each.offers]
            own = option.offers if option else [offer for each in categories for offer in each.own_offers]
            brought = home.brings if isinstance(home, Faction) else ()
            self._layouts[key] = Layout(self, (*shared, *own, *brought))
        return self._layouts[key]

    def top_group(self, written: Offer) -> Group:
        """An offer that is inside no other. Layouts share it, since each faction has one for each force."""
        if id(written) not in self._groups:
            self._groups[id(written)] = Group(self, written, None)
        return self._groups[id(written)]
