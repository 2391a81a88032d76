"""A game joined to its armies and to the parts that extensions add."""

from dataclasses import replace

from rules_py.calculator import Context
from rules_py.play.armies import Army, army_of
from rules_py.play.course import counters_of
from rules_py.play.now import Now
from rules_py.play.parts import PART, Match, Part
from rules_py.play.record import Record
from rules_py.play.state import State
from rules_py.wording import say


def armies_in(context: Context, state: State) -> tuple[Army, Army | None]:
    """Both armies of a game that has begun."""
    mine, theirs = state.lists
    return army_of(context.game, mine), army_of(context.game, theirs) if theirs else None


def match_of(context: Context, state: State) -> Match:
    """The game, as the parts see it."""
    mine, theirs = armies_in(context, state)
    armies = (mine.report, theirs.report if theirs else None)
    return Match(context=context, armies=armies, names=(say("You"), say("Opponent")), record=state.record)


def parts_of(context: Context) -> dict[str, Part]:
    """By name, the parts of this game's screen, in the order of their tabs."""
    found = {name: context.game.provided(PART, name) for name in context.game.play.parts}
    made = {name: part() if isinstance(part, type) else part for name, part in found.items() if part}
    return {"now": Now(), **made}


def followed(match: Match, record: Record, but: str = "") -> Record:
    """A changed record, once every part but the one that changed it has taken that up."""
    for name, part in parts_of(match.context).items():
        if name != but:
            record = part.follow(replace(match, record=record), match.record)
    return record


def settled(match: Match) -> Record:
    """The record, once every part has made it ready for another list of the opponent's."""
    for part in parts_of(match.context).values():
        match = replace(match, record=part.settle(match))
    return match.record


def rounds_of(match: Match) -> int:
    """How many rounds the game has; 0 if the players say when it is over."""
    decided = (part.rounds(match) for part in parts_of(match.context).values())
    return next(filter(None, decided), 0) or int(match.context.game.play.rounds)


def scores_of(match: Match) -> tuple[int, int]:
    """Each side's score: its counters that score, and what the parts add."""
    scoring = [each.id for each in counters_of(match.context.game.play) if each.scores]
    added = [part.score(match) for part in parts_of(match.context).values()]
    mine, theirs = (
        sum(held.get(each, 0) for each in scoring) + sum(each[side] for each in added)
        for side, held in enumerate(match.record.counters)
    )
    return mine, theirs
