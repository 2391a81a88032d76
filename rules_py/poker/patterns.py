"""Finding a pattern among cards, which are given by their heights (0 for the lowest rank)."""

from collections.abc import Sequence

from rules_py.poker.ranking import HAND_SIZE, Pattern

SUITED = frozenset({"straight-flush", "flush"})
RUNS = frozenset({"straight-flush", "straight"})
#: The sizes of the groups of equal rank that a pattern needs.
GROUPS: dict[Pattern, tuple[int, ...]] = {
    "four-of-a-kind": (4,),
    "full-house": (3, 2),
    "three-of-a-kind": (3,),
    "two-pair": (2, 2),
    "pair": (2,),
    "high-card": (1,),
}


def find(pattern: Pattern, heights: Sequence[int], low: int | None) -> list[int] | None:
    """The best five heights that make a pattern, in the order in which they are compared.

    `heights` run from high to low, and are those of one suit for a suited pattern. `low` is the
    height that may also stand below 0 in a run.
    """
    if pattern in RUNS:
        return _run(heights, low)
    if pattern == "flush":
        return list(heights[:HAND_SIZE]) if len(heights) >= HAND_SIZE else None
    five: list[int] = []
    for size in GROUPS[pattern]:
        for height in heights:
            if heights.count(height) >= size and height not in five:
                five += [height] * size
                break
        else:
            return None
    kickers = list(heights)
    for height in five:
        kickers.remove(height)
    return (five + kickers)[:HAND_SIZE]


def combination_size(pattern: Pattern) -> int:
    """How many of the five cards make the pattern. The rest are kickers."""
    return sum(GROUPS.get(pattern, (HAND_SIZE,)))


def _run(heights: Sequence[int], low: int | None) -> list[int] | None:
    distinct = list(dict.fromkeys(heights))
    for at in range(len(distinct) - HAND_SIZE + 1):
        if distinct[at] - distinct[at + HAND_SIZE - 1] == HAND_SIZE - 1:
            return distinct[at : at + HAND_SIZE]
    if len(distinct) >= HAND_SIZE and distinct[0] == low and distinct[1 - HAND_SIZE] == HAND_SIZE - 2:
        return [*distinct[1 - HAND_SIZE :], distinct[0]]
    return None
