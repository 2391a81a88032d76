"""Two editions of a project, compared by meaning."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from rulebinder.editions.errata import is_errata
from rulebinder.editions.meaning import Meaning, Steps, Value, Wording, label, shown
from rulebinder.editions.renames import successors
from rulebinder.editions.report import REPORT_FORMAT, Change, Difference, Report
from rulebinder.editions.words import plain_words, runs
from rulebinder.link.renderer import resolve_page
from rulebinder.project import Page, Project
from rules_py.entries import Entry
from rules_py.game import Game

Status = Literal["added", "removed", "renamed", "changed"]


def compare(old: Project, new: Project) -> Report:
    """Every change, in an order that does not depend on how the content is arranged."""
    before, after = ({game.id: game for game in each.games} for each in (old, new))
    changes = [_of_game(before[key], "removed") for key in before.keys() - after.keys()]
    changes += [_of_game(after[key], "added") for key in after.keys() - before.keys()]
    shared = before.keys() & after.keys()
    for key in shared:
        changes += _game_changes(old, before[key], new, after[key])
    changes += (each for each in _page_changes(old, new) if each.game in {"", *shared})
    changes.sort(key=lambda each: (each.game, each.subject == "page", each.kind, each.name, each.id))
    return Report(format=REPORT_FORMAT, changes=tuple(changes))


def _of_game(game: Game, status: Status) -> Change:
    return Change(game=game.id, subject="game", id=game.id, name=game.name, kind="game", status=status)


def _of_entry(game: Game, entry: Entry, status: Status) -> Change:
    return Change(game=game.id, subject="entry", id=entry.id, name=entry.name, kind=entry.kind, status=status)


def _of_page(page: Page, status: Status) -> Change:
    return Change(game=page.game, subject="page", id=page.path, name=page.title, kind="page", status=status)


def _game_changes(old: Project, before: Game, new: Project, after: Game) -> Iterator[Change]:
    heirs = successors(after)
    pairs = {key: heirs[key].id for key in before.entries if key in heirs}
    pairs |= _undeclared_renames(before, after, pairs)
    was, now = Meaning(old, before, pairs), Meaning(new, after, {})
    for key, entry in before.entries.items():
        if key not in pairs:
            yield _of_entry(before, entry, "removed")
            continue
        heir = after.entries[pairs[key]]
        change = replace(
            _of_entry(after, heir, "changed"), differences=_differences(was.of(entry), now.of(heir), after)
        )
        if (entry.id, entry.name) != (heir.id, heir.name):
            lost = key not in heirs
            yield replace(change, status="renamed", old_id=key, old_name=entry.name, breaks_links=lost)
        elif change.differences:
            yield change
    for key in after.entries.keys() - set(pairs.values()):
        yield _of_entry(after, after.entries[key], "added")
    shared = _differences(was.of(before), now.of(after), after)
    change = replace(_of_game(after, "changed"), differences=shared)
    if before.name != after.name:
        yield replace(change, status="renamed", old_id=before.id, old_name=before.name)
    elif shared:
        yield change


def _undeclared_renames(before: Game, after: Game, pairs: Mapping[str, str]) -> dict[str, str]:
    """An entry that went and one that came are the same if they alone share a name, or all but a name."""
    taken = set(pairs.values())
    gone = [entry for key, entry in before.entries.items() if key not in pairs]
    come = [entry for key, entry in after.entries.items() if key not in taken]
    alike = [(old.id, new.id) for old in gone for new in come if _same_entry(old, new)]
    olds, news = [old for old, _ in alike], [new for _, new in alike]
    return {old: new for old, new in alike if olds.count(old) == news.count(new) == 1}


def _same_entry(old: Entry, new: Entry) -> bool:
    if (old.kind, old.name) == (new.kind, new.name):
        return True
    says_something = bool(old.text or getattr(old, "stats", None))
    return says_something and old.text == new.text and replace(old, id=new.id, name=new.name) == new


def _differences(
    old: Mapping[Steps, Value], new: Mapping[Steps, Value], game: Game
) -> tuple[Difference, ...]:
    pairs = ((steps, old.get(steps, ""), new.get(steps, "")) for steps in sorted({*old, *new}))
    return tuple(_difference(label(steps, game), a, b) for steps, a, b in pairs if shown(a) != shown(b))


def _difference(name: str, old: Value, new: Value) -> Difference:
    found = Difference(label=name, old=shown(old), new=shown(new))
    if isinstance(old, Wording) or isinstance(new, Wording):
        return replace(found, words=runs(found.old.split(), found.new.split()))
    if isinstance(old, tuple) and isinstance(new, tuple):
        return replace(found, words=runs(list(old), list(new), ", "))
    return found


def _page_changes(old: Project, new: Project) -> Iterator[Change]:
    before, after = (
        {page.path: page for page in each.pages if not is_errata(page.body)} for each in (old, new)
    )
    yield from (_of_page(before[path], "removed") for path in before.keys() - after.keys())
    for path, page in after.items():
        if path not in before:
            yield _of_page(page, "added")
            continue
        was, now = plain_words(resolve_page(old, before[path])), plain_words(resolve_page(new, page))
        wording = (_difference("Wording", Wording(was), Wording(now)),) if was != now else ()
        change = replace(_of_page(page, "changed"), differences=wording)
        if before[path].title != page.title:
            yield replace(change, status="renamed", old_id=path, old_name=before[path].title)
        elif wording:
            yield change
