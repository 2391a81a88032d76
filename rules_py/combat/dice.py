"""The arithmetic of six-sided dice. A distribution is a list: item `n` is the chance of exactly `n`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache
from math import comb

SIX = 6
FACES = range(1, SIX + 1)
#: Far below what a float can add to 1, so that dropping it changes no figure.
NEGLIGIBLE = 1e-20

#: What one die does: the chance of each (double wounds, wounds in all).
Harm = Mapping[tuple[int, int], float]
#: What many do. Row `d` is the distribution of wounds with `d` double wounds among them; the last row
#: stands for that many or more, since Tenacious cannot tell any more apart.
Tally = list[list[float]]


def faces(rerolled: Collection[int] = ()) -> dict[int, float]:
    """The chance of ending on each face, when some faces are rolled once more."""
    again = len(rerolled) / SIX
    return {face: ((face not in rerolled) + again) / SIX for face in FACES}


def highest_success(target: int) -> int:
    """The highest face that hits, or passes Morale: a 1 always does, and a 6 never."""
    return min(max(target, 1), SIX - 1)


@lru_cache(maxsize=512)
def binomial(dice: int, chance: float) -> tuple[float, ...]:
    """How many of the dice do something that each does with this chance."""
    return tuple(comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1))


def pour(into: list[float], chances: Sequence[float], shift: int = 0, weight: float = 1.0) -> None:
    """Add a distribution to another, moved up by `shift` and scaled by `weight`."""
    end = shift + len(chances)
    into.extend([0.0] * (end - len(into)))
    into[shift:end] = [old + weight * new for old, new in zip(into[shift:end], chances, strict=True)]


def trimmed(chances: list[float]) -> list[float]:
    """The distribution without its negligible tail."""
    end = len(chances)
    while end and chances[end - 1] < NEGLIGIBLE:
        end -= 1
    return chances[:end]


def together(first: Harm, second: Harm) -> Harm:
    """The harm of two independent hits."""
    both: dict[tuple[int, int], float] = {}
    for (doubles, wounds), chance in first.items():
        for (more_doubles, more_wounds), other in second.items():
            key = doubles + more_doubles, wounds + more_wounds
            both[key] = both.get(key, 0.0) + chance * other
    return both


def tally(pools: Iterable[tuple[int, Harm]], most_doubles: int) -> Tally:
    """Roll every pool, given as its dice and the harm of each."""
    rows: Tally = [[1.0]] + [[] for _ in range(most_doubles)]
    for dice, harm in pools:
        for _ in range(dice):
            after: Tally = [[] for _ in rows]
            for so_far, row in enumerate(rows):
                if row:
                    for (doubles, wounds), chance in harm.items():
                        pour(after[min(so_far + doubles, most_doubles)], row, wounds, chance)
            rows = [trimmed(row) for row in after]
    return rows
