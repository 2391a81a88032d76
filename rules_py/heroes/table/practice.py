"""Practice: turning taps into moves, and showing one player what they may know."""

from dataclasses import dataclass, replace

from rules_py.calculator import Action, View
from rules_py.cards.deck import DeckGame, deck_of
from rules_py.errors import Illegal
from rules_py.heroes.cards import card_of, is_special, named
from rules_py.heroes.state import Move, State
from rules_py.heroes.table.match import Match, between_rounds, told_to
from rules_py.heroes.table.seats import KEEP, drawn_seats, place_name, read_place
from rules_py.heroes.taking import has_effect
from rules_py.heroes.turns import describe, legal_moves, prompt
from rules_py.history import History
from rules_py.wording import capital, counted

_MOST_NEWS = 6
#: By phase, the rule that a newcomer needs.
_RULES = {
    "fortify": "heroes-fortifying",
    "play": "heroes-placing",
    "round-over": "heroes-winning-a-round",
}


@dataclass(frozen=True)
class Practice:
    """A game, and a move in the making."""

    history: History[Match]
    #: In pass-and-play, who has the device.
    holding: int | None = None
    #: The chosen card of the hand, and the buried card that a swap is to take.
    card: str = ""
    buried: str = ""
    hint: tuple[Move, str] | None = None

    @property
    def match(self) -> Match:
        """The game as it stands."""
        return self.history.present

    @property
    def viewer(self) -> int | None:
        """Whose hand is face up."""
        table = self.match.table
        if self.match.setup.rivals == "computer":
            return 0
        return self.holding if self.holding == table.actor and not between_rounds(table) else None


def step(game: DeckGame, practice: Practice, action: Action) -> Practice:
    """One tap."""
    match, table = practice.match, practice.match.table
    if action.name == "undo":
        return Practice(practice.history.undo(), practice.holding)
    if action.name == "reveal":
        return Practice(practice.history, table.actor)
    if practice.viewer is None and not between_rounds(table):
        raise Illegal(f"First pass the device to {table.seats[table.actor].name}.")
    match action.name:
        case "card":
            card = action.text("card")
            if card not in table.seats[table.actor].hand:
                raise Illegal(f"{capital(named(game, card))} is not in your hand.")
            return replace(practice, card="" if card == practice.card else card)
        case "take":
            wanted = action.text("key")
            return replace(practice, card="", buried=card_of(game, wanted).id if wanted else "")
        case "hint":
            if between_rounds(table):
                return practice
            move, reason = match.advice(game)
            return replace(practice, card=move.card, buried=move.target, hint=(move, reason))
        case "place":
            move = _aimed(game, practice, *read_place(table.players, action.text("place")))
        case "move":
            offered = {_key(each): each for each in legal_moves(game, table)}
            if action.text("key") not in offered:
                raise Illegal(f"That move is no longer open. {prompt(game, table)}")
            move = offered[action.text("key")]
        case _:
            raise action.refusal()
    history = practice.history.then(match.after(game, move).answered(game))
    return Practice(history, None if move.kind == "deal" else practice.holding)


def view(game: DeckGame, practice: Practice) -> View:
    """The table, the viewer's hand, and what they can do next."""
    match, table, viewer = practice.match, practice.match.table, practice.viewer
    resting = between_rounds(table)
    moves = legal_moves(game, table) if viewer is not None or resting else ()
    hand = () if viewer is None or resting else table.seats[viewer].hand
    hinted = practice.hint[0] if practice.hint else None
    marks = {
        place: "Hint" if move == hinted else ""
        for move in moves
        if move.card == practice.card and (place := _place_of(table, move))
    }
    own = [at for at, turn in enumerate(match.turns) if turn.before.actor == viewer]
    dealt = [at for at, turn in enumerate(match.turns) if turn.move.kind == "deal"]
    recent = match.turns[-1:] if viewer is None else match.turns[max([0, *own, *dealt]) :]
    others = [turn for turn in recent if turn.before.actor != viewer]
    special = practice.card and is_special(card_of(game, practice.card)) and not table.effect
    return {
        "title": "The game is over" if table.phase == "game-over" else f"Round {table.round}",
        "over": table.phase == "game-over",
        "aim": _aim(game, table),
        "rule": "" if practice.card or table.effect or not moves else _RULES[table.phase],
        "discards": [card_of(game, card) for card in table.discards],
        "seats": drawn_seats(game, table, playing=True),
        "hand": [card for card in deck_of(game).cards if card.id in hand],
        "playable": {m.card for m in moves if m.kind != "discard" and m.target == practice.buried},
        "card": practice.card,
        "marks": marks,
        "offers": _offers(game, practice, moves),
        "prompt": _prompt(game, practice, bool(marks)),
        "effect": card_of(game, practice.card)
        if special and has_effect(game, table, table.actor, practice.card)
        else None,
        "hint": practice.hint[1] if practice.hint else "",
        "hinted": hinted.card if hinted else "",
        "last": [place for turn in others if (place := _place_of(turn.before, turn.move))],
        "news": [told_to(game, turn, viewer) for turn in (others or recent)[-_MOST_NEWS:]]
        if not resting
        else [match.turns[-1].told],
        "log": [told_to(game, turn, viewer) for turn in match.turns],
        "can_undo": bool(practice.history.past),
        "can_hint": viewer is not None and not resting,
        "setup": match.setup,
    }


