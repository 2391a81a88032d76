"""The score keeper as a part of the play screen, from which it takes its round, rosters and kills."""

from dataclasses import dataclass, replace

from rules_py.calculator import Action, View
from rules_py.errors import Unreadable
from rules_py.play.parts import Match, Part
from rules_py.play.record import MINE, THEIRS, Record
from rules_py.records import from_plain, to_plain
from rules_py.scenarios import edits
from rules_py.scenarios.battle import Battle, Kill, Round, Troop, scenario_of
from rules_py.scenarios.keeper.rosters import troops_in
from rules_py.scenarios.keeper.taps import edited
from rules_py.scenarios.keeper.views import battle_view
from rules_py.scenarios.layout import SIDES, opponent
from rules_py.scenarios.rerostering import settled, with_roster
from rules_py.scenarios.scoring import score
from rules_py.scenarios.soundness import MAX_RECORDS, require_sound
from rules_py.wording import say

NAME = "scenario"
#: What the screen does for the score keeper.
_THE_SCREENS = frozenset({"rename", "load", "unload"})


@dataclass(frozen=True, kw_only=True)
class Kept:
    """What the part keeps in the record."""

    #: A kill of a listed unit is here only to say who made it, and counts only while the screen has it.
    battle: Battle
    #: The scenario's side that the player has: 1 for the red edge, 2 for the blue.
    edge: int = 1
    #: An earlier round that is on show, to be corrected.
    correcting: int = 0


class ScenarioPart(Part):
    """Scores the scenario that the players choose. Until they do, it adds nothing."""

    def title(self, match: Match) -> str:
        """Any game with scenarios has the tab."""
        return say("Scenario") if match.context.game.scenarios else ""

    def step(self, match: Match, action: Action) -> Record:
        """Choose the scenario, or enter something in the round on show."""
        game, kept = match.context.game, _kept(match)
        if action.name == "choose":
            chosen = action.text("scenario")
            if kept and kept.battle.scenario == chosen:
                return match.record
            return _keeping(match, Kept(battle=edits.start(game, chosen)) if chosen else None)
        if kept is None or action.name in _THE_SCREENS:
            raise action.refusal()
        battle = _battle(match, kept)
        page = _page(match, kept, battle)
        if action.name == "page":
            wanted = action.number("page")
            return _keeping(match, replace(kept, correcting=wanted * (0 < wanted < match.record.now.round)))
        if action.name == "swap":
            swapped = edits.checked(game, _swapped(battle))
            return _keeping(match, replace(kept, battle=swapped, edge=opponent(kept.edge)))
        if action.name == "credit":
            index = action.number("index")
            marks = {mark for kill in battle.round(page).kills[index : index + 1] for mark in kill.by_marks}
            after = edits.set_killer_marks(game, battle, page, index, marks ^ {action.text("mark")})
        elif entered := edited(match.context, battle, page, action):
            after = entered
        else:
            raise action.refusal()
        if _listed_kills(after) != _listed_kills(battle):
            raise Unreadable(say("Kills come from the units’ cards."))
        return _keeping(match, replace(kept, battle=after))

    def follow(self, match: Match, before: Record) -> Record:
        """A new round comes on show."""
        kept = _kept(match) if match.record.now.round != before.now.round else None
        return _keeping(match, replace(kept, correcting=0)) if kept and kept.correcting else match.record

    def settle(self, match: Match) -> Record:
        """Kills of their listed units become kills by kind, and their marked units keep what they did."""
        if (kept := _kept(match)) is None:
            return match.record
        scenario = scenario_of(match.context.game, kept.battle.scenario)
        battle = settled(scenario, _battle(match, kept), opponent(kept.edge))
        return _keeping(match, replace(kept, battle=battle))

    def reminder(self, match: Match) -> str:
        """The kills from before the opponent's list, for as long as their units still stand on the cards."""
        if (kept := _kept(match)) is None:
            return ""
        game, side = match.context.game, opponent(kept.edge)
        battle = _battle(match, kept)
        troops = _troops(match, battle, THEIRS)
        _, waiting = _uncounted(battle, side, _fallen(match, troops, THEIRS))
        kinds = ", ".join(game.entries[kill.kind].name for kill in waiting)
        return kinds and say(
            "Destroyed before this list was added: {kinds}. Mark them on their cards. None scores twice.",
            kinds=kinds,
        )

    def rounds(self, match: Match) -> int:
        """The scenario's."""
        kept = _kept(match)
        return scenario_of(match.context.game, kept.battle.scenario).rounds if kept else 0

    def score(self, match: Match) -> tuple[int, int]:
        """The sheet's totals."""
        if (kept := _kept(match)) is None:
            return 0, 0
        totals = score(match.context.game, _battle(match, kept)).totals
        return totals[kept.edge - 1], totals[opponent(kept.edge) - 1]

    def view(self, match: Match) -> View:
        """The scenarios, and the score keeper's view of the round."""
        choices = {"scenarios": sorted(match.context.game.scenarios, key=lambda each: each.order)}
        if (kept := _kept(match)) is None:
            return {**choices, "scenario": None}
        battle = _battle(match, kept)
        shown = battle_view(match.context, battle, _page(match, kept, battle))
        tags = [say("Yours"), say("Theirs")][:: 1 if kept.edge == 1 else -1]
        return {
            **shown,
            **choices,
            "tags": tags,
            "edge": kept.edge,
            "joined": True,
            "correcting": kept.correcting,
        }


