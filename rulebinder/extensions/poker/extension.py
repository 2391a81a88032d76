"""Ranked hands: the ladder, its judge, and the dealer's table."""

from rulebinder.resources import styles_of
from rules_py import samples
from rules_py.cards.judge import JUDGE
from rules_py.extension import LEVELS, Block, CalculatorBlock, Extension
from rules_py.poker.faults import ranking_faults, table_mistakes
from rules_py.poker.frequencies import frequencies_of
from rules_py.poker.judge import judge_for
from rules_py.poker.ranking import PokerGame, Ranking
from rules_py.poker.samples import hand_faults, sample_hands, sample_verdict

extension = Extension(
    name="poker",
    builds_on=("cards", "samples"),
    order=40,
    game=PokerGame,
    checks={Ranking: ranking_faults},
    blocks={
        "ladder": Block(settings={"level": LEVELS}, needs="ranking"),
        "crib-ladder": Block(needs="ranking"),
    },
    calculators={
        "poker-table": CalculatorBlock(
            calculator="rules_py.poker.table.calculator:calculator", needs="ranking", check=table_mistakes
        ),
    },
    styles=styles_of("poker"),
    on_book={
        "frequencies": lambda book, cards: book.game.derived(frequencies_of)(cards),
        "sample_hands": lambda book, sample: sample_hands(sample, book.game),
        "sample_verdict": lambda book, sample: sample_verdict(sample, book.game),
    },
    modules={"rules_py.poker.judge": lambda game: bool(game.ranking)},
    provides={JUDGE: {"ranking": judge_for}, samples.CHECK: {"cards": hand_faults, "hands": hand_faults}},
)
