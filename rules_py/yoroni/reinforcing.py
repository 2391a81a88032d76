"""Who has arrived, who has joined whom, and who has fallen."""

from dataclasses import replace

from rules_py.errors import Illegal
from rules_py.wording import say
from rules_py.yoroni.battle import Battle, Turn
from rules_py.yoroni.roster import Member, Roster

#: A Character with one of these gives its Regiment Flank.
FORWARD_FORCE = frozenset({"forward-force", "gunbai"})


def begin(roster: Roster) -> Battle:
    """Round 1, with each Character in the first Regiment that it may join."""
    members = roster.members.values()
    joined = {each.key: hosts[0].key for each in members if (hosts := hosts_for(roster, each))}
    cards = sorted((each.ideal for each in members), key=roster.ideals.index)
    return _bring_the_sure(Battle(roster=roster, cards=tuple(cards), joined=joined))


def hosts_for(roster: Roster, character: Member) -> list[Member]:
    """The Regiments that it may join."""
    return [each for each in roster.members.values() if not _bar(character, each)]


def flank_rule(battle: Battle, regiment: Member) -> str:
    """The id of the rule that spares it the roll, if one does."""
    if "flank" in regiment.rules:
        return "flank"
    led = any(each.rules & FORWARD_FORCE for each in battle.characters_in(regiment))
    return "forward-force" if led and regiment.type != "Monster" else ""


def join(battle: Battle, character: Member, regiment: Member | None) -> Battle:
    """Put a Character in a Regiment, or in none."""
    joined = {key: host for key, host in battle.joined.items() if key != character.key}
    if regiment is None:
        return replace(battle, joined=joined)
    if bar := _bar(character, regiment):
        raise bar
    for each in (character, regiment):
        if each.key in battle.lost:
            raise Illegal(say("{unit} has been destroyed.", unit=each.name), rule="character")
    after = replace(battle, joined={**joined, character.key: regiment.key})
    rounds = {battle.arrived.get(each.key, battle.round) for each in (character, regiment)}
    if battle.phase == "Reinforcement" and rounds == {battle.round}:
        return _place(after, regiment, here=regiment.key in battle.arrived)
    if battle.on_table(character) != battle.on_table(regiment):
        raise Illegal(
            say(
                "{unit} cannot join {other}: only one of them is on the table.",
                unit=character.name,
                other=regiment.name,
            ),
            rule="character",
        )
    return after


def toggle_arrival(battle: Battle, member: Member) -> Battle:
    """Mark a unit as arriving, or take the mark back. A Character comes with its Regiment."""
    battle.require("Reinforcement", "reinforcements")
    unit = battle.regiment_of(member) or member
    for each in (unit, *battle.characters_in(unit)):
        if (came := battle.arrived.get(each.key, battle.round)) < battle.round:
            raise Illegal(
                say("{unit} arrived in Round {round}.", unit=each.name, round=came), rule="reinforcements"
            )
    here = unit.key not in battle.arrived
    if schedule := unit.schedule:
        if here and battle.round < schedule.first:
            raise Illegal(
                say(
                    "{unit} is {weight}, and cannot arrive before Round {round}.",
                    unit=unit.name,
                    weight=schedule.name,
                    round=schedule.first,
                ),
                rule="reinforcements",
            )
        if not here and battle.round >= schedule.sure:
            raise Illegal(
                say(
                    "{unit} is {weight}, and arrives in Round {round} at the latest.",
                    unit=unit.name,
                    weight=schedule.name,
                    round=schedule.sure,
                ),
                rule="reinforcements",
            )
    return _place(battle, unit, here=here)


def toggle_loss(battle: Battle, member: Member) -> Battle:
    """Mark a unit as destroyed, or take back a mark of this Round."""
    if battle.phase not in ("Action", "Victory"):
        battle.require("Action")
    if member.key not in battle.lost:
        battle.require_on_table(member, "losing-cards")
        after = replace(battle, lost={**battle.lost, member.key: battle.round})
        return replace(after, turn=replace(after.turn, entourage=False))
    if battle.lost[member.key] < battle.round or not battle.owed:
        raise Illegal(
            say("{unit} has already cost a card. Undo to bring it back.", unit=member.name),
            rule="losing-cards",
        )
    return replace(battle, lost={key: when for key, when in battle.lost.items() if key != member.key})


def give_up(battle: Battle, ideal: str) -> Battle:
    """Pay for one loss with a card of any Ideal."""
    battle.require("Victory", "losing-cards")
    if not battle.owed:
        raise Illegal(say("You give up one card for each unit destroyed, and owe none."), rule="losing-cards")
    if ideal not in battle.cards:
        raise Illegal(say("You have no {ideal} card.", ideal=ideal[:30]), rule="losing-cards")
    cards = list(battle.cards)
    cards.remove(ideal)
    return replace(battle, cards=tuple(cards))


def next_round(battle: Battle) -> Battle:
    """End the Victory Phase."""
    battle.require("Victory")
    if battle.owed:
        raise Illegal(
            say("Give up a card for each loss first: {count} to go.", count=battle.owed), rule="losing-cards"
        )
    return round_after(battle)


def round_after(battle: Battle) -> Battle:
    """The start of the next Round. Effects end, except under Enlightening Fury."""
    members = battle.roster.members
    kept = tuple(g for g in battle.gifts if g.ideal and "enlightening-fury" in members[g.regiment].rules)
    fresh = replace(battle, round=battle.round + 1, phase="Reinforcement", gifts=kept, turn=Turn())
    return _bring_the_sure(fresh)


def _bar(character: Member, regiment: Member) -> Illegal | None:
    if character.is_regiment:
        return Illegal(say("{unit} is a Regiment, and joins nobody.", unit=character.name), rule="character")
    if not regiment.joinable:
        return Illegal(say("No Character may join {unit}.", unit=regiment.name), rule="matching-type")
    if regiment.warband != character.key:
        return Illegal(
            say("{unit} is not in the Warband of {other}.", unit=regiment.name, other=character.name),
            rule="character",
        )
    if regiment.type != character.type:
        return Illegal(
            say("{unit} can join only a {type} Regiment.", unit=character.name, type=character.type),
            rule="matching-type",
        )
    return None


def _place(battle: Battle, unit: Member, *, here: bool) -> Battle:
    keys = {unit.key, *(each.key for each in battle.characters_in(unit))}
    others = {key: when for key, when in battle.arrived.items() if key not in keys}
    return replace(battle, arrived=others | dict.fromkeys(keys if here else (), battle.round))


def _bring_the_sure(battle: Battle) -> Battle:
    for each in battle.roster.members.values():
        if each.schedule and battle.round >= each.schedule.sure and each.key not in battle.arrived:
            battle = _place(battle, each, here=True)
    return battle
