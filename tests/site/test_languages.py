"""A site speaks its theme's language."""

import re
from fractions import Fraction
from zipfile import ZipFile

import pytest

from rulebinder.cli import main
from rulebinder.languages import english
from rulebinder.load import load_project
from rulebinder.project import BadContent
from rulebinder.resources import REFERENCE
from rules_py.names import initial, natural
from rules_py.wording import number, percent, say, say_count
from tests import catalogues
from tests.extensions.example import write

MANUAL = (REFERENCE / "docs/publishing/languages.md").read_text("utf-8")
POLISH = re.search(r"```po .*\n([^`]*)```", MANUAL)[1]


def book(root, language, more="", files=None):
    settings = f"site_name: Livre\ntheme: {{name: material, language: {language}}}\n{more}"
    pages = {"docs/index.md": "# Livre\n\n1.10\n:   Dix.\n\n1.2\n:   Deux.\n\n1.2.3\n:   Trois.\n"}
    return write(root, {"mkdocs.yml": settings, **pages, **(files or {})})


def test_every_message_is_translated_with_its_fields():
    def fields(forms):
        return set(re.findall(r"\{\w+\}", "".join(forms))) - {"{count}"}

    wrong = []
    for domain, messages in catalogues.extracted().items():
        for language in catalogues.LANGUAGES:
            catalogue = catalogues.catalogue(language, domain)
            assert "Model-translated" in catalogue.header_comment
            for each in messages:
                found = catalogue.get(each)
                if not found or catalogues.untranslated(found) or fields(found.string) != fields(each):
                    wrong.append((language, domain, each))
    assert wrong == []


def test_the_frame_and_the_exports_are_french_and_sorted(tmp_path):
    root = book(tmp_path / "book", "fr")
    assert main(["build", "--project", str(root)]) == 0
    glossary = (root / "site/glossary.html").read_text("utf-8")
    assert all(words in glossary for words in ('lang="fr"', "Glossaire", "Chercher dans les règles"))
    assert re.findall(r"<dt><a [^>]*>([\d.]+)<", glossary) == ["1.2", "1.2.3", "1.10"]
    assert "Fermer" in (root / "site/assets/js/words.js").read_text()
    for form in ("epub", "html"):
        assert (
            main(["export", "--project", str(root), "--format", form, "-o", str(tmp_path / f"a.{form}")]) == 0
        )
    assert '<html lang="fr">' in (tmp_path / "a.html").read_text("utf-8")
    with ZipFile(tmp_path / "a.epub") as epub:
        text = b"".join(
            epub.read(name) for name in epub.namelist() if name.endswith(("html", "opf"))
        ).decode()
    assert "<dc:language>fr<" in text and 'lang="en"' not in text and "Sommaire" in text


def test_a_project_adds_a_language_with_its_plurals(tmp_path):
    load_project(book(tmp_path, "pl", files={"locales/pl.po": POLISH}))
    counts = [say_count(count, "{count} match", "{count} matches") for count in (1, 2, 5, 22, 1012)]
    assert counts == ["1 wynik", "2 wyniki", "5 wyników", "22 wyniki", "1\u202f012 wyników"]
    assert (say("Search the rules"), say("Close"), number(2)) == ("Szukaj w zasadach", "Close", "2")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_catalogue_is_read_as_notepad_saves_it(encoding, tmp_path):
    root = book(tmp_path, "pl", files={"locales/pl.po": ""})
    (root / "locales/pl.po").write_text(POLISH, encoding, newline="\r\n")
    load_project(root)
    assert say_count(5, "{count} match", "{count} matches") == "5 wyników"


def test_a_project_changes_a_word_but_not_the_values(tmp_path):
    load_project(
        book(tmp_path, "en", "plugins: [{rulebinder: {words: {rule: edict, match: hit, matches: hits}}}]")
    )
    assert say("Search the rules") == "Search the edicts"
    assert say("See {rule}.", rule="The rule") == "See The rule."
    assert say("Type a name, a keyword or a few words of a rule.").endswith("of an edict.")
    assert [say_count(count, "{count} match", "{count} matches") for count in (1, 2)] == ["1 hit", "2 hits"]


def test_a_wrong_field_is_told_with_its_line(tmp_path):
    catalogue = POLISH.replace("w zasadach", "w {zasadach}")
    with pytest.raises(BadContent, match=r"locales/pl.po:6: “\{zasadach\}” is no field"):
        load_project(book(tmp_path, "pl", files={"locales/pl.po": catalogue}))


def test_names_sort_as_people_count():
    names = ["1.2", "1.2.3", "1.10", "Eau", "Élan", "Ezel", "Итог", "Йод", "Кот"]
    assert sorted(set(names), key=natural) == names
    assert [initial(each) for each in ("1.2", "élan", "Йод")] == ["0–9", "E", "Й"]


def test_a_game_that_scores_hands_has_the_words_of_the_hand_and_the_showdown():
    shipped = {forms[0] for forms in english({"cards", "scoring"})}
    assert {"A hand has {count} card, not {given}.", "{name} wins: everyone else has folded."} <= shipped
    assert catalogues.domain_of("macros/calculators/hand.html") == "cards"
    assert catalogues.domain_of("macros/calculators/showdown.html") == "cards"


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    chances = (0, 0.001, 0.125, 0.999, sum([1 / 49] * 49) - 1e-15, 1)
    assert [percent(each) for each in chances] == ["0%", "<1%", "13%", ">99%", "100%", "100%"]
    exact = (Fraction(1, 9999), Fraction(1, 1000), Fraction(2, 3), 1 - Fraction(1, 10**20), Fraction(1))
    assert [percent(each, 1) for each in exact] == ["<0.1%", "0.1%", "66.7%", ">99.9%", "100%"]


def test_a_chance_is_written_as_the_language_has_it(tmp_path):
    load_project(book(tmp_path, "de"))
    assert percent(0.4621, 1).split() == ["46,2", "%"]
