"""Entries, groups, links and forces, as options and offers."""

from collections.abc import Iterable
from copy import deepcopy
from decimal import Decimal
from xml.etree.ElementTree import Element

from rulebinder.extensions.battlescribe.associations import associations
from rulebinder.extensions.battlescribe.catalogue_links import CatalogueLinks
from rulebinder.extensions.battlescribe.constraints import quota
from rulebinder.extensions.battlescribe.data import (
    FORCES,
    MEMBERS,
    SHARED,
    DataFile,
    blaming,
    flag,
    name_of,
    numeral,
    within,
)
from rulebinder.extensions.battlescribe.defaults import lowered_minimum, set_default
from rulebinder.extensions.battlescribe.gaps import note_unknown
from rulebinder.extensions.battlescribe.links import cut_links
from rulebinder.extensions.battlescribe.modifiers import changes, note, stacks_at_start
from rulebinder.extensions.battlescribe.profiles import Profiles
from rulebinder.extensions.battlescribe.prose import markdown
from rulebinder.extensions.battlescribe.queries import MODEL_OR_UNIT, SUBTYPE_TAGS, TYPE_TAGS, Fields
from rulebinder.extensions.battlescribe.register import Register, Unsupported
from rulebinder.extensions.battlescribe.sheets import Sheets
from rulebinder.extensions.battlescribe.twice_linked import offered_twice


