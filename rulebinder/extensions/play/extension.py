"""The play screen, for every game with lists."""

from rulebinder.extensions.play.pages import pages
from rules_py.extension import CalculatorBlock, Extension
from rules_py.play.faults import card_faults, play_faults
from rules_py.play.model import Card, PlayGame, PlayRules
from rules_py.play.views import ODDS, has_odds

extension = Extension(
    name="play",
    builds_on=("lists",),
    order=16,
    game=PlayGame,
    checks={PlayRules: play_faults, Card: card_faults},
    calculators={
        "play": CalculatorBlock(
            calculator="rules_py.play.calculator:calculator", settings={"builder": None}, needs="lists"
        )
    },
    pages=pages,
    modules={PlayGame.__module__: lambda game: game.lists is not None, ODDS: has_odds},
    modules_for="play",
)
