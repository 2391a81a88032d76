"""The pages of Age of Heroes and Commanding Conquerors show every rule, and mark every house ruling."""

import re

import pytest

from tests.browser.paper import sheets_of

GAMES = ("heroes", "conquerors")
#: Where the published rules allow more than one reading.
RULED = """
    heroes-deal heroes-fortifying heroes-turn heroes-placing heroes-power heroes-trumps
    heroes-fallen-strongholds kaltani-warbands natures-bulwark valkyries allfather-odin grand-druid-brynwain
    thor-champion-of-man earth-and-wind lightning-and-null conquerors-assets conquerors-turn
    conquerors-pairs conquerors-posts conquerors-extending conquerors-reshuffling conquerors-cannibalizing
    conquerors-resupply conquerors-attacking conquerors-after-attacking conquerors-fights conquerors-damage
    conquerors-captains
"""


@pytest.fixture(scope="module")
def game(reference):
    return reference.game("age-of-heroes")


def read(folder, name):
    return (folder / "age-of-heroes" / f"{name}.html").read_text("utf-8")


@pytest.mark.parametrize("name", GAMES)
def test_every_rule_and_example_is_on_its_games_page_once(game, site, name):
    shown = re.findall(r'data-shows="age-of-heroes/([^"]+)"', read(site, name))
    own = {entry.id for entry in game.entries.values() if entry.group.startswith(f"{name}-")}
    assert own <= set(shown)
    assert len(shown) == len(set(shown))
    assert sum(game.entries[each].kind == "example" for each in own) >= 2


def test_what_the_published_rules_leave_open_is_marked(game):
    assert [rule for rule in RULED.split() if not game.entries[rule].ruling] == []
    for rule in ("heroes-next-round", "heroes-three-players", "heroes-strict-trumps", "conquerors-stalemate"):
        assert game.source_of(game.entries[rule]).kind == "house"


@pytest.mark.parametrize(
    ("rule", "figures"),
    [
        ("heroes-deal", [15, 14, 13, 12, 11]),
        ("heroes-four-players", [12, 11, 11, 11, 10]),
        ("heroes-winning-the-game", [3]),
        ("conquerors-opening-hand", [15]),
        ("conquerors-sequences", [3]),
    ],
)
def test_a_rule_states_its_figures(game, rule, figures):
    entry = game.entries[rule]
    assert list(entry.figures.values()) == figures
    assert all(f"{{{name}}}" in entry.text for name in entry.figures)


def test_the_crib_sheet_has_all_twelve_effects(game, site):
    specials = [card for card in game.deck.cards if game.deck.rank_of(card).marks]
    html = read(site, "heroes-crib")
    assert len(specials) == 12
    assert all(f'data-entry="age-of-heroes/{card.id}"' in html for card in specials)


def test_a_rule_in_steps_keeps_its_list_on_the_crib_sheet(site):
    assert re.search(r'<div class="rb-crib__blocks">\s*<ol>', read(site, "conquerors-crib"))


def test_each_crib_sheet_prints_on_one_page(page, site_url):
    sheets = []
    for name in GAMES:
        page.goto(f"{site_url}age-of-heroes/{name}-crib.html")
        sheets += [sheets_of(page, paper) for paper in ("A4", "Letter")]
    assert sheets == [1, 1, 1, 1]
