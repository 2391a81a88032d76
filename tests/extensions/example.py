"""The project that the manual's page on extensions shows."""

import re

from rulebinder.resources import REFERENCE
from tests.folders import write_files

CODE, DATA, PAGE = "extensions/tables.py", "content/raid/tables.yaml", "content/raid/weather.md"
MANUAL = (REFERENCE / "docs/publishing/extensions.md").read_text(encoding="utf-8")
SHOWN = dict(re.findall(r'```\w+ title="(.+?)"\n(.*?)```', MANUAL, flags=re.DOTALL))
FILES = {
    **SHOWN,
    "mkdocs.yml": "site_name: Raid\ntheme: material\nplugins: [rulebinder]\n",
    "content/raid/game.yaml": "format: 1\nname: Raid\nsources: [{id: book, kind: house, name: A test}]\n",
}


def write(root, files=FILES):
    return write_files(root, files)


def edited(path, old, new):
    assert old in FILES[path]
    return FILES | {path: FILES[path].replace(old, new)}
