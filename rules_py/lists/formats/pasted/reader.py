"""Reading another program's text. What a line is follows from the names in the data, not from its indent."""

import re
from dataclasses import replace
from decimal import Decimal
from difflib import SequenceMatcher
from itertools import count

from rules_py.errors import Ambiguous, Unreadable
from rules_py.lists.army import ArmyList, OwnEntry, Selection, UnreadLine
from rules_py.lists.changes import considered, is_hidden, settle
from rules_py.lists.edits import usual_limits
from rules_py.lists.formats import has_rosters
from rules_py.lists.formats.json_list import check_length, checked
from rules_py.lists.formats.paste import (
    FOOTER,
    FRAME,
    faction_in,
    factions_by_name,
    lines_of,
    second_list,
    split,
)
from rules_py.lists.formats.pasted.counts import doubt_of_choices, recounted
from rules_py.lists.formats.pasted.forces import Force, offered
from rules_py.lists.formats.pasted.header import Header, read_header
from rules_py.lists.formats.pasted.implied import from_summary, joined, size_for
from rules_py.lists.formats.pasted.models import MAX_MODELS
from rules_py.lists.formats.pasted.readings import readings, with_brackets_read
from rules_py.lists.formats.pasted.shapes import Shape
from rules_py.lists.formats.pasted.units import Unit
from rules_py.lists.formats.pasted.words import MAX_LINE_LENGTH, Line, key_of, line_of, mentions
from rules_py.lists.game import ListGame
from rules_py.lists.game_profile import matches
from rules_py.lists.tree import grow, list_rules
from rules_py.names import Matcher
from rules_py.wording import number, say

#: A plus sign that no other closes is a bullet.
_MARKED = re.compile(r"#|\+(?:\+|.*\+$)|--|==")


def read_pasted(game: ListGame, text: str) -> ArmyList:
    """The list in a text. What is not understood is kept in its `unread`."""
    lines = [line_of(*each) for each in lines_of(text)]
    lists = [first for first, piece in split(game, text) if _has_prices(piece)]
    if len(lists) > 1:
        raise Ambiguous(second_list(lists[1]))
    header = read_header(game, lines)
    army = ArmyList(name=header.name, faction=header.faction, stated=header.total, edition=game.date)
    reader = _Reader(game, army, header)
    for line in header.rest if header.faction else ():
        reader.read(line)
    if not reader.units:
        raise Unreadable(say("This is not an army list: no line names a unit of {game}.", game=game.name))
    return reader.finished()


def _has_prices(text: str) -> bool:
    return any(line_of(*each).price is not None for each in lines_of(text))


