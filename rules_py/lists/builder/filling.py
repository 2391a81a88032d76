"""“Fill the last points” in the builder. It is imported when first asked for."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

from rules_py.calculator import Action, Context, Focus, Notice, Step, View
from rules_py.errors import Unreadable
from rules_py.lists import engine
from rules_py.lists.builder import owning
from rules_py.lists.builder.fit_menus import summed
from rules_py.lists.builder.state import State
from rules_py.lists.builder.steps import commit
from rules_py.lists.collection import stored
from rules_py.lists.collection.models import needs
from rules_py.lists.filling.additions import Addition
from rules_py.lists.filling.search import Filling, Search, is_sound
from rules_py.lists.report import Report
from rules_py.lists.tree import Node, list_rules
from rules_py.wording import multiplied, say

#: Far more than a search adds. A button's value comes from the page, so it is bounded.
MOST_TAKEN = 200


@dataclass(frozen=True)
class Line:
    """Something that a filling adds: what, where, and what comes with it."""

    name: str
    place: str
    holds: str


@dataclass(frozen=True)
class Way:
    """A filling as it is shown. `steps` is what its button sends."""

    steps: str
    lines: tuple[Line, ...]
    price: str
    left: Decimal
    problems: int


def _allowed(context: Context, state: State, before: Report) -> Callable[[Report], bool]:
    """With only what is owned, a list may lack nothing that it did not lack before."""
    held = stored.collection(context)
    if not (state.only_owned and held.owned):
        return lambda report: True
    lacked = held.lacking(needs(before.root))
    return lambda report: held.lacking(needs(report.root)) <= lacked


def views(context: Context, state: State, shown: View) -> Iterator[View]:
    """The list's tab, with the search as far as it has come."""
    report, held = engine.check_current(context.game, state.army), stored.collection(context)
    only = state.only_owned and bool(held.owned)
    search = Search(report, lambda e: not only or owning.may_own(held, e), _allowed(context, state, report))
    fillings: tuple[Filling, ...] = ()
    ways: list[Way] = []
    yield {**shown, "ways": ways, "percent": 0}
    for progress in search.run():
        if progress.fillings is not fillings:
            fillings, ways = progress.fillings, [_way(report, each) for each in progress.fillings]
        yield {**shown, "ways": ways, "percent": progress.percent}


def _way(before: Report, filling: Filling) -> Way:
    after, lines = filling.report, []
    chosen = {(each.key, each.choice) for each in filling.additions}

    def is_told(node: Node) -> bool:
        paid_or_chosen = any(node.price.values()) or (
            node.parent and (node.parent.key, node.selection.choice) in chosen
        )
        return bool(node.option and (node.option.size or paid_or_chosen))

    for node in after.root.inside:
        assert node.parent
        old = before.nodes.get(node.key)
        more = node.selection.count - (old.selection.count if old else 0)
        if more > 0 and (node.is_unit or node.parent.key in before.nodes):
            around = node.parent.unit
            inside = (each for each in node.inside if each.unit is node and is_told(each) and not old)
            holds = ", ".join(multiplied(count, name) for name, count in summed(inside, node).items())
            lines.append(
                Line(multiplied(more, node.name), "" if around.force is around else around.name, holds)
            )
    steps = json.dumps([[each.key, each.offer, each.choice, each.count] for each in filling.additions])
    price = list_rules(after.root.game).costs[0].amount(after.total - before.total)
    return Way(steps, tuple(lines), price, filling.left, len(after.problems))


def _take(context: Context, state: State, action: Action) -> Step[State]:
    """Make a filling's additions as one edit. The list may have changed since, so it is checked again."""
    before, army = engine.check_current(context.game, state.army), state.army
    try:
        steps = json.loads(action.text("steps"))[:MOST_TAKEN]
        additions = [
            Addition(int(key), str(via), str(choice), max(int(n), 1)) for key, via, choice, n in steps
        ]
    except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
        raise action.refusal() from None
    for each in additions:
        army = each.made(context.game, army)
    after = engine.check_current(context.game, army)
    if not (is_sound(before, after) and _allowed(context, state, before)(after)):
        raise Unreadable(say("That no longer fits the list, so nothing was added."))
    price = list_rules(context.game).costs[0].amount(after.total - before.total)
    notice = Notice(say("Added {amount}. Undo takes it back.", amount=price))
    return commit(context, replace(state, filling=None), army, Focus("army-verdict"), notice)


def step(context: Context, state: State, action: Action) -> State | Step[State]:
    """Begin or end the search, or take what it found."""
    match action.name:
        case "fill":
            return Step(
                replace(state, filling=state.army, picker=None, tab="list"), (Focus("army-fill-title"),)
            )
        case "fill-close":
            return Step(replace(state, filling=None), (Focus("army-fill"),))
        case "fill-take":
            return _take(context, state, action)
    raise action.refusal()
