"""Which entries and pages refer to each entry."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from functools import partial
from typing import NamedTuple, get_args

from rulebinder.render.memory import Memory
from rulebinder.render.prose import texts_of
from rulebinder.render.site import Site
from rules_py.entries import Entry, Ref
from rules_py.texts import field_types


class Use(NamedTuple):
    """A link back to an entry or a page."""

    #: The entry's kind, or "page".
    kind: str
    title: str
    url: str
    #: The id of the entry, if it is of the same game.
    entry: str = ""


def uses(site: Site) -> Mapping[tuple[str, str], tuple[Use, ...]]:
    """By game id and entry id, what refers to the entry, ordered by kind and title."""
    found: dict[tuple[str, str], set[Use]] = defaultdict(set)
    memory = site.memory or Memory()
    for game in site.games:
        pairs = [
            (entry, (game.id, ref))
            for entry in game.entries.values()
            for ref in _used_by(entry, site, game.id, memory)
        ]
        for text, owner, _ in texts_of(game, memory):
            if owner:
                pairs += [(owner, used) for used in site.prose.passage(game, text, owner.id).uses]
        links: dict[int, Use] = {}
        for entry, used in pairs:
            if id(entry) not in links:
                links[id(entry)] = Use(entry.kind, entry.name, site.book(game.id).url(entry.id), entry.id)
            if used != (game.id, entry.id):
                link = links[id(entry)]
                found[used].add(link if used[0] == game.id else link._replace(entry=""))
    for page in site.project.pages:
        for used in site.bodies[page.path].uses:
            found[used].add(Use("page", page.title, f"@/{page.path}"))
    return {key: tuple(sorted(each)) for key, each in found.items()}


def _used_by(entry: Entry, site: Site, game_id: str, memory: Memory) -> set[str]:
    for extension in site.extensions:
        if extension.refers_to and (own := extension.refers_to(site.book(game_id), entry)) is not None:
            return set(own)
    return memory.about(entry, "refs", partial(_entry_refs, entry))


def _entry_refs(entry: Entry) -> set[str]:
    return set(_fields_refs(entry))


def _fields_refs(holder: object) -> Iterator[str]:
    kind: type = type(holder)
    for name, hint in field_types(kind).items():
        yield from _refs(getattr(holder, name), hint)


def _refs(value: object, hint: object) -> Iterator[str]:
    """The ids in `Ref` fields, and of entries that are written inside this one."""
    if isinstance(value, str):
        if _holds_ref(hint):
            yield value
    elif isinstance(value, Entry):
        yield value.id
    elif isinstance(value, tuple | frozenset):
        for item in value:
            yield from _refs(item, hint)
    elif isinstance(value, Mapping):
        key_hint, item_hint = get_args(hint) if len(get_args(hint)) == 2 else (None, None)
        for key, item in value.items():
            yield from _refs(key, key_hint)
            yield from _refs(item, item_hint)
    elif is_dataclass(value):
        yield from _fields_refs(value)


def _holds_ref(hint: object) -> bool:
    return hint == Ref or any(_holds_ref(each) for each in get_args(hint))
