"""The bridge and the worker, in Chromium."""

import gzip
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from rulebinder.browser.book import relocate
from rulebinder.browser.game_file import read_game
from rulebinder.browser.host import Host
from rulebinder.render.templates import environment_for
from rules_py.calculator import Action
from rules_py.links import to_link
from rules_py.records import to_plain
from tests.browser.waiting import until

HAND = "age-of-heroes/hand-ranker.html"
ROYAL = "Ah Kh Qh Jh Th"
LIST = "Élan <b> [400/400]\nYoroni\n== (Warlord) Jorogumo Geisha [280]:\n * Shikigami (3) [120]:\n"
#: By calculator: its game, its page, and actions that CPython and Pyodide must answer alike.
SCRIPTS = {
    "deck": (
        "conquest-magic",
        "conquest-magic/deck-checker.html",
        [
            ("paste", {"text": text})
            for text in (
                "24 Swamp\n10 NAZGUL\n4x\n\n1 Sensei’s Divining Top",
                "Companion\n1 Yorion (IKO) 232\n\nDeck\n4 Fire // Ice (MH2) 290 *F* #Burn",
                "// Rain\n4 [7E] Stone Rain\nSB: 2 Robo-Piñata",
                '<Deck><Cards Quantity="60" Sideboard="false" Name="Island"/></Deck>',
                '<cockatrice_deck><zone name="main"><card number="5" name="Opt"/></zone></cockatrice_deck>',
                "<Deck><Cards",
                'section,count,name\nmain,20,Forest\nsideboard,1,"Oko, Thief of Crowns"',
            )
        ]
        + [("lands", {"value": "9"}), ("order", {"order": "second"})],
    ),
    "age-of-heroes": (
        "age-of-heroes",
        "age-of-heroes/heroes-play.html",
        [
            ("deal", {"players": "3", "rivals": "computer", "rules": "full", "seed": "7"}),
            ("hint", {}),
            ("place", {"place": "0-top"}),
            ("undo", {}),
            ("mode", {"mode": "referee"}),
            ("played", {"value": "war horn"}),
        ],
    ),
    "conquerors": (
        "age-of-heroes",
        "age-of-heroes/conquerors-play.html",
        [("deal", {"seed": "7"}), *[("hint", {}), ("confirm", {})] * 10, ("mode", {"mode": "referee"})],
    ),
    "lands": (
        "conquest-magic",
        "conquest-magic/land-tracker.html",
        [("play", {"seat": "0"}), ("open", {"kind": "lose", "seat": "0"}), ("move", {"kind": "lose"})],
    ),
    "score": (
        "conquest",
        "conquest/scenarios/seek-and-destroy.html",
        [("load", {"side": "2", "text": LIST}), ("next", {}), ("zone", {"zone": "c"})]
        + [("kill", {"side": "1", "unit": "0"})] * 2
        + [("next", {}), ("carry", {}), ("page", {"page": "11"}), ("undo", {})],
    ),
    "play": (
        "conquest",
        "conquest/at-the-table.html",
        [("begin", {"text": LIST}), ("next", {})],
    ),
    "combat": (
        "conquest",
        "conquest/combat-odds.html",
        [
            ("reset", {}),
            ("set", {"side": "attacker", "key": "character", "value": "kitsune-bakasu"}),
            ("set", {"side": "defender", "key": "extra", "value": "Shield, Hardned 1"}),
            ("situation", {"key": "arc", "value": "flank"}),
            ("swap", {}),
        ],
    ),
    "ideal-cards": (
        "conquest",
        "conquest/command-stack.html",
        [("paste", {"text": LIST}), ("arrive", {"unit": "1"}), ("command", {}), ("next", {}), ("undo", {})],
    ),
    "poker-table": (
        "age-of-heroes",
        "age-of-heroes/poker-table.html",
        [("join", {"name": name, "stack": "50"}) for name in "AB剣"]
        + [(move, {}) for move in ("deal", "bet", "fold", "all-in", "pass", "settle")]
        + [("tap", {"pot": "0", "player": "1"}), ("settle", {}), ("undo", {})],
    ),
    "showdown": (
        "age-of-heroes",
        "age-of-heroes/showdown.html",
        [(name, {}) for name in ("add", "deal", "turn", "turn", "turn")]
        + [("slot", {"holder": "0", "place": "1"}), ("pick", {"card": "valkyries"})],
    ),
    "hand": (
        "age-of-heroes",
        HAND,
        [
            ("type", {"cards": cards, "value": cards})
            for cards in (ROYAL, "2d 3h 4s Kd Kc Ac 5c", "1h", "Thro")
        ]
        + [("deal", {})] * 5,
    ),
    "army": (
        "conquest",
        "conquest/army-builder.html",
        [
            ("paste", {"text": LIST}),
            ("paste", {"text": "?"}),
            ("undo", {}),
            ("redo", {}),
            ("tab", {"tab": "import"}),
            ("rename", {"name": "剣", "value": "剣"}),
        ],
    ),
}
#: Keeps the page's worker where a test can talk to it.
EXPOSE_WORKER = "Worker = class extends Worker { constructor(url) { super(url); window.engine = this; } }"
ASK = """(request) => new Promise((resolve) => {
  engine.onmessage = ({ data }) => {
    const reply = JSON.parse(data.reply);
    if (!reply.needs) return resolve(reply);
    const root = new URL("..", document.querySelector("script[src*=bridge]").src);
    for (const [name, path] of Object.entries(reply.needs))
      engine.postMessage({ kind: "file", name, file: { name, url: root + path } });
    engine.postMessage({ kind: "request", request });
  };
  engine.postMessage({ kind: "request", request });
})"""


