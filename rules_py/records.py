"""Dataclasses to and from JSON's plain values, checked on the way in.

A field that has its default is left out, which keeps links short. A stored format's defaults are
therefore part of that format. A field with `metadata=TRANSIENT` is never stored.
"""

import json
import types
from collections.abc import Callable, Mapping
from dataclasses import MISSING, Field, fields, is_dataclass
from decimal import Decimal, InvalidOperation
from enum import Enum
from functools import cache
from typing import Any, Literal, TypeAlias, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from rules_py.errors import Unreadable

T = TypeVar("T")
Plain: TypeAlias = Any
_Reader: TypeAlias = Callable[[Plain, int], Any]

TRANSIENT = types.MappingProxyType({"transient": True})
#: For a long text in a section of a game: the browser fetches it when it is first read.
ON_DEMAND = types.MappingProxyType({"transient": True, "on_demand": True})
#: For a drawing that states no rule: the rules' JSON and `diff` leave it out.
DECORATION = types.MappingProxyType({"decoration": True})
MAX_DEPTH = 100
_MAX_DIGITS = 18


class _Mismatch(Exception):
    """A wrong value. Its path grows as the exception passes outwards, so right values pay nothing."""

    def __init__(self, cause: str) -> None:
        self.cause = cause
        self.path: list[str] = []


def to_plain(value: object) -> Plain:
    """A value as dicts, lists, strings, numbers and None."""
    kind: type = type(value)
    # Every edit stores a whole list, nearly all of which is text, numbers and records.
    if kind is str or kind is int:
        return value
    if hasattr(kind, "__dataclass_fields__"):
        stored = _stored(kind)
        return {name: to_plain(item) for name, default in stored if (item := getattr(value, name)) != default}
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, frozenset):
        return sorted(to_plain(item) for item in value)
    if isinstance(value, Decimal):
        return format(value, "f")
    if isinstance(value, Mapping):
        return {str(key) if type(key) is int else key: to_plain(item) for key, item in value.items()}
    raise TypeError(f"A {kind.__name__} cannot be stored.")


def to_json(value: object) -> str:
    """A value as the text to store."""
    return json.dumps(to_plain(value), separators=(",", ":"))


def from_plain(kind: type[T], plain: Plain) -> T:
    """The value of this type that `to_plain` stored. Anything else is `Unreadable`."""
    try:
        return cast(T, _reader(cast(Any, kind))(plain, 0))
    except _Mismatch as mismatch:
        place = ".".join(reversed(mismatch.path[-8:])) or "the data"
        raise Unreadable(f"In {place}: {mismatch.cause}.") from None


def _default(each: "Field[Any]") -> object:
    return each.default if each.default_factory is MISSING else each.default_factory()


@cache
def _stored(kind: type) -> tuple[tuple[str, object], ...]:
    return tuple((each.name, _default(each)) for each in fields(kind) if not each.metadata.get("transient"))


@cache
def _reader(kind: Any) -> _Reader:
    origin, args = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda plain, depth: plain
    if origin in (Union, types.UnionType):
        return _union_reader(args)
    if origin is Literal:
        return _choice_reader({each: each for each in args})
    if origin is Mapping or origin is dict:
        return _mapping_reader(_whole_key if args[0] is int else str, _reader(args[1]))
    if origin is tuple and Ellipsis not in args:
        return _row_reader([_reader(each) for each in args])
    if origin is tuple or origin is frozenset:
        return _sequence_reader(origin, _reader(args[0]))
    if is_dataclass(origin or kind):
        return _record_reader(origin or kind, args)
    if kind is Decimal:
        return _read_decimal
    if isinstance(kind, type) and issubclass(kind, Enum):
        return _choice_reader({each.value: each for each in kind})
    return lambda plain, depth: _expect(kind, plain)


_NAMES = {str: "text", int: "a whole number", bool: "true or false", list: "a list", dict: "named values"}


