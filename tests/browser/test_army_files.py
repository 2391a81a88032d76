"""The army builder's files, links and storage in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.waiting import copied_by

PAGE = "conquest/army-builder.html"
NAME = "<img src=x onerror=alert(1)>"
LIST = f"{NAME} [400/400]\nYoroni\n== (Warlord) Jorogumo Geisha [280]:\n * Shikigami (3) [120]:\nGood luck!\n"
FILES = {"wide.txt": LIST.encode("utf-16"), "photo.png": b"\x89PNG\r\n\x1a\n\0\0", "plain.txt": LIST.encode()}
DROP = """(zone, files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  zone.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
REFUSALS = {
    "full": "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }",
    "blocked": """for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })""",
}


def drop(zone, *names):
    zone.evaluate(DROP, [[name, list(FILES[name])] for name in names])


def upload(field, name, data):
    field.set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})


def download(button):
    with button.page.expect_download() as started:
        button.click()
    return started.value.path().read_bytes()


def test_files_come_in_and_go_out_and_a_link_or_a_backup_reaches_a_fresh_profile(
    page, browser, site_url, open_calculator, new_tab
):
    army = open_calculator(PAGE, "army")
    army.locator("#army-tab-import").click()
    drop(army.locator("#army-import"), "photo.png")
    expect(army.locator("#army-error")).to_contain_text("“photo.png” was not opened")
    upload(army.locator("#army-open-file"), "wide.txt", FILES["wide.txt"])
    expect(army.locator("#army-verdict")).to_contain_text("Not checked")
    army.locator("[data-action=dismiss-stated]").click()
    expect(army.locator("#army-differences")).to_have_count(0)
    army.locator("[data-action=dismiss-line]").click()
    expect(army.locator("#army-verdict")).to_contain_text("Legal")

    army.locator("#army-tab-event").click()
    drop(army.locator("#army-event"), "wide.txt", "photo.png")
    upload(army.locator("#army-event-files"), "plain.txt", FILES["plain.txt"])
    army.locator("#army-event-limit").fill("350")
    army.locator("#army-event-limit").press("Enter")
    expect(army.locator(".rb-army-result .rb-badge")).to_have_text(["Illegal", "Unreadable", "Illegal"])
    assert download(army.locator("[data-action=event-csv]")).count(b"30 points over") == 2

    army.locator("#army-tab-export").click()
    exports = army.locator("[data-action=download]")
    expect(exports).to_have_count(4)
    text, _, markdown, data = map(download, exports.all())
    assert f"{NAME} [380/400]" in text.decode()
    assert b": Warlord\n" in markdown
    assert json.loads(data)["list"]["name"] == NAME
    link = copied_by(army.locator("[data-action=copy-link]")).removeprefix(site_url)
    army.locator("#army-tab-sheet").click()
    expect(army.locator("#army-sheet h2").first).to_have_text(NAME)
    army.locator("#army-tab-list").click()
    army.locator("#army-name").fill("Renamed")
    army.locator("#army-tab-saved").click()
    backup = download(army.locator("[data-action=back-up]"))

    with browser.new_context() as fresh:
        other = open_calculator(link, "army", new_tab(fresh))
        expect(other.locator("#army-name")).to_have_value(NAME)
        other.page.goto(site_url + link[:-20])
        expect(other.locator(".rb-callout--bad, .rb-callout--warn").first).to_contain_text("link")
        expect(other.locator("#army-total")).to_have_text("380 of 400 points")
        other.locator("#army-tab-saved").click()
        upload(other.locator("#army-restore"), "backup.json", backup[:-20])
        expect(other.locator("#army-error")).to_contain_text("cannot be restored")
        upload(other.locator("#army-restore"), "backup.json", backup)
        names = other.locator(".rb-army-saves .rb-army-name")
        expect(names).to_have_count(2)
        assert sorted(names.all_inner_texts()) == [NAME, "Renamed"]


@pytest.mark.parametrize("storage", REFUSALS)
def test_a_list_that_cannot_be_stored_says_so_and_can_still_be_backed_up(page, open_calculator, storage):
    page.add_init_script(REFUSALS[storage])
    army = open_calculator(PAGE, "army")
    drop(army.locator("#army-desk"), "plain.txt")
    expect(army.locator("#army-total")).to_have_text("380 of 400 points")
    expect(army.locator(".rb-engine-notes")).to_contain_text("storage")
    army.locator("#army-tab-saved").click()
    assert NAME.encode() in download(army.locator("[data-action=back-up]"))
