"""The running score as points on a chart."""

from collections.abc import Sequence
from dataclasses import dataclass

LEFT, RIGHT, TOP, BOTTOM = 30, 312, 12, 152
_MOST_GRID_LINES = 5


@dataclass(frozen=True)
class Chart:
    """Positions in a drawing of 340 by 180."""

    #: Each score on the axis with its height, and each round with its place across.
    levels: tuple[tuple[int, float], ...]
    rounds: tuple[tuple[int, float], ...]
    #: For each side, a point for each total.
    lines: tuple[tuple[tuple[float, float], ...], ...]


def chart(totals: Sequence[Sequence[int]], rounds: int) -> Chart:
    """Plot each side's totals, of which the first is the score before round 1."""
    low = min(0, *(min(each) for each in totals))
    high = max(10, *(max(each) for each in totals))
    step = 5 * -(-(high - low) // (5 * _MOST_GRID_LINES))
    low, high = low // step * step, -(-high // step) * step

    def across(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * number / rounds, 1)

    def height(points: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (points - low) / (high - low), 1)

    return Chart(
        tuple((points, height(points)) for points in range(low, high + 1, step)),
        tuple((number, across(number)) for number in range(0, rounds + 1, -(-rounds // 12))),
        tuple(tuple((across(n), height(points)) for n, points in enumerate(each)) for each in totals),
    )
