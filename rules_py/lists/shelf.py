"""Saved lists: one document each on the player's shelf, and one backup file for them all."""

import json
from collections import Counter
from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from rules_py.calculator import Context, Shelve
from rules_py.errors import Unreadable
from rules_py.files import text_of
from rules_py.language import later
from rules_py.lists.army import JOINED_FORMAT, ArmyList, check_keys
from rules_py.lists.editions import carried_over
from rules_py.nesting import RECORD_BRACKETS, nests_past
from rules_py.records import MAX_DEPTH, Plain, from_plain, to_plain
from rules_py.wording import say

#: Starts the key of every saved list, since other documents share the shelf.
PREFIX = "list-"
#: Start the keys of the player's collection and of their finished games, which a backup holds too.
COLLECTION = "collection"
GAME = "game-"
UNNAMED = later("Unnamed list")
BACKUP_FORMAT = 1
#: That of a backup with more than lists, which a reader of the first would take for damaged lists.
WIDER_BACKUP_FORMAT = 2
BACKUP_KIND = "rulebinder-saved-lists"
MAX_BACKUP_MB = 10
#: How many documents stay read. With fewer than the shelf holds, each is forgotten before its next turn.
MOST_KEPT = 1024


@dataclass(frozen=True, kw_only=True)
class Standing:
    """What a list comes to."""

    faction: str = ""
    #: What it spends, in words.
    total: str = ""
    legal: bool | None = None
    empty: bool = False
    limited: bool = False


@dataclass(frozen=True, kw_only=True)
class Document:
    """A list as it is stored."""

    format: int
    army: ArmyList
    #: When it was last changed, in ISO 8601.
    changed: str = ""
    #: How many changes of each recent tab it holds, by which a tab knows that its work was overwritten.
    edits: Mapping[str, int] = field(default_factory=dict)
    #: How it stood when it was saved, so that it can be listed without its faction's data.
    standing: Standing | None = None


@dataclass(frozen=True)
class SavedList:
    """A list on the shelf."""

    key: str
    army: ArmyList
    changed: str
    standing: Standing | None = None
    #: What to call it among the others: its name, and more if another has the same.
    title: str = ""


@dataclass(frozen=True)
class Damaged:
    """A document on the shelf that cannot be read. It stays there until the player deletes it."""

    key: str
    reason: str


@dataclass(frozen=True, kw_only=True)
class Backup:
    """Every document exactly as stored, so that damaged ones are backed up too."""

    kind: str
    format: int
    game: str
    documents: Mapping[str, str]


@dataclass(frozen=True)
class Restored:
    """What a backup adds to the shelf, and how many of its lists were there already."""

    added: tuple[Shelve, ...]
    present: int
    #: Collections and finished games.
    others: tuple[Shelve, ...] = ()


@lru_cache(maxsize=MOST_KEPT)
def read_document(text: str) -> Document:
    """The document that `to_json` stored. Anything else is `Unreadable`."""
    document = from_plain(Document, parsed(text, JOINED_FORMAT))
    # A file's limits of size do not hold here: what was once stored must open.
    check_keys(document.army)
    return document


def parsed(text: str, latest: int) -> Plain:
    """A stored document's JSON, unless it has a later format than this."""
    plain = _parse(text)
    _require_format(plain, latest)
    return plain


def edits_in(text: str) -> Mapping[str, int]:
    """The `edits` of a document known to be sound, without the cost of reading its list."""
    return dict(json.loads(text).get("edits", {}))


def saved_lists(context: Context) -> tuple[SavedList, ...]:
    """The player's readable lists for this game, the last changed first."""
    found = [each for each in _contents(context) if isinstance(each, SavedList)]
    return _titled(sorted(found, key=lambda each: (each.changed, each.key), reverse=True))


def _titled(lists: list[SavedList]) -> tuple[SavedList, ...]:
    """Lists of one name are told apart by when they were changed, or else by their order."""
    names = [" ".join(each.army.name.split()) or say(UNNAMED) for each in lists]
    named, places, titles = Counter(names), Counter[str](), dict[str, SavedList]()
    for name, each in zip(names, lists, strict=True):
        when = each.changed[:16].replace("T", " ")
        title = dated = f"{name} ({when})" if named[name] > 1 and when else name
        while title in titles:
            places[dated] += 1
            title = say("{name} no. {number}", name=dated, number=places[dated] + 1)
        titles[title] = each
    return tuple(replace(each, title=title) for title, each in titles.items())


def damaged_lists(context: Context) -> tuple[Damaged, ...]:
    """The documents that `saved_lists` leaves out."""
    return tuple(each for each in _contents(context) if isinstance(each, Damaged))


def list_keys(context: Context) -> list[str]:
    """The keys of all saved lists, found without reading any."""
    return [key for key in context.shelf if key.startswith(PREFIX)]


