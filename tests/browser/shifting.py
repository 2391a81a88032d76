"""How far a page's content moves while it loads, for the tests and the benchmarks."""

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SHIFT = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}"""


def shift_on_load(page, url):
    """The sum of a page's layout shifts when its scripts come late, as they do on a slow line."""
    page.route("**/*.js", lambda _: None)
    page.goto(url, wait_until="commit")
    page.wait_for_selector(".md-footer", state="visible")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    page.unroute("**/*.js")  # This lets the held requests go on.
    page.wait_for_load_state()
    page.evaluate("caches.keys()")  # The offer to save for offline waits for the same storage.
    page.evaluate(_TWO_FRAMES)
    return page.evaluate(_SHIFT)
