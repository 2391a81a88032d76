"""A unit as the calculator shows it: its price, and its weapons with how many use each."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache

from rules_py.attacks.fighters import Target, Volley
from rules_py.attacks.model import AttackGame
from rules_py.attacks.sides.choosing import chosen
from rules_py.attacks.sides.datasheets import datasheet_side
from rules_py.attacks.sides.side import Side, Weapon
from rules_py.attacks.sides.units import sides_in
from rules_py.attacks.situation import attack_rules
from rules_py.lists.army import ArmyList
from rules_py.lists.changes import settle
from rules_py.lists.game_profile import matches
from rules_py.lists.joining.pairs import on_card
from rules_py.lists.tree import grow, list_rules
from rules_py.lists.units import numbered

_MOST_LISTS = 6


@dataclass(frozen=True, kw_only=True)
class Squad:
    """A unit, with any that have joined it."""

    name: str
    unit: Side
    #: In a list: its key, and its price in the game's first cost type.
    key: int = 0
    points: Decimal = Decimal(0)
    #: In a list: whether it may join another.
    leads: bool = False

    def led_by(self, leader: "Squad") -> "Squad":
        """The two as one unit, which has the keywords of both. The leader is hit last."""
        models = (*self.unit.models, *leader.unit.models)
        words = tuple(dict.fromkeys(word for each in models for word in each.fighter.keywords))
        unit = Side(
            name=f"{self.name} + {leader.name}",
            models=tuple(replace(each, fighter=replace(each.fighter, keywords=words)) for each in models),
            optional=(*self.unit.optional, *leader.unit.optional),
        )
        return replace(self, name=unit.name, unit=unit, points=self.points + leader.points)


@dataclass(frozen=True, kw_only=True)
class WeaponRow:
    """One weapon that may attack."""

    id: str
    weapon: Weapon
    #: How many attack with it.
    count: int
    #: Who bears it, where another row has the same name.
    bearer: str = ""

    @property
    def volley(self) -> Volley:
        """Its part in the attack."""
        return self.weapon.borne_by(self.count).volley


def weapon_rows(
    game: AttackGame,
    unit: Side,
    kind: str,
    target: Target | None,
    switches: tuple[str, ...],
    counts: Mapping[str, int],
) -> tuple[WeaponRow, ...]:
    """A unit's weapons of one kind. Where the player has set no count, the best against the target attack."""
    weapons = [each for each in unit.weapons if each.kind == kind]
    names = Counter(each.name for each in weapons)
    ids = [f"{kind}/{name}" for name in numbered(each.name for each in weapons)]
    is_set = all(each in counts for each in ids)
    usual = (
        {} if is_set else {_likeness(e): e.volley.models for e in chosen(game, unit, kind, target, switches)}
    )
    return tuple(
        WeaponRow(
            id=key,
            weapon=each,
            count=counts.get(key, usual.get(_likeness(each), 0)),
            bearer=each.volley.attacker.name if names[each.name] > 1 else "",
        )
        for key, each in zip(ids, weapons, strict=True)
    )


def is_leader(game: AttackGame, tags: Iterable[str]) -> bool:
    """Whether a unit with these tags is one of the game's `leaders`."""
    categories, wanted = game.list_index.categories, attack_rules(game).leaders
    return any(matches(categories[e].name if e in categories else e, wanted) or e in wanted for e in tags)


def sheet_squad(game: AttackGame, faction: str, unit: str) -> Squad:
    """A datasheet's unit."""
    side = game.derived(_sheets)(unit, faction)
    return Squad(name=side.name, unit=side)


def list_squads(game: AttackGame, army: ArmyList) -> tuple[Squad, ...]:
    """A list's units, with namesakes numbered."""
    # A list cannot be hashed, and each view asks again for the same few.
    kept = game.derived(_lists)
    for known, squads in kept:
        if known == army:
            return squads
    root = grow(game, army)
    nodes = {each.key: each for each in settle(root)}
    sides, cost = sides_in(game, root), list_rules(game).costs[0].id

    def price(key: int) -> Decimal:
        """Of one of a stack, and without the units inside it, which have their own rows."""
        units = (nodes[key], *on_card(nodes[key]))
        own = (
            (e.costs.get(cost, 0) - sum(c.costs.get(cost, 0) for c in e.children if c.is_unit), e.number)
            for e in units
        )
        return sum((Decimal(amount) / max(number, 1) for amount, number in own), Decimal(0))

    names = numbered(each.name for each in sides.values())
    squads = tuple(
        Squad(name=name, unit=side, key=key, points=price(key), leads=is_leader(game, nodes[key].tags))
        for name, (key, side) in zip(names, sides.items(), strict=True)
    )
    kept[:] = [(army, squads), *kept[: _MOST_LISTS - 1]]
    return squads


def _likeness(weapon: Weapon) -> object:
    return weapon.volley.weapon, replace(weapon.volley.attacker, name="")


def _sheets(game: AttackGame) -> Callable[[str, str], Side]:
    return lru_cache(maxsize=64)(lambda unit, faction: datasheet_side(game, unit, faction))


def _lists(_: AttackGame) -> list[tuple[ArmyList, tuple[Squad, ...]]]:
    return []
