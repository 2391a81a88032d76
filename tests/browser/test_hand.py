"""The hand ranker in Chromium."""

from playwright.sync_api import expect

from rulebinder.cli import main
from tests.browser.access import audit
from tests.browser.serving import serve
from tests.browser.waiting import copied_by

PAGE = "age-of-heroes/hand-ranker.html"


def test_a_player_types_picks_and_shares_a_hand_on_a_phone(page, new_tab, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    ranker = open_calculator(PAGE, "hand")
    field, verdict = ranker.locator("[name=cards]"), ranker.locator("#hand-verdict")
    odin = ranker.get_by_role("button", name="Allfather Odin")

    field.press_sequentially("Thor Ks 9 of staffs 9h valk")
    expect(ranker.locator("#hand-notes")).to_contain_text("“valk” is not counted yet")
    expect(field).to_have_attribute("aria-invalid", "false")
    ranker.locator("#hand-notes").get_by_role("button", name="Valkyries").click()
    expect(verdict).to_contain_text("Two Pair")
    expect(field).to_have_value("Thor, Ks, 9 of staffs, 9h, Valkyries, ")

    odin.click()
    expect(verdict).to_contain_text("Castle and Guard")
    expect(odin).to_have_attribute("aria-pressed", "true")
    expect(field).to_have_value("Thor, Ks, 9 of staffs, 9h, Valkyries, Allfather Odin")
    expect(ranker.locator("#hand-unused").get_by_role("img", name="Valkyries")).to_be_visible()
    assert odin.bounding_box()["width"] >= 44
    audit(page, "rule-calculator")

    link = copied_by(ranker.get_by_role("button", name="Copy link"))

    field.fill("<img src=x>, Thor")
    expect(ranker.locator("#hand-notes")).to_contain_text("There is no card “<img src=x>”")
    ranker.get_by_role("button", name="Deal 7").click()
    expect(ranker.locator("[aria-pressed=true]")).to_have_count(7)
    ranker.get_by_role("button", name="Clear").click()
    expect(field).to_have_value("")

    friend = new_tab()
    friend.goto(link)
    expect(settled(friend.locator("rule-calculator"))).to_contain_text("Special 3s over 9s")


def test_a_cribbage_player_discards_and_counts_by_keyboard(page, settled, tmp_path):
    root = tmp_path / "book"
    main(["new", str(root), "--from", "cards"])
    for folder in [each for each in (root / "content").iterdir() if each.is_dir()]:
        if folder.name != "cribbage":
            folder.rename(tmp_path / folder.name)
    assert main(["build", "--project", str(root), "-o", str(tmp_path / "site")]) == 0
    with serve(tmp_path / "site") as url:
        page.goto(
            url + next((tmp_path / "site").rglob("hand.html")).relative_to(tmp_path / "site").as_posix()
        )
        counter = settled(page.locator("rule-calculator"))
        counter.locator("#hand-cards").fill("5h 5d 5c Js 2d 9c")
        counter.locator("#hand-way1 summary").press("Enter")
        counter.locator("#hand-way1").get_by_role("button", name="Keep these").press("Enter")
        expect(counter.locator("#hand-aim-board")).to_have_attribute("aria-pressed", "true")
        counter.get_by_role("button", name="5 of Spades").press("Enter")
        expect(counter.locator("#hand-verdict")).to_contain_text("29 points")
        expect(counter.locator("#hand-reasons").get_by_role("link", name="Fifteen")).to_have_count(8)
        audit(page, "rule-calculator")
