"""Setting a table: by a seeded deal, or card by card for a referee."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random

from rules_py.cards.deck import DeckGame, deck_of
from rules_py.errors import Illegal, Unreadable
from rules_py.heroes.cards import ALLIED, card_of, is_stronghold, named, suit_at
from rules_py.heroes.state import SIDES, Placed, Seat, State, Variant
from rules_py.heroes.taking import has_effect
from rules_py.wording import capital

PLAYER_COUNTS = (2, 3, 4)


def shuffled(cards: Iterable[str], seed: str) -> list[str]:
    """The cards in a seeded order. Only `random()` is promised to stay the same across Python versions."""
    chance = Random(seed)
    return sorted(cards, key=lambda _: chance.random())


def hand_size(game: DeckGame, players: int, round_number: int) -> int:
    """How many cards each player is dealt. Three players may outlast the table, and keep its last figure."""
    sizes = game.entries["heroes-four-players" if players == 4 else "heroes-deal"].figures
    return int(sizes[f"round-{min(round_number, len(sizes))}"])


def deal(
    game: DeckGame,
    variant: Variant = "full",
    players: int = 2,
    seed: int = 0,
    *,
    names: Sequence[str] = (),
    strict_trumps: bool = False,
) -> State:
    """A new game, ready for its first fortification. Sentences are in the past tense, so “You” is a name."""
    _check_table(variant, players)
    strongholds = [card.id for card in deck_of(game).cards if is_stronghold(card)]
    attempt = 0
    while not _factions_alternate(game, drawn := shuffled(strongholds, f"{seed} draw {attempt}")[:players]):
        attempt += 1
    starter = int(Random(f"{seed} starter").random() * players)
    seats = seats_at(drawn, names)
    table = State(seats=seats, variant=variant, strict_trumps=strict_trumps, seed=seed, starter=starter)
    return deal_round(game, table)


def deal_round(game: DeckGame, state: State) -> State:
    """The table cleared and dealt for `state.round`. Players keep their Strongholds and their wins."""
    order = [card.id for card in deck_of(game).cards]
    kept = {seat.stronghold for seat in state.seats}
    cards = shuffled((card for card in order if card not in kept), f"{state.seed} round {state.round}")
    size = hand_size(game, state.players, state.round)
    hands = [
        tuple(sorted(cards[at * size : (at + 1) * size], key=order.index)) for at in range(state.players)
    ]
    return replace(
        state,
        seats=tuple(Seat(s.name, s.stronghold, hands[at], wins=s.wins) for at, s in enumerate(state.seats)),
        phase="fortify",
        turn=state.starter,
        discards=(),
        undealt=tuple(cards[state.players * size :]),
        fallen=(),
        winners=(),
    )


def position(
    game: DeckGame,
    strongholds: Sequence[str],
    piles: Mapping[tuple[int, int], Sequence[Placed | tuple[str, int]]] | None = None,
    hands: Sequence[Sequence[str]] = (),
    *,
    variant: Variant = "full",
    turn: int = 0,
    names: Sequence[str] = (),
    smiths: Sequence[int] = (),
    strict_trumps: bool = False,
) -> State:
    """Any position in mid-round. Cards that are not named count as undealt.

    `piles` maps (seat, side) to its cards from the bottom up, each as (card, seat that placed it). A Special
    has its effect if it would have it when placed now; give a `Placed` to say otherwise.
    """
    _check_table(variant, len(strongholds))
    if len(hands) > len(strongholds):
        raise Unreadable("There are more hands than players.")
    seats = tuple(
        replace(seat, hand=tuple(hands[at]) if at < len(hands) else (), stopped=True, smiths=at in smiths)
        for at, seat in enumerate(seats_at(strongholds, names))
    )
    state = State(seats=seats, variant=variant, turn=turn, strict_trumps=strict_trumps)
    state = with_piles(game, state, piles or {})
    check(game, state)
    return state


def with_piles(
    game: DeckGame, state: State, piles: Mapping[tuple[int, int], Sequence[Placed | tuple[str, int]]]
) -> State:
    """The table with these piles, and every other card undealt. Nothing is checked against the rules."""
    # Twice, since Earth and Wind gives effects to cards that may have been listed before it.
    for (seat, side), cards in [*piles.items()] * 2:
        if not (0 <= seat < state.players and 0 <= side < len(SIDES)):
            raise Unreadable("This table has no such pile.")
        state = state.with_pile(seat, side, tuple(_laid(game, state, each) for each in cards))
    used = set(state.cards())
    return replace(state, undealt=tuple(card.id for card in deck_of(game).cards if card.id not in used))


def check(game: DeckGame, state: State) -> None:
    """Refuse a state that no table could show."""
    _check_table(state.variant, state.players)
    for card, copies in Counter(state.cards()).items():
        name = capital(named(game, card))
        if copies > 1:
            raise Illegal(f"{name} is in {copies} places, but the deck has only one.", rule="heroes-deal")
    seats = [state.turn, state.starter, *state.fallen, *state.winners]
    if effect := state.effect:
        seats += [effect.seat, *effect.gaps, *(seat for gift in effect.gifts for seat in gift)]
    if state.round < 1 or not all(0 <= seat < state.players for seat in seats):
        raise Unreadable("This table has no such player or round.")
    if effect:
        pile = state.pile(effect.seat, effect.side) if 0 <= effect.side < len(SIDES) else ()
        if not pile or pile[-1].card != effect.card:
            raise Unreadable("The Special whose effect is under way does not top its pile.")
    for at, seat in enumerate(state.seats):
        if not is_stronghold(card_of(game, seat.stronghold)):
            message = f"{capital(named(game, seat.stronghold))} is not a Stronghold."
            raise Illegal(message, rule="heroes-choosing-strongholds")
        for placed in (each for pile in seat.piles for each in pile):
            if placed.by not in (at, state.right_of(at)):
                name = named(game, seat.stronghold)
                message = f"Only its owner and the player on their right place cards at {name}."
                raise Illegal(message, rule="heroes-more-players")
    if not _factions_alternate(game, [seat.stronghold for seat in state.seats]):
        suit = suit_at(game, state, 0)
        suits = f"{capital(suit)} and {capital(ALLIED[suit])}"
        message = f"Neighbours must be of different factions, and {suits} form one faction."
        raise Illegal(message, rule="heroes-factions")


def _laid(game: DeckGame, state: State, given: Placed | tuple[str, int]) -> Placed:
    if isinstance(given, Placed):
        return given
    card, by = given
    if not 0 <= by < state.players:
        raise Unreadable("This table has no such player.")
    return Placed(card, by, has_effect(game, state, by, card))


def seats_at(strongholds: Sequence[str], names: Sequence[str]) -> tuple[Seat, ...]:
    return tuple(
        Seat(names[at] if at < len(names) else f"Player {at + 1}", card)
        for at, card in enumerate(strongholds)
    )


def _check_table(variant: str, players: int) -> None:
    if variant not in ("full", "simplified"):
        raise Unreadable(f"The rules are “full” or “simplified”, not “{variant[:40]}”.")
    if players not in PLAYER_COUNTS:
        raise Illegal(f"Age of Heroes is for 2, 3 or 4 players, not {players}.", rule="heroes-more-players")


def _factions_alternate(game: DeckGame, strongholds: Sequence[str]) -> bool:
    suits = [card_of(game, card).suit for card in strongholds]
    return len(suits) == 3 or all(ALLIED[suit] != suits[at - 1] for at, suit in enumerate(suits))
