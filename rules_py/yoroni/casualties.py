"""A Regiment that is hurt but not destroyed: its fallen Stands, its March, and its one free Rally."""

from dataclasses import replace

from rules_py.errors import Illegal
from rules_py.wording import say
from rules_py.yoroni.battle import Battle
from rules_py.yoroni.roster import Member

MARCH = "modular-march"
ENLIGHTENED = "enlightened"


def march(battle: Battle, regiment: Member) -> int | None:
    """The March of a Modular Regiment's slowest Stand that is left; None for any other unit."""
    left = battle.stands_left(regiment)
    return min((each.march for kind, each in regiment.stands.items() if left[kind]), default=None)


def fewest(regiment: Member, kind: str) -> int:
    """How many Stands of a kind a Regiment keeps until it is destroyed: its Command Stand falls last."""
    return int(kind == next(iter(regiment.stands)))


def change(battle: Battle, regiment: Member, kind: str, by: int) -> Battle:
    """Take a Stand of one kind away (-1), or bring it back (+1)."""
    battle.require_on_table(regiment, MARCH)
    if kind not in regiment.stands:
        raise Illegal(say("{unit} has no such Stand.", unit=regiment.name), rule=MARCH)
    left, listed = battle.stands_left(regiment)[kind] + by, regiment.stands[kind].count
    if left == 0 and fewest(regiment, kind):
        raise Illegal(
            say("The Command Stand falls last. Then mark {unit} as lost.", unit=regiment.name), rule=MARCH
        )
    if not 0 <= left <= listed:
        raise Illegal(
            say("{unit} can have 0 to {most} of those Stands.", unit=regiment.name, most=listed), rule=MARCH
        )
    return replace(battle, fallen={**battle.fallen, (regiment.key, kind): listed - left})


def is_enlightened(regiment: Member) -> bool:
    """Whether it has the rule, as every Modular Regiment does."""
    return bool(regiment.stands) or ENLIGHTENED in regiment.rules


def toggle_rally(battle: Battle, regiment: Member) -> Battle:
    """Mark that a Regiment has used Enlightened, or take the mark back."""
    battle.require_on_table(regiment, ENLIGHTENED)
    if not is_enlightened(regiment):
        raise Illegal(say("{unit} is not Enlightened.", unit=regiment.name), rule=ENLIGHTENED)
    return replace(battle, rallied=battle.rallied ^ {regiment.key})
