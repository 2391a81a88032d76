"""One weapon against one target: what the names in formulas stand for, and which effects are in play."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from rules_py.attacks.fighters import Fighter, Volley
from rules_py.attacks.formulas import MOST_RESULT, Result, parsed, value_of
from rules_py.attacks.model import AttackGame, AttackRules, Effect, Value
from rules_py.dice.chances import Roll
from rules_py.errors import RuleError, Unreadable
from rules_py.names import fold
from rules_py.wording import say

SIDES = ("weapon", "attacker", "target")
#: What data writes for a stat that there is none of.
_NONE = frozenset({"", "n a", "na", "none"})
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
#: What follows a figure and says nothing of its size: `3+`, `4+*`, `6"`, `30 cm`, `2.0`.
_TRAILING = re.compile(r"""(?<=\d)(?:[.,]00?)?\s*(?:\++|["”″]|cm)?\**$""")
#: A roll with a footnote, which holds only sometimes.
_STARRED = re.compile(r"\d\+\*(?!\*)")
_PLACE = re.compile(r"\{(\w+)\}")


def attack_rules(game: AttackGame) -> AttackRules:
    """The game's rules of attack, which it must have."""
    if game.attack is None:
        raise Unreadable(say("{game} does not describe its attacks.", game=game.name))
    return game.attack


@dataclass(slots=True)
class Situation:
    """The names of formulas. What it is asked is noted in `read`."""

    game: AttackGame
    sides: Mapping[str, Fighter]
    #: `models`, `targets`, the switches that are on, and for an effect its `{x}` and `value`.
    known: Mapping[str, Result]
    #: The ids of the steps at which this die was critical.
    critical: frozenset[str] = frozenset()
    #: The rule whose figures `{name}` means.
    rule: str = ""
    read: set[str] = field(default_factory=set)

    def result(self, formula: str) -> Result:
        """What a formula comes to; nothing if there is none."""
        return value_of(parsed(formula), self) if formula else None

    def holds(self, formula: str) -> bool:
        """Whether a condition holds, as none does."""
        return not formula or bool(self.result(formula))

    def amount(self, formula: str) -> int | Roll | None:
        """A formula's number or dice."""
        found = self.result(formula)
        if isinstance(found, str):
            raise Unreadable(say("“{text}” is not a number or dice.", text=found[:60]))
        if isinstance(found, int) and abs(found) > MOST_RESULT:
            raise Unreadable(say("A roll may come to at most {most}.", most=MOST_RESULT))
        return found

    def number(self, formula: str) -> int | None:
        """A formula's plain number."""
        found = self.amount(formula)
        if found is None or isinstance(found, int):
            return found
        raise Unreadable(say("A plain number is needed in place of “{text}”.", text=say("a roll of dice")))

    def value(self, name: str) -> Result:
        """See `Names`."""
        self.read.add(name)
        if name in self.known:
            return self.known[name]
        if name.startswith("{"):
            rule, _, figure = name[1:-1].rpartition(".")
            return int(self.game.figure(rule or self.rule, figure))
        side, _, column = name.partition(".")
        if side == "critical":
            return int(column in self.critical)
        if side in self.sides:
            return self.stat(self.sides[side], column)
        named = self.game.derived(_values).get(name)
        return self._named(named) if named else 0

    def has(self, side: str, keyword: str) -> bool:
        """See `Names`. `A/B` is either. After a column, as in `weapon.R has 'Combat'`, words of its text."""
        wanted = {fold(each) for each in (keyword, *keyword.split("/"))}
        side, _, column = side.partition(".")
        if column == "abilities":
            self.read.update(f"{side} has {each}" for each in wanted)
            return not wanted.isdisjoint(map(fold, self.sides[side].abilities))
        if column:
            text = fold(self.sides[side].columns.get(fold(column), ""))
            if found := any(f" {each} " in f" {text} " for each in wanted):
                self.read.add(f"{side} has {text}")
            return found
        self.read.update(f"{side} has {each}" for each in wanted)
        return not wanted.isdisjoint(self.sides[side].words)

    def stat(self, fighter: Fighter, column: str) -> Result:
        """A column's value. A weapon's may build on its bearer's, as `S+1` and `+1` do."""
        text = fighter.columns.get(fold(column), "")
        borne = fighter is self.sides["weapon"] and self.sides["attacker"].columns.get(fold(column), text)
        if borne and borne != text and text.startswith("+"):
            text = column + text
        try:
            found = _cell(text, self.sides["attacker"] if fighter is self.sides["weapon"] else None)
        except Unreadable:
            found = text
        if isinstance(found, str):
            said = {"column": column.replace("_", " "), "text": text[:60]}
            if fighter.name:
                message = say(
                    "{name} has “{text}” for {column}, which is not a number or dice.",
                    name=fighter.name,
                    **said,
                )
            else:
                message = say("“{text}” for {column} is not a number or dice.", **said)
            raise Unreadable(message)
        return found

    def effects(self) -> Iterator[tuple[Effect, str, Mapping[str, Result]]]:
        """Each effect that a side brings, or that needs none: with the words that did, and their `{x}`."""
        for effect in attack_rules(self.game).effects:
            if not (effect.weapon or effect.attacker or effect.target):
                yield effect, "", {}
            for side in SIDES:
                if patterns := getattr(effect, side):
                    for words in (*self.sides[side].abilities, *self.sides[side].keywords):
                        if (found := captured(patterns, words)) is not None:
                            yield effect, words, found

    def under(
        self, rule: str, more: Mapping[str, Result], critical: frozenset[str] | None = None
    ) -> "Situation":
        """The same, as one rule sees it, and perhaps one die."""
        known = {**self.known, **more} if more else self.known
        marks = self.critical if critical is None else critical
        return Situation(self.game, self.sides, known, marks, rule, self.read)

    def _named(self, value: Value) -> Result:
        if value.table:
            row, column = self.number(value.row), self.number(value.column)
            if row is None or column is None:
                return None
            cells = value.table[min(max(row, 1), len(value.table)) - 1]
            return _cell(cells[min(max(column, 1), len(cells)) - 1], None)
        for condition, formula in value.cases.items():
            if condition == "otherwise":
                return self.result(formula)
            if (met := self.result(condition)) is None or met:
                # A comparison with a stat that is missing decides nothing.
                return met and self.result(formula)
        return self.result(value.formula)


def holds_for(game: AttackGame, formula: str, volley: Volley) -> bool:
    """Whether a test of a weapon and its bearer holds, before there is any target."""
    sides = {"weapon": volley.weapon, "attacker": volley.attacker, "target": Fighter()}
    try:
        return bool(Situation(game=game, sides=sides, known={}).result(formula))
    except RuleError:
        # The odds will name the value that cannot be read.
        return False


def _values(game: AttackGame) -> Mapping[str, Value]:
    return {each.id: each for each in attack_rules(game).values}


@dataclass(frozen=True)
class _Bearer:
    """The names in a stat's own text."""

    fighter: Fighter | None

    def value(self, name: str) -> Result:
        if self.fighter is None or fold(name) not in self.fighter.columns:
            raise Unreadable(name)
        return _cell(self.fighter.columns[fold(name)], None)

    def has(self, side: str, keyword: str) -> bool:
        raise Unreadable(side)


@lru_cache(maxsize=1024)
def _cell(text: str, bearer: Fighter | None) -> Result:
    tidy = _TRAILING.sub("", text.translate(_DASHES).strip())
    if "*" not in tidy and "?" not in tidy and fold(tidy) in _NONE:
        return None
    return value_of(parsed(tidy), _Bearer(bearer))


def is_cell(text: str) -> bool:
    """Whether a table may hold it: a number, dice, or a dash for none."""
    try:
        return not isinstance(_cell(text, None), str)
    except Unreadable:
        return False


def places_in(pattern: str) -> list[str]:
    """The names in a keyword's braces."""
    return _PLACE.findall(pattern)


def _loose(words: str) -> str:
    """Without what data writes in many ways: capitals, brackets, hyphens and the marks of emphasis."""
    spaced = re.sub(r"(?<=[^\W\d])-(?=\s*[^\W\d])|[()\[\]:,*^]", " ", words.translate(_DASHES))
    return " ".join(spaced.casefold().replace("’", "'").split())


@lru_cache(maxsize=512)
def _pattern(pattern: str) -> re.Pattern[str]:
    parts = _PLACE.split(pattern)
    pieces = (
        f"(?P<{part}>.{{1,40}})" if at % 2 else re.escape(_loose(part.strip("- "))).replace(r"\ ", " ?")
        for at, part in enumerate(parts)
    )
    return re.compile(_between(pieces, parts))


def _between(pieces: Iterator[str], parts: list[str]) -> str:
    """Words may run into a place, but two places need a space between them."""
    last = len(parts) - 1
    joined = [" " if 0 < at < last and not piece else piece for at, piece in enumerate(pieces)]
    return "".join(each if at % 2 or not each.strip() else f" ?{each} ?" for at, each in enumerate(joined))


@lru_cache(maxsize=8192)
def captured(patterns: tuple[str, ...], words: str) -> Mapping[str, Result] | None:
    """What the places of the first pattern that fits stand for. One letter names a number or dice."""
    for pattern in () if _STARRED.search(words) else patterns:
        if match := _pattern(pattern).fullmatch(_loose(words[:120])):
            try:
                found = {
                    k: _cell(v, None) if len(k) == 1 else v.strip() for k, v in match.groupdict().items()
                }
            except Unreadable:
                continue
            if all(each is not None for each in found.values()):
                return found
    return None
