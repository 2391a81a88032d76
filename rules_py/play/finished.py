"""The history's part of the screen: putting a finished game on the shelf, and showing and sharing results."""

from dataclasses import replace

from rules_py.calculator import Action, Context, CopyLink, Download, Effect, Focus, Shelve, Step, View
from rules_py.lists.shelf import GAME
from rules_py.lists.units import unit_name
from rules_py.play import results
from rules_py.play.armies import Army
from rules_py.play.matches import armies_in, match_of, scores_of
from rules_py.play.record import MINE, SIDES
from rules_py.play.results import Loss, Result, Side
from rules_py.play.state import State
from rules_py.records import to_json


def shelved(context: Context, before: State, after: State) -> State | Step[State]:
    """The game after a change. Its one document is in the history for as long as it is over."""
    key = GAME + after.id
    if after.record.over and after.record != before.record:
        return Step(after, (Shelve(key, to_json(_result(context, after))),))
    if before.record.over and not after.record.over and key in context.shelf:
        return Step(after, (Shelve(key, None),))
    return after


def step(context: Context, state: State, action: Action) -> State | Step[State] | None:
    """Show, share or delete a result. None for any other action."""
    key = action.text("key")
    match action.name:
        case "show-result" if result := results.history(context)[0].get(key):
            return Step(replace(state, result=_for_link(result)), (Focus("play-close-result"),))
        case "close-result":
            return replace(state, result="")
        case "delete-result" if key.startswith(GAME) and key in context.shelf:
            return Step(replace(state, result=""), (Shelve(key, None),))
        case "link-result" if state.result:
            return Step(state, (CopyLink(),))
        case "result-csv" if state.result:
            return Step(state, (_csv(context, [_shown(context, state)]),))
        case "games-csv":
            return Step(state, (_csv(context, [*results.history(context)[0].values()]),))
    return None


def opened(state: State, text: object) -> State:
    """With a linked result on show, over whatever game is in progress."""
    return replace(state, result=to_json(results.read_result(str(text))))


def has_history(context: Context) -> bool:
    """Whether there is a game to show, found without reading any."""
    return any(key.startswith(GAME) for key in context.shelf)


def history_view(context: Context) -> View:
    """The finished games, and each list's record."""
    games, damaged = results.history(context)
    return {"games": games, "damaged": damaged, "records": [*results.list_records(games.values()).values()]}


def result_view(context: Context, state: State) -> View:
    """The result on show, with its key if it is one of the player's own."""
    own = (key for key, each in results.history(context)[0].items() if _for_link(each) == state.result)
    return {"result": _shown(context, state), "result_key": next(own, ""), "loss_words": results.loss_words}


def _shown(context: Context, state: State) -> Result:
    return results.renamed(context, results.for_others(results.read_result(state.result)))


def _for_link(result: Result) -> str:
    return to_json(results.for_others(result))


def _csv(context: Context, games: list[Result]) -> Effect:
    return Download(f"{context.game.id}-games.csv", "text/csv", results.write_csv(games).encode())


def _result(context: Context, state: State) -> Result:
    armies, scores = armies_in(context, state), scores_of(match_of(context, state))
    mine, theirs = (replace(_side(state, side, armies[side]), score=scores[side]) for side in SIDES)
    rounds = state.record.now.round
    return Result(format=results.RESULT_FORMAT, date=context.now, rounds=rounds, sides=(mine, theirs))


def _side(state: State, side: int, army: Army | None) -> Side:
    if army is None:
        return Side()
    losses = tuple(
        Loss(
            # A unit that goes by its leader's name keeps that.
            unit=member.node.selection.choice if unit_name(member.node) == member.node.name else "",
            name=unit_name(member.node),
            models=sum(each.models),
            destroyed=bool(each.destroyed),
        )
        for each in state.record.losses
        if each.side == side
        and (member := army.members.get(each.unit))
        and (any(each.models) or each.destroyed)
    )
    listed = army.report.army
    return Side(
        name=listed.name,
        saved=state.list_key if side == MINE else "",
        faction=listed.faction,
        faction_name=army.report.root.name,
        losses=losses,
    )
