"""A folder of Markdown publishes as it is, whichever tool it was written for."""

import subprocess
import sys
import zipfile
from functools import partial

import pytest

from rulebinder.cli import main
from rulebinder.generate import generate
from rulebinder.html_tree import document, fragment
from rulebinder.languages import language_of
from rulebinder.load import load_project
from rulebinder.settings import read_settings
from tests.folders import write_files

GAME = "format: 1\nname: Tides\nsources: [{id: own, kind: house, name: Own}]\n"


@pytest.fixture
def book(tmp_path):
    return partial(write_files, tmp_path / "my-book")


def drawn(root):
    project = load_project(root, flawed=True)
    site = generate(project, project.name, trial=True)
    return project, site, {each.path: each for each in site.documents}


def menu_of(root):
    ((_, menu),) = drawn(root)[1].menu
    return menu


def run(command, root, *words):
    return main([command, "--project", str(root), *map(str, words)])


@pytest.mark.parametrize(
    ("text", "title", "shown"),
    [
        ("# The *Fight* `1`\n\nText.", "The Fight 1", "The Fight 1"),
        ("Fight\n=====\nText.", "Fight", "Fight"),
        ("Before.\n\n# Fight\nText.", "Fight", "Fight"),
        ("## Fight\n\n### Blows\nText.", "Fight", "Fight"),
        ("```\n# Code\n```\n## A\n## B\nText.", "Close combat", "Close combat"),
        ("---\ntitle: Fight\nlayout: x\ntags: [a]\n---\n# Fight\nText.", "Fight", "Fight"),
        ("---\ntitle: Short\n---\n# The long one\nText.", "Short", "The long one"),
        ("---\n---\nText.", "Close combat", "Close combat"),
        ("---\nText.\n\n---\nMore.", "Close combat", "Close combat"),
    ],
)
def test_the_title_is_found_and_shows_once(book, text, title, shown):
    project, _, pages = drawn(book({"close-combat.md": text}))
    page = pages["close-combat.html"]
    html = fragment(page.html)
    assert (page.title, [each.text() for each in html.css("h1")], project.warnings) == (title, [shown], ())
    assert html.text().count(shown) == 1 and "Text." in html.text()


def test_folders_make_the_menu_in_natural_order(book):
    names = ("README.md", "10 End.md", "2 Start.md", "gear/README.md", "gear/arms/swords.md", "first.md")
    root = book(dict.fromkeys(names, "Text.") | {"first.md": "---\norder: 1\n---\n"})
    assert menu_of(root) == [
        ("Home", "index.html"),
        ("First", "first.html"),
        ("2 Start", "2 Start.html"),
        ("10 End", "10 End.html"),
        ("Gear", [("Overview", "gear/index.html"), ("Arms", [("Swords", "gear/arms/swords.html")])]),
    ]


def test_a_summary_makes_the_menu_and_the_order_of_reading(book):
    summary = "# Summary\n\n[Start](README.md)\n\n# Rules\n\n"
    summary += "- [Zeal](./z.md)\n  - [Arms](my arms.md)\n- [Later]()\n"
    root = book({f"src/{name}": "Text." for name in ("README.md", "z.md", "my arms.md")})
    book({"src/SUMMARY.md": summary})
    zeal = [("Overview", "z.html"), ("Arms", "my arms.html")]
    assert menu_of(root) == [("Start", "index.html"), ("Rules", [("Zeal", zeal)])]
    assert list(drawn(root)[2]) == ["index.html", "z.html", "my arms.html", "notices.html"]


def test_jekylls_parents_make_the_menu(book):
    fronts = {
        "a": "title: Rules\nnav_order: 2",
        "b": "title: Move\nparent: Rules\nnav_order: 10",
        "c": "title: Shoot\nparent: Rules\nnav_order: 9.5",
        "d": "title: Elf\nparent: Folk\ngrand_parent: Lore",
        "e": "title: Hidden\nnav_exclude: true",
        "f": "title: Draft\npublished: false",
    }
    root = book({f"{name}.md": f"---\n{front}\n---\n" for name, front in fronts.items()})
    assert menu_of(root)[1:] == [
        ("Rules", [("Overview", "a.html"), ("Shoot", "c.html"), ("Move", "b.html")]),
        ("Lore", [("Folk", [("Elf", "d.html")])]),
    ]
    assert {"e.html", "f.html"} & drawn(root)[2].keys() == {"e.html"}


