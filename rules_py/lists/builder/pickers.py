"""The pickers of a list of forces: a force's units by heading, and further forces."""

from collections.abc import Callable, Set
from dataclasses import dataclass, replace
from functools import lru_cache

from rules_py.lists import changes, quotas
from rules_py.lists.builder import fit_menus, forces
from rules_py.lists.builder.amounts import price
from rules_py.lists.builder.choices import matching, own_stats
from rules_py.lists.builder.state import Picker
from rules_py.lists.builder.unit_search import found_by_terms
from rules_py.lists.configuration import is_configuration, is_configuration_heading
from rules_py.lists.model import Option
from rules_py.lists.profile_tables import FIGURE, Gathered, gathered
from rules_py.lists.report import Report
from rules_py.lists.stat_line import stat_table
from rules_py.lists.tree import Node
from rules_py.names import fold
from rules_py.wording import say

#: Pricing a unit means equipping it, so a picker with more than this starts with its headings folded.
MOST_PRICED = 30


@dataclass(frozen=True)
class UnitChoice:
    """A unit that a force can add."""

    offer: str
    id: str
    name: str
    page: str
    price: str
    taken: int
    warning: str
    #: The figures of its first kind of model, by their headings.
    stats: tuple[tuple[str, str], ...] = ()
    #: The keywords and abilities that a search found it by.
    found_by: tuple[str, ...] = ()
    #: Its profiles and rules, when it has no page and the player asks to read them.
    reading: Gathered | None = None


@dataclass(frozen=True)
class ForceChoice:
    """A force that a list or a force can add."""

    id: str
    name: str
    page: str
    price: str
    warning: str


@dataclass(frozen=True)
class Heading:
    """The units under one heading. While it is folded they are only counted."""

    tag: str
    name: str
    count: int
    recruits: tuple[UnitChoice, ...]


@dataclass(frozen=True)
class ForcePicker:
    """An open picker of units, or of the forces of `faction`."""

    key: int
    name: str
    title: str
    headings: tuple[Heading, ...] = ()
    #: How many more match the search, or are under the unfolded heading, than are shown.
    more: int = 0
    #: Whether only one heading is unfolded at a time.
    folding: bool = False
    faction: str = ""
    forces: tuple[ForceChoice, ...] = ()


def force_picker(
    report: Report,
    picker: Picker | None,
    turned: Set[str] = frozenset(),
    wanted_only: Callable[[Node], bool] | None = None,
) -> ForcePicker | None:
    """The open picker, if it is a force's or one of forces. `wanted_only` sifts a force's units."""
    node = report.nodes.get(picker.key) if picker else None
    if not (picker and node and (node.is_force or picker.faction)):
        return None
    if picker.faction:
        choices = tuple(_force_choice(node, e, picker.faction) for e in forces.on_offer(node, picker.faction))
        return ForcePicker(node.key, node.name, say("Add force"), faction=picker.faction, forces=choices)
    offered, searched = units_on_offer(node), bool(picker.search.strip())
    if wanted_only:
        offered = {tag: kept for tag, units in offered.items() if (kept := list(filter(wanted_only, units)))}
    found = _searched(offered, picker.search) if searched else {e: () for us in offered.values() for e in us}
    folding = not searched and len(found) > MOST_PRICED and len(offered) > 1
    wanted = offered.get(picker.heading, []) if folding else list(found)
    room = (picker.pages + 1) * MOST_PRICED * (1 if searched else 2)
    shown = {
        each: replace(_unit_choice(each, f"read-{each.selection.choice}" in turned), found_by=found[each])
        for each in wanted[:room]
    }
    headings = tuple(
        Heading(tag, forces.heading_name(node.game, tag), sum(each in found for each in units), recruits)
        for tag, units in offered.items()
        if (recruits := tuple(shown[each] for each in units if each in shown)) or folding
    )
    return ForcePicker(node.key, node.name, say("Add unit"), headings, len(wanted) - len(shown), folding)


def _searched(offered: dict[str, list[Node]], search: str) -> dict[Node, tuple[str, ...]]:
    """The matches, each with the keywords and abilities that make it one. Those by name come first."""
    units = [(e, forces.heading_name(e.game, tag)) for tag, under in offered.items() for e in under]
    named: dict[Node, tuple[str, ...]] = {e: () for e, heading in units if matching(search, e.name, heading)}
    return named | found_by_terms(search, (each for each, _ in units if each not in named))


def _force_choice(parent: Node, force: Option, faction: str) -> ForceChoice:
    game, prospect = parent.game, forces.prospect(parent, force, faction)
    changes.settle(prospect)
    over = (each for each in quotas.breaches(prospect, more=1) if not each.unfinished)
    warning = next((each.message for each in over), "")
    return ForceChoice(
        force.id, prospect.name, game.list_index.page(force.id), price(game, prospect.shown_costs), warning
    )


# A search asks again at each letter, of the very same checked force.
@lru_cache(maxsize=1)
def units_on_offer(force: Node) -> dict[str, list[Node]]:
    """What a force can add, by heading."""
    under: dict[str, list[Node]] = {}
    for offer in (each.offer for each in quotas.on_show(force) if each.offer):
        for option in force.choices(offer):
            prospect = changes.considered(force, offer, option.id)
            if not option.force and not changes.is_hidden(prospect):
                prospect.name = changes.named(prospect)
                under.setdefault(prospect.heading or forces.UNHEADED, []).append(prospect)
    # Units come before what only sets a list up.
    tags = sorted(forces.in_order(force, under), key=lambda tag: is_configuration_heading(force.game, tag))
    return {tag: sorted(under[tag], key=lambda e: fold(e.name)) for tag in tags}


# Room for all that a large faction offers, so that going back to a heading prices nothing again.
@lru_cache(maxsize=10 * MOST_PRICED)
def _unit_choice(prospect: Node, read: bool) -> UnitChoice:
    force, offer, option = prospect.parent, prospect.offer, prospect.option
    assert force and offer and option
    started = fit_menus.as_started(force, offer, option, to_read=True)
    return UnitChoice(
        offer=offer.id,
        id=option.id,
        name=prospect.name,
        page=force.game.list_index.page(option.id),
        price=fit_menus.starting_price(started),
        stats=_stats(started),
        reading=gathered(started) if read else None,
        taken=sum(each.selection.count for each in force.children if each.selection.choice == option.id),
        warning=fit_menus.warning(prospect),
    )


def _stats(started: Node) -> tuple[tuple[str, str], ...]:
    if written := own_stats(started.game, started.option):
        return written
    table = None if is_configuration(started) else stat_table(started.game, gathered(started))
    if table is None:
        return ()
    figures = zip(table.columns, table.rows[0].values, strict=True)
    return tuple((name, value) for name, value in figures if value.strip("- ") and len(value) <= FIGURE)
