"""Example lists and hands. Each states its result, and content does not load unless the rules agree."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from importlib import import_module
from itertools import count
from typing import TYPE_CHECKING

from rules_py.entries import Entry, Fault, Ref
from rules_py.errors import Illegal, RuleError, Unreadable
from rules_py.names import did_you_mean, fold
from rules_py.wording import listed, number

if TYPE_CHECKING:
    from rules_py.game import Game
    from rules_py.lists.army import Selection
    from rules_py.lists.report import Report
    from rules_py.poker.hands import Hand


@dataclass(frozen=True, kw_only=True)
class Pick:
    """A choice in an example list, with what is chosen inside it."""

    take: Ref
    count: int = 1
    #: The id of the offer that it is taken from, where several hold it.
    via: str = ""
    #: What is chosen inside it.
    holds: "tuple[Ref | Pick, ...]" = ()

    def faults(self, game: "Game") -> Iterator[Fault]:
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

    def report(self, game: "Game") -> "Report":
        """The list, priced and checked."""
        from rules_py.lists.army import ArmyList
        from rules_py.lists.edits import new_list
        from rules_py.lists.engine import check
        from rules_py.lists.tree import list_rules

        agreed = {} if self.limit is None else {list_rules(game).costs[0].id: self.limit}
        if self.pasted:
            # By name, which keeps the readers out of what every calculator loads.
            army = import_module("rules_py.lists.formats").read_list(game, self.pasted)
        elif any(each.id == self.faction for each in game.factions):
            army = ArmyList(faction=self.faction, selections=_selections(self.picks, count(1)))
        else:
            raise Unreadable("“faction” must be the id of one of the game's factions.")
        return check(game, replace(army, limits={**new_list(game, "").limits, **army.limits, **agreed}))

    def ranked(self, game: "Game") -> "dict[str, Hand]":
        """Each player's best hand. A lone hand's player has no name."""
        from rules_py.poker.hands import ranker_for

        ranker = ranker_for(game)
        shared = ranker.deck.read(self.shared)
        held = {name: ranker.deck.read(cards) for name, cards in (self.hands or {"": self.cards}).items()}
        dealt = [*shared, *(card for cards in held.values() for card in cards)]
        if twice := next((card for card in dealt if dealt.count(card) > 1), None):
            raise Illegal(f"{twice.name} is dealt twice. The deck has only one.")
        return {name: ranker.best((*cards, *shared)) for name, cards in held.items()}

    def verdict(self, game: "Game") -> str:
        """Who wins the showdown, and why."""
        from rules_py.poker.hands import ranker_for

        hands = self.ranked(game)
        why = import_module("rules_py.poker.verdict").why  # By name, as above.
        return str(why(ranker_for(game), list(hands.values()), list(hands)).sentence)

    def faults(self, game: "Game") -> Iterator[Fault]:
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
        if faults or not _sound(game, lists="total" in needed):
            return
        try:
            yield from self._list_faults(game) if "total" in needed else self._hand_faults(game)
        except RuleError as error:
            yield Fault(error.message, (form,))

    def _list_faults(self, game: "Game") -> Iterator[Fault]:
        report = self.report(game)
        if report.total != self.total:
            stated = number(self.total or 0)
            yield Fault(f"“{self.name}” costs {number(report.total)}, not {stated}.", ("total",))
        if report.legal is None:
            reasons = " ".join(each.message for each in report.unchecked)
            yield Fault(f"“{self.name}” cannot be checked. {reasons}", ("legal",))
        elif report.legal != self.legal:
            reasons = "".join(f" {each.message}" for each in report.problems)
            yield Fault(f"“{self.name}” is {'legal' if report.legal else 'illegal'}.{reasons}", ("legal",))
        elif self.breaks and (broken := {each.rule for each in report.problems}) != set(self.breaks):
            found, stated = (listed(f"“{r}”" for r in sorted(rules)) for rules in (broken, self.breaks))
            yield Fault(f"“{self.name}” breaks {found or 'no rule'}, not {stated}.", ("breaks",))

    def _hand_faults(self, game: "Game") -> Iterator[Fault]:
        from rules_py.poker.hands import winners

        hands = self.ranked(game)
        if self.cards:
            made = hands[""].rank
            if fold(self.rank) not in map(fold, (made.id, made.name, *made.aliases)):
                yield Fault(f"“{self.name}” makes {made.name}, not {self.rank}.", ("rank",))
        elif len(hands) < 2:
            yield Fault("A showdown needs at least two hands. For one, write “cards”.", ("hands",))
        elif unknown := next((name for name in self.winners if name not in hands), None):
            yield Fault(f"“{unknown}” has no hand here.{did_you_mean(unknown, hands)}", ("winners",))
        elif {list(hands)[at] for at in winners(list(hands.values()))} != set(self.winners):
            message = f"“{self.name}” is not won by {listed(self.winners)}. {self.verdict(game)}"
            yield Fault(message, ("winners",))


#: The field that gives each form of example, with the fields that it needs and those that it may have.
_FORMS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "picks": (("faction", "total", "legal"), ("limit", "breaks")),
    "pasted": (("total", "legal"), ("limit", "breaks")),
    "cards": (("rank",), ()),
    "hands": (("winners",), ("shared",)),
}
_DETAILS = tuple(dict.fromkeys(name for needed, allowed in _FORMS.values() for name in needed + allowed))


def _sound(game: "Game", *, lists: bool) -> bool:
    """Whether the rules that an example needs are free of faults, which have their own messages."""
    parts = (game.lists, *game.factions, *game.units, *game.options) if lists else (game.deck, game.ranking)
    return not any(any(part.faults(game)) for part in parts if part)


def _selections(picks: "tuple[str | Pick, ...]", keys: Iterator[int]) -> "tuple[Selection, ...]":
    from rules_py.lists.army import Selection

    return tuple(
        Selection(
            key=next(keys),
            choice=pick.take,
            via=pick.via,
            count=max(pick.count, 1),
            children=_selections(pick.holds, keys),
        )
        for pick in (Pick(take=each) if isinstance(each, str) else each for each in picks)
    )
