"""A calculator in a page."""

import json
from collections.abc import Mapping

from jinja2 import Environment
from markupsafe import Markup

from rulebinder.browser.book import Book
from rulebinder.browser.host import Host
from rulebinder.bundle.site_files import parts


def calculator_html(book: Book, name: str, settings: Mapping[str, str], env: Environment) -> Markup:
    """The element with its first view, and the tags that load the engine, which no other page has."""
    host = Host(book, name, env, settings)
    view = Markup(host.finish(host.open()).html)
    urls = {role: file.url for role, file in parts(book, name, env).items()}
    frame = vars(env.get_template("calculator.html").module)["frame"]
    return Markup(frame(name, book.game.id, json.dumps(dict(settings), sort_keys=True), urls, view))
