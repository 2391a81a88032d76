"""BattleScribe's data as the importer holds it: one element tree a file."""

import re
from collections import defaultdict
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from functools import cache, cached_property
from xml.etree.ElementTree import Element

from rules_py.errors import Unreadable

MEMBERS = ("selectionEntries", "entryLinks", "selectionEntryGroups")
SHARED = ("sharedSelectionEntries", "sharedSelectionEntryGroups")
FORCES = ("forceEntries", "forceEntryLinks")
_MAX_DIGITS = 15
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ufeff]")


@dataclass(frozen=True, eq=False)
class DataFile:
    """A game system or a catalogue. Its tags have no namespace."""

    #: The file's name, for errors.
    name: str
    root: Element
    #: Why no list that draws on it can be checked.
    flaws: tuple[str, ...] = ()

    @cached_property
    def tagged(self) -> dict[str, list[Element]]:
        """Its elements by tag, in the file's order. Any tag may be asked for."""
        found: dict[str, list[Element]] = defaultdict(list)
        for element in self.root.iter():
            found[element.tag].append(element)
        return found

    def placed(self) -> set[Element]:
        """The entries, groups, links, forces and cost types that stand where they are read."""
        found = set(within(self.root, "costTypes"))
        for tops, holders in ((SHARED, MEMBERS), (("sharedForceEntries",), FORCES)):
            level = within(self.root, *tops, *holders)
            while level:
                found.update(each for each in level if each.tag.startswith("force") == (holders is FORCES))
                level = [inner for each in level for inner in within(each, *holders)]
        return found


@dataclass(frozen=True)
class DataSet:
    """A game system with its catalogues."""

    system: DataFile
    catalogues: tuple[DataFile, ...]
    #: Each file that could not be used, with the cause.
    left_out: tuple[str, ...] = ()

    @property
    def files(self) -> tuple[DataFile, ...]:
        """The system, then the catalogues."""
        return (self.system, *self.catalogues)


class FileFault(Unreadable):
    """An error that lies in one file, and names it."""

    def __init__(self, file: DataFile, cause: str) -> None:
        super().__init__(f"{file.name}: {cause}")
        self.file = file


class blaming:
    """Put a file's name, and an element's, before an error. Where a link leaves the file, the inner wins."""

    def __init__(self, file: DataFile, element: Element | None = None) -> None:
        self._file, self._element = file, element

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if error and isinstance(error, Unreadable) and not isinstance(error, FileFault):
            inside = "" if self._element is None else f"In “{name_of(self._element)[:80]}”: "
            raise FileFault(self._file, f"{inside}{error.message}") from None


def within(element: Element, *holders: str) -> list[Element]:
    """The items of an element's lists with these tags, in the order of the tags."""
    items: list[Element] = []
    for holder in holders:
        found = element.find(holder)
        if found is not None:
            items += found[:]
    return items


def flag(element: Element, name: str) -> bool:
    """An attribute that is false unless set."""
    return element.get(name) in ("true", "1")


def name_of(element: Element) -> str:
    """An element's name on one line. It is never empty."""
    return _one_line(element.get("name", ""))


@cache
def _one_line(name: str) -> str:
    return " ".join(_CONTROL.sub(" ", name).split()) or "Unnamed"


@cache
def numeral(text: str) -> str:
    """A number in its shortest form."""
    try:
        value = Decimal(text.strip() or 0)
    except InvalidOperation:
        raise Unreadable(f"“{text[:30]}” is not a number.") from None
    if not value.is_finite() or (value and not -_MAX_DIGITS <= value.adjusted() < _MAX_DIGITS):
        raise Unreadable(f"“{text[:30]}” is not a number of at most {_MAX_DIGITS} digits.")
    return format(value.normalize() + 0, "f")
