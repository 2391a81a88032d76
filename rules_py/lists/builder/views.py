"""The variables of each of the builder's tabs. A tab that is not on show costs nothing."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from decimal import Decimal

from rules_py.calculator import Context, View
from rules_py.lists import editions, engine, formats, shelf
from rules_py.lists.builder import autosave, choices, exchange, forces, pickers, rows, setup
from rules_py.lists.builder.sheet import sheet
from rules_py.lists.builder.state import State, Tab
from rules_py.lists.faction_names import faction_names
from rules_py.lists.formats.verdict import out_of, spending, verdict_words
from rules_py.lists.game import ListGame
from rules_py.lists.model import CostType
from rules_py.lists.partial import PartialIndex
from rules_py.lists.profile_tables import gathered
from rules_py.lists.report import Problem, Remark, Report
from rules_py.lists.standing import standing
from rules_py.lists.tree import list_rules
from rules_py.wording import capital, listed, number, say, say_count

#: A paste of the wrong text can leave thousands of unread lines; this many are shown at a time.
MOST_UNREAD = 20


@dataclass(frozen=True)
class Budget:
    """What is spent of one cost type."""

    kind: CostType
    spent: Decimal
    limit: Decimal | None

    @property
    def title(self) -> str:
        """The cost type's name, to start a label."""
        return capital(self.kind.name)

    @property
    def of(self) -> str:
        """What follows the amount spent: `of 2,000 points`."""
        return out_of(self.spent, self.limit, self.kind.name)

    @property
    def over(self) -> bool:
        """Whether the limit is passed."""
        return self.limit is not None and self.spent > self.limit

    @property
    def balance(self) -> str:
        """`5 unspent` or `20 over`."""
        if self.limit is None:
            return ""
        gap = number(abs(self.limit - self.spent))
        return say("{amount} over", amount=gap) if self.over else say("{amount} unspent", amount=gap)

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
        return f"{around.numbered_name} › {node.numbered_name}" if around.parent else node.numbered_name

    return [Finding(each, each.key, place(each.key)) for each in found]


def _budgets(game: ListGame, report: Report) -> list[Budget]:
    """The first cost type, and each other that is not hidden, or is spent or limited."""
    first, *others = (
        Budget(k, report.costs[k.id], report.root.cost_limits.get(k.id)) for k in list_rules(game).costs
    )
    spent = report.root.shown_costs
    return [first, *(e for e in others if not e.kind.hidden or spent.get(e.kind.id) or e.limit is not None)]


def _profiles(report: Report, state: State) -> object:
    """The open unit's profiles, once the player asks for them."""
    node = report.nodes.get(state.open)
    return gathered(node) if node and node.parent and "profiles" in state.turned else None


def _list(context: Context, state: State) -> View:
    report = engine.check_current(context.game, state.army)
    with_forces, unbegun = forces.has_forces(context.game), report.empty
    question = setup.question(report, state.open, state.turned) if unbegun else None
    if unbegun:
        report = setup.as_unbegun(report, state.open)
    names = context.game.derived(faction_names)
    choosing = with_forces and not (state.army.faction or state.army.selections or state.army.unread)
    verdict = verdict_words(report)
    if report.problems and not report.empty:
        verdict += ", " + say_count(len(report.problems), "{count} problem", "{count} problems")
    hidden = max(0, len(state.army.unread) - MOST_UNREAD)
    owned: View = {"has_collection": False, "lacking": ()}
    suffices = None
    if shelf.collection_keys(context):
        from rules_py.lists.builder import owning

        owned = owning.shortfall(context, report)
        if state.picker and state.only_owned and owned["has_collection"]:
            suffices = owning.enough(context, report)
    for_force = pickers.force_picker(report, state.picker, state.turned, suffices)
    menu = None if for_force else choices.menu(report, state.picker)
    return {
        **owned,
        "army": state.army,
        "with_forces": with_forces,
        "choosing": choosing,
        "faction_names": list(names.values()) if choosing else [],
        "faction": named.short if (named := names.get(state.army.faction)) else report.root.name,
        "question": question,
        "needed": list(setup.needed_forces(report)) if unbegun and with_forces else [],
        "muster": for_force,
        "notes": _findings(report, report.notes),
        "profiles": _profiles(report, state),
        "report": report,
        "root": rows.row(report, report.root, state.open, state.turned),
        "purses": _budgets(context.game, report),
        "problems": _findings(report, report.problems),
        "unchecked": _findings(report, report.unchecked[: len(report.unchecked) - hidden]),
        "status": f"{spending(context.game, report)}, {verdict}",
        "picker": owning.sifted(menu, report, suffices) if menu and suffices else menu,
        "news": editions.news(report),
        "most_unread": MOST_UNREAD,
    }


def _saved(context: Context, state: State) -> View:
    def summary(saved: shelf.SavedList) -> View:
        stands = standing(context.game, saved)
        return {
            "key": saved.key,
            "name": saved.title,
            "apart": saved.title.removeprefix(" ".join(autosave.title(saved.army).split())),
            "faction": stands.faction,
            "total": stands.total,
            "legal": stands.legal,
            "empty": stands.empty,
            "limited": stands.limited,
            "changed": saved.changed[:10],
        }

    return {
        "saves": [summary(each) for each in shelf.saved_lists(context)],
        "as_saved": isinstance(context.game.list_index, PartialIndex),
        "to_back_up": bool(shelf.backup_keys(context)),
        "damaged": shelf.damaged_lists(context),
    }


def _collection(context: Context, state: State) -> View:
    from rules_py.lists.builder import owning

    return owning.tab(context, state)


def _export(context: Context, state: State) -> View:
    report = engine.check(context.game, state.army)
    texts = [(each, each.write(context.game, report)) for each in formats.exports(context.game)]
    return {
        "title": autosave.title(state.army),
        "exports": [(*each, each[0].drops(report, each[1])) for each in texts],
    }


def _sheet(context: Context, state: State) -> View:
    return {"title": autosave.title(state.army), **sheet(engine.check(context.game, state.army))}


def _event(context: Context, state: State) -> View:
    entrants = exchange.event_rows(context, state)
    verdicts = Counter(each.verdict for each in entrants)
    return {"rows": entrants, "counts": listed(_so_many(*each) for each in verdicts.items())}


def _so_many(verdict: str, lists: int) -> str:
    return {
        "legal": say_count(lists, "{count} legal", "{count} legal"),
        "illegal": say_count(lists, "{count} illegal", "{count} illegal"),
        "not checked": say_count(lists, "{count} not checked", "{count} not checked"),
        "empty": say_count(lists, "{count} empty", "{count} empty"),
        "unreadable": say_count(lists, "{count} unreadable", "{count} unreadable"),
    }[verdict]


TABS: dict[Tab, Callable[[Context, State], View]] = {
    "list": _list,
    "saved": _saved,
    "collection": _collection,
    "import": lambda context, state: {"own_form": formats.pasted_form(context.game)},
    "export": _export,
    "sheet": _sheet,
    "event": _event,
}
