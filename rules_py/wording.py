"""Messages, numbers and lists as they read in the site's language."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import SupportsFloat

from rules_py.language import current, later, plural, translated

_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]{0,30}m")
_INVISIBLE = dict.fromkeys([0x00AD, 0x200B, 0x2060, 0xFEFF])
#: More than the error, in percentage points, of a sum of many chances.
_ROUNDING = 1e-10
#: The last word of a list.
_JOINTS = (later("and"), later("or"))


def say(message: str, /, **values: object) -> str:
    """A message for a reader, such as `say("{name} is not known.", name=name)`."""
    return translated(message).format(**values) if values else translated(message)


def say_count(count: Decimal | int, one: str, many: str, /, **values: object) -> str:
    """The same for one that depends on a count, which fills `{count}`."""
    return plural(count, one, many).format(count=number(count), **values)


def number(value: Decimal | int) -> str:
    """`1,995` or `2.5`: grouped, without trailing zeros."""
    english = f"{int(value):,}" if value == int(value) else f"{value:,f}".rstrip("0")
    language = current()
    return english if language.point == "." else english.translate({44: language.group, 46: language.point})


def one_decimal(value: float) -> str:
    """`2.0` or `46.2`."""
    return f"{value:.1f}".replace(".", current().point)


def percent(chance: SupportsFloat, places: int = 0) -> str:
    """`46%` or `46.2%`. A chance is never rounded to the impossible or the certain."""
    share, least = float(chance) * 100, 10.0**-places
    if share <= 0 or chance == 1 or (isinstance(chance, float) and share >= 100 - _ROUNDING):
        return say("{percent}%", percent=0 if share <= 0 else 100)
    sign = "<" if share < least - _ROUNDING else ">" if share > 100 - least + _ROUNDING else ""
    shown = min(max(share + _ROUNDING, least), 100 - least)  # A half goes up.
    figure = f"{sign}{shown:.{places}f}".replace(".", current().point)
    return say("{percent}%", percent=figure)


def counted(value: Decimal | int, one: str, many: str = "") -> str:
    """`1 stand` or `3 stands`."""
    return f"{number(value)} {plural(value, one, many or one + 's')}"


def multiplied(count: int, name: str) -> str:
    """`3 × Spear`, or `Spear` for one."""
    return f"{count} × {name}" if count > 1 else name


def agreeing(value: Decimal | int, many: str) -> str:
    """A word that data gives only in the plural, as it follows an amount: `Can` after 1, else `Cans`."""
    if abs(value) != 1 or not many.endswith("s") or many.endswith(("ss", "us", "is", "aos")) or len(many) < 3:
        return many
    return f"{many[:-3]}y" if many.endswith("ies") else many[:-1]


def capital(text: str) -> str:
    """The text as the start of a sentence."""
    return text[:1].upper() + text[1:]


def listed(items: Iterable[object], last: str = "and") -> str:
    """`Ka, Fu and Mu`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {translated(last)} {words[-1]}" if len(words) > 1 else "".join(words)


def tidy(text: str) -> str:
    """Text on one line, with single spaces and no control characters."""
    line = " ".join(_TERMINAL_COLOUR.sub("", text).translate(_INVISIBLE).split())
    return line if line.isprintable() else "".join(c for c in line if unicodedata.category(c) != "Cc")