def test_every_top_item_of_nav_is_in_the_menu_of_every_page(book):
    nav = "nav:\n- Rules: [g/move.md, {Deep: [g/fight.md]}]\n- Questions: g/faq.md\n- Shop: https://example.org/a.html"
    root = book({f"content/g/{name}.md": "Text." for name in ("move", "fight", "faq")})
    book({"content/g/game.yaml": GAME, "mkdocs.yml": f"site_name: T\n{nav}"})
    assert run("build", root) == 0
    for page in ("g/move.html", "g/faq.html"):
        links = document((root / "site" / page).read_text()).css(".rb-menu__pages a")
        expected = ["move.html", "fight.html", "faq.html", "https://example.org/a.html"]
        assert [each.attrs["href"] for each in links] == expected


def test_a_long_menu_stays_short_on_each_page_and_reaches_all(book):
    root = book({f"spells/spell-{number}.md": "Text." for number in range(200)})
    assert run("build", root) == 0
    seen, waiting = set(), ["spell-0.html"]
    while waiting:
        links = document((root / "site/spells" / waiting.pop()).read_text()).css(".rb-menu a")
        assert len(links) < 40
        new = {each.attrs["href"] for each in links if each.attrs["href"].startswith("spell")} - seen
        seen |= new
        waiting += new
    assert len(seen) == 200


FIGHT = """---
aliases: [Melee]
permalink: /battle/
---
# Close Combat
## What's a Blow?
## Dégâts & soins
## 2. Saves
## Example
A blow lands. ^blow

## Rout
### Example
"""
TO = "@/rules/Close%20Combat.html"


@pytest.mark.parametrize(
    ("link", "address"),
    [
        *((f"[x]({each})", TO) for each in ("Close%20Combat", "<Close Combat.md>", "close-combat.html")),
        *((f"[x]({each})", TO) for each in ("../Close%20Combat/", "/rules/close%20combat", "/battle/")),
        ("[x](/game/v2/rules/Close%20Combat.md/#rout)", f"{TO}#rout"),
        ("[x]({% link rules/Close Combat.md %})", TO),
        ("[x]({{ site.baseurl }}{% link rules/Close Combat.md %})", TO),
        ("[x]({{ '/battle/' | relative_url }})", TO),
        *((f"[x]({each})", "@/gear/index.html") for each in ("../gear", "/gear/", "../gear/README.md")),
        *((f"[[{each}]]", TO) for each in ("close combat", "Melee", "rules/Close Combat|x")),
        ("[[Swords]]", "@/gear/arms/swords.html"),
        ("[x](/gear/arms)", "@/gear/arms/swords.html"),
        ("[[Melee#What's a Blow?|x]]", f"{TO}#whats-a-blow"),
        ("[[Melee#Rout#Example]]", f"{TO}#example-1"),
        ("[[Melee#^blow]]", f"{TO}#block-blow"),
        ("[x](/battle#Degats_Soins)", f"{TO}#degats-soins"),
        ("[x](/battle#saves)", f"{TO}#2-saves"),
        ("[x](/battle#close-combat)", f"{TO}#close-combat"),
    ],
)
def test_a_link_leads_where_its_author_meant(book, link, address):
    others = {"gear/README.md": "", "gear/arms/swords.md": "", "rules/Close Combat.md": FIGHT}
    project, site, pages = drawn(book({"rules/move.md": link, **others}))
    assert [each.attrs["href"] for each in fragment(pages["rules/move.html"].html).css("a")] == [address]
    assert (project.warnings, site.flaws) == ((), ())
    assert "^blow" not in pages["rules/Close Combat.html"].html


