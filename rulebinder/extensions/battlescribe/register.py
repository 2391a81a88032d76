"""Gives everything in the data an id of the project's own, and counts what is not carried over.

An id is a name with a few characters drawn from BattleScribe's id, so it is the same in the next import.
An update also keeps the ids of what has been renamed.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from xml.etree.ElementTree import Element
from zlib import crc32

from rulebinder.extensions.battlescribe.data import DataFile, DataSet, name_of
from rulebinder.file_limits import unsafe_id
from rules_py.lists.index import STEP
from rules_py.names import bare_slug
from rules_py.records import Plain

#: The tag of nothing. A condition that names what the data does not have counts this.
ABSENT = "absent"
_OPTIONS = ("selectionEntry", "forceEntry", "forceEntryLink")
#: These are read only in their own lists.
_PLACED = (*_OPTIONS, "entryLink", "selectionEntryGroup", "costType")
_NAMED = (
    *_PLACED,
    *("categoryEntry", "characteristicType"),
    *("profileType", "rule", "profile", "infoGroup", "publication", "association", "catalogue", "gameSystem"),
)
#: Words that mean something to the list engine, and so cannot be the id of a cost type or a faction.
_TAKEN = (
    *("list", "unit", "force", "forces", "self", "itself", "parent", "ancestors", "same", "size", "game"),
    *("selections", "root-entry", "index", "glossary", "rules", "cost-limits", "on-offer", ABSENT),
)


class Unsupported(Exception):
    """A construct that the list engine has no words for. Its text names the kind."""


@dataclass
class Omissions:
    """What an import leaves out, counted by kind."""

    #: These could change a verdict, so a list that they touch is not checked.
    unsupported: Counter[str] = field(default_factory=Counter)
    #: Links and costs that name something the data does not have. BattleScribe passes over them too.
    dead: Counter[str] = field(default_factory=Counter)
    #: These change only how BattleScribe's or New Recruit's own screens look.
    cosmetic: Counter[str] = field(default_factory=Counter)
    #: Each file and link that could not be used, with the cause. A list that touches one is not checked.
    left_out: list[str] = field(default_factory=list)


class Register:
    """Finds elements by BattleScribe's ids."""

    def __init__(self, data: DataSet, former: Mapping[str, str] | None = None) -> None:
        """`former` is what `given` was after an earlier import of the game."""
        self.omissions = Omissions(left_out=list(data.left_out))
        #: The project's ids by BattleScribe's.
        self.given: dict[str, str] = {}
        #: Each condition that has been translated, by its tag and attributes.
        self.conditions: dict[tuple[str, ...], dict[str, Plain]] = {}
        self._former = dict(former or {})
        self._first: dict[str, Element] = {}
        self._later: dict[tuple[DataFile, str], Element] = {}
        self._ids: dict[Element, str] = {}
        self._repeats: Counter[str] = Counter()
        self._tries: dict[tuple[str, str], int] = {}
        self.file_of: dict[Element, DataFile] = {}
        for file in data.files:
            placed = file.placed()
            for tag in _NAMED:
                for element in file.tagged[tag]:
                    self.file_of[element] = file
                    if tag in _PLACED and element not in placed:
                        continue  # It is never written, so nothing may lead to it.
                    code = element.get("id", "")
                    if self._first.setdefault(code, element) is not element and code:
                        self._later.setdefault((file, code), element)
        self._first.pop("", None)
        # What has left the data frees its id, so a faction or a cost type that is made again gets it back.
        self._former = {key: own for key, own in self._former.items() if key in self._first or " " in key}
        self._keys = self._keys_of_twins(data)
        self._used = {*_TAKEN, *self._former.values()}
        self.shared = {
            element for file in data.files for element in file.root.iterfind("sharedSelectionEntries/*")
        }
        #: The ids of the forces that links lead to. Only New Recruit's data has any.
        self.linked_forces = {each.get("targetId") for each in self.file_of if each.tag == "forceEntryLink"}

    def _keys_of_twins(self, data: DataSet) -> dict[Element, str]:
        """Catalogues that share an id, or once did, are told apart by name."""
        twins: dict[str, list[Element]] = {}
        for file in data.catalogues:
            twins.setdefault(file.root.get("id", ""), []).append(file.root)
        keys: dict[Element, str] = {}
        for code, roots in twins.items():
            own = {root: f"{code} {name_of(root)}" for root in roots}
            if len(roots) == 1 and own[roots[0]] not in self._former:
                continue
            keys |= own
            if code in self._former and not any(key in self._former for key in own.values()):
                was = self._former.pop(code)
                heir = next((each for each in roots if _stem(name_of(each), 60) == was), roots[0])
                self._former[own[heir]] = was
            for root in roots[1:]:
                # What a catalogue asks about its own id, it asks about itself.
                self._first[own[root]] = root
                for each in root.iter("condition"):
                    if each.get("childId") == code:
                        each.set("childId", own[root])
            self._first[own[roots[0]]] = roots[0]
        return keys

    def find(self, code: str, near: DataFile | None = None) -> Element | None:
        """The element with an id. Of two with the same id, the one in the `near` file."""
        own = self._later.get((near, code)) if near and self._later else None
        return self._first.get(code) if own is None else own

    def id_of(self, element: Element) -> str:
        """The project's id for an element."""
        if element not in self._ids:
            plain = element.tag in ("catalogue", "gameSystem", "costType")
            key = code = element.get("id", "")
            if element in self._keys:
                key = self._keys[element]
            elif self._first.get(code) is not element:
                # The data gives this id to several things, which are told apart by file and order.
                file = self.file_of.get(element)
                key = f"{code} {file.root.get('id') if file else ''}"
                self._repeats[key] += 1
                key += f" {self._repeats[key]}"
            found = self._former.pop(key, "") or self.fresh(element.get("name", ""), code, plain=plain)
            self._ids[element] = self.given[key] = found
        return self._ids[element]

    def fresh(self, name: str, code: str, *, plain: bool = False) -> str:
        """An id that nothing else has; if `plain`, the name's slug alone when that is free."""
        stem = _stem(name, 60 if plain else 32)
        found = stem if plain and not unsafe_id(stem) else ""
        while not found or found in self._used:
            tries = self._tries[stem, code] = self._tries.get((stem, code), -1) + 1
            salt = f"{code}+{tries}" if tries else code
            found = f"{stem}-{crc32(salt.encode()) & 0xFFFFFF:06x}"
        self._used.add(found)
        return found

    def mark(self, code: str) -> str:
        """The test that finds selections of what has this id."""
        element = self.find(code)
        if element is None:
            return ABSENT
        if element.tag == "selectionEntryGroup" or self.links_group(element):
            return f"offer{STEP}{self.id_of(element)}"
        if element.tag in ("catalogue", "gameSystem"):
            return f"faction{STEP}{self.id_of(element)}"
        if element.tag == "entryLink":
            return ABSENT if self.target(element) is None else self.id_of(element)
        return self.id_of(element) if element.tag in (*_OPTIONS, "categoryEntry") else ABSENT

    def target(self, link: Element) -> Element | None:
        """What an entry link leads to, if that is an entry, a group or another link."""
        found = self.find(link.get("targetId", ""), self.file_of[link])
        fits = found is not None and found.tag in ("selectionEntry", "selectionEntryGroup", "entryLink")
        return found if fits else None

    def end(self, element: Element) -> Element | None:
        """The entry or group at the end of a chain of links."""
        found: Element | None = element
        seen = set()
        while found is not None and found.tag == "entryLink" and found not in seen:
            seen.add(found)
            found = self.target(found)
        return None if found in seen else found

    def is_entry(self, element: Element) -> bool:
        """Whether it is an entry, or a link that ends at one."""
        end = self.end(element)
        return end is not None and end.tag == "selectionEntry"

    def links_group(self, element: Element) -> bool:
        """Whether it is a link that ends at a group."""
        end = self.end(element) if element.tag == "entryLink" else None
        return end is not None and end.tag == "selectionEntryGroup"


@cache
def _stem(name: str, length: int) -> str:
    return bare_slug(name).encode()[:length].decode(errors="ignore").strip("-") or "entry"
