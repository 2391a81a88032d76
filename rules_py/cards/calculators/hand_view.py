"""What the `hand` calculator shows: the verdict with its reasons, and each way to keep cards."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from rules_py.calculator import View
from rules_py.cards.calculators.hand_fields import Counts, Typed, counts_of
from rules_py.cards.deck import Deck, DeckGame
from rules_py.cards.discards import Advice, Keep, advice, has_choice
from rules_py.cards.judge import Judge, Judged, judge_of
from rules_py.cards.pack import Card
from rules_py.cards.places import check_copies
from rules_py.cards.reading import cards_in, mistakes_in, read_pieces, unfinished
from rules_py.cards.words import board_title, hints, wrong_board, wrong_hand
from rules_py.errors import Illegal, RuleError
from rules_py.language import current
from rules_py.wording import percent

Cards = tuple[Card, ...]


@dataclass(frozen=True)
class Field:
    """One field's cards, as far as they can be read."""

    cards: Cards
    problems: tuple[RuleError, ...]
    #: A last card that is half typed, and what it may become.
    unfinished: str = ""
    suggestions: Cards = ()


@dataclass(frozen=True)
class Way:
    """A way to keep cards, as shown."""

    keep: Keep
    mean: str
    #: Of its bar, in percent.
    width: int
    #: Each thing that it may come to: its name, its rule and its chance.
    chances: tuple[tuple[str, str, str], ...]


class _Work:
    """Advice that is being worked out. An action that leaves the cards alone resumes it."""

    def __init__(self, judge: Judge, cards: Cards, board: Cards) -> None:
        self.rest = advice(judge, cards, board)
        self.latest = Advice(progress=0)


_work = lru_cache(maxsize=4)(_Work)


def view_of(game: DeckGame, state: Typed) -> View | Iterator[View]:
    """The template's variables; one after another while advice is worked out."""
    usual = judge_of(game)
    judge, counts = usual.variant(state.variant), counts_of(usual)
    own, board = (_field(judge.deck, text) for text in (state.cards, state.board))
    problems, hand = [*own.problems, *board.problems], None
    needed = max(counts.least - len(own.cards), 0) + max(_least_board(judge, counts) - len(board.cards), 0)
    choosing = has_choice(judge, len(own.cards))
    try:
        if not problems:
            _check(judge, counts, own.cards, board.cards)
            hand = None if needed else _judged(judge, counts, own.cards, board.cards)
    except RuleError as error:
        problems.append(error)
    view: dict[str, Any] = {
        "judge": usual,
        "counts": counts,
        "own": own,
        "board": board,
        "cards": own.cards + board.cards,
        "suggestions": own.suggestions,
        "needed": needed,
        "problems": problems,
        "hand": hand,
        "detail": hand.detail if hand else "",
        "groups": _groups(hand, own.cards),
        "hints": hints(game),
        "board_title": board_title(usual),
        "advice": None,
        "ways": (),
        "no_advice": "",
    }
    if problems or not choosing:
        return view
    try:
        return _working(view, _work(judge, own.cards, board.cards))
    except RuleError as error:
        return view | {"no_advice": error.message}


def _field(deck: Deck, text: str) -> Field:
    try:
        pieces = read_pieces(deck, text)
    except RuleError as error:
        return Field((), (error,))
    cards = cards_in(pieces)
    spent = [card for card in cards if cards.count(card) == deck.copies(card)]
    return Field(cards, tuple(mistakes_in(pieces)), *unfinished(pieces, spent))


def _least_board(judge: Judge, counts: Counts) -> int:
    return judge.least_board if counts.board else 0


def _check(judge: Judge, counts: Counts, own: Cards, board: Cards) -> None:
    """One field of a ranked game is left to the judge, which knows the rule to name."""
    check_copies(judge.deck, own + board)
    if len(own) > counts.most and (counts.board or counts.most > counts.shown):
        raise Illegal(wrong_hand(counts.most, len(own)))
    if len(board) > counts.board:
        raise Illegal(wrong_board(counts.board, len(board)))


def _judged(judge: Judge, counts: Counts, own: Cards, board: Cards) -> Judged | None:
    """None for cards that make no hand until some are laid away."""
    try:
        return judge.judged(own, board)
    except Illegal:
        if counts.shown < len(own) <= counts.most:
            return None
        raise


def _groups(hand: Judged | None, cards: Cards) -> list[Cards]:
    """The cards as a player lays them out: apart, if each is in one line of the count, as in melds."""
    lines = [each.cards for each in hand.reasons if each.cards] if hand and hand.points is not None else []
    return lines if Counter(card for line in lines for card in line) == Counter(cards) and lines else [cards]


def _working(view: dict[str, Any], work: _Work) -> Iterator[View]:
    while not work.latest.final:
        yield view | {"advice": work.latest}
        work.latest = next(work.rest, work.latest)
    yield view | {"advice": work.latest, "ways": _ways(work.latest.keeps)}


def _ways(keeps: Sequence[Keep]) -> list[Way]:
    top = max(abs(keep.mean) for keep in keeps) or 1
    return [
        Way(
            keep,
            f"{keep.mean:.2f}".replace(".", current().point),
            round(100 * abs(keep.mean) / top),
            tuple((each.name, each.rule, percent(each.count / keep.deals, 1)) for each in keep.chances),
        )
        for keep in keeps
    ]
