"""What a player does to the current list."""

from dataclasses import replace

from rules_py.calculator import Action, Context, Focus, Notice, Step
from rules_py.errors import Unreadable
from rules_py.history import History
from rules_py.lists import edits, engine
from rules_py.lists.army import ROOT, ArmyList, Selection, UnreadLine
from rules_py.lists.builder import forces, own_entries, saves
from rules_py.lists.builder.amounts import read_amount
from rules_py.lists.builder.choices import unit_offers
from rules_py.lists.builder.state import Picker, State
from rules_py.lists.builder.steps import added, commit, handle, pointed_at, travel
from rules_py.lists.joining.edits import join, leave
from rules_py.wording import say


def _rename(context: Context, state: State, action: Action) -> Step[State]:
    history, army = state.history, replace(state.army, name=action.text("name"))
    if history.past and replace(history.past[-1], name=army.name) == army:
        # A name arrives letter by letter, and is undone as a whole.
        return travel(context, state, History(army, history.past))
    return commit(context, state, army)


def _limit(context: Context, state: State, action: Action) -> Step[State]:
    kind, amount = action.text("cost"), read_amount(action.text("limit"), say("The limit"))
    limits = {each: limit for each, limit in state.army.limits.items() if each != kind}
    army = replace(state.army, limits=limits if amount is None else {**limits, kind: amount})
    return commit(context, state, army)


def _faction(context: Context, state: State, action: Action) -> Step[State]:
    army = saves.blank(context.game, action.text("faction"))
    army = replace(army, name=state.army.name, limits=state.army.limits)
    return commit(
        context,
        state,
        army,
        *(handle(each.key) for each in army.selections[:1] if forces.has_forces(context.game)),
        Focus("army-question"),
    )


def _change_own(context: Context, state: State, action: Action) -> State:
    node = pointed_at(context, state, action)
    if node.selection.own is None:
        raise Unreadable(say("{name} is not an entry of your own.", name=node.name))
    return replace(state, picker=Picker(node.key, (), own_entries.fields(node.selection.own), changing=True))


def _choose(context: Context, state: State, action: Action) -> Step[State]:
    parent, choice = pointed_at(context, state, action), action.text("choice")
    offer = edits.offer_of(parent, action.text("offer"))
    held = [each for each in parent.taken(offer.id) if each.selection.choice == choice]
    if held and offer.control in ("one", "toggle"):
        return commit(context, state, edits.remove(state.army, held[0].key))
    army = edits.add(context.game, state.army, parent.key, offer.id, choice)
    if state.picker and parent.is_force:
        # The picker stays for the next unit. The last one is open behind it, ready for its own choices.
        step = commit(context, replace(state, open=edits.next_key(state.army)), army)
        return Step(replace(step.state, picker=state.picker), step.effects)
    step = added(context, state, army)
    # So does any other in which more may be taken, unless the new unit's own first pick takes its place.
    if state.picker and offer.control in ("add", "count") and not step.state.picker:
        effects = tuple(each for each in step.effects if not isinstance(each, Focus))
        return Step(replace(step.state, picker=state.picker), effects)
    return step


def _close_picker(context: Context, state: State) -> Step[State]:
    closed = replace(state, picker=None)
    node = engine.check_current(context.game, state.army).nodes.get(state.open)
    inside = state.picker and node and node.parent and node.parent.key == state.picker.key
    return Step(closed, (handle(state.open),) if inside else ())


def _save_own(context: Context, state: State, action: Action) -> State | Step[State]:
    if state.picker is None:
        return state
    try:
        own = own_entries.read(context, action)
    except Unreadable as error:
        return replace(state, picker=replace(state.picker, typed=action.values, fault=error.message))
    if state.picker.changing:
        army = own_entries.change(state.army, state.picker.key, own, action)
        return commit(context, state, army)
    army = edits.add_own(context.game, state.army, state.picker.key, action.text("offer"), own)
    return added(context, state, army)


def _remove(context: Context, state: State, action: Action) -> Step[State]:
    node = pointed_at(context, state, action)
    around = node.parent.unit.key if node.parent else ROOT
    notice = (Notice(say("Removed {name}. Undo brings it back.", name=node.name)),) if node.is_unit else ()
    return commit(context, state, edits.remove(state.army, node.key), handle(around), *notice)


