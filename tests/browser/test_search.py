"""Search, on a small rulebook that is opened from the disk."""

import json

import pytest
from playwright.sync_api import expect

from rulebinder.cli import main
from rulebinder.search import INDEX_PATH
from tests.folders import write_files

GAME = "format: 1\nname: {}\nsources: [{{id: book, kind: published, name: The book}}]\n"
FILES = {
    "mkdocs.yml": "site_name: Test\ndocs_dir: content\ntheme: material\nplugins: [rulebinder]\n",
    "content/cards/game.yaml": GAME.format("Cards")
    + """rules:
  - {name: Betting, text: A player may go all-in. The charge is one chip.}
  - {name: Showing, text: In the end all hands are shown. All stay in sight.}
  - {name: Charge, kind: card}
""",
    "content/war/game.yaml": GAME.format("War")
    + """rules:
  - {name: Impact, text: Charge after charge after charge. Regiments roll.}
  - {name: Charge, text: Move 2D6 inches., aliases: [Rush]}
  - {name: Luck, text: Re-roll one die. It will help at 2D8 inches. See 4.2.2.}
  - {name: Kenyajōmon, kind: unit, facts: {Sign: 大剣士}}
  - {name: Will, kind: keyword}
  - {name: Tough (X), text: It saves.}
  - {name: Sunder, text: Armour is lowered.}
  - {name: Axes, text: What they do is Sunder 2. It does cost an Iron Guard dear.}
  - {name: <img src=x onerror=alert(1)>, text: Markup.}
lists: {offer_rule: luck, costs: [{id: gold, name: gold}]}
units: [{name: Iron Guard, tags: [unit], costs: {gold: 75}}]
""",
    "content/war/moving.md": "---\ntitle: Moving\n---\n## Woods\n\nRule 4.2.1 slows them.\n",
}


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    root = write_files(tmp_path_factory.mktemp("search"), FILES)
    assert main(["build", "--project", str(root), "-o", str(root / "site")]) == 0
    return root / "site"


def search(page, words):
    page.get_by_role("combobox", name="Search").fill(words)
    expect(page.locator(".rb-search")).to_have_attribute("data-state", "ready", timeout=30_000)
    return page.locator(".rb-search__name").all_text_contents()


def test_what_other_searches_miss_is_found(page, book):
    page.goto((book / "war/moving.html").as_uri())
    assert page.evaluate("[typeof MiniSearch, typeof rulebinderSearchIndex]") == ["undefined"] * 2
    page.locator("[data-rb-search]").click()
    expected = {
        "2D6": ["Charge"],
        "4.2.1": ["Woods"],
        "all-in": ["Betting", "Showing"],
        "re-roll": ["Luck"],
        "rerolls": ["Luck"],
        "kenyajomon": ["Kenyajōmon"],
        "kenya jomon": ["Kenyajōmon"],
        "剣": ["Kenyajōmon"],
        "will": ["Will", "Luck"],
        "rush": ["Charge"],
        "imp": ["Impact"],
        "imapct": ["Impact"],
        "markup": ["<img src=x onerror=alert(1)>"],
        "3D6": [],
        "([*\\": [],
    }
    assert {words: search(page, words) for words in expected} == expected
    search(page, "2d6")
    expect(page.locator(".rb-search__text mark")).to_have_text("2D6")


def test_a_question_or_a_value_finds_its_subject_first(page, book):
    page.goto((book / "war/moving.html").as_uri())
    page.locator("[data-rb-search]").click()
    expected = {
        "Sunder 2": "Sunder",
        "sunder (3)": "Sunder",
        "what does sunder do": "Sunder",
        "what does sundre do?": "Sunder",
        "Tough 4+": "Tough (X)",
        "how do I rush": "Charge",
        "iron guard wounds": "Iron Guard",
        "how much gold is an iron guard": "Iron Guard",
        "Iron Guard cost": "Iron Guard",
    }
    assert {words: search(page, words)[0] for words in expected} == expected
    expect(page.locator(".rb-search__price")).to_have_text("75 gold")


def test_names_and_this_game_come_first_and_the_keyboard_is_enough(page, book):
    page.goto((book / "war/rules/luck.html").as_uri())
    page.keyboard.press("/")
    assert search(page, "charge") == ["Charge", "Impact", "Charge", "Betting"]
    expect(page.locator(".rb-search__game")).to_have_text(["War", "Cards"])
    page.get_by_role("button", name="Cards 2").click()
    expect(page.locator(".rb-search__kind")).to_have_text(["card", "rule"])
    page.keyboard.press("Escape")
    expect(page.locator(".rb-search")).to_be_hidden()
    for key in ("Control+k", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url("**/cards/rules/betting.html")


def test_a_large_book_takes_typing_before_its_index_is_ready(page, book):
    text = " ".join(f"word{n}" for n in range(100))
    rows = [["war", "rule", f"Rule {n}", "index.html", [], "", text] for n in range(1_200)]
    original = (book / INDEX_PATH).read_bytes()
    index = json.dumps({"games": [["war", "War"]], "costs": [], "rows": rows})
    # The key goes in at the first pause after the index arrives; indexing in one go would have ended by then.
    (book / INDEX_PATH).write_text(
        f"""self.rulebinderSearchIndex = {index};
        const poll = () => self.MiniSearch ? setTimeout(type, 1) : setTimeout(poll);
        const type = () => {{
          document.activeElement.value = "rule 1199";
          document.activeElement.dispatchEvent(new Event("input"));
          self.stateWhenTyped = document.querySelector(".rb-search").dataset.state;
        }};
        poll();"""
    )
    try:
        page.goto((book / "index.html").as_uri())
        page.keyboard.press("/")
        expect(page.locator(".rb-search__name")).to_have_text(["Rule 1199"], timeout=30_000)
        assert page.evaluate("stateWhenTyped") == "loading"
    finally:
        (book / INDEX_PATH).write_bytes(original)
