"""A whole data set, as the plain content of one game."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import cast
from xml.etree.ElementTree import Element

from rulebinder.extensions.battlescribe.catalogue_links import CatalogueLinks
from rulebinder.extensions.battlescribe.data import (
    MEMBERS,
    SHARED,
    DataFile,
    DataSet,
    FileFault,
    blaming,
    flag,
    name_of,
    numeral,
    within,
)
from rulebinder.extensions.battlescribe.entries import Entries, filled, fit, has_rules
from rulebinder.extensions.battlescribe.gaps import unknown_in_file
from rulebinder.extensions.battlescribe.links import check_links, cut_links
from rulebinder.extensions.battlescribe.new_factions import admit_new_factions
from rulebinder.extensions.battlescribe.profiles import Profiles
from rulebinder.extensions.battlescribe.queries import (
    MODEL_OR_UNIT,
    ROOT_ENTRY,
    SUBTYPE_TAGS,
    TYPE_TAGS,
    Fields,
)
from rulebinder.extensions.battlescribe.register import ABSENT, Omissions, Register
from rulebinder.extensions.battlescribe.sheets import Sheets
from rulebinder.progress import tracked
from rules_py.game import CONTENT_FORMAT
from rules_py.lists.game import ListGame
from rules_py.names import fold
from rules_py.records import from_plain

_RULES = (
    {
        "name": "Cost limits",
        "id": "cost-limits",
        "text": "A list spends no more of each cost than the limit that the players agreed for it.",
    },
    {
        "name": "Choices on offer",
        "id": "on-offer",
        "text": "A list takes only what its faction offers, in the numbers that each entry allows.",
    },
)
_OWN_TAGS = {
    **{tag: kind.title() for kind, tag in (TYPE_TAGS | SUBTYPE_TAGS).items()},
    MODEL_OR_UNIT: "Model or unit",
    ROOT_ENTRY: "Top selection",
    "force": "Force",
    ABSENT: "Not in the data",
}


@dataclass(frozen=True)
class Translation:
    """A game as `to_plain` would store it, in the pieces that are written as files."""

    #: What `game.yaml` holds.
    game: Fields
    #: Top-level collections, by the id of the catalogue or system that they came from.
    sheets: dict[str, dict[str, list[Fields]]]
    #: The names of those catalogues.
    names: dict[str, str]
    omissions: Omissions
    #: The project's ids by BattleScribe's, for the next import to keep.
    ids: dict[str, str] = field(default_factory=dict)
    #: The catalogues that turned out to be flawed.
    unused: tuple[DataFile, ...] = ()

    def whole(self) -> ListGame:
        """The game itself, without the loader's checks."""
        from rulebinder.extension_set import extensions_for  # An import starts sooner without them.

        plain = dict(self.game)
        for sheet in self.sheets.values():
            for name, items in sheet.items():
                plain[name] = [*plain.get(name, ()), *items]
        return cast(ListGame, from_plain(extensions_for(None).game, plain))


def translate(
    data: DataSet, done: Callable[[DataFile], None] = lambda file: None, ids: Mapping[str, str] | None = None
) -> Translation:
    """Translate every file, calling `done` after each. `ids` are those of an earlier translation."""
    unused: list[DataFile] = []
    while True:
        try:
            return replace(_Translator(data, ids).run(done), unused=tuple(unused))
        except FileFault as fault:
            if fault.file is data.system:
                raise
            # Others may link into it, so the rest is translated afresh.
            unused.append(fault.file)
            rest = tuple(each for each in data.catalogues if each is not fault.file)
            data = DataSet(data.system, rest, (*data.left_out, fault.message))


