"""The army builder in Chromium, on a phone's screen."""

from io import BytesIO

from PIL import Image
from playwright.sync_api import expect
from zxingcpp import read_barcodes

from tests.browser.access import audit
from tests.browser.waiting import copied_by

PAGE = "conquest/army-builder.html"
NAME = "<img src=x onerror=alert(1)>"


def test_a_list_is_built_by_hand_shared_and_followed_in_another_tab(page, new_tab, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    army = open_calculator(PAGE, "army")

    def press(selector):
        army.locator(selector).first.click()
        settled(army)

    press("#army-add-0")
    press("dialog [data-arg-choice=oyabun]")
    press("#army-done")
    expect(army.locator("#army-edit-1")).to_be_focused()
    expect(army.locator("#army-unit-1")).to_contain_text("needs 1 more Regiment")
    press("#army-add-1")
    expect(army.locator("dialog")).to_contain_text("needs 1 more Mainstay")
    expect(army.locator("dialog .rb-army-why")).to_have_count(1)
    press("dialog [data-arg-choice=modular-regiment]")
    expect(army.locator("#army-picker-title")).to_have_text("Leader")
    expect(army.locator("#army-picker-title")).to_be_focused()
    press("dialog [data-arg-choice=oni-ayakashi]")
    press("[data-arg-offer=stands]")
    press("dialog [data-arg-choice=oni-ayakashi]")
    press("#army-done")
    expect(army.locator("#army-total")).to_have_text("270 of 2,000 points")
    expect(army.locator("#army-verdict")).to_contain_text("Legal")
    audit(page, "rule-calculator")
    press("#army-undo")
    expect(army.locator("#army-verdict")).to_contain_text("Illegal")
    press("#army-redo")
    army.locator("#army-name").fill(NAME)

    link = copied_by(army.locator("[data-action=copy-link]").first)
    page.set_viewport_size({"width": 390, "height": 844})
    press("#army-tab-export")
    army.locator("[data-qr-code] svg").scroll_into_view_if_needed()
    assert [each.text for each in read_barcodes(Image.open(BytesIO(page.screenshot())))] == [link]
    press("#army-tab-list")
    other = open_calculator(link[link.index(PAGE) :], "army", new_tab())
    expect(other.locator("#army-name")).to_have_value(NAME)
    other.locator("#army-edit-1").click()
    other.locator("#army-limit-1").fill("250")
    other.locator("#army-limit-1").press("Enter")
    expect(army.locator("#army-verdict")).to_contain_text("20 over")
    press("#army-tab-saved")
    expect(army.locator(".rb-army-saves .rb-army-name")).to_have_text([NAME])


def test_a_pasted_list_is_checked_and_outlives_a_bad_paste_and_a_reload(
    page, open_calculator, settled, cases
):
    army = open_calculator(PAGE, "army")

    def paste(text):
        army.locator("#army-tab-import").click()
        army.locator("#army-paste").fill(text)
        army.locator("#army-read").click()
        settled(army)

    paste((cases / "army-lists" / "01-yoroni-1995.txt").read_text())
    expect(army.locator("#army-verdict")).to_contain_text("Legal")
    expect(army.locator("#army-tallies")).to_have_text("Ideal Cards Ka 4, Fu 3, Mu 4")
    paste("Dear diary")
    expect(army.locator("#army-paste-fault")).to_be_visible()
    expect(army.locator("#army-paste")).to_have_value("Dear diary")
    page.reload()
    expect(settled(army).locator("#army-total")).to_have_text("1,995 of 2,000 points")
    army.locator("#army-tab-sheet").click()
    expect(army.locator('[data-shows="conquest/cleave"]')).to_have_count(1)
    expect(army.locator('[data-shows="conquest/oyabun"]')).to_have_count(0)


def test_the_first_problem_comes_into_view_and_only_the_sheet_is_printed(page, open_calculator):
    page.set_viewport_size({"width": 390, "height": 700})
    army = open_calculator(PAGE, "army")
    army.locator("#army-tab-import").click()
    army.locator("#army-paste").fill("== Daimyo [110]: Hannya\n * Dai Yokai (1) [220]\n" * 3)
    army.locator("#army-read").click()
    for scrolled in ("0", "document.body.scrollHeight"):
        page.evaluate(f"scrollTo(0, {scrolled})")
        army.locator("#army-verdict").dispatch_event("click")
        first = army.locator("#army-findings li").first
        expect(first).to_be_in_viewport(ratio=1)
        bar = army.locator("#army-summary").bounding_box()
        assert first.bounding_box()["y"] >= bar["y"] + bar["height"]
        page.evaluate("document.activeElement.blur()")
    army.locator("#army-tab-sheet").click()
    expect(army.locator("#army-sheet")).to_be_visible()
    page.emulate_media(media="print")
    assert page.locator(".rb-page").inner_text().split() == army.locator("#army-sheet").inner_text().split()


def test_a_list_is_filled_and_held_against_the_collection(page, open_calculator, settled):
    page.set_viewport_size({"width": 390, "height": 844})
    army = open_calculator(PAGE, "army")

    def press(selector):
        army.locator(selector).first.click()
        settled(army)

    press("#army-add-0")
    press("dialog [data-arg-choice=oyabun]")
    press("#army-done")
    expect(army.locator("#army-edit-1")).to_be_focused()
    press("#army-tab-collection")
    press("[data-arg-name=Oyabun][data-arg-by='1']")
    press("#army-tab-list")
    press("#army-fill")
    expect(army.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "100", timeout=30_000)
    press("[data-action=fill-take]")
    expect(army.locator("#army-verdict")).to_contain_text("Legal")
    expect(army.locator("#army-shopping")).to_be_visible()
    press("#army-undo")
    expect(army.locator("#army-total")).to_have_text("110 of 2,000 points")
    expect(army.locator("#army-shopping")).to_have_count(0)
