"""Decks as lines of text: MTGO, Arena, Moxfield, `SB:` lines and `.dec`."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rules_py.magic.decklist import Decklist, Unread
from rules_py.magic.formats.card_line import read_card
from rules_py.magic.formats.zones import Found, Zone, gathered, is_category, zone_named

MAX_LINE = 500

_COMMENT = ("//", "#", ">", "```")
_NAME = re.compile(r"(?:deck ?)?(?:name|title)(?: ?[:=] ?| )(.+)", re.I)
_TALLY = re.compile(r"^\d+ (?=\D)|[(\[]? ?\d+(?: cards?)? ?[)\]]?:?$", re.I)
_OWN_CATEGORY = re.compile(r"\D+ \((\d{1,3})\):?")


@dataclass
class _Reader:
    """What is known part of the way down the text."""

    lines: list[str]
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

    def take(self, number: int, line: str) -> None:
        """Reads the next line."""
        text = " ".join(line.split())
        bare = text.lstrip("/#> ")
        if len(text) > MAX_LINE or len(line) > 2 * MAX_LINE:
            if text and not text.startswith(_COMMENT):
                self.read.append(Unread(number, text, f"The line is longer than {MAX_LINE} characters."))
        elif _is_blank(text):
            if self.zone in ("commander", "companion") and self.cards_in_zone:
                self._enter("main")
        elif not self.read and (named := _NAME.fullmatch(bare)):
            self.name = named[1]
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
        found = read_card(number, line, self.zone)
        if isinstance(found, Found):
            self.cards_in_zone = True
            self.read.append(found)
        elif self._is_own_category(number, found.text):
            self._category()
            self.headings.add(number)
        elif self._is_title(found.text):
            self.name = self.name or found.text.strip(",; ")
            self.notes.append(f"Line {number}, “{found.text}”, is read as a title and not as a card.")
        else:
            self.read.append(found)

    def _is_title(self, text: str) -> bool:
        on_top = not self.read and not self.headings and len(self.notes) < 3
        # A mistyped card starts with its count; a title may start with a year.
        return on_top and not re.match(r"(?i:SB:)|[-xX]?(?!(19|20)\d\d\b)\d", text)

    def _is_own_category(self, number: int, text: str) -> bool:
        """`Ramp:` is a heading. So is `Ramp (8)` if eight cards follow: `Sinkhole (4)` may be a card."""
        tally = _OWN_CATEGORY.fullmatch(text)
        if not tally:
            return text.endswith(":") and not re.search(r"(?i)\d|side|board", text)
        total = 0
        for line in filter(str.strip, self.lines[number : number + 200]):
            below = read_card(number, line[:MAX_LINE], "main")
            if isinstance(below, Unread):
                break
            total += below.count
        return total == int(tally[1])


def read_text(text: str) -> Decklist:
    """The deck in lines of text."""
    reader = _Reader(text.translate(dict.fromkeys(map(ord, "\ufeff\u200b\u00ad"))).split("\n"))
    for number, line in enumerate(reader.lines, 1):
        reader.take(number, line)
    if not reader.sideboard_named and all(e.zone != "side" for e in reader.read if isinstance(e, Found)):
        _divide_at_blank(reader)
    return gathered(reader.name, "text", reader.read, reader.notes)


def _is_blank(line: str) -> bool:
    return not line.strip().strip("-=_,; \t")


def _divide_at_blank(reader: _Reader) -> None:
    """Where nothing names a sideboard, the one gap between two blocks of cards starts it."""
    main = [each.number for each in reader.read if isinstance(each, Unread) or each.zone == "main"]
    if not main or any(main[0] < heading < main[-1] for heading in reader.headings):
        return
    gaps = {below: sum(map(_is_blank, reader.lines[above : below - 1])) for above, below in pairwise(main)}
    # In double-spaced text, only a wider gap divides.
    usual = min(gaps.values()) if len(gaps) > 1 else 0
    starts = [number for number, gap in gaps.items() if gap > usual]
    if len(starts) == 2 and len(main) > 10 and starts[0] == main[1] == reader.read[1].number:
        # “8 Rack”, alone above a deck and its sideboard.
        reason = "This could be a title or a card. Put “//” before a title, or “Deck” above the first card."
        reader.read[0] = Unread(main[0], reader.lines[main[0] - 1].strip(), reason)
        del starts[0]
    if len(starts) == 1:
        reader.read = [
            replace(each, zone="side")
            if isinstance(each, Found) and each.zone == "main" and each.number >= starts[0]
            else each
            for each in reader.read
        ]
        reader.notes.append(f"The sideboard is taken to start after the blank line, at line {starts[0]}.")
    elif any(gaps.values()):
        reader.notes.append(
            "Several blank lines divide the cards, so all count as the main deck. "
            "Put “Sideboard” above a sideboard."
        )
