"""The snapshot of the interpreter that is kept on the device, in Chromium."""

import gzip

from playwright.sync_api import expect

from tests.browser.test_engine import HAND
from tests.browser.waiting import until

SECRET = "a player's own words"
#: Gives what `use` makes of the stored snapshot, after storing it as `use` left it. Null if there is none.
WITH_SNAPSHOT = """async () => {
  const done = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await done(indexedDB.open("rulebinder-engine"));
  const store = database.transaction("snapshots", "readwrite").objectStore("snapshots");
  const cursor = await done(store.openCursor());
  if (!cursor) return null;
  const kept = cursor.value;
  const holds = (text) => new TextDecoder("latin1").decode(kept.memory.heap).includes(text);
  const result = USE;
  await done(cursor.update(kept));
  return result;
}"""


def snapshot(page, use):
    return until(page, lambda: page.evaluate(WITH_SNAPSHOT.replace("USE", use)))


def resumed(page):
    return page.evaluate("performance.getEntriesByName('rulebinder:resumed').length") == 1


def test_later_pages_resume_from_a_snapshot_that_holds_nothing_of_the_player(page, open_calculator, site):
    key = "rulebinder:/some/rulebook/:age-of-heroes:state:hand{}"
    saved = f'1.{{"cards":"{SECRET}"}}'
    page.add_init_script(f"localStorage.setItem({key!r}, {saved!r})")
    open_calculator(HAND, "hand")
    expect(page.locator("[name=cards]")).to_have_value(SECRET)
    assert not resumed(page)
    assert snapshot(page, f'[holds("Elite Army"), holds("{SECRET}")]') == [True, False]

    open_calculator("conquest-magic/land-tracker.html", "lands")
    assert resumed(page)
    snapshot(page, 'holds("rules_py.magic.tracker.calculator") && holds("conquest-magic.json")')

    # A new edition of the game's data replaces that in the snapshot.
    data = gzip.decompress((site / "engine/games/age-of-heroes.json.gz").read_bytes())
    html = (site / HAND).read_text("utf-8").replace(".json.gz?v=", ".json.gz?v=new")
    page.route("**/hand-ranker.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    page.route("**/*?v=new*", lambda route: route.fulfill(body=data.replace(b"Elite Army", b"Royal Host")))
    hand = open_calculator(HAND, "hand")
    page.fill("[name=cards]", "Ah Kh Qh Jh Th")
    expect(hand.locator("#hand-verdict")).to_contain_text("Royal Host")
    assert resumed(page)


def test_using_one_calculator_prepares_the_others(page, open_calculator):
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.add_init_script("navigator.connection.saveData = false")
    open_calculator(HAND, "hand")
    assert not [url for url in fetched if "conquest" in url and "/engine/" in url]
    page.fill("[name=cards]", SECRET)
    page.wait_for_function("performance.getEntriesByName('rulebinder:prepared').length", timeout=120_000)
    holds = f'[holds("rules_py.lists.builder"), holds("rules_py.magic.tracker"), holds("{SECRET}")]'
    assert snapshot(page, holds) == [True, True, False]

    army = open_calculator("conquest/army-builder.html", "army")
    assert resumed(page)
    army.locator("[data-arg-tab=import]").first.click()
    expect(page.locator("#army-paste")).to_be_visible()
    assert snapshot(page, "[kept.memory.prepared]") == [True]


def test_a_damaged_stale_or_unreachable_snapshot_means_a_fresh_start(page, open_calculator):
    lands = "conquest-magic/land-tracker.html"
    open_calculator(lands, "lands")
    snapshot(page, "(kept.memory.heap[4000] ^= 1, kept.spoilt = true)")
    open_calculator(lands, "lands")
    assert not resumed(page)

    snapshot(page, "!kept.spoilt && (kept.edition = 'earlier')")
    open_calculator(lands, "lands")
    assert not resumed(page)

    snapshot(page, "kept.edition !== 'earlier'")
    blocked = 'Object.defineProperty(self, "indexedDB", { get() { throw new DOMException("Blocked"); } });'
    page.add_init_script(f"""Worker = class extends Worker {{
      constructor(url) {{ super(URL.createObjectURL(new Blob([`{blocked} importScripts("${{url}}")`]))); }}
    }}""")
    open_calculator(lands, "lands")
    assert not resumed(page)