class _Translator:
    def __init__(self, data: DataSet, ids: Mapping[str, str] | None) -> None:
        self.data, self.register = data, Register(data, ids)
        check_links(data, self.register)
        admit_new_factions(data, self.register)
        self.links = CatalogueLinks(data, self.register)
        self.sheets = Sheets(data, self.register)
        self.profiles = Profiles(self.register, self.sheets)
        ends = (self.register.end(each) for file in data.files for each in within(file.root, *MEMBERS))
        paged = {each for each in ends if each is not None}
        self.entries = Entries(self.register, self.sheets, self.profiles, paged, self.links)
        forces = (
            each
            for file in data.files
            for tag in ("forceEntry", "forceEntryLink")
            for each in file.tagged[tag]
        )
        #: A force's link to a category builds on its quotas, also where another force holds the category.
        self.linked_categories = {
            link.get("targetId") for each in forces for link in within(each, "categoryLinks")
        }
        self.forces: dict[DataFile, list[str]] = {}
        #: The profiles and rules at each file's top, and what is not supported there.
        self.said: dict[DataFile, list[Fields]] = {}
        self.unsupported: dict[DataFile, list[str]] = {}
        self.categories: list[Fields] = []
        self.written: set[str] = set()

    def run(self, done: Callable[[DataFile], None]) -> Translation:
        data, register = self.data, self.register
        costs = self._cost_types()
        for file in tracked(data.files, "Translating"):
            with blaming(file):
                self._file(file)
            done(file)
        for file in [each for each in data.catalogues if not flag(each.root, "library")] or [data.system]:
            self._faction(file)
        self._mark_terms()
        system = data.system.root
        own = [{"tag": tag, "name": name, "hidden": True} for tag, name in _OWN_TAGS.items()]
        game = {
            "format": CONTENT_FORMAT,
            "name": name_of(system),
            "id": register.id_of(system),
            "sources": [_source(system)],
            "rules": list(_RULES),
            "lists": {
                "costs": costs,
                "offer_rule": "on-offer",
                "chained_tags": True,
                **({"change_order": "operation"} if _is_new_recruits(data) else {}),
                "battlescribe": {
                    "code": system.get("id", ""),
                    "name": name_of(system),
                    "revision": system.get("revision", ""),
                    "profile_types": _profile_types(data),
                    **filled({"publications": _publications(data.files), "spellings": _spellings(register)}),
                },
                "categories": [
                    {"tag": "list", "limits": [_limit(each) for each in costs]},
                    *own,
                    *self.categories,
                ],
            },
        }
        names = {register.id_of(file.root): name_of(file.root) for file in data.files}
        # In the order in which the loader reads their files.
        sheets = dict(sorted(self.sheets.content.items(), key=lambda pair: f"{pair[0]}."))
        return Translation(game, sheets, names, register.omissions, register.given)

    def _cost_types(self) -> list[Fields]:
        """Points come first, since the first type gives a list its total."""
        found = []
        for kind in (each for file in self.data.files for each in within(file.root, "costTypes")):
            if self.register.find(kind.get("id", "")) is kind:
                with blaming(self.register.file_of[kind], kind):
                    limit = numeral(kind.get("defaultCostLimit", "-1"))
                fields = {"id": self.register.id_of(kind), "name": name_of(kind), "code": kind.get("id")}
                found.append(
                    filled({**fields, "limit": "" if "-" in limit else limit, "hidden": flag(kind, "hidden")})
                )
                if modifiers := len(kind.findall(".//modifier")):
                    self.register.omissions.cosmetic["a modifier that shows or hides a cost type"] += (
                        modifiers
                    )
        found.sort(key=lambda each: (fold(each["name"]) not in ("pts", "points"), "hidden" in each))
        return found or [
            {"id": self.register.fresh("points", "", plain=True), "name": "Points", "hidden": True}
        ]

    def _file(self, file: DataFile) -> None:
        root, entries, own = file.root, self.entries, self.register.id_of(file.root)
        for element in within(root, "sharedProfiles", "sharedRules"):
            if element in self.register.file_of:
                self.profiles.share(element)
        for offer in entries.members(within(root, *SHARED), file).get("offers", ()):
            self.sheets.add(file, "offers", offer)
        tops = list(within(root, *MEMBERS))
        for name, exported in (("entries", True), ("own-entries", False)):
            members = entries.members(
                (each for each in tops if (each.get("import") != "false") == exported), file
            )
            self._share(
                file, fit(f"{own}-{name}", name_of(root), tags=["unit", ROOT_ENTRY], **members), members
            )
        quotas, listed = [], set(within(root, "categoryEntries"))
        for category in file.tagged["categoryEntry"]:
            if self.register.find(category.get("id", "")) is category:
                self.categories.append(self._category(category, file))
            if has_rules(category) and (category in listed or category.get("id") in self.linked_categories):
                offer = entries.category_quotas(category, file)
                self.sheets.add(file, "offers", offer)
                quotas += [_variant(offer["id"], offer["name"])] * (category in listed)
        self._share(file, fit(f"{own}-categories", name_of(root), offers=quotas), quotas)
        entries.forces(root, file, ["sharedForceEntries"])
        self.forces[file] = entries.forces(root, file)
        self.unsupported[file] = [
            *unknown_in_file(self.register, root),
            *file.flaws,
            *cut_links(root),
        ]
        self.said[file] = self.profiles.of(root, file, self.unsupported[file])

    def _share(self, file: DataFile, offer: Fields, content: object) -> None:
        if content:
            self.sheets.add(file, "offers", offer)
            self.written.add(offer["id"])

    def _category(self, category: Element, file: DataFile) -> Fields:
        fields = {"tag": self.register.id_of(category), "name": name_of(category), "code": category.get("id")}
        return filled(
            {**fields, "hidden": flag(category, "hidden"), "profiles": self.profiles.of(category, file, [])}
        )

    def _faction(self, file: DataFile) -> None:
        system, id_of = self.data.system, self.register.id_of
        imported = dict.fromkeys((*self.links.reached(file, imports=True), system))
        linked = dict.fromkeys((*self.links.reached(file, imports=False), system))
        wanted = [(file, "own-entries"), *((each, "entries") for each in imported)]
        wanted += [(each, "categories") for each in linked]
        offers = [(f"{id_of(each.root)}-{name}", name_of(each.root)) for each, name in wanted]
        forces = [force for each in (system, *imported) for force in self.forces[each]]
        forces.sort(key=self.entries.places.__getitem__)
        faction = {
            "name": name_of(file.root),
            "id": id_of(file.root),
            "code": file.root.get("id", ""),
            "revision": file.root.get("revision", ""),
            "publications": list(_publications((file, *linked))),
            "offers": [fit("forces", "Forces", choices=list(dict.fromkeys(forces)))],
            "brings": [_variant(*each) for each in offers if each[0] in self.written],
            "profiles": [profile for each in imported for profile in self.said[each]],
            "unsupported": [
                *dict.fromkeys(kind for each in linked for kind in self.unsupported[each]),
                *self.links.gaps_of_faction(file),
            ],
        }
        self.sheets.add_entry(file, "factions", filled(faction))

    def _mark_terms(self) -> None:
        """A rule's name links by itself when no other rule has it."""
        rules = [rule for sheet in self.sheets.content.values() for rule in sheet.get("rules", ())]
        names = Counter(fold(rule["name"]) for rule in (*rules, *_RULES))
        for rule in rules:
            if names[fold(rule["name"])] == 1 and len(fold(rule["name"])) > 2 and rule["text"]:
                rule["term"] = True


