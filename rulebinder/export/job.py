"""What an export is asked to hold."""

import re
from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

from rulebinder.link.scope import Scope
from rulebinder.project import Project
from rulebinder.render.memory import Memory
from rules_py.errors import RuleError, Unreadable
from rules_py.names import did_you_mean
from rules_py.wording import listed

PAPERS = ("a4", "letter")
_T = TypeVar("_T")

_REFERENCE = re.compile(r"(?P<ticks>`+).+?(?P=ticks)|\\\[|\[\[(?P<reference>[^\[\]]+)\]\]")


def _silent(_: str) -> None:
    """Progress that nobody watches."""


@dataclass(frozen=True)
class Job:
    """One export's content and settings."""

    #: Holds the chosen games only.
    project: Project
    #: The folder with `mkdocs.yml`.
    root: Path
    #: The site's name.
    name: str
    #: The published site's address with a closing slash, or "".
    site_url: str = ""
    #: One of `PAPERS`.
    paper: str = "a4"
    #: Is told each step as it starts.
    progress: Callable[[str], None] = _silent
    #: What several exports of this one project share, so that it is made only once.
    shared: Memory | None = None

    def once(self, key: Hashable, make: Callable[[], _T]) -> _T:
        """Something that other exports may need too."""
        return self.shared.recall(key, make) if self.shared else make()


def only_games(project: Project, chosen: Collection[str]) -> Project:
    """The project with these games alone, or all if none is named. Links to the others become plain text."""
    known = [game.id for game in project.games]
    for game_id in chosen:
        if game_id not in known:
            hint = did_you_mean(game_id, known) or f" Choose {listed(known, 'or')}."
            raise Unreadable(f"There is no game “{game_id}”.{hint}")
    left_out = set(known) - set(chosen)
    if not chosen or not left_out:
        return project
    games = {game.id: game for game in project.games if game.id in chosen}
    return replace(
        project,
        games_left_out=frozenset(left_out),
        games=tuple(_unlinked(game, Scope(game, project.games), left_out) for game in games.values()),
        pages=tuple(
            _unlinked(page, Scope(games.get(page.game), project.games, page=page.path), left_out)
            for page in project.pages
            if page.game not in left_out
        ),
    )


def _unlinked(value: Any, scope: Scope, left_out: set[str]) -> Any:
    """A model object whose texts, at any depth, refer to no entry of these games."""
    if isinstance(value, str) and "[" in value:
        return _REFERENCE.sub(lambda link: _plain(link, scope, left_out), value)
    if isinstance(value, tuple):
        return tuple(_unlinked(item, scope, left_out) for item in value)
    if isinstance(value, dict):
        return {key: _unlinked(item, scope, left_out) for key, item in value.items()}
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: getattr(value, each.name) for each in fields(value) if each.init}
        return replace(value, **_unlinked(parts, scope, left_out))
    return value


def _plain(link: re.Match[str], scope: Scope, left_out: set[str]) -> str:
    try:
        if link["reference"]:
            target, _, label = " ".join(link["reference"].split()).replace("\\|", "|").partition("|")
            game, _, name = scope.find(target.strip())
            if game.id in left_out:
                return label.strip() or re.sub(r"[\\`*_{\[|~]", r"\\\g<0>", name)
    except RuleError:
        pass  # Brackets in a name or in code: the content was checked when it was loaded.
    return link[0]
