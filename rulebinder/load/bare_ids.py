"""Release 0.1 made ids without the marks of й and ガ. What names an entry so still finds it."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from rulebinder.file_limits import unsafe_id
from rulebinder.load.former import former_id
from rulebinder.load.nodes import Node
from rulebinder.project import Place
from rules_py.entries import Entry
from rules_py.names import bare_slug

#: Fields that hold words, and never another entry's id.
_WORDS = frozenset({"id", "name", "former", "aliases", "text", "ruling", "group", "kind"})


def with_bare_ids(tree: Node, records: Iterable[tuple[object, Node]]) -> Node | None:
    """The data with each bare id as a former one, and respelt where it is used. None if there is none."""
    entries = [(record, node) for record, node in records if isinstance(record, Entry)]
    taken = {each for entry, _ in entries for each in (entry.id, *map(former_id, entry.former))}
    former: dict[tuple[Place, str], list[str]] = {}
    ids: dict[str, str] = {}
    for entry, node in entries:
        names = [each for each in entry.former if unsafe_id(each)]
        for name in [entry.name, *names] if node.at("id") is node else names:
            if not name.isascii() and (bare := bare_slug(name)) not in taken and not unsafe_id(bare):
                taken.add(bare)
                former.setdefault((node.place, entry.name), []).append(bare)
                ids[bare] = entry.id
    return _respelt(tree, ids, former) if ids else None


def _respelt(node: Node, ids: Mapping[str, str], former: Mapping[tuple[Place, str], list[str]]) -> Node:
    if isinstance(node.value, str):
        return replace(node, value=ids[node.value]) if node.value in ids else node
    if isinstance(node.value, list):
        return replace(node, value=[_respelt(each, ids, former) for each in node.value])
    fields = {
        # A profile may share its holder's name and line, and is no entry.
        ids.get(key, key): each if key in _WORDS else _respelt(each, ids, {} if key == "profiles" else former)
        for key, each in node.value.items()
    }
    if "name" in fields and (more := former.get((node.place, str(fields["name"].value).strip()))):
        written = fields.get("former", Node([], node.place))
        items = written.value if isinstance(written.value, list) else [written] * (not written.blank)
        fields["former"] = replace(written, value=[*items, *(Node(each, node.place) for each in more)])
    return replace(node, value=fields)
