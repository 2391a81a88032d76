"""A battle as a list of moves. That is what is stored, so a link can hold only a legal game."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from rules_py.errors import Unreadable
from rules_py.wording import say
from rules_py.yoroni import casualties, effects, reinforcing, stack
from rules_py.yoroni.battle import Battle

#: Its name, the unit's key or the card's place, and a choice.
Move = tuple[str, str, str]


def _join(battle: Battle, unit: str, host: str) -> Battle:
    member = battle.roster.member
    return reinforcing.join(battle, member(unit), member(host) if host else None)


def _tag(battle: Battle, _: str, tag: str) -> Battle:
    return replace(battle, passive_tag="battlefield" if tag == "battlefield" else "always-active")


MOVES: Mapping[str, Callable[[Battle, str, str], Battle]] = {
    "join": _join,
    "tag": _tag,
    "arrive": lambda battle, unit, _: reinforcing.toggle_arrival(battle, battle.roster.member(unit)),
    "command": lambda battle, *_: stack.open_command(battle),
    "add": lambda battle, _, ideal: stack.add(battle, ideal),
    "fill": lambda battle, *_: stack.fill(battle),
    "up": lambda battle, place, _: stack.shift(battle, place, -1),
    "down": lambda battle, place, _: stack.shift(battle, place, 1),
    "take": lambda battle, place, _: stack.shift(battle, place, None),
    "seal": lambda battle, *_: stack.seal(battle),
    "declare": lambda battle, *_: stack.declare(battle),
    "draw": lambda battle, *_: stack.draw(battle),
    "entourage": lambda battle, *_: stack.draw_at_once(battle),
    "activate": lambda battle, unit, choice: effects.activate(battle, battle.roster.member(unit), choice),
    "swap": lambda battle, unit, stand: effects.swap(battle, battle.roster.member(unit), stand),
    "enchant": lambda battle, unit, _: effects.enchant(battle, battle.roster.member(unit)),
    "lose": lambda battle, unit, _: reinforcing.toggle_loss(battle, battle.roster.member(unit)),
    "fall": lambda battle, unit, kind: casualties.change(battle, battle.roster.member(unit), kind, -1),
    "rise": lambda battle, unit, kind: casualties.change(battle, battle.roster.member(unit), kind, 1),
    "rally": lambda battle, unit, _: casualties.toggle_rally(battle, battle.roster.member(unit)),
    "finish": lambda battle, *_: stack.close_actions(battle),
    "give-up": lambda battle, _, ideal: reinforcing.give_up(battle, ideal),
    "next": lambda battle, *_: reinforcing.next_round(battle),
}


def play(battle: Battle, move: Move) -> Battle:
    """The battle after a move, or a `RuleError` that says why there can be none."""
    name, subject, choice = move
    if name not in MOVES:
        raise Unreadable(say("There is no move called “{name}”.", name=name[:30]))
    return MOVES[name](battle, subject, choice)
