"""One hand at the table, from the blinds to the payout."""

from dataclasses import replace

from rules_py.cards.pots import Pot, Settlement, layer, pot_name, split, tell
from rules_py.errors import Illegal
from rules_py.language import later
from rules_py.poker.sizes import DEAL_RULE, PLAYERS_RULE
from rules_py.poker.table.seating import Seat, Table, TableRules, Told, with_able_dealer
from rules_py.wording import number, say, say_count

#: Lines of the log: for a player who has chips left, and for one who has none.
_POSTS = later("{name} posts the blind, {chips}."), later("{name} posts the blind, {chips}, all in.")
_POSTS_BIG = (
    later("{name} posts the big blind, {chips}."),
    later("{name} posts the big blind, {chips}, all in."),
)
_PAYS = later("{name} pays {chips} and passes."), later("{name} pays {chips} and passes, all in.")
_BETS = later("{name} bets {chips}."), later("{name} bets {chips}, all in.")


def deal(rules: TableRules, table: Table) -> Told:
    """Deal in everyone who has chips, and post the blinds."""
    if table.phase != "between":
        raise Illegal(say("This hand is not over yet."), rule=DEAL_RULE)
    if sum(seat.stack > 0 for seat in table.seats) < rules.least:
        raise Illegal(say("A hand needs {least} players with chips.", least=rules.least), rule=PLAYERS_RULE)
    seats = tuple(replace(seat, live=seat.stack > 0) for seat in table.seats)
    table = with_able_dealer(replace(table, seats=seats, hand=table.hand + 1, phase="betting", stage=0))
    lines = [say("Hand {number}: {name} deals.", number=table.hand, name=seats[table.dealer].name)]
    blinds = ((_POSTS, table.blind), (_POSTS_BIG, table.blind * rules.big_blind))
    for at, (told, chips) in zip(blind_seats(table), blinds, strict=False):
        seat = _paying(seats[at], min(chips, seats[at].stack))
        table = table.with_seat(at, seat)
        lines.append(_line(told, seat, seat.bet))
    return _go_on(rules, table, table.dealer, *lines)


def blind_seats(table: Table) -> list[int]:
    """The two players to the dealer's right."""
    seats = table.seats
    return [at for at in table.right_of(table.dealer) if seats[at].stack or seats[at].stake][:2]


def owed(table: Table) -> int:
    """What the player in turn must add in order to pass."""
    return table.highest - _in_turn(table).bet


def pass_(rules: TableRules, table: Table) -> Told:
    """Match the highest bet, which may cost nothing."""
    seat, due = _in_turn(table), owed(table)
    if due > seat.stack:
        raise Illegal(
            say(
                "{name} needs {due} to pass and has {stack}. Go all in, or fold.",
                name=seat.name,
                due=number(due),
                stack=number(seat.stack),
            ),
            rule="pass",
        )
    seat = _paying(seat, due)
    return _acted(
        rules, table, seat, _line(_PAYS, seat, due) if due else say("{name} passes.", name=seat.name)
    )


def bet(rules: TableRules, table: Table, total: int) -> Told:
    """Raise the player's bet for this stage to a total above the highest."""
    seat = _in_turn(table)
    if total > seat.bet + seat.stack:
        most = number(seat.bet + seat.stack)
        raise Illegal(
            say("{name} can bet at most {most}, by going all in.", name=seat.name, most=most), rule="all-in"
        )
    if total <= table.highest:
        least = number(table.highest + 1)
        raise Illegal(
            say("A bet must be at least {least}. To stay in without raising, pass.", least=least), rule="bet"
        )
    seat = _paying(seat, total - seat.bet)
    return _acted(rules, table, seat, _line(_BETS, seat, total))


def all_in(rules: TableRules, table: Table) -> Told:
    """Stake the whole stack, whether or not it covers the highest bet."""
    seat = _paying(_in_turn(table), _in_turn(table).stack)
    return _acted(
        rules, table, seat, say("{name} goes all in for {chips}.", name=seat.name, chips=number(seat.bet))
    )


def fold(rules: TableRules, table: Table) -> Told:
    """Give up the hand and every claim on the pot."""
    seat = replace(_in_turn(table), live=False)
    return _acted(rules, table, seat, say("{name} folds.", name=seat.name))


