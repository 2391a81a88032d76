"""A preview's rebuild gives the site that a full build gives, and redoes only what an edit touched."""

import pytest
from jinja2 import Environment, Template

from rulebinder.generate import generate
from rulebinder.load import games, load_project
from rulebinder.mkdocs_host import plugin
from rulebinder.mkdocs_host.builder import Rebuilder, build_site
from rulebinder.render import prose
from rulebinder.render.memory import Memory
from rules_py.errors import RuleError

RULES = "content/duel/rules.yaml"
FEINT = "  - {name: Feint, text: 'Draws {parry.hits} hits before a Riposte.', facts: {A: one, B: two}}\n"
WAR = {
    "content/war/game.yaml": """format: 1
name: War
sources: [{id: club, kind: house, name: Club}]
rules:
  - {name: Muster, text: Take what your list offers.}
  - {name: Flee, text: Go.}
  - {name: Rout, text: "They [[Flee]]."}
lists: {offer_rule: muster, costs: [{id: points, name: Points}], stats: [{id: move, name: Move}]}
""",
    "content/war/units.csv": "name,points,move\nScout,40,7\nGuard,60,5\n",
    "content/war/army.md": "## Units\n\n:: entries kind=unit\n",
}


def edit(project, name, old, new):
    text = (project / name).read_text("utf-8")
    assert old in text
    (project / name).write_text(text.replace(old, new), "utf-8")


def files(site):
    return {each.relative_to(site): each.read_bytes() for each in site.rglob("*") if each.is_file()}


def test_a_rebuilt_site_is_the_full_one_also_after_a_broken_save(project, tmp_path, monkeypatch):
    edit(project, RULES, "rules:\n", "rules:\n" + FEINT)
    edit(project, "mkdocs.yml", "theme:", "site_url: https://example.org/club/\ntheme:")
    preview, full = tmp_path / "preview", tmp_path / "full"
    rebuilder = Rebuilder(project, preview)
    rebuilder.build()

    before = files(preview)
    edit(project, RULES, "Beats a", "Outwits [[Nothing]] and a")
    with pytest.raises(RuleError, match="Nothing"):
        rebuilder.build()
    assert files(preview) == before

    def agrees():
        rebuilder.build()
        with monkeypatch.context() as patch:  # Material draws every menu of the full site itself.
            patch.setattr(plugin, "share_menus", lambda *_: None)
            build_site(project, full)
        return files(preview) == files(full)

    edit(project, RULES, "[[Nothing]] and ", "")
    edit(project, RULES, "name: Feint", "name: Ruse")
    edit(project, RULES, "rules:\n", "rules:\n  - {name: Riposte, term: true, text: Strikes back.}\n")
    assert agrees()
    index = (preview / "assets/search/index.js").read_text("utf-8")
    assert "Outwits" in index and "Stops 2 hits" in index and "Feint" not in index

    edit(project, RULES, "  - {name: Riposte, term: true, text: Strikes back.}\n", "")
    edit(project, "content/duel/bout.md", "title: The bout", "title: The match")
    assert agrees()

    # Most pages now stand. What is gone or was tampered with is written again.
    (preview / "duel/rules/lunge.html").write_text("Scribbled over.")
    (preview / "duel/rules/ruse.html").unlink()
    edit(project, RULES, "Stops", "Halts")
    edit(project, "content/duel/bout.md", "title: The match", "title: The match\nhide: [navigation]")
    assert agrees()


def test_each_kind_of_edit_reaches_every_page_that_shows_it(project):
    edit(project, RULES, "rules:\n", "rules:\n" + FEINT)
    (project / "macros/entries").mkdir(parents=True)
    (project / "macros/entries/gloss.html").write_text("{{ game.entries.lunge.text | length }}")
    edit(project, RULES, "rules:\n", "rules:\n  - {name: Aside, kind: gloss}\n")
    edit(project, RULES, "rules:\n", "rules:\n  - {name: Bluff, group: tricks}\n")
    (project / "content/duel/tricks.md").write_text("---\ntitle: Tricks\n---\n:: entries group=tricks\n")
    memory = Memory()
    last = generate(load_project(project, memory), "Club", memory=memory)
    for change in (
        (RULES, "hits: 2", "hits: 3"),
        (RULES, "Beats a Parry.", "Beats [[Feint]] as well."),
        (RULES, "A: one, B: two", "B: two, A: one"),
        (RULES, "name: Feint,", "name: Feint, group: tricks,"),
        (RULES, "kind: gloss", "kind: gloss, group: tricks"),
        (RULES, "Beats [[Feint]]", "Beats, if quick, [[Feint]]"),
        (RULES, "name: Feint,", "name: Feint, former: [Dodge],"),
        (RULES, "term: true", "term: true\n    aliases: [Riposte]"),
        ("content/duel/game.yaml", "name: Club", "name: Guild"),
    ):
        memory.forget_unused()
        edit(project, *change)
        site = generate(load_project(project, memory), "Club", memory=memory)
        assert site == generate(load_project(project), "Club") != last, change
        last = site