def test_an_embed_draws_a_picture_a_section_or_a_block(book):
    text = "Before\n![[B#Two]]\nafter ![[map.png|A map|100]]\n\n![[B#^first]]\n\n![[A]]\n"
    note = "One ^first\n\n## Two\nSecond [c](C.md)\n\n![[B#Two]]\n## Three\nUnseen"
    project, site, pages = drawn(book({"A.md": text, "in/B.md": note, "in/C.md": "", "art/map.png": ""}))
    html = fragment(pages["A.html"].html).css_first(".rb-prose")
    assert " ".join(html.text().split()) == "Before Two Second c B › Two after One A"
    assert [each.attrs["href"] for each in html.css("a")] == ["@/in/C.html", "@/in/B.html#two", "@/A.html"]
    assert html.css_first("img").attributes == {"src": "@/art/map.png", "alt": "A map", "width": "100"}
    assert "art/map.png" in site.files and not project.warnings


def test_a_page_with_dead_links_builds_and_fails_only_the_strict(book, capsys):
    root = book({"a.md": "# A\n\n[gone](b.md) and [[Lost|far]]\n\nRoll {d6}.\n\n{% include x.html %}\n"})
    assert run("build", root, "--strict") == 2 and not (root / "site").exists()
    capsys.readouterr()
    assert run("build", root) == 0
    told = [line.partition(" warning: ")[0] for line in capsys.readouterr().err.splitlines()]
    assert told == ["a.md:3:", "a.md:3:", "a.md:7:"]
    prose = document((root / "site/a.html").read_text()).css_first(".rb-prose")
    assert not prose.css("a") and "gone and far\nRoll {d6}." in prose.text()
    assert run("check", root) == 2
    book({"a.md": "{% include x.html %}"})
    assert (run("check", root), run("check", root, "--strict")) == (0, 2)


def test_liquids_comments_are_left_out_and_code_is_kept(book):
    text = "{% comment %}\nSecret\n{% endcomment %}\n\n{% raw %}{{ kept }}{% endraw %} `{% link a.md %}`"
    project, _, pages = drawn(book({"a.md": text}))
    assert (
        fragment(pages["a.html"].html).css_first(".rb-prose").text().strip() == "{{ kept }} {% link a.md %}"
    )
    assert not project.warnings


def test_only_the_books_own_files_are_read_and_only_the_site_is_written(book):
    files = {"README.md": "# Tides\n[Odds](odds.csv) [Data](data/a.yml)", "odds.csv": "a,b\n1,2\n"}
    files |= {"data/a.yml": "- 1", "_config.yml": "rules: 1", "_data/units.yml": "units: 1", ".pages": "a: 1"}
    files |= {f"{name}/x.md": "[[Dead]]" for name in ("node_modules/a", ".venv", ".github", "_site")}
    root = book(files)
    before = set(root.iterdir())
    assert (run("build", root, "--strict"), run("build", root, "--strict"), run("check", root)) == (0, 0, 0)
    assert set(root.iterdir()) - before == {root / "site"}
    assert (root / "site/odds.csv").is_file() and not (root / "site/_config.yml").exists()
    project = load_project(root)
    assert (project.name, [page.source for page in project.pages]) == ("Tides", ["README.md"])


def test_any_files_name_makes_a_page_of_its_own(book):
    names = ("Why?", "Why", "C#", "100%", "notices")
    root = book({f"{name}.md": f"Of {name}" for name in names} | {"index.html": "Docsify", "Why.html": "Old"})
    book({"README.md": "[a](Why%3F.md) [[Why]] [b](C%23) [[100%]] [c](notices)"})
    project, _, pages = drawn(root)
    links = [each.attrs["href"][2:] for each in fragment(pages["index.html"].html).css("a")]
    assert [fragment(pages[each].html).css_first(".rb-prose p").text()[3:] for each in links] == [*names]
    assert not project.warnings


