"""What calculators and commands ask of any game's hands, whether it ranks them or scores them."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules_py.cards.deck import Deck, DeckGame
from rules_py.cards.odds import Odds
from rules_py.cards.pack import Card
from rules_py.errors import Unreadable
from rules_py.names import did_you_mean, slug
from rules_py.wording import say

#: The role of a function that makes a game's `Judge`, named by the section of data that it reads.
JUDGE = "judge of hands"
#: Cards by their places in `deck.cards`. A card of which the deck has several may be there as often.
Places = Sequence[int]
#: For each hand, the next cards that put it ahead or level.
Outs = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, kw_only=True)
class Deal:
    """How many cards a game deals."""

    #: The cards that a player shows.
    hand: int = 2
    #: The cards that all share, by the stages in which they are turned.
    board: tuple[int, ...] = ()
    #: What the game calls those.
    board_name: str = ""
    #: The cards that a player is dealt before laying some away, where that is more than `hand`.
    dealt: int = 0
    #: How many cards a player may change for new ones.
    draw: int = 0


@dataclass(frozen=True, kw_only=True)
class Reason:
    """One line of why a hand is what it is."""

    words: str
    cards: tuple[Card, ...] = ()
    #: The id of the entry behind it.
    rule: str = ""
    points: int | None = None


@dataclass(frozen=True, kw_only=True)
class Judged:
    """What some cards make."""

    #: `Full house`, or `12 points`.
    name: str
    #: What tells it from others of that name: `Kings over 4s`.
    detail: str = ""
    rule: str = ""
    reasons: tuple[Reason, ...] = ()
    #: The cards that play, in the order in which they are compared, and the rest.
    best: tuple[Card, ...] = ()
    unused: tuple[Card, ...] = ()
    #: Only in a scored game.
    points: int | None = None
    #: As `Judge.value` gives it.
    value: int
    #: In a game whose pot is split, the same cards' low hand, if they make one.
    low: "Judged | None" = None


class Why(NamedTuple):
    """A sentence, and the id of the entry behind it, if there is one."""

    sentence: str
    rule: str


class Judge(ABC):
    """Names, explains and compares the hands of one game."""

    deck: Deck
    deal: Deal
    #: Whether half of a pot goes to the best `low_value`.
    splits = False
    #: Other ways to judge the same cards, such as cribbage's crib, by the ids of their entries.
    variants: Mapping[str, "Judge"] = {}
    #: Cards as typed, which empty fields suggest.
    hints: Mapping[str, str] = {}
    #: Whether it makes no difference which cards are a player's own and which are the board's.
    pooled = False
    #: In a ranked game, how many cards play; and how many of the board it takes to make a hand.
    playing = 0
    least_board = 0
    #: The ids of the hands from best to worst, in a ranked game.
    ladder: tuple[str, ...] = ()
    #: The fewest and the most players, where a rule says so.
    seats: tuple[int, int] | None = None
    #: The ids of the game's rules on `players`, `deal`, `board` and `last-player`, where it has them.
    rules: Mapping[str, str] = {}
    #: About how many microseconds `value` takes, which decides what can be counted in time.
    effort = 10
    #: Cards count by rank alone unless so many are of one suit; 0 if a suit may always matter.
    suited = 0
    #: The places of the cards that are not like others of their rank, such as wild ones. They fit any suit.
    singled: frozenset[int] = frozenset()

    @abstractmethod
    def judged(self, hand: Sequence[Card], board: Sequence[Card] = ()) -> Judged:
        """What a player's cards make with the board. Too few or too many are `Illegal`."""

    @abstractmethod
    def value(self, hand: Places, board: Places = ()) -> int:
        """Quick, and unchecked. The higher value wins, also in a low game or where few points are best."""

    def low_value(self, hand: Places, board: Places = ()) -> int | None:
        """Likewise for the low half of a split pot; None if the cards do not qualify."""
        return None

    @property
    def board_name(self) -> str:
        """What the game calls the shared cards, within an English sentence."""
        return self.deal.board_name or "board"

    @property
    def without_suits(self) -> "Judge":
        """The same judge, for which the order of suits breaks no ties."""
        return self

    def points(self, value: int) -> int | None:
        """The points that a value stands for; None in a ranked game."""
        return None

    def variant(self, name: str) -> "Judge":
        """One of `variants`, or for no name this judge."""
        if name and slug(name) not in self.variants:
            message = say("There is no way to count called “{name}”.", name=name[:40])
            raise Unreadable(message + did_you_mean(name, self.variants))
        return self.variants[slug(name)] if name else self

    def why(
        self, hands: Sequence[Sequence[Card] | None], board: Sequence[Card], names: Sequence[str]
    ) -> Why | None:
        """What decides a showdown, where the engine can say more than the hands' names do."""
        return None

    def quick_odds(
        self, hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card], seed: int
    ) -> Iterator[Odds] | None:
        """The odds, where the engine has a quicker way to them than `value`."""
        return None

    def quick_outs(self, hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> Outs | None:
        """Likewise for the outs."""
        return None


def judge_of(game: DeckGame) -> Judge:
    """The game's judge, which it must have. It is kept, so that its tables stay filled."""
    if (judge := game.derived(_made)) is None:
        raise Unreadable(say("{game} has no deck and ranking of hands.", game=game.name))
    return judge


def judged_section(game: DeckGame) -> str:
    """The section of data by which a game judges hands, if it has one."""
    return next((each for each in game.references.get(JUDGE, ()) if getattr(game, each, None)), "")


def _made(game: DeckGame) -> Judge | None:
    section = judged_section(game)
    return game.provided(JUDGE, section)(game) if section and game.deck else None