def _count(context: Context, state: State, action: Action) -> Step[State]:
    node = pointed_at(context, state, action)
    count = node.selection.count + action.number("by")
    if count <= 0:
        return _remove(context, state, action)
    return commit(context, state, edits.set_count(state.army, node.key, count))


def _shift(context: Context, state: State, action: Action) -> Step[State]:
    node, by = pointed_at(context, state, action).unit, action.number("by")
    peers = forces.peers(node)
    units = [each for each in node.parent.children if each.is_unit] if node.parent else peers
    passed = peers[min(max(peers.index(node) + by, 0), len(peers) - 1)]
    army = edits.move(context.game, state.army, node.key, units.index(passed) - units.index(node))
    return commit(context, state, army, Focus("army-up" if by < 0 else "army-down"))


def _dismiss_stated(context: Context, state: State, action: Action) -> Step[State]:
    def unstated(held: tuple[Selection, ...]) -> tuple[Selection, ...]:
        return tuple(replace(each, stated=None, children=unstated(each.children)) for each in held)

    army = state.army.holding(unstated(state.army.selections))
    return commit(context, state, army, Focus("army-verdict"))


#: The second is on the page only if the list now lacks something.
_AFTER_DISMISSING = (Focus("army-verdict"), Focus("army-missing"))


def _with_unread(army: ArmyList, unread: tuple[UnreadLine, ...]) -> ArmyList:
    """Once a line is dismissed, a stated total has to show that it was no unit."""
    return replace(army, unread=unread, incomplete=army.incomplete or army.stated is not None)


def step(context: Context, state: State, action: Action) -> State | Step[State] | None:
    """Change the list, or what is open in it. None for any other action."""
    match action.name:
        case "undo":
            return travel(context, state, state.history.undo())
        case "redo":
            return travel(context, state, state.history.redo())
        case "rename":
            return _rename(context, state, action)
        case "limit":
            return _limit(context, state, action)
        case "faction":
            return _faction(context, state, action)
        case "open":
            key = action.number("key")
            return replace(state, open=ROOT if key == state.open else key)
        case "show":
            key = action.number("key")
            return Step(replace(state, open=key), (handle(key),))
        case "findings":
            # A browser centres what takes the focus, which would hide a long section's top under the summary.
            shown = state.army.selections or state.army.unread
            return Step(state, (Focus("army-findings-top" if shown else "army-findings"),))
        case "pick":
            node = pointed_at(context, state, action)
            return replace(state, picker=Picker(node.key, (edits.offer_of(node, action.text("offer")).id,)))
        case "pick-unit":
            node = pointed_at(context, state, action)
            return replace(state, picker=Picker(node.key, tuple(offer.id for offer in unit_offers(node))))
        case "pick-own":
            return replace(state, picker=Picker(pointed_at(context, state, action).key, ()))
        case "search":
            search = action.text("search")[:100]
            return replace(state, picker=state.picker and replace(state.picker, search=search, pages=0))
        case "close-picker":
            return _close_picker(context, state)
        case "choose":
            return _choose(context, state, action)
        case "add-own":
            return _save_own(context, state, action)
        case "change-own":
            return _change_own(context, state, action)
        case "remove":
            return _remove(context, state, action)
        case "count":
            return _count(context, state, action)
        case "duplicate":
            return added(context, state, edits.duplicate(context.game, state.army, action.number("key")))
        case "join":
            ends = action.number("key"), action.number("target")
            return commit(context, state, join(context.game, state.army, *ends, action.text("association")))
        case "leave":
            army = leave(context.game, state.army, action.number("key"), action.number("target"))
            return commit(context, state, army)
        case "shift":
            return _shift(context, state, action)
        case "move-to":
            key = action.number("key")
            army = edits.move(context.game, state.army, key, parent_key=action.number("parent"))
            return commit(context, state, army, handle(key))
        case "dismiss-stated":
            return _dismiss_stated(context, state, action)
        case "dismiss-changes":
            return commit(context, state, replace(state.army, changes=()), Focus("army-verdict"))
        case "dismiss-line":
            index = action.number("index")
            unread = tuple(line for place, line in enumerate(state.army.unread) if place != index)
            return commit(context, state, _with_unread(state.army, unread), *_AFTER_DISMISSING)
        case "dismiss-lines":
            return commit(context, state, _with_unread(state.army, ()), *_AFTER_DISMISSING)
        case "confirm-whole":
            army = replace(state.army, incomplete=False, stated=None)
            return commit(context, state, army, Focus("army-verdict"))
    return None
