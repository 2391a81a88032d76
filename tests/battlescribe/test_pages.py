"""An imported game reads as a rulebook, on the site and on paper."""

import re
import shutil
from dataclasses import replace
from decimal import Decimal
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.cli import main
from rulebinder.export.book import chapters
from rulebinder.export.job import Job
from rulebinder.export.typeset import typeset
from rulebinder.extensions.battlescribe.pages import pages as page_files
from rulebinder.extensions.lists.datasheets.sheets import Datasheets
from rulebinder.extensions.lists.datasheets.tables import Linker
from rulebinder.load import load_project
from rulebinder.project import BadContent
from rulebinder.render.pages import PageRenderer
from rulebinder.render.site import Site
from rulebinder.render.templates import environment_for
from rules_py.entries import Entry
from rules_py.limits import Condition, Query
from rules_py.links import from_link
from rules_py.lists.model import Faction, Offer, Part, Profile, Unit
from rules_py.lists.terms import Change
from tests.battlescribe.written_data import translated

HOSTILE = '<img src=x onerror=alert(1)> {{ 7*7 }} {n} [[x]] "q" \\ --- :: y #z ../..'


def drawn(folder):
    """Each page's HTML by its address, and the pop-ups."""
    site = Site(load_project(folder), "Book")
    renderer = PageRenderer(site, environment_for(folder))
    pages = {each.path: each.html for each in renderer.documents()}
    popups = renderer.definitions(site.games[0])
    assert renderer.mistakes == []
    return pages, popups


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def page_of(pages, start):
    return next(html for path, html in pages.items() if path.startswith(f"kite-wars/{start}"))


@pytest.fixture(scope="module")
def pages(project):
    return drawn(project)[0]


def test_a_faction_lists_its_units_with_their_headings_starting_prices_and_stats(pages):
    html = page_of(pages, "factions/gull-riders")
    html = re.sub(r"<template>.*?</template>", "", html, flags=re.DOTALL)
    assert 'Wind Captain Leader 60 pts 10" 3+' in words(html)
    assert re.search(r"Gull Wing \w* ?36 pts", words(html))
    assert from_link(re.search(r'army-builder.html#~army=([^"]+)', html)[1]) == (
        1,
        {"faction": "gull-riders"},
    )


def test_a_datasheet_has_profiles_prices_and_options(pages):
    text = words(page_of(pages, "rules/gull-wing"))
    assert 'Flier Speed Nerve Gull Rider 12" 4+' in text
    assert "3 models 36 pts 4 models 48 pts 5 models 60 pts 6 models 67 pts" in text
    assert "up to 3 in the force" in text
    assert "Gull Rider 3–6 12 pts Net up to 1 2 pts" in text
    assert "Signal Pennant only with Spyglass 8 pts" in text
    assert "Gull Riders Add to list" in text


def test_a_rule_says_who_uses_it(pages):
    assert "Wind Captain" in words(page_of(pages, "rules/updraught")).partition("Used by")[2]
    groups = re.findall(r"<summary>(.+?) <span", page_of(pages, "rules/updraught").partition("Used by")[2])
    assert groups == ["Gull Riders"]


def test_what_is_unsupported_is_said(pages):
    assert "which the army builder cannot check" in words(page_of(pages, "rules/cloud-barge"))
    assert "cannot check" not in words(page_of(pages, "rules/gull-wing"))


def hand_written(game, **more):
    """Four knights who share twelve relics."""
    relics = tuple(
        Part(name=f"Relic {n}", profiles=(Profile(name="Glow", kind="Gift", values={"Text": f"Light {n}"}),))
        for n in range(12)
    )
    shared = Offer(id="relics", name="Relics", control="fit", choices=tuple(each.id for each in relics))
    link = Offer(id="own", name="Relics", control="fit", base="relics")
    units = tuple(Unit(name=f"Knight {n}", offers=(link,), **more) for n in range(4))
    order = Faction(
        name="Order", offers=(Offer(id="all", name="Knights", choices=tuple(u.id for u in units)),)
    )
    return replace(game, factions=(order,), units=units, options=(), parts=relics, offers=(shared,))


def test_a_large_shared_offer_is_shown_once_if_a_page_has_room_for_it(game):
    game = hand_written(game)
    linked, unfolded = Datasheets(game, {}, "shared.html"), Datasheets(game, {}, "")
    assert [(line.shared, line.lines) for line in linked.of(game.units[0]).options.lines] == [("relics", ())]
    assert [(key, len(sheet.options.lines)) for key, sheet in linked.shared()] == [("relics", 12)]
    assert sum(bool(each.prose) for each in unfolded.of(game.units[0]).options.lines[0].lines) == 12
    assert [(heading, len(places)) for heading, places in linked.roster("order")] == [("Knights", 4)]


def test_a_game_has_a_page_of_shared_options_only_if_it_has_some(pages):
    assert not any("shared-options" in path + html for path, html in pages.items())
    relics = {"id": "relics", "name": "Relics", "selectionEntries": [{"id": f"r{n}"} for n in range(12)]}
    link = {"targetId": "relics", "type": "selectionEntryGroup"}
    knights = [{"id": f"k{n}", "type": "unit", "entryLinks": [{"id": f"l{n}", **link}]} for n in range(4)]
    found = page_files(translated({"sharedSelectionEntryGroups": [relics], "selectionEntries": knights}))
    assert "shared-options.md" in found
    assert "(shared-options.md)" in found["index.md"]


