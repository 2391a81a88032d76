"""Beginning a game, bringing in the opponent's list, and the games that wait on the shelf meanwhile."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from rules_py import links
from rules_py.calculator import Action, Context, Effect, Notice, Shelve, Step
from rules_py.errors import RuleError, Unreadable
from rules_py.history import History
from rules_py.lists import formats, shelf
from rules_py.lists.army import ArmyList
from rules_py.lists.editions import carried_over
from rules_py.lists.formats.json_list import checked, parse_json
from rules_py.play.armies import army_of, army_text
from rules_py.play.course import opening
from rules_py.play.matches import followed, match_of, settled
from rules_py.play.record import MINE, THEIRS, Record
from rules_py.play.state import Saved, State
from rules_py.records import from_plain, to_plain
from rules_py.wording import say

VERSION = 1
#: Starts the key of each game that is put aside.
PREFIX = "paused-"


def restored(context: Context, saved: Saved) -> State:
    """A stored game, with its armies read."""
    for text in filter(None, saved.lists):
        army_of(context.game, text)
    record, phases = saved.record, context.game.play.phases
    now = replace(record.now, phase=max(min(record.now.phase, len(phases) - 1), 0))
    return State(
        history=History(replace(record, now=now)),
        id=saved.id,
        began=saved.began,
        lists=saved.lists,
        list_key=saved.list_key,
    )


@lru_cache(maxsize=64)
def read_paused(text: str) -> Saved:
    """A game that was put aside."""
    version, plain = links.from_saved(text)
    if version != VERSION:
        raise Unreadable(
            say("It has format {format}, which is newer than this page. Try reloading.", format=version)
        )
    saved = from_plain(Saved, plain)
    # The shelf names a game by its lists, so a damaged one must be found here, and not as it is drawn.
    lists = [links.from_saved(f"{VERSION}.{text}")[1] for text in saved.lists if text]
    if not (saved.lists[MINE] and all(isinstance(each, dict) for each in lists)):
        raise Unreadable(say("That list is not saved in this browser."))
    return saved


def paused(context: Context, state: State) -> Iterator[tuple[str, Saved]]:
    """The other games in progress, by their keys."""
    for key, text in context.shelf.items():
        if key.startswith(PREFIX) and key != PREFIX + state.id:
            try:
                yield key, read_paused(text)
            except Unreadable:
                continue  # It stays on the shelf and in backups, for a page that can read it.


def switched(context: Context, state: State, other: State) -> Step[State]:
    """Another game. The one in progress is put aside, unless nothing has happened in it."""
    key, effects = PREFIX + state.id, list[Effect]()
    untouched = not state.lists[THEIRS] and replace(state.record, before_list=False) == opening(
        context.game.play
    )
    if state.record.over:
        effects += [Shelve(key, None)] * (key in context.shelf)
    elif state.lists[MINE] and not untouched:
        effects.append(Shelve(key, links.to_saved(VERSION, to_plain(state.saved))))
        effects.append(Notice(say("The game in progress is kept under “Paused games”.")))
    return Step(other, tuple(effects))


def arrived(context: Context, state: State, saved: Saved) -> Step[State]:
    """A linked game. It never takes the place of another state of the same game."""
    if saved == state.saved or not any(saved.lists):
        return Step(state)
    for text in filter(None, saved.lists):
        checked(from_plain(ArmyList, parse_json(text)))
    taken = saved.id == state.id or PREFIX + saved.id in context.shelf
    if taken or not (saved.id.isalnum() and len(saved.id) < 40):
        saved = replace(saved, id=_free_id(context, state))
    return switched(context, state, restored(context, saved))


def begun(context: Context, state: State, army: ArmyList, key: str = "") -> Step[State]:
    """A new game, against the opponent's list if that was chosen first."""
    lists = (army_text(context.game, army), "" if state.lists[MINE] else state.lists[1])
    saved = Saved(id=_free_id(context, state), began=context.now, lists=lists, list_key=key)
    return switched(context, state, restored(context, replace(saved, record=opening(context.game.play))))


def step(context: Context, state: State, action: Action) -> State | Step[State] | None:
    """Begin, leave or take up a game, or add the opponent. None for any other action."""
    key = action.text("key")
    match action.name:
        case "begin":
            return begun(context, state, _given(context, action), key)
        case "new-game":
            return switched(context, state, State())
        case "resume" if key in dict(paused(context, state)):
            return switched(context, state, restored(context, read_paused(context.shelf[key])))
        case "discard" if key in dict(paused(context, state)):
            return Step(state, (Shelve(key, None),))
        case "against":
            return against(context, state, _given(context, action))
    return None


def _given(context: Context, action: Action) -> ArmyList:
    """The list in a file, on the shelf or in a paste."""
    for file in action.files[:1]:
        try:
            return formats.read_list(context.game, file.data)
        except RuleError as error:
            message = say("“{name}” was not opened. {reason}", name=file.name, reason=error.message)
            raise Unreadable(message) from None
    if key := action.text("key"):
        return saved_list(context, key)
    return formats.read_list(context.game, action.text("text"))


def against(context: Context, state: State, army: ArmyList) -> Step[State]:
    """With this list as the opponent's, in the game in progress or else in the next."""
    text = army_text(context.game, army)
    army_of(context.game, text)
    if text == state.lists[THEIRS] and not state.record.over:
        return Step(replace(state, tab="theirs"))
    if not state.lists[MINE] or state.record.over:
        return switched(context, state, State(lists=("", text)))
    after = replace(state, lists=(state.lists[MINE], text), undone="", tab="theirs", open=None, aim=None)
    kept = settled(match_of(context, state))
    if not state.lists[THEIRS]:
        record = followed(match_of(context, after), replace(kept, before_list=False))
        earlier = (replace(each, before_list=True) for each in (*state.history.past, state.record))
        return Step(replace(after, history=History.of((*earlier, record))))
    # Losses belong to one list, so the game goes on as a copy, and the one with the former list is kept.
    losses = tuple(each for each in state.record.losses if each.side == MINE)
    copy: Record = followed(match_of(context, after), replace(kept, losses=losses))
    return switched(context, state, replace(after, id=_free_id(context, state), history=History(copy)))


def at(state: State, history: History[Record]) -> State:
    """At another step of the game, with the opponent's list only if that had been added by then."""
    theirs = state.lists[THEIRS] or state.undone
    if history.present.before_list:
        return replace(state, history=history, lists=(state.lists[MINE], ""), undone=theirs)
    return replace(state, history=history, lists=(state.lists[MINE], theirs), undone="")


def saved_list(context: Context, key: str) -> ArmyList:
    """One of the builder's lists."""
    if key not in shelf.list_keys(context):
        raise Unreadable(say("That list is not saved in this browser."))
    return carried_over(context.game, shelf.read_document(context.shelf[key]).army, fetching=True)


def _free_id(context: Context, state: State) -> str:
    seed = context.seed
    while f"{seed:x}" == state.id or any(key.endswith(f"-{seed:x}") for key in context.shelf):
        seed += 1
    return f"{seed:x}"
