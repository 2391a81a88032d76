"""What a maintainer writes about the course of a game. A game that says nothing has rounds and a score."""

from dataclasses import dataclass, field

from rules_py.entries import Entry, Ref
from rules_py.game import Game


@dataclass(frozen=True, kw_only=True)
class Phase:
    """One step of a turn, or of a round that the players share."""

    id: str
    name: str
    rule: Ref = ""
    #: The words by which a rule names it, where `*` is any one word. Its name unless set.
    words: tuple[str, ...] = ()
    #: Words that point to it, in a rule that names no phase.
    hints: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Counter:
    """A number that each player keeps, such as command points."""

    id: str
    name: str
    short: str = ""
    rule: Ref = ""
    start: int = 0
    #: What both players gain as each round begins, and as each turn does.
    each_round: int = 0
    each_turn: int = 0
    #: Whether what is left is lost when a round ends.
    lapses: bool = False
    #: Whether it is part of the score.
    scores: bool = False
    most: int | None = None


@dataclass(frozen=True, kw_only=True)
class Words:
    """How a game's rules say when, how often and by whom they are used."""

    holds_entries = False

    #: The columns or facts that give an ability's phase, its cost, and the armies that have a card.
    timing: tuple[str, ...] = ("Timing", "Phase", "When")
    cost: tuple[str, ...] = ("Cost",)
    holders: tuple[str, ...] = ("Faction", "Detachment")
    once_a_battle: tuple[str, ...] = ("once per battle", "once per game", "once a battle", "once a game")
    once_a_round: tuple[str, ...] = ("once per battle round", "once per round", "once a round")
    once_a_turn: tuple[str, ...] = ("once per turn", "once a turn")
    once_a_phase: tuple[str, ...] = ("once per phase", "once per * phase")
    #: That all the units with an ability share its use.
    shared: tuple[str, ...] = (
        "once per * army",
        "once per * * army",
        "one * from your army with this ability",
    )
    #: Whose turn it is, in or just before a phase's words.
    mine: tuple[str, ...] = ("your",)
    theirs: tuple[str, ...] = ("enemy", "opponent's")
    #: After these, the rest of a clause does not say when a rule is used.
    passing: tuple[str, ...] = ("until", "as if", "as though")
    #: That it is used before the first round, and that it is bound to no phase.
    before: tuple[str, ...] = ("deployment phase", "during deployment")
    any_time: tuple[str, ...] = ("any phase",)


@dataclass(frozen=True, kw_only=True)
class Card(Entry):
    """An ability that no choice in a list brings, such as a stratagem. Its facts say when and whose."""

    kind: str = "card"


@dataclass(frozen=True, kw_only=True)
class PlayRules:
    """How a game goes."""

    #: The entry that says so, and from which source.
    rule: Ref = ""
    #: 0 where the players say when it is over.
    rounds: int = 0
    #: Whether each player has a turn of all the phases in a round. Otherwise they share the round.
    turns: bool = False
    phases: tuple[Phase, ...] = ()
    #: Without one that `scores`, there is a plain score besides.
    counters: tuple[Counter, ...] = ()
    #: The stats that may say how many wounds a model has. A model with none is lost at the first.
    wounds: tuple[str, ...] = ("Wounds", "W", "Health", "HP", "Hit points")
    #: The names of the parts that extensions add to the screen.
    parts: tuple[str, ...] = ()
    words: Words = field(default_factory=Words)
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, kw_only=True)
class PlayGame(Game):
    """A game that says how it is played."""

    play: PlayRules = field(default_factory=PlayRules)
