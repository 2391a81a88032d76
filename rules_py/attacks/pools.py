"""One volley's dice on their way through the steps, and what they then do to a unit."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from rules_py.attacks.casualties import Blow, Casualties
from rules_py.attacks.model import Step
from rules_py.attacks.rolls import Outcome, Rolls
from rules_py.dice.chances import (
    NEGLIGIBLE,
    Chances,
    binomial,
    combined,
    exactly,
    mean,
    pour,
    repeated,
    summed,
)
from rules_py.errors import Unreadable
from rules_py.wording import number, say

MOST_DICE = 1000
#: That one critical die may add.
MOST_EXTRA = 20
#: Where dice are counted by kind: when the target rolls a pool of its own, or blows differ in damage.
MOST_OUTCOMES = 200_000
#: A die is known by the steps at which it was critical.
Die = frozenset[str]
#: The chance of each set of dice or of blows. Each is its place among the kinds that a pool has met.
Fates = Mapping[tuple[int, ...], float]
T = TypeVar("T")
_PLAIN: Die = frozenset()
_NOTHING: Fates = {(): 1.0}


class Pool:
    """All the dice of one volley."""

    def __init__(self, rolls: Rolls, steps: Sequence[Step], models: int) -> None:
        self._rolls = rolls
        self._steps = [each for each in steps if rolls.situation.under(each.rule, {}).holds(each.when)]
        self._dice: list[Die] = []
        self._blows: list[Blow] = []
        self._damage: dict[Die, list[Blow]] = {}
        self._known: dict[tuple[int, Die, int], Fates] = {}
        #: By step: the mean number of dice, or of damage, after it; and what a plain die needs there.
        self.means: dict[str, float] = {}
        self.rolled: dict[str, Outcome] = {}
        first = self._steps[0]
        each = rolls.amount(first)[0]
        _check_dice((len(each) - 1) * models, MOST_DICE)
        self._count = (*[0.0] * rolls.once(first), *summed(each, exactly(models)))
        self._cancel = next((at for at, step in enumerate(self._steps) if step.does == "cancel"), 0)
        self._left = self._uncancelled() if self._cancel else {}
        self._note_means()

    def against(self, unit: Casualties, taken: list[float]) -> list[float]:
        """The damage that a unit has taken once this volley is over."""
        end = len(self._steps)
        if self._cancel:

            def strike(so_far: list[float], kind: int) -> list[float]:
                return self._strike(unit, self._fates(self._cancel + 1, self._dice[kind], end), so_far)

            return _mixed(self._left, lambda kind: len(self._dice[kind]), strike, taken)
        fates = self._fates(1, _PLAIN, end)
        if len(self._blows) > 1:
            # The order of unlike blows decides how much is lost, so each die is resolved in its turn.
            return repeated(partial(self._strike, unit, fates), taken, self._count)
        if not self._blows:
            return taken
        each = [0.0] * (max(map(len, fates)) + 1)
        for blows, chance in fates.items():
            each[len(blows)] += chance
        return repeated(partial(unit.struck, blow=self._blows[0]), taken, summed(each, self._count))

    def _strike(self, unit: Casualties, fates: Fates, taken: list[float]) -> list[float]:
        """One die's blows land, the lightest first."""
        blows = self._blows
        return _mixed(
            fates, lambda at: mean(blows[at].damage), lambda now, at: unit.struck(now, blows[at]), taken
        )

    def _fates(self, at: int, die: Die, end: int) -> Fates:
        """What a die that reaches one step has become at another: dice, or at the very end blows."""
        if (at, die, end) not in self._known:
            self._known[at, die, end] = self._work_out(at, die, end)
        return self._known[at, die, end]

    def _work_out(self, at: int, die: Die, end: int) -> Fates:
        if at == end:
            return {(_number_in(self._dice, die),): 1.0}
        step = self._steps[at]
        if step.does == "damage":
            return {(_number_in(self._blows, self._blow(at, die)[-1]),): 1.0}
        outcome = self._rolls.outcome(step, die)
        found: dict[tuple[int, ...], float] = {}

        def pour_in(weight: float, fates: Callable[[], Fates]) -> None:
            for fate, chance in fates().items() if weight > NEGLIGIBLE else ():
                found[fate] = found.get(fate, 0.0) + weight * chance

        plain = partial(self._fates, at + 1, die, end)
        if step.does == "save":
            pour_in(1 - outcome.passes, plain)
            pour_in(outcome.passes, lambda: _NOTHING)
            return found
        pour_in(1 - outcome.passes, lambda: _NOTHING)
        pour_in(outcome.plain, plain)
        _check_dice(len(outcome.extra) - 1, MOST_EXTRA)
        marked = die | {step.id} if self._rolls.remembers(step) else die
        critical = self._fates(at + 1, marked, end) if outcome.critical else _NOTHING
        for extra, chance in enumerate(outcome.extra if outcome.critical else ()):
            critical = _together(critical, plain()) if extra else critical
            pour_in(outcome.critical * chance, partial(dict, critical))
        return found

    def _blow(self, at: int, die: Die) -> list[Blow]:
        """A die's damage, and what is left of it after each further step."""
        if die in self._damage:
            return self._damage[die]
        damage, carries = self._rolls.amount(self._steps[at], die)
        blows = self._damage[die] = [Blow(damage, carries)]
        for step in self._steps[at + 1 :]:
            outcome, kept = self._rolls.outcome(step, die), list[float]()
            for amount, chance in enumerate(blows[-1].damage):
                if chance:
                    pour(kept, binomial(amount, 1 - outcome.passes), weight=chance)
            blows.append(Blow(tuple(kept), carries))
        return blows

    def _uncancelled(self) -> Fates:
        """The dice that are left after the target's own pool."""
        step, fates = self._steps[self._cancel], self._fates(1, _PLAIN, self._cancel)
        pools: dict[tuple[int, ...], float] = {}
        so_far = _NOTHING
        for count, chance in enumerate(self._count):
            so_far = _together(so_far, fates) if count else so_far
            for fate, more in so_far.items() if chance else ():
                pools[fate] = pools.get(fate, 0.0) + chance * more
        outcome = self._rolls.outcome(step, _PLAIN)
        defences = _defences(self._rolls.amount(step)[0], outcome.plain, outcome.critical)
        _check_work(len(pools) * len(defences))
        left: dict[tuple[int, ...], float] = {}
        for fate, chance in pools.items():
            plain = [each for each in fate if not self._dice[each]]
            critical = [each for each in fate if self._dice[each]]
            for (saves, criticals), more in defences.items():
                hits = max(len(plain) - saves - max(criticals - len(critical), 0), 0)
                spare = max(saves - len(plain), 0) // step.critical_takes if step.critical_takes else 0
                rest = tuple(sorted((*plain[:hits], *critical[criticals + spare :])))
                left[rest] = left.get(rest, 0.0) + chance * more
        return left

    def _note_means(self) -> None:
        dice: dict[Die, float] = {_PLAIN: mean(self._count)}
        self.means[self._steps[0].id] = dice[_PLAIN]
        for at, step in enumerate(self._steps[1:], 1):
            if step.does not in ("damage", "dice"):
                self.rolled[step.id] = self._rolls.outcome(step, _PLAIN)
            if step.does == "ignore":
                continue
            if step.does == "damage":
                blows = {die: self._blow(at, die) for die in dice}
                for place, later in enumerate(self._steps[at:]):
                    self.means[later.id] = sum(mean(blows[die][place].damage) * dice[die] for die in dice)
                continue
            if at == self._cancel:
                sources = [(self._left, 1.0)]
            else:
                sources = [(self._fates(at, die, at + 1), count) for die, count in dice.items()]
            dice = {}
            for fates, count in sources:
                for fate, chance in fates.items():
                    for kind in fate:
                        dice[self._dice[kind]] = dice.get(self._dice[kind], 0.0) + count * chance
            self.means[step.id] = sum(dice.values())


