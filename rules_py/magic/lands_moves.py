"""What can happen to lands. `make` gives the next position and says what happened, or why it cannot."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from rules_py.errors import Illegal, Unreadable
from rules_py.magic.lands import Combat, Front, Land, Rules, Shares, Table, due
from rules_py.wording import counted, listed

MOST_AMOUNT = 999
MOST_LANDS = 200
LONGEST_NAME = 20


@dataclass(frozen=True)
class Move:
    """Something that happens to one player's lands."""

    kind: str
    seat: int = 0
    #: The land's number; 0 for the player.
    land: int = 0
    amount: int = 0
    #: The seat of the attacker, or of whoever controls the source of damage.
    by: int = 0
    shares: Shares = ()
    counter: str = ""
    #: Where each newly played land enters.
    fronts: tuple[Front, ...] = ()


@dataclass(frozen=True)
class Event:
    """A line of the log, with the id of its rule."""

    text: str
    rule: str
    tone: Literal["", "good", "bad"] = ""


Outcome = tuple[Table, list[Event]]


def make(rules: Rules, table: Table, move: Move) -> Outcome:
    """Make a move, and then the sacrifices that follow from it."""
    if move.kind not in _MOVES:
        raise Unreadable(f"There is no move “{move.kind[:LONGEST_NAME]}”.")
    if not 0 <= move.amount <= MOST_AMOUNT:
        raise Unreadable(f"An amount must be from 0 to {MOST_AMOUNT}, not {move.amount}.")
    if table.winner is not None:
        raise Illegal(f"The game is over: {table.names[table.winner]} has won.", rule="losing")
    if move.kind != "end-combat":
        _check_seat(table, move.seat)
    table, events = _MOVES[move.kind](rules, table, move)
    for land in table.lands:
        if rules.spare_life(land) < 0:
            why = f"{land.poison} poison is too much for {land.life} life" if land.life else "it has no life"
            text = f"{_called(table, land)} is sacrificed: {why}."
            events.append(Event(text, "poison" if land.life else "sacrifice", "bad"))
            table = _without(table, land)
    if table.winner is not None:
        events.append(Event(f"{table.names[table.winner]} wins.", "losing", "good"))
    return table, events


def _check_seat(table: Table, seat: int) -> None:
    if not 0 <= seat < len(table.names):
        raise Unreadable(f"There is no player {seat + 1}.")
    if seat in table.lost:
        raise Illegal(f"{table.names[seat]} is out of the game.", rule="losing")


def _called(table: Table, land: Land) -> str:
    return f"{table.names[land.seat]}’s land {land.number}"


def _without(table: Table, land: Land) -> Table:
    return replace(table, lands=tuple(each for each in table.lands if each.number != land.number))


def _play(rules: Rules, table: Table, move: Move) -> Outcome:
    name = table.names[move.seat]
    if not move.fronts:
        raise Illegal("Put at least one land on a front.", rule="playing-lands")
    if len(move.fronts) > 1 and table.held(move.seat):
        raise Illegal(f"{name} controls a land, so cannot play several at once.", rule="playing-lands")
    if len(table.lands) + len(move.fronts) > MOST_LANDS:
        raise Unreadable(f"The tracker holds at most {MOST_LANDS} lands.")
    new = [Land(n, move.seat, front, rules.start) for n, front in enumerate(move.fronts, table.played + 1)]
    where = listed(
        f"{counted(count, 'land')} on the {front} front"
        for front in ("home", "battle")
        if (count := move.fronts.count(front))
    )
    after = replace(table, lands=(*table.lands, *new), played=new[-1].number, combat=None)
    return after, [Event(f"{name} plays {where}.", "playing-lands")]


def _advance(rules: Rules, table: Table, move: Move) -> Outcome:
    land = table.land(move.seat, move.land)
    if land.front == "battle":
        raise Illegal(f"Land {land.number} is on the battle front, and never moves back.", rule="advancing")
    after = replace(table.having(replace(land, front="battle")), combat=None)
    return after, [Event(f"{_called(table, land)} advances.", "advancing")]


def _spread(table: Table, move: Move, kind: str, sign: int, rule: str) -> tuple[Table, str]:
    """Put on or take off counters as the player splits them, and say where."""
    needed, given = due(table, move.seat, kind, sign * move.amount), sum(n for _, n in move.shares)
    for number, share in move.shares:
        land = table.land(move.seat, number)
        if share < 1:
            raise Unreadable(f"Land {number}’s share must be at least 1.")
        if sign < 0 and share > land.count(kind):
            raise Illegal(f"Land {number} has only {land.count(kind)} {kind}, not {share}.", rule=rule)
        table = table.having(land.plus(kind, sign * share))
    if given != needed:
        raise Illegal(f"The split must add up to {needed}, not {given}.", rule=rule)
    parts = [f"{share} {'on' if sign > 0 else 'from'} land {number}" for number, share in move.shares]
    if needed < move.amount:
        parts.append(f"{move.amount - needed} ignored")
    return table, f"{move.amount} {kind}" + (f": {listed(parts)}." if parts else ".")


def _lose(rules: Rules, table: Table, move: Move) -> Outcome:
    table, what = _spread(table, move, "life", -1, "losing-life")
    return table, [Event(f"{table.names[move.seat]} loses {what}", "losing-life")]


def _gain(rules: Rules, table: Table, move: Move) -> Outcome:
    table, what = _spread(table, move, "life", 1, "gaining-life")
    return table, [Event(f"{table.names[move.seat]} gains {what}", "gaining-life")]


