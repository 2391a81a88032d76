"""What a position that was laid out by hand may show, and no game can."""

from collections.abc import Iterator

from rules_py.cards.deck import DeckGame
from rules_py.errors import Illegal
from rules_py.heroes.cards import (
    ALLIED,
    EARTH_AND_WIND,
    FIRE_AND_ICE,
    FIRESTICKS,
    SMITHS,
    WAR_HORN,
    card_of,
    is_stronghold,
    named,
    suit_at,
)
from rules_py.heroes.rounds import fallen_seats, names
from rules_py.heroes.state import State
from rules_py.wording import capital

#: The Specials whose effects still count once they are down.
_LASTING = (EARTH_AND_WIND, FIRE_AND_ICE, FIRESTICKS, WAR_HORN)


def misplaced_strongholds(game: DeckGame, table: State) -> Iterator[Illegal]:
    """Each Stronghold card that lies where none can. In the full game, effects can bury any card."""
    for at, seat in enumerate(table.seats):
        for pile in seat.piles:
            for placed in (each for each in pile if is_stronghold(card_of(game, each.card))):
                card = capital(named(game, placed.card))
                if placed == pile[-1] and placed.by != at:
                    cause = f"{table.seats[placed.by].name} may place one only on their own sides"
                elif placed != pile[-1] and table.variant == "simplified":
                    cause = "in the simplified game no card can cover one"
                else:
                    continue
                yield Illegal(f"{card} is a Stronghold, and {cause}.", rule="heroes-stronghold-cards")


def _of_its_faction(game: DeckGame, table: State, player: int, card: str) -> bool:
    """Whether their Stronghold is of the card's suit, or could have replaced the one that is."""
    suit = card_of(game, card).suit
    return suit_at(game, table, player) in (suit, ALLIED[suit])


def may_have_smiths(game: DeckGame, table: State, player: int) -> bool:
    """Whether they can have placed the Angel Smiths with their effect."""
    return _of_its_faction(game, table, player, SMITHS)


def effect_is_open(game: DeckGame, table: State, player: int, card: str) -> bool:
    """Whether it matters if their Special was placed with its effect, and the table cannot tell."""
    return table.variant == "full" and card in _LASTING and _of_its_faction(game, table, player, card)


def why_no_standing(table: State) -> str:
    """Why the cards alone do not say who leads the round; empty if they do."""
    if bare := tuple(at for at, seat in enumerate(table.seats) if not any(seat.piles)):
        return f"No card lies at the sides of {names(table, bare)}."
    fallen = {table.team(seat) for seat in fallen_seats(table)}
    if all(table.team(seat) in fallen for seat in range(table.players)):
        return "Every player or team has lost a Stronghold, so it matters which fell first."
    return ""
