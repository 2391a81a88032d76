"""The `combat` calculator, as a player uses it."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.browser.book import Book
from rulebinder.browser.host import Host
from rulebinder.render.templates import environment_for
from rules_py.combat.calculator import calculator, odds
from rules_py.combat.model import mean
from rules_py.errors import Unreadable
from rules_py.lists.army import ArmyList, Selection
from rules_py.lists.shelf import Document
from rules_py.records import to_json


@pytest.fixture(scope="module")
def opened(reference):
    book, env = Book(reference.game("conquest"), lambda text, *_: text), environment_for(reference.root)
    return lambda **more: Host(book, "combat", env, **more)


def outcome(host):
    return odds(host.book.game, host.state)[0]


def test_each_kind_of_stand_rolls_separately(opened):
    host = opened(settings={"attacker": "oni-ayakashi", "allies": "kappa-bushi", "defender": "dai-yokai"})
    # Inspired, all hit on 4. Kappa: 6 dice with Flurry, saved on 2. Oni: 3 x 6 + 1 dice, saved on 1.
    assert mean(outcome(host).wounds) == pytest.approx(6 * 8 / 9 * 4 / 6 + 19 * 4 / 6 * 5 / 6)
    host.act("nudge", side="attacker", kind="1", key="contact", by="-1")
    assert outcome(host).dice == 6 + 2 * 6 + 1 + 1


def test_the_order_of_casualties_and_wounds_taken_move_the_thresholds(opened):
    host = opened(settings={"defender": "kami-ayakashi"})
    host.act("add", side="defender", value="tengu-ayakashi")
    host.act("nudge", side="defender", key="wounds", by="2")
    assert outcome(host).thresholds == (3, 10, 17, 24)
    host.act("sooner", side="defender", kind="1")
    assert outcome(host).thresholds == (5, 12, 17, 24)


@pytest.mark.parametrize(("unit", "discipline"), [("tengu-bushi", ""), ("oni-ayakashi", "hauchiwa")])
def test_some_regiments_ignore_hindering_terrain(opened, unit, discipline):
    host = opened()
    host.act("situation", key="attack", value="impact")
    host.act("situation", key="hindering", value="on")
    assert outcome(host).dice == 0
    host.act("pick", side="attacker", value=unit)
    host.act("set", side="attacker", key="character", value="daimyo")
    host.act("set", side="attacker", key="discipline", value=discipline)
    assert outcome(host).dice == 2 * 2 + 3


def test_a_mistyped_profile_is_kept_and_explained(opened):
    host = opened()
    host.act("pick", side="defender", value="own")
    html = host.act("type", side="defender", kind="0", key="rules", value="Sheild, <b>Bastion").html
    assert "Did you mean “Shield”?" in html
    assert "“&lt;b&gt;Bastion”" in html.partition("Not modelled")[2]
    html = host.act("type", side="defender", kind="0", key="wounds", value="x").html
    assert "Defender, Own profile: Wounds must be a whole number from 1 to 40, not “x”." in html
    assert host.state.defender.kinds[0].stats["wounds"] == "x"


def test_a_regiment_comes_from_a_saved_list(opened):
    stands = (
        Selection(key=3, choice="tengu-ayakashi", via="leader"),
        Selection(key=4, choice="tengu-ayakashi", via="stands", count=2),
        Selection(key=5, choice="kappa-bushi", via="stands"),
    )
    regiment = Selection(key=2, choice="modular-regiment", children=stands)
    army = ArmyList(faction="yoroni", selections=(Selection(key=1, choice="daimyo", children=(regiment,)),))
    host = opened(shelf={"list-a": to_json(Document(format=1, army=army))})
    assert 'value="list-a/2"' in host.open().html
    host.act("pick", side="attacker", value="list-a/2")
    kinds = [(kind.unit, kind.count, kind.command) for kind in host.state.attacker.kinds]
    assert kinds == [("kappa-bushi", 1, False), ("tengu-ayakashi", 3, True)]
    assert "no longer in your saved lists" in host.act("pick", side="attacker", value="list-a/9").html


def test_a_link_to_a_unit_that_does_not_exist_is_refused(opened):
    side = {"kinds": [{"unit": "dragon"}]}
    with pytest.raises(Unreadable, match="no unit “dragon”"):
        calculator.restore(opened().context, {"attacker": side, "defender": side})


@given(st.data())
def test_any_two_units_give_odds_that_survive_a_link(opened, data):
    host = opened()
    game = host.book.game
    for side in ("attacker", "defender"):
        host.act("pick", side=side, value=data.draw(st.sampled_from([unit.id for unit in game.units])))
        host.act("set", side=side, key="character", value=data.draw(st.sampled_from(["", "kitsune-onmyoji"])))
        bought = data.draw(st.sampled_from([each.id for each in game.options]))
        host.act("set", side=side, key="discipline", value=bought)
        host.act("card", side=side, key=data.draw(st.sampled_from(["ka", "chi", "fu", "sui", "mu"])))
    attack = data.draw(st.sampled_from(["clash", "impact", "volley"]))
    assert "mean wounds" in host.act("situation", key="attack", value=attack).html
    assert sum(outcome(host).total) == pytest.approx(1)
    context = replace(host.context, settings={})
    assert calculator.restore(context, calculator.share(context, host.state)) == host.state
