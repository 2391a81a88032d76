"""The table as the calculator draws it, and the names of its places."""

from rules_py.calculator import View
from rules_py.cards.deck import DeckGame
from rules_py.errors import Unreadable
from rules_py.heroes.cards import card_of, suit_at
from rules_py.heroes.rounds import holder, standing
from rules_py.heroes.state import SIDES, State
from rules_py.wording import capital, counted

#: The side that stands for the Stronghold itself.
KEEP = -1


def place_name(seat: int, side: int) -> str:
    """`0-top`, or `0-keep` for the Stronghold."""
    return f"{seat}-{'keep' if side == KEEP else SIDES[side]}"


def places(players: int) -> dict[str, tuple[int, int]]:
    """Each place's seat and side, by its name."""
    return {place_name(at, side): (at, side) for at in range(players) for side in range(KEEP, len(SIDES))}


def read_place(players: int, name: str) -> tuple[int, int]:
    """The seat and side of a named place."""
    if found := places(players).get(name):
        return found
    raise Unreadable(f"This table has no place “{name[:40]}”.")


def drawn_seats(game: DeckGame, table: State, *, playing: bool) -> list[View]:
    """What everyone can see of each seat."""
    result = standing(game, table)
    seats: list[View] = []
    for at, seat in enumerate(table.seats):
        facts = [f"{capital(suit_at(game, table, at))} are trumps"]
        facts += [f"{len(seat.hand)} in hand"] if playing else []
        facts += [f"holds {counted(result.held[at], 'side')}"] if table.phase != "fortify" else []
        facts += [f"attacks {table.seats[table.left_of(at)].name}"] if table.players > 2 else []
        facts += ["fallen"] if at in result.fallen else []
        facts += ["Angel Smiths’ bonus"] if seat.smiths else []
        seats.append(
            {
                "at": at,
                "name": seat.name,
                "wins": seat.wins,
                "stronghold": card_of(game, seat.stronghold),
                "to_move": playing and at == table.actor and table.phase in ("fortify", "play"),
                "facts": facts,
                "piles": [_drawn_pile(game, table, at, side) for side in range(len(SIDES))],
            }
        )
    return seats


def _tag(name: str) -> str:
    """A name that fits on a card: `P2` for Player 2."""
    return name[0] + name[-1] if name[-1:].isdigit() else name.replace("Computer", "CPU")


def _drawn_pile(game: DeckGame, table: State, seat: int, side: int) -> View:
    pile, held_by = table.pile(seat, side), holder(table, seat, side)
    name = table.seats[held_by].name if pile or table.phase != "fortify" else ""
    return {
        "place": place_name(seat, side),
        "side": SIDES[side],
        "cards": [card_of(game, each.card) for each in pile],
        "holder": name,
        "tag": _tag(name),
        "taken": held_by != seat,
    }
