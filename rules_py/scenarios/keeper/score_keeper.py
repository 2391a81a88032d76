"""The score keeper."""

from rules_py.calculator import Action, Calculator, Context, View


class ScoreKeeper(Calculator[int]):
    """Keeps the score of one game."""

    state_type = int

    def start(self, context: Context) -> int:
        """A game that has not begun."""
        return 0

    def step(self, context: Context, state: int, action: Action) -> int:
        """Apply an action."""
        return state

    def view(self, context: Context, state: int) -> View:
        """The view."""
        return {}


calculator = ScoreKeeper()
