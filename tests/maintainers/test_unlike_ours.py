"""A game of fleets and a game of three suits, in YAML alone, driven as their pages drive them."""

import pytest

from rulebinder.browser.host import Host
from rulebinder.link import book_for
from rulebinder.load import load_project
from rulebinder.render.templates import environment_for
from rules_py.lists.engine import check
from rules_py.poker.hands import ranker_for, winners

HEAD = "format: 1\nname: Other\nsources: [{id: book, kind: house, name: A test}]\n"
FLEETS = """
rules: [{name: Fleet, figures: {share: 0.25, step: 200}}]
lists:
  offer_rule: fleet
  costs: [{id: tons, name: tons, limit: 400}, {id: crew, name: crew, limit: 30}]
  stats: [{id: hull, name: Hull, short: HL}, {id: thrust, name: Thrust, short: TH}]
  categories:
    - tag: list
      offers: [{id: ships, name: Ships, tagged: [unit]}]
      limits:
        - {rule: fleet, count: {sum: crew}, at_most: {sum: "limit:crew"}, message: "{by} crew too many"}
        - {rule: fleet, count: {of: [escort]}, at_most: 3, message: "{count} escorts"}
        - rule: fleet
          count: {of: [support], sum: tons}
          at_most: {sum: "limit:tons", times: share}
          message: "{by} tons of support too many"
        - rule: fleet
          count: {of: [cruiser]}
          at_most: {sum: "limit:tons", every: step}
          message: "{by:cruiser|cruisers} too many"
    - tag: famous
      limits: [{rule: fleet, count: {of: [same], within: list}, at_most: 1, message: "{name} is unique"}]
factions: [{name: League}]
units:
  - {name: Cutter, tags: [unit, escort], costs: {tons: 10, crew: 1}, stats: {hull: 2, thrust: 9g}}
  - {name: Cruiser, tags: [unit], costs: {tons: 80, crew: 5}, stats: {hull: 8, thrust: 3g}}
  - {name: Tanker, tags: [unit, support], costs: {tons: 50, crew: 2}}
  - {name: Hulk, tags: [unit], costs: {tons: 20, crew: 16}}
  - {name: Comet, tags: [unit, famous], costs: {tons: 30}}
  - name: Drone
    tags: [unit]
    limits: [{rule: fleet, count: {of: [cruiser], within: list}, at_least: 1, message: needs a cruiser}]
  - name: Pirate
    tags: [unit]
    limits: [{rule: fleet, count: {of: [famous], within: list}, at_most: 0, message: shuns the famous}]
"""
SUITS, RANKS = ("Sun", "Moon", "Star"), ("Ant", "Bee", "Cat", "Dog", "Elk", "Fox", "Gnu")
CARDS = [f"{{name: {s} {r}, suit: {s.lower()}, rank: {r.lower()}}}" for s in SUITS for r in RANKS]
BEASTS = f"""
deck:
  suits: [{", ".join(f"{{id: {each.lower()}, name: {each}}}" for each in SUITS)}]
  ranks: [{", ".join(f"{{id: {each.lower()}, name: {each}}}" for each in RANKS)}]
  cards: [{", ".join(CARDS)}]
ranking:
  hands:
    - {{name: Herd, pattern: three-of-a-kind}}
    - {{name: Sky, pattern: flush}}
    - {{name: Parade, pattern: straight}}
    - {{name: Couple, pattern: pair}}
    - {{name: Stray, pattern: high-card}}
"""


def book_of(root, text):
    (root / "mkdocs.yml").write_text("site_name: Test\n")
    (root / "content" / "other").mkdir(parents=True)
    (root / "content" / "other" / "game.yaml").write_text(HEAD + text)
    project = load_project(root)
    return book_for(project, project.game("other"))


@pytest.fixture(scope="module")
def views(tmp_path_factory):
    return environment_for(tmp_path_factory.mktemp("bare"))


