"""A faction's page and its place in the menu, with a game profile and without."""

import re
import shutil
from dataclasses import replace

import pytest
import yaml

from rulebinder.cli import main
from rulebinder.extensions.battlescribe import project_files, shipped_profiles
from rulebinder.extensions.lists.datasheets.sheets import Datasheets
from rulebinder.extensions.lists.factions.overview import Overview
from rulebinder.load import load_project
from rulebinder.render.navigation import menu
from rulebinder.render.site import Site
from rules_py.entries import Entry
from rules_py.limits import Condition, Query
from rules_py.lists.faction_names import faction_names
from rules_py.lists.game_profile import GameProfile
from rules_py.lists.model import Faction, Offer, Option, Part, Profile, Unit
from rules_py.lists.terms import Change
from rules_py.records import from_plain
from tests.battlescribe.test_pages import drawn, words


def named(game, *names, **profile):
    factions = tuple(Faction(name=name, id=f"f{at}") for at, name in enumerate(names))
    found = faction_names(replace(game, factions=factions, game_profile=GameProfile(**profile)))
    return [(e.group, e.short, found[e.parent].short if e.parent else "") for e in found.values()]


def test_factions_group_by_their_names_and_no_two_are_alike(game):
    names = ["Sea - Fleet - Gulls", "Sea - Fleet - Terns", "Sea - Crabs", "Sky - Crabs", "Sky - Owls"]
    assert named(game, *names, "Moles - Deep", "Moles", "Lone - Wolf") == [
        ("Fleet", "Gulls", ""),
        ("Fleet", "Terns", ""),
        ("Sea", "Sea - Crabs", ""),
        ("Sky", "Owls", ""),
        ("Sky", "Sky - Crabs", ""),
        ("", "Lone - Wolf", ""),
        ("", "Moles", ""),
        ("", "Deep", "Moles"),
    ]


def test_a_profile_groups_and_names_factions(game):
    profile = {"groups": {"Wet": ("Gull*",), "Dry": ("Moles",)}, "short_names": {"Gull*": "Gulls"}}
    assert named(game, "Moles", "Gull Riders", "Owls", **profile) == [
        ("Wet", "Gulls", ""),
        ("Dry", "Moles", ""),
        ("", "Owls", ""),
    ]


def two_factions(game, **profile):
    """They share one choice of detachment, and each is offered only its own."""

    def only(faction):
        elsewhere = Condition(count=Query(of=(faction,), within="list", reach="scope"), less_than="1")
        return (Change(when=(elsewhere,), hidden=True),)

    rules = (Entry(name="Dive", text="Fall fast."), Entry(name="Dig", text="Go under."))
    parts = (
        Part(name="Flock", profiles=(Profile(name="Dive", rule="dive"),), changes=only("gulls")),
        Part(name="Burrow", profiles=(Profile(name="Dig", rule="dig"),), changes=only("moles")),
    )
    kinds = Offer(id="kinds", name="Kinds", control="fit", choices=("flock", "burrow"))
    options = (Option(name="Detachment", offers=(kinds,)), Option(name="NOTICE: old data"))
    scout = Unit(name="Scout", profiles=(Profile(name="Scout", kind="Model", values={"M": "6", "W": "2"}),))
    offers = (Offer(id="all", name="Troops", choices=("scout", *(each.id for each in options))),)
    return replace(
        game,
        rules=(*game.rules, *rules),
        factions=tuple(Faction(name=name, offers=offers) for name in ("Gulls", "Moles")),
        units=(scout,),
        options=options,
        parts=parts,
        offers=(),
        game_profile=GameProfile(**profile),
    )


@pytest.mark.parametrize("profile", [{}, {"configuration": ("Detachment",), "detachments": ("Detachment",)}])
def test_a_faction_shows_its_own_detachments_and_no_notice(game, profile):
    game = two_factions(game, **profile)
    for faction, own in (("gulls", ("Flock", ["Dive"])), ("moles", ("Burrow", ["Dig"]))):
        overview = Overview(game, Datasheets(game, {}, ""), faction)
        assert [(told.name, told.names) for each in overview.choices for told in each.offered] == [own]
        assert [(row.place.name, row.stats) for row in overview.units] == [("Scout", {"M": "6", "W": "2"})]


