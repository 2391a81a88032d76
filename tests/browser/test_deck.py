"""The deck checker in Chromium."""

from playwright.sync_api import expect

from rulebinder.cli.new import create_project
from tests.browser.access import audit
from tests.browser.fixtures import rulebinder
from tests.browser.waiting import copied_by

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "islands.dek"));
  const drop = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  document.querySelector("#deck-drop").dispatchEvent(drop);
}"""


def test_a_player_pastes_opens_drops_and_shares_a_deck_on_a_phone(page, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    checker = open_calculator("conquest-magic/deck-checker.html", "deck")
    verdict = page.locator("#deck-verdict")

    page.fill("#deck-paste", "24 Swamp\n34 Relentless Rats\n2 Sinkhole")
    page.click("#deck-read")
    expect(verdict).to_contain_text("Not legal")
    expect(verdict).to_be_in_viewport()
    expect(page.locator("#deck-problems a")).to_have_text("Restricted cards")
    expect(page.locator("#deck-lands")).to_have_value("24")
    page.fill("#deck-lands", "59")
    page.press("#deck-lands", "Enter")
    page.click("#deck-lands-more")
    expect(page.locator("#deck-lands")).to_have_value("60")
    expect(page.locator("#deck-chance")).to_contain_text("100%")
    audit(page, "rule-calculator")

    page.set_input_files("#deck-file", {"name": "cut.dek", "mimeType": "text/xml", "buffer": b"<Deck><Cards"})
    expect(page.locator("#deck-fault")).to_contain_text("Your deck is unchanged")
    expect(verdict).to_contain_text("Not legal")

    page.evaluate(DROP.replace("[text]", "[new ArrayBuffer(100_000_001)]"), "")
    expect(page.get_by_text("over the limit of 100 MB").first).to_be_visible()

    page.evaluate(DROP, '<Deck><Cards Quantity="60" Sideboard="false" Name="Island"/></Deck>')
    expect(verdict).to_contain_text("passes every check")
    link = copied_by(page.locator("#deck-share"))
    expect(page.locator(".rb-toast")).to_contain_text("copied")
    expect(page).to_have_url(link)
    page.click("#deck-clear")
    expect(settled(checker)).to_contain_text("No deck yet")
    # The address follows a moment later, and going to the same address does nothing.
    expect(page).not_to_have_url(link)
    page.goto(link)
    expect(page.locator("#deck-name")).to_contain_text("islands.dek")


def test_the_names_and_the_decoder_come_only_when_they_are_needed(page, open_calculator):
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    open_calculator("conquest-magic/deck-checker.html", "deck")
    assert not [url for url in fetched if "card_names" in url or "library" in url]

    text = "4 Lim-Dûl's Vault\r\n1 Blak Lotus\r\n55 Island".encode("cp1252")
    page.set_input_files("#deck-file", {"name": "a.txt", "mimeType": "text/plain", "buffer": text})
    expect(page.locator("#deck-verdict")).to_contain_text("No verdict")
    expect(page.locator("#deck-unknown li")).to_have_count(1)
    expect(page.locator("#deck-unknown")).to_contain_text("Did you mean Black Lotus, which is banned?")

    text = "4 Ciężka jazda\n56 Island".encode("cp1250")
    page.set_input_files("#deck-file", {"name": "b.txt", "mimeType": "text/plain", "buffer": text})
    expect(page.locator("#deck-fault")).to_contain_text("Windows-1250")


def test_a_deck_is_tapped_together_from_a_card_table(page, served, settled, tmp_path):
    create_project(tmp_path / "game", "deckbuilding")
    rulebinder("build", "--project", tmp_path / "game", "-o", tmp_path / "site")
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(served(tmp_path / "site") + "night-market/deck-builder.html")
    builder = settled(page.locator("rule-calculator"))
    page.fill("#deck-search", "noodle cook")
    expect(page.locator("#deck-pool > li")).to_have_count(1)
    more = page.locator("#deck-pick-noodle-cook-more")
    for count in ("1 card", "2 cards"):
        more.press("Enter")
        expect(page.locator("#deck-count b")).to_have_text(count)
    expect(more).to_be_focused()
    page.click("#deck-into-side")
    settled(builder)
    more.click()
    page.click("#deck-tab-deck")
    expect(page.locator("#deck-sizes b")).to_have_text(["2", "1", "0"])
    expect(page.locator("#deck-problems")).to_contain_text("Add 38.")

    # The row goes with its last card, and the keyboard goes on from the list.
    page.locator("#deck-list [data-arg-part=side][data-arg-by='-1']").press("Enter")
    expect(page.locator("#deck-sizes b")).to_have_text(["2", "0", "0"])
    expect(page.locator("#deck-list:focus-within")).to_be_visible()
    page.click("#deck-undo")
    expect(page.locator("#deck-sizes b")).to_have_text(["2", "1", "0"])
