"""The poker table in Chromium."""

from playwright.sync_api import expect

from tests.browser.access import audit
from tests.browser.waiting import copied_by

PAGE = "age-of-heroes/poker-table.html"


def test_a_dealer_runs_a_hand_on_a_phone(page, new_tab, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    table = open_calculator(PAGE, "poker-table")
    prompt = table.locator("#table-prompt")

    def press(name):
        table.get_by_role("button", name=name).first.click()
        settled(table)

    for name, stack in (("<b>North", "50"), ("West", "200"), ("South", "250")):
        table.locator("[name=name]").fill(name)
        table.locator("[name=stack]").fill(stack)
        press("Join")
        expect(table.locator("[name=name]")).to_have_value("")
    press("Start hand 1")
    expect(prompt).to_contain_text("West to act")
    table.locator("[name=bet]").fill("2")
    table.locator("[name=bet]").press("Enter")
    expect(table.get_by_role("alert")).to_contain_text("A bet must be at least 3. To stay in")
    press("All in")
    expect(table.locator("[name=bet]")).to_have_value("")
    press("Fold")

    page.reload()
    settled(table)
    press("Undo")
    press("Pass")
    press("All in")
    expect(table.locator("#table-pots")).to_contain_text("Side pot 1: 300")
    press("Enter cards")
    for at, cards in enumerate(["2c 5s 7d 9c Jh", "Kh Kd", "Qh Qd", "Ah"]):
        table.locator(f"#table-cards-{at}").fill(cards)
    table.get_by_text("Pick from the deck").click()
    press("Stronghold of Gates")
    expect(table.locator("#table-outcome")).to_contain_text("Main pot of 150 goes to <b>North.")
    press("Muck: South")
    audit(page, "rule-calculator")
    press("Pay out")
    expect(prompt).to_contain_text("West deals")
    table.get_by_text("Settle up").click()
    expect(table.locator("#table-reckoning li")).to_have_text(
        ["South pays West 100", "South pays <b>North 100"]
    )
    press("South")
    press("Rebuy")
    link = copied_by(table.get_by_role("button", name="Copy link").first)

    friend = new_tab()
    friend.goto(link)
    stacks = settled(friend.locator("rule-calculator")).locator(".rb-seat strong")
    expect(stacks).to_have_text(["150", "300", "300"])
