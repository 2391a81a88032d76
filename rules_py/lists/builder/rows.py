"""A checked list as the builder's lines. Only the open unit gets controls, which keeps an edit quick."""

from collections.abc import Iterator, Set
from dataclasses import dataclass

from rules_py.lists.builder import allowances, fit_menus, forces
from rules_py.lists.builder.allowances import Allowance
from rules_py.lists.builder.amounts import price
from rules_py.lists.builder.choices import Choice, add_label, choices_of, plain_offers, unit_offers
from rules_py.lists.builder.joins import JoinMenu, join_menus
from rules_py.lists.configuration import is_configuration
from rules_py.lists.faction_names import faction_names
from rules_py.lists.formats.verdict import units_in, upgrades_of
from rules_py.lists.joining.pairs import card_of, on_card
from rules_py.lists.joining.words import called, pair_words
from rules_py.lists.model import Offer, Unit
from rules_py.lists.report import Problem, Remark, Report
from rules_py.lists.stats import changed_values
from rules_py.lists.tree import Node, add_costs, list_rules
from rules_py.wording import say


@dataclass(frozen=True)
class Part:
    """An upgrade, as named on its unit's line."""

    name: str
    count: int
    #: The name of the offer, where the choice's own name does not say what it is there for.
    role: str


@dataclass(frozen=True)
class Taken:
    """An upgrade, with the choices that it offers in turn."""

    key: int
    name: str
    entry: str
    count: int
    price: str
    slots: tuple["Slot", ...]
    own: bool


@dataclass(frozen=True)
class Slot:
    """One offer of the selection with this key."""

    key: int
    offer: Offer
    taken: tuple[Taken, ...]
    #: Whether there is anything to pick.
    open: bool
    #: The only choice of an offer that is simply on or off.
    switch: Choice | None = None


@dataclass(frozen=True)
class Editor:
    """What can be done to the open unit as a whole."""

    first: bool
    last: bool
    counted: bool
    own: bool
    destinations: tuple[tuple[int, str], ...]


@dataclass(frozen=True, kw_only=True)
class Row:
    """A unit, or the list itself, with the units inside it."""

    key: int
    name: str
    entry: str
    count: int
    price: str
    total: str
    size: str
    traits: tuple[tuple[str, str], ...]
    titles: tuple[str, ...]
    parts: tuple[Part, ...]
    problems: tuple[Problem, ...]
    differences: tuple[Remark, ...]
    #: The names of it and its upgrades that have left the data.
    removed: tuple[str, ...]
    rows: tuple["Row", ...]
    #: The label of the button that adds units inside it; empty when none can be added.
    adds: str
    slots: tuple[Slot, ...]
    editor: Editor | None
    known: bool = True
    #: Whether it is in a force, where the data has every choice and a player adds none of their own.
    fitted: bool = False
    #: The name and the notes that the player gave it in a roster.
    nickname: str = ""
    remarks: str = ""
    notes: tuple[Remark, ...] = ()
    allowances: tuple[Allowance, ...] = ()
    menus: tuple[fit_menus.Menu, ...] = ()
    #: For a force: the name of its faction, and its headings.
    faction: str = ""
    sections: tuple[forces.Section, ...] = ()
    is_force: bool = False
    holds_forces: bool = False
    #: What it has joined, in words, and the controls for that.
    pairs: tuple[str, ...] = ()
    join_menus: tuple[JoinMenu, ...] = ()
    #: The units that are shown on its card, and what the whole card costs.
    attached: tuple["Row", ...] = ()
    card_total: str = ""
    #: The units inside it that are shown on another's card, each with its key and the words for where.
    away: tuple[tuple[int, str], ...] = ()
    inner_name: str = ""
    #: Whether it only sets the list up; and for a force, whether such lines of its own are on show.
    configures: bool = False
    setup_shown: bool = False

    @property
    def closed(self) -> bool:
        """Whether neither it nor anything on its card shows controls."""
        return self.editor is None and all(each.closed for each in (*self.rows, *self.attached))


