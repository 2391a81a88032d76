"""Holds the page, as it stands, to axe-core's rules and to a narrow screen."""

from pathlib import Path

AXE = Path(__file__).parents[2] / "site_assets/node_modules/axe-core/axe.min.js"
_RUN = """async (within) => {
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) => nodes.map((n) => `${id} at ${n.target}: ${n.failureSummary}`));
}"""
_SCHEME = "(scheme) => document.body.setAttribute('data-md-color-scheme', scheme)"
#: Nothing moves, and what is far from the screen is laid out too.
_STILL = """*, *::before, *::after { transition: none !important; animation: none !important }
* { content-visibility: visible !important }"""


def findings(page, within=None):
    """What axe-core finds at the page's present size and colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text(encoding="utf-8"))
        page.add_style_tag(content=_STILL)
    return page.evaluate(_RUN, within)


def audit(page, within=None):
    """Fails on any finding of axe-core, light at 1280 px or dark at 320 px, and on sideways scrolling.

    `within` is a selector, for a part of a page whose frame has been audited already.
    """
    size, scheme = page.viewport_size, page.get_attribute("body", "data-md-color-scheme")
    found = []
    for width, colours in ((1280, "default"), (320, "slate")):
        page.set_viewport_size({"width": width, "height": 800})
        page.evaluate(_SCHEME, colours)
        found += [f"{colours}, {width} px: {each}" for each in findings(page, within)]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"scrolls sideways at {width} px")
    page.set_viewport_size(size)
    page.evaluate(_SCHEME, scheme)
    assert not found, "\n".join([page.url, *found])
