"""The game profiles that come with Rulebinder, one of which an import copies into its project."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import yaml

from rulebinder.extensions.lists.profile_warnings import unmatched
from rulebinder.project import Mistake, Project
from rules_py.game import Game
from rules_py.lists.game import ListGame
from rules_py.lists.game_profile import matches

_FOLDER = Path(__file__).with_name("game_profiles")


def profile_text(code: str, name: str) -> str:
    """The YAML of the profile for the game system with this id or name; empty if there is none."""
    return next((text for systems, text in _profiles() if code in systems or matches(name, systems)), "")


@cache
def _profiles() -> list[tuple[list[str], str]]:
    """Each profile's game systems, and its YAML."""
    texts = [path.read_text(encoding="utf-8") for path in sorted(_FOLDER.glob("*.yaml"))]
    return [(yaml.safe_load(text)["game_profile"]["systems"], text) for text in texts]


def warnings(project: Project, game: Game) -> Iterator[Mistake]:
    """The maintainer's names that match nothing. A shipped one may be in a catalogue that is not imported."""
    if isinstance(game, ListGame) and game.is_imported:
        system = game.lists and game.lists.battlescribe
        text = profile_text(system.code, system.name) if system else ""
        shipped = {each.value for each in yaml.scan(text) if isinstance(each, yaml.ScalarToken)}
        yield from unmatched(project, game, but=shipped)
