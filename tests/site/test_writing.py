"""A command removes or replaces only what it wrote, and a failed write names its file."""

import json
import resource
import subprocess
import sys

import pytest

from rulebinder.cli import main
from rulebinder.layout import MARKER
from tests.folders import write_files

OWN = {"CNAME": "club.example", "photos/a.jpg": "A", "duel/mine.html": "Mine", "downloads/flyer.pdf": "F"}


def snapshot(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


def call(project, line, most_bytes=None):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))

    command = [sys.executable, "-B", "-m", *line.split()]
    return subprocess.run(
        command, cwd=project, capture_output=True, text=True, preexec_fn=most_bytes and limit
    )


@pytest.mark.parametrize("command", ["rulebinder build", "mkdocs build"])
def test_a_build_removes_only_what_a_build_wrote(project, command):
    site, page = project / "site", project / "content/old/page.md"
    write_files(project, {page: "---\ntitle: Old\n---\n"})
    assert main(["build", "--project", str(project)]) == 0
    write_files(site, OWN)
    before = snapshot(site)
    page.write_text(":: glossary")
    assert call(project, command).returncode != 0
    assert snapshot(site) == before
    page.unlink()
    write_files(site, {".building-x1/new/index.html": "Left by a build that was killed."})
    assert call(project, command).returncode == 0
    assert {name: (site / name).read_text() for name in OWN} == OWN
    assert not (site / "old").exists() and not list(site.glob(".building-*"))


def test_a_site_of_format_1_loses_its_stale_files_and_keeps_the_users(project):
    site = project / "site"
    stale = [
        "old/page.html",
        "prices.xlsx",
        "api/v1/games/old.json",
        "downloads/club.zip",
        "downloads/costs.csv",
    ]
    edition = {
        "format": 1,
        "files": [{"path": each} for each in (*stale[:2], "index.html", "downloads.html")],
    }
    write_files(
        site, {MARKER: "format: 1\n# Rulebinder made this folder.\n", "edition.json": json.dumps(edition)}
    )
    write_files(site, dict.fromkeys([*stale, "index.html", "404.html"], "Old") | OWN)
    write_files(site, {"downloads.html": '<a href="downloads/club.zip">'})
    write_files(project, {"content/downloads/costs.csv": "New"})
    assert main(["build", "--project", str(project)]) == 0
    assert snapshot(site).keys() & {*stale, *OWN} == OWN.keys()


def test_a_users_file_is_not_replaced_and_the_list_leads_nowhere_else(project, capsys):
    listed = {"format": 2, "files": ["../mkdocs.yml", str(project / "content/duel/bout.md")]}
    write_files(
        project,
        {"content/robots.txt": "New", "site/robots.txt": "Mine", f"site/{MARKER}": json.dumps(listed)},
    )
    before = snapshot(project)
    assert main(["build", "--project", str(project)]) == 2
    assert "site/robots.txt: No build wrote this" in capsys.readouterr().err
    assert snapshot(project) == before
    (project / "site/robots.txt").unlink()
    assert main(["build", "--project", str(project)]) == 0
    assert (project / "mkdocs.yml").exists() and (project / "content/duel/bout.md").exists()


@pytest.mark.parametrize(
    "line",
    [
        "export --format epub -o content/duel/rules.yaml",
        "export --format html -o macros/pages/page.html",
        "export --format zip -o mkdocs.yml",
        "export --format zip -o README.md",
        "export --format epub -o ../other/content/book.epub",
        "generate -o content/plain",
        "build -o site_assets/fonts",
        "schema -o content/duel",
        "diff . . --page content/duel/bout.md",
    ],
)
def test_no_command_writes_over_a_source(project, tmp_path, monkeypatch, line):
    write_files(
        tmp_path, {"club/README.md": "Ours", "other/mkdocs.yml": "site_name: Other", "other/content/a.md": ""}
    )
    monkeypatch.chdir(project)
    before = snapshot(tmp_path)
    assert main(line.split()) == 2
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("rulebinder build -o out", "out/"),
        ("mkdocs build -q -d out", "out/"),
        ("rulebinder generate -o out", "out/"),
        ("rulebinder export --format epub -o out.epub", "out.epub: "),
        ("rulebinder export --format zip -o out.zip", "out.zip: "),
        ("rulebinder schema -o out", "out/"),
        ("rulebinder new out", "out/"),
    ],
)
def test_a_failed_write_names_its_file(project, line, file):
    before = snapshot(project)
    done = call(project, line, most_bytes=100)
    last = (done.stdout + done.stderr).strip().splitlines()[-1]
    assert done.returncode and file in last and "File too large" in last and "Traceback" not in done.stderr
    assert snapshot(project) == before


def test_the_address_that_a_workflow_gives_reaches_the_404_page_and_the_site_map(project):
    assert main(["build", "--project", str(project), "--site-url", "https://example.org/club"]) == 0
    assert 'href="/club/assets/rulebinder.css"' in (project / "site/404.html").read_text()
    assert "https://example.org/club/duel/bout.html" in (project / "site/sitemap.xml").read_text()


def test_what_a_later_plugin_edits_is_what_the_edition_lists(project):
    hook = "def on_post_build(config):\n    open(config.site_dir + '/index.html', 'a').write('Edited')\n"
    write_files(
        project, {"hook.py": hook, "mkdocs.yml": (project / "mkdocs.yml").read_text() + "hooks: [hook.py]\n"}
    )
    assert main(["build", "--project", str(project)]) == 0
    home = (project / "site/index.html").read_bytes()
    sizes = {
        each["path"]: each["size"]
        for each in json.loads((project / "site/edition.json").read_text())["files"]
    }
    assert home.endswith(b"Edited") and sizes["index.html"] == len(home)