def row(report: Report, node: Node, open_key: int | None = None, turned: Set[str] = frozenset()) -> Row:
    """A selection's line. The list's own offers are always on show, unless nothing is to be edited."""
    rules, upgrades = list_rules(node.game), tuple(upgrades_of(node))
    is_open = node.key == open_key or (node.parent is None and open_key is not None)
    cards, attached = {each: card_of(each) for each in units_in(node)}, on_card(node)
    inside = tuple(row(report, each, open_key, turned) for each, card in cards.items() if card is each)
    titles = [each for each in upgrades if each.offer and each.offer.moves]
    fitted = node.force.is_force
    menus = fit_menus.menus(node, turned) if is_open and node.parent and not node.is_force else ()
    sections = forces.sections(node, quiet=report.empty) if node.is_force and open_key is not None else ()
    told = {*fit_menus.told(menus), *(message for each in sections for message in each.problems)}
    faction = node.game.derived(faction_names).get(node.faction) if node.is_force else None
    return Row(
        key=node.key,
        name=node.name,
        entry=node.game.list_index.page(node.option.id) if node.option else "",
        count=node.selection.count,
        price=price(node.game, node.line_costs),
        total=price(node.game, node.shown_costs) if cards or node.is_force else "",
        size=rules.sized(node.size) if node.size > (1 if node.layout.top else 0) else "",
        traits=traits_of(node),
        titles=tuple(each.offer.name for each in titles if each.offer),
        parts=_summed(node) if fitted else tuple(_part(each) for each in upgrades if each not in titles),
        problems=tuple(each for each in report.problems if each.key == node.key and each.message not in told),
        differences=tuple(each for each in report.differences if each.key == node.key),
        removed=tuple(each.name for each in (node, *upgrades) if each.removed),
        rows=inside,
        adds=add_label(unit_offers(node)),
        slots=tuple(_slots(report, node)) if is_open else (),
        editor=_editor(node) if is_open and node.parent else None,
        nickname=node.selection.nickname,
        remarks=node.selection.notes,
        fitted=fitted,
        known=node.option is not None,
        notes=tuple(each for each in (*report.notes, *report.unchecked) if fitted and each.key == node.key),
        allowances=allowances.of_unit(node) if node.terms.quotas else (),
        menus=menus,
        faction=faction.short if faction else "",
        sections=sections,
        is_force=node.is_force,
        pairs=pair_words(node),
        join_menus=tuple(join_menus(node)) if is_open and node.parent else (),
        attached=tuple(row(report, each, open_key, turned) for each in attached),
        card_total=price(node.game, add_costs(node.costs, *(e.costs for e in attached))) if attached else "",
        away=tuple(
            (each.key, say("{name} is with {unit}", name=called(each), unit=called(card)))
            for each, card in cards.items()
            if card is not each
        ),
        configures=is_configuration(node),
        setup_shown=f"setup-{node.key}" in turned or any(each.configures and each.editor for each in inside),
        holds_forces=forces.holds_forces(node),
        inner_name=forces.inner_name(node) if node.is_force else "",
    )


def traits_of(node: Node) -> tuple[tuple[str, str], ...]:
    """Its traits, and the stats that depend on what is in it."""
    rules = list_rules(node.game)
    columns = (*rules.traits, *rules.stats)
    values = {**node.traits, **changed_values(node)}
    return tuple((each.name, values[each.id]) for each in columns if values.get(each.id))


def _part(node: Node) -> Part:
    offer = node.offer
    role = offer.name if offer and offer.control == "one" and isinstance(node.option, Unit) else ""
    return Part(node.name, node.selection.count, role)


def _summed(node: Node) -> tuple[Part, ...]:
    return tuple(Part(name, count, "") for name, count in fit_menus.summed(upgrades_of(node), node).items())


def _slots(report: Report, node: Node) -> Iterator[Slot]:
    for_units = unit_offers(node)
    upgrades = [each for each in node.children if not each.is_unit]
    for offer in plain_offers(node):
        held = [each for each in upgrades if each.offer is offer]
        options = node.choices(offer)
        pickable = offer not in for_units and bool(options or offer.own)
        if pickable and _is_switch(offer, len(options), held):
            yield Slot(node.key, offer, (), True, _switch(report, node, offer, held))
        elif pickable or held:
            yield Slot(node.key, offer, tuple(_taken(report, each) for each in held), pickable)
    if others := tuple(_taken(report, each) for each in upgrades if _unplaced(each)):
        # No offer holds these: they are a player's own, or ones that the unit may not take.
        yield Slot(node.key, Offer(id="", name=say("Other upgrades")), others, False)


def _unplaced(node: Node) -> bool:
    return node.offer is None or (node.option is None and node.offer.control == "fit")


def _is_switch(offer: Offer, options: int, held: list[Node]) -> bool:
    if offer.control not in ("one", "toggle") or offer.own or options != 1 or len(held) > 1:
        return False
    return all(e.option and e.selection.count == 1 and not (e.layout.top or e.children) for e in held)


def _switch(report: Report, node: Node, offer: Offer, held: list[Node]) -> Choice:
    if not held:
        return choices_of(report, node, offer)[0]
    # One that is on has had its problems reported already, which saves checking the list again.
    on = held[0]
    return Choice(on.selection.choice, on.name, price(node.game, on.line_costs), "", (), 1, ())


def _taken(report: Report, node: Node) -> Taken:
    entry, cost = node.game.list_index.page(node.selection.choice), price(node.game, node.line_costs)
    slots, own = tuple(_slots(report, node)), node.selection.own is not None
    return Taken(node.key, node.name, entry, node.selection.count, cost, slots, own)


def _editor(node: Node) -> Editor:
    peers = forces.peers(node)
    by_count = node.selection.count > 1 or (node.offer is not None and node.offer.control == "count")
    homes = tuple((each.key, each.numbered_name) for each in node.root.inside if _could_hold(each, node))
    return Editor(
        peers[0] is node,
        peers[-1] is node,
        by_count,
        node.selection.own is not None,
        homes,
    )


def _could_hold(home: Node, node: Node) -> bool:
    """Whether it is another unit like the one that holds this. The engine judges the move."""
    parent = node.parent
    if parent and parent.is_force:
        return home.is_force and home is not parent and home.faction == node.faction and not node.is_force
    if parent is None or home is parent or not home.is_unit or _depth(home) != _depth(parent):
        return False
    return bool(unit_offers(home))


def _depth(node: Node) -> int:
    return 1 + _depth(node.parent) if node.parent else 0
