"""The `combat` calculator: two forces, a situation, and the exact odds of one attack."""

from dataclasses import dataclass, field, replace
from typing import Any, get_args

from rules_py.calculator import Action, Calculator, Context, CopyLink, Step, View
from rules_py.combat import forces
from rules_py.combat.attack import resolve
from rules_py.combat.forces import COMMAND_RULES, Force, Kind
from rules_py.combat.model import Arc, Attack, Illusion, Outcome, Situation, mean
from rules_py.combat.profiles import STATS, read_rules, split_rules
from rules_py.combat.regiments import AFTER_PASSING, ReadForce, force_name, kind_name, read_force
from rules_py.combat.rules import everyone
from rules_py.combat.steps.limits import CLASSES, TYPES
from rules_py.dice.chart import chart, rows
from rules_py.errors import RuleError, Unreadable
from rules_py.lists.game import ListGame
from rules_py.records import Plain
from rules_py.wording import percent

SIDES = ("attacker", "defender")
#: What the unit picker sends for a typed profile.
OWN = "own"
_SWITCHES = (
    "inspired",
    "charged",
    "half_range",
    "cover",
    "hindering",
    "water",
    "attacker_flanked",
    "cheered",
)
_TEXTS = ("type", "weight", "character", "discipline", "adapted", "extra")
_FLAGS = ("character_behind", "passed", "broken")


@dataclass(frozen=True)
class Fight:
    """The calculator's state."""

    attacker: Force
    defender: Force
    situation: Situation = field(default_factory=Situation)


def odds(game: ListGame, fight: Fight) -> tuple[Outcome, ReadForce, ReadForce]:
    """The outcome of the attack, with the two sides as it took them."""
    # Losses matter only to the side that is struck.
    attacker = _read_side(game, replace(fight.attacker, wounds=0, lost=0), "Attacker")
    defender = _read_side(game, fight.defender, "Defender")
    hindered = fight.situation.hindering and not attacker.ignores_hindering
    illusion = fight.situation.illusion if _whispers(defender) else ""
    situation = replace(fight.situation, hindering=hindered, illusion=illusion)
    return resolve(game, attacker.regiment, defender.regiment, situation), attacker, defender


class Combat(Calculator[Fight]):
    """Combat odds."""

    state_type = Fight

    def start(self, context: Context) -> Fight:
        """The page's example: a Modular Regiment of two kinds against one of a single kind."""
        game, named = context.game, context.settings
        modular = [unit.id for unit in game.units if "modular-stand" in unit.tags]
        kinds = (
            Kind(unit=named.get("allies", modular[-1])),
            Kind(unit=named.get("attacker", modular[0]), count=3),
        )
        defender = Force(kinds=(Kind(unit=named.get("defender", modular[0]), count=3),))
        return _settled(game, Fight(Force(kinds=kinds), defender, Situation(inspired=True)))

    def restore(self, context: Context, saved: Plain) -> Fight:
        """A stored fight, checked against the game's units."""
        return _settled(context.game, super().restore(context, saved))

    def step(self, context: Context, state: Fight, action: Action) -> Fight | Step[Fight]:
        """Change the situation or one side."""
        if action.name == "share":
            return Step(state, (CopyLink(),))
        if action.name == "reset":
            return self.start(context)
        if action.name == "swap":
            return Fight(state.defender, state.attacker, Situation(attack=state.situation.attack))
        if action.name == "situation":
            return replace(state, situation=_changed_situation(state.situation, action))
        if (side := action.text("side")) not in SIDES:
            raise action.refusal()
        changed: dict[str, Any] = {side: _changed_force(context, getattr(state, side), action)}
        return _settled(context.game, replace(state, **changed))

    def view(self, context: Context, state: Fight) -> View:
        """Both sides' controls, and the odds or the reason why there are none."""
        game = context.game
        view: dict[str, Any] = {
            "sides": [_side(game, side, getattr(state, side)) for side in SIDES],
            "saved": forces.saved_regiments(context),
            "stats": STATS,
            "types": TYPES,
            "classes": CLASSES,
            "ideals": forces.ideals(game),
            "most_typed": forces.MOST_TYPED,
            "percent": percent,
            "mean": mean,
            "problem": None,
            "whispers": False,
        }
        try:
            outcome, *sides = odds(game, state)
        except RuleError as problem:
            return view | {"outcome": None, "problem": problem}
        return view | {
            "outcome": outcome,
            "whispers": _whispers(sides[1]),
            "mustered": dict(zip(SIDES, sides, strict=True)),
            "means": {name: mean(getattr(outcome, name)) for name in ("wounds", "total", "stands_lost")},
            "chart": chart(outcome.total),
            "totals": rows(outcome.total),
            "losses": rows(outcome.stands_lost),
        }