def _kept(match: Match) -> Kept | None:
    if (plain := match.record.parts.get(NAME)) is None:
        return None
    kept = from_plain(Kept, plain)
    require_sound(scenario_of(match.context.game, kept.battle.scenario), kept.battle)
    return kept if kept.edge in SIDES else replace(kept, edge=1)


def _keeping(match: Match, kept: Kept | None) -> Record:
    parts = {name: plain for name, plain in match.record.parts.items() if name != NAME}
    if kept:
        rounds = tuple(
            replace(each, kills=tuple(kill for kill in each.kills if kill.unit is None or kill.by_marks))
            for each in kept.battle.rounds
        )
        parts[NAME] = to_plain(replace(kept, battle=replace(kept.battle, rounds=rounds, finished=False)))
    return replace(match.record, parts=parts)


def _page(match: Match, kept: Kept, battle: Battle) -> int:
    return max(1, min(kept.correcting or match.record.now.round, len(battle.rounds)))


def _battle(match: Match, kept: Kept) -> Battle:
    """What is kept, brought up to the screen's round, with the screen's armies and kills."""
    game, record, battle = match.context.game, match.record, kept.battle
    scenario = scenario_of(game, battle.scenario)
    scored = {kind.id for kind in scenario.kills}
    kills: dict[int, list[Kill]] = {}
    for player, side in ((MINE, kept.edge), (THEIRS, opponent(kept.edge))):
        troops = _troops(match, battle, player)
        roster = [troop for _, troop in troops]
        if [(t.name, t.kinds) for t in roster] != [(t.name, t.kinds) for t in battle.side(side).roster]:
            battle = with_roster(scenario, battle, side, roster)
        battle = battle.with_side(side, name=say("Your army") if player == MINE else say("Their army"))
        fell = _fallen(match, troops, player)
        for unit in sorted(_uncounted(battle, side, fell)[0]):
            if scored.issuperset(roster[unit].kinds):
                number = min(fell[unit], scenario.rounds)
                kills.setdefault(number, []).append(Kill(side=opponent(side), unit=unit))
    last = min(scenario.rounds, max(record.now.round, len(battle.rounds), *kills))
    rounds = tuple(_with_kills(battle.round(n), kills.get(n, [])) for n in range(1, last + 1))
    battle = replace(battle, rounds=rounds, finished=record.over and last == scenario.rounds)
    return edits.made_possible(game, battle)


def _troops(match: Match, battle: Battle, player: int) -> list[tuple[int, Troop]]:
    game, report = match.context.game, match.armies[player]
    return troops_in(game, scenario_of(game, battle.scenario), report)[:MAX_RECORDS] if report else []


def _fallen(match: Match, troops: list[tuple[int, Troop]], player: int) -> dict[int, int]:
    """By its place on the roster, the round in which each unit was destroyed on its card."""
    fell = {e.unit: e.destroyed.round for e in match.record.losses if e.destroyed and e.side == player}
    return {unit: fell[key] for unit, (key, _) in enumerate(troops) if key in fell}


def _uncounted(battle: Battle, side: int, fell: dict[int, int]) -> tuple[list[int], list[Kill]]:
    """The fallen units that no kill by kind stands for, and the kills by kind that stand for none of them.

    Such a kill was entered before the side had a list, so it means the first like unit to fall.
    """
    roster, units, waiting = battle.side(side).roster, sorted(fell, key=fell.__getitem__), []
    assigned = {mark for troop in roster for mark in troop.marks}
    for kill in battle.losses(side, len(battle.rounds)):
        if kill.unit is None and not kill.name:
            like = (kill.kind, assigned.intersection(kill.marks))
            meant = next((e for e in units if (roster[e].kind, {*roster[e].marks}) == like), None)
            if meant is None:
                waiting.append(kill)
            else:
                units.remove(meant)
    return units, waiting


def _with_kills(record: Round, kills: list[Kill]) -> Round:
    credited = {(kill.side, kill.unit): kill for kill in record.kills}
    listed = (credited.get((kill.side, kill.unit), kill) for kill in kills)
    # A kill with a name and no unit is the credit for a unit of a list that has since been taken away.
    return replace(record, kills=(*listed, *(k for k in record.kills if k.unit is None and not k.name)))


def _listed_kills(battle: Battle) -> set[tuple[int, int]]:
    return {(kill.side, kill.unit) for each in battle.rounds for kill in each.kills if kill.unit is not None}


def _swapped(battle: Battle) -> Battle:
    """The same battle, with each player at the other's edge."""
    rounds = tuple(
        Round(
            holds=tuple(replace(hold, side=opponent(hold.side)) for hold in each.holds),
            kills=tuple(replace(kill, side=opponent(kill.side)) for kill in each.kills),
            deeds=tuple(replace(deed, side=opponent(deed.side), ended=None) for deed in each.deeds),
            standings=tuple(replace(unit, side=opponent(unit.side)) for unit in each.standings),
        )
        for each in battle.rounds
    )
    return replace(battle, sides=(battle.sides[1], battle.sides[0]), rounds=rounds)


part = ScenarioPart()
