"""Profiles as a datasheet shows them: a table for each kind, or named paragraphs when it is all prose."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from markupsafe import Markup

from rulebinder.extensions.lists.datasheets.terms import TermLinker
from rules_py.lists.game import ListGame
from rules_py.lists.game_profile import matches
from rules_py.lists.model import Profile
from rules_py.lists.profile_tables import HEADING, ProfileRow
from rules_py.lists.rewriting import all_rewritten
from rules_py.lists.sending import applying
from rules_py.lists.stat_line import ability_columns
from rules_py.lists.tree import Node

#: A column with a longer value than this is words, and takes a line of its own on a phone.
_FIGURE = 11
#: The characters that the figures of one row may share there.
_PHONE = 56


@dataclass(frozen=True)
class Found:
    """A profile as it stands in a new list."""

    profile: Profile
    #: The ids of the rules that come with it.
    rules: tuple[str, ...] = ()
    #: The option that brings it, unless the unit always has it.
    option: str = ""
    #: The ids of the choice that has it, and then of those around that.
    holders: tuple[str, ...] = ()


@dataclass(frozen=True)
class Row:
    """A profile with its terms linked."""

    name: str
    cells: tuple[Markup, ...]
    #: Empty when the unit starts with it.
    option: str


@dataclass(frozen=True)
class Table:
    """The profiles of one kind. The columns of figures come first."""

    kind: str
    columns: tuple[str, ...]
    #: How many of the columns are figures; with none, the rows are shown as paragraphs.
    figures: int
    rows: tuple[Row, ...]


def rows_by_tag(game: ListGame, tags: Collection[str]) -> tuple[Profile, ...]:
    """The weapons and the like that a handwritten game's categories give to these tags."""
    categories = game.lists.categories if game.lists and not game.is_imported else ()
    return tuple(one for each in categories if each.tag in tags for one in each.profiles if not one.rule)


def shown(node: Node, written: Iterable[Profile]) -> Iterator[Profile]:
    """Those of some profiles that are not hidden at a node, after their own changes."""
    for profile in map(node.game.list_index.profile, written):
        applied = list(applying(profile.changes, node))
        hidden = [profile.hidden, *(change.hidden for change, _ in applied if change.hidden is not None)]
        if not hidden[-1]:
            name = all_rewritten({"name": profile.name}, applied)["name"]
            values = all_rewritten(profile.values, applied)
            yield replace(profile, name=name, values=values) if applied else profile


class Linker(TermLinker):
    """What all of a game's tables share: their linked texts, and which columns hold words."""

    @cached_property
    def census(self) -> tuple[Counter[str], frozenset[tuple[str, str]]]:
        """How many profiles each kind has, and the columns that often hold words: all sheets then agree."""
        index = self._game.list_index
        held = (profile for each in index.options.values() for profile in each.profiles)
        profiles = [each for each in (*index.profiles.values(), *held) if each.values]
        kinds = Counter(each.kind for each in profiles)
        long = Counter(
            (e.kind, key) for e in profiles for key, text in e.values.items() if len(text) > _FIGURE
        )
        return kinds, frozenset(key for key, count in long.items() if count * 10 > kinds[key[0]])


def with_ability_stats(game: ListGame, found: list[Found], keywords: list[str]) -> list[Found]:
    """A unit's profiles, its stat line first, with the columns that its abilities give."""
    kinds = game.game_profile.stat_kinds
    models = [each for each in found if matches(each.profile.kind, kinds)]
    own = {each.option for each in models}
    others = [each for each in found if not matches(each.profile.kind, kinds)]
    # What an optional model brings is its own, and no other's.
    abilities = [each for each in others if not each.option or each.option in own]
    abilities += [Found(Profile(name=each)) for each in keywords]
    for column, values in _ability_columns(game, models, abilities):
        models = [
            replace(each, profile=replace(each.profile, values={**each.profile.values, column: value}))
            if column not in each.profile.values
            else each
            for each, value in zip(models, values, strict=True)
        ]
    return [*models, *others]


def _ability_columns(
    game: ListGame, models: list[Found], abilities: list[Found]
) -> Iterator[tuple[str, list[str]]]:
    def row(each: Found) -> ProfileRow:
        values = tuple(each.profile.values.values())
        return ProfileRow(each.profile.name, 1, values, frozenset(each.holders[:1]), frozenset(each.holders))

    return ability_columns(game, [*map(row, models)], [*map(row, abilities)])


def tables(found: Iterable[Found], linker: Linker) -> tuple[Table, ...]:
    """A table for each kind, those with figures first. A profile that comes twice is shown once."""
    kinds: dict[str, dict[object, Found]] = {}
    for each in found:
        if not each.profile.rule:
            rows = kinds.setdefault(each.profile.kind, {})
            key = (each.profile.name, *each.profile.values.items())
            if key not in rows or not each.option:
                rows[key] = each
    made = (_table(kind, list(rows.values()), linker) for kind, rows in kinds.items())
    # The first that is met is the stat line. The rest go from the game's commonest kind to its rarest.
    ordered = sorted(made, key=lambda table: (not table.figures, all(row.option for row in table.rows)))
    rest = sorted(ordered[1:], key=lambda table: (not table.figures, -linker.census[0][table.kind]))
    return (*ordered[:1], *rest)


def _is_words(column: str, found: list[Found]) -> bool:
    """Keywords, however short: a long heading over values that all start with a word."""
    values = [value for each in found if (value := each.profile.values.get(column, "")).strip("-–")]
    return len(column) > HEADING and bool(values) and all(value[:3].isalpha() for value in values)


def _table(kind: str, found: list[Found], linker: Linker) -> Table:
    widths: dict[str, int] = {}
    for each in found:
        for column, value in each.profile.values.items():
            widths[column] = max(widths.get(column, 0), len(value))
    used = [column for column in widths if widths[column]]
    room = min(_FIGURE, _PHONE // max(len(used), 1))
    long = {column for column in used if widths[column] > room or (kind, column) in linker.census[1]}
    words = [column for column in used if column in long or _is_words(column, found)]
    figures = [column for column in used if column not in words]
    if len(figures) + len(words) == 1:
        figures, words = [], [*figures, *words]
    columns = (*figures, *words)

    def cells(each: Found) -> tuple[Markup, ...]:
        values, marked = each.profile.values, each.profile.spellings
        return tuple(linker.linked(values.get(key, ""), each.rules, marked.get(key, "")) for key in columns)

    rows = (Row(each.profile.name, cells(each), each.option) for each in found)
    return Table(kind, columns, len(figures), tuple(sorted(rows, key=lambda row: bool(row.option))))
