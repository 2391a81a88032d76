"""Terrain is spaced edge to edge, and a substitute may lie either way."""

from decimal import Decimal
from math import dist

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py.scenarios.geometry import distance, large_enough, outline, spacing
from rules_py.scenarios.layout import Layout, Placement, Terrain

PLANK = Terrain(name="Plank", width=Decimal(2), length=Decimal(10))


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("conquest")


def at(x, y, angle=0, piece="hill"):
    return Placement(piece=piece, x=Decimal(x), y=Decimal(y), angle=Decimal(angle))


def table(*pieces):
    return Layout(width=Decimal(72), depth=Decimal(48), terrain=pieces)


@pytest.mark.parametrize(
    ("other", "inches"),
    [(at(15, 0), 5), (at(0, 5), 3), (at(13, 6), 5), (at(15, 0, 90), 9), (at(10, 0), 0), (at(0, 0, 90), 0)],
    ids=["end to end", "side by side", "corner to corner", "turned", "touching", "crossed"],
)
def test_pieces_are_measured_from_edge_to_edge(other, inches):
    assert distance(outline(PLANK, at(0, 0)), outline(PLANK, other)) == pytest.approx(inches)


@given(st.integers(-20, 20), st.integers(-20, 20), st.integers(0, 359), st.integers(0, 359))
def test_the_distance_is_that_of_the_nearest_points_of_the_rims(x, y, turn, other_turn):
    def rim(corners):
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        return [(a + (c - a) * n / 25, b + (d - b) * n / 25) for (a, b), (c, d) in edges for n in range(25)]

    one, other = outline(PLANK, at(0, 0, turn)), outline(PLANK, at(x, y, other_turn))
    sampled = min(dist(p, q) for p in rim(one) for q in rim(other))
    assert sampled - 0.4 <= distance(one, other) <= sampled + 1e-9
    assert distance(one, other) == distance(other, one)


def test_exactly_nine_inches_is_far_enough(game):
    assert spacing(game, table(at(10, 10), at(27, 10, 180))).too_close == ()
    crowded = spacing(game, table(at(10, 10), at(60, 40), at("26.5", 10)))
    assert crowded.too_close == (crowded.closest,)
    assert crowded.closest.inches == Decimal("8.5")
    assert spacing(game, table(at(10, 10))) is None


@pytest.mark.parametrize(
    ("width", "length", "fits"), [(3, 5, True), (5, 3, True), (4, 4, False), (2, 12, False)]
)
def test_a_substitute_is_at_least_five_by_three_either_way(game, width, length, fits):
    assert large_enough(game, Decimal(width), Decimal(length)) is fits
