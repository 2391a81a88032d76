"""Bad data gets an error that names the file and the cause, and leaves nothing behind."""

import struct

import pytest

from rulebinder.cli import main
from rulebinder.extensions.battlescribe import source, unpacking
from rulebinder.load import load_project
from tests.battlescribe.xml_pieces import catalogue, links, listing, named, system, write, zipped

ENTRY = ("sharedSelectionEntries", "selectionEntry", "entry")
GROUP = ("sharedSelectionEntryGroups", "selectionEntryGroup", "entry")
INFO = ("sharedInfoGroups", "infoGroup", "info")
COSTS = '<costTypes><costType id="pts" name="pts"/></costTypes>'
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))


def linked(shape, targets):
    holder, tag, kind = shape
    return system(
        listing(holder, *(named(tag, code, links(kind, code, *to)) for code, to in targets.items()))
    )


def chain(shape, length, width):
    return linked(shape, {f"n{n}": [f"n{n + 1}"] * width for n in range(length)})


def priced(value):
    cost = f'<costs><cost typeId="pts" value="{value}"/></costs>'
    return system(COSTS + listing("selectionEntries", named("selectionEntry", "spear", cost)))


@pytest.fixture
def refusal(tmp_path, capsys):
    def refuse(files, name=""):
        folder = write(tmp_path / "data", files)
        assert main(["import", "battlescribe", str(folder / name), "-o", str(tmp_path / "new/project")]) == 2
        assert not (tmp_path / "new").exists()
        printed = capsys.readouterr()
        assert not printed.out
        return printed.err

    return refuse


SYSTEMS = {
    "format 1.13": system(version="1.13"),
    "format 3.00": system(version="3.00"),
    "cut off at line 2, column 3": '<gameSystem id="sys">\n  <costTypes',
    "broken at line 1, column": system("<a></b>"),
    "empty": "",
    "not a game system or a catalogue": "<html/>",
    "has no id": system(attributes='name="Game"'),
    "revision “new”": system(attributes='id="sys" revision="new"'),
    "entities could multiply": f'<!DOCTYPE g [<!ENTITY e0 "ha">{LAUGHS}]>{system("&e9;")}',
    "DOCTYPE": f'<!DOCTYPE g [<!ENTITY e "ha">]>{system("&e;")}'.encode("utf-16"),
    "nested more than 100 levels": system("<a>" * 100 + "</a>" * 100),
    "“N0” is nested more than 100 levels": chain(ENTRY, 2000, 1),
    "limit of 1,000,000 entries": chain(ENTRY, 40, 2),
    "limit of 50,000 choices": chain(GROUP, 40, 2),
    "multiply": chain(INFO, 40, 2),
    "“ten” is not a number": priced("ten"),
    "“NaN” is not a number": priced("NaN"),
    "“1e999999999” is not a number": priced("1e999999999"),
    "In “pts”: “lots” is not": system(COSTS.replace("/>", ' defaultCostLimit="lots"/>')),
}


@pytest.mark.parametrize("cause", SYSTEMS)
def test_a_bad_file_is_named_with_its_cause(refusal, cause):
    last = refusal({"game.gst": SYSTEMS[cause]}).splitlines()[-1]
    assert last.startswith("game.gst: ")
    assert cause in last


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"b.gst": system(attributes='id="b" name="B"')},
            "2 game systems. Pick one with --system, by its name, its id or its file:\n  “B” (id b, b.gst)",
        ),
        ({"copy.gst": system(COSTS)}, "copy.gst and game.gst have the same id and revision, but differ"),
    ],
)
def test_files_that_do_not_make_one_game(refusal, files, message):
    assert message in refusal({"game.gst": system(), **files})


def test_a_source_without_a_game(refusal):
    assert "no BattleScribe data" in refusal({"README.md": "Hello"})
    assert "README.md: This is not a folder, a zip" in refusal({}, "README.md")
    assert "no such folder" in refusal({}, "elsewhere")
    assert "no game system (.gst or .gstz), which a.cat needs" in refusal({"a.cat": catalogue("a")})


def test_a_zip_may_unpack_to_100_mb(refusal):
    claims = bytearray(zipped({"game.gst": system()}))
    struct.pack_into("<I", claims, claims.index(b"PK\1\2") + 24, 100_000_001)
    assert "a.zip: The data unpacks to more than the limit of 100 MB" in refusal({"a.zip": claims}, "a.zip")


def test_nested_zips_share_the_limit_and_a_false_size_gains_nothing(refusal, monkeypatch):
    monkeypatch.setattr(unpacking, "MAX_MEGABYTES", 1)
    inner = zipped({"a.cat": catalogue("a", " " * 600_000)})
    nested = zipped({"a.catz": inner, "b.catz": inner})
    assert "a.zip/b.catz: The data unpacks to more than" in refusal({"a.zip": nested}, "a.zip")
    lying = bytearray(zipped({"game.gst": system(" " * 2_000_000)}))
    struct.pack_into("<I", lying, lying.index(b"PK\1\2") + 24, 100)
    assert "misstates its size" in refusal({"a.zip": lying}, "a.zip")
    for _ in range(3):
        inner = zipped({"a.catz": inner})
    assert "at most 3 deep" in refusal({"a.zip": inner}, "a.zip")


def test_tags_are_counted_before_they_are_parsed(refusal, monkeypatch):
    monkeypatch.setattr(source, "MAX_TAGS", 1000)
    assert "limit of 1,000 XML tags" in refusal({"game.gst": system("<a/>" * 1000)})


def _holding(holder, tag, code, inside=""):
    return listing(holder, named(tag, code, inside))


_LIMIT = (
    '<constraints><constraint id="k" type="max" field="selections" scope="parent" value="1"/></constraints>'
)
_TO_FORCE = '<forceEntryLink id="to" targetId="x"/>'
MISPLACED = {
    "a cost type outside its list": _holding("notes", "costType", "x")
    + _holding("selectionEntries", "selectionEntry", "e", '<costs><cost typeId="x" value="1"/></costs>'),
    "a category of one force that another links": listing(
        "forceEntries",
        named("forceEntry", "f", _holding("categoryEntries", "categoryEntry", "x", _LIMIT)),
        named("forceEntry", "g", '<categoryLinks><categoryLink id="to" targetId="x"/></categoryLinks>'),
    ),
    "a force in a dead link": listing(
        "forceEntryLinks",
        named("forceEntryLink", "dead", _holding("forceEntries", "forceEntry", "x")),
        _TO_FORCE,
    ),
    "a stranger among profiles": _holding("sharedProfiles", "note", "x"),
    "a force among entries": _holding("selectionEntries", "forceEntry", "x")
    + listing("forceEntryLinks", _TO_FORCE),
    "an entry among forces": _holding("forceEntries", "selectionEntry", "x") + links("entry", "game", "x"),
}


@pytest.mark.parametrize("case", MISPLACED)
def test_data_with_something_out_of_place_imports_into_a_project_that_loads(case, tmp_path):
    write(tmp_path, {"data/game.gst": system(MISPLACED[case])})
    assert main(["import", "battlescribe", str(tmp_path / "data"), "-o", str(tmp_path / "project")]) == 0
    assert len(load_project(tmp_path / "project").games) == 1
