"""An imported game's builder fetches only the faction in use, served or as one file."""

import gzip

from playwright.sync_api import expect

from rulebinder.bundle import packed
from rulebinder.export import Job
from rulebinder.export.single_file import one_file
from rulebinder.load import load_project
from tests.browser.test_engine import EXPOSE_WORKER
from tests.browser.waiting import hurry, until, wait_for_answers

BUILDER = "kite-wars/army-builder.html"
SHARDS = "engine/games/kite-wars/"


def test_only_the_faction_in_use_is_fetched_and_a_failed_fetch_is_retried(
    kite_project, kite_site, served, tmp_path, page, context, settled
):
    site, army, asked, held = kite_site, page.locator("rule-calculator"), [], []

    def fetched():
        """What was asked for since the last look."""
        names = [url.rpartition("/")[2] for url in asked if SHARDS in url]
        asked.clear()
        return b"".join(gzip.decompress((site / SHARDS / name).read_bytes()) for name in names)

    context.on("request", lambda request: asked.append(request.url))
    page.add_init_script(EXPOSE_WORKER)
    url = served(site)
    page.goto(url + BUILDER)
    settled(army)
    assert not fetched()

    page.route(f"**/{SHARDS}*", lambda route: held.append(route), times=1)
    hurry(page)
    page.get_by_role("button", name="Storm Guild").click()
    expect(page.locator(".rb-toast--shown")).to_contain_text("Loading")
    until(page, lambda: held)[0].fulfill(body="<html>Sign in to this network")
    wait_for_answers(page)
    expect(settled(army).locator("[data-topic=problem]")).to_contain_text("could not be loaded")
    expect(page.locator(".rb-army-factions")).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    expect(page.locator(".rb-army-factions")).to_have_count(0)
    page.fill("#army-name", "Thunderhead")
    settled(army)
    data = fetched()
    assert b"Storm Caller" in data
    assert b"Wind Captain" not in data
    assert b"Fire Balloon" not in data

    page.evaluate("engine.dispatchEvent(new ErrorEvent('error', { cancelable: true }))")
    page.fill("#army-name", "Cloudburst")
    settled(army)
    assert b"Storm Caller" in fetched()
    page.locator("[data-arg-tab=saved]").first.click()
    expect(page.locator("#army-save-1")).to_contain_text("Cloudburst")
    page.wait_for_url("**#~army=*")
    fragment = page.evaluate("location.hash")
    page.goto("about:blank")

    files = {
        file.relative_to(site).as_posix(): file.read_bytes() for file in site.rglob("*") if file.is_file()
    }
    assert all(path in files["edition.json"].decode() for path in files if path.startswith(SHARDS))
    others = {path: data for path, data in files.items() if not path.startswith("engine/")}
    book = tmp_path / "book.html"
    book.write_bytes(
        one_file(Job(load_project(kite_project), kite_project, "Kites", ""), others | packed(files)).encode()
    )
    context.set_offline(True)
    page.goto(f"{book.as_uri()}?page={BUILDER}{fragment}")
    expect(settled(army).locator("[data-action=recruit]").first).to_be_visible()
