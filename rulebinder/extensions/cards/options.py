"""What `rulebinder rank` and `rulebinder odds` both take: a game, and how its hands are judged."""

import argparse

from rulebinder.cli.games import game_with
from rules_py.cards.deck import DeckGame
from rules_py.cards.judge import Judge, judge_of, judged_section
from rules_py.language import Language, use


def add_options(parser: argparse.ArgumentParser) -> None:
    """Add the arguments that both commands end with."""
    parser.add_argument("--no-suits", action="store_true", help="let hands of equal value tie")
    parser.add_argument("--variant", default="", metavar="ID", help="another way to count, such as crib")
    parser.add_argument("--game", metavar="ID", help="the game, if several rank or score hands")
    parser.add_argument("--json", action="store_true", help="print JSON")


def chosen(args: argparse.Namespace) -> tuple[DeckGame, Judge]:
    """The game that the arguments name, and its judge."""
    game = game_with(args, judged_section, "a ranking of hands")
    use(Language())  # The command line speaks English, whatever the site does.
    judge = judge_of(game).variant(args.variant)
    return game, judge.without_suits if args.no_suits else judge
