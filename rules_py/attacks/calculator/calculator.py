"""The attack calculator's actions."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from rules_py.attacks.calculator import views
from rules_py.attacks.calculator.choosing import filled
from rules_py.attacks.calculator.edits import changed, one_of, opened_pair
from rules_py.attacks.calculator.state import Choice, Picker, Role, State, Tab
from rules_py.attacks.calculator.typed import MOST_TYPED
from rules_py.attacks.sides.datasheets import datasheets
from rules_py.attacks.situation import attack_rules
from rules_py.calculator import Action, Calculator, Context, CopyLink, Focus, Step, View
from rules_py.lists.formats.json_list import checked
from rules_py.records import Plain, to_plain


class AttackCalculator(Calculator[State]):
    """The odds of one attack, of a list against a list, and of a list against one unit."""

    state_type = State
    starts_over = ("reset",)

    def start(self, context: Context) -> State:
        """It names no unit, so that a returning player fetches only the factions of their own."""
        return State()

    def step(self, context: Context, state: State, action: Action) -> State | Step[State]:
        """See `Calculator`."""
        match action.name:
            case "reset":
                return State()
            case "close-picker":
                return replace(state, picker=None)
            case "search" | "faction" if state.picker:
                text, old = action.text("value")[:MOST_TYPED], state.picker
                picker = replace(old, search=text) if action.name == "search" else replace(old, faction=text)
                datasheets(context.game, picker.faction)
                return replace(state, picker=picker)
        state = filled(context, state)
        match action.name:
            case "tab":
                return filled(context, replace(state, tab=one_of(action, "tab", get_args(Tab))))
            case "kind":
                return replace(state, kind=action.text("kind")[:MOST_TYPED])
            case "measure":
                return replace(state, by_points=action.text("by") == "points")
            case "switch":
                ids = tuple(each.id for each in attack_rules(context.game).switches)
                on = {*state.switches} ^ {one_of(action, "switch", ids)}
                return replace(state, switches=tuple(each for each in ids if each in on))
            case "swap":
                return replace(state, attacker=state.target, target=state.attacker)
            case "share":
                return Step(state, (CopyLink(),))
            case "open-pair":
                return Step(opened_pair(state, action), (Focus("attack-tab-pair"),))
            case "open-picker" | "open-paste":
                role: Role = one_of(action, "role", get_args(Role))
                known, own = [each.id for each in context.game.factions], state.side(role).faction
                faction = own if own in known else next(iter(known), "")
                picker = Picker(role=role, pasting=action.name == "open-paste", faction=faction)
                return replace(state, picker=picker)
        return self._with_side(context, state, action)

    def view(self, context: Context, state: State) -> View | Iterator[View]:
        """See `Calculator`."""
        return views.view(context, filled(context, state))

    def save(self, context: Context, state: State) -> Plain:
        """Without the dialog."""
        return to_plain(replace(state, picker=None))

    def share(self, context: Context, state: State) -> Plain:
        """With the lists that are on show, since whoever opens it has another shelf, and no others."""

        state = filled(context, state) if state != State() else state

        def shared(role: Role) -> Choice:
            side = state.side(role)
            return replace(side, saved="", army=side.army if state.shows_list(role) else None)

        return self.save(context, replace(state, attacker=shared("attacker"), target=shared("target")))

    def open_shared(self, context: Context, state: State, shared: Plain) -> State:
        """A datasheet's link names one side, and the player keeps the other."""
        if not (isinstance(shared, dict) and "role" in shared):
            linked = self.restore(context, shared)
            for army in filter(None, (linked.attacker.army, linked.target.army)):
                checked(army)
            return linked
        named = Action("sheet", {key: str(value) for key, value in shared.items()})
        return self._with_side(context, replace(state, tab=one_of(named, "tab", get_args(Tab))), named)

    def _with_side(self, context: Context, state: State, action: Action) -> State:
        role: Role = one_of(action, "role", get_args(Role))
        side = changed(context, state, role, action)
        state = replace(state, attacker=side) if role == "attacker" else replace(state, target=side)
        return filled(context, replace(state, picker=None))

    def shelf_changed(self, context: Context, state: State) -> State:
        """The view follows a list that is edited in another tab."""
        return state


calculator = AttackCalculator()
