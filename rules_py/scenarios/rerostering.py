"""A change of one side's roster, in which marks and records stay with their units."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rules_py.scenarios.battle import Battle, Kill, Round, Troop
from rules_py.scenarios.model import Mark, Scenario


def with_roster(scenario: Scenario, battle: Battle, side: int, roster: Sequence[Troop]) -> Battle:
    """The battle with a side's new roster, not yet checked. A unit is known again by its name."""
    places = {_identity(troop.name): unit for unit, troop in enumerate(roster)}
    old = battle.side(side).roster
    moved = {unit: places[key] for unit, troop in enumerate(old) if (key := _identity(troop.name)) in places}
    rounds = tuple(_followed(battle, record, side, moved, places) for record in battle.rounds)
    # A unit that fell under an earlier roster is remembered by the record of its loss alone.
    earlier = [*old, *(battle.victim(kill) for kill in battle.losses(side, len(rounds)))]
    known = {_identity(troop.name): troop for troop in earlier}
    troops = tuple(_as_before(scenario, troop, known.get(_identity(troop.name))) for troop in roster)
    return replace(battle.with_side(side, roster=troops), rounds=rounds)


def settled(scenario: Scenario, battle: Battle, side: int) -> Battle:
    """The battle with records that score the same under any roster that this side gets next."""
    army = battle.side(side)
    if not army.eligible and all(record == Round() for record in battle.rounds):
        return battle
    rounds = tuple(
        replace(record, kills=tuple(replace(kill, name="") for kill in record.kills))
        for record in with_roster(scenario, battle, side, ()).rounds
    )
    scored = {line.mark for line in scenario.scoring if line.per == "shortfall" and army.roster}
    return replace(battle, rounds=rounds).with_side(
        side,
        late=True,
        eligible={m.id: army.candidates(m) for m in scenario.marks if m.id in {*scored, *army.eligible}},
        shown={mark.id: _shown(scenario, battle, side, mark) for mark in scenario.marks},
    )


def _shown(scenario: Scenario, battle: Battle, side: int, mark: Mark) -> int:
    """The fewest units with the mark that could have done what is recorded."""
    fewest = lost = 0
    states = [state.id for state in scenario.states if state.mark == mark.id]
    for record in battle.rounds:
        # A unit that falls in a round may have struck earlier in it.
        struck = lost + any(k.side == side and mark.id in battle.killer_marks(k) for k in record.kills)
        lost += sum(k.side != side and mark.id in battle.victim(k).marks for k in record.kills)
        held = sum(hold.side == side and mark.id in hold.marks for hold in record.holds)
        stood = [sum((each.side, each.state) == (side, s) for each in record.standings) for s in states]
        fewest = max(fewest, struck, lost + max([held, *stood]))
    return fewest


def _identity(name: str) -> str:
    """The first of some namesakes is the unit that stood alone in a shorter list."""
    return re.sub(" 1$", "", name)


def _as_before(scenario: Scenario, troop: Troop, before: Troop | None) -> Troop:
    if before is None:
        return troop
    troop = replace(troop, unit_class=troop.unit_class or before.unit_class)
    kept = sorted(mark.id for mark in scenario.marks if mark.id in before.marks and troop.can_bear(mark))
    return replace(troop, marks=troop.marks or tuple(kept))


def _followed(
    battle: Battle, record: Round, side: int, moved: Mapping[int, int], places: Mapping[str, int]
) -> Round:
    def now(unit: int | None, owner: int) -> int | None:
        return unit if unit is None or owner != side else moved.get(unit)

    def followed(kill: Kill) -> Kill:
        if kill.side == side:
            by = now(kill.by, side)
            return replace(kill, by=by, by_marks=battle.killer_marks(kill) if by is None else ())
        victim = battle.victim(kill)
        bare = Kill(side=kill.side, by=kill.by, by_marks=kill.by_marks)
        if victim.name and _identity(victim.name) in places:
            return replace(bare, unit=places[_identity(victim.name)])
        return replace(bare, name=victim.name, kind=victim.kind, also=victim.also, marks=victim.marks)

    return replace(
        record,
        kills=tuple(map(followed, record.kills)),
        deeds=tuple(replace(each, unit=now(each.unit, each.side)) for each in record.deeds),
        standings=tuple(replace(each, unit=now(each.unit, each.side)) for each in record.standings),
    )
