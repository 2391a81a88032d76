"""Decks as lines of text: MTGO, Arena, Moxfield, `SB:` lines, `.dec` and `.dck`."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rules_py.constructed.card_names import KnownCards
from rules_py.constructed.decklist import Decklist, Unread
from rules_py.constructed.formats.card_line import NO_COUNT, own_card, read_card
from rules_py.constructed.formats.zones import Found, Zone, gathered, is_category, zone_named
from rules_py.language import later
from rules_py.wording import say

MAX_LINE = 500

_TITLE_OR_CARD = later(
    "This could be a title or a card. Put “//” before a title, or “Deck” above the first card."
)
_COMMENT = ("//", "#", ">", "```")
_NAME = re.compile(r"(?:deck ?)?(?:name|title)(?: ?[:=] ?| )(.+)", re.I)
_TALLY = re.compile(r"^\d+ (?=\D)|[(\[]? ?\d+(?: cards?)? ?[)\]]?:?$", re.I)
_SECTION = re.compile(r"\[[^\]]+\]")
#: How XMage's editor stacks the cards, who made the deck, and Excel's line that names a separator.
_NO_CARDS = re.compile(r"LAYOUT (MAIN|SIDEBOARD):|AUTHOR:|sep=.?$")
_OWN_CATEGORY = re.compile(r"\D+ \((\d{1,3})\):?")


@dataclass
class _Reader:
    """What is known part of the way down the text."""

    lines: list[str]
    known: KnownCards | None
    name: str = ""
    zone: Zone = "main"
    read: list[Found | Unread] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    #: The lines on which headings stand.
    headings: set[int] = field(default_factory=set)
    cards_in_zone: bool = False
    #: Whether the zone is itself divided into categories, so that one does not end it.
    divided: bool = False
    sideboard_named: bool = False
    #: Whether this is the part in which Forge keeps `Key=value` lines.
    in_metadata: bool = False

    def take(self, number: int, line: str) -> None:
        """Reads the next line."""
        text = " ".join(line.split())
        bare = text.lstrip("/#> ")
        if _SECTION.fullmatch(text):
            self.in_metadata = text.lower() == "[metadata]"
        if _NO_CARDS.match(text):
            return
        if len(text) > MAX_LINE or len(line) > 2 * MAX_LINE:
            if text and not text.startswith(_COMMENT):
                self.read.append(
                    Unread(number, text, say("The line is longer than {most} characters.", most=MAX_LINE))
                )
        elif _is_blank(text):
            if self.zone in ("commander", "companion") and self.cards_in_zone:
                self._enter("main")
        elif own := own_card(number, text, self.zone, self.known):
            self.cards_in_zone = True
            self.read.append(own)
        elif not self.read and (named := _NAME.fullmatch(bare)):
            self.name = named[1]
        elif self.in_metadata and re.match(r"[^\d=][^=]*=", text):
            return
        elif self._heading(bare):
            self.headings.add(number)
        elif not text.startswith(_COMMENT):
            self._card(number, line)

    def _enter(self, zone: Zone) -> None:
        self.zone, self.cards_in_zone, self.divided = zone, False, False
        self.sideboard_named |= zone == "side"

    def _heading(self, text: str) -> bool:
        label = _TALLY.sub("", text.strip("*=-_ "))
        if zone := zone_named(label):
            self._enter(zone)
        elif is_category(label):
            self._category()
        else:
            return text.lower() in ("about", "[metadata]")
        return True

    def _category(self) -> None:
        self.divided |= not self.cards_in_zone
        if self.zone != "side" and not self.divided:
            self._enter("main")

    def _card(self, number: int, line: str) -> None:
        found = read_card(number, line, self.zone, self.known)
        if isinstance(found, Unread) and not self._is_own_category(number, found.text):
            found = self._without_count(found)
        if isinstance(found, Found):
            self.cards_in_zone = True
            self.read.append(found)
        elif self._is_own_category(number, found.text):
            self._category()
            self.headings.add(number)
        elif self._is_title(found.text) and found.reason != _TITLE_OR_CARD:
            self.name = self.name or found.text.strip(",; ")
            self.notes.append(
                say(
                    "Line {line}, “{text}”, is read as a title and not as a card.",
                    line=number,
                    text=found.text,
                )
            )
        else:
            self.read.append(found)

    def _without_count(self, line: Unread) -> Found | Unread:
        """A line that names a card is one copy of it. Where it could as well be a title, it is not read."""
        found = read_card(line.number, f"1 {line.text.lstrip('-*• ')}", self.zone, self.known)
        if not self.known or isinstance(found, Unread) or line.reason != NO_COUNT:
            return line
        name, below = found.name, self._below(line.number, blank=True)
        if self._is_title(line.text):
            # Decks are named after cards, and half of a split card is an everyday word, such as “Burn”.
            if zone_named(below) or (
                self.known.named(name) and not self.known.whole(name) and " " not in name
            ):
                return line
            if not self.known.named(name):
                return replace(line, reason=_TITLE_OR_CARD) if self.known.near(name, 0.85) else line
            if _is_blank(below):
                return replace(line, reason=_TITLE_OR_CARD)
        elif not self.known.named(name):
            return line
        self.notes.append(
            say("Line {line} has no count, and is read as one {name}.", line=line.number, name=found.name)
        )
        return found

    def _below(self, number: int, blank: bool = False) -> str:
        """The next line, or the next that is not blank."""
        return next((each.strip() for each in self.lines[number : number + 50] if blank or each.strip()), "")

    def _is_title(self, text: str) -> bool:
        on_top = not self.read and not self.headings and len(self.notes) < 3
        # A mistyped card starts with its count; a title may start with a year.
        return on_top and not re.match(r"(?i:SB:)|[-xX]?(?!(19|20)\d\d\b)\d", text)

    def _is_own_category(self, number: int, text: str) -> bool:
        """`Ramp:` is a heading. So is `Ramp (8)` if eight cards follow: `Sinkhole (4)` may be a card."""
        below = self._below(number)
        if _SECTION.fullmatch(text) and (not below or _SECTION.fullmatch(below)):
            return True  # One of Forge's sections, with nothing in it.
        if re.search(rf"\[{re.escape(text)}[,{{\]]", below):
            return True  # Archidekt repeats a heading on each of its cards.
        tally = _OWN_CATEGORY.fullmatch(text)
        if not tally:
            return text.endswith(":") and not re.search(r"(?i)\d|side|board", text)
        total = 0
        for line in filter(str.strip, self.lines[number : number + 200]):
            found = read_card(number, line[:MAX_LINE], "main")
            if isinstance(found, Unread):
                break
            total += found.count
        return total == int(tally[1])


def read_text(text: str, known: KnownCards | None = None) -> Decklist:
    """The deck in lines of text."""
    reader = _Reader(text.translate(dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))).split("\n"), known)
    for number, line in enumerate(reader.lines, 1):
        reader.take(number, line)
    if not reader.sideboard_named and all(e.zone != "side" for e in reader.read if isinstance(e, Found)):
        _divide_at_blank(reader)
    return gathered(reader.name, "text", reader.read, reader.notes)


def _is_blank(line: str) -> bool:
    return not line.strip().strip('-=_,;" \t')


def _divide_at_blank(reader: _Reader) -> None:
    """Where nothing names a sideboard, the one gap between two blocks of cards starts it."""
    main = [
        each.number
        for each in reader.read
        if (each.reason != _TITLE_OR_CARD if isinstance(each, Unread) else each.zone == "main")
    ]
    if not main or any(main[0] < heading < main[-1] for heading in reader.headings):
        return
    gaps = {below: sum(map(_is_blank, reader.lines[above : below - 1])) for above, below in pairwise(main)}
    # In double-spaced text, only a wider gap divides.
    usual = min(gaps.values()) if len(gaps) > 1 else 0
    starts = [number for number, gap in gaps.items() if gap > usual]
    if len(starts) == 2 and len(main) > 10 and starts[0] == main[1] == reader.read[1].number:
        # “8 Rack”, alone above a deck and its sideboard.
        reader.read[0] = Unread(main[0], reader.lines[main[0] - 1].strip(), _TITLE_OR_CARD)
        del starts[0]
    # Deckstats heads each category with a comment.
    if starts and all(n > 1 and re.match(r"//\w", reader.lines[n - 2]) for n in (main[0], *starts)):
        reader.notes.append(say("No block is headed “Sideboard”, so all count as the main deck."))
    elif len(starts) == 1:
        reader.read = [
            replace(each, zone="side")
            if isinstance(each, Found) and each.zone == "main" and each.number >= starts[0]
            else each
            for each in reader.read
        ]
        reader.notes.append(
            say("The sideboard is taken to start after the blank line, at line {line}.", line=starts[0])
        )
    elif any(gaps.values()):
        reader.notes.append(
            say(
                "Several blank lines divide the cards, so all count as the main deck. "
                "Put “Sideboard” above a sideboard."
            )
        )
