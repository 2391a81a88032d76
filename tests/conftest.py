"""Fixtures for every test."""

from pathlib import Path

import pytest
from hypothesis import settings

from rulebinder.resources import REFERENCE

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def reference():
    """The bundled reference, loaded."""
    from rulebinder.load import load_project

    return load_project(REFERENCE)


@pytest.fixture(scope="session")
def cases():
    """Outside test data, which lies beside the checkout when it is there at all."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "cases"
    if not folder.is_dir():
        pytest.skip("the outside test data is absent")
    return folder