def _is_new_recruits(data: DataSet) -> bool:
    """Only New Recruit's editor writes a `type` on a file's top element."""
    return any("type" in file.root.attrib or file.name.lower().endswith(".json") for file in data.files)


def _variant(base: str, name: str) -> Fields:
    return fit(f"from-{base}", name, base=base)


def _profile_types(data: DataSet) -> dict[str, dict[str, str]]:
    """The ids that a roster's profiles carry. Of two types with one name, the first keeps its ids."""
    found: dict[str, dict[str, str]] = {}
    for kind in (each for file in data.files for each in within(file.root, "profileTypes")):
        codes = found.setdefault(name_of(kind), {"": kind.get("id", "")})
        for column in within(kind, "characteristicTypes"):
            codes.setdefault(name_of(column), column.get("id", ""))
    return found


def _publications(files: Iterable[DataFile]) -> dict[str, str]:
    books = (each for file in files for each in within(file.root, "publications"))
    return {each.get("id", ""): name_of(each) for each in books if each.get("id")}


def _spellings(register: Register) -> dict[str, str]:
    """The names that `name_of` tidies. A profile keeps its own, and a roster names no link or group."""
    unnamed = ("profile", "rule", "entryLink", "selectionEntryGroup", "infoGroup")
    named = ((each, each.get("name")) for each in register.file_of if each.tag not in unnamed)
    return {each.get("id", ""): name for each, name in named if name and name != name_of(each)}


def _source(system: Element) -> Fields:
    author = " ".join(system.get("authorName", "").split())
    note = f"Revision {system.get('revision', '1')}" + (f", by {author}." if author else ".")
    return {"id": "battlescribe", "kind": "community", "name": "BattleScribe data", "note": note}


def _limit(cost: Fields) -> Fields:
    name = cost["name"].replace("{", "(").replace("}", ")")
    return {
        "id": cost["id"],
        "rule": "cost-limits",
        "count": {"sum": cost["id"]},
        "at_most": {"sum": f"limit:{cost['id']}"},
        "message": f"The list is {{by}} {name} over its limit of {{bound}}.",
    }
