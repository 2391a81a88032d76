"""What all edits of the current list share: finding a selection, and recording and saving the result."""

from dataclasses import replace

from rules_py.calculator import Action, Context, Effect, Focus, Step
from rules_py.errors import Unreadable
from rules_py.history import History
from rules_py.lists import edits, engine
from rules_py.lists.army import ROOT, ArmyList
from rules_py.lists.builder import autosave
from rules_py.lists.builder.state import State
from rules_py.lists.tree import Node


def travel(context: Context, state: State, history: History[ArmyList], *effects: Effect) -> Step[State]:
    """Move to another point of the history, and save the list that is there."""
    moved = replace(state, history=history, picker=None)
    step = Step(moved) if moved.army == state.army else autosave.store(context, moved)
    return Step(step.state, (*step.effects, *effects))


def commit(context: Context, state: State, army: ArmyList, *effects: Effect) -> Step[State]:
    """Make an edit, as one step to undo."""
    return travel(context, state, state.history.then(army), *effects)


def added(context: Context, state: State, army: ArmyList) -> Step[State]:
    """Commit a list that has gained a selection. A new unit opens, ready for its own choices."""
    node = engine.check_current(context.game, army).nodes.get(edits.next_key(state.army))
    if node is None or not node.is_unit:
        return commit(context, state, army)
    return commit(context, replace(state, open=ROOT if node.is_force else node.key), army, handle(node.key))


def pointed_at(context: Context, state: State, action: Action) -> Node:
    """The selection that an action names by its `key`."""
    if node := engine.check_current(context.game, state.army).nodes.get(action.number("key")):
        return node
    raise Unreadable("That part of the list is no longer there.")


def handle(key: int) -> Focus:
    """Move the focus to a selection's line."""
    return Focus(f"army-edit-{key}" if key != ROOT else f"army-add-{ROOT}")