def collection_keys(context: Context) -> list[str]:
    """The keys of the collection, and of any that a backup has put beside it."""
    return sorted(key for key in context.shelf if key.startswith(COLLECTION))


def backup_keys(context: Context) -> list[str]:
    """The keys of all that a backup holds."""
    return [key for key in context.shelf if key.startswith((PREFIX, COLLECTION, GAME))]


def key_beside(key: str, taken: Container[str]) -> str:
    """This key, or the first free one that has a number after it."""
    free, number = key, 1
    while free in taken:
        number += 1
        free = f"{key}-{number}"
    return free


def free_key(seed: int, taken: Container[str]) -> str:
    """A key for a new list. It comes from the seed so that two tabs do not pick the same."""
    while (key := f"{PREFIX}{seed:x}") in taken:
        seed += 1
    return key


def backup(context: Context) -> bytes:
    """One file with every saved list, the collection and the finished games."""
    documents = {key: context.shelf[key] for key in backup_keys(context)}
    version = BACKUP_FORMAT if all(key.startswith(PREFIX) for key in documents) else WIDER_BACKUP_FORMAT
    whole = Backup(kind=BACKUP_KIND, format=version, game=context.game.id, documents=documents)
    return json.dumps(to_plain(whole), indent=1).encode()


def restore(context: Context, data: bytes) -> Restored:
    """Merge a backup into the shelf. Nothing on the shelf is replaced, and no list is added twice."""
    whole = _read_backup(context, data).documents
    documents = {key: text for key, text in whole.items() if not key.startswith((COLLECTION, GAME))}
    known = Counter(_substance(context.shelf[key]) for key in list_keys(context))
    taken = set(context.shelf)
    added: list[Shelve] = []
    for key, text in documents.items():
        substance = _substance(text)
        if known[substance]:
            # Each list answers for one in the backup, so twins are restored as twins.
            known[substance] -= 1
            continue
        usable = key.startswith(PREFIX) and key not in taken
        place = key if usable else free_key(context.seed + len(added), taken)
        taken.add(place)
        added.append(Shelve(place, text))
    others: list[Shelve] = []
    texts = set(context.shelf.values())
    for key, text in whole.items():
        if key not in documents and text not in texts:
            others.append(Shelve(key_beside(key, taken), text))
            taken.add(others[-1].key)
    return Restored(tuple(added), len(documents) - len(added), tuple(others))


def _read_backup(context: Context, data: bytes) -> Backup:
    if len(data) > MAX_BACKUP_MB * 1_000_000:
        raise Unreadable(say("A backup may be at most {most} MB.", most=MAX_BACKUP_MB))
    plain = _parse(text_of(data))
    if isinstance(plain, dict) and plain.get("kind") == "rulebinder-saves":
        raise Unreadable(
            say("It is a backup of every calculator: restore it under “Saves and backup”, below.")
        )
    if not isinstance(plain, dict) or plain.get("kind") != BACKUP_KIND:
        raise Unreadable(say("It is not a backup of saved lists. A single list opens under Import."))
    _require_format(plain, WIDER_BACKUP_FORMAT)
    whole = from_plain(Backup, plain)
    if whole.game != context.game.id:
        raise Unreadable(
            say(
                "Its lists are for the game “{theirs}”, not {game}.",
                theirs=whole.game[:60],
                game=context.game.name,
            )
        )
    return whole


def _contents(context: Context) -> list[SavedList | Damaged]:
    found: list[SavedList | Damaged] = []
    for key in list_keys(context):
        try:
            document = read_document(context.shelf[key])
        except Unreadable as error:
            found.append(Damaged(key, error.message))
        else:
            found.append(
                SavedList(key, carried_over(context.game, document.army), document.changed, document.standing)
            )
    return found


def _substance(text: str) -> str:
    """What makes two documents the same, whenever they were saved."""
    try:
        return json.dumps(to_plain(replace(read_document(text).army, record=())), sort_keys=True)
    except Unreadable:
        return text


def _parse(text: str) -> Plain:
    if nests_past(text, RECORD_BRACKETS):
        raise Unreadable(say("It is nested more than {most} levels deep.", most=MAX_DEPTH))
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise Unreadable(
            say(
                "It is not valid JSON at line {line}, column {column}.", line=error.lineno, column=error.colno
            )
        ) from None
    except ValueError:
        raise Unreadable(say("It is not JSON text that can be read.")) from None


def _require_format(plain: Plain, expected: int) -> None:
    found = plain.get("format") if isinstance(plain, dict) else None
    if isinstance(found, int) and not 1 <= found <= expected:
        raise Unreadable(
            say(
                "It was saved in format {found}, and this page reads format {expected}.",
                found=str(found)[:20],
                expected=expected,
            )
        )
