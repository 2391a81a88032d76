"""A computer player. It weighs each legal move by rules of thumb, from nothing but a player's view."""

from dataclasses import dataclass
from random import Random

from rules_py.cards.deck import DeckGame
from rules_py.errors import Illegal
from rules_py.heroes.cards import (
    ALLIED,
    THOR,
    WAR_HORN,
    card_of,
    is_special,
    is_stronghold,
    power_of,
    suit_at,
)
from rules_py.heroes.rounds import holder
from rules_py.heroes.state import SIDES, Move, Placed, State, adjacent
from rules_py.heroes.taking import can_take, has_effect, strength_lying
from rules_py.heroes.turns import describe, legal_moves, prompt
from rules_py.wording import capital

# Scores are in points of power.
_TRUMP = 8
_BEST_CARD = 24
_SIDE = 30
_ROUND = 1000

_Weighed = tuple[float, str]


@dataclass(frozen=True)
class Choice:
    """A move, and why. The reason speaks to the player and may name their cards, so it is a hint for them."""

    move: Move
    reason: str


def choose(game: DeckGame, view: State, seed: int = 0) -> Choice:
    """The move that looks best for `view.actor`. The seed only breaks ties."""
    moves = legal_moves(game, view)
    if not moves:
        raise Illegal(f"There is no move to make. {prompt(game, view)}", rule="heroes-winning-the-game")
    chance = Random(seed)
    weighed = [(_weigh(game, view, move), chance.random(), move) for move in moves]
    (_, why), _, move = max(weighed, key=lambda each: (each[0][0], each[1]))
    return Choice(move, f"{describe(game, view, move)}. {why}".strip())


def _weigh(game: DeckGame, view: State, move: Move) -> _Weighed:
    if move.kind == "fortify":
        return _fortify(game, view, move)
    if move.kind == "place":
        return _place(game, view, move)
    if move.kind == "replace":
        return _replace(game, view)
    if move.kind == "remove":
        return _removal(view, move.seat, move.side) - 1, "That turns the side over to you."
    if move.kind == "swap":
        gain = _worth(game, view, move.target) - _worth(game, view, move.card)
        return gain - 0.1, "You get the more useful card."
    if move.kind == "scatter":
        return -1, "It gives up the side."
    if move.kind == "discard":
        return -_worth(game, view, move.card), "You have no pile to take, and this is your weakest card."
    if move.kind in ("give", "bury"):
        return -_worth(game, view, move.card), "It is the card that you will miss least."
    if move.kind == "stop":
        return -_ROUND, "An empty side is lost for the round."
    return 0, "It has nothing more to gain." if move.kind == "done" else ""


def _worth(game: DeckGame, view: State, card: str) -> float:
    """How much use a card is in the hand."""
    found, player = card_of(game, card), view.actor
    if is_stronghold(found) or (card == WAR_HORN and has_effect(game, view, player, card)):
        return _BEST_CARD
    trump = found.suit in (suit_at(game, view, player), suit_at(game, view, view.left_of(player)))
    return float(power_of(game, view.variant, found)) + _TRUMP * trump + 2 * is_special(found)


def _firmness(game: DeckGame, view: State, move: Move) -> float:
    """How hard the card will be to cover."""
    placed = Placed(move.card, view.actor, has_effect(game, view, view.actor, move.card))
    strength = strength_lying(game, view, placed, move.seat, move.side)
    return min(float(strength.power) + _TRUMP * strength.trump, _BEST_CARD)


def _held(view: State, seat: int) -> int:
    """How many of its own sides a Stronghold still has."""
    return sum(holder(view, seat, side) == seat for side in range(len(SIDES)))


def _fortify(game: DeckGame, view: State, move: Move) -> _Weighed:
    card = card_of(game, move.card)
    # A card laid now cannot strike later.
    score = _firmness(game, view, move) - 1.2 * _worth(game, view, move.card)
    if is_stronghold(card):
        return _SIDE, "A Stronghold is all but safe there, and it could never attack."
    if card.suit == suit_at(game, view, view.actor):
        return score + 3, "It is a trump there, so few cards can beat it."
    return score, "An empty side would be lost, and this keeps your better cards for the fight."


def _place(game: DeckGame, view: State, move: Move) -> _Weighed:
    player, standing = view.actor, _held(view, move.seat)
    score = _SIDE + 0.7 * _firmness(game, view, move) - _worth(game, view, move.card)
    why = can_take(game, view, player, move.card, move.seat, move.side).reason
    if move.card == THOR and has_effect(game, view, player, THOR):
        bonus = max(_removal(view, move.seat, side) for side in adjacent(move.side))
        if bonus > 0:
            score, why = score + bonus, f"{why} His effect can then win an adjacent side too."
    if move.seat in view.fallen:
        return score, why
    if move.seat != player and standing == 1:
        return score + _ROUND, f"{why} It is the last side that this Stronghold has."
    if move.seat == player and standing <= 2:
        return score + _SIDE * (3 - standing), f"{why} Your Stronghold is close to falling."
    return score, why


def _replace(game: DeckGame, view: State) -> _Weighed:
    old = suit_at(game, view, view.actor)
    seat = view.seats[view.actor]
    ours = [*seat.hand, *(pile[-1].card for pile in seat.piles if pile and pile[-1].by == view.actor)]
    suits = [card.suit for each in ours if not is_stronghold(card := card_of(game, each))]
    gain = suits.count(ALLIED[old]) - suits.count(old)
    why = f"You have more {capital(ALLIED[old])} than {capital(old)}, and this makes them trump at home."
    if gain <= 0:
        why = "You have no pile to take, and this uses up your turn."
    return 6 * gain - _BEST_CARD - 1, why


def _removal(view: State, seat: int, side: int) -> int:
    """What the player gains if Thor discards this pile's top card."""
    after = view.with_pile(seat, side, view.pile(seat, side)[:-1])
    return _SIDE * ((holder(after, seat, side) == view.actor) - (holder(view, seat, side) == view.actor))
