"""The Command Stack as a part of the play screen, from which it takes its Round, phase and losses."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from typing import get_args

from rules_py.calculator import Action, View
from rules_py.errors import RuleError, Unreadable
from rules_py.play.armies import kinds_of
from rules_py.play.parts import Match, Part
from rules_py.play.record import MINE, Losses, Record
from rules_py.records import from_plain, to_plain
from rules_py.wording import say
from rules_py.yoroni import reinforcing, stack, views
from rules_py.yoroni.battle import Battle, Phase, Progress, Turn
from rules_py.yoroni.moves import play
from rules_py.yoroni.roster import FACTION, Roster, roster_in

NAME = "command-stack"
PHASES: tuple[Phase, ...] = get_args(Phase)
#: The moves that the screen makes for it.
_THE_SCREENS = frozenset({"command", "seal", "finish", "next", "lose", "fall", "rise"})


@dataclass(frozen=True, kw_only=True)
class Kept:
    """What the part keeps in the record, as of its last move."""

    progress: Progress
    #: By unit, the card that its loss has cost. It returns if the unit does.
    paid: Mapping[int, str] = field(default_factory=dict)


class CommandStack(Part):
    """It never holds the game up: what the player leaves undone in a phase is done the plainest way."""

    def title(self, match: Match) -> str:
        """Only a Yoroni player has the tab."""
        return say("Ideals") if match.armies[0].army.faction == FACTION else ""

    def step(self, match: Match, action: Action) -> Record:
        """Make a move of this phase."""
        if action.name in _THE_SCREENS:
            raise action.refusal()
        battle, paid = _battle(match)
        if action.name == "draw":
            battle.require("Action")
        choice = action.text("choice")
        after = play(battle, (action.name, action.text("unit"), choice))
        if action.name == "give-up":
            unpaid = [battle.roster.members[key] for key in battle.lost if key not in paid]
            paid[next((each for each in unpaid if each.ideal == choice), unpaid[0]).key] = choice
        return _keeping(match, after, paid)

    def follow(self, match: Match, before: Record) -> Record:
        """The stack that was filled for the player stays as it is, and a card that returns is not owed."""
        if NAME not in match.record.parts or (match.record.now, match.record.kills) == (
            before.now,
            before.kills,
        ):
            return match.record
        try:
            return _keeping(match, *_battle(match))
        except RuleError:
            return match.record

    def view(self, match: Match) -> View:
        """The phase and the army, or why this list has no Command Stack."""
        try:
            battle, _ = _battle(match)
        except RuleError as error:
            return {"battle": None, "fault": error}
        return {**views.battle_view(battle), "battle": battle, "joined": True}


def _keeping(match: Match, battle: Battle, paid: Mapping[int, str]) -> Record:
    progress = Progress(**{each.name: getattr(battle, each.name) for each in fields(Progress)})
    kept = to_plain(Kept(progress=progress, paid=paid))
    return replace(match.record, parts={**match.record.parts, NAME: kept})


def _battle(match: Match) -> tuple[Battle, dict[int, str]]:
    """What is kept, brought up to the screen's Round, phase and losses; and what each loss has cost."""
    record, roster = match.record, roster_in(match.context.game, match.armies[0])
    battle, chosen = reinforcing.begin(roster), dict[int, str]()
    if NAME in record.parts:
        kept = from_plain(Kept, record.parts[NAME])
        _require_units(roster, kept.progress)
        battle, chosen = replace(battle, **vars(kept.progress)), dict(kept.paid)
    mine = [each for each in record.losses if each.side == MINE and each.unit in roster.members]
    lost = {each.unit: each.destroyed.round for each in mine if each.destroyed}
    cards, paid = list(battle.cards), {}
    for key in sorted(lost, key=lambda key: key not in chosen):
        if key in chosen or lost[key] < record.now.round:
            wanted = (chosen.get(key), roster.members[key].ideal, *cards)
            paid[key] = next(each for each in wanted if each and each in cards)
            cards.remove(paid[key])
    battle = replace(battle, cards=tuple(cards), lost=lost, fallen=_fallen(match, roster, mine))
    while battle.round < record.now.round:
        battle = reinforcing.round_after(battle)
    if battle.round > record.now.round:
        battle = replace(battle, round=record.now.round, turn=Turn())
    return _in_phase(battle, _phase(match)), paid


def _phase(match: Match) -> Phase:
    """The screen's phase, by its id. One that the Command Stack does not know is part of the one before."""
    begun = [each.id for each in match.context.game.play.phases[: match.record.now.phase + 1]]
    return next((each for each in reversed(PHASES) if each.lower() in begun), PHASES[0])


def _in_phase(battle: Battle, phase: Phase) -> Battle:
    turn = battle.turn
    if phase in ("Reinforcement", "Command"):
        gifts = tuple(each for each in battle.gifts if each.round < battle.round)
        return replace(battle, phase=phase, gifts=gifts, turn=Turn(stack=turn.stack))
    # Also after a unit is brought back, each that has yet to activate has a card.
    if (missing := len(turn.acted) + len(battle.waiting) - len(turn.stack)) > 0:
        turn = replace(turn, stack=(*turn.stack, *stack.next_cards(battle)[:missing]))
    if phase != "Action" or len(turn.acted) >= len(turn.stack):
        turn = replace(turn, drawn=False, may_swap=turn.may_swap if phase == "Action" else None)
    entourage = turn.entourage and turn.drawn and stack.follower(battle) is not None
    return replace(battle, phase=phase, turn=replace(turn, entourage=entourage))


def _fallen(match: Match, roster: Roster, losses: list[Losses]) -> dict[tuple[int, str], int]:
    return {
        (each.unit, kind.entry): max(0, min(gone, kind.count))
        for each in losses
        if roster.members[each.unit].stands
        for kind, gone in zip(kinds_of(match.armies[0].nodes[each.unit]), each.models, strict=False)
    }


def _require_units(roster: Roster, progress: Progress) -> None:
    """A record from a link, or of a list that has changed since, may name what the army lacks."""
    turn, gifts = progress.turn, progress.gifts
    units = {*progress.arrived, *progress.joined, *progress.joined.values(), *turn.acted, *turn.swaps}
    cards = {*turn.stack, *(gift.ideal for gift in gifts if gift.ideal)}
    if units.union(gift.regiment for gift in gifts) - set(roster.members) or cards - set(roster.ideals):
        raise Unreadable(say("This Command Stack is of another army."))


part = CommandStack()
