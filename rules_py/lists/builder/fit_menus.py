"""The `fit` offers of the open unit, as controls. What is folded is not worked out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from rules_py.lists import changes, edits, quotas, starting
from rules_py.lists.army import Selection
from rules_py.lists.builder import allowances, forces
from rules_py.lists.builder.allowances import Allowance
from rules_py.lists.builder.amounts import price
from rules_py.lists.formats.verdict import upgrades_of
from rules_py.lists.index import Group
from rules_py.lists.model import Offer, Option
from rules_py.lists.profile_tables import Gathered, gathered
from rules_py.lists.sending import may_receive
from rules_py.lists.tree import UNTAKEN, Node, OfferNode
from rules_py.wording import multiplied, say

#: A group starts folded when it has more choices than this, or lies deeper.
MOST_UNFOLDED = 8
DEEPEST_UNFOLDED = 2
#: `gone` is a choice that was taken and has since been hidden: it can only be removed.
Control = Literal["fixed", "radio", "checkbox", "stepper", "gone"]


@dataclass(frozen=True, kw_only=True)
class Line:
    """A choice with its control. One that is taken several times, each equipped alone, has a line each."""

    id: str
    choice: str
    name: str
    control: Control
    price: str
    #: The selection, once it is taken, and its place among those of the same choice.
    key: int | None = None
    place: int = 0
    count: int = 0
    bounds: str = ""
    problems: tuple[str, ...] = ()
    #: What taking it would break.
    warning: str = ""
    #: What is inside it, in words; and as controls, when there is something to choose.
    gear: str = ""
    foldable: bool = False
    menus: tuple["Menu", ...] = ()
    #: Whether a further one, equipped in its own way, can be added after it.
    another: bool = False
    #: Whether it has profiles or rules; and those, once the player asks to read them.
    readable: bool = False
    reading: Gathered | None = None


@dataclass(frozen=True, kw_only=True)
class Menu:
    """An offer of the selection with this key."""

    id: str
    key: int
    offer: str
    #: Empty for a selection's own loose choices.
    name: str
    allowances: tuple[Allowance, ...]
    problems: tuple[str, ...]
    foldable: bool = False
    folded: bool = False
    #: What is taken from it, while it is folded.
    taken: str = ""
    #: The offer of which only one choice may be taken: this one, or one around it.
    single: str = ""
    #: For an offer of one choice at most that may stay empty: whether it is.
    empty: bool | None = None
    lines: tuple[Line, ...] = ()
    menus: tuple["Menu", ...] = ()


def menus(node: Node, turned: Set[str], depth: int = 0) -> tuple[Menu, ...]:
    """A selection's menus. `turned` are the ids of the folds that the player has turned the other way."""
    offers = [each for each in _offers(node, node.layout.top) if each.offer and each.offer.control == "fit"]
    return tuple(_menu(each, turned, depth, "", alone=len(offers) == 1) for each in offers)


def told(shown: tuple[Menu, ...]) -> Iterator[str]:
    """The problems that stand beside these menus' controls."""
    for menu in shown:
        yield from (*menu.problems, *told(menu.menus))
        for line in menu.lines:
            yield from (*line.problems, *told(line.menus))


def summed(nodes: Iterable[Node], holder: Node) -> dict[str, int]:
    """How many of each name one holder has."""
    counts: Counter[str] = Counter()
    for each in nodes:
        counts[each.name] += each.number // max(holder.number, 1)
    return counts


def as_started(parent: Node, offer: Offer, option: Option, *, to_read: bool = False) -> Node:
    """A choice with all that it starts with. Profiles are found by key, so theirs must not be the list's."""
    selection = Selection(key=UNTAKEN, choice=option.id, via=offer.id)
    return starting.started(parent, selection, edits.next_key(parent.army) if to_read else 0)


def starting_price(started: Node) -> str:
    """What a choice costs as it starts."""
    parent = started.parent
    assert parent
    if (cost := price(parent.game, started.costs)) or not parent.is_force:
        return cost
    # A unit may start empty, and is not free for that.
    choices = (each for group in started.layout.top for each in _on_offer(started, group))
    priced = any(each.option and price(parent.game, each.option.costs) for each in choices)
    return say("price varies") if priced else ""


def warning(prospect: Node, *, swapped: bool = False) -> str:
    """The first quota that one more of a choice would exceed. A swap may leave its categories as they are."""
    limited = (prospect, *(() if swapped else _categories(prospect)))
    broken = (problem for each in limited for problem in quotas.breaches(each, more=1))
    return next((each.message for each in broken if not each.unfinished), "")


def _categories(node: Node) -> Iterable[Node]:
    return forces.category_limits(node.force, sorted(node.tags)).values()


def _problems(node: Node) -> tuple[str, ...]:
    """What is mended by taking more or less of a choice."""
    if node.key == UNTAKEN:
        return tuple(each.message for each in quotas.breaches(node) if each.unfinished)
    over = (
        problem for each in _categories(node) for problem in quotas.breaches(each) if not problem.unfinished
    )
    return tuple(each.message for each in (*quotas.breaches(node), *over))


def _offers(node: Node, groups: tuple[Group, ...], *, hidden: bool = False) -> Iterator[OfferNode]:
    """The offers with something to show. A hidden one stays until what was taken from it is removed."""
    for group in groups:
        if not group.offer.counts:
            offer = node.offered(group)
            if offer.children or (not hidden and any(_on_offer(node, group))):
                yield offer


def _on_offer(node: Node, group: Group) -> Iterator[Node]:
    """The choices on show in an offer and those inside it."""
    if not group.offer.counts and not changes.is_hidden(node.offered(group)):
        for option in node.choices(group.offer):
            if not option.force and not changes.is_hidden(each := _prospect(node, group, option)):
                yield each
        for inner in group.inner:
            yield from _on_offer(node, inner)


