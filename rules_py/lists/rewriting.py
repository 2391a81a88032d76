"""What a change's operation does to a number, or to a text such as `D6+1`."""

import re
from decimal import Decimal, InvalidOperation

from rules_py.lists.terms import Change, Operation

#: Repeating more often than this would only make a number or a text too long to read.
MAX_REPEATS = 20
_NUMBER = re.compile(r"(?<![\w.])-\d+(?:\.\d+)?|\d+(?:\.\d+)?")


def reckon(value: Decimal, do: Operation, by: Decimal, times: Decimal) -> Decimal:
    """A number after an operation that is done some times."""
    if do == "add":
        return value + by * times
    if do == "multiply":
        return value * by ** min(int(times), MAX_REPEATS) if by else by
    if do == "divide":
        return value / by ** min(int(times), MAX_REPEATS) if by else value
    if do == "floor":
        return max(value, by)
    return min(value, by) if do == "cap" else by if do == "set" else value


def rewritten(text: str, change: Change, times: Decimal) -> str:
    """A text after a change. Arithmetic is done on the numbers in it, and leaves the rest."""
    if change.do == "set":
        return change.text
    if change.do == "replace":
        return text.replace(change.find, change.text) if change.find else text or change.text
    if change.do in ("append", "prepend"):
        parts = (text, change.text) if change.do == "append" else (change.text, text)
        return change.join.join(each for each in parts if each)
    try:
        by = Decimal(change.text)
    except InvalidOperation:
        return text
    found = list(_NUMBER.finditer(text)) if by.is_finite() else []
    place = change.position - (change.position > 0)
    for number in reversed(found[place:][:1] if change.position else found):
        result = reckon(Decimal(number[0]), change.do, by, times).normalize()
        text = f"{text[: number.start()]}{result:f}{text[number.end() :]}"
    return text
