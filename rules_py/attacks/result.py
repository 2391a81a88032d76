"""An attack's odds as `macros/calculators/attack/result.html` draws them, on any screen."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rules_py.attacks.fighters import Target, Volley
from rules_py.attacks.model import AttackGame, Switch
from rules_py.attacks.odds import Odds, odds
from rules_py.attacks.situation import attack_rules
from rules_py.dice.chances import Chances, mean
from rules_py.dice.chart import Chart, Row, chart, rows
from rules_py.language import current
from rules_py.wording import percent

#: A table ends where the chance of so many or more falls below this.
_FAINT = 0.0001


@dataclass(frozen=True)
class Spread:
    """One distribution, laid out."""

    mean: float
    chart: Chart
    rows: tuple[Row, ...]


@dataclass(frozen=True, kw_only=True)
class Result:
    """All that the macros need."""

    odds: Odds
    damage: Spread
    slain: Spread
    #: The chance that no model is left.
    destroyed: float
    #: The switches that could matter or are on, each with whether it is on.
    switches: tuple[tuple[Switch, bool], ...]

    @staticmethod
    def percent(chance: float, places: int = 0) -> str:
        """A chance in the site's language."""
        return percent(chance, places)

    @staticmethod
    def figure(value: float) -> str:
        """A mean in the site's language."""
        return figure(value)


def figure(value: float) -> str:
    """A mean, with two places where one would hide too much of it."""
    return f"{max(value, 0.0):.{2 if value < 0.995 else 1}f}".replace(".", current().point)


def result(
    game: AttackGame, volleys: Sequence[Volley], target: Target, switches: Collection[str] = ()
) -> Result:
    """The odds of an attack, laid out. Too large an attack is `Unreadable`, and names its limit."""
    found = odds(game, volleys, target, switches)
    shown = (each for each in attack_rules(game).switches if each.id in (*found.switches, *switches))
    return Result(
        odds=found,
        damage=_spread(found.damage),
        slain=_spread(found.slain),
        destroyed=found.slain[-1],
        switches=tuple((each, each.id in switches) for each in shown),
    )


def _spread(chances: Chances) -> Spread:
    likely = tuple(each for each in rows(chances) if each.at_least >= _FAINT)
    return Spread(mean(chances), chart(chances), likely)
