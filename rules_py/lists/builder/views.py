"""The variables of each of the builder's tabs. A tab that is not on show costs nothing."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal

from rules_py.calculator import Context, View
from rules_py.entries import Entry
from rules_py.errors import Unreadable
from rules_py.game import Game
from rules_py.lists import editions, engine, formats, shelf
from rules_py.lists.builder import autosave, choices, exchange, rows
from rules_py.lists.builder.state import State, Tab
from rules_py.lists.formats.verdict import VERDICTS, spending
from rules_py.lists.model import CostType, Option, Unit
from rules_py.lists.report import Problem, Remark, Report
from rules_py.lists.tree import list_rules
from rules_py.wording import counted, listed, number

#: A paste of the wrong text can leave thousands of unread lines; this many are shown at a time.
MOST_UNREAD = 20


@dataclass(frozen=True)
class Purse:
    """What is spent of one cost type."""

    kind: CostType
    spent: Decimal
    limit: Decimal | None

    @property
    def of(self) -> str:
        """What follows the amount spent: `of 2,000 points`."""
        return self.kind.name if self.limit is None else f"of {number(self.limit)} {self.kind.name}"

    @property
    def over(self) -> bool:
        """Whether the limit is passed."""
        return self.limit is not None and self.spent > self.limit

    @property
    def balance(self) -> str:
        """`5 unspent` or `20 over`."""
        if self.limit is None:
            return ""
        return f"{number(abs(self.limit - self.spent))} {'over' if self.over else 'unspent'}"

    @property
    def percent(self) -> int:
        """How full its meter is."""
        return max(0, min(100, int(100 * self.spent / self.limit))) if self.limit else 100 * self.over


@dataclass(frozen=True)
class Finding:
    """A problem or a remark, with the way to its unit."""

    said: Problem | Remark
    unit: int
    place: str


def _findings(report: Report, found: Iterable[Problem | Remark]) -> list[Finding]:
    def place(key: int) -> str:
        node = report.nodes[key]
        around = node.parent.unit if node.parent else node
        return f"{rows.label(around)} › {rows.label(node)}" if around.parent else rows.label(node)

    return [Finding(each, each.key, place(each.key)) for each in found]


def _purses(game: Game, report: Report) -> list[Purse]:
    return [Purse(k, report.costs[k.id], report.army.limits.get(k.id)) for k in list_rules(game).costs]


def _list(context: Context, state: State) -> View:
    report = engine.check_current(context.game, state.army)
    problems = f", {counted(len(report.problems), 'problem')}" if report.problems else ""
    hidden = max(0, len(state.army.unread) - MOST_UNREAD)
    return {
        "army": state.army,
        "report": report,
        "root": rows.row(report, report.root, state.open),
        "purses": _purses(context.game, report),
        "problems": _findings(report, report.problems),
        "unchecked": _findings(report, report.unchecked[: len(report.unchecked) - hidden]),
        "status": f"{spending(context.game, report)}, {VERDICTS[report.legal]}{problems}",
        "picker": choices.menu(report, state.picker),
        "news": editions.news(report),
        "most_unread": MOST_UNREAD,
    }


def _saved(context: Context, state: State) -> View:
    def summary(saved: shelf.SavedList) -> View:
        report = engine.check(context.game, saved.army)
        return {
            "key": saved.key,
            "name": autosave.title(saved.army),
            "faction": report.root.name,
            "total": spending(context.game, report),
            "legal": report.legal,
            "changed": saved.changed[:10],
        }

    return {
        "saves": [summary(each) for each in shelf.saved_lists(context)],
        "damaged": shelf.damaged_lists(context),
        "deleted": _stored_title(state.deleted[-1].text or "") if state.deleted else "",
    }


def _stored_title(text: str) -> str:
    try:
        return autosave.title(shelf.read_document(text).army)
    except Unreadable:
        return "Unreadable list"


def _export(context: Context, state: State) -> View:
    report = engine.check(context.game, state.army)
    texts = [(each, each.write(context.game, report)) for each in formats.exports(context.game)]
    return {"title": autosave.title(state.army), "exports": texts}


def _sheet(context: Context, state: State) -> View:
    game, report = context.game, engine.check(context.game, state.army)
    traits, stats = list_rules(game).traits, list_rules(game).stats
    held = {value for node in report.root.inside for value in node.traits.values()}
    absent = {value for trait in traits for value in trait.values} - held

    def is_rule(entry_id: str, named_by: str) -> bool:
        """A link to a unit, an upgrade or a trait's value that the list does not hold is not followed."""
        entry = game.entries.get(entry_id)
        if entry is None or isinstance(entry, Option) or entry.name in absent:
            return False
        # A rule brings the keywords that it grants, but not the general rules, which lead to the whole book.
        return isinstance(game.entries[named_by], Option) or entry.kind != Entry.kind

    def sections(ids: list[str]) -> list[tuple[str, list[str]]]:
        blocks = [each for each in ids if isinstance(game.entries[each], Unit)]
        rules = sorted(set(ids) - set(blocks), key=lambda each: (game.entries[each].name.casefold(), each))
        return [("Stat blocks", blocks), ("Rules", rules)]

    return {
        "title": autosave.title(state.army),
        "report": report,
        "root": rows.row(report, report.root),
        "purses": _purses(game, report),
        "chosen": dict.fromkeys(node.option.id for node in report.root.inside if node.option),
        # The rule of a stat or a trait names all that it can be, used or not.
        "columns": {each.rule for each in (*traits, *stats)},
        "is_rule": is_rule,
        "sheet_sections": sections,
    }


def _event(context: Context, state: State) -> View:
    entrants = exchange.event_rows(context, state)
    verdicts = Counter(each.verdict for each in entrants)
    return {"rows": entrants, "counts": listed(f"{count} {verdict}" for verdict, count in verdicts.items())}


TABS: dict[Tab, Callable[[Context, State], View]] = {
    "list": _list,
    "saved": _saved,
    "import": lambda context, state: {},
    "export": _export,
    "sheet": _sheet,
    "event": _event,
}
