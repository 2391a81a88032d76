"""The moves of a game: which are legal, why the others are not, and what each does."""

from collections.abc import Iterator
from dataclasses import replace

from rules_py.cards.deck import DeckGame
from rules_py.errors import Illegal
from rules_py.heroes import effects
from rules_py.heroes.cards import ALLIED, card_of, is_stronghold, named, side_named, suit_at
from rules_py.heroes.dealing import deal_round
from rules_py.heroes.rounds import end_round, fallen_seats, outcome
from rules_py.heroes.state import SIDES, Move, Placed, State
from rules_py.heroes.taking import can_take, has_effect
from rules_py.wording import capital


def legal_moves(game: DeckGame, state: State) -> tuple[Move, ...]:
    """Every move open to `state.actor`. It works on that player's view too."""
    if state.effect:
        return tuple(effects.choices(game, state, state.effect))
    return tuple(move for move in _candidates(state) if _objection(game, state, move) is None)


def prompt(game: DeckGame, state: State) -> str:
    """What `state.actor` has to decide, or how the game ended."""
    if state.effect:
        return f"{named(game, state.effect.card)}: {effects.ask(state, state.effect)}"
    if state.phase == "fortify":
        stop = ", or stop fortifying" if any(state.seats[state.turn].piles) else ""
        return f"Lay a card on an empty side of your Stronghold{stop}."
    if state.phase == "play":
        return "Place a card on an enemy card, or discard one."
    return "The round is over. Deal the next one." if state.phase == "round-over" else outcome(state)


def describe(game: DeckGame, state: State, move: Move) -> str:
    """A legal move as an instruction, for a button or a hint."""
    card = named(game, move.card) if move.card else ""
    where = side_named(game, state, move.seat, move.side) if move.side >= 0 else ""
    return {
        "fortify": f"Fortify {where} with {card}",
        "stop": "Stop fortifying",
        "place": f"Place {card} on {where}",
        "replace": f"Replace your Stronghold with {card}",
        "discard": f"Discard {card}",
        "swap": f"Swap {card} for {named(game, move.target) if move.target else ''}",
        "remove": f"Discard the top card from {where}",
        "scatter": f"Deal out the pile at {where}",
        "give": f"Give {card}",
        "bury": f"Put {card} beneath Odin",
        "done": "End the effect",
        "deal": "Deal the next round",
    }[move.kind]


def play(game: DeckGame, state: State, move: Move) -> tuple[State, str]:
    """The state after `state.actor` makes a move, and what happened, in words that every player may read."""
    if objection := _refusal(game, state, move):
        raise objection
    name = state.seats[state.actor].name
    if move.kind == "deal":
        state = deal_round(game, replace(state, round=state.round + 1, starter=state.left_of(state.starter)))
        return state, f"Round {state.round} began, with {len(state.seats[0].hand)} cards each."
    if state.phase == "fortify":
        state, told = _fortify(game, state, move)
        return state, f"{name} {told}"
    if state.effect:
        state, told = effects.resolve(game, state, state.effect, move)
    else:
        state, told = _take_turn(game, state, move)
    state, ending = (state, "") if state.effect else _end_turn(game, state)
    return state, f"{name} {told} {ending}".strip()


def _candidates(state: State) -> Iterator[Move]:
    player, sides = state.turn, range(len(SIDES))
    hand = state.seats[player].hand
    if state.phase == "fortify":
        empty = [side for side in sides if not state.pile(player, side)]
        yield from (Move("fortify", card, player, side) for card in hand for side in empty)
        yield Move("stop")
    elif state.phase == "play":
        piles = [(seat, side) for seat in (state.left_of(player), player) for side in sides]
        enemy = [at for at in piles if (pile := state.pile(*at)) and pile[-1].by != player]
        for card in hand:
            yield from (Move("place", card, seat, side) for seat, side in enemy)
            yield Move("replace", card)
            yield Move("discard", card)
    elif state.phase == "round-over":
        yield Move("deal")


