"""What imported data means by the ways in which it writes profiles."""

import re
from collections.abc import Iterable, Mapping

from rules_py.attacks.model import AttackGame
from rules_py.lists.game_profile import matches
from rules_py.lists.model import Profile
from rules_py.lists.profile_tables import ProfileRow, ProfileTable
from rules_py.lists.tree import Node
from rules_py.names import fold

Held = tuple[Node, Profile]
#: An ability whose whole text is its number.
FIGURE = re.compile(r"\d{1,2}\+?")
_BONUS = re.compile(r"\(\+(\d{1,2})\)")
_BRIEF = 40
#: What data puts before each profile of a weapon that has several.
MARKS = "➤►▶>•*- "


def is_figures(profile: Profile) -> bool:
    """Whether it could be a stat line."""
    row = ProfileRow(profile.name, 1, tuple(profile.values.values()))
    return not (profile.rule or ProfileTable(profile.kind, tuple(profile.values), (row,)).prose)


def is_about_holder(held: Held) -> bool:
    """Whether it is more columns for a unit, such as its troop type, and no ability."""
    node, profile = held
    if profile.rule or not (node.is_unit or node.own_size):
        return False
    brief = all(len(each) <= _BRIEF for each in profile.values.values())
    return bool(profile.values) and brief and fold(profile.name) in (fold(node.name), fold(profile.kind))


def with_part(stats: Mapping[str, str], part: Mapping[str, str]) -> dict[str, str]:
    """A mount or a crew gives the stats that the model lacks, and adds those that it writes as `(+1)`."""
    found = dict(stats)
    for column, value in part.items():
        own = found.get(column, "")
        if (more := _BONUS.fullmatch(value)) and own.isdecimal():
            found[column] = str(int(own[:9]) + int(more[1]))
        elif not fold(own):
            found[column] = value
    return found


def row_of(held: Held) -> ProfileRow:
    """As the stat line reads it."""
    node, profile = held
    values = () if profile.rule else tuple(profile.values.values())
    return ProfileRow(profile.name, 1, values, frozenset({node.selection.choice}))


def ability_name(game: AttackGame, ability: Profile, beside: Iterable[Profile]) -> str:
    """With its number. A rule that another ability grants only sometimes has that one's name too."""
    name, text = " ".join(ability.name.split()), " ".join(ability.values.values()).strip()
    if FIGURE.fullmatch(text) and text not in name:
        return f"{name} {text}"
    qualifiers = [words for each in game.game_profile.ability_stats for words in each.qualified_by]
    for other in beside if ability.rule and qualifiers else ():
        for sentence in () if other.rule else " ".join(other.values.values()).split("."):
            if f" {fold(name)} " in f" {fold(sentence)} " and matches(sentence, qualifiers):
                return f"{name} ({other.name})"
    return name


def weapon_name(profile: str) -> str:
    """What the profiles of one weapon share: `Plasma gun`, of `Plasma gun - supercharge`."""
    name = profile.lstrip(MARKS)
    stem = re.split(r" [-–—]|[-–—] | \(|: ", name)[0]
    return "" if stem == name != profile else fold(stem)
