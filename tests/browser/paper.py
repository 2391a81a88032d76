"""A page as Chromium prints it."""

import re


def sheets_of(page, paper):
    """How many sheets the page takes, once its styles and fonts have come."""
    page.wait_for_load_state()
    page.evaluate("document.fonts.ready.then(() => {})")
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
