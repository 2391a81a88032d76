"""The Age of Heroes table in Chromium."""

from playwright.sync_api import expect

from tests.browser.access import audit


def test_a_player_fortifies_reloads_undoes_and_asks_the_referee(page, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    table = open_calculator("age-of-heroes/heroes-play.html", "age-of-heroes")
    hand = table.locator("#heroes-hand button")
    hand.first.click()
    table.locator("#heroes-place-1-top").click()
    expect(table.get_by_role("alert").get_by_role("link")).to_be_visible()
    table.locator("[data-legal=target]").first.click()
    expect(hand).to_have_count(14)
    assert hand.first.bounding_box()["width"] >= 44
    audit(page, "rule-calculator")
    settled(table)

    page.reload()
    settled(table)
    expect(hand).to_have_count(14)
    table.get_by_role("button", name="Undo").click()
    expect(hand).to_have_count(15)

    table.get_by_role("button", name="Referee").click()
    table.get_by_label("Card to play").fill("5 of swords")
    expect(table.locator("#heroes-verdict")).to_contain_text("Yes")
    expect(page.locator(".rb-engine-live")).to_contain_text("with the 5 of Swords? Yes")
