"""What the headers of a unit table mean in one game."""

import difflib
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulebinder.load.nodes import Node
from rulebinder.load.scalars import WrongValue
from rules_py.names import did_you_mean, fold, slug
from rules_py.wording import listed

#: The fields of a unit that a column can fill, with their other headers.
_FIELDS = {
    "name": ("unit", "unit name"),
    "id": (),
    "faction": ("army",),
    "tags": ("tag", "category", "categories"),
    "rules": ("rule", "special rules", "abilities"),
    "size": ("unit size",),
    "text": ("description",),
    "aliases": ("alias",),
    "group": (),
    "kind": (),
    "source": (),
    "ruling": (),
    "term": (),
}
_DEFINED = ("stats", "traits", "costs")
_FREE = {"fact": "facts", "figure": "figures", "section": "sections"}
#: The headers of the weapons that a unit carries, and of those that it may take.
_GEAR = r"(weapons?|equipment|gear|wargear)"
#: These may be carried, added or swapped in, so such a header is not read.
_UNCLEAR = r"extra|additional|alternat|available|allowed|possible"
_CARRIED = re.compile(rf"(?!{_UNCLEAR})(\w+ )?weapons?( \d| s)?|{_GEAR}")
OPTIONAL = re.compile(rf"(({_GEAR} )?(options?|upgrades?)|(optional|upgrade) {_GEAR}|{_GEAR} optional)( \d)?")
_PRICE = ("points", "point", "pts", "pt", "cost", "costs", "price")


@dataclass(frozen=True)
class Target:
    """Where a column's cells go: a field of the unit, and the key inside it if it has keys."""

    field: str
    key: str = ""

    def __str__(self) -> str:
        return f"{self.field.removesuffix('s')}: {self.key}" if self.key else f"field: {self.field}"


class Headers:
    """The headers that a game's YAML allows."""

    def __init__(self, game: Node) -> None:
        self._own = [(field, Target(field)) for field in _FIELDS]
        for field in _DEFINED:
            for each in items(game, "lists", field):
                # A missing id is reported where it is missing, and not again in every cell.
                target = Target(field, text(each, "id") or slug(text(each, "name")))
                self._own += [(name, target) for key in ("id", "name", "short") if (name := text(each, key))]
        size = text(game, "lists", "size_name") or "model"
        self._other = [(name, Target(field)) for field, names in _FIELDS.items() for name in names]
        self._other += [(text(game, "lists", "size_plural") or size + "s", Target("size"))]
        self._full = [(str(target), target) for _, target in self._own]
        self._one_cost = len(items(game, "lists", "costs")) == 1
        self.stats = len(items(game, "lists", "stats"))
        #: The kinds of column that tell a unit table from any other table of names.
        self.telling = ("stats",) if items(game, "lists", "stats") else _DEFINED

    def known(self, header: str) -> bool:
        """Whether this could be a header."""
        return bool(self._matches(header))

    def beside_weapon(self, header: str) -> Target:
        """What a header means in a table of weapons. Any that is unknown is a column of the profile."""
        if fold(header) in ("name", "weapon", "weapons", "weapon name", "item"):
            return Target("name")
        for each in self._matches(header):
            if each.field in ("id", "faction", "source", "kind", "text", "costs") or fold(header) == "tags":
                return each
        if self._one_cost and all(each in _PRICE for each in fold(header).split() or [""]):
            return next(target for _, target in self._own if target.field == "costs")
        return Target("stats", header)

    def resembles_price(self, header: str) -> bool:
        """Whether a word of a header is nearly the name of a cost."""
        names = [fold(name) for name, target in self._own if target.field == "costs"]
        words = fold(header[:200]).split() if names else []
        return any(difflib.get_close_matches(each, [*names, *_PRICE], n=1, cutoff=0.81) for each in words)

    def is_misspelt(self, header: str) -> bool:
        """Whether an unknown header is so close to a known one that its column was meant to be read."""
        names = [fold(name) for name, _ in self._own + self._other]
        return bool(difflib.get_close_matches(fold(header[:200]), names, n=1, cutoff=0.8))

    def units_of(self, target: Target) -> list[str]:
        """The words that may stand beside a number of this column, as in “5 pts”."""
        names = [name for name, each in self._own + self._other if each == target]
        return names + (["points", "pts"] if target.field == "costs" and self._one_cost else [])

    def target(self, header: str) -> Target:
        """What a header means. Raises `WrongValue`."""
        found = self._matches(header)
        if len(found) > 1:
            choices = listed((f"“{each}”" for each in found), "or")
            raise WrongValue(f"The header “{header}” could mean several things. Write {choices}.")
        if not found:
            advice = did_you_mean(header, (name for name, _ in self._own + self._other))
            if not advice and fold(header) in ("type", "role", "keywords", "class"):
                advice = " For limits to count its values, head it “Tags”."
            elif not advice and fold(header) in ("spells", "powers", "skills"):
                advice = f" To list its values on the datasheet, head it “Section: {header}”."
            message = f"“{header[:60]}” is not a stat, trait, cost type or field of a unit.{advice}"
            raise WrongValue(f"{message} To leave the column out, start its header with “#”.")
        return found[0]

    def _matches(self, header: str) -> list[Target]:
        kind, _, key = (part.strip() for part in header.partition(":"))
        if key and kind.casefold() in _FREE:
            return [Target(_FREE[kind.casefold()], key)]
        # The closest spelling wins, since "Sv" and "Sv+" may be two stats.
        for typed in (header, re.sub(r"\s*\([^()]*\)$", "", header)):
            for names in (self._own, self._full, self._other):
                for form in (str.casefold, _squeezed):
                    wanted = form(typed)
                    if wanted and (found := [target for name, target in names if form(name) == wanted]):
                        return list(dict.fromkeys(found))
        names_weapons = _CARRIED.fullmatch(fold(header)) or OPTIONAL.fullmatch(fold(header))
        return [Target("weapons", header)] if names_weapons else []


def _squeezed(name: str) -> str:
    return fold(name).replace(" ", "")


def items(node: Node, *path: str) -> list[Node]:
    """The list that these keys lead to; empty if there is none."""
    value = _value(node, path)
    return value if isinstance(value, list) else []


def text(node: Node, *path: str) -> str:
    """The string that these keys lead to; empty if there is none."""
    value = _value(node, path)
    return value if isinstance(value, str) else ""


def _value(node: Node, path: tuple[str, ...]) -> object:
    for key in path:
        if not isinstance(node.value, dict) or key not in node.value:
            return None
        node = node.value[key]
    return node.value


def ids_by_name(nodes: Iterable[Node]) -> dict[str, str]:
    """The ids of these factions or sources, by name and by id."""
    named = [(text(each, "name"), text(each, "id") or slug(text(each, "name"))) for each in nodes]
    return dict(named) | {each: each for _, each in named}


def tags_in(node: Node) -> Iterator[str]:
    """Every tag that the YAML gives or tests."""
    if isinstance(node.value, dict):
        yield text(node, "tag")
        for key in ("tags", "tagged", "of", "without"):
            yield from map(text, items(node, key))
    for inner in node.value.values() if isinstance(node.value, dict) else items(node):
        yield from tags_in(inner)
