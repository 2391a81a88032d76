"""What must hold across a whole game: unique ids and names, living references, and the model's own rules."""

import re
from collections.abc import Iterator

from rulebinder.load.nodes import Node
from rulebinder.load.reader import Reader
from rulebinder.project import Mistake, Place
from rules_py.entries import Entry, Source
from rules_py.game import Game
from rules_py.names import did_you_mean, fold, near_match, slug

MAX_ID_BYTES = 120
_ID = re.compile(r"[^\W_]+([-_.][^\W_]+)*")
_KEPT_BY_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?")


def unsafe_id(name: str) -> str:
    """Why an id cannot be a file's name and part of an address on every system; empty if it can."""
    if len(name.encode()) > MAX_ID_BYTES:
        return f"it may be at most {MAX_ID_BYTES} bytes long"
    if not _ID.fullmatch(name) or name != name.lower():
        example = f", as in “{slug(name)}”" if slug(name) else ""
        return f"use lower-case letters and digits, with hyphens between them{example}"
    return "Windows keeps that name for itself" if _KEPT_BY_WINDOWS.fullmatch(name) else ""


def id_mistakes(reader: Reader) -> Iterator[Mistake]:
    """Ids that are unsafe, and ids or names that are used twice."""
    reported = {mistake.place for mistake in reader.mistakes}
    ids: dict[tuple[bool, str], Place] = {}
    names: dict[tuple[str, str, str], Place] = {}
    for record, node in reader.records:
        if not isinstance(record, Entry | Source):
            continue
        named = node.at("name").place
        place = node.at("id").place if node.at("id") is not node else named
        if not record.name.strip():
            if named not in reported:
                yield Mistake(named, "“name” is empty.")
        elif (key := (isinstance(record, Entry), record.id)) in ids:
            advice = "Rename one of them, or give it an “id” of its own."
            yield Mistake(place, f"The id “{record.id}” is used twice: here and at {ids[key]}. {advice}")
        else:
            ids[key] = place
            if isinstance(record, Source):
                continue
            if not record.id:
                yield Mistake(place, f"“{record.name}” has no letter or digit, so it needs an “id”.")
            elif cause := unsafe_id(record.id):
                yield Mistake(place, f"“{record.id[:60]}” cannot be an id: {cause}.")
            elif (name := (record.kind, record.group, fold(record.name) or record.name)) in names:
                twice = f"The {record.kind} “{record.name}” is defined twice: here and at {names[name]}."
                yield Mistake(named, f"{twice} Rename one of them, or put it in another “group”.")
            else:
                names[name] = named


def reference_mistakes(game: Game, reader: Reader) -> Iterator[Mistake]:
    """`Ref` fields and sources that name nothing."""
    for label, node in reader.refs:
        if (wanted := str(node.value)) not in game.entries:
            message = f"{label} refers to “{wanted[:60]}”, which is not the id of an entry."
            yield Mistake(node.place, message + _meant_entry(wanted, game))
    sources = [source.id for source in game.sources]
    if not sources or "" in sources:
        return
    for record, node in reader.records:
        if isinstance(record, Entry) and record.source and record.source not in sources:
            advice = did_you_mean(record.source, sources) or f" They are: {', '.join(sources)}."
            message = f"“{record.source[:60]}” is not one of the game's sources.{advice}"
            yield Mistake(node.at("source").place, message)


def _meant_entry(wanted: str, game: Game) -> str:
    ids = {entry.name: entry.id for entry in game.entries.values()} | {each: each for each in game.entries}
    match = near_match(wanted, ids)
    return f" Did you mean “{ids[match]}”?" if match else ""


def own_faults(game: Game, records: list[tuple[object, Node]], *, whole: bool) -> Iterator[Mistake]:
    """What model objects report from `faults(game)`. `whole` says that every reference lives."""
    for record, node in records:
        if not callable(faults := getattr(record, "faults", None)):
            continue
        try:
            for fault in faults(game):
                yield Mistake(node.at(*fault.path).place, fault.message)
        except LookupError:
            # It followed a dead reference, which has its own message.
            if whole:
                raise
