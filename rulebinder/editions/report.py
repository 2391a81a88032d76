"""What changed between two editions, as it is printed and stored."""

from dataclasses import dataclass
from typing import Literal

REPORT_FORMAT = 1


@dataclass(frozen=True)
class Run:
    """Words that stayed, went or came."""

    mark: Literal["same", "del", "ins"]
    text: str


@dataclass(frozen=True, kw_only=True)
class Difference:
    """One value that differs. It is empty in an edition that lacks it."""

    label: str
    old: str
    new: str
    #: For wording and lists: the changed words, each with a few of its neighbours.
    words: tuple[Run, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Change:
    """What became of an entry, a page or a game's shared rules."""

    game: str
    subject: Literal["game", "entry", "page"]
    #: An entry's id, a page's address or a game's id.
    id: str
    name: str
    kind: str
    status: Literal["added", "removed", "renamed", "changed"]
    old_id: str = ""
    old_name: str = ""
    #: Whether its id changed and `former` does not say so.
    breaks_links: bool = False
    differences: tuple[Difference, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Report:
    """Every change from one edition to another."""

    format: int
    changes: tuple[Change, ...]
