"""A scenario's page fits a phone, and one sheet of paper."""

from playwright.sync_api import expect

from tests.browser.paper import sheets_of


def test_each_scenario_fits_a_phone_and_prints_on_one_page(page, site_url, reference):
    page.set_viewport_size({"width": 320, "height": 700})
    sheets = {}
    for scenario in reference.game("conquest").scenarios:
        page.goto(site_url + "conquest/scenarios.html")
        page.locator(".rb-scenarios").get_by_role("link", name=scenario.name).click()
        expect(page.locator(".rb-scenario .rb-map__zone")).to_have_count(len(scenario.layout.zones))
        page.wait_for_load_state()
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        sheets[scenario.id] = [sheets_of(page, paper) for paper in ("A4", "Letter")]
    assert list(sheets.values()) == [[1, 1]] * 5, sheets
