"""What the numbers of a typed line count, and when that is in doubt."""

import re
from dataclasses import replace
from decimal import Decimal

from rules_py.lists.formats.pasted.units import Unit
from rules_py.lists.formats.pasted.words import Line, mentions
from rules_py.wording import say


def recounted(unit: Unit) -> tuple[Line, str]:
    """A unit's line, counting whole units if it has no models to choose, and any doubt of its number."""
    line, size = unit.line, 0 if unit.has_models else unit.shape.option.size
    count, price = line.count or 1, line.price
    if line.count is None and price and re.match(rf"[^:]*(?::\W*)?\b{price}(?:[)\]]|$)", line.text):
        if price == size > 1:
            return replace(line, price=None), ""
        if 2 * price <= unit.usual_price:
            return line, _count_or_price(price)
    of_models = bool(re.search(rf"\b{count} ?models?\b", line.text, re.IGNORECASE))
    if size < 2 or not (of_models or count % size == 0):
        return line, ""
    if not of_models and price is not None and price >= count * unit.shape.price:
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


def doubt_of_choices(unit: Unit, line: Line) -> str:
    """Why a line's choices cannot be counted with certainty, or nothing."""
    is_stack = (unit.line.count or 1) > 1 and not unit.has_models
    if is_stack and re.search(r"(?:^|[,:(] ?)\d+ (?:with |w/)", line.body):
        return say("Units with different choices need a line each.")
    # Of `Grenade (2)`, the number may be the price of the choice, or that of the whole unit.
    pieces = re.split(r"[(\[](\d{1,2})[)\]]", line.text)
    for words, bare in zip(pieces[::2], map(int, pieces[1::2]), strict=False):
        for last in [*mentions(words, unit.shape.known)][-1:]:
            named = [each for each in unit.shape.inside if last.key in each.keys]
            is_price = any(bare in (each.price, each.price * last.count) for each in named)
            is_name = any(f"({bare})" in each.option.name for each in named)
            if named and not (is_price or is_name) and 1 < bare < unit.usual_price:
                return _count_or_price(bare)
    return ""


def _count_or_price(number: Decimal | int) -> str:
    return say("“{number}” may be a count or a price. Add “x” or “pts”.", number=number)
