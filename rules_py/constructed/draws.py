"""The exact chances of drawing chosen cards, with no mulligan and no draws but each turn's own."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import comb

from rules_py.constructed.model import DeckGame, rules_of


def cards_seen(game: DeckGame, turns: int, *, first: bool) -> list[int]:
    """The cards of the opening hand, and those seen by each turn after its draw."""
    rules = rules_of(game)
    hand, times = rules.figure(game, "hand"), rules.figure(game, "draws")
    skipped = first and not rules.first_draws
    return [hand + times * max(0, turn - skipped) for turn in range(turns + 1)]


def chances(
    cards: Iterable[tuple[int, tuple[bool, ...]]], least: Sequence[int], seen: Sequence[int], *, every: bool
) -> list[Fraction]:
    """For each number of cards `seen`, the chance of `least` cards from every group, or from any.

    `cards` gives the copies of each card of the deck, and which groups it is in. It counts for all of them.
    """
    alike: Counter[tuple[bool, ...]] = Counter()
    for copies, groups in cards:
        alike[groups] += copies
    size, others = alike.total(), alike.pop((False,) * len(least), 0)
    most = max(seen, default=0)
    # By the cards taken and what they give each group, up to its need: the ways to take them.
    ways = Counter({(0, (0,) * len(least)): 1})
    for groups, copies in alike.items():
        before, ways = ways, Counter()
        for (taken, held), count in before.items():
            for more in range(min(copies, most - taken) + 1):
                now = (
                    min(n, has + more * inside) for n, has, inside in zip(least, held, groups, strict=True)
                )
                ways[taken + more, tuple(now)] += count * comb(copies, more)
    good: Counter[int] = Counter()
    for (taken, held), count in ways.items():
        if (all if every else any)(has >= n for has, n in zip(held, least, strict=True)):
            good[taken] += count
    return [
        Fraction(
            sum(n * comb(others, drawn - at) for at, n in good.items() if at <= drawn), comb(size, drawn)
        )
        for drawn in seen
    ]
