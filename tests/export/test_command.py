"""`rulebinder export` and `rulebinder build --downloads`."""

import os
import sys
from functools import partial
from io import BytesIO

import pytest
from pypdf import PdfReader

from rulebinder.cli import main
from rulebinder.cli.export import job_for
from rulebinder.export import archive, downloads, formats, pdf
from rulebinder.export.worker import started
from rulebinder.generate import Download, generate
from rulebinder.load import load_project
from rulebinder.render.memory import Memory
from rulebinder.render.templates import environment_for
from rulebinder.resources import REFERENCE
from rules_py.errors import Unreadable
from tests.folders import write_files

GAME = "format: 1\nname: {}\nsources: [{{id: club, kind: house, name: Club}}]\nrules:\n"
FILES = {
    "mkdocs.yml": "site_name: Club\ndocs_dir: content\ntheme: material\nplugins: [rulebinder]\n",
    "content/index.md": "---\ntitle: Club\n---\nTry a [[race/sprint]]. Write `[[race/sprint]]`.\n",
    "content/race/game.yaml": GAME.format("Race") + "  - {name: Sprint, text: Run.}\n",
    "content/duel/game.yaml": GAME.format("Duel")
    + """  - {name: Parry, text: Stops a hit.}
  - name: Lunge
    text: Like a [[race/sprint]] or [[race/sprint|a dash]] in [the race](../race/index.md). Beats a [[Parry]].
""",
}


@pytest.fixture
def club(tmp_path):
    """The folder of a project with two games, of which one refers to the other."""
    return write_files(tmp_path / "club", FILES)


def export(club, path, *more):
    return main(["export", "--project", str(club), "--format", "zip", "-o", str(path), *more])


@pytest.mark.parametrize(("stop", "status"), [(Unreadable("No."), 2), (KeyboardInterrupt(), 130)])
def test_a_stopped_export_leaves_the_earlier_file_whole(club, tmp_path, monkeypatch, stop, status):
    def write(job, path):
        path.write_text("half")
        raise stop

    monkeypatch.setattr(archive, "write", write)
    earlier = tmp_path / "book.zip"
    earlier.write_text("whole")
    assert export(club, earlier) == status
    assert earlier.read_text() == "whole"
    assert sorted(tmp_path.iterdir()) == [earlier, club]


def test_a_wrong_call_names_its_cause(club, tmp_path, capsys):
    assert export(club, tmp_path / "book.zip", "--game", "duell") == 2
    assert "There is no game “duell”. Did you mean “duel”?" in capsys.readouterr().err
    assert export(club, tmp_path) == 2
    assert "is a folder" in capsys.readouterr().err


def test_the_downloads_page_offers_each_export_with_its_size(club, monkeypatch, capsys):
    monkeypatch.setattr(downloads, "export", lambda job, form, path: path.write_text(job.paper * 1000))
    monkeypatch.setattr(pdf, "start", lambda *_: None)
    assert main(["build", "--project", str(club), "--downloads"]) == 0
    assert "(5 of 5)" in capsys.readouterr().err
    page = (club / "site/downloads.html").read_text("utf-8")
    names = sorted(file.name for file in (club / "site/downloads").iterdir())
    assert names == ["club-a4.pdf", "club-letter.pdf", "club.epub", "club.html", "club.zip"]
    assert all(f'href="downloads/{name}"' in page for name in names)
    assert "Letter · 6 kB" in page
    assert 'href="downloads.html"' in (club / "site/index.html").read_text("utf-8")


def test_each_paper_gets_its_own_book_though_they_are_typeset_together(club, monkeypatch):
    pytest.importorskip("weasyprint")
    monkeypatch.setattr(downloads, "formats", lambda root: {"pdf": formats(root)["pdf"]})
    books = {each.paper: PdfReader(BytesIO(each.data)) for each in downloads.downloads(job_for(club))}
    assert {key: round(book.pages[0].mediabox.width) for key, book in books.items()} == {
        "a4": 595,
        "letter": 612,
    }
    assert all(
        "Stops a hit." in "".join(page.extract_text() for page in book.pages) for book in books.values()
    )


def test_a_worker_that_fails_is_an_error_of_the_command(tmp_path):
    with started((tmp_path / "gone").read_bytes) as failing, started(partial(os._exit, 9)) as dying:
        with pytest.raises(FileNotFoundError, match="gone"):
            failing()
        with pytest.raises(Unreadable, match="status 9"):
            dying()


def test_builds_that_share_their_drawing_are_those_that_do_not(club):
    project, shared = load_project(club), Memory()
    offered = (Download("zip", "", "downloads/club.zip", b"zip"),)
    for each in ((), offered, ()):
        assert generate(project, "Club", each, shared=shared) == generate(project, "Club", each)


def test_downloads_without_the_pdf_extra_say_what_to_install(club, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "weasyprint", None)
    assert main(["build", "--project", str(club), "--downloads"]) == 2
    assert "pip install weasyprint" in capsys.readouterr().err
    assert not (club / "site").exists()


def test_the_page_of_downloads_offers_an_extension_s_exports():
    files = [
        {"form": form, "path": f"downloads/a.{form}", "paper": "", "size": "1 kB"}
        for form in ("cards", "tts")
    ]
    page = environment_for(REFERENCE).get_template("pages/downloads.html").render(downloads=files, summary="")
    assert "<h3>The deck</h3>" in page and "<h3>Tts</h3>" in page and 'href="@/downloads/a.tts"' in page
