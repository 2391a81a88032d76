"""The `score` calculator: a whole game of any scenario, kept round by round."""

from rules_py.scenarios.keeper.score_keeper import calculator

__all__ = ["calculator"]
