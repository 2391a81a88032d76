"""The exact odds of an attack."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass

from rules_py.attacks.casualties import Casualties
from rules_py.attacks.fighters import Fighter, Target, Volley
from rules_py.attacks.model import AttackGame, Step
from rules_py.attacks.pools import Pool
from rules_py.attacks.rolls import Outcome, Rolls
from rules_py.attacks.situation import Situation, attack_rules
from rules_py.dice.chances import Chances, exactly, mean
from rules_py.entries import Entry
from rules_py.errors import Unreadable
from rules_py.names import did_you_mean, fold
from rules_py.wording import number, say

MOST_MODELS = 200
MOST_VOLLEYS = 60
#: Of all the target's models together.
MOST_WOUNDS = 1000


@dataclass(frozen=True, kw_only=True)
class StepMean:
    """How a volley fares at one step."""

    step: Step
    #: The dice that are left after it, or the damage, before any is lost on a model that dies.
    mean: float
    #: What a die that has not been critical needs, after modifiers; None when it is not rolled for.
    needs: int | None
    #: The same as a player says it; a dash if no result passes.
    label: str


@dataclass(frozen=True, kw_only=True)
class VolleyOdds:
    """One weapon's part."""

    volley: Volley
    steps: tuple[StepMean, ...]
    #: The mean damage that it adds to those before it.
    damage: float
    #: The effects that it met: the words that brought each, if any, and its rule, if any.
    effects: tuple[tuple[str, str], ...]


@dataclass(frozen=True, kw_only=True)
class Odds:
    """What an attack does."""

    #: From 0 to all the wounds that the target has left. Damage that is lost is not counted.
    damage: Chances
    #: From 0 to the number of its models.
    slain: Chances
    volleys: tuple[VolleyOdds, ...]
    #: By side (`weapon`, `attacker`, `target`), the keywords and abilities that the odds leave out.
    unmodelled: Mapping[str, tuple[str, ...]]
    #: The target's models that were taken to defend as its first does, though their stats differ.
    unlike: tuple[str, ...]
    #: The ids of the switches that could change it.
    switches: tuple[str, ...]


def odds(game: AttackGame, volleys: Sequence[Volley], target: Target, switches: Collection[str] = ()) -> Odds:
    """Volleys are resolved in their order, with these switches on. Too large an attack is `Unreadable`."""
    rules = attack_rules(game)
    _check(game, volleys, target, switches)
    known = {"targets": target.count, **dict.fromkeys(switches, 1)}
    read: set[str] = set()

    def situation(volley: Volley, model: Fighter) -> Situation:
        sides = {"weapon": volley.weapon, "attacker": volley.attacker, "target": model}
        return Situation(game=game, sides=sides, known={**known, "models": volley.models}, read=read)

    unarmed = Volley(weapon=Fighter())
    wounds = [each for model, count in target.models for each in [_wounds(situation(unarmed, model))] * count]
    wounds[0] = max(wounds[0] - target.wounded, 1)
    if sum(wounds) > MOST_WOUNDS:
        raise Unreadable(say("A target may take at most {most} damage in all.", most=number(MOST_WOUNDS)))
    for_wounds = set(read)
    read.clear()
    unit, taken, first = Casualties(wounds), list(exactly(0)), target.models[0][0]
    parts, modelled = [], set[str]()
    for volley in volleys:
        rolls = Rolls(situation(volley, first))
        pool, before = Pool(rolls, rules.steps, volley.models), mean(taken)
        taken = pool.against(unit, taken)
        steps = (
            StepMean(step=each, mean=pool.means[each.id], needs=roll.needs or None, label=roll.label)
            for each in rules.steps
            for roll in [pool.rolled.get(each.id, Outcome())]
            if each.id in pool.means
        )
        effects = ((words, rule or _rule_of(game, words)) for words, rule in rolls.used if words or rule)
        parts.append(
            VolleyOdds(
                volley=volley,
                steps=tuple(steps),
                damage=mean(taken) - before,
                effects=tuple(dict.fromkeys(effects)),
            )
        )
        modelled |= rolls.known
    taken += [0.0] * (unit.total + 1 - len(taken))
    sides = {
        "weapon": [each.weapon for each in volleys],
        "attacker": [each.attacker for each in volleys],
        "target": [model for model, _ in target.models],
    }
    unmodelled = {side: _unmodelled(side, each, modelled, read) for side, each in sides.items()}
    unmodelled["weapon"] += _unread_notes(sides["weapon"], rules.notes, read)
    defending = [each.removeprefix("target.") for each in read - for_wounds if each.startswith("target.")]
    return Odds(
        damage=tuple(taken),
        slain=unit.slain(taken),
        volleys=tuple(parts),
        unmodelled=unmodelled,
        unlike=tuple(dict.fromkeys(m.name for m in sides["target"] if _differs(m, first, defending))),
        switches=tuple(each.id for each in rules.switches if each.id in read),
    )


