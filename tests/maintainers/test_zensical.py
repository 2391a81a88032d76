"""The plain files, built by Zensical and used in Chromium."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from rulebinder.cli import main
from tests.browser.waiting import settled
from tests.folders import write_files

FILES = {
    "mkdocs.yml": "site_name: Club\ndocs_dir: content\ntheme: material\nplugins: [rulebinder]\n",
    "content/duel/game.yaml": "format: 1\nname: Duel\nsources: [{id: club, kind: house, name: Club}]\n",
    "content/duel/rules.yaml": """\
rules:
  - {name: Parry, term: true, group: moves, text: "Stops {hits} hits.", figures: {hits: 2}}
""",
    "content/duel/bout.md": """\
---
title: The bout <b>
---
## Scoring

A Parry scores nothing, and \\*stars\\* stay.

:: entries group=moves
""",
}
ARMY = {
    "content/duel/lists.yaml": """\
lists:
  costs: [{id: points, name: points}]
  offer_rule: parry
factions:
  - name: Guard
    offers: [{id: fencers, name: Fencers, choices: [cadet]}]
units:
  - {name: Cadet, faction: guard, costs: {points: 37}}
""",
    "content/duel/muster.md": "---\ntitle: Muster\n---\n:: calculator army\n",
}


@pytest.fixture
def generate(tmp_path):
    """Generates the project in `club` into a folder, and gives the exit status."""
    write_files(tmp_path / "club", FILES)
    return lambda out: main(["generate", "--project", str(tmp_path / "club"), "-o", str(out)])


def test_a_folder_that_rulebinder_did_not_make_is_left_alone(generate, tmp_path, capsys):
    write_files(tmp_path, {"mine/notes.txt": "Mine"})
    assert generate(tmp_path / "mine") == 2
    assert "did not make" in capsys.readouterr().err
    assert [each.name for each in (tmp_path / "mine").iterdir()] == ["notes.txt"]
    assert generate(tmp_path / "club") == 2
    assert (tmp_path / "club/mkdocs.yml").read_text() == FILES["mkdocs.yml"]


def test_its_own_folder_is_replaced_unless_the_content_is_broken(generate, tmp_path):
    out = tmp_path / "out"
    assert generate(out) == 0
    write_files(tmp_path / "club", {"content/duel/bout.yaml": "rules: [{name: Bout, text: '[[Nothing]]'}]"})
    assert generate(out) == 2
    assert "Scoring" in (out / "docs/duel/bout.md").read_text("utf-8")
    (tmp_path / "club/content/duel/bout.md").unlink()
    (tmp_path / "club/content/duel/bout.yaml").unlink()
    write_files(tmp_path / "club", {"macros/theme/partials/footer.html": "Our footer"})
    assert generate(out) == 0
    assert not (out / "docs/duel/bout.md").exists()
    assert (out / "overrides/partials/footer.html").read_text() == "Our footer"


def use_the_site(page, url):
    """Follow links, open a pop-up, search and price a list."""
    page.goto(url + "duel/rules/parry.html")
    page.locator('article a[href*="bout.html"]').first.click()
    expect(page).to_have_title("The bout <b> - Club")
    page.wait_for_load_state()
    expect(page.locator(".rb-header__games a")).to_have_text("Duel")
    expect(page.locator(".rb-footer")).not_to_contain_text("Material")
    expect(page.locator("article")).to_contain_text("*stars* stay")
    expect(page.locator('.rb-margin a[href$="#scoring"]')).to_be_visible()
    page.locator("article p a.rb-ref").first.click()
    expect(page.locator(".rb-popup")).to_contain_text("Stops 2 hits.")
    page.keyboard.press("Escape")

    page.locator(".rb-menu").get_by_role("link", name="Muster").click()
    army = page.locator("rule-calculator")
    settled(army)
    army.locator("#army-pick-0-fencers").click()
    settled(army)
    army.get_by_role("button", name="Cadet").first.click()
    expect(army.locator("#army-verdict")).to_contain_text("Legal")
    page.keyboard.press("Escape")  # The picker stays open.

    page.get_by_role("button", name="Search").click()
    page.keyboard.type("parry")
    expect(page.locator('dialog a[href*="rules/parry.html"]').first).to_be_visible()


def test_zensical_builds_a_site_whose_links_pop_ups_and_calculator_work(generate, tmp_path, page, served):
    write_files(tmp_path / "club", ARMY)
    assert generate(tmp_path / "out") == 0
    command = [sys.executable, "-m", "zensical", "build", "--strict"]
    done = subprocess.run(command, cwd=tmp_path / "out", capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    assert (tmp_path / "out/site/api/v1/games/duel.json").is_file()
    use_the_site(page, served(tmp_path / "out/site"))
