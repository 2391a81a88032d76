"""Rosters go in and out of an imported game's builder, in Chromium."""

import io
import zipfile
from xml.etree import ElementTree

from playwright.sync_api import expect

ROSTER = """<roster name="Élan" gameSystemId="kite-wars"><forces>
<force entryId="flight" catalogueId="gull-riders"><selections>
  <selection entryId="captain-link::captain" customName="Old Salt"><selections>
    <selection entryId="captain-link::captain-arms::arms-harpoon::harpoon"/>
  </selections></selection>
  <selection entryId="balloon-link::balloon"/>
</selections></force>
<force entryId="flight" catalogueId="storm-guild"><selections>
  <selection entryId="caller"/>
</selections></force>
</forces></roster>"""


def test_a_zipped_roster_is_opened_and_written_again(kite_site, served, page, settled):
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.ros", ROSTER)

    url = served(kite_site)
    page.goto(url + "kite-wars/army-builder.html")
    army = settled(page.locator('rule-calculator[name="army"]'))
    army.locator("#army-tab-import").click()
    army.locator("#army-paste").fill(ROSTER[:90])
    army.locator("#army-read").click()
    expect(army.locator("#army-paste-fault")).to_contain_text("cut off")
    file = {"name": "a.rosz", "mimeType": "application/zip", "buffer": zipped.getvalue()}
    army.locator("#army-open-file").set_input_files(file)
    expect(army.locator("#army-tab-list")).to_be_focused()
    expect(army.locator("#army-verdict")).to_contain_text("Legal")
    army.locator("#army-tab-export").click()
    with page.expect_download() as started:
        army.locator("[data-action=download][data-arg-form=ros]").click()
    top = ElementTree.parse(started.value.path()).getroot()

    assert (top.get("name"), top.find("{*}costs/*").get("value")) == ("Élan", "195")
    assert top.find(".//{*}selection").get("customName") == "Old Salt"
    assert top.findtext(".//{*}rule[@name='Thunderclap']/*") == 'Each flier within 6" tests its Nerve.'