def _aim(game: DeckGame, table: State) -> str:
    """The line under the title, which on a phone is in sight before the prompt is."""
    if table.phase == "fortify":
        return "Fortify: tap a card in your hand, then one of your sides."
    if table.phase == "game-over":
        return prompt(game, table)
    wins = counted(game.figure("heroes-winning-the-game", "wins"), "round")
    return f"Hold the most sides to win a round. {wins} win the game."


def _key(move: Move) -> str:
    return "-".join(filter(None, (move.kind, move.card, move.target, str(move.seat), str(move.side))))


def _place_of(table: State, move: Move) -> str:
    """The place that is tapped to make a move; empty for a move that has a button instead."""
    if move.kind == "replace":
        return place_name(table.actor, KEEP)
    return place_name(move.seat, move.side) if move.side >= 0 and move.kind != "swap" else ""


def _aimed(game: DeckGame, practice: Practice, seat: int, side: int) -> Move:
    """The move that a tap on a place means, legal or not, so that the rules can say why not."""
    table = practice.match.table
    if table.effect or between_rounds(table):
        meant = (m for m in legal_moves(game, table) if _place_of(table, m) == place_name(seat, side))
        return next(meant, Move("place", practice.card, seat, side))
    if not practice.card:
        rule = "heroes-fortifying" if table.phase == "fortify" else "heroes-turn"
        raise Illegal("Choose a card from your hand first.", rule=rule)
    if side != KEEP:
        return Move("fortify" if table.phase == "fortify" else "place", practice.card, seat, side)
    if seat != table.actor:
        raise Illegal("Cards go on the sides of a Stronghold, not on the card itself.", rule="heroes-placing")
    return Move("replace", practice.card)


def _offers(game: DeckGame, practice: Practice, moves: tuple[Move, ...]) -> list[View]:
    """The buttons beside the prompt. A swap asks for the buried card, then for a card of the hand."""
    table = practice.match.table

    def offer(action: str, key: str, label: str, card: str = "") -> View:
        return {"action": action, "key": key, "label": label, "card": card_of(game, card) if card else None}

    if practice.viewer is None and not between_rounds(table):
        return [offer("reveal", "hand", f"I am {table.seats[table.actor].name}: show my hand")]
    buried = dict.fromkeys(move.target for move in moves if move.target and not practice.buried)
    return [
        *(offer("take", card, f"Take {named(game, card)}", card) for card in buried),
        *(
            offer("move", _key(move), describe(game, table, move))
            for move in moves
            if not _place_of(table, move)
            and (not move.card or (move.card, move.target) == (practice.card, practice.buried))
        ),
        *([offer("take", "", "Back")] if practice.buried else []),
    ]


def _prompt(game: DeckGame, practice: Practice, has_place: bool) -> str:
    table = practice.match.table
    if practice.viewer is None and not between_rounds(table):
        return f"Pass the device to {table.seats[table.actor].name}."
    if practice.buried:
        return f"Choose a card from your hand to leave in place of {named(game, practice.buried)}."
    if practice.card and not table.effect:
        card = named(game, practice.card)
        return f"Choose a lit place for {card}." if has_place else f"There is no place for {card}."
    return prompt(game, table)