@pytest.mark.parametrize("name", SCRIPTS)
def test_cpython_and_pyodide_answer_alike(name, page, open_calculator, site, reference):
    game, path, actions = SCRIPTS[name]
    page.add_init_script(EXPOSE_WORKER)
    open_calculator(path, name)
    games = site / "engine/games"
    later = {f"{game}/{file.stem}": gzip.decompress(file.read_bytes()) for file in games.glob(f"{game}/*")}
    book = read_game(gzip.decompress((games / f"{game}.json.gz").read_bytes()), later.get)
    assert to_plain(book.game) == to_plain(reference.game(game))
    now = "2027-01-01T12:00:00+00:00"
    host = Host(book, name, environment_for(reference.root), now=now)
    common = {"key": name, "root": "", "now": now, "seed": 0}
    opening = {"kind": "open", "game": game, "name": name, "settings": {}, "shelf": {}, "saved": None}
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    assert page.evaluate(ASK, common | opening)["html"] == relocate(host.open().html, "")
    for seed, (action, values) in enumerate(actions):
        host.context = replace(host.context, seed=seed)
        here = host.step(Action(action, values))
        there = page.evaluate(
            ASK, common | {"kind": "action", "action": action, "values": values, "seed": seed}
        )
        assert (there["html"], there["saved"]) == (relocate(here.html, ""), host.saved)
    assert not [url for url in fetched if "library.zip" in url]


def test_early_input_is_kept_and_state_survives_a_rule_page_and_a_crash(page, site, site_url, settled):
    held = []
    page.add_init_script(EXPOSE_WORKER)
    page.route("**/*.wasm*", lambda route: held.append(route), times=1)
    page.goto(site_url + HAND, wait_until="domcontentloaded")
    hand, cards = page.locator("rule-calculator"), page.locator("[name=cards]")
    cards.press_sequentially(ROYAL)
    expect(hand).to_have_attribute("data-state", "loading")
    until(page, lambda: held)[0].fulfill(
        path=site / "engine/pyodide.asm.wasm", content_type="application/octet-stream"
    )
    expect(settled(hand).locator("#hand-verdict")).to_contain_text("Elite Army")
    expect(cards).to_be_focused()
    expect(cards).to_have_value(ROYAL)

    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto(site_url + "age-of-heroes/rules/elite-army.html")
    assert not [url for url in fetched if "/engine/" in url]
    page.go_back()
    expect(settled(hand).locator("#hand-verdict")).to_contain_text("Elite Army")

    # In one step, so that the page cannot learn of the crash before the press.
    page.evaluate("""() => {
      engine.postMessage({ kind: 'file', name: 'no/such/folder', data: new ArrayBuffer(0) });
      document.querySelector('#hand-clear').click();
    }""")
    expect(settled(hand)).to_contain_text("your last change was not made")
    expect(cards).to_have_value(ROYAL)
    page.click("#hand-clear")
    expect(cards).to_have_value("")


def test_links_never_cost_the_player_their_own_state(page, open_calculator, settled, site_url):
    hand, cards = open_calculator(HAND, "hand"), page.locator("[name=cards]")
    cards.fill("2h 3h")
    page.click("#hand-share")
    expect(page.locator(".rb-toast")).to_contain_text("copied")
    expect(page).to_have_url(page.evaluate("navigator.clipboard.readText()"))

    page.goto(f"{site_url}{HAND}#~hand=1.broken")
    expect(hand).to_contain_text("This link cannot be opened")
    expect(cards).to_have_value("2h 3h")

    page.goto(f"{site_url}{HAND}#top~army=1.x~hand={to_link(1, {'cards': ROYAL})}")
    expect(cards).to_have_value(ROYAL)
    cards.fill("9s")
    settled(hand)
    page.evaluate("history.replaceState(null, '')")  # As when a reload overtakes a new address.
    page.reload()
    settled(hand)
    expect(cards).to_have_value("9s")
    page.wait_for_url(lambda url: "#top~army=1.x~hand=" in url)
    page.get_by_role("button", name="Bring it back").click()
    expect(cards).to_have_value("2h 3h")


def test_an_unreadable_save_is_kept_and_full_storage_is_reported(page, open_calculator):
    key = "rulebinder:/some/rulebook/:age-of-heroes:state:hand{}"
    page.add_init_script(f"localStorage.setItem({key!r}, '7.later')")
    hand = open_calculator(HAND, "hand")
    expect(hand).to_contain_text("It is kept aside")
    assert "7.later" in page.evaluate("Object.values(localStorage)")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('Full'); }; }")
    page.fill("[name=cards]", ROYAL)
    expect(hand).to_contain_text("not being saved")
    expect(hand.locator("#hand-verdict")).to_contain_text("Elite Army")


def test_a_missing_runtime_is_a_plain_message_and_can_be_retried(page, site_url, settled, complaints):
    page.route("**/*.wasm*", lambda route: route.fulfill(status=404), times=1)
    page.goto(site_url + HAND)
    hand = page.locator("rule-calculator")
    expect(hand).to_have_attribute("data-state", "failed")
    expect(hand).to_contain_text("could not start. The file engine/pyodide.asm.wasm could not be loaded.")
    expect(page.locator("h1")).to_be_visible()
    page.fill("[name=cards]", ROYAL)
    page.get_by_role("button", name="Try again").click()
    expect(settled(hand).locator("#hand-verdict")).to_contain_text("Elite Army")
    assert all("404" in each for each in complaints)
    complaints.clear()
