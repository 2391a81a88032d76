"""Each construct, from `fixtures.txt`: a title, Markdown, and the HTML with its warnings."""

from pathlib import Path
from random import Random

import pytest
from markdown_it.utils import read_fixture_file

from rulebinder.html_tree import fragment
from rulebinder.link.renderer import page_html
from rulebinder.link.resolve import resolve
from rulebinder.link.scope import Scope
from rulebinder.link.syntax import definitions_in, parse, to_html
from rulebinder.markup.reading import Reading
from tests.fuzz.targets import markup

FIXTURES = read_fixture_file(Path(__file__).with_name("fixtures.txt"))


def page(text):
    return resolve(text, Scope(None, (), page="a.html"))


@pytest.mark.parametrize(("text", "expected"), [pytest.param(*each[2:], id=each[1]) for each in FIXTURES])
def test_fixture(text, expected):
    body = page(text)
    warnings = [f"line {line + 1}: {message}" for line, message in sorted({*body.warnings, *body.mistakes})]
    assert "\n".join([page_html(body, None).strip(), *warnings]) == expected.strip()


@pytest.mark.parametrize("text", ["$x^2$", r"\(x^2\)", "$$\nx^2\n$$", "\\[\nx^2\n\\]", "```math\nx^2\n```"])
def test_maths_is_drawn_and_keeps_its_tex(text):
    [drawing] = fragment(page_html(page(text), None)).css("svg")
    assert (drawing.attrs["aria-label"], len(drawing.css("path"))) == ("x^2", 2)


def test_bad_maths_is_shown_as_code_with_a_warning():
    body = page("One\n\n$$\\left( x^$$")
    assert [line for line, _ in body.warnings] == [2]
    assert "<code>\\left( x^</code>" in page_html(body, None)


def test_what_a_block_draws_is_not_sanitised():
    drawn = '<rule-calculator name="x"><button>Go</button></rule-calculator>'
    assert drawn in page_html(page("<div markdown>\n:: glossary\n</div>"), lambda *_: drawn)


@pytest.mark.parametrize(
    "text",
    ["$5 and $10", "10:30:00", "a == b", "<unit> or <time>", "C++", "1~3の場合、4~6", "{.5} %%a%%", "##Two"],
)
def test_an_entrys_text_keeps_its_meaning(text):
    assert fragment(to_html(parse(text, Reading()))).text().strip() == text


@pytest.mark.parametrize("text", ["$x$ ==a== :smile: ^b^ ++ctrl++ www.example.com", "!!! note", "a <b>c</b>"])
def test_imported_text_has_none_of_it(text):
    [paragraph] = fragment(to_html(parse(text, Reading(), imported=True))).css("body *")
    assert paragraph.text() == text


def test_definitions_come_with_their_markdown_and_lines():
    text = "One\ntwo.\n\n**Armour**\n:   Saves *one*.\n\n    Twice.\n\n*[HP]: Hit points\n"
    assert definitions_in(text) == [("Armour", "Saves *one*.\n\nTwice.", 3), ("HP", "Hit points", 8)]


def test_each_term_of_a_list_has_its_own_definition_and_terms_in_a_row_share_one():
    text = "Hex\nSpace\n:   A place.\n\nTurn\n:   A go.\n\nRound\n\n:   All turns.\n"
    assert definitions_in(text) == [
        ("Hex", "A place.", 0),
        ("Space", "A place.", 1),
        ("Turn", "A go.", 4),
        ("Round", "All turns.", 7),
    ]
    terms = fragment(to_html(parse(text, Reading()))).css("dt")
    assert [each.text() for each in terms] == ["Hex", "Space", "Turn", "Round"]


def test_any_mix_of_the_fixtures_is_safe():
    lines, random = [line for each in FIXTURES for line in each[2].split("\n")], Random(1)
    for _ in range(150):
        leads = random.choices(["", "", "", "    ", "> ", "- ", ":   "], k=12)
        markup("\n".join(lead + random.choice(lines) for lead in leads).encode())


def test_a_warning_in_a_note_within_a_sentence_is_on_that_sentence_s_line():
    assert page("One.\n\nTwo.^[See [^a].]\n\nThree.").warnings == [(2, "There is no footnote “[^a]”.")]


@pytest.mark.parametrize("html", ['<b title="&#{};">a</b>', "<pre>&#{};</pre>"])
@pytest.mark.parametrize(
    ("digits", "shown"), [("9" * 5000, "\ufffd"), ("0" * 5000 + "90", "Z")], ids=["9", "0"]
)
def test_a_character_s_number_may_have_any_length(html, digits, shown):
    assert shown in page_html(page(html.format(digits)), None)
