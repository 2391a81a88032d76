"""A game's own words at the table: what its shared cards are called, and which cards its hints name."""

from collections.abc import Mapping, Sequence

from rules_py.cards.deck import Deck, DeckGame, deck_of
from rules_py.cards.judge import Judge, judge_of
from rules_py.cards.pack import Card
from rules_py.errors import RuleError
from rules_py.language import current
from rules_py.wording import capital, say, say_count


def board_title(judge: Judge) -> str:
    """`Board`: what the game calls its shared cards."""
    name = judge.deal.board_name or say("Board")
    return capital(name)


def within_sentence(title: str) -> str:
    """`board`: a title within a sentence. Other languages have their own rules for capitals."""
    if not current().code.startswith("en"):
        return title
    words = title.removeprefix("The ").split()
    return " ".join(word.lower() if word.istitle() else word for word in words)


def written(deck: Deck, cards: Sequence[Card]) -> str:
    """Cards as a field shows them: by code where the deck has codes, since a phone's field is short."""
    codes = [deck.code(card) for card in cards]
    return " ".join(codes) if all(codes) else ", ".join(card.name for card in cards)


def hints(game: DeckGame) -> Mapping[str, str]:
    """What empty fields suggest: the game's `hints`, or else as many cards of the deck as a field takes."""
    judge = judge_of(game)
    deck, own, shared = judge.deck, judge.deal.hand, sum(judge.deal.board)
    cards = _spread(deck, shared + 2 * own)
    first = cards[shared : shared + own]
    made = {
        "hand": f"{cards[-1].name}, {written(deck, cards[:2])}" if judge.pooled and shared else "",
        "first": written(deck, first),
        "second": written(deck, cards[-own:]),
        "flop": written(deck, cards[: next(filter(None, judge.deal.board), 0)]),
        "board": written(deck, cards[:shared]),
    }
    return {**made, "hand": made["hand"] or made["first"], **judge.hints}


def example_cards(game: DeckGame, ordinary: str, count: int = 0) -> list[str]:
    """The names of these ordinary cards, or of others if the deck lacks them or `count` is another."""
    deck, count = deck_of(game), count or len(ordinary.split())
    try:
        cards = deck.read(ordinary)
    except RuleError:
        cards = ()
    return [card.name for card in (cards if len(cards) == count else _spread(deck, count))]


def _spread(deck: Deck, most: int) -> tuple[Card, ...]:
    """Cards from all over the deck."""
    count = min(most, len(deck.cards))
    return tuple(deck.cards[at * len(deck.cards) // count] for at in range(count))


def wrong_hand(count: int, given: int) -> str:
    """Why so many cards are no hand."""
    return say_count(
        count, "A hand has {count} card, not {given}.", "A hand has {count} cards, not {given}.", given=given
    )


def wrong_board(count: int, given: int) -> str:
    """Why so many cards cannot be shared."""
    return say_count(
        count,
        "The hands share {count} card, not {given}.",
        "The hands share {count} cards, not {given}.",
        given=given,
    )
