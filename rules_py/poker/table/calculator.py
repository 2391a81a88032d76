"""The `poker-table` calculator: keeps the chips and the turn for a game with real cards."""

import re
from dataclasses import dataclass, field, replace

from rules_py.calculator import Action, Calculator, Context, CopyLink, Focus, Step, View
from rules_py.cards.pots import tell
from rules_py.cards.reading import read_pieces
from rules_py.cards.words import hints
from rules_py.errors import Illegal, RuleError, Unreadable
from rules_py.history import DEPTH, History
from rules_py.language import current
from rules_py.poker.hands import ranker_for
from rules_py.poker.table import betting, seating, showdown
from rules_py.poker.table.debts import debts
from rules_py.poker.table.seating import Seat, Table, TableRules, Told
from rules_py.poker.table.showdown import Shown
from rules_py.records import Plain, to_plain
from rules_py.wording import say

LOG_LINES = 300
SAVED_STEPS = 30
SHARED_LINES = 30
_FIRST_STACK = 100


@dataclass(frozen=True)
class Moment:
    """The table after one step, with what that step adds to the log."""

    table: Table
    said: tuple[str, ...] = ()
    shown: Shown = field(default_factory=Shown)


@dataclass(frozen=True)
class TableState:
    """A game so far."""

    history: History[Moment]
    #: The log of the steps that can no longer be undone.
    older: tuple[str, ...] = ()
    #: The seat whose options are open.
    opened: int | None = None

    @property
    def log(self) -> tuple[str, ...]:
        """The latest lines, oldest first."""
        moments = (*self.history.past, self.history.present)
        return (*self.older, *(line for moment in moments for line in moment.said))[-LOG_LINES:]

    def trimmed(self, steps: int, lines: int = LOG_LINES) -> "TableState":
        """The same game and log, with fewer steps to undo and none to redo."""
        past, cut = self.history.past, max(len(self.history.past) - steps, 0)
        older = (*self.older, *(line for moment in past[:cut] for line in moment.said))
        return TableState(History(self.history.present, past[cut:]), older[-lines:])


class PokerTable(Calculator[TableState]):
    """Keeps the chips and the turn."""

    state_type = TableState

    def start(self, context: Context) -> TableState:
        """An empty table."""
        return TableState(History(Moment(Table())))

    def step(self, context: Context, state: TableState, action: Action) -> TableState | Step[TableState]:
        """Change the table, enter the showdown's cards, or move through the history."""
        now = state.history.present
        match action.name:
            case "undo":
                return TableState(state.history.undo(), state.older)
            case "redo":
                return TableState(state.history.redo(), state.older)
            case "share":
                return Step(state, (CopyLink(),))
            case "open":
                at = _seat(now.table, action)
                return replace(state, opened=None if at == state.opened else at)
            case "mode" | "type" | "target" | "pick" | "tap" | "muck":
                entered = replace(now, shown=_entered(context, now, action))
                return replace(state, history=state.history.amended(entered))
        table, said = _changed(context, now, action)
        after = Moment(table, said, now.shown if action.name == "suits" else _blank(now.shown))
        kept = state.trimmed(DEPTH - 1)
        changed = replace(kept, history=kept.history.then(after))
        if action.name == "join":
            return Step(changed, (Focus(f"table-name-{len(table.seats)}"),))
        if action.name in ("rebuy", "move", "dealer"):
            seat = _seat(now.table, action)
            at = now.table.right_of(seat)[0] if action.name == "move" else seat
            return Step(changed, (Focus(f"table-open-{at}"),))
        # The control that was used may be gone, and the focus must not go with it.
        if table.phase != now.table.phase or action.name in ("bet", "leave", "clear"):
            return Step(changed, (Focus("table-prompt"),))
        return changed

    def view(self, context: Context, state: TableState) -> View:
        """The table, and the choices of this phase."""
        rules, now = TableRules.of(context.game), state.history.present
        table = now.table
        view = {
            "rules": rules,
            "hints": hints(context.game),
            "table": table,
            "said": now.said,
            "shown": now.shown,
            "log": state.log,
            "players": betting.from_dealer(table),
            "turned": 0 if table.phase == "between" else sum(rules.grove[: table.stage + 1]),
            "blinds": betting.blind_seats(table),
            "next_stack": table.seats[-1].bought if table.seats else _FIRST_STACK,
            "can_deal": sum(seat.stack > 0 for seat in table.seats) >= rules.least,
            "pots": [],
            "grove": (),
        }
        if table.phase == "between":
            view["reckoning"] = debts(table)
        if table.phase == "betting":
            view["pots"] = betting.pots_so_far(table)
            view["owed"] = betting.owed(table)
            view["quick_bets"] = betting.quick_bets(rules, table)
        return {**view, **_showdown_view(context, now)} if table.phase == "showdown" else view

    def save(self, context: Context, state: TableState) -> Plain:
        """The table and its log, with the latest steps to undo."""
        return to_plain(state.trimmed(SAVED_STEPS))

    def share(self, context: Context, state: TableState) -> Plain:
        """The table as it stands, with the end of its log."""
        return to_plain(state.trimmed(0, SHARED_LINES))

    def restore(self, context: Context, saved: Plain) -> TableState:
        """A stored game, if play can go on from each of its steps."""
        state, rules = super().restore(context, saved).trimmed(SAVED_STEPS), TableRules.of(context.game)
        for moment in (*state.history.past, state.history.present):
            seating.check(rules, moment.table)
        return state


