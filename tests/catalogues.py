"""Keeps the gettext catalogues in step with the code: `python -m tests.catalogues [DOMAIN...]`.

It adds new messages to `rulebinder/locales/<language>/<domain>.po`, drops those that have gone, and lists
what is still to be translated.
"""

import io
import re
import sys
from collections import defaultdict

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from rulebinder.resources import REFERENCE

LANGUAGES = ("de", "es", "fr")
LOCALES = REFERENCE / "rulebinder/locales"
HEADER = "# Model-translated. No native speaker has checked it."
#: By the functions that take messages, the places of their arguments.
KEYWORDS = {"say": None, "later": None, "say_count": (2, 3), "sayCount": (2, 3)}
METHODS = {".py": "python", ".html": "jinja2", ".xml": "jinja2", ".svg": "jinja2", ".js": "javascript"}
#: The first domain one of whose words is in a file's path has its messages. An extension's has its name.
DOMAINS = {
    "yoroni": ("/yoroni/", "calculators/ideal-cards", "command-stack"),
    "constructed": ("/constructed/", "/deck.html", "/deck/", "deck-card", "-deck", "card-pool", "/deck-"),
    "play": ("/play/", "/play.html"),
    "attacks": ("/attacks/", "calculators/attack", "on-paper/attack", "attack-links"),
    "lists": ("/lists/", "army", "datasheet", "faction", "forces", "shared-options", "unit", "qr-code.html"),
    "scoring": ("/scoring/", "scored-examples"),
    "scenarios": ("scenario", "score", "terrain", "macros/map"),
    "poker": ("poker", "entries/hand", "ladder", "/sample.html"),
    "cards": ("/card", "/hand", "showdown", "gallery"),
    "scripts": ("site_assets/js/",),
    "core": ("rules_py/", "rulebinder/browser/", "macros/controls", "macros/calculator.html", "macros/entr"),
    "frame": ("",),
}


def domain_of(path):
    return next(name for name, words in DOMAINS.items() if any(each in path for each in words))


def extracted():
    """By domain, the messages of the code: each a text, or its singular and plural."""
    found = defaultdict(dict)
    for folder in ("rules_py", "rulebinder", "macros", "site_assets/js"):
        for file in sorted((REFERENCE / folder).rglob("*")):
            if file.suffix in METHODS and any(word in file.read_text("utf-8") for word in KEYWORDS):
                path = file.relative_to(REFERENCE).as_posix()
                domain = domain_of(path)
                options = {"template_string": True, "silent": "false", "trim_blocks": "true"}
                for _, message, _, _ in extract_from_file(
                    METHODS[file.suffix], file, KEYWORDS, options=options
                ):
                    found[domain][message] = None
    return found


def catalogue(language, domain):
    file = LOCALES / language / f"{domain}.po"
    if not file.exists():
        return Catalog(locale=language)
    with file.open("rb") as stream:
        return read_po(stream, locale=language)


def untranslated(message):
    return not all(message.string if message.pluralizable else [message.string])


def write(catalogue, domain):
    """Without the header's lines for people and dates."""
    write_po(stream := io.BytesIO(), catalogue, width=0, no_location=True)
    unwanted = rb'(?m)^"(Project-Id|Report-|POT?-|Last-Translator|Language-Team|Generated-By).*\n'
    (LOCALES / str(catalogue.locale)).mkdir(parents=True, exist_ok=True)
    (LOCALES / str(catalogue.locale) / f"{domain}.po").write_bytes(re.sub(unwanted, b"", stream.getvalue()))


def update(domains):
    for domain, messages in extracted().items():
        for language in LANGUAGES if domain in (domains or DOMAINS) else ():
            old = catalogue(language, domain)
            new = Catalog(locale=language, project="Rulebinder", header_comment=HEADER, fuzzy=False)
            for message in messages:
                known = old.get(message)
                new.add(message, known.string if known else None)
            write(new, domain)
            print(
                f"{language}/{domain}.po: {sum(map(untranslated, list(new)[1:]))} of {len(new)} to translate"
            )


if __name__ == "__main__":
    update(sys.argv[1:])
