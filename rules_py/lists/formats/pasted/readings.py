"""The ways in which a line may name a unit, with its count and its choices."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from decimal import Decimal

from rules_py.lists.formats.pasted.words import Line, key_of, line_of

_BRACKETS = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_COUNT = re.compile(r"[x×] ?(\d{1,3})|(\d{1,3}) ?(?:[x×]|models?)?", re.IGNORECASE)
_COUNT_AFTER = re.compile(r"(.+?) [xX×] ?(\d{1,3})\b(.*)")
_BEFORE_CHOICES = re.compile(r" with | w/ ?| ?\+ ?|, | [-–—] ", re.IGNORECASE)


def readings(line: Line) -> Iterator[tuple[Line, bool]]:
    """The likeliest first, each with whether it holds only if a known choice follows the name."""
    if numbered := re.match(r"\d{1,3}[.)] ", line.text):
        yield line, False
        line = replace(line_of(line.number, line.text[numbered.end() :]), text=line.text)
    counted = [line]
    if before := re.match(r"(\d{1,3}) (.+)", line.name):
        counted.append(replace(line, count=int(before[1]), name=before[2]))
    if after := line.count is None and _COUNT_AFTER.fullmatch(line.name):
        counted.append(replace(line, count=int(after[2]), name=after[1] + after[3]))
    label, _, choice = line.name.replace(" - ", ":", 1).partition(":")
    yield from ((each, False) for each in (line, _with(line, label, choice), *counted[1:]))
    if ":" in line.name:  # The player's own name for it may stand first.
        yield replace(line, name=line.name.partition(":")[2]), False
    for each in counted:
        for cut in reversed(list(_BEFORE_CHOICES.finditer(each.name))[:3]):
            yield _with(each, each.name[: cut.start()], each.name[cut.end() :]), True


def with_brackets_read(line: Line, name: str, aliases: Iterable[str]) -> Line:
    """A unit is found without the line's brackets. Those that are no part of its names count, or choose."""
    own = f" {' '.join(map(key_of, (name, *aliases)))} "
    for brackets in _BRACKETS.finditer(line.name):
        words = (brackets[1] or brackets[2] or "").strip()
        if f" {key_of(words)} " in own:
            continue
        if line.count is None and (count := _COUNT.fullmatch(words)):
            line = replace(line, count=int(count[1] or count[2]))
        else:
            line = _with(line, line.name, words)
    if line.price is None and (alone := re.fullmatch(r"[, ]*(\d{1,9})[, ]*", line.rest)):
        return replace(line, price=Decimal(alone[1]), rest="")
    return line


def _with(line: Line, name: str, choices: str) -> Line:
    return replace(line, name=name, rest=f"{choices}, {line.rest}")
