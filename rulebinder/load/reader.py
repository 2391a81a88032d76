"""Nodes into model objects, led by the types of their fields.

A wrong value is reported and replaced by a stand-in. One typo therefore neither hides the mistakes
after it nor makes every reference to its entry look dead.
"""

import re
import types
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, Union, get_args, get_origin

from rulebinder.load.nodes import Node
from rulebinder.load.scalars import WrongValue, choices, in_words, read_scalar
from rulebinder.markup.comments import without_comments
from rulebinder.project import Mistake
from rulebinder.render.memory import Memory
from rules_py.names import near_match, slug
from rules_py.texts import field_types
from rules_py.wording import listed

_UNIONS = (Union, types.UnionType)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_PARTS: dict[int, tuple[Any, tuple[Any, tuple[Any, ...]]]] = {}


@dataclass
class Reader:
    """Reads one tree, and keeps what the later checks need."""

    mistakes: list[Mistake] = field(default_factory=list)
    #: Every model object that was made, with the node that it came from.
    records: list[tuple[Any, Node]] = field(default_factory=list)
    #: Every `Ref` that is not empty, with the name of its field.
    refs: list[tuple[str, Node]] = field(default_factory=list)
    #: Numbers that were read, and may have been meant otherwise.
    doubts: list[Mistake] = field(default_factory=list)
    #: With this, a node that an earlier load read as an item of a list gives the same object again.
    memory: Memory | None = None

    def read(self, kind: Any, node: Node, label: str) -> Any:
        """The node as a value of this type. `label` is what messages call it."""
        if kind is str and isinstance(node.value, str):
            return node.value
        origin, args = _parts(kind)
        if origin is None and isinstance(node.value, dict) and hasattr(kind, "__dataclass_fields__"):
            return self._record(kind, node, label)
        if origin is Annotated:
            if "ref" in args[1:] and isinstance(node.value, str) and node.value:
                self.refs.append((label, node))
            if "text" in args[1:] and isinstance(node.value, str) and "<!--" in node.value:
                return without_comments(node.value, node.place_in_text(0), self.mistakes)
            return self.read(args[0], node, label)
        if origin in _UNIONS:
            return self._union(args, node, label)
        if origin is tuple or origin is frozenset:
            return self._sequence(kind, node, label)
        if origin is Mapping or origin is dict:
            return self._mapping(kind, node, label)
        if isinstance(kind, type) and is_dataclass(kind):
            return self._record(kind, node, label)
        if not isinstance(node.value, str):
            quote = " Put text that holds “: ” or starts with “[” or “{” in quotes." if kind is str else ""
            return self._wrong(kind, node, label, quote)
        # A table's numbers were settled by its decimal mark.
        if (
            kind in (int, float, Decimal)
            and not node.place.cell
            and _THOUSANDS.fullmatch(typed := node.value)
        ):
            message = (
                f"“{typed}” could be thousands or a fraction. Write {typed.replace('.', '')}, or {typed}0."
            )
            self.doubts.append(Mistake(node.place, message, "doubt"))
        try:
            return read_scalar(kind, node.value)
        except WrongValue as wrong:
            return self._wrong(kind, node, label, str(wrong))

    def _wrong(self, kind: Any, node: Node, label: str, advice: str = "") -> Any:
        message = f"{label} must be {in_words(kind)}, not {_found(node)}.{advice}"
        self.mistakes.append(Mistake(node.place, message))
        return _stand_in(kind)

    def _sequence(self, kind: Any, node: Node, label: str) -> Any:
        origin, args = _parts(kind)
        items = [] if node.blank else node.value
        if not isinstance(items, list):
            advice = f" Write [{items[:60]}]." if isinstance(items, str) else " Start each item with “- ”."
            self._wrong(kind, node, label, advice)
            items = [node] if _shape(args[0]) is type(node.value) else []
        kinds = args if origin is tuple and Ellipsis not in args else args[:1] * len(items)
        if len(kinds) != len(items):
            message = f"{label} must hold {len(kinds)} values, not {len(items)}."
            self.mistakes.append(Mistake(node.place, message))
            return _stand_in(kind)
        inner = label if label.startswith("An item") else f"An item of {label}"
        read = self._item if self.memory else self.read
        return origin([read(k, item, inner) for k, item in zip(kinds, items, strict=True)])

    def _item(self, kind: Any, node: Node, label: str) -> Any:
        assert self.memory

        def read() -> tuple[Reader, Any]:
            own = Reader()
            return own, own.read(kind, node, label)

        own, value = self.memory.about(node, ("read", kind, label), read)
        self._take(own)
        return value

    def _take(self, other: "Reader") -> None:
        self.mistakes += other.mistakes
        self.records += other.records
        self.refs += other.refs
        self.doubts += other.doubts

    def _mapping(self, kind: Any, node: Node, label: str) -> Any:
        if not isinstance(node.value, dict):
            return {} if node.blank else self._wrong(kind, node, label)
        keys, values = _parts(kind)[1]
        return {
            self.read(keys, Node(key, item.place), f"A key of {label}"): self.read(values, item, f"“{key}”")
            for key, item in node.value.items()
        }

    def _record(self, kind: type, node: Node, label: str) -> Any:
        if not isinstance(node.value, dict):
            return self._wrong(kind, node, label, _written_out(kind, node))
        hints = field_types(kind)
        values = {}
        for key, item in node.value.items():
            name = key if key in hints else self._meant(key, item, [n for n in hints if n not in node.value])
            if name == key:
                values[name] = self.read(hints[name], item, f"“{name}”")
            elif name:
                # The match is a guess, so it supplies a value and no further mistakes.
                values[name] = Reader(records=self.records).read(hints[name], item, name)
        for name in _required(kind):
            if name not in values:
                owner = f" from “{values['name']}”" if values.get("name") else ""
                advice = " It takes the id of an entry, such as a rule." * _is_ref(hints[name])
                self.mistakes.append(Mistake(node.place, f"“{name}” is missing{owner}.{advice}"))
                values[name] = _stand_in(hints[name])
        record = kind(**values)
        self.records.append((record, node))
        return record

    def _meant(self, key: str, item: Node, unused: list[str]) -> str | None:
        match = near_match(key, unused)
        if match:
            advice = f" Did you mean “{match}”?"
        elif item.blank:
            advice = " Inside { }, put text that holds a comma in quotes."
        else:
            advice = f" The other fields here are {listed(unused)}." if unused else ""
        self.mistakes.append(Mistake(item.place, f"“{key[:60]}” is not a known field.{advice}"))
        return match

    def _union(self, kinds: tuple[Any, ...], node: Node, label: str) -> Any:
        if types.NoneType in kinds and not node.style and node.value in ("", "null", "~"):
            return None
        # Any string is good text, so text is the last choice.
        options = sorted((k for k in kinds if k is not types.NoneType), key=lambda k: _bare(k) is str)
        fitting = [each for each in options if _shape(each) is type(node.value)]
        if len(options) == 1 or len(fitting) == 1:
            only = (fitting or options)[0]
            if len(options) == 1 or _shape(only) is not str:
                return self.read(only, node, label)
        trials = []
        for each in fitting:
            trial = Reader()
            trials.append((trial, trial.read(each, node, label)))
            if not trial.mistakes:
                break
        if not trials or (isinstance(node.value, str) and trials[-1][0].mistakes):
            wanted = listed(dict.fromkeys(in_words(_bare(each)) for each in options), "or")
            self.mistakes.append(Mistake(node.place, f"{label} must be {wanted}, not {_found(node)}."))
            return _stand_in(options[0])
        best, value = min(trials, key=lambda pair: len(pair[0].mistakes))
        self._take(best)
        return value