def quick_bets(rules: TableRules, table: Table) -> list[int]:
    """Handy totals short of all in: raises by the big blind, by half the pot and by the pot."""
    seat, pot = _in_turn(table), table.pot + owed(table)
    totals = {table.highest + more for more in (table.blind * rules.big_blind, pot // 2, pot) if more}
    return sorted(total for total in totals if total < seat.bet + seat.stack)


def pots(table: Table) -> tuple[tuple[Pot, ...], tuple[int, ...]]:
    """The pots and unmatched chips, with players numbered from the dealer's right."""
    seats = from_dealer(table)
    return layer([seat.stake for seat in seats], [at for at, seat in enumerate(seats) if seat.live])


def pots_so_far(table: Table) -> list[Pot]:
    """The pots during the betting, when whoever has chips left may still match any bet."""
    seats = from_dealer(table)
    top = max(seat.stake for seat in seats)
    reach = {at: top if seat.stack else seat.stake for at, seat in enumerate(seats) if seat.live}
    found: list[Pot] = []
    for level in sorted(set(reach.values())):
        chips = sum(min(seat.stake, level) for seat in seats) - sum(pot.chips for pot in found)
        contenders = tuple(at for at in reach if reach[at] >= level)
        found.append(Pot(pot_name(len(found)), chips, contenders))
    return found


def from_dealer(table: Table) -> list[Seat]:
    """The seats in the order in which pots number them."""
    return [table.seats[at] for at in table.right_of(table.dealer)]


def pay_out(table: Table, settlement: Settlement) -> Told:
    """End the hand, and pass the deal to the right."""
    order, names = table.right_of(table.dealer), [seat.name for seat in from_dealer(table)]
    for at, chips in zip(order, settlement.payouts, strict=True):
        seat = table.seats[at]
        table = table.with_seat(at, Seat(seat.name, seat.stack + chips, seat.bought))
    table = replace(table, phase="between", stage=0, turn=0, dealer=order[0])
    return with_able_dealer(table), tell(settlement, names)


def _in_turn(table: Table) -> Seat:
    if table.phase == "between":
        raise Illegal(say("No hand is being played, so it is nobody's turn."), rule="betting")
    if table.phase != "betting":
        raise Illegal(say("The betting is over, so it is nobody's turn."), rule="betting")
    return table.seats[table.turn]


def _paying(seat: Seat, chips: int) -> Seat:
    return replace(seat, stack=seat.stack - chips, stake=seat.stake + chips, bet=seat.bet + chips)


def _line(told: tuple[str, str], seat: Seat, chips: int) -> str:
    return say(told[0] if seat.stack else told[1], name=seat.name, chips=number(chips))


def _turn(rules: TableRules, cards: int) -> str:
    board = rules.grove_name.removesuffix(" cards")
    return say_count(cards, "Turn {count} {board} card.", "Turn {count} {board} cards.", board=board)


def _acted(rules: TableRules, table: Table, seat: Seat, line: str) -> Told:
    if seat.bet > table.highest:
        table = replace(table, seats=tuple(replace(other, acted=False) for other in table.seats))
    table = table.with_seat(table.turn, replace(seat, acted=True))
    return _go_on(rules, table, table.turn, line)


def _go_on(rules: TableRules, table: Table, after: int, *lines: str) -> Told:
    """Find whose turn it is, moving on through the stages until someone has a choice to make."""
    live = [seat for seat in table.seats if seat.live]
    if len(live) == 1:
        layers, returned = pots(table)
        table, paid = pay_out(
            table, Settlement(tuple(split(pot, pot.contenders) for pot in layers), returned)
        )
        return table, (
            *lines,
            say("{name} is the last player in, and wins without showing.", name=live[0].name),
            *paid,
        )
    # A player whose rivals are all in has nobody to bet against, and acts only to match them.
    contested = sum(seat.can_act for seat in live) > 1
    for at in table.right_of(after):
        seat = table.seats[at]
        if seat.can_act and (seat.bet < table.highest or (contested and not seat.acted)):
            return replace(table, turn=at), lines
    table = replace(table, seats=tuple(replace(seat, bet=0, acted=False) for seat in table.seats))
    if table.stage == len(rules.grove) - 1:
        return replace(table, phase="showdown"), (*lines, say("Showdown."))
    if not contested:
        last, rest = len(rules.grove) - 1, _turn(rules, sum(rules.grove[table.stage + 1 :]))
        return _go_on(
            rules, replace(table, stage=last), after, *lines, say("The betting is over.") + " " + rest
        )
    table = replace(table, stage=table.stage + 1)
    turned = _turn(rules, rules.grove[table.stage])
    return _go_on(rules, table, table.dealer, *lines, turned)