def test_a_name_that_comes_or_goes_reaches_every_text_that_could_mean_it(project):
    texts = ("Two Sallies.", "_Sally_'s turn.", "S&#97;lly forth.", "[[Lunge|sal]]ly", "Lines of Sight")
    rules = "".join(f'  - {{name: R{at}, text: "{text}"}}\n' for at, text in enumerate(texts))
    edit(project, RULES, "rules:\n", f"rules:\n  #1\n  #2\n{rules}")
    sally, sight = "- {name: Sally, term: true}", "- {name: Line of Sight, term: true}"
    raid = "- {name: Raid, term: true, aliases: [Sally]}"
    memory, last = Memory(), None
    for change in (("#1", "#1"), ("#1", sally), ("#2", sight), (sally, raid), (raid, "")):
        memory.forget_unused()
        edit(project, RULES, *change)
        site = generate(load_project(project, memory), "Club", memory=memory)
        assert site == generate(load_project(project), "Club") != last, change
        last = site


def test_a_unit_is_drawn_again_only_when_what_it_shows_changes(tmp_path, monkeypatch):
    for name, text in WAR.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    memory, drawn, render = Memory(), [], Template.render
    last = generate(load_project(tmp_path, memory), "War", memory=memory)
    for change in (
        ("content/war/units.csv", "40", "45"),
        ("content/war/game.yaml", "rules:", "marks: {Scout: {path: M0 0h24v24z}}\nrules:"),
        ("content/war/army.md", "## Units", "## Troops"),
        ("content/war/game.yaml", "Take what", "Take all that"),
    ):
        memory.forget_unused()
        edit(tmp_path, *change)
        drawn.clear()
        with monkeypatch.context() as patch:
            patch.setattr(Template, "render", lambda *a, **k: drawn.append(k.get("entry")) or render(*a, **k))
            site = generate(load_project(tmp_path, memory), "War", memory=memory)
        assert site == generate(load_project(tmp_path), "War") != last, change
        last = site
    assert {each.id for each in drawn if each} == {"muster"}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Lunge", "name: Thrust"),
        ("hits: 2", "blows: 2"),
        ("term: true", "term: true\n    term: perhaps"),
    ],
)
def test_a_kept_file_hides_no_mistake_however_often_it_is_loaded(project, old, new):
    (project / "content/duel/more.yaml").write_text("rules: [{name: Trip, text: '[[Lunge]], {parry.hits}'}]")
    memory = Memory()
    load_project(project, memory)
    edit(project, RULES, old, new)
    found = []
    for each in (None, memory, memory):
        with pytest.raises(RuleError) as error:
            load_project(project, each)
        found.append(error.value.mistakes)
    assert found[0] == found[1] == found[2]


def test_only_what_was_edited_is_done_again_unless_a_template_changes(project, tmp_path, monkeypatch):
    rebuilder = Rebuilder(project, tmp_path / "preview")
    rebuilder.build()
    looked_up, themed = [], []
    resolve, get_template = prose.resolve, Environment.get_template
    monkeypatch.setattr(prose, "resolve", lambda *a, **k: looked_up.append(a[0]) or resolve(*a, **k))
    monkeypatch.setattr(Environment, "get_template", lambda *a: themed.append(a[1]) or get_template(*a))
    parsed, compose = [], games.compose
    monkeypatch.setattr(games, "compose", lambda *a: parsed.append(a[1].file) or compose(*a))
    untouched = tmp_path / "preview/duel/rules/lunge.html"
    before = untouched.stat()
    edit(project, RULES, "Stops", "Halts")
    rebuilder.build()
    assert parsed == [RULES]
    assert looked_up == ["Halts {hits} hits."]
    assert (untouched.stat().st_ino, untouched.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert themed.count("partials/content.html") == 4  # Its own page, the bout, the glossary and a home.

    edit(project, RULES, "rules:\n", "rules:\n  - {name: Halt, term: true}\n")
    rebuilder.build()
    assert looked_up == ["Halts {hits} hits."] * 2

    (project / "macros/pages").mkdir(parents=True)
    (project / "macros/pages/owner.html").write_text("Owned by the club.")
    rebuilder.build()
    assert "Owned by the club." in (tmp_path / "preview/duel/rules/lunge.html").read_text("utf-8")
