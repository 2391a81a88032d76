"""A project with its own calculator, template and colours: the files that the manual shows."""

import gzip
import io
import re
import shutil
from zipfile import ZipFile

import pytest

from rulebinder.browser.host import Host
from rulebinder.bundle import bytecode, calculator_html
from rulebinder.bundle.own_calculators import OwnCalculator, own_calculators
from rulebinder.bundle.site_files import parts
from rulebinder.cli.new import STARTERS
from rulebinder.export.book.pages import worked
from rulebinder.generate import generate
from rulebinder.layout import DESIGN
from rulebinder.link import book_for
from rulebinder.load import load_project
from rulebinder.project import BadContent
from rulebinder.render.assets import STYLE_SHEET
from rulebinder.render.templates import environment_for
from rulebinder.resources import REFERENCE
from tests.folders import write_files

CODE, VIEW, PAGE = "calculators/volley.py", "macros/calculators/volley.html", "content/raid/shooting.md"
MANUAL = (REFERENCE / "docs" / "publishing/customising.md").read_text(encoding="utf-8")
FILES = {
    **dict(re.findall(r'```\w+ title="(.+?)"\n(.*?)```', MANUAL, flags=re.DOTALL)),
    "mkdocs.yml": "site_name: Raid\ntheme: material\nplugins: [rulebinder]\n",
    "content/raid/game.yaml": "format: 1\nname: Raid\nsources: [{id: book, kind: house, name: A test}]\n",
    "content/raid/spells.yaml": "rules: [{name: Fog, kind: spell, figures: {cast: 7}, text: Hides.}]\n",
}


def write(root, files=FILES):
    return write_files(root, files)


def opened(root):
    project = load_project(root)
    return book_for(project, project.game("raid")), environment_for(root)


def drawn(root):
    book, env = opened(root)
    return calculator_html(book, "volley", {}, env, root)


@pytest.fixture(autouse=True)
def without_a_compiler(monkeypatch):
    """As with a wheel on Python 3.11 and no Node."""
    monkeypatch.setattr(bytecode, "_compile", lambda *given: {})


def test_a_site_holds_the_calculator_the_template_and_the_colours(tmp_path):
    own = {"site_assets/css/calculators/volley.css": "#hits {}", "macros/pages/notices.html": "Ours alone"}
    site = generate(load_project(write(tmp_path, FILES | own)), "Raid")
    pages = {each.path: each.html for each in site.documents}
    assert "scores 2.0 hits" in pages["raid/shooting.html"]
    assert "Cast on 7+" in pages["raid/rules/fog.html"]
    assert pages["notices.html"] == "Ours alone"
    assert re.findall(rb"--rb-accent: (#\w+)", site.files[STYLE_SHEET])[-2:] == [b"#14607a", b"#7fcbe6"]
    assert site.files["engine/calculators/volley.css"] == b"#hits {}"
    runtime = ZipFile(io.BytesIO(gzip.decompress(site.files["engine/python.zip.gz"])))
    assert any("statistics.py" in name for name in runtime.namelist())


def test_it_is_driven_like_a_built_in_one_and_works_on_paper(tmp_path):
    book, env = opened(write(tmp_path))
    host = Host(book, "volley", env, calculator=own_calculators(tmp_path)["volley"].load())
    assert "scores 3.0 hits" in host.act("set", archers=9).html
    assert host.act("set", archers=0).error.rule == "volley"
    assert worked(book.game, "volley", {}, ("set", {"archers": "3"}))["hits"] == "1.0"


def test_a_saved_change_is_watched_drawn_and_given_a_new_address(tmp_path):
    book, env = opened(write(tmp_path))
    before = parts(book, "volley", env, tmp_path)["code"].url
    as_notepad_saves = "\ufeff" + FILES[CODE].replace("= 6", "= 12").replace("\n", "\r\n")
    write(tmp_path, {CODE: as_notepad_saves})
    assert "calculators" in DESIGN
    assert "scores 4.0 hits" in drawn(tmp_path)
    assert parts(opened(tmp_path)[0], "volley", env, tmp_path)["code"].url != before


