"""Example lists and hands. Each states its result, and content does not load unless the rules agree."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from decimal import Decimal

from rules_py.entries import Entry, Fault, Ref
from rules_py.errors import RuleError
from rules_py.game import Game
from rules_py.wording import listed

#: The role of a function that gives the faults of a sample, named by the field that gives its form.
CHECK = "sample check"


@dataclass(frozen=True, kw_only=True)
class Pick:
    """A choice in an example list, with what is chosen inside it."""

    take: Ref
    count: int = 1
    #: The id of the offer that it is taken from, where several hold it.
    via: str = ""
    #: What is chosen inside it.
    holds: "tuple[Ref | Pick, ...]" = ()

    def faults(self, game: Game) -> Iterator[Fault]:
        """A count that takes nothing."""
        if self.count < 1:
            yield Fault("“count” must be at least 1.", ("count",))


@dataclass(frozen=True, kw_only=True)
class Sample(Entry):
    """An example list or hand, with the result that the rules must give it."""

    kind: str = "sample"
    #: The id of the faction whose list `picks` makes.
    faction: Ref = ""
    #: A list as a tree: ids, or `{take: id, count: 2, holds: [...]}`. No default is added.
    picks: tuple[Ref | Pick, ...] = ()
    #: A list as the army builder imports it, in place of `faction` and `picks`.
    pasted: str = ""
    #: The list's agreed limit; its own or the game's usual one unless set.
    limit: Decimal | None = None
    #: What the list must cost.
    total: Decimal | None = None
    #: Whether the list must be legal.
    legal: bool | None = None
    #: The ids of all the rules that the list must break.
    breaks: tuple[Ref, ...] = ()
    #: One hand's cards, as typed in the hand ranker.
    cards: str = ""
    #: The name or id of the hand that `cards` must make.
    rank: str = ""
    #: A showdown: each player's cards, by the player's name.
    hands: Mapping[str, str] = field(default_factory=dict)
    #: The cards that every player in the showdown may use.
    shared: str = ""
    #: The players who must win: one, or all who tie.
    winners: tuple[str, ...] = ()

    def faults(self, game: Game) -> Iterator[Fault]:
        """Where the rules give another result than the one that is stated."""
        forms = [name for name in _FORMS if getattr(self, name)]
        if len(forms) != 1:
            yield Fault(f"“{self.name}” needs exactly one of {listed((f'“{n}”' for n in _FORMS), 'or')}.")
            return
        form = forms[0]
        needed, allowed = _FORMS[form]
        stated = [name for name in _DETAILS if getattr(self, name) not in (None, "", ())]
        faults = [
            Fault(f"“{n}” does not go with “{form}”.", (n,)) for n in stated if n not in needed + allowed
        ]
        faults += [Fault(f"“{n}” is missing from “{self.name}”.") for n in needed if n not in stated]
        yield from faults
        if faults:
            return
        try:
            if check := game.provided(CHECK, form):
                yield from check(self, game)
            else:
                yield Fault(f"No extension checks a sample with “{form}”.", (form,))
        except RuleError as error:
            yield Fault(error.message, (form,))

    @property
    def belongs_to(self) -> str:
        """Two factions may each have a sample of one name."""
        return self.faction


#: The field that gives each form of example, with the fields that it needs and those that it may have.
_FORMS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "picks": (("faction", "total", "legal"), ("limit", "breaks")),
    "pasted": (("total", "legal"), ("limit", "breaks")),
    "cards": (("rank",), ()),
    "hands": (("winners",), ("shared",)),
}
_DETAILS = tuple(dict.fromkeys(name for needed, allowed in _FORMS.values() for name in needed + allowed))


@dataclass(frozen=True, kw_only=True)
class SampleGame(Game):
    """A game with example lists or hands."""

    samples: tuple[Sample, ...] = ()
