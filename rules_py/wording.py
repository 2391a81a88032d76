"""Numbers and lists as they read in a sentence."""

from collections.abc import Iterable
from decimal import Decimal


def number(value: Decimal | int) -> str:
    """`1,995` or `2.5`: grouped, without trailing zeros."""
    return f"{int(value):,}" if value == int(value) else f"{value:,f}".rstrip("0")


def counted(value: Decimal | int, one: str, many: str = "") -> str:
    """`1 stand` or `3 stands`."""
    return f"{number(value)} {one if value == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """`Ka, Fu and Mu`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)