def _whispers(defender: ReadForce) -> bool:
    """Whether it has Whispered Illusion, so that the attacker may have a test to take."""
    regiment = defender.regiment
    grants = (*regiment.rules, *(grant for group in everyone(regiment) for grant in group.rules))
    return any(grant.rule == "whispered-illusion" for grant in grants)


def _read_side(game: ListGame, force: Force, side: str) -> ReadForce:
    try:
        return read_force(game, force)
    except Unreadable as error:
        raise Unreadable(f"{side}, {error.message}", rule=error.rule) from None


def _settled(game: ListGame, fight: Fight) -> Fight:
    return Fight(forces.settled(game, fight.attacker), forces.settled(game, fight.defender), fight.situation)


def _changed_situation(situation: Situation, action: Action) -> Situation:
    key, value = action.text("key"), action.text("value")
    if key not in _SWITCHES and (key, value) not in [
        *(("attack", each) for each in get_args(Attack)),
        *(("arc", each) for each in get_args(Arc)),
        *(("illusion", each) for each in get_args(Illusion)),
    ]:
        raise Unreadable(f"An attack has no “{key[:40]}” of “{value[:40]}”.")
    change: dict[str, Any] = {key: bool(value) if key in _SWITCHES else value}
    if key == "attack" and (value == "volley") != (situation.attack == "volley"):
        # Inspired and Aimed Shot share a switch, and neither implies the other.
        change["inspired"] = False
    return replace(situation, **change)


def _changed_force(context: Context, force: Force, action: Action) -> Force:
    game, key, value = context.game, action.text("key"), action.text("value")
    change: dict[str, Any]
    match action.name:
        case "pick" if value == OWN:
            return forces.typed_copy(game, force)
        case "pick":
            return forces.from_saved(context, value) if "/" in value else forces.fielded(game, value)
        case "add":
            like = replace(force.leader, count=1, behind=0, command=False)
            change = {"kinds": (Kind(unit=value) if force.leader.unit else like, *force.kinds)}
        case "card":
            change = {"cards": tuple(set(force.cards) ^ {key})}
        case "set" if key == "character" and not value and not force.leader.unit:
            change = {"character": "", "discipline": ""}
        case "set" if key in _TEXTS or key in _FLAGS:
            change = {key: bool(value) if key in _FLAGS else value}
        case "nudge" if key in ("wounds", "lost"):
            change = {key: getattr(force, key) + action.number("by")}
        case _:
            change = {"kinds": _changed_kinds(list(force.kinds), action)}
    return replace(force, **change)


def _changed_kinds(kinds: list[Kind], action: Action) -> tuple[Kind, ...]:
    at, key, value = action.number("kind"), action.text("key"), action.text("value")
    if not 0 <= at < len(kinds):
        raise Unreadable("Those Stands are no longer in the Regiment.")
    kind = kinds[at]
    match action.name:
        case "nudge" if key == "count":
            kinds[at] = replace(kind, count=kind.count + action.number("by"))
            if kinds[at].count == 0 and len(kinds) > 1:
                del kinds[at]
        case "nudge" if key == "contact":
            kinds[at] = replace(kind, behind=kind.behind - action.number("by"))
        case "command":
            kinds = [replace(each, command=place == at) for place, each in enumerate(kinds)]
        case "sooner":
            kinds.insert(max(0, at - 1), kinds.pop(at))
        case "type" if key == "rules":
            kinds[at] = replace(kind, rules=value)
        case "type" if key in STATS:
            kinds[at] = replace(kind, stats={**kind.stats, key: value})
        case _:
            raise action.refusal()
    return tuple(kinds)


def _side(game: ListGame, side: str, force: Force) -> View:
    modular = forces.is_modular(game, force)
    present = [kind.unit for kind in force.kinds]
    giver = forces.unit_of(game, force.adapted or force.leader.unit) if modular else None
    return {
        "id": side,
        "force": force,
        "name": force_name(game, force),
        "others": sum(kind.count for kind in force.kinds if not kind.command) + bool(force.character),
        "names": [kind_name(game, force, place) for place in range(len(force.kinds))],
        "giver": giver,
        "command_rules": giver.sections.get(COMMAND_RULES, ()) if giver else (),
        "addable": [u for u in game.units if modular and "modular-stand" in u.tags and u.id not in present],
        "joiners": forces.joiners(game, force),
        "disciplines": forces.disciplines(game, force),
        "may_pass": force.discipline == AFTER_PASSING,
        "unread": [read_rules(game, split_rules(kind.rules)).unread for kind in force.kinds],
        "unread_extra": read_rules(game, split_rules(force.extra)).unread,
    }


calculator = Combat()