def test_what_many_choices_offer_alike_is_said_once(game):
    game = hand_written(game)
    grip = Offer(id="grip", name="Grip", control="fit", choices=("left",))
    relics = [replace(each, offers=(grip,)) for each in game.parts[1:]]
    game = replace(game, parts=(game.parts[0], *relics, Part(name="Left")))
    *choices, last = Datasheets(game, {}, "").of(game.units[0]).options.lines[0].lines
    assert [each.lines for each in choices] == [()] * 12
    assert (last.name, last.whose) == ("Grip", "Chosen for each of the above but Relic 0.")


def test_a_unit_that_starts_empty_is_not_shown_as_free(game):
    game = hand_written(game)
    game = replace(
        game, parts=tuple(replace(e, costs={game.lists.costs[0].id: Decimal(5)}) for e in game.parts)
    )
    [(_, places)] = Datasheets(game, {}, "").roster("order")
    assert {price for _, price in places} == {"price varies"}


@pytest.mark.parametrize(
    ("when", "said"),
    [
        (Condition(count=Query(sum="size"), more_than="10"), "200 pts with at least 11 models"),
        (
            Condition(count=Query(of=("relic-1",), within="list"), less_than="1"),
            "200 pts with no Relic 1 in the list",
        ),
        (
            Condition(at_least=Query(sum="size")),
            "The price can change with other choices; the builder works it out.",
        ),
    ],
)
def test_a_conditional_price_is_said_in_words_when_it_is_simple(game, when, said):
    change = Change(when=(when,), do="set", costs={game.lists.costs[0].id: Decimal(200)})
    game = hand_written(game, changes=(change,))
    assert Datasheets(game, {}, "").of(game.units[0]).prices == (said,)


def test_terms_link_inside_values(game):
    rules = (Entry(name="Charge (X)", id="charge", term=True), Entry(name="Lethal Hits", term=True))
    html = Linker(replace(game, rules=rules)).linked("Charge (2)\n[LETHAL HITS]")
    assert re.findall(r'data-entry="kite-wars/([^"]*)">([^<]*)', html) == [
        ("charge", "Charge"),
        ("lethal-hits", "LETHAL HITS"),
    ]
    assert "<br>" in html


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.sampled_from(["Updraught", "<b>", "&amp;", "[", "]", "ß", " ", "{x}", "*", '"'])))
def test_a_value_keeps_every_character(game, pieces):
    text = "".join(pieces)
    assert unescape(re.sub(r"</?a\b[^>]*>", "", Linker(game).linked(text))) == text


def test_hostile_names_stay_text(source_dir, tmp_path):
    escaped = HOSTILE.replace("<", "&lt;").replace('"', "&quot;")
    (tmp_path / "data").mkdir()
    for file in source_dir.iterdir():
        text = re.sub(
            r' name="([^"]*)"', lambda name: f' name="{name[1]} {escaped}"', file.read_text("utf-8")
        )
        (tmp_path / "data" / file.name).write_text(
            text.replace("</characteristic>", f"{escaped}</characteristic>"), "utf-8"
        )
    assert main(["import", "battlescribe", str(tmp_path / "data"), "-o", str(tmp_path / "out")]) == 0
    pages, popups = drawn(tmp_path / "out")
    book = chapters.parts(Job(load_project(tmp_path / "out"), tmp_path / "out", "Book"))
    assert all("<img" not in html for html in [*pages.values(), popups, *(c.html for c in book[0].chapters)])
    faction = next(html for path, html in pages.items() if "/factions/gull" in path)
    assert f"Gull Riders {HOSTILE}" in words(faction)
    assert f"Gull Wing {HOSTILE}" in words(faction)


def test_a_book_prints_each_unit_once_with_a_faction(project, game):
    book = chapters.parts(Job(load_project(project), project, "Book"))[0]
    printed = [key for each in book.chapters if each.section == "Factions" for key, _ in each.entries]
    html = "".join(each.html for each in book.chapters)
    for unit in game.units:
        assert unit.id in printed
        assert html.count(f'data-shows="kite-wars/{unit.id}"') == 1


def test_a_character_that_no_font_has_does_not_stop_an_imported_book(project, tmp_path):
    told = []
    job = Job(load_project(project), project, "Book", progress=told.append)
    typeset("<p>Gull \U0010fffd</p>", "", tmp_path / "book.pdf", job)
    assert (tmp_path / "book.pdf").read_bytes().startswith(b"%PDF")
    assert "U+10FFFD" in told[-1]


def test_a_faction_block_names_a_faction(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "copy")
    (copy / "content/kite-wars/more.md").write_text("---\ntitle: More\n---\n:: faction id=gull-rider\n")
    with pytest.raises(BadContent, match=r"“id” cannot be.*gull-riders"):
        load_project(copy)


def test_a_faction_whose_forces_are_all_hidden_still_has_its_roster(game):
    hidden = replace(game, options=tuple(replace(each, hidden=each.force) for each in game.options))
    assert Datasheets(hidden, {}, "").unit_count("gull-riders") >= 2