def test_data_at_the_root_is_the_books_own(book):
    rules = "rules:\n- {name: Ebb, term: true, text: 'See [it](play/turn.md).'}"
    root = book({"play/turn.md": "An Ebb. [Odds](odds.csv)", "play/odds.csv": "Name,Odds\na,1\n"})
    book({"game.yaml": GAME, "rules.yaml": rules})
    project, site, pages = drawn(root)
    assert 'href="@/book/rules/ebb.html"' in pages["play/turn.html"].html and not project.warnings
    assert 'href="@/play/turn.html"' in pages["book/rules/ebb.html"].html and "play/odds.csv" in site.files
    book({"rules.yaml": "rules:\n- {name: Ebb, text: '[[Dead]]'}"})
    assert run("build", root) == 2


@pytest.mark.parametrize(
    ("settings", "pages", "site"),
    [
        ("theme: readthedocs", "docs", "site"),
        ("docs_dir: text/en\nsite_dir: public", "text/en", "public"),
        ("docs_dir: gone", "content", "site"),
    ],
)
def test_an_mkdocs_project_builds_its_own_pages(book, monkeypatch, settings, pages, site):
    root = book({"mkdocs.yml": f"site_name: Mine\n{settings}", f"{pages}/index.md": "# Ours\nOwn words."})
    monkeypatch.chdir(root / pages)
    assert main(["build"]) == 0
    assert "Own words." in (root / site / "index.html").read_text()


def test_plain_mkdocs_needs_one_line(book):
    settings = "site_name: Mine\ntheme: material\nplugins: [search, rulebinder]\nnav: [README.md]"
    root = book({"mkdocs.yml": settings, "docs/README.md": "Own [[words]]."})
    command = [sys.executable, "-m", "mkdocs", "build", "-q"]
    assert subprocess.run(command, cwd=root, capture_output=True).returncode == 0
    assert "Own words." in (root / "site/index.html").read_text()
    assert subprocess.run([*command[:-1], "--strict"], cwd=root, capture_output=True).returncode != 0


@pytest.mark.parametrize("has_settings", [False, True])
def test_a_readme_never_takes_the_place_of_an_index(book, capsys, has_settings):
    folders = ("docs/", "docs/gear/") if has_settings else ("", "gear/")
    pages = {f"{at}{name}.md": f"Words of {name}." for at in folders for name in ("index", "README")}
    root = book(pages | ({"mkdocs.yml": "site_name: Mine"} if has_settings else {}))
    assert (run("check", root), run("build", root)) == (0, 0)
    assert capsys.readouterr().out.count("README.md: not published, since index.md") == 2 * has_settings
    for folder in (root / "site", root / "site/gear"):
        assert "Words of index." in (folder / "index.html").read_text()
        assert (folder / "readme.html").exists() != has_settings


def test_a_bare_book_is_exported_and_compared(book, tmp_path, capsys):
    root = book({"README.md": "# Tides\nFirst words. [[Turn]] [x](gone.md)", "Turn.md": "Move twice."})
    assert run("export", root, "--format", "epub", "-o", root / "a.epub") == 0
    with zipfile.ZipFile(root / "a.epub") as epub:
        text = b"".join(map(epub.read, epub.namelist()))
    assert b"First words." in text and b"Move twice." in text
    assert run("generate", root, "-o", tmp_path / "plain") == 0
    for words in (["init"], ["add", "."], ["-c", "user.name=a", "-c", "user.email=a@b", "commit", "-m", "a"]):
        subprocess.run(["git", *words], cwd=root, check=True, capture_output=True)
    book({"Turn.md": "Move once."})
    assert run("diff", root, "HEAD", root) == 0
    assert "[-twice" in capsys.readouterr().out


@pytest.mark.parametrize(
    "name", ["french-eneride", "jekyll-cairn", "material-reference", "obsidian-iron-vault"]
)
def test_a_real_book_is_drawn_untouched(cases, name):
    project, _, pages = drawn(cases / "rulebooks" / name)
    assert len(project.pages) == len(list(project.root.rglob("*.md")))
    assert all(fragment(pages[page.path].html).css(".rb-title h1") for page in project.pages)


