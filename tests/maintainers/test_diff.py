"""`rulebinder diff` reports what changed by meaning, and the site can publish it."""

import json
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulebinder.cli import main
from rulebinder.editions.words import runs
from rulebinder.generate import generate
from rulebinder.load import load_project
from rulebinder.project import BadContent

GAME = """\
format: 1
name: Duel
sources: [{id: club, kind: house, name: Club}]
lists:
  costs: [{id: pts, name: Points}]
  stats: [{id: m, name: Move}]
  offer_rule: muster
factions:
  - name: Guard
    offers: [{id: troops, name: Troops, choices: [scout, pikeman]}]
    limits: [{rule: muster, message: Too many., count: {of: [scout]}, at_most: 3}]
units:
  - {name: Scout, costs: {pts: 80}, stats: {m: 6}, tags: [fast, light]}
  - {name: Pikeman, costs: {pts: 20}, stats: {m: 4}}
rules:
  - {name: Muster, text: Take troops from one faction.}
  - {name: Parry, text: "Stops {hits} hits in melee.", figures: {hits: 2}}
"""
SECOND = (
    ("pts: 80", "pts: 75"),
    ("m: 6", "m: 7"),
    ("at_most: 3", "at_most: 2"),
    ("hits: 2", "hits: 3"),
    ("in melee.", "in <hex>any</hex> melee."),
    ("name: Pikeman,", "name: Halberdier, former: [Pikeman],"),
    ("scout, pikeman", "scout, halberdier"),
    ("rules:\n", "rules:\n  - {name: Feint}\n"),
)


def edition(folder, *edits):
    text = GAME
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    (folder / "content" / "duel").mkdir(parents=True, exist_ok=True)
    (folder / "content" / "duel" / "game.yaml").write_text(text, encoding="utf-8")
    return str(folder)


@pytest.fixture
def diff(tmp_path, capsys):
    def run(*edits, options=()):
        assert main(["diff", edition(tmp_path / "old"), edition(tmp_path / "new", *edits), *options]) == 0
        return capsys.readouterr().out

    return run


def test_points_stats_limits_figures_and_wording(diff):
    assert diff(*SECOND).splitlines() == [
        "duel: changed faction Guard",
        "  Limits › Muster › at most: 3 to 2",
        "duel: added rule Feint",
        "duel: changed rule Parry",
        "  Figures › hits: 2 to 3",
        "  Wording: Stops [-2-] {+3+} hits in {+<hex>any</hex>+} melee.",
        "duel: renamed unit Pikeman to Halberdier",
        "duel: changed unit Scout",
        "  Points: 80 to 75",
        "  Move: 6 to 7",
        "1 added, 3 changed and 1 renamed.",
    ]


def test_reordering_and_reformatting_change_nothing(diff):
    muster = "  - {name: Muster, text: Take troops from one faction.}\n"
    moved = "  - name: Muster\n    text: |\n      Take *troops*\n      from one   faction.\n"
    edits = [(muster, ""), ("{hits: 2}}\n", "{hits: 2.0}}\n" + moved), ("fast, light", "light, fast")]
    assert diff(*edits, ("scout, pikeman", "pikeman, scout")) == "No changes.\n"


def test_a_rename_without_former_is_noticed(diff):
    assert "Add “former: [parry]”" in diff(("name: Parry", "name: Block"))
    report = json.loads(diff(('Parry, text: "Stops', 'Dodge, text: "Avoids'), options=["--json"]))
    assert report["format"] == 1
    assert [(each["id"], each["status"]) for each in report["changes"]] == [
        ("dodge", "added"),
        ("parry", "removed"),
    ]


def test_a_git_revision_of_a_project_in_a_subfolder(tmp_path, capsys):
    club = edition(tmp_path / "club")
    git = ["git", "-C", str(tmp_path), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "-m", "First"], ["tag", "spring"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    edition(tmp_path / "club", SECOND[0])
    assert main(["diff", "spring", club, "--project", club]) == 0
    assert "Points: 80 to 75" in capsys.readouterr().out
    assert main(["diff", "sprng", club, "--project", club]) == 2
    assert "Did you mean “spring”?" in capsys.readouterr().err


def test_the_errata_page_marks_words_and_links_entries(diff, tmp_path, capsys):
    page = tmp_path / "new" / "content" / "duel" / "errata.md"
    first = diff(*SECOND, options=["--page", str(page)])
    page.write_text(page.read_text() + "\nFrom May.\n")
    assert diff(*SECOND, options=["--page", str(page)]) == first
    site = generate(load_project(tmp_path / "new"), "Club")
    html = next(each.html for each in site.documents if each.path == "duel/errata.html")
    for part in (
        "80</del>",
        "75</ins>",
        "&lt;hex&gt;any&lt;/hex&gt;</ins>",
        "rules/halberdier.html",
        "From May.",
    ):
        assert part in html
    assert main(["check", "--project", str(tmp_path / "new")]) == 0
    assert "not published" not in capsys.readouterr().out
    page.with_suffix(".json").write_text("[")
    with pytest.raises(BadContent, match=r"errata\.md:7: errata\.json is not a report"):
        generate(load_project(tmp_path / "new"), "Club")


@pytest.mark.parametrize("name", ["notes.md", "notes.json"])
def test_a_file_of_the_users_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("Mine")
    assert main(["diff", edition(tmp_path), str(tmp_path), "--page", str(tmp_path / "notes.md")]) == 2
    assert (tmp_path / name).read_text() == "Mine"


WORDS = st.lists(st.sampled_from(["a", "hit", "die", "roll"]), max_size=15)


@given(WORDS, WORDS)
def test_the_marked_words_give_back_both_editions(old, new):
    found = runs(old, new)
    assert " ".join(run.text for run in found if run.mark != "ins").split() == old
    assert " ".join(run.text for run in found if run.mark != "del").split() == new


def test_pictures_blocks_and_link_targets_are_compared_also_through_git(tmp_path, capsys):
    def write(picture, block, target):
        edition(tmp_path, ("in melee.", f"in [melee]({target}). ![](map.svg)"))
        (tmp_path / "shared/map.svg").write_text(picture)
        page = f"---\ntitle: Bout\n---\n:: entry id={block}\n\nSee [[{block}|this]].\n"
        (tmp_path / "content/duel/bout.md").write_text(page)

    (tmp_path / "shared").mkdir()
    write("<svg/>", "parry", "bout.md")
    (tmp_path / "content/duel/map.svg").symlink_to("../../shared/map.svg")
    (tmp_path / ".gitattributes").write_text("*.md export-ignore\n")
    (tmp_path / "mkdocs.yml").write_text("draft_docs: draft.md\n")
    git = ["git", "-C", str(tmp_path), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for words in (["init"], ["add", "."], ["commit", "-m", "First"]):
        subprocess.run([*git, *words], check=True, capture_output=True)
    write("<svg></svg>", "muster", "index.md")
    (tmp_path / "content/duel/draft.md").write_text("---\ntitle: Draft\n---\n")
    assert main(["diff", "HEAD", str(tmp_path), "--project", str(tmp_path), "--json"]) == 0
    changes = json.loads(capsys.readouterr().out)["changes"]
    assert {each["name"]: [found["label"] for found in each["differences"]] for each in changes} == {
        "Parry": ["Link “melee”", "Picture duel/map.svg"],
        "Bout": ["Blocks", "Link “this”"],
    }


def test_an_edition_with_a_doubtful_number_can_still_be_compared(diff):
    assert "80 to 1.2" in str(diff(("pts: 80", "pts: 1.200")))