def _number_in(kinds: list[T], kind: T) -> int:
    if kind not in kinds:
        kinds.append(kind)
    return kinds.index(kind)


def _together(first: Fates, second: Fates) -> Fates:
    """Two independent sets as one."""
    _check_work(len(first) * len(second))
    return combined(first, second, lambda one, other: tuple(sorted(one + other)))


def _mixed(
    fates: Fates,
    order: Callable[[int], float],
    step: Callable[[list[float], int], list[float]],
    start: list[float],
) -> list[float]:
    """A distribution after one of several sets has struck. Sets that begin alike share that work."""
    after: dict[tuple[int, ...], list[float]] = {(): start}
    total: list[float] = []
    for unordered, chance in fates.items():
        fate = tuple(sorted(unordered, key=order))
        for length in range(1, len(fate) + 1):
            if fate[:length] not in after:
                after[fate[:length]] = step(after[fate[: length - 1]], fate[length - 1])
        pour(total, after[fate], weight=chance)
    return total


def _defences(dice: Chances, plain: float, critical: float) -> dict[tuple[int, int], float]:
    """The chance of so many plain and critical successes."""
    _check_work(len(dice) ** 2)
    found: dict[tuple[int, int], float] = {}
    for count, chance in enumerate(dice):
        for passed, more in enumerate(binomial(count, plain + critical) if chance else ()):
            for criticals, most in enumerate(binomial(passed, critical / (plain + critical or 1))):
                if weight := chance * more * most:
                    key = passed - criticals, criticals
                    found[key] = found.get(key, 0.0) + weight
    return found


def _check_dice(count: int, most: int) -> None:
    if count > most:
        raise Unreadable(
            say(
                "That is up to {count} dice, and the limit is {most}.", count=number(count), most=number(most)
            )
        )


def _check_work(outcomes: int) -> None:
    if outcomes > MOST_OUTCOMES:
        raise Unreadable(
            say(
                "This attack has more than the limit of {most} outcomes to count.", most=number(MOST_OUTCOMES)
            )
        )
