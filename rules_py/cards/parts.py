"""What cards are made of: suits, ranks and the layers of a picture."""

from dataclasses import dataclass, replace
from typing import Literal

#: The id of a joker, and of the suit and the rank that it alone has.
JOKER = "joker"


@dataclass(frozen=True, kw_only=True)
class Suit:
    """A suit, with what is needed to draw it."""

    id: str
    name: str
    #: Other words that may be typed for it.
    aliases: tuple[str, ...] = ()
    #: Its character in the deck's original script, and how that is read.
    kanji: str = ""
    reading: str = ""
    #: The suit of ordinary cards that stands for it, such as "spades".
    ordinary: str = ""
    #: What may follow a rank's code, as the `h` of `Ah`. The first is the usual one.
    codes: tuple[str, ...] = ()
    colour: str = "#333333"
    #: An SVG path within 10 units of the origin.
    symbol: str = "M0-9 7 0 0 9-7 0Z"


@dataclass(frozen=True, kw_only=True)
class Rank:
    """A rank. What it is worth is a matter for each game."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    #: The rank of ordinary cards that stands for it, such as "jack".
    ordinary: str = ""
    #: What may precede a suit's code, as the `A` of `Ah`. The first is the usual one.
    codes: tuple[str, ...] = ()
    #: What the card's corner shows: this text (the name unless set), or else an SVG path like a suit's.
    corner: str = ""
    symbol: str = ""
    #: How many suit symbols fill its face; 0 for a picture card.
    pips: int = 0
    #: How many suit symbols stand by a picture card's title.
    marks: int = 0


@dataclass(frozen=True, kw_only=True)
class Layer:
    """One colour of a card's picture."""

    paint: Literal["gold", "paper", "suit", "paper-line", "suit-line"]
    #: An SVG path in a square of 100 units.
    path: str


JOKER_SUIT = Suit(
    id=JOKER,
    name="Joker",
    colour="#5b3a8c",
    symbol="M0-10 2.6-3.4 9.6-3 4.2 1.4 6 8.2 0 4.4-6 8.2-4.2 1.4-9.6-3-2.6-3.4Z",
)
JOKER_RANK = Rank(id=JOKER, name="Joker", symbol=JOKER_SUIT.symbol)

#: A diamond, a disc, a triangle, a square, a cross, a star, a crescent and an hourglass.
_SHAPES = (
    Suit.symbol,
    "M0-8A8 8 0 0 0 0 8 8 8 0 0 0 0-8Z",
    "M0-9 9 7H-9Z",
    "M-7-7H7V7H-7Z",
    "M-3-9H3V-3H9V3H3V9H-3V3H-9V-3H-3Z",
    "M0-10 3-3 10 0 3 3 0 10-3 3-10 0-3-3Z",
    "M5-8A9 9 0 1 0 5 8 10 10 0 0 1 5-8Z",
    "M-7-8H7L-7 8H7Z",
)
_COLOURS = (Suit.colour, "#b3261e", "#1f5fa8", "#2e7031", "#8a5a00", "#7a3a8c", "#00707a")


def told_apart(suits: tuple[Suit, ...]) -> tuple[Suit, ...]:
    """Suits without a symbol or a colour would all be drawn alike, so each gets its own."""
    plain = [at for at, each in enumerate(suits) if (each.symbol, each.colour) == (Suit.symbol, Suit.colour)]
    drawn = list(suits)
    for nth, at in enumerate(plain):
        drawn[at] = replace(
            suits[at], symbol=_SHAPES[nth % len(_SHAPES)], colour=_COLOURS[nth % len(_COLOURS)]
        )
    return tuple(drawn)
