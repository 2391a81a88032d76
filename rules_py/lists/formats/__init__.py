"""Army lists as files: reading them in any known form, and writing them in each."""

from collections.abc import Callable
from dataclasses import dataclass

from rules_py.decoding import decode
from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.lists.army import ArmyList
from rules_py.lists.formats.app_reader import read_app_text
from rules_py.lists.formats.app_writer import write_app_text
from rules_py.lists.formats.documents import write_markdown, write_plain_text
from rules_py.lists.formats.json_list import looks_like_json, read_json, write_json
from rules_py.lists.report import Report

MAX_BYTES = 1024 * 1024


@dataclass(frozen=True)
class Export:
    """A form in which a list can be written."""

    id: str
    name: str
    #: Without the dot.
    extension: str
    media_type: str
    write: Callable[[Game, Report], str]


def _has_app_text(game: Game) -> bool:
    return game.lists is not None and game.lists.text_format == "conquest"


def exports(game: Game) -> tuple[Export, ...]:
    """The forms for a game's lists: `text`, `markdown` and `json`."""
    return (
        Export("text", "Official app’s text", "txt", "text/plain", write_app_text)
        if _has_app_text(game)
        else Export("text", "Plain text", "txt", "text/plain", write_plain_text),
        Export("markdown", "Markdown", "md", "text/markdown", write_markdown),
        Export("json", "JSON", "json", "application/json", write_json),
    )


def read_list(game: Game, data: str | bytes) -> ArmyList:
    """The list in a pasted text or a file. Raises `Unreadable`, or `Ambiguous` for two lists in one."""
    if len(data) > MAX_BYTES or (isinstance(data, str) and len(data.encode(errors="replace")) > MAX_BYTES):
        raise Unreadable("This is too large for an army list: the limit is 1 MB.")
    # A paste can hold half of an emoji, which no file or link could store.
    text = decode(data) if isinstance(data, bytes) else data.encode(errors="replace").decode()
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise Unreadable("There is no list here: the text is empty.")
    unfenced = text.strip().removeprefix("```json").strip("`") if text.lstrip().startswith("```") else text
    if looks_like_json(unfenced):
        return read_json(game, unfenced)
    if _has_app_text(game):
        return read_app_text(game, text)
    raise Unreadable(f"This is not a list’s JSON export, the one form in which {game.name} lists are read.")
