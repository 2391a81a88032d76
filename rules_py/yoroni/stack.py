"""Building the Command Stack, and drawing from it."""

from collections import Counter
from dataclasses import replace

from rules_py.errors import Illegal, Unreadable
from rules_py.wording import say, say_count
from rules_py.yoroni.battle import Battle
from rules_py.yoroni.roster import Member


def open_command(battle: Battle) -> Battle:
    """Close the arrivals. With nobody on the table there is nothing to play."""
    battle.require("Reinforcement")
    return replace(battle, phase="Command" if battle.present else "Victory")


def add(battle: Battle, ideal: str) -> Battle:
    """Put a spare card at the bottom."""
    battle.require("Command", "command-stack")
    if len(battle.turn.stack) >= len(battle.present):
        raise Illegal(
            say("The stack is full: it has a card for each unit on the table."), rule="command-stack"
        )
    if not battle.spare[ideal]:
        raise Illegal(say("You have no {ideal} card to spare.", ideal=ideal[:30]), rule="ideal-cards")
    return _stacked(battle, [*battle.turn.stack, ideal])


def fill(battle: Battle) -> Battle:
    """Complete the stack, with cards that match the units present as far as there are any."""
    battle.require("Command", "command-stack")
    return _stacked(battle, [*battle.turn.stack, *next_cards(battle)][: len(battle.present)])


def next_cards(battle: Battle) -> list[str]:
    """The spare cards, first those that the units present still lack."""
    wanted = Counter(each.ideal for each in battle.present) - Counter(battle.turn.stack)
    matching = wanted & battle.spare
    return [*matching.elements(), *(battle.spare - matching).elements()]


def shift(battle: Battle, place: str, by: int | None) -> Battle:
    """Move the card at a place, counted from 0, up or down; take it out when `by` is None."""
    battle.require("Command", "command-stack")
    cards = list(battle.turn.stack)
    if place not in map(str, range(len(cards))):
        raise Unreadable(say("The stack has no card at that place."))
    card = cards.pop(int(place))
    if by is not None:
        cards.insert(max(0, int(place) + by), card)
    return _stacked(battle, cards)


def seal(battle: Battle) -> Battle:
    """Fix the order."""
    battle.require("Command", "command-stack")
    if missing := len(battle.present) - len(battle.turn.stack):
        message = say_count(
            missing,
            "The stack needs {count} more card: one for each unit on the table.",
            "The stack needs {count} more cards: one for each unit on the table.",
        )
        raise Illegal(message, rule="command-stack")
    return replace(battle, phase="Supremacy")


def declare(battle: Battle) -> Battle:
    """Use the Activated part of the Supremacy Ability."""
    battle.require("Supremacy", "supremacy-phase")
    if not (battle.roster.warlord and battle.roster.supremacy):
        raise Illegal(
            say("This army has no Warlord with a known Supremacy Ability."), rule="supremacy-ability"
        )
    if battle.declared:
        raise Illegal(
            say("It works once a battle, and was used in Round {round}.", round=battle.declared),
            rule="activated",
        )
    battle.require_on_table(battle.roster.warlord, "activated")
    return replace(battle, declared=battle.round)


def draw(battle: Battle) -> Battle:
    """Turn the top card. The first one opens the Action Phase."""
    if battle.phase == "Supremacy":
        battle = replace(battle, phase="Action")
    battle.require("Action")
    if battle.turn.drawn:
        raise Illegal(say("Activate a unit with the {card} card first.", card=battle.card), rule="activation")
    if not battle.waiting:
        raise Illegal(say("Every unit on the table has activated."), rule="ideal-cards")
    return replace(battle, turn=replace(battle.turn, drawn=True, may_swap=None))


def follower(battle: Battle) -> Member | None:
    """The Regiment of the Character who has just acted, if it has yet to activate."""
    last = battle.last
    regiment = battle.regiment_of(last) if last and battle.on_table(last) else None
    return regiment if regiment in battle.waiting else None


def draw_at_once(battle: Battle) -> Battle:
    """Draw for an Entourage Activation, which takes Purification Rites."""
    if not (battle.last and follower(battle)):
        raise Illegal(
            say("No Character has just acted whose Regiment could follow."), rule="entourage-activation"
        )
    if "purification-rites" not in battle.last.rules:
        raise Illegal(
            say("The Regiment of {unit} cannot follow at once.", unit=battle.last.name), rule="no-entourage"
        )
    after = draw(battle)
    return replace(after, turn=replace(after.turn, entourage=True))


def close_actions(battle: Battle) -> Battle:
    """End the Action Phase. Cards left over by losses go unplayed."""
    battle.require("Action")
    if battle.waiting:
        raise Illegal(say("{unit} has yet to activate.", unit=battle.waiting[0].name), rule="activation")
    return replace(battle, phase="Victory", turn=replace(battle.turn, drawn=False, may_swap=None))


def _stacked(battle: Battle, cards: list[str]) -> Battle:
    return replace(battle, turn=replace(battle.turn, stack=tuple(cards)))
