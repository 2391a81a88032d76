"""Stepping through a worked example, which needs neither Python nor a script."""

import re

from playwright.sync_api import expect


def test_a_reader_steps_through_an_example_without_javascript(browser, site_url):
    with browser.new_context(java_script_enabled=False, viewport={"width": 320, "height": 700}) as profile:
        page = profile.new_page()
        page.goto(site_url + "age-of-heroes/rules/example-b.html")
        shown = page.locator(".rb-example__step:visible")
        back, forward = page.locator(".rb-example__back:visible"), page.locator(".rb-example__next:visible")
        expect(shown).to_contain_text("The position")
        expect(back).to_have_count(0)

        forward.click()
        expect(shown).to_contain_text("1. The attack opens")
        page.keyboard.press("ArrowRight")
        page.keyboard.press("ArrowRight")
        expect(shown).to_contain_text("Not allowed")
        back.click()
        expect(shown.get_by_role("img").first).to_have_attribute(
            "aria-label", re.compile("2 of Gates, 8 of Gates, 9 of Gates")
        )
        for target in page.locator(".rb-example__pick").all():
            box = target.bounding_box()
            assert min(box["width"], box["height"]) >= 44
            assert box["x"] + box["width"] <= 320

        page.emulate_media(media="print")
        expect(shown).to_have_count(7)
        page.emulate_media(media="screen")
        page.locator(".rb-example__pick--all").click()
        expect(shown).to_have_count(7)
