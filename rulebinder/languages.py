"""A site's language: the bundled gettext catalogues, a project's own, and the words that it changes."""

import json
import re
from collections.abc import Container, Iterable, Iterator, Mapping
from functools import lru_cache
from gettext import c2py
from io import StringIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages.pofile import PoFileError, read_po
from babel.numbers import get_decimal_symbol

from rulebinder.decoding import decode
from rulebinder.project import BadContent, Mistake, Place
from rulebinder.settings import Settings, file_named
from rules_py.errors import Unreadable
from rules_py.language import Language, current
from rules_py.wording import capital

LOCALES = Path(__file__).parent / "locales"
#: A project's catalogue is `<FOLDER>/<language>.po`.
FOLDER = "locales"
#: Its catalogues have every message, and so say what there is to translate.
_COMPLETE = "fr"
_FIELD = re.compile(r"\{[^{}]*\}")

Messages = dict[str, tuple[str, ...]]


def language_of(settings: Settings, root: Path) -> Language:
    """A project's language. Raises `BadContent`."""
    code = settings.language
    if code == "en" and not settings.words and not (root / FOLDER).is_dir():
        return Language()
    names = dict.fromkeys([re.split("[-_]", code)[0], code])
    bundled = [file for name in names for file in sorted((LOCALES / name).glob("*.po"))]
    own = [file for name in names if (file := file_named(root / FOLDER, f"{name}.po")).is_file()]
    files = [*((file.name, file) for file in bundled), *((f"{FOLDER}/{file.name}", file) for file in own)]
    catalogues = [(name, _read(file.read_bytes(), name, code)) for name, file in files]
    plurals = _plurals(catalogues[0][1] if catalogues else _read(b"", "", code))
    messages: Messages = {}
    for name, catalogue in catalogues:
        messages |= _translations(catalogue, name, plurals)
    if settings.words:
        every = {forms[0]: _numbered(forms, plurals) for forms in english()} | messages
        messages = {key: tuple(_reworded(form, settings.words, code) for form in every[key]) for key in every}
        messages = {key: forms for key, forms in messages.items() if forms != (key,)}
    has_comma = (locale := locale_of(code)) and get_decimal_symbol(locale) == ","
    return Language(
        code=code.replace("_", "-"),
        messages=messages,
        plurals=plurals,
        # A space is understood everywhere, and cannot be taken for a decimal sign when it is typed back.
        group="\u202f" if has_comma else ",",
        point="," if has_comma else ".",
    )


def english(domains: Container[str] | None = None) -> Iterator[tuple[str, ...]]:
    """Every message: its text, or its singular and its plural."""
    for file in sorted((LOCALES / _COMPLETE).glob("*.po")):
        if domains is None or file.stem in domains:
            yield from (_forms(each.id) for each in _read(file.read_bytes(), file.name, _COMPLETE) if each.id)


def spoken_by(extensions: Iterable[str]) -> Messages:
    """Those of the current messages that a calculator may need, in a game that uses these extensions."""
    if not (messages := current().messages):
        return {}
    others = {forms[0] for forms in english()} - {forms[0] for forms in english({"core", *extensions})}
    return {key: forms for key, forms in messages.items() if key not in others}


def theme_words() -> dict[str, str]:
    """The translations that the theme's templates look up. Empty in plain English."""
    return {key: forms[0] for key, forms in current().messages.items()}


def script_words() -> bytes:
    """`assets/js/words.js`, which gives the scripts theirs."""
    language = current()
    wanted = (forms[0] for forms in english({"scripts"}))
    messages = {key: language.messages[key] for key in wanted if key in language.messages}
    words = json.dumps({"plurals": language.plurals, "messages": messages})
    return f"self.rulebinderWords = {words};\n".encode()


def locale_of(code: str) -> Locale | None:
    """What Babel knows of a language, if anything."""
    try:
        return Locale.parse(code.replace("-", "_"))
    except (UnknownLocaleError, ValueError):
        return None


@lru_cache(maxsize=64)
def _read(data: bytes, name: str, code: str) -> Catalog:
    try:
        return read_po(StringIO(decode(data)), locale=locale_of(code), abort_invalid=True)
    except PoFileError as error:
        raise BadContent([Mistake(Place(name, error.lineno + 1), "This line is not gettext's.")]) from None
    except Unreadable as error:
        raise BadContent([Mistake(Place(name), error.message)]) from None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text or ())


def _numbered(english: tuple[str, ...], plurals: str) -> tuple[str, ...]:
    """An English singular and plural as the forms of a language."""
    forms = range(int(max(plurals)) + 1) if len(english) > 1 else [int(plurals[1])]
    return tuple(english[0] if form == int(plurals[1]) else english[-1] for form in forms)


def _plurals(catalogue: Catalog) -> str:
    form = c2py(catalogue.plural_expr)
    return "".join(str(form(count)) for count in range(200))


def _translations(catalogue: Catalog, name: str, plurals: str) -> Messages:
    """Its messages, with their forms numbered as in `plurals`: catalogues of one language differ in that."""
    own = _plurals(catalogue)
    places = [int(own[plurals.find(str(form))]) for form in range(int(max(plurals)) + 1)]
    found: Messages = {}
    mistakes = []
    for message in catalogue:
        source, forms = _forms(message.id), _forms(message.string)
        if message.pluralizable and forms:
            forms = tuple(forms[min(at, len(forms) - 1)] for at in places)
        if not message.id or message.fuzzy or not forms or not all(forms):
            continue
        known = {*_FIELD.findall("".join(source)), *(["{count}"] if message.pluralizable else [])}
        text = "".join(forms)
        if strays := [*(set(_FIELD.findall(text)) - known), *set(_FIELD.sub("", text)) & set("{}")]:
            advice = f" It has {', '.join(sorted(known))}." if known else ""
            cause = f"“{strays[0]}” is no field of this message.{advice}"
            mistakes.append(Mistake(Place(name, message.lineno or 1), cause))
        found[source[0]] = forms
    if mistakes:
        raise BadContent(mistakes)
    return found


def _reworded(text: str, words: Mapping[str, str], code: str) -> str:
    """A message with some words changed, in their case, and in the plural where that is an added s."""
    changes = {f"{old}s": f"{new}s" for old, new in words.items()} | dict(words)
    changes = {old.casefold(): new for old, new in changes.items()}
    either = "|".join(map(re.escape, sorted(changes, key=len, reverse=True)))

    def change(found: re.Match[str]) -> str:
        if not found["word"]:
            return found[0]
        new = changes[found["word"].casefold()].replace("{", "").replace("}", "")
        new = capital(new) if found["word"][0].isupper() else new
        if found["article"]:
            starts_open = new[:1].lower() in "aeiou" and not new.lower().startswith(("uni", "us", "eu"))
            return f"{found['article'][0]}{'n' * starts_open} {new}"
        return new

    article = r"(?P<article>an? )?" if code.startswith("en") else "(?P<article>)"
    return re.sub(rf"\{{[^{{}}]*\}}|\b{article}(?P<word>{either})\b", change, text, flags=re.IGNORECASE)
