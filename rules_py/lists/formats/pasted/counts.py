"""What a number on a unit's line counts, where the unit has no models to choose."""

import re
from dataclasses import replace
from decimal import Decimal

from rules_py.lists.formats.pasted.words import Line
from rules_py.wording import say


def in_units(line: Line, size: int, cost: Decimal) -> tuple[Line, str]:
    """The line with a count of whole units, and why that is in doubt if it is. `cost` is that of one."""
    count, price = line.count or 1, line.price
    if line.count is None and price and re.match(rf"[^:]*(?::\W*)?\b{price}(?:[)\]]|$)", line.text):
        if price == size > 1:
            return replace(line, price=None), ""
        if 2 * price <= cost:
            return line, say("“{number}” may be a count or a price. Add “x” or “pts”.", number=price)
    of_models = bool(re.search(rf"\b{count} ?models?\b", line.text, re.IGNORECASE))
    if size < 2 or not (of_models or count % size == 0):
        return line, ""
    if not of_models and price is not None and price >= count * cost:
        return line, ""
    line = replace(line, count=max(count // size, 1))
    if count % size:
        return line, say("This unit always has {size} models.", size=size)
    if of_models or price is not None:
        return line, ""
    return line, say(
        "“{number}” may count models or units. Write “({number} models)” after the name, "
        "or give each unit a line.",
        number=count,
    )
