"""A distribution laid out for reading: its rows, and the part of it that is worth a bar."""

from dataclasses import dataclass
from itertools import accumulate

from rules_py.dice.chances import Chances

#: A tail that holds less than this gets no bars.
_FAINT = 0.0005
_MOST_LABELS = 6


@dataclass(frozen=True)
class Row:
    """One result."""

    number: int
    exactly: float
    at_least: float


@dataclass(frozen=True)
class Chart:
    """The bars of a distribution, of which every `stride`th is labelled."""

    bars: tuple[Row, ...]
    tallest: float
    stride: int


def rows(chances: Chances) -> tuple[Row, ...]:
    """Every result up to the highest possible, with the chance of it or more."""
    last = max(number for number, chance in enumerate(chances) if chance > 0)
    tails = list(accumulate(reversed(chances)))[::-1]
    first = next(number for number, chance in enumerate(chances) if chance > 0)
    return tuple(Row(n, chances[n], 1.0 if n <= first else min(tails[n], 1 - 1e-9)) for n in range(last + 1))


def chart(chances: Chances) -> Chart:
    """The distribution without its faint tails."""
    bars = tuple(r for r in rows(chances) if r.at_least >= _FAINT and 1 - r.at_least + r.exactly >= _FAINT)
    stride = next(each for each in (1, 2, 3, 4, 5, 10, 20, 50, len(bars)) if len(bars) <= each * _MOST_LABELS)
    return Chart(bars, max(bar.exactly for bar in bars), stride)
