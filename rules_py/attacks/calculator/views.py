"""The variables of the attack calculator's templates."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules_py.attacks.calculator import typed
from rules_py.attacks.calculator.choosing import kinds_in_use, leaders, matching, rows_of, squad_of
from rules_py.attacks.calculator.comparing import POINTS, compared
from rules_py.attacks.calculator.squads import Squad, WeaponRow, list_squads
from rules_py.attacks.calculator.state import Choice, Role, State
from rules_py.attacks.fighters import Fighter
from rules_py.attacks.odds import MOST_MODELS
from rules_py.attacks.result import Result, figure, result
from rules_py.attacks.sides.typed import KEYWORDS
from rules_py.attacks.situation import attack_rules
from rules_py.calculator import Context, View
from rules_py.errors import RuleError, Unreadable
from rules_py.lists.faction_names import faction_names
from rules_py.lists.shelf import saved_lists
from rules_py.names import fold
from rules_py.wording import percent, say


@dataclass(frozen=True, kw_only=True)
class SideView:
    """One side's panel."""

    role: Role
    side: Choice
    squad: Squad | None = None
    #: The units of its list, when that is on show.
    listed: tuple[Squad, ...] = ()
    rows: tuple[WeaponRow, ...] = ()
    #: By what stands for each, the units that could join it.
    leaders: tuple[tuple[str, str], ...] = ()
    problem: RuleError | None = None


def view(context: Context, state: State) -> View | Iterator[View]:
    """One view for a single attack, and one for each line of a comparison."""
    game, picker = context.game, state.picker
    attacker, target = _side(context, state, "attacker"), _side(context, state, "target")
    squads = (attacker.squad,) if attacker.squad else attacker.listed
    kinds, kind = kinds_in_use(context, state, squads)
    shared = {
        "attacker": attacker,
        "target": target,
        "kinds": kinds,
        "kind": kind,
        "saved": saved_lists(context) if state.shows_list("attacker") or state.shows_list("target") else (),
        "factions": game.derived(faction_names),
        "sheets": matching(context, picker.faction, picker.search) if picker and not picker.pasting else (),
        "columns": game.derived(typed.fields),
        "words_field": KEYWORDS,
        "most": {"models": MOST_MODELS, "typed": typed.MOST_TYPED, "weapons": typed.MOST_WEAPONS},
        "shown_stats": _shown_stats,
        "figure": figure,
        "percent": percent,
        "points": POINTS,
        "on": [(each, True) for each in attack_rules(game).switches if each.id in state.switches],
        "result": None,
        "comparison": None,
        "problem": None,
    }
    if state.tab == "pair":
        try:
            return {**shared, "result": _result(context, state, attacker, target)}
        except Unreadable as error:
            return {**shared, "problem": error}
    targets = [each for each in ((target.squad,) if target.squad else target.listed) if each.unit.models]
    if not (squads and targets):
        return shared
    steps = compared(game, squads, targets, kind, state.switches, state.by_points)
    return ({**shared, "comparison": each} for each in steps)


def _side(context: Context, state: State, role: Role) -> SideView:
    side = state.side(role)
    try:
        listed = list_squads(context.game, side.army) if side.army and state.shows_list(role) else ()
        if state.is_whole_list(role):
            return SideView(role=role, side=side, listed=listed)
        rows = rows_of(context, state) if role == "attacker" else ()
        squad = squad_of(context, side, role)
        others = tuple(leaders(context, side, squad).items()) if squad else ()
        return SideView(role=role, side=side, squad=squad, listed=listed, rows=rows, leaders=others)
    except Unreadable as error:
        return SideView(role=role, side=side, problem=error)


def _result(context: Context, state: State, attacker: SideView, target: SideView) -> Result:
    if not (attacker.squad and target.squad):
        raise attacker.problem or target.problem or Unreadable(say("Choose a unit for each side."))
    if not target.squad.unit.models:
        raise Unreadable(say("{name} has no profile to defend with.", name=target.squad.name))
    if not attacker.rows:
        raise Unreadable(say("{name} has no weapon.", name=attacker.squad.name))
    if not (volleys := [each.volley for each in attacker.rows if each.count]):
        raise Unreadable(say("Tick at least one weapon."))
    return result(context.game, volleys, target.squad.unit.target(), state.switches)


def _shown_stats(fighter: Fighter, columns: Sequence[str]) -> list[tuple[str, str]]:
    """Those that the odds read, in the data's order."""
    read = {fold(each) for each in columns}
    shown: dict[str, tuple[str, str]] = {}
    for name, text in fighter.stats:
        if text and fold(name) in read:
            shown.setdefault(fold(name), (name, text))
    return list(shown.values())
