"""The combat odds in Chromium."""

from playwright.sync_api import expect

from tests.browser.access import audit
from tests.browser.waiting import copied_by


def test_a_player_sets_up_a_fight_and_shares_it_on_a_phone(page, new_tab, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    combat = open_calculator("conquest/combat-odds.html", "combat")
    chart, wounds = combat.locator("#combat-chart"), combat.locator("#combat-wounds")
    expect(chart).to_contain_text("from 25 dice")

    combat.locator("#combat-attacker-pick").select_option("tengu-ayakashi")
    combat.get_by_role("button", name="Volley").click()
    combat.get_by_label("Half range").check()
    expect(chart).to_contain_text("from 11 dice")
    combat.locator("#combat-attacker-add1").select_option("kappa-bushi")
    expect(combat.locator("#combat-attacker0")).to_contain_text("Kappa Bushi")
    expect(combat.locator("#combat-attacker-add2")).to_have_value("")

    combat.locator("#combat-defender-pick").select_option("own")
    combat.locator("#combat-defender0-defense").fill("0")
    combat.locator("#combat-defender0-evasion").fill("0")
    combat.locator("#combat-defender0-rules").fill("Sheild")
    # Nothing is saved, and each of the 11 dice scores 3/6 of a hit, with 1/6 more from Rapid Volley.
    expect(wounds).to_have_text("7.3")
    expect(wounds).to_be_in_viewport()
    expect(combat.locator("#combat-defender0")).to_contain_text("Did you mean “Shield”?")
    expect(combat.locator("#combat-unmodelled")).to_contain_text("Sheild")
    audit(page, "rule-calculator")

    link = copied_by(combat.get_by_role("button", name="Copy link"))
    combat.get_by_role("button", name="Swap sides").click()
    expect(chart).to_contain_text("no dice")
    expect(combat.locator("#combat-defender-pick")).to_have_value("tengu-ayakashi")

    friend = new_tab()
    friend.goto(link)
    expect(settled(friend.locator("rule-calculator")).locator("#combat-wounds")).to_have_text("7.3")
