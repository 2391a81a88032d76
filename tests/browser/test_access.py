"""Every kind of reading page: by screen reader, by keyboard, without scripts and on a slow line."""

import gzip
import re

from playwright.sync_api import expect

from rulebinder.generate import Download
from rulebinder.render.templates import environment_for
from rulebinder.resources import REFERENCE
from tests.browser.access import audit, findings
from tests.browser.shifting import shift_on_load

PHONE = {"width": 320, "height": 640}
KINDS = (
    *("index", "notices", "404", "conquest/index", "conquest/core-rules", "conquest/units"),
    *(
        "conquest/glossary",
        "conquest/scenarios/seek-and-destroy",
        "age-of-heroes/deck",
        "age-of-heroes/poker-hands",
    ),
    *("age-of-heroes/conquerors", "age-of-heroes/rules/five-elements", "conquest-magic/banned"),
)
IMPORTED = ("forces", "import-report", "rules/storm-guild", "rules/gull-riders")
#: Shows several pages' texts as one. Only the first two of like things are kept, which spares most time.
SHOW_THINNED = """(pages) => {
  const article = document.querySelector("article");
  article.innerHTML = pages.map(([name, html]) => `<div id="${name}">${html}</div>`).join("");
  const shape = (each) => [each, ...each.children].map((part) => part.tagName + part.classList).join();
  for (const parent of article.querySelectorAll(":not(tr, svg, svg *)")) {
    const seen = {};
    for (const child of [...parent.children]) {
      const kind = shape(child);
      seen[kind] = (seen[kind] ?? 0) + 1;
      if (seen[kind] > 2 && !child.matches("h2, h3")) child.remove();
    }
  }
}"""


def article_of(file):
    return re.findall(r"(?s)<article[^>]*>(.*)</article>", file.read_text("utf-8"))[0]


def test_axe_finds_nothing_on_any_kind_of_page(page, site, site_url, kite_site):
    page.goto(site_url + "conquest/rules/daimyo.html")
    audit(page)
    page.get_by_role("link", name="Cleave 2").click()
    expect(page.locator(".rb-popup")).to_be_focused()
    audit(page, ".rb-popup")
    page.keyboard.press("Escape")
    page.keyboard.press("/")
    page.get_by_role("combobox").fill("linebreaker")
    expect(page.locator(".rb-search")).to_have_attribute("data-state", "ready")
    audit(page, ".rb-search")
    page.keyboard.press("Escape")

    downloads = [Download(form, "", f"book.{form}", b"") for form in ("zip", "pdf")]
    template = environment_for(REFERENCE).get_template("pages/downloads.html")
    articles = {name: article_of(site / f"{name}.html") for name in KINDS}
    articles |= {name: article_of(kite_site / f"kite-wars/{name}.html") for name in IMPORTED}
    articles["downloads"] = template.render(downloads=downloads, summary="Take it with you.")
    page.evaluate(SHOW_THINNED, [[name.replace("/", "-"), html] for name, html in articles.items()])
    audit(page, "article")


def test_the_frame_works_by_keyboard_on_the_smallest_phone(page, site_url):
    page.set_viewport_size(PHONE)
    page.emulate_media(color_scheme="dark")
    page.goto(site_url + "conquest/supremacy.html")
    press, menu, opener = page.keyboard.press, page.locator(".rb-menu"), page.locator(".rb-header__menu")
    assert page.locator(".rb-header__brand span").evaluate("name => name.clientHeight") < 30
    press("Tab")
    expect(page.get_by_role("link", name="Skip to the text")).to_be_focused()
    press("Enter")
    expect(page.locator("#_content")).to_be_focused()

    opener.press("Enter")
    press("Tab")
    expect(menu.get_by_role("link", name="Home")).to_be_focused()
    press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()
    press("Space")
    menu.get_by_text("On this page").press("Enter")
    assert not findings(page)
    menu.locator(".rb-headings a").last.press("Enter")
    expect(menu).to_be_hidden()
    expect(page.locator(":target")).to_be_in_viewport()

    body = page.locator("body")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("button", name="Switch to the light theme").press("Enter")
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "default")


def test_without_scripts_the_menu_opens_and_no_dead_control_shows(browser, site_url):
    with browser.new_context(java_script_enabled=False, viewport=PHONE) as profile:
        page = profile.new_page()
        page.goto(site_url + "conquest/rules/daimyo.html")
        page.get_by_role("button", name="Contents").click()
        page.locator(".rb-menu").get_by_role("link", name="Unit table").click()
        expect(page.locator("tbody tr")).to_have_count(18)
        controls = page.locator(":is(button:enabled, input, select):visible")
        expect(controls).to_have_accessible_name("Contents")
        page.goto(site_url + "conquest/scenarios/wheel-of-war.html")
        expect(controls).to_have_accessible_name("Contents")


def test_the_heaviest_page_is_within_150_kb_and_does_not_shift(page, site, site_url):
    def size(file):
        return len(gzip.compress(file.read_bytes(), 6))

    pages = (file for file in site.glob("*/*.html") if b"<rule-calculator" not in file.read_bytes())
    heaviest = max(pages, key=size).relative_to(site).as_posix()
    asked = set()
    page.context.on("request", lambda request: asked.add(request.url))
    page.set_viewport_size(PHONE)
    assert shift_on_load(page, site_url + heaviest) == 0
    assert sum(size(site / url.removeprefix(site_url)) for url in asked) <= 150_000
    assert shift_on_load(page, site_url + "conquest/units.html") == 0


def test_a_site_of_one_game_names_it_once(kite_site):
    header = re.findall(r"(?s)<header.*?</header>", (kite_site / "index.html").read_text("utf-8"))[0]
    assert header.count("Kite Wars") == 1