def _written_out(kind: type, node: Node) -> str:
    """How a bare name is written as the record that was meant."""
    if not isinstance(node.value, str) or "name" not in field_types(kind):
        return ""
    if not re.fullmatch(r"\w[\w '’-]{0,40}", node.value):
        return ""
    known = {"id": slug(node.value), "name": node.value}
    pairs = (f"{name}: {known.get(name, '…')}" for name in dict.fromkeys((*_required(kind), "name")))
    return f" Write {{{', '.join(pairs)}}}."


def _is_ref(kind: Any) -> bool:
    origin, args = _parts(kind)
    return origin is Annotated and "ref" in args[1:]


def _found(node: Node) -> str:
    if isinstance(node.value, str):
        return f"“{' '.join(node.value[:60].split())}”" if node.value else "empty"
    return "a list" if isinstance(node.value, list) else "“name: value” lines"


def _parts(kind: Any) -> tuple[Any, tuple[Any, ...]]:
    """A type's origin and arguments. It is known by identity: `A | B` equals `B | A`, and order counts."""
    if id(kind) not in _PARTS:
        _PARTS[id(kind)] = kind, (get_origin(kind), get_args(kind))
    return _PARTS[id(kind)][1]


def _bare(kind: Any) -> Any:
    origin, args = _parts(kind)
    return args[0] if origin is Annotated else kind


def _shape(kind: Any) -> type:
    """What a node holds when it is of this type."""
    origin = _parts(_bare(kind))[0]
    if origin in (tuple, frozenset):
        return list
    return dict if origin in (Mapping, dict) or is_dataclass(_bare(kind)) else str


@cache
def _required(kind: type) -> tuple[str, ...]:
    needed = (f for f in fields(kind) if f.init and f.default is MISSING and f.default_factory is MISSING)
    return tuple(each.name for each in needed)


def _stand_in(kind: Any) -> Any:
    """Some value of the type, to take the place of a wrong one."""
    kind = _bare(kind)
    origin, args = get_origin(kind), get_args(kind)
    if origin in _UNIONS:
        return None if types.NoneType in args else _stand_in(args[0])
    if origin in (tuple, frozenset):
        return tuple(map(_stand_in, args)) if origin is tuple and Ellipsis not in args else origin()
    if origin in (Mapping, dict):
        return {}
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**{name: _stand_in(field_types(kind)[name]) for name in _required(kind)})
    if options := choices(kind):
        return next(iter(options.values()))
    return kind() if kind in (str, int, float, bool, Decimal) else None
