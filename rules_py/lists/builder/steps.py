"""What all edits of the current list share: finding a selection, and recording and saving the result."""

from dataclasses import replace

from rules_py.calculator import Action, Context, Effect, Focus, Step
from rules_py.history import History
from rules_py.lists import edits, engine
from rules_py.lists.army import ROOT, ArmyList
from rules_py.lists.builder import autosave
from rules_py.lists.builder.choices import plain_offers
from rules_py.lists.builder.state import Picker, State
from rules_py.lists.report import Report
from rules_py.lists.tree import Node


def travel(context: Context, state: State, history: History[ArmyList], *effects: Effect) -> Step[State]:
    """Move to another point of the history, and save the list that is there."""
    moved = replace(state, history=history, picker=None)
    step = Step(moved) if moved.army == state.army else autosave.store(context, moved)
    return Step(step.state, (*step.effects, *effects))


def commit(context: Context, state: State, army: ArmyList, *effects: Effect) -> Step[State]:
    """Make an edit, as one step to undo."""
    if army.incomplete and not engine.check_current(context.game, army).missing:
        army = replace(army, incomplete=False)
    return travel(context, state, state.history.then(army), *effects)


def added(context: Context, state: State, army: ArmyList) -> Step[State]:
    """Commit a list that has gained a selection. A new unit opens, ready for its own choices."""
    report = engine.check_current(context.game, army)
    node = report.nodes.get(edits.next_key(state.army))
    if node is None or not node.is_unit:
        return commit(context, state, army)
    opened = replace(state, open=ROOT if node.is_force else node.key)
    if wanted := _wanted_pick(report, node):
        step = commit(context, opened, army, Focus("army-picker-title"))
        return Step(replace(step.state, picker=Picker(node.key, (wanted,))), step.effects)
    return commit(context, opened, army, handle(node.key))


def _wanted_pick(report: Report, node: Node) -> str:
    """The offer of one choice that a new unit cannot do without, such as its leader; else empty."""
    if node.is_force:
        return ""
    lacking = {each.rule for each in report.problems if each.key == node.key and each.unfinished}
    picks = (offer for offer in plain_offers(node) if offer.control == "one" and not node.taken(offer.id))
    return next((each.id for each in picks if any(limit.rule in lacking for limit in each.limits)), "")


def pointed_at(context: Context, state: State, action: Action) -> Node:
    """The selection that an action names by its `key`."""
    return engine.node_of(context.game, state.army, action.number("key"))


def handle(key: int) -> Focus:
    """Move the focus to a selection's line."""
    return Focus(f"army-edit-{key}" if key != ROOT else f"army-add-{ROOT}")