def _pay(rules: Rules, table: Table, move: Move) -> Outcome:
    name, most = table.names[move.seat], max((land.life for land in table.held(move.seat)), default=0)
    if move.amount > most:
        why = f"a payment comes from one land, so {most} is the most"
        raise Illegal(f"{name} cannot pay {move.amount} life: {why}.", rule="paying-life")
    if len(move.shares) > 1:
        raise Illegal("A payment comes from one land, and cannot be split.", rule="paying-life")
    table, what = _spread(table, move, "life", -1, "paying-life")
    return table, [Event(f"{name} pays {what}", "paying-life")]


def _counters(rules: Rules, table: Table, move: Move) -> Outcome:
    name, kind = table.names[move.seat], "poison" if move.kind == "poison" else move.counter
    if not 0 < len(kind) <= LONGEST_NAME:
        raise Unreadable(f"Name the counter in 1 to {LONGEST_NAME} characters, such as “energy”.")
    if kind == "life":
        raise Illegal("Life is gained, lost or paid: use one of those moves.", rule="land-life")
    rule, spent = "poison" if kind == "poison" else "player-counters", move.kind == "spend"
    if spent and move.amount > (total := table.total(move.seat, kind)):
        raise Illegal(f"{name} has only {total} {kind}, not {move.amount}.", rule=rule)
    table, what = _spread(table, move, kind, -1 if spent else 1, rule)
    return table, [Event(f"{name} {'removes' if spent else 'gets'} {what}", rule)]


def _damage(rules: Rules, table: Table, move: Move) -> Outcome:
    _check_seat(table, move.by)
    land = table.land(move.seat, move.land)
    events = [Event(f"{_called(table, land)} takes {move.amount} damage.", "land-life")]
    if (excess := move.amount - land.life) > 0:
        events.append(Event(f"{table.names[move.by]} may scry {excess}.", "excess-damage", "good"))
    return table.having(land.plus("life", -min(move.amount, land.life))), events


def _combat(table: Table, move: Move) -> Combat:
    """The combat that an attack belongs to: a new attacker begins a new one."""
    _check_seat(table, move.by)
    if move.by == move.seat:
        raise Illegal(f"{table.names[move.by]} can attack only an opponent.", rule="attacking-lands")
    return table.combat if table.combat and table.combat.attacker == move.by else Combat(move.by)


def _declared(table: Table, combat: Combat, seat: int, settled: bool) -> Table:
    done = combat.settled | {seat} if settled else combat.settled
    return replace(table, combat=Combat(combat.attacker, combat.defenders | {seat}, done))


def _attack(rules: Rules, table: Table, move: Move) -> Outcome:
    combat = _combat(table, move)
    attacker, name = table.names[move.by], table.names[move.seat]
    if not table.held(move.seat):
        if move.seat in combat.defenders:
            raise Illegal(
                f"{name} had a land when this attack was declared. For a new attack, end the combat first.",
                rule="losing",
            )
        out = replace(_declared(table, combat, move.seat, True), lost=table.lost | {move.seat})
        return out, [Event(f"{attacker} attacks {name}, who has no lands and loses.", "losing", "bad")]
    target = name
    if move.land:
        land = table.land(move.seat, move.land)
        if land.front == "home":
            why = "is on the home front, where it cannot be attacked"
            raise Illegal(f"Land {land.number} {why}.", rule="attacking-lands")
        target = _called(table, land)
    table = _declared(table, combat, move.seat, move.amount > 0)
    table, events = (_damage if move.land else _lose)(rules, table, move) if move.amount else (table, [])
    return table, [Event(f"{attacker} attacks {target}.", "attacking-lands"), *events]


def _capture(rules: Rules, table: Table, move: Move) -> Outcome:
    combat, land = _combat(table, move), table.land(move.seat, move.land)
    attacker, name = table.names[move.by], table.names[move.seat]
    if move.seat in combat.settled:
        raise Illegal(
            f"A capture from {name} comes once a combat, before damage. For a new one, end the combat first.",
            rule="capture",
        )
    if table.lead(move.by, move.seat) < rules.lead:
        ours, theirs = (len(table.held(seat, "battle")) for seat in (move.by, move.seat))
        raise Illegal(
            f"{attacker} needs {rules.lead} more battle-front lands than {name}, and has {ours} to {theirs}.",
            rule="capture",
        )
    if table.push_back and land.front == "home":
        raise Illegal(f"Land {land.number} is on its home front already.", rule="capture")
    moved = replace(land, front="home", seat=move.seat if table.push_back else move.by)
    text = (
        f"{attacker} attacks, and {'pushes back' if table.push_back else 'captures'} {_called(table, land)}."
    )
    return _declared(table.having(moved), combat, move.seat, True), [Event(text, "capture", "good")]


def _end_combat(rules: Rules, table: Table, move: Move) -> Outcome:
    if table.combat is None:
        raise Illegal("There is no combat to end.", rule="attacking-lands")
    return replace(table, combat=None), [Event("The combat ends.", "attacking-lands")]


def _remove(rules: Rules, table: Table, move: Move) -> Outcome:
    land = table.land(move.seat, move.land)
    return _without(table, land), [Event(f"{_called(table, land)} leaves the battlefield.", "fronts", "bad")]


def _concede(rules: Rules, table: Table, move: Move) -> Outcome:
    lands = tuple(land for land in table.lands if land.seat != move.seat)
    after = replace(table, lands=lands, lost=table.lost | {move.seat})
    return after, [Event(f"{table.names[move.seat]} leaves the game.", "losing", "bad")]


_MOVES: dict[str, Callable[[Rules, Table, Move], Outcome]] = {
    "play": _play,
    "advance": _advance,
    "attack": _attack,
    "damage": _damage,
    "capture": _capture,
    "end-combat": _end_combat,
    "lose": _lose,
    "gain": _gain,
    "pay": _pay,
    "poison": _counters,
    "counter": _counters,
    "spend": _counters,
    "remove": _remove,
    "concede": _concede,
}
