"""What makes a built site a web app: its manifest, its service worker and the list of its edition's files."""

import re
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from rulebinder.browser.game_file import compact
from rulebinder.project import is_host_file
from rulebinder.render.assets import STYLE_SHEET
from rulebinder.render.colours import light_colours
from rulebinder.resources import SITE_ASSETS
from rulebinder.rules_json import FOLDER as RULES_JSON

EDITION = "edition.json"
MANIFEST = "manifest.webmanifest"
#: At the root, since a worker serves only what lies below it.
WORKER = "service-worker.js"
SCRIPT = "assets/js/app.js"

#: A file's hash, its size, and its mark if it is a page.
Fingerprint = tuple[str, int, str]

_FORMAT = 1
#: Each download is the whole reference over again.
_DOWNLOADS = "downloads"
#: Hosts take these as their settings, and do not serve them.
_HOST_SETTINGS = ("_routes.json", "_worker.js", "netlify.toml", "vercel.json", "web.config")
#: Stands at a page's end. It outlives a host's rewriting, which the page's hash does not.
_MARK = re.compile(rb'<template data-rb-page="(\w+)"></template>')
_ICONS = (("app-192.png", 192, "any"), ("app-512.png", 512, "any"), ("app-maskable.png", 512, "maskable"))


def write_web_app(
    folder: Path, name: str, description: str | None, others: Mapping[str, Fingerprint] | None = None
) -> None:
    """Add the web app's files to a site. Call it last: it lists what the folder holds now, and `others`."""
    sheet = folder / STYLE_SHEET
    colours = light_colours(sheet.read_bytes()) if sheet.is_file() else {}
    (folder / MANIFEST).write_bytes(compact(_manifest(name, description or "", colours)))
    (folder / WORKER).write_bytes((SITE_ASSETS / "js/service-worker/worker.js").read_bytes())
    (folder / SCRIPT).write_bytes((SITE_ASSETS / "js/app/app.js").read_bytes())
    (folder / EDITION).write_bytes(compact(_edition(folder, others or {})))


def fingerprint(page: bytes) -> Fingerprint:
    """What the edition says of a page, once it is marked."""
    data, mark = _marked(page)
    return _hash(data), len(data), mark


def _marked(page: bytes) -> tuple[bytes, str]:
    """A page with its own hash at its end, and that hash. A page that is not ours stays as it is."""
    body, closing, rest = (plain := _MARK.sub(b"", page)).rpartition(b"</body>")
    if b"rb-document" not in body:
        return page, ""
    mark = _hash(plain)
    return body + f'<template data-rb-page="{mark}"></template>'.encode() + closing + rest, mark


def _mark_file(file: Path) -> Fingerprint:
    data, mark = _marked(file.read_bytes()) if file.suffix == ".html" else (file.read_bytes(), "")
    if mark:
        file.write_bytes(data)
    return _hash(data), len(data), mark


def _manifest(name: str, description: str, colours: dict[str, str]) -> dict[str, object]:
    # No `id`: it would be read from the host's root, and make one app of two sites there.
    return {
        "name": name,
        "short_name": name,
        "description": description,
        "start_url": "index.html",
        "scope": "./",
        "display": "standalone",
        "theme_color": colours.get("band", "black"),
        "background_color": colours.get("paper", "white"),
        "icons": [
            {"src": f"assets/icons/{file}", "sizes": f"{px}x{px}", "type": "image/png", "purpose": purpose}
            for file, px, purpose in _ICONS
        ],
    }


def _edition(folder: Path, others: Mapping[str, Fingerprint]) -> dict[str, object]:
    paths = {file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file()}
    files = []
    for path in filter(_is_saved, sorted({*paths, *others})):
        digest, size, mark = others.get(path) or _mark_file(folder / path)
        files.append({"path": path, "hash": digest, "size": size} | ({"mark": mark} if mark else {}))
    return {"format": _FORMAT, "id": _hash(compact(files)), "files": files}


def _is_saved(path: str) -> bool:
    parts = path.split("/")
    return not (
        # A site map carries the day of the build, and hosts do not serve `404.html` as a file.
        path in (EDITION, WORKER, "sitemap.xml", "sitemap.xml.gz", "404.html", *_HOST_SETTINGS)
        or is_host_file(path)
        or parts[0] == _DOWNLOADS
        or path.startswith(RULES_JSON)
        or any(part.startswith(".") for part in parts)
    )


def _hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:16]
