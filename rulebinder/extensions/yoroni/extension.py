"""The Command Stack of Conquest's Yoroni."""

from rules_py.extension import CalculatorBlock, Extension
from rules_py.play.parts import PART

extension = Extension(
    name="yoroni",
    builds_on=("scenarios",),
    calculators={"ideal-cards": CalculatorBlock(calculator="rules_py.yoroni.ideal_cards:calculator")},
    provides={PART: {"command-stack": "rules_py.yoroni.part:part"}},
    modules={"rules_py.yoroni.part": lambda game: "command-stack" in game.play.parts},
    modules_for="play",
)