class Entries:
    """Translates what can be chosen. Each option is added to its file's sheet, and named by its id."""

    def __init__(
        self,
        register: Register,
        sheets: Sheets,
        profiles: Profiles,
        paged: set[Element],
        links: CatalogueLinks,
    ) -> None:
        """`paged` are the entries that get pages."""
        self._links = links
        self._register, self._sheets, self._profiles, self._paged = register, sheets, profiles, paged
        self._grouped: set[Element] = set()
        self._twice = offered_twice(register)
        #: Where each force that was written stands in a menu, by its id.
        self.places: dict[str, int] = {}
        files = set(register.file_of.values())
        shared = {each for file in files for each in within(file.root, *SHARED)}
        #: What is linked to although it is written inside something else.
        self._borrowed = {
            register.target(each) for each in register.file_of if each.tag == "entryLink"
        } - shared

    def members(self, elements: Iterable[Element], file: DataFile) -> Fields:
        """The `choices` and `offers` that some entries, links and groups make."""
        choices, offers = [], []
        for element in sorted(elements, key=_place):
            end = self._register.end(element)
            if end is None:
                self._register.omissions.dead["entry link"] += 1
                # Nothing offers what it holds, but other links may lead there.
                self.members(within(element, *MEMBERS), file)
            elif end.tag == "selectionEntryGroup":
                offers.append(self.offer(element, file))
            else:
                choices.append(self.option(element, file))
        return filled({"choices": choices, "offers": offers})

    def option(self, element: Element, file: DataFile) -> str:
        """Write an entry, or a link to one."""
        option = self._common(element, file)
        kind = element.get("type", "upgrade")
        if element.tag == "selectionEntry":
            types = [
                TYPE_TAGS.get(kind, TYPE_TAGS["upgrade"]),
                *[MODEL_OR_UNIT] * (kind in ("unit", "model")),
            ]
            types += [SUBTYPE_TAGS[each] for each in SUBTYPE_TAGS if each in (kind, element.get("subType"))]
            option["tags"] = [*types, *option.get("tags", ())]
        if gaps := self._links.gaps_of(element, file):
            option["unsupported"] = [*option.get("unsupported", ()), *gaps]
        held = within(element, *MEMBERS)
        inside = self.members(held, file) if held else {}
        own = "more-options" if element.tag == "entryLink" else "options"
        direct = [fit(own, "Options", choices=inside["choices"])] if "choices" in inside else []
        with blaming(file, element):
            costs, stacks = self._costs(element), stacks_at_start(element.get("defaultAmount", ""))
            step = int(Decimal(numeral(element.get("step", ""))))
        option |= filled(
            {
                "size": int(kind == "model"),
                "costs": costs,
                "heading": self._heading(element),
                "collective": flag(element, "collective"),
                "start": sum(stacks) or lowered_minimum(option),
                "stacks": stacks if stacks[1:] else [],
                "step": step if step > 1 else 0,
                "offers": [*direct, *inside.get("offers", ())],
            }
        )
        if element not in self._paged:
            self._sheets.add(file, "parts", option)
        else:
            if cite := self._profiles.cite(element):
                option["facts"] = {"Book": markdown(cite)}
            is_unit = kind != "upgrade" or self._holds_models(element)
            self._sheets.add_entry(file, "units" if is_unit else "options", option)
        return str(option["id"])

    def _holds_models(self, element: Element) -> bool:
        waiting, seen = [element], {element}
        while waiting:
            each = waiting.pop()
            if each.get("type") == "model":
                return True
            target = self._register.target(each) if each.tag == "entryLink" else None
            inside = {*within(each, *MEMBERS), *([] if target is None else [target])} - seen
            seen |= inside
            waiting += inside
        return False

    def offer(self, element: Element, file: DataFile) -> Fields:
        """A group, or a link to one."""
        offer = {**self._common(element, file), "control": "fit"}
        self._grouped.update(within(element, "entryLinks"))
        offer |= self.members(within(element, *MEMBERS), file)
        set_default(self._register, element, offer)
        if gaps := self._links.gaps_of(element, file):
            # An offer inside it, so that a list from which the group is hidden is still checked.
            lost = fit(f"{offer['id']}-missing", offer["name"], unsupported=gaps)
            offer["offers"] = [*offer.get("offers", ()), lost]
        if element in self._borrowed:
            self._sheets.add(file, "offers", deepcopy(offer))
        return offer

    def forces(self, holder: Element, file: DataFile, lists: Iterable[str] = FORCES) -> list[str]:
        """Write the forces that a file or a force holds or links to."""
        ids = []
        for element in sorted(within(holder, *lists), key=_place):
            linked = element.tag == "forceEntryLink"
            target = self._register.find(element.get("targetId", ""), file) if linked else element
            if target is None or target.tag != "forceEntry":
                self._register.omissions.dead["force link"] += 1
                self.forces(element, file)  # Nothing offers what it holds, but other links may lead there.
                continue
            force = self._force(element, file)
            if linked:
                force |= {"name": name_of(target), "base": self._register.id_of(target)}
                self._sheets.add(file, "parts", force)
            else:
                self._sheets.add_entry(file, "options", {**force, "kind": "force", "tags": ["unit", "force"]})
            ids.append(force["id"])
            self.places[force["id"]] = _place(element)
        return ids

    def _force(self, element: Element, file: DataFile) -> Fields:
        force, linked = self._common(element, file), element.tag == "forceEntryLink"
        if linked or element.get("id") in self._register.linked_forces:
            force["quotas"] = [_of_linked_force(each) for each in force.get("quotas", ())]
        links = [self._category(each, file) for each in within(element, "categoryLinks", "categoryEntries")]
        offers = [each for each in links if each]
        with blaming(file, element):
            force |= {"force": True, "costs": self._costs(element)}
        force["headings"] = [each["counts"] for each in offers]
        if inner := self.forces(element, file):
            label = " ".join(element.get("childForcesLabel", "").split()) or "Forces"
            offers.append(fit("more-forces" if linked else "forces", label, choices=inner))
        return filled({**force, "offers": offers})

    def category_quotas(self, category: Element, file: DataFile) -> Fields:
        """A category's own constraints, as an offer that counts its tag."""
        found, tag = self._terms(category, file), self._register.mark(category.get("id", ""))
        bounding = [each for each in found.get("changes", ()) if "hidden" not in each]
        # A hidden category is one whose name is not shown. Its constraints hold all the same.
        unsupported = found.get("unsupported", [])
        if any(each.keys() & {"costs", "tags", "drops", "affects"} for each in bounding):
            note(self._register, Unsupported("a category’s modifier of costs or of entries"), unsupported)
        kept = {"quotas": found.get("quotas"), "changes": bounding, "unsupported": unsupported}
        kept["code"] = category.get("id")
        return fit(f"{self._register.id_of(category)}-quotas", name_of(category), counts=tag, **filled(kept))

    def _category(self, link: Element, file: DataFile) -> Fields:
        """What a force says of a category. Format 2.00 writes the category itself there."""
        own = link.tag == "categoryEntry"
        category = link if own else self._register.find(link.get("targetId", ""), file)
        if category is None or category.tag != "categoryEntry":
            self._register.omissions.dead["category link"] += 1
            return {}
        tag = self._register.mark(category.get("id", ""))
        offer = fit(f"under-{tag}", name_of(category), counts=tag, **self._terms(link, file))
        if "quotas" in offer and link.get("id") and not own:
            offer["code"] = link.get("id")
        if self._costs(link) or self._costs(category):
            note(self._register, Unsupported("a category’s own cost"), offer.setdefault("unsupported", []))
        if not own and category.find("constraints/*") is not None:
            offer["base"] = f"{self._register.id_of(category)}-quotas"
        return offer

    def _common(self, element: Element, file: DataFile) -> Fields:
        register, code = self._register, element.get("id", "")
        end = register.end(element)
        found: Fields = {"name": name_of(element if end is None else end), "id": register.id_of(element)}
        if element.tag == "entryLink" and (target := register.target(element)) is not None:
            found["base"] = register.id_of(target)
        tags = [] if element.tag.startswith("forceEntry") else self._tags(element)
        if code and register.find(code) is not element and end is not None and end.tag == "selectionEntry":
            # The data gives one id to two things, and its conditions count both.
            tags.append(register.mark(code))
        if (end is None or end.tag != "selectionEntryGroup") and (cite := self._profiles.cite(element)):
            found["cite"] = cite
        if code:
            found["code"] = code
        if tags:
            found["tags"] = tags
        return found | self._terms(element, file)

    def _terms(self, element: Element, file: DataFile) -> Fields:
        register = self._register
        quotas: list[Fields] = []
        unsupported: list[str] = []
        with blaming(file, element):
            for constraint in within(element, "constraints"):
                try:
                    quotas += filter(None, [quota(register, constraint, element)])
                except Unsupported as kind:
                    note(register, kind, unsupported)
            if element in self._grouped:
                # One weapon is often linked in two groups, each link with a limit for that group.
                quotas = [each if "within" in each else {**each, "alone": True} for each in quotas]
            if element in self._twice:
                quotas = [
                    {**each, "apart": True} if each.get("alone") and "within" not in each else each
                    for each in quotas
                ]
            note_unknown(register, element, unsupported)
            terms = {
                "hidden": flag(element, "hidden"),
                "quotas": quotas,
                "changes": changes(register, element, unsupported),
                "profiles": self._profiles.of(element, file, unsupported),
                "associations": register.is_entry(element)
                and associations(register, element, file, unsupported),
            }
        unsupported += (cut := cut_links(element))
        if cut or (unsupported and self._has_minimum(element)):
            # What was left out might make it compulsory, so it is looked at even when none is taken.
            quotas.append({"at_least": "0"})
        return filled({**terms, "unsupported": unsupported})

    def _has_minimum(self, element: Element) -> bool:
        holders = [each for each in (element, self._register.end(element)) if each is not None]
        return any(each.get("type") != "max" for holder in holders for each in within(holder, "constraints"))

    def _tags(self, element: Element) -> list[str]:
        codes = [each.get("targetId", "") for each in within(element, "categoryLinks")]
        codes += [
            each for each in [element.get("categoryEntryId", "(No Category)")] if each != "(No Category)"
        ]
        tags = [self._tag(each) for each in codes]
        if dead := tags.count(""):
            self._register.omissions.dead["category link"] += dead
        return [each for each in dict.fromkeys(tags) if each]

    def _heading(self, element: Element) -> str:
        primary = (each for each in within(element, "categoryLinks") if flag(each, "primary"))
        return self._tag(
            next((each.get("targetId", "") for each in primary), element.get("categoryEntryId", ""))
        )

    def _tag(self, code: str) -> str:
        category = self._register.find(code)
        return (
            self._register.id_of(category) if category is not None and category.tag == "categoryEntry" else ""
        )

    def _costs(self, element: Element) -> dict[str, str]:
        costs = {}
        for cost in within(element, "costs"):
            kind = self._register.find(cost.get("typeId") or cost.get("costTypeId", ""))
            amount = numeral(cost.get("value", "0"))
            if kind is None or kind.tag != "costType":
                if amount != "0":
                    self._register.omissions.dead["cost type"] += 1
            elif amount != "0" or element.tag in ("entryLink", "forceEntryLink"):
                costs[self._register.id_of(kind)] = amount
        return costs


def has_rules(category: Element) -> bool:
    """Whether a category does more than name things."""
    changing = any(each.get("field") != "hidden" for each in category.iterfind("modifiers/*"))
    return changing or any(category.find(path) is not None for path in ("constraints/*", "modifierGroups/*"))


def _of_linked_force(quota: Fields) -> Fields:
    """Its limit in a roster is on such forces, though the data may call them selections."""
    counts_forces = quota.get("within") == "list" and quota.get("sum", "forces") == "forces"
    return {**quota, "sum": "forces", "subforces": True} if counts_forces else quota


def fit(offer_id: str, name: str, **fields: object) -> Fields:
    """An offer whose choices are taken as their quotas allow, as all of BattleScribe's are."""
    return {"id": offer_id, "name": name, "control": "fit", **fields}


def filled(fields: Fields) -> Fields:
    """The fields that say something."""
    return {name: value for name, value in fields.items() if value}


def _place(element: Element) -> int:
    index = element.get("sortIndex", "")
    return int(index) if index.isdecimal() and len(index) < 9 else 10**9
