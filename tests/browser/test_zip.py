"""The reference's zip, unpacked and opened from the disk with the network off."""

import re
from html import unescape
from urllib.parse import unquote, urljoin
from zipfile import ZipFile

from playwright.sync_api import expect

from rulebinder.export import Job, export
from rulebinder.resources import REFERENCE
from tests.browser.waiting import copied_by

PUBLISHED = "https://rules.example/book/"


def dead_links(folder):
    files = {file.as_uri(): file for file in folder.rglob("*") if file.is_file()}
    pages = {url: file.read_text("utf-8") for url, file in files.items() if url.endswith(".html")}
    for url, html in pages.items():
        for script in re.findall(r'src="([^"]*/frames/[^"]*)"', html):
            pages[url] += files[urljoin(url, script)].read_text("utf-8").replace('\\"', '"')
    for url, html in pages.items():
        for link in set(re.findall(r'\s(?:href|src)="(?!https?:|data:|mailto:)([^"]*)"', html)):
            address, _, anchor = urljoin(url, unescape(link)).partition("#")
            target = address.partition("?")[0]
            if target not in files or (anchor and f'id="{unquote(anchor)}"' not in pages[target]):
                yield url, link


def test_everything_works_from_the_disk(reference, tmp_path, context, page, settled, new_tab):
    zipped, folder = tmp_path / "book.zip", tmp_path / "Ünzipped #1"
    export(Job(reference, REFERENCE, "Rulebinder", PUBLISHED), "zip", zipped)
    assert zipped.stat().st_size <= 8_000_000
    with ZipFile(zipped) as archive:
        archive.extractall(folder)
        names = archive.namelist()
    assert [name for name in names if ".wasm" in name] == ["engine/pyodide.asm.wasm.js"]
    assert not [name for name in names if re.search("download|manifest|service-worker", name)]
    assert not list(dead_links(folder))

    context.set_offline(True)
    page.goto((folder / "index.html").as_uri())
    page.get_by_role("button", name="Search").click()
    page.keyboard.type("cleave")
    page.locator('dialog a[href*="rules/cleave.html"]').first.click()
    expect(page.locator(".md-content h1")).to_contain_text("Cleave")
    page.wait_for_load_state()  # Until its scripts have run, a term is a plain link.
    page.locator("article a.rb-ref").first.click()
    expect(page.locator(".rb-popup")).to_be_visible()
    page.keyboard.press("Escape")
    page.locator(".rb-menu").get_by_role("link", name="Army builder").click()
    army = settled(page.locator("rule-calculator"))
    army.locator("#army-name").fill("No signal")
    link = copied_by(army.locator("[data-action=copy-link]").first)
    assert link.startswith(f"{PUBLISHED}conquest/army-builder.html#~army=")

    calculators = {
        name: file
        for file in sorted(folder.rglob("*.html"))
        for name in re.findall(r'<rule-calculator name="([^"]+)"', file.read_text("utf-8"))
    }
    assert {"army", "hand"} < set(calculators)
    page.close()
    tab = new_tab()
    for name, file in calculators.items():
        tab.goto(file.as_uri())
        settled(tab.locator(f'rule-calculator[name="{name}"]').first)
        if name == "army":
            expect(tab.locator("#army-name")).to_have_value("No signal")
