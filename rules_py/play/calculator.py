"""The `play` calculator: a whole game on one screen."""

from dataclasses import replace

from rules_py.calculator import Action, Calculator, Context, Focus, Step, View
from rules_py.errors import Unreadable
from rules_py.play import course, finished, losses, results, starting, views
from rules_py.play.armies import army_of
from rules_py.play.matches import armies_in, followed, match_of, parts_of, rounds_of, scores_of
from rules_py.play.parts import Match
from rules_py.play.record import MINE, SIDES, Record
from rules_py.play.state import Aim, Place, Saved, State
from rules_py.records import Plain, from_plain, to_plain
from rules_py.wording import say


class PlayScreen(Calculator[State]):
    """Keeps both armies' losses, the round and the score, for any game that has lists."""

    state_type = State
    # A game that gives way to another is put on the shelf.
    starts_over = None
    history_type = Record
    version = starting.VERSION

    def start(self, context: Context) -> State:
        """No game yet."""
        return State()

    def step(self, context: Context, state: State, action: Action) -> State | Step[State]:
        """Apply an action. One that changes the record is a step to undo."""
        if after := starting.step(context, state, action) or finished.step(context, state, action):
            return after
        if not state.lists[MINE]:
            raise action.refusal()
        if action.name == "tab":
            # The focus brings the tab's top into view, however far down the last one was scrolled.
            return Step(replace(state, tab=action.text("tab")), (Focus("play-top"),))
        if after := _looked(context, state, action):
            return after
        if action.name in ("undo", "redo"):
            return finished.shelved(context, state, starting.at(state, getattr(state.history, action.name)()))
        match = match_of(context, state)
        name, _, own = action.name.partition(".")
        if own and (part := parts_of(context).get(name)):
            record = followed(match, part.step(match, replace(action, name=own)), but=name)
        else:
            record = followed(match, _played(match, state, action))
        ended = record.over and not state.record.over
        after = replace(state, history=state.history.then(record), tab="game" if ended else state.tab)
        return finished.shelved(context, state, after)

    def view(self, context: Context, state: State) -> View:
        """The bar, and the tab on show."""
        return views.view(context, state)

    def save(self, context: Context, state: State) -> Plain:
        """Both lists, which are text already, and the record."""
        saved = to_plain(state.saved)
        beside = {"result": state.result, "undone": state.undone if state.history.future else ""}
        return (
            saved | {key: text for key, text in beside.items() if text} if isinstance(saved, dict) else saved
        )

    def share(self, context: Context, state: State) -> Plain:
        """The result on show, without the game behind it; or else the game."""
        return {"result": state.result} if state.result else to_plain(state.saved)

    def restore(self, context: Context, saved: Plain) -> State:
        """The game, with the data of both armies."""
        if isinstance(saved, dict) and "result" in saved:
            game = {key: value for key, value in saved.items() if key != "result"}
            return finished.opened(self.restore(context, game), saved["result"])
        if isinstance(saved, dict) and "undone" in saved:
            game = {key: value for key, value in saved.items() if key != "undone"}
            army_of(context.game, undone := str(saved["undone"]))
            return replace(self.restore(context, game), undone=undone)
        return starting.restored(context, from_plain(Saved, saved))

    def open_shared(self, context: Context, state: State, shared: Plain) -> State | Step[State]:
        """A whole game, or the builder's word to play with or against a saved list."""
        if isinstance(shared, dict) and shared.keys() == {"result"}:
            return finished.opened(state, shared["result"])
        state = replace(state, result="")
        if isinstance(shared, dict) and shared.keys() == {"with"}:
            return starting.begun(
                context, state, starting.saved_list(context, str(shared["with"])), str(shared["with"])
            )
        if isinstance(shared, dict) and shared.keys() == {"against"}:
            return starting.against(context, state, starting.saved_list(context, str(shared["against"])))
        return starting.arrived(context, state, from_plain(Saved, shared))

    def document_name(self, text: str) -> str:
        """A paused or finished game goes by the player's list."""
        try:
            if text.startswith("{"):
                return results.read_result(text).sides[MINE].name
            return views.list_name(starting.read_paused(text).lists[MINE])
        except (Unreadable, ValueError):
            return ""


def _side(action: Action) -> int:
    if (side := action.number("side")) not in SIDES:
        raise action.refusal()
    return side


def _place(action: Action) -> Place:
    return _side(action), action.number("unit")


def _looked(context: Context, state: State, action: Action) -> State | None:
    """After an action that only changes what is on show; None for any other."""
    aim = state.aim
    match action.name:
        case "card":
            return replace(state, open=None if state.open == _place(action) else _place(action))
        case "aim" if views.has_odds(context.game):
            return replace(state, aim=Aim(attacker=_place(action)))
        case "target" if aim:
            return replace(state, aim=replace(aim, target=_place(action)))
        case "swap" if aim and aim.target:
            return replace(state, aim=Aim(attacker=aim.target, target=aim.attacker, kind=aim.kind))
        case "weapons" if aim:
            return replace(state, aim=replace(aim, kind=action.text("kind")))
        case "switch" if aim:
            switches = tuple(sorted({*aim.switches} ^ {action.text("switch")}))
            return replace(state, aim=replace(aim, switches=switches))
        case "close-odds":
            return replace(state, aim=None)
    return None


def _played(match: Match, state: State, action: Action) -> Record:
    rules, record = match.context.game.play, match.record
    if action.name == "reopen":
        return replace(record, over=False)
    if record.over:
        raise Unreadable(say("This game is over. Choose “Play on” to change it."))
    match action.name:
        case "next":
            return course.advanced(rules, record, rounds_of(match))
        case "finish":
            return replace(record, over=True)
        case "first":
            return replace(record, first=_side(action))
        case "count":
            side, by = _side(action), action.number("by")
            for each in course.counters_of(rules):
                if each.id == action.text("counter"):
                    # What the parts add to a score can be corrected downwards too.
                    least = record.counters[side].get(each.id, 0) - scores_of(match)[side]
                    return course.counted(
                        record, side, each, by, min(least, 0) if each.id == course.SCORE else 0
                    )
        case "wounds" | "models":
            (side, unit), kind = _place(action), action.number("kind")
            army = armies_in(match.context, state)[side]
            if army and (member := army.members.get(unit)) and 0 <= kind < len(member.kinds):
                by_name = {"models": 0, "wounds": 0, action.name: action.number("by")}
                return losses.changed(record, side, member, kind, **by_name)
    raise action.refusal()


calculator = PlayScreen()
