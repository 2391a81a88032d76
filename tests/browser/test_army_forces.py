"""A list of an imported game, built by hand on a phone."""

from playwright.sync_api import expect

from tests.browser.access import audit


def test_a_list_of_forces_is_built_and_read_back_from_its_roster(kite_site, served, page, settled, tmp_path):
    army = page.locator('rule-calculator[name="army"]')
    status = army.locator("#army-status")

    def press(name):
        army.get_by_role("button", name=name).first.click()
        settled(army)

    page.set_viewport_size({"width": 320, "height": 700})
    page.goto(served(kite_site) + "kite-wars/army-builder.html")
    settled(army)
    press("Gull Riders")
    press("Add to Leader")
    press("Wind Captain")
    press("Done")
    army.get_by_role("radio", name="Harpoon").check()
    expect(status).to_contain_text("70 pts, legal")
    press("Undo")
    expect(army.get_by_role("radio", name="Boat Hook")).to_be_checked()
    army.get_by_role("checkbox", name="Spyglass").check()
    expect(status).to_contain_text("65 pts")

    press("Add unit")
    army.get_by_role("searchbox").fill("gull w")
    expect(army.locator("#army-picker .rb-army-choice")).to_have_count(1)
    press("Gull Wing")
    expect(army.locator("#army-picker .rb-badge")).to_have_text("1")
    press("Done")
    riders = army.get_by_label("How many Gull Rider")
    riders.fill("7")
    riders.press("Enter")
    expect(army.locator(".rb-army-menu .rb-army-problems")).to_contain_text("1 too many")
    press("One Gull Rider fewer")
    expect(riders).to_have_value("6")
    expect(status).to_contain_text("132 pts, legal")
    audit(page, "rule-calculator")

    army.locator("#army-tab-export").click()
    with page.expect_download() as download:
        army.locator('[data-action="download"][data-arg-form="ros"]').click()
    download.value.save_as(tmp_path / "flight.ros")
    army.locator("#army-tab-import").click()
    army.locator("#army-open-file").set_input_files(tmp_path / "flight.ros")
    expect(army.locator("#army-tab-list")).to_be_focused()
    expect(status).to_contain_text("132 pts, legal")
