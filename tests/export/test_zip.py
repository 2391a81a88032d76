"""The zip of a small project."""

import json
import time
from zipfile import ZipFile

from rulebinder.cli import main
from rulebinder.export.job import only_games
from rulebinder.generate import generate
from rulebinder.html_tree import fragment
from rulebinder.load import load_project
from tests.export.test_command import club

__all__ = ["club"]


def test_two_zips_are_the_same_on_any_day(club, tmp_path, monkeypatch):
    def zipped(name):
        assert main(["export", "--project", str(club), "--format", "zip", "-o", str(tmp_path / name)]) == 0
        return (tmp_path / name).read_bytes()

    first = zipped("first.zip")
    monkeypatch.setattr(time, "time", lambda: 2e9)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "2000000000")
    assert zipped("second.zip") == first


def test_a_link_in_any_form_to_a_game_that_is_left_out_becomes_text(club):
    text = "[a][r] [r][] [r] [b [c]](<../race/>) [d](../race/#top) [f][home]"
    text += "\n\n[r]: ../race/index.md\n[home]: index.md\n"
    (club / "content/duel/forms.md").write_text(text.replace("[f]", '<a href="../race/">e</a> [f]'))
    (club / "content/duel/forms.yaml").write_text(
        json.dumps({"rules": [{"name": "Forms", "source": "club", "text": text}]})
    )
    site = generate(only_games(load_project(club), ["duel"]), "Club", trial=True)
    assert not site.flaws
    for path in ("duel/forms.html", "duel/rules/forms.html"):
        html = fragment(next(each.html for each in site.documents if each.path == path))
        [line] = [each for each in html.css("p") if each.text().startswith("a r")]
        assert line.text().replace(" e ", " ") == "a r r b [c] d f"
        assert [each.text() for each in line.css("a[href]")] == ["f"]


def test_links_to_a_game_that_is_left_out_become_text(club, tmp_path):
    path = tmp_path / "duel.zip"
    assert main(["export", "--project", str(club), "--format", "zip", "--game", "duel", "-o", str(path)]) == 0
    with ZipFile(path) as zipped:
        assert not [name for name in zipped.namelist() if name.startswith("race/")]
        entry, home = (zipped.read(name).decode() for name in ("duel/rules/lunge.html", "index.html"))
    assert "Like a Sprint or a dash in the race. Beats a <a" in entry
    assert "Try a Sprint. Write <code>[[race/sprint]]</code>." in home
