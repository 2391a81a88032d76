"""Where a side's profile comes from: a unit, the same typed out, or a saved list."""

from dataclasses import replace

import pytest

from rules_py.calculator import Context
from rules_py.combat import forces
from rules_py.combat.calculator import Fight, odds
from rules_py.combat.forces import Force, Kind
from rules_py.combat.model import Situation
from rules_py.lists.shelf import Document
from rules_py.records import to_json
from rules_py.yoroni.roster import roster_of
from tests.stored.pages import Screen, visit
from tests.yoroni.armies import army

MIXED = Force(
    kinds=(Kind(unit="kappa-bushi", count=2, behind=1), Kind(unit="oni-ayakashi", count=3, command=True)),
    character="daimyo",
    discipline="hauchiwa",
    cards=("ka", "sui"),
    adapted="kappa-bushi",
    extra="+1 Clash",
    wounds=2,
    lost=1,
)


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("conquest")


@pytest.mark.parametrize("attack", ["clash", "impact", "volley"])
def test_typing_over_any_side_starts_from_the_same_figures(game, attack):
    daimyo = forces.fielded(game, "daimyo")
    sides = [MIXED, *(forces.fielded(game, unit.id) for unit in game.units if unit.stats)]
    sides += [replace(daimyo, discipline=each.id, passed=True) for each in forces.disciplines(game, daimyo)]
    other, situation = forces.fielded(game, "kami-ayakashi"), Situation(attack=attack, charged=True)

    def figures(force):
        force = forces.settled(game, force)
        outcomes = [odds(game, Fight(*pair, situation))[0] for pair in ((force, other), (MIXED, force))]
        return [(each.total, each.stands_lost, each.extra_hits, each.rallies) for each in outcomes]

    for force in sides:
        typed = forces.typed_copy(game, force)
        assert not any(kind.unit for kind in typed.kinds)
        assert figures(typed) == figures(force), force


def test_a_saved_lists_units_are_named_as_in_the_command_stack(game):
    twice = army()
    oyabun = twice.selections[0]
    second = replace(
        oyabun.children[2],
        key=50,
        children=tuple(replace(c, key=c.key + 100) for c in oyabun.children[2].children),
    )
    twice = replace(twice, selections=(replace(oyabun, children=(*oyabun.children, second)),))
    context = Context(game, shelf={"list-1": to_json(Document(format=1, army=twice))})
    names = [name for _, name in forces.saved_regiments(context)[0][1]]
    assert names == [each.name for each in roster_of(game, twice).members.values()]
    assert {"Oni Ayakashi 1", "Oni Ayakashi 2"} < set(names)


def test_no_step_ends_in_a_bare_colon(game):
    host = visit(game, "combat", {"attacker": "oni-ayakashi", "allies": "kappa-bushi"})
    html = host.act("situation", key="attack", value="impact").html
    assert ": </small>" not in html
    assert "Roll to hit Kappa Bushi" in Screen(html).words
