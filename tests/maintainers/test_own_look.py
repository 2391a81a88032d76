"""A maintainer's own colours, maps and sources, drawn from the sample game."""

import re
from dataclasses import replace
from decimal import Decimal

import pytest

from rulebinder.browser.book import Book
from rulebinder.cli.new import STARTERS
from rulebinder.export import Job, pdf
from rulebinder.load import load_project
from rulebinder.render.assets import FAVICON, STYLE_SHEET, assets
from rulebinder.render.colours import light_colours
from rulebinder.render.templates import environment_for
from rulebinder.resources import MACROS
from rules_py.entries import Entry, Source
from rules_py.scenarios import geometry
from rules_py.scenarios.layout import Layout

PROJECT = load_project(STARTERS / "wargame")
GAME = PROJECT.game("low-water")
TEMPLATES = environment_for(STARTERS / "wargame")


def draw(template, game=GAME, **variables):
    book = Book(game, lambda text, *_: text)
    return TEMPLATES.from_string(template).render(book=book, game=game, **variables)


def test_the_accent_reaches_the_icon_and_the_book(tmp_path):
    (tmp_path / "site_assets/css").mkdir(parents=True)
    (tmp_path / "site_assets/css/colours.css").write_text(":root { --rb-accent: #14607a }")
    files = assets(tmp_path)
    assert b"#14607a" in files[FAVICON] and b"#a3281d" not in files[FAVICON]
    assert files[STYLE_SHEET].count(b"#a3281d") == 1, "only the token may hold the bundled accent"
    assert "#a3281d" not in pdf.stylesheet(Job(PROJECT, tmp_path, "Low Water", ""), "")


def test_only_plain_light_colours_are_read():
    sheet = """\ufeff:root{--rb-accent:red;--rb-band: rgb(1 2 3)}\r
    :root { --rb-accent: teal; /* --rb-ink: red; */ --rb-paper: "><b; --rb-card: var(--x) }
    @media (prefers-color-scheme: dark) { :root { --rb-accent: pink; } }"""
    assert light_colours(sheet.encode()) == {"accent": "teal", "band": "rgb(1 2 3)"}


@pytest.mark.parametrize("approximate", [True, False])
def test_the_data_says_whether_terrain_is_approximate(approximate):
    (scenario,) = GAME.scenarios
    scenario = replace(scenario, layout=replace(scenario.layout, approximate=approximate))
    game, site = replace(GAME, scenarios=(scenario,)), {"geometry": geometry}
    html = draw('{% include "blocks/scenario.html" %}', game, args={"id": scenario.id}, site=site)
    assert ("Terrain is approximate" in html) == ("<td>about " in html) == approximate


def test_every_kind_of_terrain_has_its_own_drawing():
    kinds = [replace(GAME.terrain[0], id=f"kind-{at}", look="") for at in range(42)]
    kinds.append(replace(kinds[0], id="wood", look="forest"))
    each = '{% from "map/terrain.html" import drawn %}{% for k in kinds %}{{ drawn(k, kinds) }}|{% endfor %}'
    drawings = draw(each, kinds=kinds).split("|")[:-1]
    assert len(set(drawings)) == len(kinds) and "<circle" in drawings[-1]


@pytest.mark.parametrize("width", ["12", "22.5", "44", "72", "240"])
def test_labels_take_the_same_share_of_any_table(width):
    scenario = replace(GAME.scenarios[0], layout=Layout(width=Decimal(width), depth=Decimal(30)))
    html = draw('{% from "map.html" import battle_map %}{{ battle_map(book, s) }}', s=scenario)
    assert float(re.search(r'viewBox="\S+ \S+ (\S+)', html)[1]) == pytest.approx(794, abs=1)


def test_a_house_source_is_a_ruling_only_beside_somebody_else_s_rules():
    label = '{% from "entry.html" import source %}{{ source(book, game.rules[0]) }}'
    assert "Own rules" in draw(label) and "house" not in draw(label).lower()
    published = Source(id="book", kind="published", name="The book")
    assert "House ruling" in draw(label, replace(GAME, sources=(*GAME.sources, published)))


@pytest.mark.parametrize(
    "kind", ["army sample", *(each.stem for each in sorted(MACROS.glob("entries/*.html")))]
)
def test_a_rule_is_drawn_plainly_though_an_extension_draws_entries_of_its_kind(kind):
    rule = Entry(id="omen", name="Omen", kind=kind, source=GAME.sources[0].id, text="Draw two.")
    assert "Draw two." in draw('{% from "entry.html" import body %}{{ body(book, rule) }}', rule=rule)
