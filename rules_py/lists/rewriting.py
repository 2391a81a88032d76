"""What a change's operation does to a number, or to a text such as `D6+1`."""

import re
from decimal import Decimal

from rules_py.lists.terms import Change, Operation

#: Repeating more often than this would only make a number or a text too long to read.
MAX_REPEATS = 20
#: Replacing can double a text each time. Past this length it is left as it is.
MAX_TEXT = 20_000
_NUMBER = re.compile(r"""(?<![\w."'”)])-\d+(?:\.\d+)?|\d+(?:\.\d+)?""")
_ROLL = re.compile(r"(?<!\w)\d*(?P<die>[Dd]\d+)(?P<bonus>(?: ?[+-] ?\d{1,9}(?![\dDd]))*)")
#: What data writes in a column that has nothing in it.
_NOTHING = ("", "-", "\N{EN DASH}", "\N{EM DASH}")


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
        return _replaced(text, change)
    if change.do in ("append", "prepend"):
        return _joined(text, change, times)
    try:
        by = Decimal(change.text)
        return _reckoned(text, change, by, times) if by.is_finite() and abs(by.adjusted()) < 20 else text
    except ArithmeticError:
        return text


def _replaced(text: str, change: Change) -> str:
    if not change.find:
        return text or change.text
    if len(text) + text.count(change.find) * len(change.text) > MAX_TEXT:
        return text
    result = text.replace(change.find, change.text)
    if change.text or result == text:
        return result
    # Taking an item out of a list leaves no comma behind.
    return re.sub(r",\s*(?=,)", "", result).strip(", \N{NO-BREAK SPACE}")


def _joined(text: str, change: Change, times: Decimal) -> str:
    added = [change.text] * min(max(int(times), 1), MAX_REPEATS)
    if mark := change.join.strip():
        # A join such as a comma makes a list, which names each thing once.
        held = {each.strip().casefold() for each in text.split(mark)}
        added = [each.strip() for each in change.text.split(mark) if each.strip().casefold() not in held]
    if not any(added):
        return text
    kept = [] if text.strip() in _NOTHING and change.join else [text]
    return change.join.join(filter(None, kept + added if change.do == "append" else added + kept))


def _reckoned(text: str, change: Change, by: Decimal, times: Decimal) -> str:
    """A die keeps its sides: what is added to a roll goes to its bonus, so `D6` becomes `D6+1`."""
    numbers, rolls = list(_NUMBER.finditer(text)), list(_ROLL.finditer(text))
    if change.position:
        place = change.position - (change.position > 0)
        numbers = numbers[place : place + 1 or None]
    edits: dict[tuple[int, int], str] = {}
    for number in numbers:
        roll = next((each for each in rolls if each.start() <= number.start() < each.end()), None)
        if roll is None or (change.position and number.start() < roll.start("die")):
            edits[number.span()] = _written(reckon(Decimal(number[0]), change.do, by, times))
        elif change.do == "add":
            bonuses = re.findall(r"[+-]\d+", roll["bonus"].replace(" ", ""))
            bonus = sum(map(Decimal, bonuses), by * times)
            edits[roll.span("bonus")] = "+" * (bonus > 0) + _written(bonus) if bonus else ""
    for (start, end), written in reversed(edits.items()):
        text = text[:start] + written + text[end:]
    return text


def _written(value: Decimal) -> str:
    return f"{round(value, 4).normalize():f}" if value else "0"
