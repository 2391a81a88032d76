"""A cycle is cut, and a file whose links multiply or go too deep is refused."""

from typing import NamedTuple
from xml.etree.ElementTree import Element

from rulebinder.extensions.battlescribe.data import MEMBERS, DataFile, DataSet, FileFault, name_of, within
from rulebinder.extensions.battlescribe.register import Register
from rulebinder.extensions.battlescribe.unpacking import shown
from rules_py.records import MAX_DEPTH

#: All that one entry holds at any depth.
MAX_UNFOLDED = 1_000_000
#: What one selection offers, through its groups: the list engine unfolds these together.
MAX_OFFERED = 50_000
#: An info group is written out wherever it is linked, so this bounds the size of the project.
MAX_INFO_COPIES = 300_000
#: The attribute of a link that was cut. No XML can spell it.
CUT = "cut because"
_INFO_LISTS = ("profiles", "rules", "infoGroups", "infoLinks")


class _Extent(NamedTuple):
    depth: int
    unfolded: int
    #: What it adds to the offers of the selection that holds it.
    offered: int


_LEAF = _Extent(1, 1, 1)


def check_links(data: DataSet, register: Register) -> None:
    """Cut each cycle of links. Raise `FileFault` unless every link can then be unfolded."""
    walk, copies = _Walk(register), 0
    for file in data.files:
        # From the top, so that a cycle is cut where it leads back, not on the way in.
        for element in file.root.iterfind("entryLinks/entryLink"):
            walk.measure(element, file)
        for tag in ("selectionEntry", "selectionEntryGroup", "entryLink", "infoGroup"):
            for element in file.tagged[tag]:
                walk.measure(element, file)
        for link in file.tagged["infoLink"]:
            copies += walk.measure(link, file).unfolded - 1
        if copies > MAX_INFO_COPIES:
            raise FileFault(
                file,
                "Its links to info groups multiply, to more than the limit of"
                f" {MAX_INFO_COPIES:,} profiles and rules.",
            )
    for file in data.files:
        links = (*file.tagged["entryLink"], *file.tagged["infoLink"])
        register.omissions.left_out += [cause for each in links if (cause := each.get(CUT))]


class _Cut(Exception):
    """A link on the path was cut, so the walk starts again."""


class _Walk:
    """Measures each element once, however many links lead to it."""

    def __init__(self, register: Register) -> None:
        self._register = register
        self._known: dict[Element, _Extent] = {}
        self._path: dict[Element, DataFile] = {}

    def measure(self, element: Element, file: DataFile) -> _Extent:
        while True:
            try:
                return self.extent(element, file)
            except _Cut:
                self._path.clear()

    def extent(self, element: Element, file: DataFile) -> _Extent:
        if known := self._known.get(element):
            return known
        file = self._register.file_of.get(element, file)
        if not (inside := self._inside(element, file)):
            self._known[element] = _LEAF
            return _LEAF
        if element in self._path:
            self._cut(element)
            raise _Cut
        self._path[element] = file
        if len(self._path) > MAX_DEPTH:
            raise _too_deep(*next(iter(self._path.items())))
        depth, unfolded, offered = 0, 1, 1
        for each in inside:
            extent = self.extent(each, file)
            depth = max(depth, extent.depth)
            unfolded += extent.unfolded
            offered += extent.offered
        del self._path[element]
        if depth >= MAX_DEPTH:
            raise _too_deep(element, file)
        if unfolded > MAX_UNFOLDED or offered > MAX_OFFERED:
            limit = f"{MAX_OFFERED:,} choices" if offered > MAX_OFFERED else f"{MAX_UNFOLDED:,} entries"
            raise FileFault(
                file,
                f"The links in “{shown(name_of(element))}” multiply:"
                f" it unfolds into more than the limit of {limit}.",
            )
        found = _Extent(depth + 1, unfolded, 1 if element.tag == "selectionEntry" else offered)
        self._known[element] = found
        return found

    def _inside(self, element: Element, file: DataFile) -> list[Element]:
        tag, find = element.tag, self._register.find
        if tag == "infoLink":
            target = find(element.get("targetId", ""), file)
            return [target] if target is not None and target.tag == "infoGroup" else []
        lists = _INFO_LISTS if tag == "infoGroup" else MEMBERS
        inside = within(element, *lists)
        if tag == "entryLink" and (target := self._register.target(element)) is not None:
            inside.append(target)
        return inside

    def _cut(self, element: Element) -> None:
        """The last link of the cycle leads nowhere from now on, and keeps the reason."""
        path = list(self._path)
        circle = path[path.index(element) :]
        # A link may also hold entries, and cutting it would not free those.
        pairs = zip(circle, [*circle[1:], element], strict=True)
        link = [
            each
            for each, following in pairs
            if each.tag.endswith("Link")
            and self._register.find(each.get("targetId", ""), self._path[each]) is following
        ][-1]
        file = self._path[link]
        steps = [each for each in circle if not each.tag.endswith("Link")] or circle
        names = [
            f"“{shown(name_of(each))}”"
            + ("" if (home := self._path[each]) is file else f" ({name_of(home.root)})")
            for each in steps
        ]
        route = " → ".join([*names[:8], *["…"] * (len(names) > 8), names[0]])
        link.set("targetId", "")
        link.set(CUT, f"“{name_of(file.root)}”: The link that closes the cycle {route}.")


def cut_links(holder: Element) -> list[str]:
    """What to say of a list that meets an entry, a group or a file, if one of its own links was cut."""
    links = holder.find("entryLinks")
    cut = links is not None and any(each.get(CUT) for each in links)
    return ["a link that leads back to itself"] * cut


def _too_deep(element: Element, file: DataFile) -> FileFault:
    return FileFault(
        file, f"Through its links, “{shown(name_of(element))}” is nested more than {MAX_DEPTH} levels deep."
    )
