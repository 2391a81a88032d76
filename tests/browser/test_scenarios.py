"""A scenario's page fits a phone, and one sheet of paper."""

import re

from playwright.sync_api import expect


def test_each_scenario_fits_a_phone_and_prints_on_one_page(page, site_url, reference):
    page.set_viewport_size({"width": 320, "height": 700})
    sheets = {}
    for scenario in reference.game("conquest").scenarios:
        page.goto(site_url + "conquest/scenarios.html")
        page.locator(".rb-scenarios").get_by_role("link", name=scenario.name).click()
        expect(page.locator(".rb-scenario .rb-map__zone")).to_have_count(len(scenario.layout.zones))
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        papers = (page.pdf(format=paper) for paper in ("A4", "Letter"))
        sheets[scenario.id] = [len(re.findall(rb"/Type\s*/Page\b", pdf)) for pdf in papers]
    assert list(sheets.values()) == [[1, 1]] * 5, sheets
