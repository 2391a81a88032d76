"""Decks as XML: MTGO's `.dek` and Cockatrice's `.cod`."""

# The parser itself: the `xml` package around it would only add to the browser's download.
import pyexpat
import re
from dataclasses import dataclass, field

from rules_py.errors import Unreadable
from rules_py.magic.decklist import Decklist, Unread
from rules_py.magic.formats.zones import Found, Zone, card, gathered, zone_named

MAX_DEPTH = 100

_FORMS = {"deck": "MTGO .dek", "cockatrice_deck": "Cockatrice"}
_SIDEBOARD: dict[str, Zone] = {"true": "side", "1": "side", "false": "main", "0": "main"}


@dataclass
class _Reader:
    """What is known part of the way through the document."""

    parser: "pyexpat.XMLParserType"
    #: The blank lines above the document, which the parser does not allow.
    skipped: int
    form: str = ""
    name: str = ""
    open_tags: list[tuple[str, Zone | None]] = field(default_factory=list)
    read: list[Found | Unread] = field(default_factory=list)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        """Opens an element."""
        number = self.parser.CurrentLineNumber + self.skipped
        if len(self.open_tags) >= MAX_DEPTH:
            raise Unreadable(f"Line {number}: the XML is nested too deeply. The limit is {MAX_DEPTH} levels.")
        kind = tag.lower()
        if not self.open_tags:
            if kind not in _FORMS:
                raise Unreadable(f"This is not an MTGO or Cockatrice deck: it starts with <{tag[:40]}>.")
            self.form = _FORMS[kind]
        values = {key.lower(): value for key, value in attributes.items()}
        zone: Zone | None = self.open_tags[-1][1] if self.open_tags else "main"
        if kind == "zone":
            zone = zone_named(values.get("name", ""))
        elif "sideboard" in values:
            zone = _SIDEBOARD.get(values["sideboard"].strip().lower())
        self.open_tags.append((kind, zone))
        if kind in ("card", "cards") or "quantity" in values or "number" in values:
            text = "<" + " ".join([tag, *(f'{key}="{value}"' for key, value in attributes.items())]) + ">"
            count = values.get("quantity", values.get("number", ""))
            self.read.append(
                card(number, text, values.get("name", ""), count, zone)
                if zone
                else Unread(number, text, "The card is in neither the main deck nor the sideboard.")
            )

    def end(self, _tag: str) -> None:
        """Closes an element."""
        self.open_tags.pop()

    def characters(self, text: str) -> None:
        """Takes the text between tags."""
        if self.open_tags[-1][0] == "deckname":
            self.name += text


def looks_like_xml(text: str) -> bool:
    """Whether the text starts with a tag or a declaration."""
    return bool(re.match(r"\s*<[?!A-Za-z]", text))


def read_xml(text: str) -> Decklist:
    """The deck in an XML document, whatever encoding it declares: the text is decoded already."""
    document = text.lstrip()
    parser = pyexpat.ParserCreate("utf-8")
    reader = _Reader(parser, skipped=text[: len(text) - len(document)].count("\n"))
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.characters
    try:
        parser.Parse(document.encode(), True)
    except pyexpat.ExpatError as error:
        cause = pyexpat.ErrorString(error.code)
        raise Unreadable(
            f"Line {error.lineno + reader.skipped}: the XML is damaged or cut short ({cause}). "
            "Export the deck again."
        ) from None
    return gathered(" ".join(reader.name.split()), reader.form, reader.read)


def _refuse_doctype(*_declaration: object) -> None:
    raise Unreadable("The file has a DOCTYPE. Decks need no DTD or entities, and none is read.")
