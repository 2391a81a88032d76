"""The `ideal-cards` calculator: a list comes in, and its battle is played move by move."""

import re
from dataclasses import dataclass, field, replace

from rules_py.calculator import Action, Calculator, Context, CopyLink, Focus, Step, View
from rules_py.errors import RuleError, Unreadable
from rules_py.history import History
from rules_py.links import from_link
from rules_py.lists.army import ArmyList
from rules_py.lists.formats import json_list, read_list
from rules_py.lists.shelf import saved_lists
from rules_py.move_log import MoveLog
from rules_py.records import Plain, from_plain, to_plain
from rules_py.scenarios.model import ScenarioGame
from rules_py.wording import number, say
from rules_py.yoroni import views
from rules_py.yoroni.battle import Battle
from rules_py.yoroni.moves import Move, play
from rules_py.yoroni.reinforcing import begin
from rules_py.yoroni.roster import roster_of

MAX_MOVES = 5000
#: After these the pressed button is gone, so the focus goes to the new prompt.
_NEW_PROMPT = {"command", "seal", "draw", "entourage", "activate", "finish", "next"}


@dataclass(frozen=True, kw_only=True)
class Match(MoveLog[Battle, Move]):
    """A list, and its battle so far."""

    army: ArmyList

    def after(self, move: Move) -> "Match":
        """One move on."""
        if len(self.turns) >= MAX_MOVES:
            raise Unreadable(say("A battle may have at most {most} moves.", most=number(MAX_MOVES)))
        battle = play(self.table, move)
        return self if battle == self.table else self.then(move, battle)


@dataclass(frozen=True)
class Stored:
    """What a save or a link holds."""

    army: Plain = None
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class State:
    """The match, which is None until a list is chosen."""

    history: History[Match | None] = field(default_factory=lambda: History(None))
    #: A paste that was refused, with the reason.
    paste: str = ""
    fault: RuleError | None = None


def read_pasted(game: ScenarioGame, text: str) -> ArmyList:
    """The list in an address of the army builder, or in a list's text."""
    if not re.match(r"\s*(https?://|file:|\S*~army=)", text[:2000]):
        return read_list(game, text)
    part = re.search(r"(?:~|%7[Ee])army=([^~\s]*)", text)
    if part is None:
        raise Unreadable(say("This address holds no list. Copy the link from the army builder."))
    try:
        version, shared = from_link(part[1])
    except Unreadable as error:
        raise Unreadable(say("This link cannot be read. {reason}", reason=error.message)) from None
    return json_list.read_shared(game, shared, version)


def _begun(game: ScenarioGame, army: ArmyList) -> Match:
    return Match(begin(roster_of(game, army)), army=army)


def _open(game: ScenarioGame, state: State, army: ArmyList) -> Step[State]:
    return Step(State(state.history.then(_begun(game, army))), (Focus("ideals-prompt"),))


class IdealCards(Calculator[State]):
    """Keeps a Yoroni player's Command Stack through a battle."""

    state_type = State
    starts_over = ("restart", "close")

    def start(self, context: Context) -> State:
        """No list yet."""
        return State()

    def step(self, context: Context, state: State, action: Action) -> State | Step[State]:
        """Choose a list, or make a move."""
        game, history = context.game, state.history
        match action.name:
            case "undo":
                return State(history.undo())
            case "redo":
                return State(history.redo())
            case "share":
                return Step(state, (CopyLink(),))
            case "close":
                return Step(State(history.then(None)), (Focus("ideals-prompt"),))
            case "paste":
                try:
                    return _open(game, state, read_pasted(game, action.text("text")))
                except RuleError as error:
                    return replace(state, paste=action.text("text"), fault=error)
            case "open":
                for saved in saved_lists(context):
                    if saved.key == action.text("key"):
                        return _open(game, state, saved.army)
                raise Unreadable(say("That list is no longer saved."))
        if history.present is None:
            raise Unreadable(say("Choose a list first."))
        if action.name == "restart":
            return _open(game, state, history.present.army)
        after = history.present.after((action.name, action.text("unit"), action.text("choice")))
        return Step(
            State(history.then(after)), (Focus("ideals-prompt"),) if action.name in _NEW_PROMPT else ()
        )

    def view(self, context: Context, state: State) -> View:
        """The battle, or the lists to choose from; and the chances to arrive."""
        battle = state.history.present.table if state.history.present else None
        shown = views.battle_view(battle) if battle else {"saved": saved_lists(context)}
        return {"battle": battle, "chances": views.chances_view(context.game, battle), **shown}

    def save(self, context: Context, state: State) -> Plain:
        """The list and the moves."""
        now = state.history.present
        return to_plain(Stored(to_plain(now.army), now.moves) if now else Stored())

    def restore(self, context: Context, saved: Plain) -> State:
        """Replay the moves, so that they can still be undone."""
        stored = from_plain(Stored, saved)
        if stored.army is None:
            return State()
        start = _begun(context.game, json_list.read_shared(context.game, stored.army))
        history = start.replayed(stored.moves, Match.after).history()
        return State(History(history.present, history.past))


calculator = IdealCards()