@pytest.mark.parametrize(
    ("config", "shown"),
    [
        ("title: T", "a gm/open/b gm/plot own"),
        ("collections: {lore: {output: true}, notes: {}}", "_lore/c a gm/open/b gm/plot own"),
        ("include: [_notes]", "_notes/d a gm/open/b gm/plot own"),
        ("defaults: [{scope: {path: gm}, values: {published: false}}]", "a own"),
        ("defaults: [{scope: {path: a.md}, values: {published: false}}]", "gm/open/b gm/plot own"),
        ("defaults: [{scope: {path: ''}, values: {published: true}}]", "a gm/open/b gm/plot own"),
        ("defaults: [{scope: {type: posts}, values: {published: false}}, 7]", "a gm/open/b gm/plot own"),
        (
            "defaults: [{scope: {path: gm/open}, values: {published: true}}, {values: {published: false}}]",
            "gm/open/b own",
        ),
    ],
)
def test_pages_that_jekyll_would_not_publish_stay_back(tmp_path, config, shown):
    for name in ("a", "gm/plot", "gm/open/b", "gm/open/_aside", "_lore/c", "_notes/d"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / f"{name}.md").write_text("# A page")
    (tmp_path / "own.md").write_text("---\npublished: true\n---\n# Own")
    (tmp_path / "_config.yml").write_text(config)
    sources = {page.source for page in load_project(tmp_path).pages if page.path != "index.html"}
    assert sources == {f"{name}.md" for name in shown.split()}


@pytest.mark.parametrize(
    ("files", "home", "anchors"),
    [
        ({}, "index", ["saves", "saves-1", "saves-2"]),
        ({}, "index", ["saves", "saves_1", "saves_2"]),
        ({"game.yaml": GAME}, "index", ["saves", "saves-1", "saves-2"]),
        ({"mkdocs.yml": "site_name: A"}, "index", ["saves", "saves_1", "saves_2"]),
        ({"mkdocs.yml": "site_name: A"}, "index", ["saves", "saves-1", "saves-2"]),
        ({"content/tides/game.yaml": GAME}, "content/tides/index", ["saves", "saves-2", "saves-3"]),
    ],
)
def test_repeated_headings_are_numbered_as_the_book_s_own_links_expect(book, files, home, anchors):
    text = "# Home\n" + "".join(f"## Saves\n[x](#{each})\n" for each in anchors)
    page = drawn(book({**files, f"{home}.md": text}))[2][f"{home.removeprefix('content/')}.html"]
    html = fragment(page.html)
    linked = [each.attrs["href"].partition("#")[2] for each in html.css("p a")]
    for anchor, heading in zip(linked, html.css("h2"), strict=True):
        assert f'id="{anchor}"' in heading.html


@pytest.mark.parametrize("name", ["mkdocs.YML", "MkDocs.yml", "mkdocs.yaml", "_config.YML", "_config.yaml"])
def test_settings_are_found_in_any_spelling(book, name):
    settings = (
        "title: Cairn\nexclude: [secret.md]"
        if "config" in name
        else "site_name: Cairn\nexclude_docs: secret.md"
    )
    project = load_project(book({name: settings, "index.md": "# Home", "secret.md": "# Secret"}))
    assert (project.name, [page.source for page in project.pages]) == ("Cairn", ["index.md"])


def test_a_catalogue_is_found_in_any_capitals(book):
    files = {
        "mkdocs.yml": "theme: {language: it}",
        "index.md": "# Casa",
        "locales/it.PO": 'msgid "Search"\nmsgstr "Cerca"\n',
    }
    root = book(files)
    assert language_of(read_settings(root / "mkdocs.yml"), root).messages == {"Search": ("Cerca",)}


def test_what_jekyll_keeps_back_is_not_read(tmp_path):
    for path in ("index.md", "notes/secret.md", "TODO.md", "_drafts/next.md"):
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text("# A page")
    (tmp_path / "_config.yml").write_text("title: Cairn\nexclude: [notes/, TODO.md]\n")
    assert [page.source for page in load_project(tmp_path).pages] == ["index.md"]
