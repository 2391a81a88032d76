"""A list of 2,000 points in each of three published Warhammer games: legal, and then broken in three ways.

Each price here is the one written in the data's files.
"""

import re
from copy import copy
from dataclasses import replace
from decimal import Decimal
from zipfile import Path as ZipPath

import pytest

from rulebinder.extensions.battlescribe.source import read_source
from rulebinder.extensions.battlescribe.translate import translate
from rules_py.lists import changes, edits, quotas
from rules_py.lists.builder import forces, saves
from rules_py.lists.engine import check
from rules_py.lists.formats import exports, read_list
from tests.lists.test_links import assert_comes_back

FORCE = 1


def imported(source, folder, *names):
    """The game that these files of a folder or zip make."""
    for file in source.iterdir():
        if any(file.name.endswith(each) for each in names):
            (folder / file.name).write_bytes(file.read_bytes())
    return translate(read_source(folder)).whole()


class Muster:
    """A player who takes only what the builder shows, by its name."""

    def __init__(self, game, faction):
        self.game = game
        army = saves.blank(game, next(each.id for each in game.factions if each.name.endswith(faction)))
        self.army = replace(army, limits={**army.limits, "pts": Decimal(2000)})

    @property
    def report(self):
        return check(self.game, self.army)

    @property
    def told(self):
        return [each.message for each in self.report.problems]

    def key(self, name, inside=FORCE):
        return next(each.key for each in self.report.nodes[inside].inside if each.name == name)

    def take(self, parent, name):
        node, key = self.report.nodes[parent], edits.next_key(self.army)
        offer, option = next(
            (each.offer, option)
            for each in quotas.on_show(node)
            for option in node.choices(each.offer)
            if option.name == name and not changes.is_hidden(changes.considered(node, each.offer, option.id))
        )
        self.army = edits.add(self.game, self.army, parent, offer.id, option.id)
        return key

    def force(self, name):
        key = edits.next_key(self.army)
        force = next(
            f for f in forces.on_offer(self.report.nodes[FORCE], self.army.faction) if f.name == name
        )
        self.army = edits.add_force(self.game, self.army, FORCE, force.id, self.army.faction)
        return key

    def drop(self, key):
        self.army = edits.remove(self.army, key)


def assert_legal(muster, total):
    report = muster.report
    assert (muster.told, report.unchecked, report.legal) == ([], (), True)
    assert (report.total, report.limit) == (total, 2000)
    assert len(assert_comes_back(muster.game, muster.army)) <= 600
    for form in exports(muster.game):
        again = check(muster.game, read_list(muster.game, form.write(muster.game, report)))
        assert (again.problems, again.unchecked, again.total) == ((), (), total)


#: The lores that every faction links draw on the libraries of all the others.
SIGMAR_FILES = (
    ".gst",
    "Seraphon.cat",
    " - Library.cat",
    "Lores.cat",
    "Ascension.cat",
    "Wilds.cat",
    "Coast.cat",
)
RENOWN_FILES = ("Renown.cat", "Nurgle.cat", "Slaanesh.cat", "Khorne.cat", "Tzeentch.cat")
REGIMENTS = (
    {"Slann Starmaster": 260, "Saurus Guard": 110, "Saurus Warriors": 140, "Kroxigor": 200, "Skinks": 80},
    {"Saurus Oldblood on Carnosaur": 220, "Aggradon Lancers": 200, "Saurus Warriors": 140},
    {"Skink Starseer": 140, "Raptadon Chargers": 140, "Stegadon": 150, "Skinks": 80},
)


@pytest.fixture(scope="module")
def seraphon(cases, tmp_path_factory):
    source = ZipPath(cases / "battlescribe/games/age-of-sigmar-4.zip")
    muster = Muster(
        imported(source, tmp_path_factory.mktemp("sigmar"), *SIGMAR_FILES, *RENOWN_FILES), "Seraphon"
    )
    muster.take(muster.key("Battle Formation"), "Sunclaw Starhost")
    muster.take(muster.key("Spell Lore"), "Lore of Celestial Manipulation")
    for units in REGIMENTS:
        regiment = muster.force("Regiment")
        for name in units:
            muster.take(regiment, name)
    muster.take(muster.key("Slann Starmaster"), "General")
    muster.take(muster.key("Slann Starmaster"), "Incandescent Rectrices")
    muster.take(muster.key("Stegadon", inside=muster.key("Stegadon")), "Skystreak Bow")
    warriors = muster.key("Saurus Warriors")
    muster.take(warriors, "Reinforced")
    plain = max(muster.report.nodes[warriors].children, key=lambda each: each.selection.count)
    muster.army = edits.set_count(muster.army, plain.key, plain.selection.count + 10)
    return muster


def test_seraphon_in_three_regiments_are_legal(seraphon):
    reinforcements = 140
    assert_legal(seraphon, sum(sum(each.values()) for each in REGIMENTS) + reinforcements)
    assert seraphon.report.total == 2000


def test_seraphon_need_a_general(seraphon):
    muster = copy(seraphon)
    muster.drop(muster.key("General"))
    assert muster.told == [
        # Only the general's regiment has room for a fourth unit.
        "Regiment may have at most 4 selections, and has 1 too many.",
        "The list needs a General.",
    ]


