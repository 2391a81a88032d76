"""A project's own extension: the manual's example."""

import json
from zipfile import ZipFile

import pytest
import yaml
from jsonschema import Draft7Validator

from rulebinder.cli import main
from rulebinder.generate import generate
from rulebinder.load import load_project
from rulebinder.project import BadContent
from rulebinder.search import INDEX_PATH
from tests.extensions.example import CODE, DATA, FILES, PAGE, SHOWN, edited, write


def test_the_example_is_short():
    assert sum(text.count("\n") for text in SHOWN.values()) < 80


def test_its_data_gets_a_block_a_page_search_and_json(tmp_path):
    site = generate(load_project(write(tmp_path)), "Raid")
    pages = {each.path: each.html for each in site.documents}
    assert "<li>Drizzle</li>" in pages["raid/weather.html"]
    assert "Roll on Weather" in pages["raid/weather.html"]
    assert "raid/rules/weather.html" in pages
    assert "Fog · Drizzle · Thunder" in site.files[INDEX_PATH].decode()
    assert json.loads(site.files["api/v1/games/raid.json"])["entries"][0]["die"] == 3


@pytest.mark.parametrize(
    ("path", "old", "new", "told"),
    [
        (DATA, "die: 3", "die: 4", f"{DATA}:4: A D4 needs 4 results."),
        (DATA, "die: 3", "die: many", f"{DATA}:3: “die” must be a whole number"),
        (DATA, "tables:", "tabels:", f"{DATA}:1: “tabels” is not a known field. Did you mean “tables”?"),
        (PAGE, "table id=weather", "table id=wether", f"{PAGE}:5: “id” cannot be “wether”. Did you mean"),
        (CODE, "len(table.results)", "len(table.rows)", f"{CODE}:24: AttributeError"),
        (CODE, "words=each.results", "words=each.rows", f"{CODE}:53: AttributeError"),
        (CODE, "extension = Ext", "tables = Ext", "must end with “extension = Extension(...)”"),
        (CODE, "    tables: tuple", "    units: tuple", f"{CODE}:1: The section “units” is built in"),
        (CODE, "Table, ...] = ()", "Table, ...]", f"{CODE}:1: The section “tables” needs a default"),
        (CODE, 'blocks={"table"', 'blocks={"ladder"', f"{CODE}:1: The block “ladder” is built in"),
        (CODE, "    game=Table", '    builds_on=("dice",), game=Table', "“dice”, which is not installed"),
        (CODE, "from random", "import yaml\nfrom random", f"{CODE}:2: “yaml” is not available in the"),
    ],
)
def test_a_mistake_is_told_with_its_file_and_line(tmp_path, path, old, new, told):
    with pytest.raises(BadContent) as bad:
        generate(load_project(write(tmp_path, edited(path, old, new))), "Raid")
    assert told in bad.value.message


def test_the_schema_knows_the_section(tmp_path):
    assert main(["schema", "--project", str(write(tmp_path))]) == 0
    text = (tmp_path / "schemas/data.schema.json").read_text()
    schema = Draft7Validator(json.loads(text))
    assert schema.is_valid(yaml.safe_load(FILES[DATA]))
    assert not schema.is_valid({"tables": [{"name": "No results"}]})
    assert "The sides of the die." in text


def test_it_brings_a_command_a_page_and_styles(tmp_path, capsys):
    more = """    commands={"tables": Command(__name__, "count the tables")},
    pages=lambda project, game: [MadePage(path="all.html", title="All tables", body=":: table id=weather")],
    styles="table-styles",
    checks="""
    files = edited(CODE, "    checks=", more) | {"table-styles/tables.css": ".rolled {}"}
    files[CODE] = f"""from rules_py.extension import Command, MadePage
{files[CODE]}
def configure(parser): pass
def run(args):
    from rulebinder.load import load_project
    print(len(load_project(args.project).games[0].tables))
    return 0
"""
    assert main(["tables", "--project", str(write(tmp_path, files))]) == 0
    assert capsys.readouterr().out == "1\n"
    site = generate(load_project(tmp_path), "Raid")
    assert "Thunder" in next(each.html for each in site.documents if each.path == "raid/all.html")
    assert b".rolled {}" in site.files["assets/rulebinder.css"]


def test_its_styles_reach_the_books(tmp_path, capsys):
    root = write(tmp_path, edited(CODE, "    checks=", '    book_styles="tables.css",\n    checks='))
    export = ["export", "--project", str(root), "--format", "epub", "-o", str(tmp_path / "raid.epub")]
    assert main(export) != 0
    assert "site_assets/css/export/tables.css" in capsys.readouterr().err
    write(root, {"site_assets/css/export/tables.css": ".rolled {}"})
    assert main(export) == 0
    with ZipFile(tmp_path / "raid.epub") as epub:
        assert b".rolled {}" in epub.read(next(name for name in epub.namelist() if name.endswith("book.css")))


def test_two_editions_are_compared(tmp_path, capsys):
    old, new = write(tmp_path / "old"), write(tmp_path / "new", edited(DATA, "Fog", "Hail"))
    main(["diff", str(old), str(new)])
    assert "Hail" in capsys.readouterr().out
