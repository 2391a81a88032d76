"""A table of weapons as options with a profile, and the offers of the units that name them."""

import difflib
import re
from collections import Counter
from pathlib import Path

from rulebinder.extensions.lists.spreadsheets.headers import OPTIONAL, Headers, Target, items, text
from rulebinder.extensions.lists.spreadsheets.units import OF_WEAPONS, SET_ASIDE, entries_of, names_equipment
from rulebinder.load.files import place_of, read_text
from rulebinder.load.nodes import Node
from rulebinder.load.table_rows import Row, read_table, text_node
from rulebinder.project import BadContent, Mistake, Place
from rules_py.names import did_you_mean, fold, slug
from rules_py.wording import say

_NAME = Target("name")
_KEYWORDS = ("keywords", "keyword", "special rules", "special", "rules", "abilities", "traits")
_COUNTED = re.compile(r"(?P<count>[1-9]\d?)(?: ?[x×]? |[x×])(?P<name>.+)", re.IGNORECASE)
_COUNTED_AFTER = re.compile(r"(?P<name>.+) \(?[x×] ?(?P<count>[1-9]\d?)\)?", re.IGNORECASE)


def rows_with_weapons(game: Node) -> list[Node]:
    """The rows of unit tables that name any."""
    return [each for each in items(game, "units") if each.place.cell and each.at("weapons") is not each]


def read_weapons(path: Path, root: Path, game: Node, mistakes: list[Mistake]) -> Node | None:
    """A table as `options:`, if it is one of weapons. Raises `BadContent`."""
    first, headers = place_of(path, root), Headers(game)
    meaning = headers.beside_weapon

    def known(header: str) -> bool:
        return meaning(header).field != "stats" or bool(OF_WEAPONS.fullmatch(fold(header)))

    header, *rows = read_table(read_text(path, root), first.file, known) or [()]
    columns = {at: meaning(cell.text) for at, cell in enumerate(header) if cell.text[:1] not in ("", "#")}
    is_told = names_equipment(path) or any(OF_WEAPONS.fullmatch(fold(cell.text)) for cell in header)
    if not is_told:
        return None
    if not rows:
        message = "This table has no rows, so no weapon has a price or stats from it. Fill it, or delete it."
        raise BadContent([Mistake(first, message, "warning")])
    if _NAME not in columns.values():
        message = f"This is not read as a table of weapons: it needs a header row with “Name”. {SET_ASIDE}"
        raise BadContent([Mistake(first, message, "warning")])
    for at, target in columns.items():
        if (earlier := next(i for i in columns if str(columns[i]).lower() == str(target).lower())) != at:
            message = (
                f"“{header[at].text}” means the same as the header in cell {header[earlier].place.cell}."
            )
            raise BadContent([Mistake(header[at].place, f"{message} Keep one of the two columns.")])
    if all(each.field != "costs" for each in columns.values()):
        for cell in (header[at] for at in columns if headers.resembles_price(columns[at].key)):
            message = f"“{cell.text}” is not read as a price, so these weapons are free."
            advice = "Head the prices with a cost type's name; that column may be empty."
            mistakes.append(Mistake(cell.place, f"{message} {advice}", "warning"))
    if not items(game, "attack", "keywords"):  # The odds then look for keywords under this heading alone.
        _head_keywords(header, columns, mistakes if items(game, "attack", "steps") else [])
    kinds = [text(each) for each in items(game, "attack", "weapons")] or ["Weapon"]
    options = entries_of(header, rows, columns, game, mistakes)
    for each in options:
        assert isinstance(each.value, dict)
        typed = each.value.pop("kind", text_node("", first))
        words = {*fold(text(typed) or path.stem).split()}
        kind = max(kinds, key=lambda one: len(words & {*fold(one).split()}))
        if values := each.value.pop("stats", None):
            kind = kind if words & {*fold(kind).split()} else text(typed) or kind
            profile = {"name": each.at("name"), "kind": kind, "values": values}
            each.value["profiles"] = _node([profile], each.place)
    return _node({"options": options}, first)


