"""What a battle's record says that cannot have happened."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from rules_py.language import later
from rules_py.scenarios.battle import Battle, removed_zones, scenario_of, settings_on
from rules_py.scenarios.layout import SIDES, opponent
from rules_py.scenarios.model import Mark, Scenario, ScenarioGame
from rules_py.scenarios.soundness import require_sound
from rules_py.wording import say, say_count

#: A message and the id of its rule.
_Reason = tuple[str, str | None]


@dataclass(frozen=True)
class Problem:
    """Something impossible. Round 0 is the set-up."""

    round: int
    message: str
    rule: str


def problems(game: ScenarioGame, battle: Battle) -> tuple[Problem, ...]:
    """Everything impossible, earliest first. A record that names unknown things is `Unreadable`."""
    scenario = scenario_of(game, battle.scenario)
    require_sound(scenario, battle)
    reasons = [(0, reason) for reason in _set_up(game, scenario, battle)]
    for number in range(1, len(battle.rounds) + 1):
        reasons += [(number, reason) for reason in _kills(game, scenario, battle, number)]
        for check in (_deeds, _holds, _standings):
            reasons += [(number, reason) for reason in check(scenario, battle, number)]
    return tuple(Problem(number, message, rule or scenario.id) for number, (message, rule) in reasons)


def _set_up(game: ScenarioGame, scenario: Scenario, battle: Battle) -> Iterator[_Reason]:
    if battle.finished and len(battle.rounds) < scenario.rounds:
        yield (
            say("The battle does not end until round {round} is over.", round=scenario.rounds),
            scenario.ending,
        )
    for side in battle.sides:
        for mark in scenario.marks:
            for troop in side.roster:
                if mark.id in troop.marks and not troop.can_bear(mark):
                    if mark.on in troop.kinds:
                        cause, kind = (
                            later("{unit} cannot be marked as {mark}: it is {kind}."),
                            troop.unit_class,
                        )
                    else:
                        cause, kind = later("{unit} cannot be marked as {mark}: it is no {kind}."), mark.on
                    yield say(cause, unit=troop.name, mark=mark.label, kind=game.entries[kind].name), mark.id
            if side.marked(mark) > mark.most:
                yield (
                    say("{name} can have at most {units}.", name=side.called, units=mark.counted(mark.most)),
                    mark.id,
                )


def _gone(battle: Battle, side: int, unit: int | None, through: int) -> dict[str, object]:
    """The fields `unit` and `round`, if the unit is destroyed by the end of this round; else none."""
    for number, record in enumerate(battle.rounds[:through], 1):
        if unit is not None and any(kill.side != side and kill.unit == unit for kill in record.kills):
            return {"unit": battle.side(side).roster[unit].name, "round": number}
    return {}


def _too_few(battle: Battle, side: int, mark: Mark, left: int) -> str:
    """A clause, which other messages go on from."""
    name = battle.side(side).called
    if left > 0:
        return say("{name} has only {units} in play", name=name, units=mark.counted(left))
    return say("{name} has no {mark} in play", name=name, mark=mark.label)


def _second_deaths(battle: Battle, number: int) -> Iterator[_Reason]:
    kills = battle.round(number).kills
    for index, kill in enumerate(kills):
        if gone := _gone(battle, opponent(kill.side), kill.unit, number - 1):
            yield say("{unit} was destroyed in round {round}, and cannot be destroyed again.", **gone), None
        elif kill.unit is not None and any((k.side, k.unit) == (kill.side, kill.unit) for k in kills[:index]):
            yield say("{unit} is already destroyed.", unit=battle.victim(kill).name), None


def _kills(game: ScenarioGame, scenario: Scenario, battle: Battle, number: int) -> Iterator[_Reason]:
    # First, since it is the plainest reason for any count that comes out wrong below.
    yield from _second_deaths(battle, number)
    for kill in battle.round(number).kills:
        loser, victim = opponent(kill.side), battle.victim(kill)
        army, kind = battle.side(loser), game.entries[victim.kind].name
        # A unit that falls in a round may have struck earlier in it.
        if gone := _gone(battle, kill.side, kill.by, number - 1):
            yield (
                say("{unit} was destroyed in round {round}, so it cannot destroy anything later.", **gone),
                None,
            )
        lost = sum(battle.victim(each).kind == victim.kind for each in battle.losses(loser, number))
        if army.roster and not army.late and lost > sum(troop.kind == victim.kind for troop in army.roster):
            yield say("{name} has no {kind} left to destroy.", name=army.called, kind=kind), None
        for mark in scenario.marks:
            if mark.id in victim.marks and mark.on not in victim.kinds:
                yield say("No {kind} can be marked as {mark}.", kind=kind, mark=mark.label), mark.id
            elif mark.id in victim.marks and battle.survivors(loser, mark, number) < 0:
                yield say("{name} has no {kind} left to destroy.", name=army.called, kind=mark.label), mark.id
            if mark.id in battle.killer_marks(kill) and battle.survivors(kill.side, mark, number - 1) <= 0:
                yield (
                    say(
                        "{name} has no {mark} in play to make that kill.",
                        name=battle.side(kill.side).called,
                        mark=mark.label,
                    ),
                    mark.id,
                )


def _removed(scenario: Scenario, battle: Battle, zone: str, through: int) -> Iterator[_Reason]:
    if removal := removed_zones(scenario, battle, through).get(zone):
        number, deed = removal
        action = next(each for each in scenario.actions if each.id == deed.action)
        yield (
            say(
                "Zone {zone} was {done} in round {round}, and is out of the game.",
                zone=zone.upper(),
                done=action.done,
                round=number,
            ),
            action.id,
        )


def _friendly(scenario: Scenario, battle: Battle, zone: str, side: int) -> Iterator[_Reason]:
    banned = scenario.friendly_ban and not any(each.hold_friendly for each in settings_on(scenario, battle))
    if banned and any(each.id == zone and each.friendly == side for each in scenario.layout.zones):
        name = battle.side(side).called
        yield (
            say("Zone {zone} is friendly to {name}, who cannot hold it.", zone=zone.upper(), name=name),
            scenario.friendly_ban,
        )


def _deeds(scenario: Scenario, battle: Battle, number: int) -> Iterator[_Reason]:
    deeds = battle.round(number).deeds
    for index, deed in enumerate(deeds):
        action = next(each for each in scenario.actions if each.id == deed.action)
        earlier = [each for each in deeds[:index] if each.action == deed.action]
        if number < action.first:
            yield (
                say("No zone can be {done} before round {round}.", done=action.done, round=action.first),
                action.id,
            )
        yield from _removed(scenario, battle, deed.zone, number - 1)
        yield from _friendly(scenario, battle, deed.zone, deed.side)
        if any(each.zone == deed.zone for each in earlier):
            yield (
                say("Zone {zone} is already {done} in this round.", zone=deed.zone.upper(), done=action.done),
                action.id,
            )
        if gone := _gone(battle, deed.side, deed.unit, number - 1):
            yield (
                say(
                    "{unit} was destroyed in round {round}, so it cannot {verb} a zone later.",
                    verb=action.verb,
                    **gone,
                ),
                action.id,
            )
        done = sum((each.side, each.unit) == (deed.side, deed.unit) for each in earlier)
        if deed.unit is not None and action.per_unit and done >= action.per_unit:
            name = battle.side(deed.side).roster[deed.unit].name
            yield (
                say_count(
                    action.per_unit,
                    "{unit} can {verb} only {count} zone in a round.",
                    "{unit} can {verb} only {count} zones in a round.",
                    unit=name,
                    verb=action.verb,
                ),
                action.id,
            )


def _holds(scenario: Scenario, battle: Battle, number: int) -> Iterator[_Reason]:
    holds = battle.round(number).holds
    for zone, holders in Counter(hold.zone for hold in holds).items():
        if holders > 1:
            yield say("Zone {zone} can have only one holder.", zone=zone.upper()), scenario.holding
    for hold in holds:
        yield from _removed(scenario, battle, hold.zone, number)
        yield from _friendly(scenario, battle, hold.zone, hold.side)
    for side in SIDES:
        for mark in scenario.marks:
            held = sum(hold.side == side and mark.id in hold.marks for hold in holds)
            if held and held > (left := battle.survivors(side, mark, number)):
                cause = _too_few(battle, side, mark, left)
                yield (
                    say_count(
                        held,
                        "{shortage}: too few to hold {count} zone.",
                        "{shortage}: too few to hold {count} zones.",
                        shortage=cause,
                    ),
                    mark.id,
                )


def _standings(scenario: Scenario, battle: Battle, number: int) -> Iterator[_Reason]:
    for state in scenario.states:
        mark = next(each for each in scenario.marks if each.id == state.mark)
        for side in SIDES:
            units = [s.unit for s in battle.round(number).standings if (s.side, s.state) == (side, state.id)]
            for unit, times in Counter(each for each in units if each is not None).items():
                troop = battle.side(side).roster[unit]
                if mark.id not in troop.marks:
                    yield say("{unit} is not marked as {mark}.", unit=troop.name, mark=mark.label), mark.id
                elif gone := _gone(battle, side, unit, number):
                    yield (
                        say(
                            "{unit} was destroyed in round {round}, so it cannot be {state}.",
                            state=state.name,
                            **gone,
                        ),
                        mark.id,
                    )
                elif times > 1:
                    yield say("{unit} is already {state}.", unit=troop.name, state=state.name), mark.id
            if units and len(units) > (left := battle.survivors(side, mark, number)):
                yield (
                    say(
                        "{shortage}, so {count} cannot be {state}.",
                        shortage=_too_few(battle, side, mark, left),
                        count=len(units),
                        state=state.name,
                    ),
                    mark.id,
                )
