"""Every rule of a Yoroni list, through the engine and the bundled data."""

import random
from dataclasses import replace
from decimal import Decimal
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules_py.errors import Unreadable
from rules_py.lists import edits
from rules_py.lists.army import ROOT, ArmyList, OwnEntry, Selection, UnreadLine
from rules_py.lists.engine import candidates, check
from rules_py.records import from_plain, to_plain

KEYS = count(1)


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("conquest")


def pick(choice, *children, via="", times=1):
    children = tuple(pick(child) if isinstance(child, str) else child for child in children)
    return Selection(key=next(KEYS), choice=choice, via=via, count=times, children=children)


def modular(leader="oni-ayakashi", **others):
    others = others or {leader: 1}
    stands = [pick(name.replace("_", "-"), via="stands", times=times) for name, times in others.items()]
    return pick("modular-regiment", pick(leader, via="leader"), *stands)


def own(name, tag, points, *children):
    entry = OwnEntry(name=name, tags=("unit", tag), costs={"points": Decimal(points)})
    return Selection(key=next(KEYS), own=entry, children=children)


def army(*characters, limit=2000, faction="yoroni"):
    return ArmyList(faction=faction, limits={"points": Decimal(limit)}, selections=characters)


def warlord(*more):
    return pick("oyabun", "warlord-title", *(more or [modular()]))


def broken(game, *characters, **settings):
    return [(p.rule, p.by) for p in check(game, army(*characters, **settings)).problems]


def test_an_army_may_spend_its_limit_but_no_more(game):
    assert broken(game, warlord(), limit=270) == []
    assert broken(game, warlord(), limit=265) == [("points-limit", 5)]


def test_there_is_exactly_one_warlord(game):
    assert broken(game, pick("oyabun", modular())) == [("warlord", 1)]
    first, second = warlord(), warlord()
    assert [p.key for p in check(game, army(first, second)).problems] == [first.key, second.key]


@pytest.mark.parametrize("mainstays", range(6))
@pytest.mark.parametrize("restricted", range(4))
def test_legal_warbands(game, mainstays, restricted):
    legal = {(1, 0), (2, 0), (3, 0), (4, 0), (1, 1), (2, 1), (3, 1), (2, 2)}
    regiments = [*(modular() for _ in range(mainstays)), *["dai-yokai"] * restricted]
    problems = broken(game, pick("oyabun", "warlord-title", *regiments), limit=9000)
    assert (problems == []) == ((mainstays, restricted) in legal)


def test_limits_count_within_each_warband(game):
    full = [modular(), modular(), "dai-yokai", "dai-yokai"]
    other = pick("oyabun", modular(), modular(), "dai-yokai", "dai-yokai")
    assert broken(game, warlord(*full), other) == []


def test_status_depends_on_the_character(game):
    assert broken(game, pick("jorogumo-geisha", "warlord-title", "shikigami")) == []
    assert broken(game, warlord("shikigami")) == [("restricted", 1), ("matching-type", 1)]
    assert broken(game, warlord(modular(), "domaru-damashi")) == [("warband-choices", 1)]


def test_a_character_unlocks_one_discipline_of_its_ideal_for_anyone(game):
    assert broken(game, warlord("gunbai", modular())) == [("unlocking-disciplines", 1)]
    assert broken(game, warlord("gunbai", modular()), pick("kitsune-bakasu", modular())) == []
    assert broken(game, warlord("gunbai", modular()), pick("daimyo", "fu-ideal", modular())) == []


def test_a_discipline_is_taken_once_and_a_character_takes_one(game):
    twice = broken(game, warlord("unyielding-kata", modular()), pick("oyabun", "unyielding-kata", modular()))
    assert twice == [("discipline", 1)] * 2
    both = warlord("unyielding-kata", "takigyo-training", modular())
    assert broken(game, both, pick("oyabun", modular())) == [("discipline", 1)]


def test_a_jorogumo_takes_no_discipline(game):
    assert broken(game, pick("jorogumo-geisha", "warlord-title", "flow", modular())) == [
        ("jorogumo-geisha", 1)
    ]


def test_a_daimyo_picks_an_ideal(game):
    assert broken(game, pick("daimyo", "warlord-title", modular())) == [("daimyo", 1)]


@pytest.mark.parametrize(("like", "unlike", "short"), [(1, 0, 0), (1, 1, 0), (1, 2, 1), (2, 2, 0), (1, 4, 3)])
def test_the_leader_s_kind_is_a_strict_majority(game, like, unlike, short):
    regiment = modular(oni_ayakashi=like, **({"kappa_bushi": unlike} if unlike else {}))
    assert broken(game, warlord(regiment)) == ([("modular-majority", short)] if short else [])