@pytest.fixture(scope="module")
def fleets(tmp_path_factory):
    return book_of(tmp_path_factory.mktemp("fleets"), FLEETS)


def launch(host, ships):
    return [host.act("choose", key=0, offer="ships", choice=ship).html for ship in ships.split()][-1]


def test_own_costs_and_stat_columns_are_shown(fleets, views):
    host = Host(fleets, "army", views)
    html = launch(host, "cutter cruiser")
    assert "<b>90</b> of 400 tons" in html
    assert "<b>6</b> of 30 crew" in html
    profile = views.get_template("entry.html").module.entry(fleets, fleets.game.entries["cutter"])
    assert all(each in profile for each in ("Hull", "Thrust", "9g"))


@pytest.mark.parametrize(
    ("legal", "one_more", "message"),
    [
        pytest.param("cutter cutter cutter", "cutter", "4 escorts", id="count"),
        pytest.param("tanker tanker", "tanker", "50 tons of support too many", id="percentage"),
        pytest.param("cruiser cruiser", "cruiser", "1 cruiser too many", id="one per 200"),
        pytest.param("hulk", "hulk", "2 crew too many", id="second cost"),
        pytest.param("comet", "comet", "Comet is unique", id="unique"),
        pytest.param("cutter", "drone", "needs a cruiser", id="requires"),
        pytest.param("pirate cruiser drone", "comet", "shuns the famous", id="excludes"),
    ],
)
def test_one_ship_more_breaks_a_limit(fleets, views, legal, one_more, message):
    host = Host(fleets, "army", views)
    assert "Illegal" not in launch(host, legal)
    assert check(fleets.game, host.state.army).legal
    html = launch(host, one_more)
    assert "Illegal" in html
    assert message in html
    assert {each.message for each in check(fleets.game, host.state.army).problems} == {message}


def ranked(host, cards):
    html = host.act("type", cards=cards).html
    return html.partition('class="rb-ranker__name">')[2].partition("</p>")[0]


def test_a_deck_of_three_suits_has_its_own_ladder(tmp_path, views):
    host = Host(book_of(tmp_path, BEASTS), "hand", views)
    assert "Sky" in ranked(host, "Sun Ant, Sun Bee, Sun Cat, Sun Dog, Sun Elk")
    assert "Herd" in ranked(host, "Sun Ant, Sun Bee, Sun Cat, Sun Dog, Sun Fox, Moon Fox, Star Fox")
    assert "Couple" in ranked(host, "Sun Ant, Moon Ant, Sun Gnu, Star Gnu, Sun Cat")
    assert "<p>Gnus</p>" in host.open().html


@pytest.mark.parametrize(("low_run", "name"), [("true", "Parade"), ("false", "Stray")])
def test_the_highest_rank_starts_a_run_only_if_the_game_says_so(tmp_path, views, low_run, name):
    host = Host(book_of(tmp_path, f"{BEASTS}  low_run: {low_run}\n"), "hand", views)
    assert name in ranked(host, "Moon Gnu, Sun Ant, Sun Bee, Sun Cat, Sun Dog")


@pytest.mark.parametrize(
    ("tie_breaks", "best"),
    [
        ("kickers: true", (0,)),
        ("kickers: false", (0, 1)),
        ("kickers: false\n  suits: [star, moon, sun]", (1,)),
        ("kickers: false\n  suits: [sun, moon, star]", (0,)),
    ],
)
def test_ties_are_broken_as_the_game_says(tmp_path, views, tie_breaks, best):
    book = book_of(tmp_path, f"{BEASTS}  {tie_breaks}\n")
    host, hands = Host(book, "hand", views), []
    for own in ("Sun Fox, Sun Gnu", "Star Fox, Sun Dog"):
        assert "Couple" in ranked(host, f"{own}, Moon Fox, Moon Ant, Star Bee")
        hands.append(ranker_for(book.game).best(book.game.deck.read(host.state.cards)))
    assert winners(hands) == best
