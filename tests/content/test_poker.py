"""The poker pages show every rule, credit it rightly, and agree with the ranker and the pots."""

import re

import pytest

from rules_py.poker.hands import ranker_for, winners
from rules_py.poker.pots import settle
from rules_py.poker.ranking import MOST_CARDS
from tests.browser.paper import sheets_of


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


@pytest.fixture(scope="module")
def example(reference):
    """The worked example: its grove, its players and its layers, as the page gives them."""
    body = next(page.body for page in reference.pages if page.path == "age-of-heroes/poker.html")
    text = body.split("## An example with side pots")[1]
    players, layers = (
        [[cell.strip() for cell in row.strip("|").split("|")] for row in table.splitlines()[2:]]
        for table in re.findall(r"(?:^\|.*\n)+", text, re.MULTILINE)
    )
    return re.search(r'cards="(.*)"', text)[1], players, layers


@pytest.mark.parametrize(
    ("rule", "figures"),
    [
        ("poker-players", {"least": 2, "most": 23}),
        ("poker-deal", {"cards": 2}),
        ("blinds", {"big": 2}),
        ("grove", {"first": 3, "second": 1, "third": 1}),
    ],
)
def test_a_rule_states_its_figures(game, rule, figures):
    assert game.entries[rule].figures == figures
    assert all(f"{{{name}}}" in game.entries[rule].text for name in figures)


def test_the_fullest_table_is_as_many_as_the_deck_can_serve(game):
    grove, own = sum(game.entries["grove"].figures.values()), game.figure("poker-deal", "cards")
    assert grove + own == MOST_CARDS
    assert game.figure("poker-players", "most") == (len(game.deck.cards) - grove) // own


def test_what_the_published_rules_leave_open_is_marked(game):
    for rule in ("poker-players", "kickers", "split-pot", "odd-chips"):
        assert game.source_of(game.entries[rule]).kind == "house"
    for rule in ("blinds", "betting", "pass", "bet", "side-pots", "order-of-suits"):
        assert game.source_of(game.entries[rule]).kind == "published"
        assert game.entries[rule].ruling


def test_the_side_pot_example_pays_out_as_the_page_says(game, example):
    grove, players, layers = example
    ranker = ranker_for(game)
    names = [row[0] for row in players]
    hands = [
        None if own == "folded" else ranker.best(game.deck.read(f"{own}, {grove}"))
        for _, _, own, _ in players
    ]
    assert [hand.rank.name if hand else "none" for hand in hands] == [row[3] for row in players]
    awards = settle([int(row[1]) for row in players], hands).awards
    assert [
        [str(award.pot.chips)]
        + [", ".join(names[at] for at in group) for group in (award.pot.contenders, award.winners)]
        for award in awards
    ] == [row[1:] for row in layers]
    assert winners(hands[2:4], suits=False) == (0, 1), "the last pot is meant to turn on a suit"


def test_every_poker_rule_is_shown_in_full(game, site):
    html = "".join(
        (site / "age-of-heroes" / name).read_text("utf-8") for name in ("poker.html", "poker-hands.html")
    )
    groups = {"poker-setup", "poker-betting", "poker-winning", "hands", "comparing"}
    rules = {entry.id for entry in game.entries.values() if entry.group in groups}
    assert set(re.findall(r'data-shows="age-of-heroes/([^"]+)"', html)) == rules
    assert "<b>1 in 64,974</b> <span>40 deals</span>" in html
    assert "<b>1 in 3,217</b> <span>41,584 deals</span>" in html


def test_the_crib_sheet_prints_on_one_page(page, site_url):
    page.goto(site_url + "age-of-heroes/poker-crib.html")
    assert page.locator(".rb-crib__tiles > li").count() == 9
    assert [sheets_of(page, paper) for paper in ("A4", "Letter")] == [1, 1]
