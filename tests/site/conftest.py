"""A small project on disk."""

import pytest

from tests.folders import write_files

FILES = {
    "mkdocs.yml": "site_name: Club\ndocs_dir: content\ntheme: material\nplugins: [rulebinder]\n",
    "content/duel/game.yaml": "format: 1\nname: Duel\nsources:\n  - {id: club, kind: house, name: Club}\n",
    "content/duel/rules.yaml": """\
rules:
  - name: Parry
    term: true
    group: moves
    text: Stops {hits} hits.
    figures: {hits: 2}
  - name: Lunge
    group: moves
    text: Beats a Parry. See [the bout](bout.md#scoring).
""",
    "content/duel/bout.md": """\
---
title: The bout <b>
section: Rules
---
## Scoring

A Parry scores nothing.

## Lunge

:: entries group=moves
""",
}


@pytest.fixture
def project(tmp_path):
    """The folder of a project with one game, two rules and a page."""
    return write_files(tmp_path / "club", FILES)
