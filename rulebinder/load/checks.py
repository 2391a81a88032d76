"""What must hold across a whole game: unique ids and names, living references, and the model's own rules."""

from collections.abc import Iterator
from dataclasses import replace

from rulebinder.extension_set import extensions_of
from rulebinder.file_limits import unsafe_id
from rulebinder.load.nodes import Node
from rulebinder.load.reader import Reader
from rulebinder.project import Mistake, Place
from rules_py.entries import Entry, Source
from rules_py.game import Game
from rules_py.names import Matcher, did_you_mean


def id_mistakes(reader: Reader) -> Iterator[Mistake]:
    """Ids that are unsafe, and ids or names that are used twice."""
    reported = {mistake.place for mistake in reader.mistakes}
    ids: dict[tuple[bool, str], Place] = {}
    names: dict[tuple[str, ...], Place] = {}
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
            elif not record.has_page:
                continue
            elif (name := _full_name(record)) in names:
                twice = f"The {record.kind} “{record.name}” is defined twice: here and at {names[name]}."
                yield Mistake(named, f"{twice} Rename one of them, or put it in another “group”.")
            else:
                names[name] = named


def _full_name(entry: Entry) -> tuple[str, ...]:
    """What tells two entries apart for a reader. Signs and accents do: `Guard+` is not `Guard`."""
    spelling = " ".join(entry.name.replace("’", "'").replace("-", " ").casefold().split())
    return entry.kind, entry.group, entry.belongs_to, spelling


def reference_mistakes(game: Game, reader: Reader) -> Iterator[Mistake]:
    """`Ref` fields and sources that name nothing."""
    parts = {each.id: each for each in game.pageless}
    dead = [
        (label, node)
        for label, node in reader.refs
        if node.value not in game.entries and not _may_name(label, parts.get(str(node.value)))
    ]
    known = (*parts.values(), *game.entries.values()) if dead else ()
    ids = {each.name: each.id for each in known} | {each.id: each.id for each in known}
    matcher = Matcher()
    for label, node in dead:
        wanted = str(node.value)
        if wanted in parts:
            what = type(parts[wanted]).kind
            yield Mistake(
                node.place, f"{label} refers to “{wanted}”, a {what}, which has no page to link to."
            )
            continue
        match = matcher.near(wanted, ids)
        advice = f" Did you mean “{ids[match]}”?" if match else ""
        if wanted.isdecimal():
            advice = " Write the number among the “figures” of a rule, and that rule's id here."
        yield Mistake(
            node.place, f"{label} refers to “{wanted[:60]}”, which is not the id of an entry.{advice}"
        )
    sources = [source.id for source in game.sources]
    if not sources or "" in sources:
        return
    for record, node in reader.records:
        if isinstance(record, Entry) and record.source and record.source not in sources:
            advice = did_you_mean(record.source, sources) or f" They are: {', '.join(sources)}."
            message = f"“{record.source[:60]}” is not one of the game's sources.{advice}"
            yield Mistake(node.at("source").place, message)


def _may_name(label: str, pageless: Entry | None) -> bool:
    return pageless is not None and label.endswith(tuple(f"“{name}”" for name in pageless.named_by))


def own_faults(game: Game, records: list[tuple[object, Node]], *, whole: bool) -> Iterator[Mistake]:
    """What the extensions' checks report. `whole` says that every reference lives."""
    failure, extensions = None, extensions_of(game)
    for record, node in records:
        try:
            for fault in (
                fault for check in extensions.checks(type(record)) for fault in check(record, game)
            ):
                at = node.at(*fault.path)
                if not fault.if_unwritten or at is node:
                    whole = whole and fault.is_warning
                    other = str(node.at(*fault.other).place) if fault.other else "{other}"
                    mistake = Mistake(at.place, fault.message.replace("{other}", other))
                    yield replace(mistake, level="warning") if fault.is_warning else mistake
        except LookupError as error:
            failure = error
    # Else it followed a dead reference or a faulty record, which has its own message.
    if failure and whole:
        raise failure
