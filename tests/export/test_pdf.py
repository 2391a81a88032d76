"""The printed book, read back from its PDF."""

import builtins
import re
from dataclasses import replace

import pytest
from pypdf import PdfReader

from rulebinder.export import chapters, pdf
from rulebinder.export.job import Job, only_games
from rulebinder.export.typeset import typeset, weasyprint
from rulebinder.resources import REFERENCE
from rules_py.errors import Unreadable

CUT = ("Regiments", "Break the Line")


@pytest.fixture(scope="module")
def job(reference):
    try:
        weasyprint()
    except Unreadable as error:
        pytest.skip(error.message)
    return Job(only_games(reference, ["conquest"]), REFERENCE, "Club <b>rules</b> 剣", paper="letter")


@pytest.fixture(scope="module")
def cut(job):
    part = chapters.parts(job)[0]
    return replace(part, chapters=tuple(each for each in part.chapters if each.title in CUT))


@pytest.fixture(scope="module")
def book(job, cut, tmp_path_factory):
    path = tmp_path_factory.mktemp("pdf") / "book.pdf"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(chapters, "parts", lambda _: (cut,))
        pdf.write(job, path)
    return PdfReader(path)


@pytest.fixture(scope="module")
def pages(book):
    """The words of each page, by its number."""
    return {at: " ".join(page.extract_text().split()) for at, page in enumerate(book.pages, 1)}


def page_of(book, anchor):
    return book.get_destination_page_number(book.named_destinations[anchor]) + 1


def bookmarks(outline):
    for item in outline:
        yield from bookmarks(item) if isinstance(item, list) else [item]


def test_the_cover_has_the_name_as_text_on_the_chosen_paper(book, pages):
    assert "Club <b>rules</b>" in pages[1]
    assert "剣" in pages[1]
    assert {(page.mediabox.width, page.mediabox.height) for page in book.pages} == {(612, 792)}


def test_contents_and_bookmarks_give_each_chapters_page(book, pages, cut):
    marked = {mark.title: book.get_destination_page_number(mark) + 1 for mark in bookmarks(book.outline)}
    assert len(cut.chapters) == len(CUT)
    for chapter in cut.chapters:
        number = page_of(book, chapter.id)
        assert marked[chapter.title] == number
        assert re.search(rf"{chapter.title}[ .]+{number}\b", pages[2])


def test_a_page_has_running_heads_and_its_number(book, pages, cut):
    number = page_of(book, cut.chapters[-1].id)
    assert re.search(rf"CONQUEST ?Break the Line ?{number}$", pages[number])


def test_the_index_gives_the_page_that_shows_each_entry(book, pages, cut):
    index = pages[len(pages)]
    lines = chapters.index([cut])
    assert len(lines) > 6
    for line in lines:
        number = page_of(book, line.anchor)
        assert line.name in pages[number]
        assert re.search(rf"{re.escape(line.name)}( \(.*?\))? ?{number}", index)


def test_every_link_leads_to_a_place_in_the_book(book):
    links = [note.get_object() for page in book.pages for note in page.get("/Annots", [])]
    assert len(links) > 10
    assert {link["/Dest"] for link in links} <= set(book.named_destinations)


def test_a_stat_block_is_never_split(job, cut, tmp_path):
    regiments = re.findall(
        r'<section class="rb-entry rb-entry--unit.*?</section>', cut.chapters[0].html, re.S
    )
    html = f'<div style="height: 175mm"></div>{"".join(regiments)}'
    typeset(html, pdf.stylesheet(job, html), tmp_path / "units.pdf", job)
    texts = [page.extract_text() for page in PdfReader(tmp_path / "units.pdf").pages]
    assert len(texts) > 1
    # A block has its price in its first line, and its source in its last.
    prices = [len(re.findall(r"\d\s+pts(?!\s+each)", text)) for text in texts]
    assert prices == [text.count("Community") for text in texts]
    assert sum(prices) == len(regiments)


def test_a_missing_glyph_is_named_with_its_place_and_the_earlier_file_stays(job, tmp_path):
    path = tmp_path / "book.pdf"
    path.write_bytes(b"earlier")
    with pytest.raises(Unreadable, match=r"U\+10FF00.*on page 1, under “Runes”, in “Carve"):
        typeset("<h2>Runes</h2><p>Carve \U0010ff00 twice.</p>", "", path, job)
    assert path.read_bytes() == b"earlier"


def test_a_file_of_the_machine_is_not_read(job, tmp_path):
    sheet = tmp_path / "outside.css"
    sheet.write_text('p::after { content: "outside" }')
    typeset(f'<link rel="stylesheet" href="{sheet.as_uri()}"><p>inside</p>', "", tmp_path / "a.pdf", job)
    assert PdfReader(tmp_path / "a.pdf").pages[0].extract_text().strip() == "inside"


@pytest.mark.parametrize(
    ("fault", "advice"), [(ImportError, "pip install weasyprint"), (OSError, "libpango")]
)
def test_a_missing_library_says_what_to_install(monkeypatch, fault, advice):
    real = builtins.__import__

    def without(name, *args, **kwargs):
        if name == "weasyprint":
            raise fault(name)
        return real(name, *args, **kwargs)

    monkeypatch.setattr(builtins, "__import__", without)
    with pytest.raises(Unreadable, match=advice):
        weasyprint()
