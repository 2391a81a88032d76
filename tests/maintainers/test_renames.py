"""A renamed entry keeps its old links."""

import pytest

from rulebinder.generate import generate
from rulebinder.load import load_project
from rulebinder.project import BadContent

GAME = "format: 1\nname: Duel\nsources: [{id: club, kind: house, name: Club}]\nrules:\n"
PAGE = "---\ntitle: Moves\n---\n[[Old Guard]], [[block.v1]] and [here](#old-guard).\n\n:: entries kind=rule\n"


def project(folder, *rules, page=""):
    game = folder / "content" / "duel"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(GAME + "".join(f"  - {rule}\n" for rule in rules), encoding="utf-8")
    if page:
        (game / "moves.md").write_text(page, encoding="utf-8")
    return load_project(folder)


def test_the_old_permalink_anchor_and_reference_lead_to_the_entry(tmp_path):
    rule = "{name: Parry <b>, id: parry, former: [Old Guard, block.v1, Parry]}"
    site = generate(project(tmp_path, rule, page=PAGE), "Club")
    for old in ("old-guard", "block.v1"):
        redirect = site.files[f"duel/rules/{old}.html"].decode()
        assert 'content="0; url=parry.html"' in redirect
        assert "Parry &lt;b&gt;" in redirect
    assert "duel/rules/parry.html" not in site.files
    page = next(each for each in site.documents if each.path == "duel/moves.html")
    assert 'id="parry"><span class="rb-former" id="old-guard">' in page.html
    assert 'data-entry="duel/parry">Old Guard</a>' in page.html
    assert [heading.anchor for heading in page.contents] == ["parry"]


@pytest.mark.parametrize(
    ("former", "message"),
    [
        ("Lunge", "The former id “lunge” is the id of “Lunge”."),
        ("Thrust", "“thrust” is also a former id of “Lunge”."),
        ("'?!'", "“?!” cannot be a former name or id"),
    ],
)
def test_a_former_id_must_lead_to_one_entry(tmp_path, former, message):
    with pytest.raises(BadContent) as bad:
        project(tmp_path, "{name: Lunge, former: [Thrust]}", f"{{name: Parry, former: [{former}]}}")
    assert bad.value.message.startswith(f"content/duel/game.yaml:6: {message}")
