"""A Round with the Command Stack, in Chromium."""

from playwright.sync_api import expect

from rules_py.links import to_link
from rules_py.records import to_plain
from tests.browser.access import audit
from tests.yoroni.armies import DOMARU, GENYA, ONMYOJI, SHIKIGAMI, army


def test_a_round_from_a_shared_list(page, open_calculator, settled):
    page.set_viewport_size({"width": 320, "height": 700})
    calculator = open_calculator("conquest/command-stack.html", "ideal-cards")

    def tap(*names):
        for name in names:
            page.click(f"#ideals-{name}")
            settled(calculator)
            assert page.evaluate("document.documentElement.scrollWidth") <= 320

    page.fill("#ideals-text", f"https://example.org/#~army={to_link(1, to_plain(army()))}")
    tap("read", "held-back summary", f"arrive-{GENYA}")
    expect(calculator.get_by_role("alert")).to_contain_text("cannot arrive before Round 3")
    page.select_option(f"#ideals-join-{ONMYOJI}", DOMARU)
    tap(f"arrive-{DOMARU}", f"arrive-{SHIKIGAMI}", "command", "add-Mu", "fill", "down-0")
    expect(calculator.locator(".rb-ideals__stack b")).to_have_text(["Mu", "Mu", "Sui"])
    tap("up-2", "up-1", "seal", "draw", f"activate-{ONMYOJI}", "draw", f"activate-{DOMARU}")
    page.reload()
    settled(calculator)
    gifts = calculator.locator(f"#ideals-unit-{DOMARU} .rb-ideals__gift")
    expect(gifts).to_contain_text(["through Kitsune Onmyoji", "+1 Evasion"])
    audit(page, "rule-calculator")
    tap("undo")
    expect(gifts).to_have_count(1)
    tap("redo", f"lose-{SHIKIGAMI}", "finish", "give-up-Ka", "next")
    expect(calculator.locator("#ideals-bar")).to_contain_text("Round 2Élan <b>")
    expect(gifts).to_have_count(0)
