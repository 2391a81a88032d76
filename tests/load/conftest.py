"""Small projects, written from strings."""

from textwrap import dedent

import pytest

from rulebinder.load import load_project
from rulebinder.project import BadContent

GAME = "format: 1\nname: Skirmish\nsources:\n  - {id: book, kind: published, name: The book}\n"


@pytest.fixture
def write(tmp_path):
    """Writes the game `skirmish`. A keyword names a YAML file; `files` names any other."""

    def write(files=None, **data):
        named = {f"{name}.yaml": text for name, text in ({"game": GAME} | data).items()}
        for name, text in (named | (files or {})).items():
            path = tmp_path / "content" / "skirmish" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text if isinstance(text, bytes) else dedent(text).removeprefix("\n").encode())
        return tmp_path

    return write


@pytest.fixture
def mistakes(write):
    """The mistakes of such a project, as they are printed."""

    def mistakes(files=None, **data):
        with pytest.raises(BadContent) as bad:
            load_project(write(files, **data))
        return [str(each).replace("content/skirmish/", "") for each in bad.value.mistakes]

    return mistakes
