"""The referee: a position as it was typed or picked, and the rulings on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from rules_py.calculator import Action, View
from rules_py.cards.deck import DeckGame, deck_of
from rules_py.cards.pack import Card
from rules_py.cards.reading import cards_in, read_pieces
from rules_py.errors import Illegal, RuleError, Unreadable
from rules_py.heroes.cards import ALLIED, SMITHS, card_of, is_stronghold, named
from rules_py.heroes.dealing import PLAYER_COUNTS, check, seats_at, with_piles
from rules_py.heroes.possible import effect_is_open, may_have_smiths, misplaced_strongholds, why_no_standing
from rules_py.heroes.rounds import holder, names, standing
from rules_py.heroes.state import SIDES, Placed, State, Variant
from rules_py.heroes.table.seats import KEEP, drawn_seats, place_name, places, read_place
from rules_py.heroes.taking import Verdict, can_take
from rules_py.wording import capital

#: An order in which neighbours are of different factions.
_SEATING = ("swords", "arrows", "gates", "staffs")
_FIRST_POSITION = {
    "0-top": "4 of Swords",
    "0-right": "2 of Gates, 8 of Gates",
    "0-bottom": "8 of Arrows",
    "0-left": "Thor",
    "1-top": "7 of Staffs",
    "1-right": "3 of Arrows",
    "1-bottom": "5 of Gates, 9 of Swords",
    "1-left": "6 of Arrows",
}


@dataclass(frozen=True)
class Question:
    """The texts are the whole position, so the picker and the fields cannot disagree."""

    suits: tuple[str, ...] = _SEATING[:2]
    #: The Strongholds of those who left when fewer players were chosen, in their seats' order.
    left: tuple[str, ...] = ()
    piles: Mapping[str, str] = field(default_factory=lambda: dict(_FIRST_POSITION))
    #: The places whose top card is the attacker's.
    taken: frozenset[str] = frozenset({"0-right", "1-bottom"})
    place: str = "0-top"
    card: str = "10 of Staffs"
    picking: Literal["card", "pile"] = "card"
    simplified: bool = False
    strict: bool = False
    smiths: bool = False
    #: By card, whether a Special was placed with its effect, where the players have said so.
    effects: Mapping[str, bool] = field(default_factory=dict)


def step(game: DeckGame, dispute: Question, action: Action) -> Question:
    """One change to the position or the question."""
    value, players = action.text("value"), len(dispute.suits)
    read_pieces(deck_of(game), value)  # Refuses a text that is too long to keep.
    match action.name:
        case "select" | "pile":
            seat, side = read_place(players, action.text("place"))
            place = place_name(seat, max(side, 0))
            if action.name == "select":
                return replace(dispute, place=place)
            return replace(dispute, piles={**dispute.piles, place: value})
        case "played":
            return replace(dispute, card=value)
        case "pick":
            return _picked(game, dispute, card_of(game, action.text("card")))
        case "picking":
            return replace(dispute, picking="pile" if action.text("to") == "pile" else "card")
        case "holder":
            taken = {dispute.place} if action.text("to") == "attacker" else set()
            return replace(dispute, taken=dispute.taken - {dispute.place} | taken)
        case "players" if (count := action.number("to", "Players")) in PLAYER_COUNTS:
            return _seated(dispute, count)
        case "suit" if value in _SEATING and 0 <= (seat := action.number("seat")) < players:
            swapped = [dispute.suits[seat] if suit == value else suit for suit in dispute.suits]
            return replace(dispute, suits=(*swapped[:seat], value, *swapped[seat + 1 :]))
        case "simplified":
            return replace(dispute, simplified=bool(value))
        case "strict":
            return replace(dispute, strict=bool(value))
        case "smiths":
            return replace(dispute, smiths=bool(value))
        case "effect":
            card = card_of(game, action.text("card")).id
            return replace(dispute, effects={**dispute.effects, card: bool(value)})
        case "clear":
            return replace(
                dispute, effects={}, piles={}, taken=frozenset(), card="", picking="pile", smiths=False
            )
    raise action.refusal()


def view(game: DeckGame, dispute: Question) -> View:
    """The position, who leads, and whether the card can take the chosen pile."""
    problems: list[RuleError] = []
    table = _table(game, dispute, problems)
    unsettled = "Mend the position first." if problems else why_no_standing(table)
    seat, side = read_place(table.players, dispute.place)
    challenger = _challenger(table, seat, side)
    if dispute.smiths and not dispute.simplified and not may_have_smiths(game, table, challenger):
        message = f"{table.seats[challenger].name} cannot have the Angel Smiths’ bonus"
        problems.append(Illegal(f"{message}, which only the Swords and Gates faction can earn.", rule=SMITHS))
    played = _read(game, dispute.card, problems)
    if len(played) > 1:
        problems.append(Unreadable("Name just one card to play."))
    if played and played[0].id in {*table.cards()} - {*table.undealt}:
        problems.append(_twice(game, played[0]))
    ruling, marks = None, {}
    if played and not problems:
        asked = {name: at for name, at in places(table.players).items() if at[1] != KEEP}
        verdicts = {name: _verdict(game, dispute, table, played[0], *at) for name, at in asked.items()}
        marks = {name: "Yes" for name, verdict in verdicts.items() if verdict.allowed}
        who = table.seats[challenger].name
        where = f"the {SIDES[side]} side of {table.seats[seat].name}"
        question = f"Can {who} take {where} with {named(game, played[0].id)}?"
        ruling = {"question": question, **vars(verdicts[dispute.place])}
    result = standing(game, table)
    # While players fortify, nobody holds an empty side and no Stronghold has fallen.
    seats = drawn_seats(game, replace(table, phase="fortify") if unsettled else table, playing=False)
    lead = f"{names(table, result.leaders)} {'leads' if len(result.leaders) == 1 else 'lead'}"
    chosen = played if dispute.picking == "card" else _read(game, dispute.piles.get(dispute.place, ""), [])
    return {
        "title": "No standing yet" if unsettled else "The round is level" if result.drawn else lead,
        "standing": None if unsettled else result,
        "unsettled": unsettled,
        "seats": seats,
        "selected": seats[seat],
        "attacker": seats[table.right_of(seat)],
        "side": SIDES[side],
        "special": next(
            (t for t in table.pile(seat, side)[-1:] if effect_is_open(game, table, t.by, t.card)), None
        ),
        "ruling": ruling,
        "marks": marks,
        "problems": problems,
        "chosen": chosen,
        "elsewhere": [c for c in deck_of(game).cards if c.id not in table.undealt and c not in chosen],
    }


def _read(game: DeckGame, text: str, problems: list[RuleError]) -> tuple[Card, ...]:
    pieces = read_pieces(deck_of(game), text)
    for piece in pieces:
        if piece.problem:
            unfinished = Unreadable(f"Finish the name “{piece.typed[:40]}” to get a ruling.")
            problems.append(unfinished if piece.may_become else piece.problem)
    return cards_in(pieces)


def _twice(game: DeckGame, card: Card) -> Illegal:
    return Illegal(f"{capital(named(game, card.id))} is on the table already. The deck has only one.")


def _picked(game: DeckGame, dispute: Question, card: Card) -> Question:
    if dispute.picking == "card":
        return replace(dispute, card="" if card in _read(game, dispute.card, []) else card.name)
    pile = _read(game, dispute.piles.get(dispute.place, ""), [])
    pile = tuple(each for each in pile if each != card) if card in pile else (*pile, card)
    return replace(dispute, piles={**dispute.piles, dispute.place: ", ".join(each.name for each in pile)})


def _table(game: DeckGame, dispute: Question, problems: list[RuleError]) -> State:
    """As much of the position as makes sense, so that one mistake does not clear the table."""
    by_suit = {card.suit: card.id for card in deck_of(game).cards if is_stronghold(card)}
    players = len(dispute.suits)
    strongholds = [by_suit[suit] for suit in dispute.suits]
    variant: Variant = "simplified" if dispute.simplified else "full"
    bare = State(seats=seats_at(strongholds, ()), variant=variant, strict_trumps=dispute.strict)
    used = set(strongholds)
    piles: dict[tuple[int, int], list[Placed | tuple[str, int]]] = {}
    for name, (seat, side) in places(players).items():
        if side == KEEP:
            continue
        cards = _read(game, dispute.piles.get(name, ""), problems)
        problems += [_twice(game, card) for card in cards if card.id in used]
        by = bare.right_of(seat) if name in dispute.taken else seat
        said = {c: on for c, on in dispute.effects.items() if effect_is_open(game, bare, by, c)}
        fresh = [card.id for card in cards if card.id not in used]
        piles[seat, side] = [Placed(c, by, said[c]) if c in said else (c, by) for c in fresh]
        used.update(card.id for card in cards)
    table = with_piles(game, bare, piles)
    try:
        check(game, table)
    except Illegal as error:
        problems.append(error)
    problems += misplaced_strongholds(game, table)
    return table


def _seated(dispute: Question, count: int) -> Question:
    """Everyone keeps their Stronghold. A new player gets the one that they had, or else one that fits."""
    suits = list(dispute.suits)
    while len(suits) < count:
        suits.append(next(s for s in (*dispute.left, ALLIED[suits[-2]], *_SEATING) if s not in suits))
    place = dispute.place if dispute.place in places(count) else "0-top"
    left = tuple(dict.fromkeys(suit for suit in (*suits, *dispute.left) if suit not in suits[:count]))
    return replace(dispute, suits=tuple(suits[:count]), left=left, place=place)


def _challenger(table: State, seat: int, side: int) -> int:
    """Of the two who play at a Stronghold, the one who does not hold this side."""
    return table.right_of(seat) if holder(table, seat, side) == seat else seat


def _verdict(game: DeckGame, dispute: Question, table: State, card: Card, seat: int, side: int) -> Verdict:
    player = _challenger(table, seat, side)
    smiths = dispute.smiths and not dispute.simplified and may_have_smiths(game, table, player)
    table = table.with_seat(player, replace(table.seats[player], smiths=smiths))
    return can_take(game, table, player, card.id, seat, side)
