"""The bridge's requests and their replies, as JSON. `site_assets/js/engine/types.d.ts` has their shapes."""

import json
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module
from typing import Any

from jinja2 import Environment

from rulebinder.browser.book import Book, relocate
from rulebinder.browser.host import Answer, Host
from rules_py.calculator import Action, Download, Effect, NotLoaded, Upload
from rules_py.language import later, use
from rules_py.wording import say

#: The folder of the games' data, from the site's root.
GAMES = "engine/games"
_FAULT = later("The calculator could not do that, through a fault of its own. Nothing was changed.")


class Dispatcher:
    """The calculators of one page, by their keys."""

    def __init__(self, book_of: Callable[[str], Book], views_of: Callable[[str, str], Environment]) -> None:
        self._book_of = book_of
        self._views_of = views_of
        self._hosts: dict[str, Host] = {}

    def reply(self, message: str) -> str:
        """Answer a request. A fault in a calculator is reported, with its state kept."""
        request = json.loads(message)
        host = self._hosts.get(request["key"])
        before = (host.state, host.context) if host else None
        try:
            try:
                return json.dumps(self._reply(request))
            except Exception:
                if host and before:
                    host.state, host.context = before
                # Imported by its name, so that it is fetched only for a fault.
                return json.dumps({"fault": say(_FAULT), "trace": import_module("traceback").format_exc()})
        except NotLoaded as absent:
            if host and before:
                # The shelf is as the page has it, whether or not the calculator could follow.
                host.state, host.context = (
                    before[0],
                    replace(before[1], shelf=request.get("shelf", before[1].shelf)),
                )
            return json.dumps({"needs": {name: f"{GAMES}/{name}.gz" for name in absent.files}})

    def _reply(self, request: dict[str, Any]) -> dict[str, Any]:
        kind, key, now, seed = request["kind"], request["key"], request["now"], request["seed"]
        if kind == "open":
            book, name = self._book_of(request["game"]), request["name"]
            use(book.language)  # A snapshot may have read another game last.
            views, shelf = self._views_of(request["game"], name), request["shelf"]
            self._hosts[key] = Host(book, name, views, request["settings"], shelf=shelf, now=now, seed=seed)
        host = self._hosts[key]
        host.context = replace(host.context, now=now, seed=seed)
        answer = _answer(host, request)
        link = host.link
        return {
            "html": relocate(answer.html, request["root"]),
            "effects": [_effect(each) for each in answer.effects],
            "refused": answer.error is not None,
            "problem": answer.problem,
            "more": answer.more,
            "unreadable": answer.unreadable,
            "displaced": answer.displaced,
            "saved": host.saved,
            "link": link,
            "steps": host.steps(link),
            "deleted": answer.deleted,
            "shelves": host.overrides("shelf_changed"),
        }


def _answer(host: Host, request: dict[str, Any]) -> Answer:
    match request["kind"]:
        case "open":
            return host.open(request["saved"], request.get("steps") or "")
        case "bring-back":
            return host.bring_back(request["saved"])
        case "link":
            return host.open_link(request["link"])
        case "shelf":
            return host.shelf_changed(request["shelf"])
        case "more":
            return host.advance()
    files = tuple(Upload(each["name"], b64decode(each["data"])) for each in request.get("uploads", ()))
    return host.step(Action(request["action"], request["values"], files))


def _effect(effect: Effect) -> dict[str, Any]:
    plain = {"kind": type(effect).__name__, **vars(effect)}
    if isinstance(effect, Download):
        plain["data"] = b64encode(effect.data).decode()
    return plain