def test_a_modular_regiment_has_a_leader_and_two_stands(game):
    assert broken(game, warlord(pick("modular-regiment"))) == [("modular-regiments", 2), ("command-stand", 1)]


def test_a_modular_regiment_follows_its_leader_and_its_slowest_stand(game):
    regiment = modular("tengu-ayakashi", tengu_ayakashi=2, kappa_bushi=1)
    node = check(game, army(warlord(regiment))).nodes[regiment.key]
    assert [node.trait(each) for each in ("ideal", "class", "march")] == ["Fu", "Medium", "6"]
    assert (node.size, node.line_costs) == (4, {"points": 315})


def test_extra_stands_have_their_regiment_s_price(game):
    shikigami = pick("shikigami", pick("extra-stand", times=2))
    node = check(game, army(warlord(modular(), shikigami))).nodes[shikigami.key]
    assert (node.size, node.line_costs) == (5, {"points": 180})


def test_a_yokai_adds_the_warlord_s_ideal_card(game):
    report = check(game, army(pick("daimyo", "warlord-title", "sui-ideal", modular(), "dai-yokai")))
    assert report.tallies[0][1] == {"Ka": 1, "Sui": 2}


def test_another_faction_is_held_to_the_shared_rules_only(game):
    def jarl(regiments):
        return own(
            "Jarl",
            "character",
            100,
            pick("warlord-title"),
            *(own("Raiders", "regiment", 120) for _ in range(regiments)),
        )

    report = check(game, army(jarl(4), faction=""))
    assert (report.total, report.legal) == (580, None)
    assert broken(game, jarl(5), faction="", limit=600) == [("points-limit", 100), ("warband", 1)]


def test_an_own_entry_or_an_unread_line_is_never_called_legal(game):
    assert check(game, army(warlord(own("Tanuki", "regiment", 90), "dai-yokai"))).legal is None
    assert check(game, replace(army(warlord()), unread=(UnreadLine(3, "??"),))).legal is None
    assert check(game, army(warlord(modular(), "a-unit-that-left-the-data"))).legal is None


def test_a_stated_price_that_differs_is_pointed_out(game):
    report = check(game, army(replace(warlord(), stated=Decimal(100))))
    assert [each.message for each in report.differences] == ["Oyabun is stated at 100, but costs 110."]
    assert report.legal


def test_options_show_their_price_and_why_they_would_be_illegal(game):
    leader = warlord()
    found = {c.option.id: c for c in candidates(game, check(game, army(leader)), leader.key, "discipline")}
    assert (found["unyielding-kata"].costs, found["unyielding-kata"].problems) == ({"points": 30}, ())
    assert [p.rule for p in found["gunbai"].problems] == ["unlocking-disciplines"]


def test_the_warlord_s_title_goes_to_the_first_character_and_moves(game):
    made = edits.add(game, edits.new_list(game, "yoroni"), ROOT, "characters", "oyabun")
    made = edits.duplicate(game, made, made.selections[0].key)
    assert [len(each.children) for each in made.selections] == [1, 0]
    made = edits.add(game, made, made.selections[1].key, "warlord", "warlord-title")
    assert [len(each.children) for each in made.selections] == [0, 1]


def test_a_regiment_moves_between_warbands_but_nothing_moves_into_itself(game):
    regiment = modular()
    first, second = warlord(regiment), pick("oyabun")
    moved = edits.move(game, army(first, second), regiment.key, parent_key=second.key)
    assert moved.selections[1].children == (regiment,)
    with pytest.raises(Unreadable, match="into itself"):
        edits.move(game, army(first), first.key, parent_key=regiment.key)


def random_army(game, dice):
    made = edits.new_list(game, "yoroni")
    for _ in range(dice.randrange(25)):
        node = dice.choice([node for node in check(game, made).nodes.values() if node.offers])
        offer = dice.choice(node.offers)
        made = edits.add(game, made, node.key, offer.id, dice.choice(node.choices(offer)).id)
    return made


def shuffled(selections, dice):
    order = dice.sample(selections, len(selections))
    return tuple(replace(each, children=shuffled(each.children, dice)) for each in order)


@given(st.integers())
def test_order_changes_no_verdict_and_lines_add_up(game, seed):
    dice = random.Random(seed)
    made = random_army(game, dice)
    report, other = check(game, made), check(game, replace(made, selections=shuffled(made.selections, dice)))
    assert (report.total, set(report.problems), report.tallies) == (
        other.total,
        set(other.problems),
        other.tallies,
    )
    assert report.total == sum(n.line_costs.get("points", 0) for n in report.nodes.values() if n.is_unit)
    assert from_plain(ArmyList, to_plain(made)) == made
