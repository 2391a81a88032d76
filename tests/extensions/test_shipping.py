"""The core stands without any extension, and a site carries only those that it uses."""

import gzip
import io
import re
import shutil
import subprocess
import sys
from zipfile import ZipFile

import grimp
import pytest

from rulebinder.cli import main
from rulebinder.generate import generate
from rulebinder.load import load_project
from rulebinder.resources import REFERENCE, SITE_ASSETS
from rules_py.play.views import ODDS
from tests.bundled import EXTENSIONS
from tests.extensions.example import write

OF_THE_STARTER = {"attacks", "lists", "play", "samples", "scenarios"}


@pytest.fixture(scope="module")
def starter(tmp_path_factory):
    folder = tmp_path_factory.mktemp("starter") / "game"
    assert main(["new", str(folder)]) == 0
    return folder


def test_the_starter_ships_no_code_or_style_of_another_extension(starter):
    files = generate(load_project(starter), "Starter").files
    archives = (
        ZipFile(io.BytesIO(gzip.decompress(files[path]))) for path in files if path.endswith(".zip.gz")
    )
    paths = [name.split("/") for each in archives for name in each.namelist() if name.startswith("rules_py/")]
    assert {path[1].partition(".")[0] for path in paths} & {
        each.name for each in EXTENSIONS
    } == OF_THE_STARTER
    for sheet in SITE_ASSETS.glob("css/extensions/*/*.css"):
        assert (sheet.read_bytes() in files["assets/rulebinder.css"]) == (sheet.parent.name in OF_THE_STARTER)


def test_an_extension_imports_only_those_that_it_builds_on():
    """So any one can be deleted, with those that build on it. Imports inside functions count too."""
    graph = grimp.build_graph("rules_py", "rulebinder", cache_dir=None)
    bases = {each.name: each.builds_on for each in EXTENSIONS}

    def owner(module):
        found = re.match(r"(?:rules_py|rulebinder\.extensions)\.(\w+)", module)
        return found[1] if found and found[1] in bases else None

    def allowed(name):
        return {name}.union(*map(allowed, bases.get(name, ())))

    # The play screen asks for its odds by name, and only in a game that has the data of attacks.
    imports = [
        (a, b) for a in graph.modules - {ODDS} for b in graph.find_modules_directly_imported_by(a) if owner(b)
    ]
    assert imports and [(a, b) for a, b in imports if owner(b) not in allowed(owner(a))] == []


@pytest.mark.parametrize("kept", [set(), OF_THE_STARTER], ids=["none", "the starter's"])
def test_a_project_builds_with_every_other_extension_deleted(kept, starter, tmp_path):
    gone = {each.name for each in EXTENSIONS} - kept

    def deleted(folder, names):
        holds_them = folder.endswith(("rules_py", "rulebinder/extensions"))
        return [each for each in names if holds_them and each.removesuffix(".py") in gone]

    for package in ("rules_py", "rulebinder"):
        shutil.copytree(REFERENCE / package, tmp_path / package, ignore=deleted)
    for folder in ("macros", "site_assets"):
        (tmp_path / folder).symlink_to(REFERENCE / folder)
    assert {each.parent.name for each in tmp_path.glob("rulebinder/extensions/*/extension.py")} == kept
    project = starter if kept else write(tmp_path / "tables")
    # The folder that Python starts in comes before the installed packages.
    command = [sys.executable, "-m", "rulebinder", "build", "--project", project, "-o", tmp_path / "site"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    assert list((tmp_path / "site/engine/calculators").glob("*/*.zip.gz"))
