"""A game kept on a phone."""

from playwright.sync_api import expect

from tests.browser.access import audit
from tests.browser.waiting import copied_by

PAGE = "conquest/scenarios/flames-of-conquest.html"
LIST = "Élan [400/400]\nYoroni\n== (Warlord) Jorogumo Geisha [280]:\n * Shikigami (3) [120]:\n"


def test_a_game_is_tapped_in_corrected_reloaded_and_shared(page, browser, open_calculator, settled, new_tab):
    page.set_viewport_size({"width": 320, "height": 700})
    keeper = open_calculator(PAGE, "score")
    total, zone = page.locator("#score-total-1"), page.locator(".rb-score-zone").first
    page.fill("#score-name-1", "Red <b>")
    page.click("#score-load-2")
    page.fill("#score-text", LIST)
    page.click("#score-paste")
    page.click("#score-next")
    zone.press("Enter")
    expect(zone).to_have_accessible_name("Zone A: held by Red <b>")
    expect(zone).to_be_focused()
    assert min(zone.bounding_box()["width"], zone.bounding_box()["height"]) >= 44
    page.click("#score-ask-1")
    page.get_by_role("button", name="Jorogumo Geisha").click()
    expect(total).to_have_text("5")
    page.click("#score-next")
    page.click("#score-carry")
    page.click("#score-page-4")
    page.get_by_role("button", name="Burn a zone").first.click()
    page.get_by_role("dialog").get_by_role("button", name="Zone A").click()
    expect(total).to_have_text("11")
    zone.click()
    expect(keeper.get_by_role("alert")).to_contain_text("out of the game")
    audit(page, "rule-calculator")

    page.click("#score-page-2")
    settled(keeper)
    zone.click()
    expect(total).to_have_text("9")
    page.click("#score-undo")
    page.click("#score-page-11")
    expect(keeper.locator("polyline")).to_have_count(2)
    link = copied_by(page.locator("#score-share"))
    page.reload()
    expect(settled(keeper).locator("#score-verdict")).to_have_text("Red <b> leads by 11 to 0.")
    with browser.new_context() as friend:
        tab = new_tab(friend)
        tab.goto(link)
        expect(settled(tab.locator("rule-calculator[name=score]"))).to_contain_text("Jorogumo Geisha")