def _refusal(game: DeckGame, state: State, move: Move) -> Illegal | None:
    if state.effect:
        if move in effects.choices(game, state, state.effect):
            return None
        return Illegal(
            f"That is not a choice that the effect allows. {prompt(game, state)}", rule=state.effect.card
        )
    kinds, rule = {
        "fortify": (("fortify", "stop"), "heroes-fortifying"),
        "play": (("place", "replace", "discard"), "heroes-turn"),
        "round-over": (("deal",), "heroes-next-round"),
        "game-over": ((), "heroes-winning-the-game"),
    }[state.phase]
    if move.kind in kinds:
        needs_card = move.kind not in ("stop", "deal")
        if needs_card and move.card and move.card not in state.seats[state.turn].hand:
            return Illegal(f"{capital(named(game, move.card))} is not in your hand.", rule=rule)
        on_table = 0 <= move.seat < state.players and 0 <= move.side < len(SIDES)
        aimed = on_table if move.kind in ("fortify", "place") else move.seat == move.side == -1
        if aimed and bool(move.card) == needs_card and not move.target:
            return _objection(game, state, move)
    return Illegal(f"That move is not open now. {prompt(game, state)}", rule=rule)


def _objection(game: DeckGame, state: State, move: Move) -> Illegal | None:
    """What is wrong with a well-formed move of the right phase, if anything."""
    player = state.turn
    if move.kind == "place":
        verdict = can_take(game, state, player, move.card, move.seat, move.side)
        return None if verdict.allowed else Illegal(verdict.reason, rule=verdict.rule)
    if move.kind == "replace":
        card, suit = card_of(game, move.card), ALLIED[suit_at(game, state, player)]
        if not is_stronghold(card) or card.suit != suit:
            message = f"Only your faction's other Stronghold, that of {capital(suit)}, can replace yours."
            return Illegal(message, rule="heroes-replacing")
    if move.kind == "fortify" and (move.seat != player or state.pile(player, move.side)):
        return Illegal(
            "A fortification goes on an empty side of your own Stronghold.", rule="heroes-fortifying"
        )
    if move.kind == "stop":
        fewest = game.figure("heroes-fortifying", "fewest")
        if sum(map(bool, state.seats[player].piles)) < fewest:
            return Illegal(f"You must fortify at least {fewest} of your sides.", rule="heroes-fortifying")
    return None


def _lay(game: DeckGame, state: State, move: Move) -> State:
    placed = Placed(move.card, state.turn, has_effect(game, state, state.turn, move.card))
    state = state.with_hand(state.turn, lose=move.card)
    return state.with_pile(move.seat, move.side, (*state.pile(move.seat, move.side), placed))


def _fortify(game: DeckGame, state: State, move: Move) -> tuple[State, str]:
    told = "stopped fortifying."
    if move.kind == "fortify":
        state = _lay(game, state, move)
        told = f"fortified the {SIDES[move.side]} side with {named(game, move.card)}."
    seat = state.seats[state.turn]
    state = state.with_seat(state.turn, replace(seat, stopped=move.kind == "stop" or all(seat.piles)))
    waiting = [at for at in state.in_turn() if not state.seats[at].stopped]
    if waiting:
        return replace(state, turn=waiting[0]), told
    return replace(state, phase="play", turn=state.starter), f"{told} Play began."


def _take_turn(game: DeckGame, state: State, move: Move) -> tuple[State, str]:
    player, card = state.turn, named(game, move.card)
    if move.kind == "discard":
        state = replace(state.with_hand(player, lose=move.card), discards=(*state.discards, move.card))
        return state, f"discarded {card}."
    if move.kind == "replace":
        old = state.seats[player].stronghold
        state = replace(state.with_hand(player, lose=move.card), discards=(*state.discards, old))
        state = state.with_seat(player, replace(state.seats[player], stronghold=move.card))
        suit = capital(suit_at(game, state, player))
        return state, f"replaced {named(game, old)} with {card}, which makes {suit} trump there."
    beaten = named(game, state.pile(move.seat, move.side)[-1].card)
    where = side_named(game, state, move.seat, move.side)
    told = f"{'won back' if move.seat == player else 'conquered'} {where}, with {card} on {beaten}."
    state = _lay(game, state, move)
    if card_of(game, move.card).suit == "gates":
        state = state.with_seat(player, replace(state.seats[player], smiths=False))
    if state.pile(move.seat, move.side)[-1].effect:
        state, more = effects.begin(game, state, move)
        told = f"{told} {more}".strip()
    return state, told


def _end_turn(game: DeckGame, state: State) -> tuple[State, str]:
    before = len(state.fallen)
    state = replace(state, fallen=fallen_seats(state))
    waiting = [at for at in state.in_turn() if state.seats[at].hand]
    if not waiting or (state.fallen and state.players == 2):
        return end_round(game, state)
    news = (
        f"{named(game, state.seats[at].stronghold)} fell, but play goes on." for at in state.fallen[before:]
    )
    return replace(state, turn=waiting[0]), " ".join(news)
