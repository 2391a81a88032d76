"""How far a page's content moves while it loads, for the tests and the benchmarks."""

_TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
_SHIFT = """() => {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: "layout-shift", buffered: true });
  return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
}"""


def shift_on_load(page, url):
    """The sum of a page's layout shifts when its scripts come late, as they do on a slow line."""
    held, is_drawn = [], False
    page.route("**/*.js", lambda route: route.continue_() if is_drawn else held.append(route))
    page.goto(url, wait_until="commit")
    page.wait_for_selector(".md-footer", state="visible")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    is_drawn = True
    for route in held:
        route.continue_()
    page.wait_for_load_state()
    page.evaluate("caches.keys()")  # The offer to save for offline waits for the same storage.
    page.evaluate(_TWO_FRAMES)
    page.unroute_all(behavior="wait")
    return page.evaluate(_SHIFT)
