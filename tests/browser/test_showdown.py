"""The showdown in a phone's browser: picking, typing, and long work that gives way."""

from playwright.sync_api import expect

from tests.browser.access import audit
from tests.browser.waiting import hurry

SHOWDOWN = "age-of-heroes/showdown.html"

#: A fast machine finishes between two looks, so the page itself notes that the bar moved.
NOTE_PROGRESS = """void new MutationObserver(() => {
  window.progressed ||= document.querySelector("#showdown-progress")?.value > 0;
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


def test_a_showdown_from_the_first_pick_to_a_full_table(page, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    hurry(page)
    showdown, verdict = open_calculator(SHOWDOWN, "showdown"), page.locator("#showdown-verdict")
    page.click("#showdown-slot0-0")
    for card in ("9-of-staffs", "9-of-gates"):
        page.click(f"#showdown-picker-{card}")
    expect(page.locator("#showdown-picking")).to_contain_text("Player 2")
    expect(page.locator("#showdown-picker-9-of-gates")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#showdown-slot0-0")).to_be_focused()
    expect(verdict).to_contain_text("percentage points")

    page.fill("#showdown-cards1", "9s")
    expect(verdict).to_contain_text("Player 1 and Player 2 both hold 9 of Staffs")
    page.fill("#showdown-cards1", "Kh Qs")
    expect(verdict).to_contain_text("Exact, over all 1,712,304 possible groves")
    expect(page.locator("body > [role=status]", has_text="1,712,304")).to_have_count(1)
    page.fill("#showdown-name1", "<Bo>")
    page.fill("#showdown-cards-1", "2d 3h 4s Kd Kc")
    expect(verdict).to_contain_text("<Bo> wins on rank: Three of a Kind beats Player 1’s Two Pair")
    page.click("#showdown-clear")
    expect(verdict).to_contain_text("Who wins?")
    page.click("#showdown-undo")
    expect(verdict).to_contain_text("<Bo> wins")
    audit(page, "rule-calculator")
    page.reload()
    expect(settled(showdown)).to_contain_text("<Bo> wins")

    # Twenty-one unknown hands make long work, which shows progress and lets typing through.
    page.evaluate(NOTE_PROGRESS)
    page.select_option("#showdown-count", "23")
    expect(page.locator(".rb-showdown__player")).to_have_count(23)
    page.wait_for_function("window.progressed")
    page.locator("#showdown-cards22").press_sequentially("2d 8c")
    expect(verdict).to_contain_text("Player 23 and the grove both hold 2 of Gates")
    expect(page.locator("#showdown-cards22")).to_have_value("2d 8c")
    expect(page.locator("#showdown-cards22")).to_be_focused()
    page.click("#showdown-deal")
    expect(verdict).to_contain_text("Exact, over all 3 possible groves")
    page.locator("#showdown-leaders button").first.click()
    expect(page.locator(".rb-showdown__player:focus")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
