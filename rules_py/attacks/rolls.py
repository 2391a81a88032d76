"""What one step does to one die, with every effect that is in play."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from operator import add

from rules_py.attacks.formulas import Blank, BlankCompared, Result, as_roll
from rules_py.attacks.model import AttackGame, Effect, Step
from rules_py.attacks.situation import Situation, attack_rules
from rules_py.dice.chances import Chances, Roll, combined, counted, mean, rerolled
from rules_py.errors import Unreadable
from rules_py.wording import say


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """How one roll ends."""

    #: The chances that it passes plainly, and critically.
    plain: float = 0.0
    critical: float = 0.0
    #: How many plain successes a critical one adds.
    extra: Chances = (1.0,)
    #: The result that passes after modifiers; None when no roll is made.
    needs: int | None = None
    #: The same as a player says it, such as `4+` or `≤7`.
    label: str = ""

    @property
    def passes(self) -> float:
        """The chance of either success."""
        return self.plain + self.critical


class Rolls:
    """The steps of one weapon's attack."""

    def __init__(self, situation: Situation) -> None:
        self.situation = situation
        #: The keywords and abilities that some effect knows.
        self.known: set[str] = set()
        #: The effects that changed something, each as the words that brought it and its rule.
        self.used: dict[tuple[str, str], None] = {}
        self._outcomes: dict[tuple[str, frozenset[str]], Outcome] = {}
        self._effects: dict[str, list[tuple[Effect, str, Mapping[str, Result]]]] = {}
        for each in situation.effects():
            self.known.add(each[1])
            self._effects.setdefault(each[0].step, []).append(each)
        # Those with no step change nothing, but the words that their conditions find are then known.
        list(self._in_play(situation, ""))

    def outcome(self, step: Step, critical: frozenset[str]) -> Outcome:
        """Of a `roll`, or of the best that the target has for any other step."""
        if (step.id, critical) not in self._outcomes:
            needs = step.best_of or {step.id: step.needs}
            tried = [self._outcome(step, roll, formula, critical) for roll, formula in needs.items()]
            self._outcomes[step.id, critical], effects = max(tried, key=lambda each: each[0].passes)
            self.used |= {(words, effect.rule): None for effect, words in effects}
        return self._outcomes[step.id, critical]

    def remembers(self, step: Step) -> bool:
        """Whether it can matter later that a die was critical at this step."""
        effects = (each[0] for found in self._effects.values() for each in found)
        said = (
            f"{e.when} {e.add} {e.set} {e.needs} {e.critical} {e.extra} {e.fails} {e.again}" for e in effects
        )
        return self.situation.game.derived(_remembers_all) or any(f"critical.{step.id}" in e for e in said)

    def amount(self, step: Step, critical: frozenset[str] = frozenset()) -> tuple[Chances, bool]:
        """A step's dice or damage, and whether that carries over."""
        here = self._seen(step, critical)
        value, carries = here.amount(step.amount), step.carries
        more: dict[Effect, Roll] = {}
        for effect, words, seen in self._in_play(here, step.id):
            if effect.set:
                value = seen.under(effect.rule, {"value": value}).amount(effect.set)
            if bonus := seen.amount(effect.add):
                more[effect] = max(as_roll(bonus), more.get(effect, as_roll(bonus)), key=_size)
            carries = carries if effect.carries is None else effect.carries
            if bonus or effect.set or effect.carries is not None:
                self.used[words, effect.rule] = None
        if value is None and step.does != "cancel":
            raise self._missing(step, step.amount, here)
        roll = as_roll(value or 0)
        for each in more.values():
            roll = combined(roll, each, add)
        return counted(roll), carries

    def once(self, step: Step) -> int:
        """The dice that the whole volley adds to those of its models."""
        total = 0
        for effect, words, seen in self._in_play(self._seen(step, frozenset()), step.id):
            if more := seen.number(effect.once):
                total += more
                self.used[words, effect.rule] = None
        return max(total, 0)

    def _seen(self, step: Step, critical: frozenset[str]) -> Situation:
        return self.situation.under(step.rule, {}, critical)

    def _in_play(self, here: Situation, *ids: str) -> Iterator[tuple[Effect, str, Situation]]:
        for effect, words, found in (
            each for key in dict.fromkeys(ids) for each in self._effects.get(key, ())
        ):
            seen = here.under(effect.rule, found)
            if seen.holds(effect.when):
                yield effect, words, seen

    def _outcome(
        self, step: Step, roll: str, formula: str, critical: frozenset[str]
    ) -> tuple[Outcome, list[tuple[Effect, str]]]:
        here = self._seen(step, critical)
        effects = list(self._in_play(here, step.id, roll))
        if skipping := [(effect, words) for effect, words, _ in effects if effect.skip]:
            return Outcome(plain=float(step.does == "roll")), skipping
        easiest, hardest = (max, min) if step.under else (min, max)

        def values(name: str) -> list[int]:
            found = (seen.number(text) for effect, _, seen in effects if (text := getattr(effect, name)))
            return [each for each in found if each is not None]

        needs = self._needs(step, here, formula)
        for effect, _, seen in effects:
            if effect.set:
                needs = self._needs(step, seen.under(effect.rule, {"value": needs}), effect.set)
        needs = easiest([*values("needs"), *([] if needs is None else [needs])], default=None)
        if needs is None:
            if step.does == "roll":
                raise self._missing(step, formula, here)
            return Outcome(), []
        needs += _modifier(step, effects) * (1 if step.under else -1)
        own = here.number(step.critical)
        from_result = easiest([*values("critical"), *([] if own is None else [own])], default=None)
        die = here.amount(step.die or attack_rules(here.game).die)
        chances = partial(
            _chances, step, as_roll(die or 0), from_result, hardest(values("fails"), default=None)
        )
        rerolls = {effect.reroll for effect, _, _ in effects}
        plain, critically = chances(needs, rerolls)
        if (again := values("again")) and not any(rerolls):
            failed, second = 1 - plain - critically, chances(easiest(again), ())
            plain, critically = plain + failed * second[0], critically + failed * second[1]
        extras: dict[Effect, Roll] = {}
        for effect, _, seen in effects:
            if more := seen.amount(effect.extra):
                extras[effect] = max(as_roll(more), extras.get(effect, as_roll(more)), key=_size)
        extra = as_roll(0)
        for each in extras.values():
            extra = combined(extra, each, add)
        label = _label(step, as_roll(die or 0), from_result, hardest(values("fails"), default=None), needs)
        outcome = Outcome(plain=plain, critical=critically, extra=counted(extra), needs=needs, label=label)
        return outcome, [(effect, words) for effect, words, _ in effects]

    def _needs(self, step: Step, here: Situation, formula: str) -> int | None:
        """People leave a modifier of 0 empty, and that must not take away a save which the target has."""
        if (needs := here.number(formula)) is not None or step.does == "roll":
            return needs
        stats = _stats_read(here, formula)
        own = [stats.pop(name) for name in list(stats) if name.startswith(("target.", "value"))]
        if not own or None in own:
            return None
        blanks = {name: Blank() for name in stats if stats[name] is None}
        try:
            needs = here.under(here.rule, blanks).number(formula)
        except BlankCompared:
            raise self._missing(step, formula, here) from None
        return None if isinstance(needs, Blank) else needs

    def _missing(self, step: Step, formula: str, here: Situation) -> Unreadable:
        absent = [name for name, value in _stats_read(here, formula).items() if value is None]
        columns = " / ".join(each.partition(".")[2].replace("_", " ") for each in absent) or formula
        name = self.situation.sides["weapon"].name or say("The attack")
        return Unreadable(
            say("{name}: “{step}” needs a value for {columns}.", name=name, step=step.name, columns=columns),
            rule=step.rule,
        )