def _head_keywords(header: Row, columns: dict[int, Target], mistakes: list[Mistake]) -> None:
    names = {fold(each.key[:200]): at for at, each in columns.items() if each.field == "stats"}
    alike = (each for word in _KEYWORDS for each in difflib.get_close_matches(word, names, cutoff=0.85))
    found = [names[each] for each in dict.fromkeys(alike)]
    for at in found[:1]:
        columns[at] = Target("stats", "Keywords")
    for cell in (header[at] for at in found[1:]):
        message = f"The odds read the keywords of “{header[found[0]].text}”, and not those of “{cell.text}”."
        advice = "List the columns that they should read under “keywords” in “attack”."
        mistakes.append(Mistake(cell.place, f"{message} {advice}", "warning"))


def armed(game: Node, mistakes: list[Mistake]) -> Node:
    """Give each row its offers of weapons, or with no table of them only their names. Returns `parts:`."""
    options = items(game, "options")
    by_name = {(text(each, "faction"), _spelling(text(each, "name"))): each for each in options}
    has_table = any(each.place.cell for each in options)
    parts: dict[str, Node] = {}
    for row in rows_with_weapons(game):
        assert isinstance(row.value, dict)
        cells = row.value.pop("weapons").value
        assert isinstance(cells, dict)
        if not has_table:
            sections = row.value.setdefault("sections", Node({}, row.place)).value
            assert isinstance(sections, dict)
            sections |= cells
            continue
        own = {
            name: each
            for key in ("", text(row, "faction"))
            for (of, name), each in by_name.items()
            if of == key
        }
        offers = []
        for offer, title in (("weapons", say("Weapons")), ("options", say("Options"))):
            is_optional, choices = offer == "options", []
            chosen = [
                cell for key, cell in cells.items() if bool(OPTIONAL.fullmatch(fold(key))) == is_optional
            ]
            named = sum((_named(cell, own, mistakes) for cell in chosen), Counter[tuple[str, str]]())
            for (weapon, name), count in named.items():
                choices.append(part := f"{weapon}-{'up-to-' if is_optional else 'x'}{count}")
                bounds = ["at_most"] if is_optional else ["at_least", "at_most"]
                quotas = [{each: count, "alone": Node("true", row.place)} for each in bounds]
                fields = {"id": part, "name": name, "base": weapon, "quotas": quotas}
                parts.setdefault(part, _node(fields, chosen[0].place))
            offers += [{"id": offer, "name": title, "control": "fit", "choices": choices}] if choices else []
        row.value["offers"] = _node(offers, row.place)
    return _node({"parts": [*parts.values()]} if parts else {}, game.place)


def _named(cell: Node, known: dict[str, Node], mistakes: list[Mistake]) -> Counter[tuple[str, str]]:
    """How many of each weapon, by its id and name."""
    found: Counter[tuple[str, str]] = Counter()
    for typed in map(text, items(cell)):
        counted = (
            None
            if _spelling(typed) in known
            else _COUNTED.fullmatch(typed) or _COUNTED_AFTER.fullmatch(typed)
        )
        name = counted["name"] if counted else typed
        if weapon := known.get(_spelling(name)) or (counted and known.get(_spelling(name).removesuffix("s"))):
            key = text(weapon, "id") or slug(text(weapon, "name")), text(weapon, "name")
            found[key] += int(counted["count"]) if counted else 1
        else:
            hint = did_you_mean(name, (text(each, "name") for each in known.values()))
            mistakes.append(
                Mistake(cell.place, f"“{name[:60]}” is not a weapon that this unit can have.{hint}")
            )
    return found


def _spelling(name: str) -> str:
    return " ".join(name.replace("’", "'").casefold().split())


def _node(value: object, place: Place) -> Node:
    if isinstance(value, dict):
        return Node({key: _node(each, place) for key, each in value.items()}, place)
    if isinstance(value, list):
        return Node([_node(each, place) for each in value], place)
    return value if isinstance(value, Node) else text_node(str(value), place)
