"""What the calculators of card games share: their two modes, and numbered deals."""

from typing import Literal

from rules_py.calculator import Action, Context

Mode = Literal["practice", "referee"]
_RANDOM_DEALS = 1_000_000


def chosen_mode(action: Action) -> Mode:
    """The mode that a button asks for."""
    return "referee" if action.text("mode") == "referee" else "practice"


def deal_number(context: Context, action: Action) -> int:
    """The number that was typed, or else a random one that is short enough to tell a friend."""
    if action.text("seed").strip():
        return action.number("seed", "The deal number")
    return context.seed % _RANDOM_DEALS