def _stats_read(here: Situation, formula: str) -> dict[str, Result]:
    """The columns that a formula reads, and any `value`, with what they hold."""
    probe = replace(here, read=set())
    probe.result(formula)
    names = (each for each in sorted(probe.read) if each == "value" or ("." in each and " " not in each))
    return {each: probe.value(each) for each in names if each[0] != "{"}


def _remembers_all(game: AttackGame) -> bool:
    rules = attack_rules(game)
    return any(each.does == "cancel" for each in rules.steps) or "critical." in f"{rules.steps}{rules.values}"


def _size(roll: Roll) -> float:
    return mean(counted({abs(result): chance for result, chance in roll.items()}))


def _modifier(step: Step, effects: list[tuple[Effect, str, Situation]]) -> int:
    """How much easier the roll is. An effect that two keywords bring counts once, unless it stacks."""
    each: dict[tuple[Effect, str], int] = {}
    for effect, words, seen in effects:
        if more := seen.number(effect.add):
            key = effect, words if effect.stacks else ""
            each[key] = max(more, each.get(key, 0), key=abs)
    total = sum(each.values())
    total = total if step.most is None else min(total, step.most)
    return total if step.least is None else max(total, step.least)


def _label(step: Step, die: Roll, critical: int | None, fails: int | None, needs: int) -> str:
    """A number that the die cannot show gives way to the worst result that passes, or to a dash."""
    if not min(die) <= needs <= max(die) and str(needs) not in step.then:
        passing = [each for each in die if any(_chances(step, {each: 1.0}, critical, fails, needs, ()))]
        if not passing:
            return "–"
        needs = max(passing) if step.under else min(passing)
    return f"≤{needs}" if step.under else f"{needs}+"


def _chances(
    step: Step, die: Roll, critical: int | None, fails: int | None, needs: int, rerolls: Collection[str]
) -> tuple[float, float]:
    """The chances of a plain and of a critical success."""

    def meets(result: int, need: int | None) -> bool:
        return need is not None and (result <= need if step.under else result >= need)

    def passing(result: int) -> float:
        if result in step.fails or (fails is not None and (result == fails or not meets(result, fails))):
            return 0.0
        if (
            meets(result, needs)
            or result in step.passes
            or (step.critical_passes and meets(result, critical))
        ):
            return 1.0
        if result == (min(die) if step.under else max(die)) and str(needs) in step.then:
            return sum(chance for second, chance in die.items() if meets(second, step.then[str(needs)]))
        return 0.0

    passes = {result: passing(result) for result in die}

    def is_rerolled(result: int) -> bool:
        kinds = {"criticals", "successes"} if meets(result, critical) else {"non-criticals", "successes"}
        if not passes[result]:
            kinds = {"non-criticals", "failures", "ones" if result == 1 else "failures"}
        return not kinds.isdisjoint(rerolls)

    ends = rerolled(die, [result for result in die if is_rerolled(result)]) if any(rerolls) else die
    criticals = [each for each in die if meets(each, critical) and passes[each] == 1]
    critically = sum(ends[each] * passes[each] for each in criticals)
    return sum(ends[each] * passes[each] for each in die if each not in criticals), critically
