"""How another extension adds to the play screen, with no round and no kills of its own."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from rules_py.calculator import Action, Context, View
from rules_py.lists.report import Report
from rules_py.play.record import Record

#: The role of a `Part`, by the name that a game's `play.parts` gives it.
PART = "part of the play screen"


@dataclass(frozen=True, kw_only=True)
class Match:
    """A game in progress, as a part sees it."""

    context: Context
    #: By side, the checked lists. The opponent's may be left out.
    armies: tuple[Report, Report | None]
    names: tuple[str, str]
    record: Record


class Part(ABC):
    """It keeps its own data under its name in `Record.parts`, so undo and saving need nothing of it.

    Its view is `macros/calculators/play/parts/<name>.html`, and its actions are named `<name>.<action>`.
    """

    def title(self, match: Match) -> str:
        """What its tab says; empty where it has nothing for these armies."""
        return ""

    @abstractmethod
    def step(self, match: Match, action: Action) -> Record:
        """The record after one of its actions, whose name has lost its prefix."""

    @abstractmethod
    def view(self, match: Match) -> View:
        """The variables of its template."""

    def follow(self, match: Match, before: Record) -> Record:
        """The record once it has taken up another's change, such as a kill or a new phase. It may refuse."""
        return match.record

    def settle(self, match: Match) -> Record:
        """The record, made to keep its score when the opponent's list is added or replaced next."""
        return match.record

    def reminder(self, match: Match) -> str:
        """What it has to say above the opponent's cards."""
        return ""

    def rounds(self, match: Match) -> int:
        """How many rounds the game has, if it decides that."""
        return 0

    def score(self, match: Match) -> tuple[int, int]:
        """What it adds to each side's score."""
        return 0, 0