def _expect(kind: type, plain: Plain) -> Any:
    if type(plain) is not kind and not (kind is float and type(plain) is int):
        raise _Mismatch(f"expected {_NAMES.get(kind, kind.__name__)}")
    if isinstance(plain, int) and abs(plain) >= 10**_MAX_DIGITS:
        raise _Mismatch(f"a number may have at most {_MAX_DIGITS} digits")
    return plain


def _inside(step: object, read: _Reader, plain: Plain, depth: int) -> Any:
    try:
        return read(plain, depth)
    except _Mismatch as mismatch:
        mismatch.path.append(str(step)[:40])
        raise


def _read_decimal(plain: Plain, depth: int) -> Decimal:
    try:
        number = Decimal(str(plain))
    except InvalidOperation:
        raise _Mismatch("expected a number") from None
    if not number.is_finite() or abs(number.adjusted()) > _MAX_DIGITS:
        raise _Mismatch(f"a number may have at most {_MAX_DIGITS} digits")
    return number


def _choice_reader(choices: Mapping[Any, Any]) -> _Reader:
    def read(plain: Plain, depth: int) -> Any:
        if isinstance(plain, list | dict) or plain not in choices:
            raise _Mismatch("expected one of " + ", ".join(map(repr, choices)))
        return choices[plain]

    return read


def _union_reader(kinds: tuple[Any, ...]) -> _Reader:
    optional = types.NoneType in kinds
    *first, last = [_reader(each) for each in kinds if each is not types.NoneType]

    def read(plain: Plain, depth: int) -> Any:
        if plain is None and optional:
            return None
        for each in first:
            try:
                return each(plain, depth)
            except _Mismatch:
                continue
        return last(plain, depth)

    return read


def _whole_key(key: str) -> int:
    """JSON's keys are always text."""
    return int(key) if str(key).isdecimal() and len(str(key)) < 20 else int(_expect(int, key))


def _mapping_reader(key: Callable[[str], object], item: _Reader) -> _Reader:
    return lambda plain, depth: {key(k): _inside(k, item, v, depth) for k, v in _expect(dict, plain).items()}


def _sequence_reader(make: Callable[[Any], Any], item: _Reader) -> _Reader:
    return lambda plain, depth: make([_inside(i, item, v, depth) for i, v in enumerate(_expect(list, plain))])


def _row_reader(items: list[_Reader]) -> _Reader:
    def read(plain: Plain, depth: int) -> Any:
        if len(_expect(list, plain)) != len(items):
            raise _Mismatch(f"expected {len(items)} values")
        return tuple(_inside(i, item, plain[i], depth) for i, item in enumerate(items))

    return read


def _record_reader(kind: Any, args: tuple[Any, ...]) -> _Reader:
    # Filled on first use, since a record may hold others of its own type.
    readers: dict[str, _Reader] = {}
    required = [name for name, default in _stored(kind) if default is MISSING]

    def read(plain: Plain, depth: int) -> Any:
        if depth >= MAX_DEPTH:
            raise _Mismatch(f"nested more than {MAX_DEPTH} levels deep")
        if not readers:
            hints = get_type_hints(kind)
            bound = dict(zip(getattr(kind, "__parameters__", ()), args, strict=False))
            readers.update({name: _reader(_bind(hints[name], bound)) for name, _ in _stored(kind)})
        values = {}
        for name, item in _expect(dict, plain).items():
            if name not in readers:
                raise _Mismatch(f"“{name[:40]}” is not a known field")
            values[name] = _inside(name, readers[name], item, depth + 1)
        for name in required:
            if name not in values:
                raise _Mismatch(f"“{name}” is missing")
        return kind(**values)

    return read


def _bind(hint: Any, bound: Mapping[Any, Any]) -> Any:
    """A generic record's field type, with its type variables filled in."""
    if isinstance(hint, TypeVar):
        return bound[hint]
    open_variables = getattr(hint, "__parameters__", ()) if get_origin(hint) else ()
    return hint[tuple(bound[each] for each in open_variables)] if open_variables else hint
