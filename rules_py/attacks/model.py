"""What a maintainer writes about attacks. `docs/reference/attacks.md` shows it in use."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Literal

from rules_py.entries import Ref
from rules_py.lists.game import ListGame

#: A number, dice, or a sum or test of stats: `2D3+1`, `target.SV - weapon.AP`, `charged and models > 4`.
Formula = Annotated[str, "formula"]
Reroll = Literal["", "ones", "failures", "non-criticals", "successes", "criticals"]


@dataclass(frozen=True, kw_only=True)
class Value:
    """A name for a number that formulas use. It has one of `formula`, `cases` and `table`."""

    id: str
    formula: Formula = ""
    #: Numbers by their conditions. The first that holds decides, and `otherwise` always holds.
    cases: Mapping[str, Formula] = field(default_factory=dict)
    #: Rows of numbers, which `row` and `column` pick, counting from 1. Past an edge, the edge holds.
    table: tuple[tuple[Formula, ...], ...] = ()
    row: Formula = ""
    column: Formula = ""


@dataclass(frozen=True, kw_only=True)
class Step:
    """One thing that happens to the dice."""

    id: str
    name: str
    rule: Ref
    #: `dice` makes each model's pool. A die goes on if it passes a `roll`, and if the target fails its
    #: `save`. The target's own pool may `cancel` some. Each die left deals `damage`, and the target may
    #: `ignore` each point of that.
    does: Literal["dice", "roll", "save", "cancel", "damage", "ignore"]
    #: The step is left out unless this holds.
    when: Formula = ""
    #: How many dice or how much damage.
    amount: Formula = ""
    #: The result that passes. A target for which it has no value makes no such roll.
    needs: Formula = ""
    #: In place of `needs`: several rolls by their ids, of which the likeliest is made.
    best_of: Mapping[str, Formula] = field(default_factory=dict)
    #: What is rolled, unless it is the game's usual die.
    die: Formula = ""
    #: Whether a roll passes at or under what it needs.
    under: bool = False
    #: The results that always pass, and those that always fail, before any modifier.
    passes: tuple[int, ...] = ()
    fails: tuple[int, ...] = ()
    #: The result from which a roll is critical, before any modifier.
    critical: Formula = ""
    #: Whether such a result passes whatever was needed. Otherwise only one that passes is critical.
    critical_passes: bool = True
    #: The bounds of all modifiers together.
    least: int | None = None
    most: int | None = None
    #: By a need that no face meets: what the best face must then roll on a second die. It is not critical.
    then: Mapping[str, int] = field(default_factory=dict)
    #: Whether damage that is left when a model dies goes on to the next.
    carries: bool = False
    #: How many plain successes cancel one critical die; 0 if none can.
    critical_takes: int = 1


@dataclass(frozen=True, kw_only=True)
class Effect:
    """What a keyword, an ability or a situation changes. One with no `step` has no bearing on the odds."""

    rule: Ref = ""
    #: The keywords or abilities that bring it, of one side. `{x}` stands for any words or number.
    weapon: tuple[str, ...] = ()
    attacker: tuple[str, ...] = ()
    target: tuple[str, ...] = ()
    when: Formula = ""
    #: The id of a step, or of one roll of its `best_of`.
    step: str = ""
    #: How much easier a roll is, or more dice or damage.
    add: Formula = ""
    #: Whether each keyword that brings it adds to a roll. Otherwise only the largest does.
    stacks: bool = False
    #: More dice for the whole volley, not for each model.
    once: Formula = ""
    #: A new need or amount. It may use the old one as `value`.
    set: Formula = ""
    #: A need that holds where it is better than the step's own.
    needs: Formula = ""
    reroll: Reroll = ""
    #: What a die that failed needs on a second try, which nothing modifies. A `reroll` takes its place.
    again: Formula = ""
    #: A result from which the roll is critical, where that is better.
    critical: Formula = ""
    #: How many plain successes each critical one adds.
    extra: Formula = ""
    #: A result up to which the roll always fails, or from which a roll `under` does.
    fails: Formula = ""
    #: The die goes on with no roll.
    skip: bool = False
    carries: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Switch:
    """A situation that the player turns on, such as cover. Formulas know it by its id."""

    id: str
    name: str
    rule: Ref = ""


@dataclass(frozen=True, kw_only=True)
class WorkedAttack:
    """An attack with the means that the rules must give it, to as many places as are written."""

    name: str
    #: As `rulebinder attack` takes them.
    weapon: str
    target: str
    models: int = 1
    targets: int = 1
    switches: tuple[str, ...] = ()
    damage: Decimal | None = None
    slain: Decimal | None = None


@dataclass(frozen=True, kw_only=True)
class AttackRules:
    """How one game resolves an attack."""

    holds_entries = False

    die: Formula = "D6"
    #: The kinds of profile that are weapons. Without any, a unit attacks with its own stats.
    weapons: tuple[str, ...] = ()
    #: The columns of a weapon that list its keywords.
    keywords: tuple[str, ...] = ("Keywords",)
    #: Where a profile's kind does not say which weapons attack together: kinds, each with its condition.
    kinds: Mapping[str, Formula] = field(default_factory=dict)
    #: Of a model's weapons of one kind for which this holds, it attacks with only one.
    only_one: Formula = ""
    #: A model attacks either with its weapons for which this holds, or with its others of that kind.
    either: Formula = ""
    #: The columns of a weapon that hold rules in prose. A result names each that no `has` found words in.
    notes: tuple[str, ...] = ()
    #: The tags or categories of the units that may join another, where a list cannot join them itself.
    leaders: tuple[str, ...] = ()
    #: The damage that kills one model of the target.
    wounds: Formula
    steps: tuple[Step, ...]
    values: tuple[Value, ...] = ()
    switches: tuple[Switch, ...] = ()
    effects: tuple[Effect, ...] = ()
    examples: tuple[WorkedAttack, ...] = ()


@dataclass(frozen=True, kw_only=True)
class AttackGame(ListGame):
    """A game whose attacks are data."""

    attack: AttackRules | None = None
