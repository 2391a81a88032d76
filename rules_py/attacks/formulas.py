"""Formulas: numbers, dice and names, joined by arithmetic and tests. What is missing has the value None."""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache, reduce
from typing import Any, Protocol

from rules_py.dice.chances import Roll, combined, die
from rules_py.errors import Unreadable
from rules_py.wording import say

#: A whole number, the chances of a roll, some words, or nothing.
Result = int | Roll | str | None
#: An operator with its operands.
Tree = tuple[Any, ...]
MOST_LETTERS = 300
#: The most that any roll or number may come to.
MOST_RESULT = 1000
_TOKEN = re.compile(
    r"\s*(?:(?P<dice>\d{0,3}[dD]\d{1,4})(?!\w)|(?P<number>\d{1,6})|'(?P<words>[^']*)'|\{(?P<figure>[^{}]+)\}"
    r"|(?P<name>[^\W\d]\w*(?:\.\w+)?)|(?P<sign>[<>=!]=|[-+*/<>(),]))"
)
#: From the loosest to the tightest.
_LEVELS = (("or",), ("and",), ("not",), ("<", "<=", ">", ">=", "==", "!=", "has"), ("+", "-"), ("*", "/"))
_SUMS: Mapping[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda one, other: one // other if other else 0,
    "min": min,
    "max": max,
}
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Blank(int):
    """A stat that was left empty. It is 0 in a sum, and cannot be compared."""


class BlankCompared(Exception):
    """A test needs a `Blank`."""


class Names(Protocol):
    """What a formula's names stand for."""

    def value(self, name: str) -> Result:
        """Of a name, or of `{a figure}` with its braces."""

    def has(self, side: str, keyword: str) -> bool:
        """Whether a side has a keyword."""


@lru_cache(maxsize=2048)
def parsed(formula: str) -> Tree:
    """The formula as a tree. Anything else is `Unreadable`."""
    tokens, at, text = [], 0, formula.rstrip()
    while at < len(text) <= MOST_LETTERS and (match := _TOKEN.match(text, at)) and match.lastgroup:
        tokens.append((match.lastgroup, match[match.lastgroup]))
        at = match.end()
    tokens.reverse()
    try:
        tree = _level(tokens, 0)
    except (IndexError, RecursionError):
        tree = ()
    if tokens or not tree or at < len(text):
        raise Unreadable(say("“{text}” is not a number, dice or a formula.", text=formula[:60]))
    return tree


def names_in(tree: Tree, kind: str = "name") -> Iterator[str]:
    """Every name and `{figure}` that it reads; or, for the kind `has`, each side that it asks."""
    if tree[0] == kind:
        yield tree[1]
    for each in tree[1:]:
        if isinstance(each, tuple):
            yield from names_in(each, kind)


def value_of(tree: Tree, names: Names) -> Result:
    """What it comes to. Division rounds down, and a test gives 1 or 0."""
    match tree:
        case ("number" | "words", value):
            return value  # type: ignore[no-any-return]
        case ("name", name):
            return names.value(name)
        case ("dice", count, sides):
            return _dice(count, sides)
        case ("has", side, keyword):
            return int(names.has(side, str(value_of(keyword, names))))
        case ("or", first, second):
            return value_of(first, names) or value_of(second, names)
        case ("and", first, second):
            return value_of(first, names) and value_of(second, names)
        case ("not", only):
            return int(not value_of(only, names))
    return _joined(tree[0], value_of(tree[1], names), value_of(tree[2], names))


def as_roll(value: int | Roll) -> Roll:
    """A number as a roll that always gives it."""
    return {value: 1.0} if isinstance(value, int) else value


def _joined(sign: str, first: Result, second: Result) -> Result:
    if sign in ("==", "!="):
        return int((first == second) == (sign == "=="))
    if first is None or second is None:
        return None
    for each in (first, second):
        if sign in _TESTS and isinstance(each, Blank):
            raise BlankCompared
        if isinstance(each, str) or (sign in _TESTS and not isinstance(each, int)):
            words = each if isinstance(each, str) else say("a roll of dice")
            raise Unreadable(say("A plain number is needed in place of “{text}”.", text=words[:60]))
    if isinstance(first, int) and isinstance(second, int):
        return int(_TESTS[sign](first, second)) if sign in _TESTS else _SUMS[sign](first, second)
    assert not isinstance(first, str)
    assert not isinstance(second, str)
    roll = combined(as_roll(first), as_roll(second), _SUMS[sign])
    _check_size(max(map(abs, roll)))
    return roll


@lru_cache(maxsize=64)
def _dice(count: int, sides: int) -> Result:
    _check_size(count * sides)
    rolls = [die(sides)] * count if sides else []
    return reduce(lambda one, other: combined(one, other, operator.add), rolls) if rolls else 0


def _check_size(most: int) -> None:
    if most > MOST_RESULT:
        raise Unreadable(say("A roll may come to at most {most}.", most=MOST_RESULT))


def _level(tokens: list[tuple[str, str]], level: int) -> Tree:
    if level == len(_LEVELS):
        return _term(tokens)
    if _LEVELS[level] == ("not",):
        return ("not", _level(tokens, level)) if _took(tokens, "not") else _level(tokens, level + 1)
    tree = _level(tokens, level + 1)
    while sign := _took(tokens, *_LEVELS[level]):
        if sign == "has" and tree[0] != "name":
            raise IndexError
        tree = (sign, tree[1] if sign == "has" else tree, _level(tokens, level + 1))
    return tree


def _took(tokens: list[tuple[str, str]], *wanted: str) -> str:
    return tokens.pop()[1] if tokens and tokens[-1][0] in ("sign", "name") and tokens[-1][1] in wanted else ""


def _term(tokens: list[tuple[str, str]]) -> Tree:
    if sign := _took(tokens, "-", "+"):
        return (sign, ("number", 0), _term(tokens))
    function = _took(tokens, "min", "max")
    if _took(tokens, "("):
        tree = _level(tokens, 0)
        while function and _took(tokens, ","):
            tree = (function, tree, _level(tokens, 0))
        if _took(tokens, ")"):
            return tree
        raise IndexError
    kind, text = tokens.pop()
    if function or kind == "sign":
        raise IndexError
    if kind == "dice":
        count, _, sides = text.lower().partition("d")
        return ("dice", int(count or 1), int(sides))
    if kind == "figure":
        return ("name", f"{{{text}}}")
    return (kind, int(text) if kind == "number" else text)
