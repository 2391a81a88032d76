"""The links and saved states in `states/`, which are never regenerated."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Stored:
    game: str
    calculator: str
    settings: Mapping[str, str] = field(default_factory=dict)
    link: str
    saved: str
    shelf: Mapping[str, str] = field(default_factory=dict)
    shows: Sequence[str]
    shelf_shows: Sequence[str] = ()


FILES = sorted((Path(__file__).parent / "states").glob("*.json"))
STORED = {file.stem: Stored(**json.loads(file.read_bytes())) for file in FILES}
