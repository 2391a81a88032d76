"""The registry of stated limits."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Limit:
    #: Feeds the product an input of this size. It returns if that works, and raises `RuleError` if not.
    attempt: Callable[[int], object]
    most: int
    #: Words of the refusal that name the limit.
    named: str
    #: The next size up.
    over: int
    #: Whether the largest input is so much honest work that only `make limits` tries it.
    heavy: bool


LIMITS: dict[str, Limit] = {}


def limit(most, named, *, step=1, heavy=False):
    def register(attempt):
        LIMITS[attempt.__name__] = Limit(attempt, most, named, most + step, heavy)
        return attempt

    return register
