"""The profiles of a unit and its upgrades, gathered into tables for reading."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from importlib import import_module

from rules_py.lists.model import Profile
from rules_py.lists.profiles import profiles_of
from rules_py.lists.tree import Node, list_rules

#: A kind with a value longer than this is read as paragraphs, unless most of its columns are short.
LONG = 60
#: The longest value that is still a figure, and the longest heading that a column of words may be kept under.
FIGURE, HEADING = 9, 6
#: Imported by name, so that only the sites of imported games carry it to the browser.
EMPHASIS = "rules_py.lists.emphasis"


@dataclass(frozen=True)
class ProfileRow:
    """Like profiles, with how many selections have them."""

    name: str
    count: int
    #: A value for each of its table's columns.
    values: tuple[str, ...]
    #: The ids of the choices that have it, and of those with all that is around them.
    held_by: frozenset[str] = field(default=frozenset(), compare=False)
    within: frozenset[str] = field(default=frozenset(), compare=False)
    #: Its texts as imported data spells them, with marks of emphasis.
    marked: tuple[str, ...] = field(default=(), compare=False)

    def runs(self, value: str) -> list[tuple[str, str]]:
        """One of its values, cut where its style changes. One that a change has rewritten is plain."""
        spelt = (import_module(EMPHASIS).runs(each.strip()) for each in self.marked)
        return next((each for each in spelt if "".join(words for words, _ in each) == value), [(value, "")])


@dataclass(frozen=True)
class ProfileTable:
    """The profiles of one kind."""

    kind: str
    columns: tuple[str, ...]
    rows: tuple[ProfileRow, ...]

    @property
    def prose(self) -> bool:
        """Whether it is text to read, and not figures to compare."""
        long = any(len(value) > LONG for row in self.rows for value in row.values)
        return len(self.columns) < 2 or (len(self.columns) < 4 and long)

    @property
    def wordy(self) -> tuple[int, ...]:
        """The places of the columns that hold words: a long value, or a long heading over no figure."""
        found = []
        for place, column in enumerate(self.columns):
            values = [row.values[place] for row in self.rows]
            figures = any(letter.isdigit() for value in values for letter in value[:2])
            if max(map(len, values)) > FIGURE or (len(column) > HEADING and not figures):
                found.append(place)
        return tuple(found)


@dataclass(frozen=True)
class Gathered:
    """All that a unit shows. A rule whose text was changed has it as its only value."""

    tables: tuple[ProfileTable, ...]
    rules: tuple[Profile, ...]
    #: The names of its categories.
    keywords: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.tables or self.rules)


def gathered(unit: Node) -> Gathered:
    """The profiles of a selection and of all that is written on its line, counted for one of it."""
    held = [(node, profile) for node in unit.on_line for profile in profiles_of(node, offers=True)]
    counts = [(profile, node, max(node.number // max(unit.number, 1), 1)) for node, profile in held]
    categories = unit.game.list_index.categories
    keywords = tuple(categories[tag].name for tag in sorted(unit.tags) if tag in categories)
    return replace(_tabled(counts), keywords=keywords)


def _tabled(counted: Iterable[tuple[Profile, Node, int]]) -> Gathered:
    kinds: dict[str, dict[tuple[str, tuple[tuple[str, str], ...]], dict[Node, int]]] = {}
    rules: dict[tuple[str, ...], Profile] = {}
    marked: dict[object, tuple[str, ...]] = {}
    for profile, node, count in counted:
        if profile.rule:
            rules.setdefault((profile.name, profile.rule, *profile.values.values()), profile)
        else:
            row = (profile.name, tuple(profile.values.items()))
            kinds.setdefault(profile.kind, {}).setdefault(row, {})[node] = count
            if profile.spellings and list_rules(node.game).battlescribe:
                marked[row] = tuple(profile.spellings.values())
    tables = []
    for kind, rows in kinds.items():
        columns = tuple(
            dict.fromkeys(column for _, values in rows for column, text in values if text.strip())
        )
        made = (
            ProfileRow(
                name,
                _count(holders),
                tuple(dict(values).get(each, "") for each in columns),
                frozenset(node.selection.choice for node in holders),
                frozenset(each.selection.choice for node in holders for each in node.outwards()),
                marked.get((name, values), ()),
            )
            for (name, values), holders in rows.items()
        )
        tables.append(ProfileTable(kind, columns, tuple(made)))
    tables.sort(key=lambda each: each.prose)
    return Gathered(tuple(tables), tuple(sorted(rules.values(), key=lambda each: each.name.casefold())))


def _count(holders: dict[Node, int]) -> int:
    """A squad that repeats its models' profile is not one more of them."""
    around = {node.parent for node in holders if node and node.parent}
    return sum(count for node, count in holders.items() if node not in around)
