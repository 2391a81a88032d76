"""The site as a web app: installed, saved for offline, brought up to date and removed."""

import json
import os
import shutil
import time

import pytest
from mkdocs.livereload import _SCRIPT_TEMPLATE_STR
from playwright.sync_api import expect

from rulebinder.web_app import EDITION, write_web_app

RANKER = "age-of-heroes/hand-ranker.html"


@pytest.fixture
def folder(site, tmp_path):
    """The reference cut down to a few pages and one calculator, with a download beside them."""
    kept = ("index.html", "hand-ranker.html", "poker.html")

    def left_out(_, names):
        return [name for name in names if name == "conquest" or (name.endswith(".html") and name not in kept)]

    folder = shutil.copytree(site, tmp_path / "site", ignore=left_out)
    (folder / "downloads").mkdir(exist_ok=True)
    (folder / "downloads/book.pdf").write_bytes(b"A book")
    publish(folder, '<div id="_content" tabindex="-1">', '<div id="_content" tabindex="-1">First printing')
    # The server dates files only to the second, so a change within that second would go unseen.
    os.utime(folder / EDITION, (1e9, 1e9))
    for name in ("index.html", "service-worker.js"):
        os.utime(folder / name, (time.time() - 2,) * 2)
    return folder


def publish(folder, old, new):
    """Change the home page, as a new edition would."""
    home = folder / "index.html"
    home.write_text(home.read_text("utf-8").replace(old, new), "utf-8")
    write_web_app(folder, "Rulebinder", "")


def press(page, name):
    page.get_by_role("button", name=name, exact=True).locator("visible=true").first.click()


def test_a_player_saves_the_site_plays_offline_and_takes_a_new_edition(
    folder, served, tmp_path, page, context, settled, complaints, new_tab
):
    dialog, ranker = page.locator(".rb-app"), page.locator("rule-calculator")
    page.set_viewport_size({"width": 320, "height": 700})
    url = served(folder)
    page.goto(url)
    press(page, "Save for offline")
    expect(dialog).to_contain_text("MB on this device")
    assert page.evaluate("caches.keys()") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    manifest = context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert all((folder / icon["src"]).is_file() for icon in json.loads(manifest["data"])["icons"])
    neighbour = f"rulebinder {url}other/ saved"
    page.evaluate("name => caches.open(name).then(() => {})", neighbour)
    press(page, "Save now")
    expect(dialog).to_contain_text("Saved for offline", timeout=60_000)

    # The site changes under a save: the earlier edition stays whole.
    publish(folder, "First printing", "Second printing")
    home = (folder / "index.html").read_bytes()
    (folder / "index.html").write_bytes(home[:100])
    page.reload()
    expect(page.locator(".rb-app-notice")).to_contain_text("A new edition")
    press(page, "Update")
    expect(dialog).to_contain_text("“index.html” is not of this edition", timeout=60_000)
    expect(dialog).to_contain_text("The copy saved earlier is unchanged")
    page.reload()
    expect(page.locator("#_content")).to_contain_text("First printing")
    expect(page.locator(".rb-app-notice")).to_contain_text("did not finish")

    # With nothing on the server, all that follows comes from the saved copy.
    away = folder.rename(tmp_path / "away")
    context.set_offline(True)
    page.goto(url + RANKER)
    settled(ranker).locator("[name=cards]").fill("9h 9s 2d 4c 7h")
    expect(page.locator("#hand-verdict")).to_contain_text("Pair")
    page.goto(url + "age-of-heroes/poker.html")
    page.locator("#_content p a[href*='rules/']").first.click()
    expect(page.locator("[class^=rb-popup]").first).to_be_visible()
    page.keyboard.press("Escape")
    page.locator("[data-rb-search]").click()
    page.get_by_role("combobox", name="Search").fill("grove")
    expect(page.locator(".rb-search__name").first).to_be_visible()
    assert not complaints
    context.set_offline(False)
    page.goto(url + "downloads/book.pdf")
    expect(page.locator("body")).to_contain_text("404")

    # Only the changed page is on the server, so no other file can have been fetched again.
    folder.mkdir()
    (folder / "index.html").write_bytes(home)
    for name in (EDITION, "service-worker.js"):
        shutil.copy2(away / name, folder)
    other_tab = new_tab()
    other_tab.goto(url)
    page.goto(url)
    press(page, "Resume")
    expect(dialog).to_contain_text("Saved for offline", timeout=60_000)
    for tab in (page, other_tab):
        expect(tab.locator("#_content")).to_contain_text("Second printing")
    assert len(page.evaluate("caches.keys()")) == 3
    page.goto(url + RANKER)
    expect(settled(ranker).locator("[name=cards]")).to_have_value("9h 9s 2d 4c 7h")

    press(page, "Saved for offline")
    press(page, "Remove saved copy")
    expect(dialog).to_contain_text("is removed")
    assert page.evaluate("caches.keys()") == [neighbour]
    assert page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0
    complaints[:] = [each for each in complaints if "book.pdf" not in each]


def test_a_page_opened_from_a_file_offers_nothing(site, page):
    page.goto((site / "index.html").as_uri())
    expect(page.locator("[data-rb-offline]").first).to_be_hidden()
    expect(page.locator("link[rel=manifest], .rb-app")).to_have_count(0)


def test_a_preview_takes_over_from_a_copy_saved_at_its_address(folder, served, page):
    shutil.rmtree(folder / "engine")
    write_web_app(folder, "Rulebinder", "")
    url = served(folder)
    page.goto(url)
    press(page, "Save for offline")
    press(page, "Save now")
    expect(page.locator(".rb-app")).to_contain_text("Saved for offline", timeout=60_000)
    # MkDocs' own script, without its call to the server.
    script = _SCRIPT_TEMPLATE_STR.replace("livereload(${epoch}, ${request_id});", "")
    publish(folder, "First printing", f"Draft<script>{script}</script>")
    page.reload()
    expect(page.locator("#_content")).to_contain_text("Draft")
    expect(page.locator("[data-rb-offline]").first).to_be_hidden()
    assert page.evaluate("caches.keys()") == []


def test_a_save_outlives_a_hung_download_and_a_host_that_rewrites_pages(folder, served, page, complaints):
    shutil.rmtree(folder / "engine")
    (folder / "_headers").write_text("/*")
    write_web_app(folder, "Rulebinder", "")
    (folder / "_headers").unlink()
    for file in folder.rglob("*.html"):
        file.write_text(file.read_text("utf-8").replace('poker.html"', 'poker"'), "utf-8")
    hung = []
    page.route("**/poker.html?edition=*", lambda route: hung.append(route), times=1)
    page.clock.install()
    page.goto(served(folder))
    press(page, "Save for offline")
    press(page, "Save now")
    dialog = page.locator(".rb-app")
    while not hung:
        page.wait_for_timeout(50)
    page.clock.fast_forward(21_000)
    expect(dialog).to_contain_text("The site stopped answering")
    press(page, "Try again")
    expect(dialog).to_contain_text("Saved for offline", timeout=60_000)
    complaints[:] = [each for each in complaints if "?edition=" not in each]