def test_a_rule_that_hides_from_a_faction_s_force_is_not_among_its_rules(game):
    faction, (kept, gone) = game.factions[0], game.rules[:2]
    here = Query(of=(f"faction/{faction.id}",), within="force", reach="scope")
    hiding = (Change(when=(Condition(count=here, at_least="1"),), hidden=True),)
    profiles = (Profile(name="Kept", rule=kept.id), Profile(name="Gone", rule=gone.id, changes=hiding))
    game = replace(game, factions=(replace(faction, profiles=profiles), *game.factions[1:]))
    assert [each.name for each in Overview(game, Datasheets(game, {}, ""), faction.id).rules] == ["Kept"]


def test_a_link_names_no_version_that_the_datasheet_lacks(game):
    game = two_factions(game)
    sheets = Datasheets(game, {}, "")
    assert sheets.unit_url("scout", "moles").endswith("#for-moles")
    assert "#" not in sheets.unit_url("scout", "owls")


def test_an_edited_profile_changes_the_home_and_the_menu_and_its_slips_are_told(project, tmp_path, capsys):
    copy = shutil.copytree(project, tmp_path / "copy")
    (copy / "content/kite-wars/profile.yaml").write_text(
        "game_profile:\n  short_names: {Gull*: Gulls}\n  groups:\n    Coast: [Gull Riders, Gul Riders]\n"
    )
    site = Site(load_project(copy), "Book")
    assert dict(menu(site)[1][1])["Coast"] == [("Gulls", "kite-wars/factions/gull-riders.html")]
    assert re.search(r"Coast Gulls \d+ units", words(drawn(copy)[0]["index.html"]))
    assert main(["check", "--project", str(copy)]) == 0
    [told] = [line for line in capsys.readouterr().err.splitlines() if "profile.yaml" in line]
    assert "profile.yaml:4" in told
    assert "“Gul Riders” under “groups” matches no faction. Did you mean “Gull Riders”?" in told


def test_a_shipped_name_that_is_not_imported_is_not_told(project, tmp_path, monkeypatch):
    shipped = "game_profile:\n  setup: [Far Wind]\n  groups: {Coast: [Gull Riders, Far Riders]}\n"
    monkeypatch.setattr(shipped_profiles, "profile_text", lambda *_: shipped)
    copy = shutil.copytree(project, tmp_path / "copy")
    (copy / "content/kite-wars/profile.yaml").write_text(shipped.replace("Gull", "Gul"))
    loaded = load_project(copy)
    [told] = shipped_profiles.warnings(loaded, loaded.games[0])
    assert told.message.startswith("“Gul Riders”")


def test_an_import_keeps_an_edited_profile_when_the_shipped_one_changes(
    source_dir, tmp_path, monkeypatch, capsys
):
    def imported(shipped):
        text = f"game_profile: {{setup: [{shipped}]}}\n"
        monkeypatch.setattr(project_files, "profile_text", lambda *_: text)
        assert main(["import", "battlescribe", str(source_dir), "-o", str(tmp_path)]) == 0
        return file.read_text()

    file = tmp_path / "content/kite-wars/profile.yaml"
    imported("One")
    assert "Two" in imported("Two")
    file.write_text("game_profile: {setup: [Mine]}\n")
    assert "Mine" in imported("Three")
    assert "own profile has changed" in capsys.readouterr().out


def test_each_shipped_profile_is_read_and_found_by_its_own_systems():
    for path in sorted(shipped_profiles._FOLDER.glob("*.yaml")):
        text = path.read_text("utf-8")
        code, name = from_plain(GameProfile, yaml.safe_load(text)["game_profile"]).systems
        assert shipped_profiles.profile_text(code, "") == shipped_profiles.profile_text("", name) == text