def _check(game: AttackGame, volleys: Sequence[Volley], target: Target, switches: Collection[str]) -> None:
    ids = [each.id for each in attack_rules(game).switches]
    for switch in switches:
        if switch not in ids:
            raise Unreadable(
                say("There is no switch “{name}”.", name=switch[:40]) + did_you_mean(switch, ids)
            )
    counts = (target.count, *(count for _, count in target.models), *(each.models for each in volleys))
    if not all(1 <= each <= MOST_MODELS for each in counts):
        raise Unreadable(say("Each side needs from 1 to {most} models.", most=MOST_MODELS))
    if len(volleys) > MOST_VOLLEYS:
        raise Unreadable(say("At most {most} weapons can attack together.", most=MOST_VOLLEYS))


def _rule_of(game: AttackGame, words: str) -> str:
    """An imported rule's id cannot be known beforehand, so “Surge 2” finds the rule called “Surge”."""
    names, parts = game.derived(_imported_ids), fold(words).split()
    for end in range(len(parts), 0, -1):
        namesakes = (game.entries[each] for each in names.get(" ".join(parts[:end]), ()))
        if rules := [each for each in namesakes if type(each) is Entry]:
            # The game system's own rule is a term, and wins over a faction's of the same name.
            return max(reversed(rules), key=lambda each: each.term).id
    return ""


def _imported_ids(game: AttackGame) -> Mapping[str, list[str]]:
    """By name. Reading `game.rules` would fetch all of a large game."""
    found: dict[str, list[str]] = {}
    for each in game.entries if game.is_imported else ():
        found.setdefault(fold(game.name_of(each)), []).append(each)
    return found


def _wounds(situation: Situation) -> int:
    formula = attack_rules(situation.game).wounds
    if (wounds := situation.number(formula)) is None or wounds < 1:
        name = situation.sides["target"].name or say("The target")
        column = formula.replace("target.", "").replace("_", " ")
        raise Unreadable(say("{name} needs a value of at least 1 for {column}.", name=name, column=column))
    return wounds


def _unmodelled(
    side: str, fighters: Iterable[Fighter], modelled: set[str], read: set[str]
) -> tuple[str, ...]:
    named = dict.fromkeys(words for each in fighters for words in each.abilities)
    return tuple(each for each in named if each not in modelled and f"{side} has {fold(each)}" not in read)


def _unread_notes(weapons: Iterable[Fighter], columns: Sequence[str], read: set[str]) -> tuple[str, ...]:
    notes = ((each, name, fold(each.columns.get(fold(name), ""))) for each in weapons for name in columns)
    unread = (
        f"{each.name} ({name})" for each, name, text in notes if text and f"weapon has {text}" not in read
    )
    return tuple(dict.fromkeys(unread))


def _differs(model: Fighter, first: Fighter, columns: Iterable[str]) -> bool:
    return any(model.columns.get(fold(each)) != first.columns.get(fold(each)) for each in columns)