@pytest.mark.parametrize(
    ("file", "right", "wrong", "says"),
    [
        (CODE, "class Volley:", "class Volley", "SyntaxError: expected ':'"),
        (CODE, "from statistics", "from numpy", "“numpy” is not available in the browser"),
        (CODE, "from statistics", "from .dice", "“.dice” is not available"),
        (CODE, "import Illegal", "import Ilegal", "ImportError: cannot import name 'Ilegal'"),
        (CODE, "state_type = Volley", "state_type = Voley", "NameError: name 'Voley'"),
        (CODE, "calculator = Hits()", "calculator = Hits", "an instance of a Calculator"),
        (CODE, "calculator = Hits()", "raise SystemExit(3)", "SystemExit: 3"),
        (CODE, '"volley", "hit"', '"volley", "hti"', "KeyError: 'hti'"),
        (VIEW, "{{ hits }}", "{{ hits }", "unexpected '}'"),
        (VIEW, "{{ hits }}", "{{ hist }}", "'hist' is undefined"),
        (PAGE, "calculator volley", "calculator voley", "Did you mean “volley”"),
    ],
)
def test_a_slip_is_named_with_its_file_and_line(tmp_path, monkeypatch, file, right, wrong, says):
    monkeypatch.setattr("rulebinder.generate.assets", lambda *_: {})
    line = FILES[file].partition(right)[0].count("\n") + 1
    write(tmp_path, FILES | {file: FILES[file].replace(right, wrong)})
    with pytest.raises(BadContent) as caught:
        generate(load_project(tmp_path), "Raid")
    (mistake,) = caught.value.mistakes
    assert str(mistake.place) == f"{file}:{line}"
    assert says in mistake.message


def test_a_state_that_cannot_be_restored_fails_the_build(tmp_path):
    write(tmp_path, FILES | {CODE: FILES[CODE].replace("state_type = Volley", "")})
    with pytest.raises(BadContent, match=r"volley.py:1: .*state_type"):
        drawn(tmp_path)


@pytest.mark.parametrize(("encoding", "line"), [("utf-16", 1), ("cp1252", 2)])
def test_a_file_in_another_encoding_is_told_how_to_be_saved(encoding, line):
    with pytest.raises(BadContent, match=f"volley.py:{line}: .*Save it as UTF-8"):
        OwnCalculator("calculators", "volley", "\nname = 'Mêlée'".encode(encoding)).load()


def test_names_and_missing_views_are_reported_together(tmp_path):
    others = {f"calculators/{name}.py": FILES[CODE] for name in ("My Dice", "melee", "_draft")}
    with pytest.raises(BadContent) as caught:
        load_project(write(tmp_path, FILES | others))
    assert "My Dice.py:1: A calculator's name" in caught.value.message
    assert "macros/calculators/melee.html:1: This template is missing" in caught.value.message
    assert "_draft" not in caught.value.message


def test_a_built_in_name_is_refused(tmp_path):
    with pytest.raises(BadContent, match=r"hand.py:1: The calculator “hand” is built in"):
        load_project(write(tmp_path, FILES | {"calculators/hand.py": FILES[CODE]}))


def test_one_called_odds_leaves_the_chart_of_attack_odds_alone(tmp_path):
    shutil.copytree(STARTERS / "wargame", tmp_path, dirs_exist_ok=True)
    write(tmp_path, {"calculators/odds.py": FILES[CODE], "macros/calculators/odds.html": FILES[VIEW]})
    project = load_project(tmp_path)
    book = book_for(project, project.game("low-water"))
    assert "rb-odds" in calculator_html(book, "attack", {}, environment_for(tmp_path), tmp_path)


@pytest.mark.parametrize("imports", ["", "from rules_py.constructed.formats import read_deck\n"])
def test_a_site_has_the_decoder_if_it_imports_a_reader_though_its_view_opens_no_file(tmp_path, imports):
    site = generate(load_project(write(tmp_path, FILES | {CODE: imports + FILES[CODE]})), "Raid")
    library = ZipFile(io.BytesIO(gzip.decompress(site.files["engine/games/library.zip.gz"])))
    assert any("rulebinder/decoding.py" in name for name in library.namelist()) == bool(imports)
