"""Model objects from plain values that the build wrote. Unchecked, this is several times quicker."""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields
from decimal import Decimal
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from rules_py.records import Plain, from_plain

#: None stands for a reader that would change nothing.
_Reader = Callable[[Plain], Any] | None


@cache
def record_reader(kind: Any) -> Callable[[Plain], Any]:
    """Reads what `to_plain` made of a dataclass, without running its `__init__`."""
    # Filled on first use, since a record may hold others of its own type.
    readers: dict[str, _Reader] = {}
    made = [(f.name, f.default_factory) for f in fields(kind) if f.default_factory is not MISSING]

    def read(plain: Plain) -> Any:
        if not readers:
            readers.update({name: _reader(hint) for name, hint in get_type_hints(kind).items()})
        record = object.__new__(kind)
        # Every other default is an attribute of the class.
        values = vars(record)
        for name, make in made:
            values[name] = make()
        for name, item in plain.items():
            inner = readers[name]
            values[name] = inner(item) if inner else item
        return record

    return read


def _reader(kind: Any) -> _Reader:
    origin, args = get_origin(kind), get_args(kind)
    if kind in (str, int, bool) or origin is Literal:
        return None
    if kind is Decimal:
        return Decimal
    if hasattr(kind, "__dataclass_fields__"):
        return record_reader(kind)
    if origin is tuple and Ellipsis in args:
        item = _reader(args[0])
        return (lambda plain: tuple([item(each) for each in plain])) if item else tuple
    if origin is Mapping:
        value = _reader(args[1])
        return (lambda plain: {key: value(each) for key, each in plain.items()}) if value else None
    if origin in (Union, UnionType):
        others = [each for each in args if each not in (str, bool, NoneType)]
        if not others:
            return None
        if len(others) == 1 and hasattr(others[0], "__dataclass_fields__"):
            record = record_reader(others[0])
            return lambda plain: record(plain) if type(plain) is dict else plain
    return lambda plain: from_plain(kind, plain)
