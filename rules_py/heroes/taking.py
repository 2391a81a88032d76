"""What beats what: power, trumps, and the effects that last while a card tops its pile."""

from dataclasses import dataclass
from decimal import Decimal

from rules_py.cards.deck import DeckGame
from rules_py.errors import Unreadable
from rules_py.heroes.cards import (
    EARTH_AND_WIND,
    FIRE_AND_ICE,
    FIRESTICKS,
    SMITHS,
    WAR_HORN,
    card_of,
    is_special,
    is_stronghold,
    named,
    power_of,
    suit_at,
)
from rules_py.heroes.state import SIDES, Placed, State, adjacent
from rules_py.wording import capital, number


@dataclass(frozen=True)
class Verdict:
    """Yes or no, why, and the id of the rule that decides."""

    allowed: bool
    reason: str
    rule: str


@dataclass(frozen=True)
class Strength:
    """What a card counts as on one pile."""

    power: Decimal
    trump: bool
    #: The Specials whose effects made it so.
    helpers: tuple[str, ...] = ()


def _in_force(state: State, special: str, seat: int, sides: tuple[int, ...]) -> Placed | None:
    tops = (pile[-1] for side in sides if (pile := state.pile(seat, side)))
    return next((top for top in tops if top.effect and top.card == special), None)


def trump_suit(game: DeckGame, state: State, seat: int, side: int) -> str:
    """The suit that is trump on a pile, for every player."""
    return "staffs" if _in_force(state, FIRE_AND_ICE, seat, adjacent(side)) else suit_at(game, state, seat)


def _suits_as_placed(game: DeckGame, state: State, player: int, card: str) -> tuple[str, ...]:
    suit = card_of(game, card).suit
    wind = Placed(EARTH_AND_WIND, player, effect=True)
    if suit == "arrows" and any(pile[-1] == wind for seat in state.seats for pile in seat.piles if pile):
        return suit, "staffs"
    return (suit,)


def has_effect(game: DeckGame, state: State, player: int, card: str) -> bool:
    """Whether this card would have an effect if this player placed it now."""
    return (
        state.variant == "full"
        and is_special(card_of(game, card))
        and suit_at(game, state, player) in _suits_as_placed(game, state, player, card)
    )


def strength_lying(game: DeckGame, state: State, placed: Placed, seat: int, side: int) -> Strength:
    """What a card counts as once it is down."""
    card = card_of(game, placed.card)
    power = power_of(game, state.variant, card)
    suit = trump_suit(game, state, seat, side)
    if card.suit == "arrows":
        firesticks = _in_force(state, FIRESTICKS, seat, adjacent(side))
        if firesticks and firesticks.by == placed.by:
            return Strength(power + game.figure(FIRESTICKS, "bonus"), True, (FIRESTICKS,))
    if card.suit == suit:
        return Strength(power, True, () if suit == suit_at(game, state, seat) else (FIRE_AND_ICE,))
    return Strength(power, placed.effect and card.id == WAR_HORN)


def strength_placed(game: DeckGame, state: State, player: int, card: str, seat: int, side: int) -> Strength:
    """What a card counts as at the moment when it is placed."""
    found = strength_lying(game, state, Placed(card, player), seat, side)
    suits = _suits_as_placed(game, state, player, card)
    if not found.trump and trump_suit(game, state, seat, side) in suits:
        return Strength(found.power, True, (EARTH_AND_WIND,))
    if state.seats[player].smiths and "gates" in suits:
        return Strength(game.figure(SMITHS, "power"), found.trump, (SMITHS,))
    return found


def can_take(game: DeckGame, state: State, player: int, card: str, seat: int, side: int) -> Verdict:
    """Whether a player may place a card on a pile, whoever's turn it is and wherever the card is now."""
    if not (0 <= player < state.players and 0 <= seat < state.players and 0 <= side < len(SIDES)):
        raise Unreadable("This table has no such player or pile.")
    mine, pile = card_of(game, card), state.pile(seat, side)
    if seat not in (player, state.left_of(player)):
        reason = "You may place cards only at your own Stronghold and at the one on your left."
        return Verdict(False, reason, "heroes-more-players")
    if not pile:
        return Verdict(False, "That side is empty, and an empty side takes no cards.", "heroes-empty-sides")
    top = named(game, pile[-1].card)
    if pile[-1].by == player:
        return Verdict(False, f"You already hold that side, with {top}.", "heroes-placing")
    if is_stronghold(mine):
        if seat == player:
            return Verdict(True, "At home, a Stronghold beats any card.", "heroes-stronghold-cards")
        return Verdict(False, "A Stronghold may go only on your own sides.", "heroes-stronghold-cards")
    if card == WAR_HORN and has_effect(game, state, player, card):
        return Verdict(True, "With its effect, the War Horn beats any card.", WAR_HORN)
    if is_stronghold(card_of(game, pile[-1].card)):
        reason = f"{top} is a Stronghold, which has the highest power and does not fall to trumps."
        return Verdict(False, reason, "heroes-stronghold-cards")
    return _contest(game, state, player, card, seat, side)


def _contest(game: DeckGame, state: State, player: int, card: str, seat: int, side: int) -> Verdict:
    top = state.pile(seat, side)[-1]
    ours = strength_placed(game, state, player, card, seat, side)
    theirs = strength_lying(game, state, top, seat, side)
    new, old = _with_helpers(game, card, ours), _with_helpers(game, top.card, theirs)
    if ours.trump == theirs.trump:
        higher = ours.power > theirs.power
        trumps = f"Both {new} and {old} are trumps" if ours.trump else f"Neither {new} nor {old} is a trump"
        powers = f"{number(ours.power)} is {'' if higher else 'not '}higher than {number(theirs.power)}"
        return Verdict(higher, f"{trumps} here, and {powers}.", "heroes-power")
    if ours.trump:
        reason = f"{capital(new)} is a trump here and {old} is not, so power does not matter."
        return Verdict(True, reason, "heroes-trumps")
    lead = f"{capital(old)} is a trump here and {new} is not"
    if state.strict_trumps:
        return Verdict(False, f"{lead}. Only a higher trump beats it.", "heroes-strict-trumps")
    if is_special(card_of(game, top.card)):
        return Verdict(False, f"{lead}. A trump Special falls only to a higher trump.", "heroes-trumps")
    if is_special(card_of(game, card)):
        return Verdict(True, f"{lead}, but any Special beats a numbered trump.", "heroes-trumps")
    return Verdict(False, f"{lead}. It takes a higher trump or a Special.", "heroes-trumps")


def _with_helpers(game: DeckGame, card: str, strength: Strength) -> str:
    return named(game, card) + "".join(f" (helped by {named(game, each)})" for each in strength.helpers)
