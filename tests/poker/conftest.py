"""Midas Creek Poker, as the reference defines it."""

import pytest

from rules_py.poker.hands import ranker_for


@pytest.fixture(scope="session")
def heroes(reference):
    return reference.game("age-of-heroes")


@pytest.fixture(scope="session")
def ranker(heroes):
    return ranker_for(heroes)


@pytest.fixture(scope="session")
def best(ranker):
    """The best hand among typed cards."""
    return lambda text: ranker.best(ranker.deck.read(text))
