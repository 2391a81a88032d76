"""Single values: pydantic turns what was typed into the field's type, and the wording is ours."""

from dataclasses import is_dataclass
from decimal import Decimal
from enum import Enum
from functools import cache, lru_cache
from typing import Any, Literal, get_args, get_origin

from pydantic import TypeAdapter, ValidationError

from rules_py.names import did_you_mean
from rules_py.wording import listed

MAX_DIGITS = 18
_WORDS = {str: "text", int: "a whole number", Decimal: "a number", float: "a number", bool: "true or false"}


class WrongValue(Exception):
    """A string that is no value of the type. The message is advice, and may be empty."""


@lru_cache(maxsize=4096)
def read_scalar(kind: Any, typed: str) -> object:
    """The value of this type that was typed."""
    if kind is str:
        return typed
    if options := choices(kind):
        if typed not in options:
            raise WrongValue(did_you_mean(typed, options))
        return options[typed]
    try:
        value = _adapter(kind).validate_python(typed)
    except ValidationError:
        raise WrongValue("") from None
    if isinstance(value, int | float | Decimal):
        number = Decimal(value)
        if not number.is_finite() or abs(number.adjusted()) >= MAX_DIGITS:
            raise WrongValue(f" A number may have at most {MAX_DIGITS} digits.")
    return value


@cache
def choices(kind: Any) -> dict[str, object]:
    """The values of a `Literal` or an `Enum`, by how they are typed."""
    if get_origin(kind) is Literal:
        return {str(each).lower() if isinstance(each, bool) else str(each): each for each in get_args(kind)}
    if isinstance(kind, type) and issubclass(kind, Enum):
        return {str(each.value): each for each in kind}
    return {}


def in_words(kind: Any) -> str:
    """What a type asks for, as it reads after "must be"."""
    if options := choices(kind):
        return listed((f"“{each}”" for each in options if each), "or")
    if kind in _WORDS:
        return _WORDS[kind]
    if get_origin(kind) in (tuple, frozenset):
        return "a list"
    if get_origin(kind) or is_dataclass(kind):
        return "a set of “name: value” lines"
    return f"a {kind.__name__.lower()}"


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