class _Reader:
    def __init__(self, game: ListGame, army: ArmyList, header: Header) -> None:
        self.game, self.army, self.header = game, army, header
        self.cost = list_rules(game).costs[0].id
        self.keys, self.matcher, self.factions = count(1), Matcher(), factions_by_name(game)
        self.root = self.force = Force(settle(grow(game, army))[0])
        self.headings = {key_of(each.name) for each in game.list_index.categories.values()}
        #: Programs write texts only for imported games. Elsewhere, words in capitals may be a unit.
        self.from_app = has_rosters(game)
        for shape in () if self.from_app else self.root.shapes:
            self.headings |= {*map(key_of, (shape.group.offer.name, *shape.option.tags))}
        self.units: list[Unit] = []
        #: The unit whose lines are being read; None under one that the data lacks.
        self.unit: Unit | None = None
        self.unread: dict[int, UnreadLine] = {}
        #: Units that stand under one heading as joined.
        self.groups: list[list[Unit]] = [[]]
        self.joining = False
        self.spent = Decimal(0)
        self.summary: list[Line] = []
        forces = [each for each in self.root.shapes if each.option.force]
        # The kind of force may be named below the settings that it holds.
        usual = next((each for each in forces if not each.hidden), None)
        inner = {each.keys for each in offered(usual.node) if each.option.force} if usual else set()
        named = (each for line in header.rest[:20] if (each := self._force_named(self.root, line)))
        self.first = next((each for each in named if each.keys not in inner), usual)
        if self.first:
            self.force = self.root.open(self.first, next(self.keys))

    def _fail(self, line: Line, reason: str) -> None:
        before = self.unread[line.number].reason if line.number in self.unread else ""
        reason = before if reason in before or len(before) > 400 else f"{before} {reason}".strip()
        self.unread[line.number] = UnreadLine(line.number, line.text[:MAX_LINE_LENGTH], reason)

    def _lose(self, line: Line, words: str, known: list[Shape]) -> None:
        self._fail(
            line, say("“{name}” is not among the choices here.", name=words) + self._hint(words, known)
        )

    def _hint(self, words: str, known: list[Shape]) -> str:
        meant = self.matcher.near(words, [each.option.name for each in known if not each.option.force])
        is_other = meant and key_of(meant) != key_of(words)
        return " " + say("Did you mean “{name}”?", name=meant) if is_other else ""

    def read(self, line: Line) -> None:
        """Take in the next line."""
        profile = self.game.game_profile
        if not self.from_app and key_of(line.name) in self.headings and not self._find(line.name):
            after = line_of(line.number, line.text.partition(":")[2].strip())  # `Leader: Captain`
            line = replace(after, text=line.text) if self._named_unit(after) else line
        if len(line.text) > MAX_LINE_LENGTH:
            self._fail(line, say("This line is longer than {most} characters.", most=number(MAX_LINE_LENGTH)))
        elif any(int(each) > MAX_MODELS for each in re.findall(r"\b(\d{3,4}) ?(?:[x×] |with )", line.body)):
            self._fail(line, say("A line may count at most {most} models or choices.", most=MAX_MODELS))
        elif not key_of(line.body) or FOOTER.match(line.text) or FRAME.match(line.text):
            return
        elif line.number in self.header.framed:
            self._summary(line)
        elif matches(line.body, profile.text_remarks):
            return
        elif matches(line.body, profile.text_joins):
            self.groups.append([])
            self.joining = True
        elif not (self._inside_unit(line) or self._unit(line) or self._force(line) or self._setting(line)):
            self._other(line)

    def _summary(self, line: Line) -> None:
        """A framed header repeats the list, and adds the settings."""
        if not (line.rest and self.force.find(line.name) and self._unit(line)):
            self.summary.append(line)

    def _inside_unit(self, line: Line) -> bool:
        if not self.unit or line.tag or (line.text.startswith(("#", "+")) and _MARKED.match(line.text)):
            return False
        if self.unit.shape in self.force.settings and not line.inner:
            return False
        if (other := self._find(line.name)) and (line.price is not None or not (line.inner or line.count)):
            # A model may have its unit's name, and a price too, but then the unit has no models yet.
            like = other[1] is self.unit.shape
            if not line.inner or (self.unit.line.inner and (like or not self.unit.knows(line))):
                return False
        if not self.unit.knows(line) or ((named := self._named_unit(line)) and not self.unit.holds(*named)):
            return False
        self._check_counts(line)
        self.unit.add(line)
        return True

    def _named_unit(self, line: Line) -> tuple[Line, Shape] | None:
        return next(
            ((each, found[1]) for each, _ in readings(line) if (found := self._find(each.name))), None
        )

    def _check_counts(self, line: Line) -> None:
        if self.unit and (doubt := doubt_of_choices(self.unit, line)):
            self._fail(line, doubt)

    def _find(self, name: str) -> tuple[Force, Shape] | None:
        found, force = None, self.force
        while shape := force.find(name):
            found = found or (force, shape)
            if force.lists(shape):
                return force, shape
            force = force.outer or force
            if force is self.root:
                break
        return found

    def _unit(self, line: Line) -> bool:
        for each, is_guess in readings(line):
            found = self._find(each.name)
            if not found or (not each.rest and self._is_heading(line, strictly=True)):
                continue
            each = with_brackets_read(each, found[1].option.name, found[1].option.aliases)
            # `Captain with Jump Pack` may be a unit that the data lacks, and `Captain with Sword` a choice.
            named = [mention.key for mention in mentions(each.rest, found[1].known)]
            is_under = line.inner and self.unit and not self.unit.line.inner
            if is_guess and self.from_app and (not all(named[:1]) or is_under):
                continue
            if each.count == 0:
                self.unit = None
                return True
            self._add(*found, each, each.rest)
            assert self.unit
            self.unit.uniform = each.count != line.count
            if found[1] not in found[0].settings:
                self.unit.line, doubt = recounted(self.unit)
                self.spent += (self.unit.line.price or 0) - (each.price or 0)
                if doubt:
                    self._fail(line, doubt)
            self._check_counts(line)
            return True
        return False

    def _add(self, force: Force, shape: Shape, line: Line, choices: str) -> None:
        check_length(len(self.units))
        if shape.hidden and shape not in force.settings:
            hidden = is_hidden(considered(force.node, shape.group.offer, shape.option.id))
            if hidden and (switch := force.top.switch_for(shape)):
                self._add(force.top, switch[0], line_of(line.number, ""), switch[1])
        self.spent += line.price or 0
        again = (each for each in force.units if isinstance(each, Unit) and each.shape is shape)
        self.unit = next(again, None) if shape in force.settings else None
        if not self.unit:
            self.unit = Unit(shape, line, from_app=self.from_app)
            force.units.append(self.unit)
            self.units.append(self.unit)
            self.groups[-1] += [self.unit] * (self.joining and shape not in force.settings)
        self.unit.name(line, choices)
        if shape in force.settings:
            force.set_up(self.unit)

    def _force_named(self, outer: Force, line: Line) -> Shape | None:
        name = re.sub(r"^FORCE\W+| \d{1,2}$", "", line.name.strip("+ "))
        aliases = self.game.game_profile.text_forces
        alias = next((each for pattern, each in aliases.items() if matches(name, [pattern])), "")
        # “General's Regiment” is a regiment.
        names = () if line.count else (name, line.body, alias, re.sub(r"^\w+['’]s ", "", name))
        return next(filter(None, (outer.find(each, force=True) for each in names)), None)

    def _force(self, line: Line) -> bool:
        brackets = re.findall(r"\(([^()]+)\)", line.name)
        faction = next((found for each in brackets if (found := faction_in(each, self.factions)[0])), "")
        outers = [self.force]
        while outers[-1].outer:
            outers.append(outers[-1].outer)
        for outer in outers:
            if shape := self._force_named(outer, line):
                first, self.first = (
                    self.first if outer is self.root else None,
                    self.first if outer.outer else None,
                )
                self.force = outer.inner[0] if shape is first else outer.open(shape, next(self.keys), faction)
                self.unit, self.joining = None, False
                return True
        return False

    def _setting(self, line: Line) -> bool:
        top = self.force.top
        bare = re.sub(r"\([^()]*\)", "", line.name)
        for text in (line.body, bare, line.rest):
            if not (line.inner and self.unit) and (shape := top.setting(text)):
                # A size states its limit, and no price.
                priced = any(each.price for each in shape.choices)
                self._add(top, shape, line if priced else replace(line, price=None), text)
                return True
        return False

    def _is_heading(self, line: Line, *, strictly: bool = False) -> bool:
        if line.count or line.rest:
            return False
        if _MARKED.match(line.text):
            return True
        unpriced = line.price is None and not line.inner and not strictly
        return unpriced and ((self.from_app and line.name.isupper()) or key_of(line.name) in self.headings)

    def _other(self, line: Line) -> None:
        forces = [each.option.name for each in self.force.top.shapes if each.option.force]
        meant = self.matcher.near(line.name, forces) if not (line.inner or line.count) else None
        if meant and SequenceMatcher(None, key_of(meant), key_of(line.name)).ratio() > 0.9:
            # The data may spell a force otherwise than the app does.
            self._force(replace(line, name=meant, body=meant))
        elif self._is_heading(line):
            self.unit, self.joining = None, False
        elif (
            line.name and line.price is not None and (not line.inner or (self.unit and self.unit.line.inner))
        ):
            self._lose(line, line.name, self.force.shapes)
            self.unit = None
            if any(each.shape not in self.force.settings for each in self.units) or line.price < (
                self.army.stated or line.price + 1
            ):
                own = OwnEntry(name=line.name, costs={self.cost: line.price}, tags=("unit",))
                self.force.units.append(Selection(key=0, own=own))
                self.spent += line.price
        elif line.name and self.unit and self.unit.shape not in self.force.settings:
            self.unit.add(line)
        else:
            hint = self._hint(line.name, self.force.shapes)
            self._fail(line, say("This is not a unit or a choice that is known here.") + hint)

    def finished(self) -> ArmyList:
        """The list, once every line is in."""
        for line, words in from_summary(self.summary, self.units):
            self._lose(line, words, [])
        for force in self.root.inner[:1]:
            if size := size_for(force, self.header.limit or self.header.total or self.spent):
                self._add(force, size[0], line_of(0, size[1]), size[1])
        keys: dict[Unit, int] = {}
        selections = self.root.fitted(self.keys, keys).children
        for unit in self.units:
            for line, words in unit.lost:
                inside = [each for shape in unit.shape.choices for each in (shape, *shape.choices)]
                self._lose(line, words, inside + self.root.shapes)
        limits = {self.cost: self.header.limit} if self.header.limit else {}
        army = checked(
            replace(self.army, selections=selections, limits={**usual_limits(self.game), **limits})
        )
        for group in (each for each in self.groups if len(each) > 1):
            army, alone = joined(self.game, army, [keys[each] for each in group])
            for unit in (each for each in group if keys[each] in alone):
                self._fail(unit.line, say("It cannot join the units that it is listed with."))
        total = self.header.total
        return replace(
            army,
            unread=tuple(self.unread[each] for each in sorted(self.unread)),
            incomplete=total != self.spent if total is not None else bool(self.unread),
        )