def _blank(shown: Shown) -> Shown:
    return Shown(by_cards=shown.by_cards)


def _seat(table: Table, action: Action) -> int:
    at = action.number("seat")
    if not 0 <= at < len(table.seats):
        raise Unreadable(say("There is no seat {number}.", number=at + 1))
    return at


def _chips(action: Action, key: str, label: str) -> int:
    """A typed amount, which may be grouped as the table shows it: `1,500`, or `1 500` and `1.500`."""
    typed, group = action.text(key).strip(), "," if current().point == "." else r"[\s.]"
    if re.fullmatch(rf"\d{{1,3}}({group}\d{{3}}){{1,5}}", typed):
        return int(re.sub(group, "", typed))
    return action.number(key, label)


def _changed(context: Context, now: Moment, action: Action) -> Told:
    rules, table = TableRules.of(context.game), now.table
    match action.name:
        case "join":
            return seating.join(rules, table, action.text("name"), _chips(action, "stack", say("Stack")))
        case "leave":
            return seating.leave(table, _seat(table, action))
        case "rebuy":
            return seating.rebuy(table, _seat(table, action), _chips(action, "rebuy", say("Rebuy")))
        case "move":
            return seating.move_right(table, _seat(table, action))
        case "dealer":
            return seating.give_deal(table, _seat(table, action))
        case "blind":
            return seating.set_blind(table, _chips(action, "blind", say("Blind")))
        case "suits":
            suits = bool(action.text("value"))
            return replace(table, suits=suits), (
                say("Suits break ties.") if suits else say("Suits break no ties."),
            )
        case "restart":
            seats = tuple(Seat(seat.name, seat.bought, seat.bought) for seat in table.seats)
            return Table(seats, table.blind, table.suits), (
                say("A new game: everyone has what they bought."),
            )
        case "clear":
            return Table(), (say("The table is cleared."),)
        case "deal":
            return betting.deal(rules, table)
        case "pass":
            return betting.pass_(rules, table)
        case "bet":
            return betting.bet(rules, table, _chips(action, "bet", say("Bet")))
        case "all-in":
            return betting.all_in(rules, table)
        case "fold":
            return betting.fold(rules, table)
        case "settle":
            _at_showdown(table)
            settlement = showdown.settlement(ranker_for(context.game), rules, table, now.shown)
            reasons = [reason.sentence for reason in _showdown_view(context, now)["reasons"] if reason]
            table, paid = betting.pay_out(table, settlement)
            return table, (*reasons[:1], *paid)
    raise action.refusal()


def _at_showdown(table: Table) -> None:
    if table.phase != "showdown":
        raise Illegal(say("The showdown comes after the last stage of betting."), rule="showdown")


def _entered(context: Context, now: Moment, action: Action) -> Shown:
    _at_showdown(now.table)
    ranker, shown = ranker_for(context.game), now.shown
    if action.name == "mode":
        return replace(shown, by_cards=action.text("mode") == "cards")
    if action.name == "tap":
        return replace(shown, tapped=shown.tapped ^ {(action.number("pot"), action.number("player"))})
    if action.name == "pick":
        card = ranker.deck.card(action.text("card"))
        return showdown.pick(ranker, TableRules.of(context.game), now.table, shown, card)
    if action.name == "muck":
        return showdown.muck(now.table, shown, action.number("holder"))
    if action.name == "target":
        return replace(shown, target=action.number("holder"))
    read_pieces(ranker.deck, action.text("value"))  # Refuses a text that is too long to keep.
    return shown.with_text(action.number("holder"), action.text("value"))


def _showdown_view(context: Context, now: Moment) -> View:
    ranker, rules, table = ranker_for(context.game), TableRules.of(context.game), now.table
    names = [seat.name for seat in betting.from_dealer(table)]
    held = showdown.holdings(ranker, rules, table, now.shown) if now.shown.by_cards else []
    hands = showdown.hands_of(ranker, table, held) if held else []
    pots = betting.pots(table)[0]
    try:
        outcome, missing = tell(showdown.settlement(ranker, rules, table, now.shown), names), ""
    except RuleError as error:
        outcome, missing = (), error.message
    return {
        "pots": pots,
        "claims": showdown.claims(table, now.shown),
        "held": held,
        "grove": held[0].cards[: held[0].size] if held else (),
        "picked": [card for each in held for card in each.cards],
        "hands": hands,
        "reasons": [
            showdown.reason(ranker, table, now.shown, hands, pot) for pot in pots if held and outcome
        ],
        "outcome": outcome,
        "missing": missing,
    }


calculator = PokerTable()
