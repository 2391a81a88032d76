"""What a card gives the unit that it activates."""

from dataclasses import dataclass, replace

from rules_py.errors import Illegal
from rules_py.wording import say
from rules_py.yoroni.battle import Battle, Gift
from rules_py.yoroni.roster import Member
from rules_py.yoroni.stack import follower

#: The Stand whose Command Special Rule takes any card's effect.
KAPPA = "kappa-bushi"
CASTERS = frozenset({"priest", "wizard"})
PASSIVE = "passive"


@dataclass(frozen=True)
class Outcome:
    """What the face-up card would do for one unit."""

    regiment: Member | None
    #: The id of the rule that grants the effect; empty when none does.
    rule: str
    #: Whether the Regiment has that effect already.
    repeated: bool
    #: What may be taken instead: `PASSIVE`, or by Ofuda another Ideal.
    choices: tuple[str, ...]


def outcome(battle: Battle, member: Member) -> Outcome:
    """Weigh the face-up card for a unit."""
    regiment = battle.regiment_of(member)
    if regiment is None:
        return Outcome(None, "", repeated=False, choices=())
    rule = _granting_rule(battle, member)
    choices = [PASSIVE] if rule and not _passive_bar(battle, regiment) else []
    bearers = battle.characters_in(member)
    if battle.card == "Mu" and any("ofuda" in each.rules for each in bearers):
        choices += [each for each in battle.roster.ideals if each != "Mu" and not battle.holds(member, each)]
    return Outcome(regiment, rule, battle.holds(regiment, battle.card), tuple(choices))


def activate(battle: Battle, member: Member, choice: str = "") -> Battle:
    """Spend the face-up card on a unit, with one of its outcome's choices or none."""
    battle.require("Action")
    turn = battle.turn
    if not turn.drawn:
        raise Illegal(say("Draw a card first."), rule="activation")
    battle.require_on_table(member, "ideal-cards")
    if member.key in turn.acted:
        raise Illegal(say("{unit} has already activated this Round.", unit=member.name), rule="ideal-cards")
    if turn.entourage and member != follower(battle):
        raise Illegal(
            say("A card drawn at once is for the Character’s own Regiment."), rule="entourage-activation"
        )
    found = outcome(battle, member)
    if choice and choice not in found.choices:
        raise _refusal(battle, found, choice)
    gifts = _gifts(battle, member, found, choice)
    turn = replace(
        turn,
        acted=(*turn.acted, member.key),
        drawn=False,
        entourage=False,
        passive_used=turn.passive_used or choice == PASSIVE,
        may_swap=next((gift.regiment for gift in gifts if gift.ideal == "Sui"), None),
    )
    return replace(battle, gifts=(*battle.gifts, *gifts), turn=turn)


def swap(battle: Battle, regiment: Member, stand: str) -> Battle:
    """Use Sui: take another Stand's Command Special Rules for the Round."""
    if battle.turn.may_swap != regiment.key:
        raise Illegal(say("{unit} has not just gained Sui.", unit=regiment.name), rule="sui")
    if not battle.stands_left(regiment).get(stand):
        raise Illegal(say("{unit} has no such Stand.", unit=regiment.name), rule="sui")
    return replace(battle, turn=replace(battle.turn, swaps={**battle.turn.swaps, regiment.key: stand}))


def may_enchant(battle: Battle) -> bool:
    """Whether the unit now acting is a caster with Kabuki."""
    last = battle.last
    if last is None or battle.phase != "Action" or battle.turn.drawn:
        return False
    return battle.on_table(last) and "kabuki" in last.rules and bool(last.rules & CASTERS)


def enchant(battle: Battle, regiment: Member) -> Battle:
    """Record a spell that the bearer of Kabuki has cast on a friend."""
    if not may_enchant(battle):
        raise Illegal(
            say("This takes a spell from a caster with Kabuki, who has just activated."), rule="kabuki"
        )
    if not regiment.is_regiment or regiment not in battle.waiting:
        raise Illegal(
            say("{unit} is not a Regiment that has yet to activate.", unit=regiment.name), rule="kabuki"
        )
    return replace(battle, turn=replace(battle.turn, enchanted=battle.turn.enchanted ^ {regiment.key}))


def _granting_rule(battle: Battle, member: Member) -> str:
    if member.ideal == battle.card:
        return "matching-a-card"
    if not member.is_regiment:
        return ""
    warlord, ability = battle.roster.warlord, battle.roster.supremacy
    if warlord and ability and battle.declared == battle.round and battle.card == warlord.ideal:
        return ability.id
    if battle.command_stand(member) == KAPPA:
        return KAPPA
    return "kabuki" if member.key in battle.turn.enchanted else ""


def _passive_bar(battle: Battle, regiment: Member) -> Illegal | None:
    warlord, ability = battle.roster.warlord, battle.roster.supremacy
    if not (warlord and ability):
        return Illegal(
            say("This army has no Warlord with a known Supremacy Ability."), rule="supremacy-ability"
        )
    if battle.card != warlord.ideal:
        return Illegal(say("The passive part needs a {ideal} card.", ideal=warlord.ideal), rule=ability.id)
    if battle.turn.passive_used:
        return Illegal(say("The passive part works once a Round."), rule=ability.id)
    if battle.passive_tag == "battlefield" and not battle.on_table(warlord):
        return Illegal(say("{unit} is not on the table.", unit=warlord.name), rule="battlefield")
    if regiment.type == ability.facts.get("Passive excludes"):
        return Illegal(
            say("The passive part does nothing for a {type}.", type=regiment.type), rule=ability.id
        )
    return None


def _refusal(battle: Battle, found: Outcome, choice: str) -> Illegal:
    if choice != PASSIVE:
        return Illegal(
            say("Only Ofuda, on a Mu card, gives a Regiment another effect that it lacks."), rule="ofuda"
        )
    bar = found.regiment and _passive_bar(battle, found.regiment)
    return bar or Illegal(
        say("This card grants no effect here for the passive part to change."), rule="supremacy-ability"
    )


def _gifts(battle: Battle, member: Member, found: Outcome, choice: str) -> list[Gift]:
    if found.regiment is None:
        return []
    gift = Gift(
        regiment=found.regiment.key,
        ideal=battle.card,
        rule=found.rule,
        round=battle.round,
        through="" if member.is_regiment else member.name,
        late=found.regiment.key in battle.turn.acted,
    )
    usual = [gift] if found.rule and not found.repeated else []
    if choice == PASSIVE and (ability := battle.roster.supremacy):
        return [*(usual if "Passive adds" in ability.facts else ()), replace(gift, ideal="", rule=ability.id)]
    return [replace(gift, ideal=choice, rule="ofuda")] if choice else usual
