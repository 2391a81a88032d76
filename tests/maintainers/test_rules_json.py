"""The rules as JSON for other tools."""

import json

import pytest

from rulebinder.generate import Edition
from rulebinder.mkdocs_host.builder import build_site
from tests.folders import write_files

FILES = {
    "mkdocs.yml": "site_name: Club\ndocs_dir: content\ntheme: material\nplugins: [rulebinder]\n",
    "content/duel/game.yaml": """\
format: 1
name: Duel
date: 2026-03-01
sources: [{id: club, kind: house, name: Club}]
""",
    "content/duel/rules.yaml": """\
rules:
  - name: Parry
    text: Stops **{hits}** hits & more.
    figures: {hits: 2, reach: 1.5}
    facts: {Reach: "{reach} paces"}
  - name: Lunge
    text: Beats a [[parry]] of {parry.hits}, not `{this}`.
""",
}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("club"), FILES)


def test_a_tool_finds_each_rule_with_its_figures_source_and_permalink(project, tmp_path):
    build_site(project, tmp_path)
    index = json.loads((tmp_path / "api/v1/index.json").read_bytes())
    listed = {"id": "duel", "name": "Duel", "date": "2026-03-01", "file": "api/v1/games/duel.json"}
    assert index == {"format": 1, "name": "Club", "games": [listed]}
    game = json.loads((tmp_path / listed["file"]).read_bytes())
    assert (game["format"], game["date"], game["rules"]) == (1, "2026-03-01", ["parry", "lunge"])
    assert game["sources"] == [{"id": "club", "kind": "house", "name": "Club"}]
    assert not game.keys() & {"play", "game_profile"}
    parry, lunge = game["entries"]
    assert parry["text"] == {
        "plain": "Stops 2 hits & more.",
        "html": "<p>Stops <strong>2</strong> hits &amp; more.</p>",
    }
    assert (parry["figures"], parry["source"]) == ({"hits": 2, "reach": 1.5}, "club")
    assert parry["facts"]["Reach"]["plain"] == "1.5 paces"
    assert lunge["text"]["plain"] == "Beats a Parry of 2, not {this}."
    assert f'href="{parry["permalink"]}"' in lunge["text"]["html"]
    assert (tmp_path / parry["permalink"]).is_file()
    assert "api/" not in (tmp_path / "edition.json").read_text("utf-8")  # A phone need not save it.


def test_an_offline_export_leaves_it_out(project, tmp_path):
    build_site(project, tmp_path, Edition(offline=True))
    assert (tmp_path / "duel/rules/parry.html").is_file()
    assert not (tmp_path / "api").exists()
