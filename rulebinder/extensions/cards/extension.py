"""A deck of cards as data: its gallery, its values, the deck to print, and what any judge of hands can do."""

from collections.abc import Iterator, Mapping

from rulebinder.browser.book import Book
from rulebinder.resources import styles_of
from rules_py.cards.deck import Deck, DeckGame
from rules_py.cards.judge import JUDGE
from rules_py.cards.scales import Scale
from rules_py.errors import RuleError
from rules_py.extension import Block, CalculatorBlock, Command, Export, Extension, SearchItem


def card_mistakes(game: DeckGame, args: Mapping[str, str]) -> Iterator[str]:
    """What is wrong with a block's `cards=`."""
    # A faulty deck has its own mistakes, and its cards cannot be read.
    if "cards" not in args or not game.deck or any(game.deck.faults(game)):
        return
    if "suit" in args:
        yield "“:: cards” takes cards= or suit=, not both."
    try:
        if not game.deck.read(args["cards"]):
            yield "“cards” names no card."
    except RuleError as error:
        yield error.message


def _unjudged(game: DeckGame, args: Mapping[str, str]) -> Iterator[str]:
    if not (game.deck and any(getattr(game, each, None) for each in game.references.get(JUDGE, ()))):
        yield "This calculator belongs on a page of a game that has “deck”, and “ranking” or “scoring”."


def _hand_mistakes(game: DeckGame, args: Mapping[str, str]) -> Iterator[str]:
    yield from _unjudged(game, args)
    if typed := ", ".join(args[key] for key in ("cards", "board") if key in args):
        yield from card_mistakes(game, {"cards": typed})


def _suits(game: DeckGame) -> list[str]:
    return [suit.id for suit in game.deck.suits] if game.deck else []


def _positions(book: Book) -> Iterator[SearchItem]:
    deck = book.game.deck
    for card in deck.cards if deck else ():
        # Everybody knows the ordinary cards, and each game of a book would list them again.
        is_plain = deck.ordinary and not (card.text or card.facts or card.ruling)
        is_plain = is_plain and card.name == deck.position(card)
        yield SearchItem(entry=card.id, words=(deck.position(card),), first=True, left_out=is_plain)


extension = Extension(
    name="cards",
    order=20,
    game=DeckGame,
    checks={Deck: Deck.faults, Scale: Scale.faults},
    blocks={
        "cards": Block(
            settings={"cards": None, "suit": _suits, "names": ("modern", "old")},
            needs="deck",
            check=card_mistakes,
        ),
        "gallery": Block(settings={"suit": _suits}, needs="deck"),
        "card-values": Block(needs="deck"),
    },
    calculators={
        "hand": CalculatorBlock(
            calculator="rules_py.cards.calculators.hand:calculator",
            settings={"cards": None, "board": None},
            check=_hand_mistakes,
        ),
        "showdown": CalculatorBlock(
            calculator="rules_py.cards.calculators.showdown:calculator", check=_unjudged
        ),
    },
    search=_positions,
    commands={
        "rank": Command("rulebinder.extensions.cards.rank", "rank or score hands, and settle a showdown"),
        "odds": Command(
            "rulebinder.extensions.cards.odds", "give hands their chances to win, or advise on a discard"
        ),
    },
    exports={
        "cards": Export(
            module="rulebinder.extensions.cards.printing", ending="-cards.pdf", printed=True, needs="deck"
        )
    },
    styles=styles_of("cards"),
    known_words=lambda game: [rank.name for rank in game.deck.ranks] if game.deck else [],
)
