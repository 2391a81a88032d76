"""From what a side has chosen to the units that it stands for."""

from contextlib import suppress
from dataclasses import replace

from rules_py.attacks.calculator.squads import (
    Squad,
    WeaponRow,
    is_leader,
    list_squads,
    sheet_squad,
    weapon_rows,
)
from rules_py.attacks.calculator.state import Choice, Role, State
from rules_py.attacks.calculator.typed import typed_rows, typed_squad
from rules_py.attacks.sides.datasheets import datasheets
from rules_py.attacks.sides.units import side_of
from rules_py.attacks.situation import attack_rules
from rules_py.calculator import Context
from rules_py.errors import Unreadable
from rules_py.lists.fielding import Place
from rules_py.lists.game_profile import matches
from rules_py.lists.shelf import list_keys, saved_lists
from rules_py.names import fold
from rules_py.wording import say

#: How many of a faction's units a first visit looks through for one that shows the calculator off.
_MOST_TRIED = 8


def filled(context: Context, state: State) -> State:
    """The state with a choice wherever the view needs one, and with its lists as the shelf has them now."""
    attacker = _filled(context, state.attacker, 0, state.shows_list("attacker"))
    target = _filled(context, state.target, 1, state.shows_list("target"))
    # A later edition of the game may have dropped a switch.
    switches = tuple(each.id for each in attack_rules(context.game).switches if each.id in state.switches)
    return replace(state, attacker=attacker, target=target, switches=switches)


def with_list(context: Context, choice: Choice, key: str) -> Choice:
    """The side with one of the saved lists, or without a key with the list that it holds."""
    if key and key not in list_keys(context):
        raise Unreadable(say("That list is no longer saved."))
    chosen = replace(choice, saved=key, key=0)
    return chosen.afresh("list") if choice.source == "list" else chosen


def matching(context: Context, faction: str, search: str) -> list[Place]:
    """A faction's units with every word of a search. What a new list hides shows only to a search."""
    words = fold(search).split()
    return [
        each
        for each in datasheets(context.game, faction)
        if (words or not each.hidden) and all(word in fold(f"{each.name} {each.heading}") for word in words)
    ]


def home_of(context: Context, unit: str) -> str:
    """The faction that a unit is written for, if any."""
    option = context.game.list_index.option(unit)
    homes = (option.faction, option.group) if option else ()
    return next((each.id for each in context.game.factions if each.id in homes), "")


def squad_of(context: Context, choice: Choice, role: Role) -> Squad | None:
    """The one unit of a side, at the size that the player set; None while it has no list, or an empty one."""
    found: Squad | None
    if choice.source == "typed":
        found = typed_squad(context.game, choice, role == "target")
    elif choice.source == "sheet":
        found = sheet_squad(context.game, choice.faction, choice.unit) if choice.unit else None
    else:
        every = list_squads(context.game, choice.army) if choice.army else ()
        found = next((each for each in every if each.key == choice.key), next(iter(every), None))
    if found and choice.leader and choice.leader in leaders(context, choice, found):
        if choice.source == "sheet":
            leader = sheet_squad(context.game, choice.faction, choice.leader)
        else:
            leader = next(each for each in every if str(each.key) == choice.leader)
        found = found.led_by(leader)
    return (
        replace(found, unit=found.unit.at_strength(choice.models)) if found and choice.models > 0 else found
    )


def leaders(context: Context, choice: Choice, squad: Squad) -> dict[str, str]:
    """The names of the leaders at hand. Whether they may join this very unit is not checked."""
    if choice.source == "list" and choice.army:
        every = list_squads(context.game, choice.army)
        return {str(each.key): each.name for each in every if each.leads and each.key != squad.key}
    places = matching(context, choice.faction, "") if choice.source == "sheet" and choice.faction else ()
    return {
        each.page: each.name
        for each in places
        if each.page != choice.unit
        and (option := context.game.list_index.option(each.choice))
        and is_leader(context.game, option.tags)
    }


def kinds_in_use(context: Context, state: State, squads: tuple[Squad, ...]) -> tuple[list[str], str]:
    """The kinds of weapon that some attackers have or could take, in the game's order, and the one in use."""
    order = attack_rules(context.game).weapons
    held = dict.fromkeys(each.kind for squad in squads for each in squad.unit.weapons)
    kinds = sorted(held, key=lambda kind: [matches(kind, (each,)) for each in order], reverse=True)
    usual = (kind for kind in kinds if any(kind in squad.unit.kinds for squad in squads))
    return kinds, state.kind if state.kind in kinds else next(usual, next(iter(kinds), ""))


def rows_of(context: Context, state: State) -> tuple[WeaponRow, ...]:
    """The attacker's weapons of the kind in use."""
    if state.attacker.source == "typed":
        return typed_rows(context.game, state.attacker)
    if not (squad := squad_of(context, state.attacker, "attacker")):
        return ()
    target = None
    with suppress(Unreadable):  # The target's own panel tells of it.
        defender = squad_of(context, state.target, "target")
        target = defender.unit.target() if defender and defender.unit.models else None
    _, kind = kinds_in_use(context, state, (squad,))
    return weapon_rows(context.game, squad.unit, kind, target, state.switches, state.attacker.counts)


def _filled(context: Context, choice: Choice, place: int, shows_list: bool) -> Choice:
    if shows_list:
        if choice.army is None and not choice.saved and (saved := saved_lists(context)):
            choice = replace(choice, saved=saved[min(place, len(saved) - 1)].key)
        choice = _as_saved(context, choice)
    if choice.source == "sheet" and not choice.unit and (factions := context.game.factions):
        faction = factions[place % len(factions)].id
        choice = replace(choice, faction=faction, unit=_showpiece(context, faction))
    return choice


def _as_saved(context: Context, choice: Choice) -> Choice:
    """The side with its saved list as it stands. One that was deleted lives on as its copy."""
    only = {key: text for key, text in context.shelf.items() if key == choice.saved}
    for each in saved_lists(replace(context, shelf=only)):
        army = replace(each.army, record=(), changes=())
        is_edited = choice.source == "list" and choice.army and choice.army.selections != army.selections
        return replace(choice.afresh("list") if is_edited else choice, army=army)
    return replace(choice, saved="")


def _showpiece(context: Context, faction: str) -> str:
    """Among a faction's first units, the armed one with the most models."""
    sizes: dict[str, tuple[bool, int]] = {}
    for each in matching(context, faction, "")[:_MOST_TRIED]:
        unit = side_of(context.game, each.taken(), joined=False)
        sizes[each.page] = bool(unit.kinds), unit.count
    return max(sizes, key=sizes.__getitem__, default="")
