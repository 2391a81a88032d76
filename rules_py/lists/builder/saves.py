"""What a player does with saved lists."""

from dataclasses import replace

from rules_py.calculator import Action, Context, Download, Focus, Notice, Shelve, Step
from rules_py.errors import Unreadable
from rules_py.lists import edits, shelf
from rules_py.lists.army import ArmyList
from rules_py.lists.builder import autosave, forces
from rules_py.lists.builder.state import Place, State
from rules_py.lists.game import ListGame
from rules_py.records import to_json
from rules_py.wording import say, say_count


def blank(game: ListGame, faction: str = "") -> ArmyList:
    """A new list of this faction, or of the first. Among factions with forces, the player is to choose."""
    known = [each.id for each in game.factions]
    if faction and faction not in known:
        raise Unreadable(say("{game} has no faction “{faction}”.", game=game.name, faction=faction[:60]))
    if not faction and len(known) > 1 and forces.has_forces(game):
        return _empty(game, "")
    return forces.with_first_force(game, _empty(game, faction or next(iter(known), "")))


def _empty(game: ListGame, faction: str) -> ArmyList:
    return replace(edits.new_list(game, faction), limits=edits.usual_limits(game))


def duplicate(context: Context, state: State, action: Action) -> Step[State]:
    """Save a copy of a saved list."""
    document = shelf.read_document(autosave.stored_text(context, action.text("key")))
    army = document.army
    copy = replace(army, name=say("{name} (copy)", name=autosave.title(army)))
    text = to_json(replace(document, army=copy, changed=context.now, edits={}))
    key = shelf.free_key(context.seed, context.shelf)
    return Step(state, (Shelve(key, text), Notice(say("Saved “{name}”.", name=copy.name))))


def delete(context: Context, state: State, action: Action) -> Step[State]:
    """Take a document off the shelf. The page keeps it, and offers it back."""
    key = action.text("key")
    autosave.stored_text(context, key)  # Refuses a key that is no list's.
    if key == state.place.key:
        state = autosave.show(state, blank(context.game), Place())
    return Step(replace(state, tab="saved"), (Shelve(key, None), Focus("army-tab-saved")))


def restore(context: Context, state: State, action: Action) -> State | Step[State]:
    """Merge a backup into the shelf."""
    if not action.files:
        return state
    file = action.files[0]
    try:
        restored = shelf.restore(context, file.data)
    except Unreadable as error:
        raise Unreadable(
            say("“{name}” cannot be restored. {reason}", name=file.name, reason=error.message)
        ) from None
    told = say_count(len(restored.added), "Restored {count} list.", "Restored {count} lists.")
    if present := restored.present:
        told += " " + say_count(present, "{count} list was here already.", "{count} lists were here already.")
    if any(each.key.startswith(shelf.COLLECTION) for each in restored.others):
        told += " " + say("Its collection is merged with yours.")
    if games := sum(each.key.startswith(shelf.GAME) for each in restored.others):
        told += " " + say_count(games, "Restored {count} game.", "Restored {count} games.")
    return Step(state, (*restored.added, *restored.others, Notice(told)))


def step(context: Context, state: State, action: Action) -> State | Step[State] | None:
    """Start, open, copy, delete or back up lists. None for any other action."""
    match action.name:
        case "new":
            # The current list stays on the shelf.
            army = blank(context.game, action.text("faction"))
            return Step(autosave.show(state, army, Place()), (Focus("army-tab-list"),))
        case "open-saved":
            return Step(autosave.open_saved(context, state, action.text("key")), (Focus("army-tab-list"),))
        case "duplicate-saved":
            return duplicate(context, state, action)
        case "delete-saved":
            return delete(context, state, action)
        case "download-damaged":
            # Exactly as it is stored.
            data = autosave.stored_text(context, action.text("key")).encode(errors="backslashreplace")
            return Step(state, (Download("unreadable-list.txt", "text/plain", data),))
        case "back-up":
            name = f"{context.game.id}-lists-{context.now[:10]}.json"
            return Step(state, (Download(name, "application/json", shelf.backup(context)),))
        case "restore":
            return restore(context, state, action)
    return None
