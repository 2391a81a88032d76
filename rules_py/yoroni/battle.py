"""One player's side of a battle at one moment."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules_py.errors import Illegal
from rules_py.language import later
from rules_py.wording import say
from rules_py.yoroni.roster import Member, Roster

Phase = Literal["Reinforcement", "Command", "Supremacy", "Action", "Victory"]
_PHASE_NAMES = (
    later("Reinforcement"),
    later("Command"),
    later("Supremacy"),
    later("Action"),
    later("Victory"),
)


@dataclass(frozen=True, kw_only=True)
class Gift:
    """What a card gave a Regiment."""

    regiment: int
    #: Empty for the passive part of the Supremacy Ability.
    ideal: str
    #: The id of the rule that granted it.
    rule: str
    round: int
    #: The name of the Character who passed it on.
    through: str = ""
    #: Whether the Regiment had already activated.
    late: bool = False


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What lasts for one Round only."""

    #: Top card first. Drawn cards stay in it.
    stack: tuple[str, ...] = ()
    #: The units activated, one for each card from the top.
    acted: tuple[int, ...] = ()
    #: Whether the next card lies face up, and whether it was drawn for an Entourage Activation.
    drawn: bool = False
    entourage: bool = False
    passive_used: bool = False
    #: The Regiments that a bearer of Kabuki has cast on.
    enchanted: frozenset[int] = frozenset()
    #: By Regiment, the Stand whose Command Special Rules Sui has lent it.
    swaps: Mapping[int, str] = field(default_factory=dict)
    #: The Regiment that the last activation gave Sui, while it may still swap.
    may_swap: int | None = None


@dataclass(frozen=True, kw_only=True)
class Progress:
    """All of a battle that does not follow from the list and its losses."""

    round: int = 1
    phase: Phase = "Reinforcement"
    #: By unit, the Round in which it arrived.
    arrived: Mapping[int, int] = field(default_factory=dict)
    #: The Regiments that have used Enlightened.
    rallied: frozenset[int] = frozenset()
    #: By Character, its Regiment.
    joined: Mapping[int, int] = field(default_factory=dict)
    gifts: tuple[Gift, ...] = ()
    #: The Round in which the Activated part of the Supremacy Ability was declared.
    declared: int | None = None
    passive_tag: Literal["always-active", "battlefield"] = "always-active"
    turn: Turn = Turn()


@dataclass(frozen=True, kw_only=True)
class Battle(Progress):
    """The army's cards, units and effects."""

    roster: Roster
    cards: tuple[str, ...]
    #: By unit, the Round in which it was destroyed.
    lost: Mapping[int, int] = field(default_factory=dict)
    #: By Modular Regiment and kind, how many Stands have fallen.
    fallen: Mapping[tuple[int, str], int] = field(default_factory=dict)

    def on_table(self, member: Member) -> bool:
        """Whether it has arrived and still stands."""
        return member.key in self.arrived and member.key not in self.lost

    @property
    def present(self) -> list[Member]:
        """The units on the table or arriving."""
        return [each for each in self.roster.members.values() if self.on_table(each)]

    @property
    def waiting(self) -> list[Member]:
        """The units that have yet to activate."""
        return [each for each in self.present if each.key not in self.turn.acted]

    @property
    def card(self) -> str:
        """The card that lies face up, if one does."""
        return self.turn.stack[len(self.turn.acted)] if self.turn.drawn else ""

    @property
    def last(self) -> Member | None:
        """The unit that has just activated."""
        return self.roster.members[self.turn.acted[-1]] if self.turn.acted else None

    @property
    def spare(self) -> Counter[str]:
        """The cards that are not in the Command Stack."""
        return Counter(self.cards) - Counter(self.turn.stack)

    @property
    def owed(self) -> int:
        """How many cards the losses have yet to cost."""
        return len(self.cards) - (len(self.roster.members) - len(self.lost))

    def regiment_of(self, member: Member) -> Member | None:
        """A Regiment itself, or the one that a Character has joined."""
        if member.is_regiment:
            return member
        key = self.joined.get(member.key)
        return None if key is None or key in self.lost else self.roster.members[key]

    def characters_in(self, regiment: Member) -> list[Member]:
        """The living Characters who have joined it."""
        keys = [key for key, host in self.joined.items() if host == regiment.key and key not in self.lost]
        return [self.roster.members[key] for key in keys]

    def command_stand(self, regiment: Member) -> str:
        """The id of the Stand whose Command Special Rules are in use."""
        return self.turn.swaps.get(regiment.key, next(iter(regiment.stands), ""))

    def stands_left(self, regiment: Member) -> dict[str, int]:
        """How many Stands of each kind a Modular Regiment still has."""
        kinds = regiment.stands.items()
        return {kind: each.count - self.fallen.get((regiment.key, kind), 0) for kind, each in kinds}

    def holds(self, regiment: Member, ideal: str) -> bool:
        """Whether it has this Ideal's effect."""
        return any(gift.regiment == regiment.key and gift.ideal == ideal for gift in self.gifts)

    def require(self, phase: Phase, rule: str = "round") -> None:
        """Refuse a step outside its phase."""
        if self.phase != phase:
            message = say(
                "That is done in the {phase} Phase, and this is the {now} Phase.",
                phase=say(phase),
                now=say(self.phase),
            )
            raise Illegal(message, rule=rule)

    def require_on_table(self, member: Member, rule: str) -> None:
        """Refuse a unit that is not there."""
        if not self.on_table(member):
            lost = member.key in self.lost
            message = say("{unit} has been destroyed.") if lost else say("{unit} has not arrived.")
            raise Illegal(message.format(unit=member.name), rule=rule)
