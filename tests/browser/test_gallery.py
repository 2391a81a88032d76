"""The gallery switches names without the engine, and cards open where they are named."""

from playwright.sync_api import expect


def test_the_gallery_switches_names_opens_cards_and_prints_both_names(page, site_url):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto(site_url + "age-of-heroes/deck.html")
    faces = page.locator(".rb-gallery .rb-playing-card:visible")
    thor = page.locator('.rb-gallery a[data-entry$="/thor-champion-of-man"]')
    names = thor.locator(".rb-gallery__name:visible")
    expect(faces).to_have_count(52)
    expect(names).to_have_text(["Thor, Champion of Man"])

    page.get_by_label("Modern names").press("ArrowRight")
    expect(page.get_by_label("Yamato names")).to_be_checked()
    expect(faces).to_have_count(52)
    expect(names).to_have_text(["剣剣剣 God of Death Frey-ja"])
    page.emulate_media(media="print")
    expect(faces).to_have_count(52)
    expect(names).to_have_count(2)
    page.emulate_media(media="screen")
    thor.click()
    expect(page.locator(".rb-popup .rb-card-worth dd")).to_have_text(["11", "13", "11", "13"])
    assert not page.workers

    for name in ("deck", "specials", "timeline", "games", "regions", "history"):
        page.goto(f"{site_url}age-of-heroes/{name}.html")
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, name
    page.get_by_role("link", name="Artificial Calamity", exact=True).click()
    expect(page.locator(".rb-popup").get_by_role("img", name="Fire and Ice")).to_be_visible()