def test_seraphon_may_not_pass_their_points(seraphon):
    muster = copy(seraphon)
    muster.take(muster.force("Regiment"), "Saurus Oldblood")
    assert muster.told == ["The list is 90 pts over its limit of 2,000."]


@pytest.mark.parametrize(
    ("name", "allowed"), [("Bundo Whalebiter", True), ("Neferata's Royal Echelon", False)]
)
def test_seraphon_may_hire_only_some_regiments_of_renown(seraphon, name, allowed):
    muster = copy(seraphon)
    muster.army = replace(muster.army, limits={})
    game, host = muster.game, muster.report.nodes[FORCE]
    renown = next(each.id for each in game.factions if "Renown" in each.name)
    hired = next(each for offer in host.offers for each in host.choices(offer) if each.name == name)
    muster.army = edits.add_force(game, muster.army, FORCE, hired.id, renown)
    assert muster.told == ([] if allowed else [f"{name} is not available to this list as it stands."])


#: Each unit's price in the 10th and in the 11th edition.
NECRONS = (
    ("Overlord", 85, 90),
    ("Imotekh the Stormlord", 100, 100),
    ("Technomancer", 80, 80),
    ("Necron Warriors", 90, 80),
    ("Immortals", 70, 70),
    ("Immortals", 70, 70),
    ("Lychguard", 85, 80),
    ("Canoptek Wraiths", 110, 95),
    ("Skorpekh Destroyers", 90, 85),
    ("Canoptek Scarab Swarms", 40, 40),
    ("Doomsday Ark", 200, 200),
    ("Doomsday Ark", 200, 200),
    ("C'tan Shard of the Nightbringer", 340, 360),
    ("Monolith", 400, 420),
)
VEIL = 20


def necrons_of(source, folder, *files):
    muster = Muster(imported(source, folder, *files), "Necrons")
    muster.take(muster.key("Battle Size"), "2. Strike Force (2000 Point limit)")
    muster.take(muster.key("Detachment"), "Awakened Dynasty")
    for name, *_ in NECRONS:
        muster.take(FORCE, name)
    muster.take(muster.key("Overlord"), "Warlord")
    muster.take(muster.key("Overlord"), "Veil of Darkness")
    return muster


@pytest.fixture(scope="module")
def tenth(cases, tmp_path_factory):
    source = cases / "battlescribe/games/wh40k-10e"
    return necrons_of(source, tmp_path_factory.mktemp("tenth"), ".gst", "Necrons.cat", "Unaligned Forces.cat")


@pytest.fixture(scope="module")
def eleventh(cases, tmp_path_factory):
    source = ZipPath(cases / "battlescribe/games/wh40k-11e.zip")
    files = ("40,000.json", "Necrons.json", "Unaligned Forces.json")
    muster = necrons_of(source, tmp_path_factory.mktemp("eleventh"), *files)
    muster.take(muster.key("Force Disposition"), "Take and Hold")
    return muster


@pytest.fixture(params=["tenth", "eleventh"])
def necrons(request):
    return copy(request.getfixturevalue(request.param))


def test_necrons_of_the_tenth_edition_are_legal(tenth):
    assert_legal(tenth, sum(price for _, price, _ in NECRONS) + VEIL)


def test_necrons_of_the_eleventh_edition_are_legal(eleventh):
    assert_legal(eleventh, sum(price for _, _, price in NECRONS) + VEIL)


def test_necrons_need_a_warlord(necrons):
    necrons.drop(necrons.key("Warlord"))
    assert necrons.told == ["The list needs a Warlord."]


def test_necrons_of_the_tenth_edition_may_not_pass_their_points(tenth):
    muster = copy(tenth)
    muster.take(FORCE, "Deathmarks")
    assert muster.told == ["The list is 40 pts over its limit of 2,000."]


def test_the_battle_size_of_the_eleventh_edition_is_a_limit_though_the_player_sets_none(eleventh):
    muster = copy(eleventh)
    muster.army = replace(muster.army, limits={})
    muster.take(FORCE, "Deathmarks")
    assert muster.told == ["The list is 50 pts over its limit of 2,000."]


def test_necrons_may_not_have_an_epic_hero_twice(necrons):
    necrons.drop(necrons.key("Monolith"))
    necrons.army = edits.duplicate(necrons.game, necrons.army, necrons.key("Imotekh the Stormlord"))
    assert necrons.told == [
        "Army Roster may have at most 1 from “Imotekh the Stormlord”, and has 1 too many."
    ]


def test_texts_of_new_recruit_and_the_official_app_are_read_but_for_what_the_data_has_lost(cases, tmp_path):
    folder = cases / "battlescribe"
    game = imported(folder / "games/wh40k-10e", tmp_path, ".gst", "T'au Empire.cat", "Unaligned Forces.cat")
    totals = {}
    for file in folder.glob("text-lists/*.txt"):
        report = check(game, read_list(game, file.read_bytes()))
        totals[file.stem] = (report.army.stated, report.total)
        # The lists are older than the data, in which a Stealth Shas'vre has neither.
        lost = [re.findall("“([^”]*)” is not among", each.reason.lower()) for each in report.army.unread]
        assert all(lost) and set().union(*lost) == {"battlesuit support system", "homing beacon"}
    assert totals.pop("official-app")[0] == 2000
    assert len(totals) == 3 and [stated for stated, _ in set(totals.values())] == [1985]
