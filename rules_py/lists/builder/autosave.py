"""Keeping the current list on the shelf, while other browser tabs may be doing the same."""

from dataclasses import replace

from rules_py.calculator import Context, Notice, Shelve, Step
from rules_py.errors import Unreadable
from rules_py.history import History
from rules_py.lists import editions, engine, shelf
from rules_py.lists.army import ROOT, ArmyList
from rules_py.lists.builder.state import Place, State
from rules_py.lists.linking.writer import is_same_list
from rules_py.lists.standing import standing_of
from rules_py.records import to_json
from rules_py.wording import say

#: How many tabs a document remembers. A tab that it has forgotten keeps a copy, so nothing is lost.
_WRITERS = 8


def title(army: ArmyList) -> str:
    """What to call a list."""
    return army.name.strip() or say(shelf.UNNAMED)


def store(context: Context, state: State) -> Step[State]:
    """Save the current list: as a copy, if another tab has changed it since this one looked."""
    if context.shelf.get(state.place.key, state.place.text) != state.place.text:
        return _keep_both(context, state)
    place = state.place
    writer = place.writer or f"{context.seed:x}"
    earlier = shelf.edits_in(place.text) if place.text else {}
    others = [each for each in earlier.items() if each[0] != writer][1 - _WRITERS :]
    edits = dict([*others, (writer, earlier.get(writer, 0) + 1)])
    report = engine.check_current(context.game, state.army)
    army = editions.recorded(report)
    document = shelf.Document(
        format=army.format, army=army, changed=context.now, edits=edits, standing=standing_of(report)
    )
    key, text = place.key or shelf.free_key(context.seed, context.shelf), to_json(document)
    saved = Place(key=key, text=text, writer=writer, edits=edits[writer])
    return Step(replace(state, place=saved), (Shelve(key, text),))


def follow(context: Context, state: State) -> State | Step[State]:
    """Take up another tab's change to the current list, unless that would drop a change made here."""
    place = state.place
    text = context.shelf.get(place.key)
    if not place.key or text == place.text:
        return state
    if text is None:
        notice = Notice(say("This list was deleted in another tab. Change it to save it again."))
        return Step(replace(state, place=Place()), (notice,))
    try:
        theirs = shelf.read_document(text)
    except Unreadable:
        return _keep_both(context, state)
    army = editions.brought_up(context.game, theirs.army)
    if theirs.edits.get(place.writer, 0) < place.edits and army != state.army:
        return _keep_both(context, state)
    return replace(state, history=state.history.then(army), place=replace(place, text=text))


def show(state: State, army: ArmyList, place: Place) -> State:
    """Turn to another list, with a fresh history."""
    return replace(
        state, history=History(army), place=place, tab="list", open=ROOT, picker=None, turned=frozenset()
    )


def open_saved(context: Context, state: State, key: str) -> State:
    """Turn to a list on the shelf."""
    if key == state.place.key:
        return replace(state, tab="list")
    text = stored_text(context, key)
    army = editions.brought_up(context.game, shelf.read_document(text).army)
    return show(state, army, Place(key=key, text=text))


def open_arrival(context: Context, state: State, army: ArmyList) -> Step[State]:
    """Open a list from outside as a saved list of its own, unless the very same is saved already."""
    saved = shelf.saved_lists(context)
    twin = next((each for each in saved if is_same_list(context.game, each.army, army)), None)
    if twin:
        notice = Notice(say("Opened “{name}”, which you had already saved.", name=title(army)))
        return Step(open_saved(context, state, twin.key), (notice,))
    step = store(context, show(state, army, Place()))
    told = say("Opened “{name}”.", name=title(army))
    if state.place.key:
        told += " " + say("“{name}” is still under Saved.", name=title(state.army))
    return Step(step.state, (*step.effects, Notice(told)))


def stored_text(context: Context, key: str) -> str:
    """A document that the player has pointed at."""
    if key not in shelf.list_keys(context):
        raise Unreadable(say("That list is no longer saved here. Another tab may have deleted it."))
    return context.shelf[key]


def _keep_both(context: Context, state: State) -> Step[State]:
    mine = replace(state.army, name=say("{name} (this tab)", name=title(state.army)))
    step = store(context, replace(state, history=state.history.amended(mine), place=Place()))
    notice = Notice(
        say("Another tab changed this list too. Both are saved; this one is now “{name}”.", name=mine.name)
    )
    return Step(step.state, (*step.effects, notice))
