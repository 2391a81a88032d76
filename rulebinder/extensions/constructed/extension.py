"""Constructed decks: cards from a table, the rules of a legal deck, and the deck builder."""

from rulebinder.extensions.constructed import checks
from rulebinder.extensions.constructed.card_table import read_tables
from rulebinder.resources import styles_of
from rules_py.constructed import pool
from rules_py.constructed.model import CardList, CardNames, DeckGame, DeckRules, PoolCard, SampleDeck
from rules_py.extension import Block, CalculatorBlock, Command, Extension, SearchItem

extension = Extension(
    name="constructed",
    order=75,
    game=DeckGame,
    checks={
        CardList: CardList.faults,
        CardNames: CardNames.faults,
        DeckRules: checks.rule_faults,
        PoolCard: checks.card_faults,
        SampleDeck: checks.sample_faults,
    },
    blocks={"card-pool": Block(needs="card_pool", explains=False)},
    calculators={
        "deck": CalculatorBlock(calculator="rules_py.constructed.calculator:calculator", needs="deck_rules")
    },
    warnings=checks.warnings,
    search=lambda book: [
        SearchItem(entry=e.id, words=tuple(e.columns.values())) for e in book.game.card_pool
    ],
    commands={"deck": Command("rulebinder.extensions.constructed.command", "check a constructed deck")},
    styles=styles_of("constructed"),
    styles_if_shown={"if-shown/deck-cards.css": "rb-deck-(?:card|sample)"},
    on_book={
        "card_menus": lambda book: book.game.derived(pool.menus),
        "card_standing": lambda book, name: pool.standing(book.game, name),
        "card_groups": lambda book, cards: pool.grouped(book.game, cards),
        "deck_verdict": lambda book, sample: checks.replayed(sample, book.game),
    },
    read_tables=read_tables,
    known_words=lambda game: [
        *game.card_columns.values(),
        *(w for e in pool.menus(game).values() for w in e),
    ],
)
