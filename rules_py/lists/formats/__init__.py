"""Army lists as files: reading them in any known form, and writing them in each."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any, cast

from rules_py import links
from rules_py.errors import Unreadable
from rules_py.files import text_of
from rules_py.language import later
from rules_py.lists.army import ArmyList
from rules_py.lists.formats.documents import write_full_text, write_markdown
from rules_py.lists.formats.json_list import checked, looks_like_json, read_json, read_shared, write_json
from rules_py.lists.formats.losses import losses
from rules_py.lists.formats.marks import HEADER, LINK
from rules_py.lists.game import TEXT_FORMAT, ListGame
from rules_py.lists.report import Report
from rules_py.wording import say

MAX_BYTES = 1024 * 1024
#: A roster carries a copy of every profile and rule that it uses. This holds for it zipped and unzipped.
MAX_ROSTER_BYTES = 20 * MAX_BYTES
ROSTER_TOO_LARGE = later("This is too large for a roster: the limit is 20 MB, unzipped.")
#: Imported by name, so that only the sites of games with rosters carry them to the browser.
ROSTER_MODULES = tuple(f"{__name__}.roster.{each}" for each in ("archive", "reader", "writer"))
_UNZIPPER, _READER, _WRITER = ROSTER_MODULES
#: Imported by name, when a text is first pasted or written.
TEXT_MODULES = tuple(f"{__name__}.{each}" for each in ("paste", "text.reader", "text.writer"))
_SPLITTER, _TEXT_READER, _TEXT_WRITER = TEXT_MODULES
PASTED_MODULE = f"{__name__}.pasted.reader"
_JSON_ROSTER = re.compile(r'\s*+\{\s*+"roster"\s*+:')
_TOO_LARGE = later("This is too large for an army list: the limit is 1 MB.")
_NO_ROSTERS = later("This is a BattleScribe roster, and {game} does not use BattleScribe’s data.")
_ZIP = later("The file is not text, but a zip. Unzip it, or save the list as UTF-8 text.")


@dataclass(frozen=True)
class Export:
    """A form in which a list can be written."""

    id: str
    name: str
    #: Without the dot.
    extension: str
    media_type: str
    write: Callable[[ListGame, Report], str]

    def drops(self, report: Report, text: str) -> tuple[str, ...]:
        """What the list holds and this `text` of it does not, in sentences."""
        return () if self.id == "json" else losses(report, text, read_list)


def _text_format(game: ListGame) -> Any:
    """The module of the game's own form of text, if it has one."""
    return game.provided(TEXT_FORMAT, game.lists.text_format) if game.lists else None


def pasted_form(game: ListGame) -> str:
    """What a sentence calls the game's own form of text; empty if it has none."""
    own = _text_format(game)
    return str(getattr(own, "PHRASE", own.NAME)) if own else ""


def has_rosters(game: ListGame) -> bool:
    """Whether the game's lists are read and written as BattleScribe's rosters."""
    return game.lists is not None and game.lists.battlescribe is not None


def reads_other_texts(game: ListGame) -> bool:
    """Whether other programs' texts are fitted to the game's names. A game's own form has its own reader."""
    return game.lists is not None and not game.lists.text_format


def max_bytes(game: ListGame) -> int:
    """The size of the largest file that may hold one of the game's lists."""
    return MAX_ROSTER_BYTES if has_rosters(game) else MAX_BYTES


def _write_roster(game: ListGame, report: Report) -> str:
    return str(import_module(_WRITER).write_roster(game, report))


def _write_short(game: ListGame, report: Report) -> str:
    return str(import_module(_TEXT_WRITER).write_text(game, report))


def _write_full(game: ListGame, report: Report) -> str:
    return write_full_text(game, report, import_module(_TEXT_WRITER).write_text(game, report, short=False))


def _write_markdown(game: ListGame, report: Report) -> str:
    return write_markdown(game, report, _write_short(game, report))


def exports(game: ListGame) -> tuple[Export, ...]:
    """The forms for a game's lists: `short`, `text`, `markdown`, `json`, and `ros` if it has rosters."""
    roster = Export("ros", say("BattleScribe roster"), "ros", "application/xml", _write_roster)
    short = Export("short", say("Short text"), "txt", "text/plain", _write_short)
    return (
        *(
            (Export("text", own.NAME, "txt", "text/plain", own.write), short)
            if (own := _text_format(game))
            else (short, Export("text", say("Full text"), "txt", "text/plain", _write_full))
        ),
        Export("markdown", "Markdown", "md", "text/markdown", _write_markdown),
        Export("json", "JSON", "json", "application/json", write_json),
        *([roster] if has_rosters(game) else []),
    )


def read_list(game: ListGame, data: str | bytes) -> ArmyList:
    """The list in a pasted text or a file. Raises `Unreadable`, or `Ambiguous` for two lists in one."""
    size = _size(data)
    if size > max_bytes(game):
        raise Unreadable(say(ROSTER_TOO_LARGE if has_rosters(game) else _TOO_LARGE))
    if isinstance(data, bytes) and data.startswith((b"PK\3\4", b"PK\5\6")):
        if not has_rosters(game):
            raise Unreadable(say(_NO_ROSTERS, game=game.name) if b".ros" in data else say(_ZIP))
        data = import_module(_UNZIPPER).unzipped(data)
        size = len(data)
    # A paste can hold half of an emoji, which no file or link could store.
    text = text_of(data) if isinstance(data, bytes) else data.encode(errors="replace").decode()
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise Unreadable(say("There is no list here: the text is empty."))
    unfenced = _unfenced(text)
    if has_rosters(game) and unfenced.lstrip().startswith("<"):
        return cast(ArmyList, import_module(_READER).read_roster(game, unfenced))
    if has_rosters(game) and looks_like_json(unfenced):
        if army := import_module(_READER).read_json_roster(game, unfenced):
            return cast(ArmyList, army)
    elif _JSON_ROSTER.match(unfenced):
        raise Unreadable(say(_NO_ROSTERS, game=game.name))
    if size > MAX_BYTES:
        raise Unreadable(say(_TOO_LARGE))
    if looks_like_json(unfenced):
        return read_json(game, unfenced)
    if "/schema/rosterSchema" in text[:2000] and not has_rosters(game):
        raise Unreadable(say(_NO_ROSTERS, game=game.name))
    if HEADER.search(text):
        return cast(ArmyList, import_module(_TEXT_READER).read_text(game, text))
    if len(text.split()) == 1 and (link := LINK.search(text)):
        version, shared = links.from_link(link[1])
        return read_shared(game, shared, version)
    if own := _text_format(game):
        return checked(own.read(game, text))
    return cast(ArmyList, import_module(PASTED_MODULE).read_pasted(game, text))


def lists_in(game: ListGame, text: str) -> list[tuple[int, str]]:
    """Each list or link in a paste of several, with the number of its first line."""
    if _size(text) > MAX_ROSTER_BYTES:
        raise Unreadable(say("This is too large to paste: the limit is 20 MB."))
    return list(import_module(_SPLITTER).split(game, text.encode(errors="replace").decode()))


def _size(data: str | bytes) -> int:
    return len(data if isinstance(data, bytes) else data[: MAX_ROSTER_BYTES + 1].encode(errors="replace"))


def _unfenced(text: str) -> str:
    """Text without the code fence that a chat message puts round it."""
    if not text.lstrip().startswith("```"):
        return text
    return text.strip().removeprefix("```json").removeprefix("```xml").strip("`")