def _prospect(node: Node, group: Group, option: Option) -> Node:
    return changes.considered(node, group.offer, option.id)


def _menu(offer: OfferNode, turned: Set[str], depth: int, single: str, *, alone: bool) -> Menu:
    node, group = offer.parent, offer.group
    assert node and group
    hidden = any(changes.is_hidden(node.offered(each)) for each in group.path)
    loose = group.outer is None and not (group.terms.quotas or group.inner or group.offer.code)
    big = len(group.offer.choices) + len(group.inner) > MOST_UNFOLDED
    menu_id = f"{node.key}-{group.offer.id}"
    foldable = not alone and (big or (depth >= DEEPEST_UNFOLDED and not loose))
    menu = Menu(
        id=menu_id,
        key=node.key,
        offer=group.offer.id,
        name="" if loose and not foldable else changes.named(offer),
        allowances=() if hidden else allowances.of_offer(offer),
        problems=() if hidden else tuple(each.message for each in quotas.breaches(offer)),
        foldable=foldable,
    )
    if foldable and menu_id not in turned:
        return replace(menu, folded=True, taken=_in_words(summed(offer.children, node)))
    least, most = quotas.allowance(offer)
    taken = sum(each.selection.count for each in offer.children)
    if not single and not hidden and most == 1 and taken <= 1 and _several(_on_offer(node, group)):
        single, menu = group.offer.id, replace(menu, empty=None if least else not taken)
    deeper = depth + bool(menu.name)
    lines = [
        line
        for option in node.choices(group.offer)
        if not option.force
        for line in _lines(offer, option, turned, deeper, hidden=hidden, radio=bool(single))
    ]
    inner = list(_offers(node, group.inner, hidden=hidden))
    within = tuple(_menu(each, turned, deeper, single, alone=len(inner) == 1 and not lines) for each in inner)
    return replace(menu, single=single, lines=tuple(lines), menus=within)


def _several(found: Iterator[Node]) -> bool:
    return next(found, None) is not None and next(found, None) is not None


def _lines(
    offer: OfferNode, option: Option, turned: Set[str], depth: int, *, hidden: bool, radio: bool
) -> Iterator[Line]:
    node, group = offer.parent, offer.group
    assert node and group
    held = [each for each in offer.children if each.group is group and each.selection.choice == option.id]
    first = held[0] if held else _prospect(node, group, option)
    hidden = hidden or changes.is_hidden(first)
    if hidden and not held:
        return
    least, most = quotas.allowance(first)
    if group.terms.quotas:
        most = min(most, quotas.allowance(offer)[1])
    count = sum(each.selection.count for each in held)
    control: Control = "stepper"
    if hidden:
        control = "gone"
    elif radio:
        control = "radio"
    elif len(held) == 1 and least == most == count:
        control = "fixed"
    elif most <= 1 and count <= 1:
        control = "checkbox"
    bounded = control == "stepper" and first.terms.quotas and most.is_finite()
    line_id = f"{node.key}-{group.offer.id}-{option.id}"
    asked = f"read-{line_id}" in turned
    as_it_is = held or (_is_plain(first) and not asked)
    started = first if as_it_is else as_started(node, group.offer, option, to_read=asked)
    line = Line(
        id=line_id,
        readable=any(each.option and each.option.profiles for each in (started, *started.inside)),
        reading=gathered(started) if asked else None,
        choice=option.id,
        name=first.name if held else changes.named(first),
        control=control,
        price="" if held else starting_price(started),
        bounds=Allowance(Decimal(count), least, most).text if bounded else "",
        problems=() if hidden else _problems(first),
        warning="" if held else warning(first, swapped=radio and bool(offer.children)),
    )
    if not held:
        yield line
    for place, each in enumerate(held):
        own = (
            line
            if not place
            else replace(line, id=f"{line.id}-{place}", bounds="", problems=(), readable=False, reading=None)
        )
        own = _held(replace(own, place=place), each, turned, depth)
        roomy = control == "stepper" and each is held[-1] and count < most
        yield replace(own, another=roomy and own.foldable and not starting.stacks(each))


def _is_plain(prospect: Node) -> bool:
    """Whether it starts with nothing and at its written price. Starting it would unsettle the whole list."""
    return not (prospect.layout.top or may_receive(prospect) or any(e.pricing for e in prospect.all_terms))


def _held(line: Line, node: Node, turned: Set[str], depth: int) -> Line:
    foldable = _has_choice(node)
    # Among several of a kind, only the one that the player turns to is worked out.
    unfolded = foldable and (depth < DEEPEST_UNFOLDED and not line.place) != (str(node.key) in turned)
    return replace(
        line,
        key=node.key,
        name=node.name,
        count=node.selection.count,
        price=price(node.game, node.line_costs),
        gear="" if unfolded else _in_words(summed(upgrades_of(node), node)),
        foldable=foldable,
        menus=menus(node, turned, 1) if unfolded else (),
    )


def _has_choice(node: Node) -> bool:
    """Whether anything inside a selection is the player's to decide or to mend."""
    counts: Counter[str] = Counter()
    for child in node.children:
        counts[child.selection.choice] += child.selection.count
    for group in node.layout.top:
        for prospect in _on_offer(node, group):
            count = counts.pop(prospect.selection.choice, 0)
            if any(bound != count for bound in quotas.allowance(prospect)):
                return True
    return bool(counts) or any(map(_has_choice, node.children))


def _in_words(counts: dict[str, int]) -> str:
    return ", ".join(multiplied(count, name) for name, count in counts.items())
