"""A unit of a checked list as a side, with the wargear that it really has."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules_py.attacks.fighters import Fighter, Volley
from rules_py.attacks.formulas import names_in, parsed
from rules_py.attacks.model import AttackGame
from rules_py.attacks.sides.columns import stat_names
from rules_py.attacks.sides.profiles import (
    FIGURE,
    MARKS,
    Held,
    ability_name,
    is_about_holder,
    is_figures,
    row_of,
    weapon_name,
    with_part,
)
from rules_py.attacks.sides.side import Models, Side, Weapon
from rules_py.attacks.sides.words import model_of, weapon_of
from rules_py.attacks.situation import attack_rules, holds_for
from rules_py.lists.game_profile import matches
from rules_py.lists.joining.pairs import card_of, on_card
from rules_py.lists.model import Profile, Unit
from rules_py.lists.profile_tables import ProfileRow
from rules_py.lists.profiles import profiles_of
from rules_py.lists.stat_line import ability_columns
from rules_py.lists.stats import changed_values
from rules_py.lists.tree import Node
from rules_py.names import fold


def side_of(game: AttackGame, unit: Node, *, joined: bool = True) -> Side:
    """A unit, with those that it has joined or that have joined it."""
    first = card_of(unit) if joined else unit
    units = [first, *on_card(first)] if joined else [unit]
    models = [each for node in units for each in Reader(game, node).models()]
    if units[1:]:
        keywords = tuple(dict.fromkeys(word for each in models for word in each.fighter.keywords))
        models = [replace(each, fighter=replace(each.fighter, keywords=keywords)) for each in models]
    return Side(name=" + ".join(each.name for each in units), models=tuple(models))


def sides_in(game: AttackGame, root: Node) -> dict[int, Side]:
    """By key, each unit of a list that has stats or weapons. A leader is part of the unit that it joined."""
    units = (each for each in root.inside if each.is_unit and not each.is_force and card_of(each) is each)
    sides = {each.key: side_of(game, each) for each in units}
    return {key: side for key, side in sides.items() if side.models}


class Reader:
    """Sorts the profiles on a unit's line into its models' stats, weapons and abilities."""

    def __init__(self, game: AttackGame, unit: Node) -> None:
        self._game, self._unit, self._rules = game, unit, attack_rules(game)
        self._nodes = unit.on_line
        held = [(node, each) for node in self._nodes for each in profiles_of(node, offers=True)]
        self._weapons = [each for each in held if self.is_weapon(each[1])]
        rest = [each for each in held if not self.is_weapon(each[1])]
        kinds = game.game_profile.stat_kinds or [e.kind for _, e in rest if is_figures(e)][:1]
        self._stats = [each for each in rest if not each[1].rule and matches(each[1].kind, kinds)]
        rest = [each for each in rest if each not in self._stats]
        self._facts = [each for each in rest if is_about_holder(each)]
        self._abilities = [each for each in rest if each not in self._facts and not self._explains(each)]
        sized = [node for node in self._nodes if node.own_size]
        self._models = [each for each in sized if not self._only_holds(each, sized)] or [unit]
        #: By each model, the outermost one around it: a mount's is its rider.
        self._whole = {
            node: [each for each in node.outwards() if each in self._models][-1] for node in self._models
        }

    def is_weapon(self, profile: Profile) -> bool:
        """Whether the game attacks with its kind."""
        return not profile.rule and matches(profile.kind, self._rules.weapons)

    def models(self) -> list[Models]:
        """Its models, the commonest first; none if it has neither stats nor weapons."""
        fighters = {node: self._fighter(node) for node in self._models}
        if not (self._weapons or any(each.stats for each in fighters.values())):
            return []
        counts = {node: self._number(node) * (node.own_size or 1) for node in self._models}
        ranked = sorted(self._models, key=lambda node: (self._whole[node] is not node, -counts[node]))
        weapons: dict[Node, list[Weapon]] = {node: [] for node in ranked}
        for node in dict.fromkeys(node for node, _ in self._weapons):
            # A model may repeat the profile of a weapon that it holds.
            inner = [each for holder, each in self._weapons if holder.parent is node]
            inner += self._repeated(node)
            profiles = [each for holder, each in self._weapons if holder is node and each not in inner]
            for bearer, count in self._bearers(node, ranked, counts):
                weapons[bearer] += self.armed(node, profiles, fighters[bearer], count)
        for node in () if self._rules.weapons else ranked:
            own = fighters[node]
            bearer_only = replace(own, keywords=(*own.keywords, *own.abilities), abilities=())
            weapons[node] = [Weapon(volley=Volley(weapon=own, attacker=bearer_only, models=counts[node]))]
        made = {e: Models(fighter=fighters[e], count=counts[e], weapons=tuple(weapons[e])) for e in ranked}
        return [
            replace(made[e], parts=tuple(map(made.__getitem__, self._parts(e))))
            for e in ranked
            if self._whole[e] is e
        ]

    def armed(self, node: Node, profiles: Sequence[Profile], bearer: Fighter, count: int) -> Iterator[Weapon]:
        """The weapons of one selection."""
        for each in profiles:
            weapon = weapon_of(self._game, each.name.lstrip(MARKS), each.kind, each.values)
            group = f"{node.selection.choice}/{weapon_name(each.name)}"
            volley = Volley(weapon=weapon, attacker=bearer, models=count)
            kinds = (name for name, test in self._rules.kinds.items() if holds_for(self._game, test, volley))
            yield Weapon(volley=volley, kind=next(kinds, each.kind), group=group)

    def _repeated(self, node: Node) -> list[Profile]:
        """A title such as a champion's may list again the weapon that its model has."""
        title, model = node.parent, self._model_of(node)
        if title is model or all(at is not title for at, _ in self._abilities):
            return []
        return [each for at, each in self._weapons if at is not node and at.parent is model]

    def _only_holds(self, node: Node, sized: Sequence[Node]) -> bool:
        """Whether it is a squad that the data calls a model: the stats are those of the models in it."""
        inner = [each for each in sized if each is not node and node in each.outwards()]
        own = [at for at, _ in self._stats if next((e for e in at.outwards() if e in sized), None) is node]
        return bool(inner and self._stats and not own)

    def _parts(self, model: Node) -> list[Node]:
        return [each for each, whole in self._whole.items() if whole is model and each is not model]

    def _number(self, node: Node) -> int:
        return max(node.number // max(self._unit.number, 1), 1)

    def _model_of(self, node: Node) -> Node | None:
        return next((each for each in node.outwards() if each in self._models), None)

    def _bearers(self, node: Node, ranked: list[Node], counts: Mapping[Node, int]) -> list[tuple[Node, int]]:
        if model := self._model_of(node):
            return [(model, self._number(node) * (model.own_size or 1))]
        if inside := [each for each in ranked if node in each.outwards()]:
            return [(each, counts[each]) for each in inside]
        return [(ranked[0], self._number(node))]

    def _explains(self, held: Held) -> bool:
        """Whether it is only the text of a weapon's keyword."""
        node, profile = held
        weapons = [weapon_of(self._game, "", "", each.values) for at, each in self._weapons if at is node]
        if weapons and profile.rule and node is not self._unit and not node.own_size:
            return True
        name = fold(profile.name)
        return any(f"{fold(word)} ".startswith(f"{name} ") for each in weapons for word in each.abilities)

    def _fighter(self, model: Node) -> Fighter:
        game = self._game
        nodes = [each for each in self._nodes if self._model_of(each) in (model, None)]
        nodes += [each for each in model.outwards() if each in self._nodes and each not in nodes]
        parts = self._parts(model)
        carried = [each for each in self._nodes if self._model_of(each) in parts]
        # A mount's armour is its rider's too, but its special attacks are not.
        worn = [each for each in self._abilities if each[0] in carried and each[0] not in parts]
        abilities = [each for each in self._abilities if each[0] in nodes] + worn
        arms = {node for node, _ in self._weapons} - {self._unit, *self._models}
        tags = (tag for node in (*nodes, *parts) if node not in arms for tag in sorted(node.tags))
        categories = map(game.list_index.categories.get, tags)
        keywords = [each.name for each in categories if each and each.name]
        stats = {k: v for node, each in self._facts if node in nodes for k, v in each.values.items()}
        stats |= self._written(model)
        if line := self._stat_line(model, nodes):
            stats |= line[1].values
            # An ability may name the kinds of model that have it, so all of them are shown.
            rows = list(dict.fromkeys(row_of(each) for each in (line, *self._stats)))
            given = [*map(row_of, abilities), *(ProfileRow(each, 1, ()) for each in keywords)]
            rows[0] = replace(rows[0], within=frozenset(each.selection.choice for each in nodes))
            stats = {column: values[0] for column, values in ability_columns(game, rows, given)} | stats
        names = [ability_name(game, each, (e for _, e in self._abilities)) for _, each in abilities]
        for part in parts:
            if line := self._stat_line(part, [part]):
                stats = with_part(stats, line[1].values)
                if any(FIGURE.fullmatch(v) for k, v in line[1].values.items() if self._is_wounds(k)):
                    names.append(part.name)
        for node in nodes:
            if isinstance(node.option, Unit):
                names += node.option.rules
            elif node.option and node.option.text and not node.option.profiles and not game.is_imported:
                names.append(node.name)
        return model_of(game, model.name, stats, keywords, names)

    def _is_wounds(self, column: str) -> bool:
        return fold(f"target.{column}") in map(fold, names_in(parsed(self._rules.wounds)))

    def _written(self, model: Node) -> dict[str, str]:
        """The stats and traits of a handwritten game, under each of their names."""
        found: dict[str, str] = {}
        for node in dict.fromkeys((self._unit, model)):
            changed = changed_values(node)
            for names in stat_names(self._game):
                if value := changed.get(names[-1], node.trait(names[-1])):
                    found |= dict.fromkeys(names, str(value))
        return found

    def _stat_line(self, model: Node, nodes: Sequence[Node]) -> Held | None:
        """Its own, or else that of the unit whose name is most like its own."""
        own = [each for each in self._stats if self._model_of(each[0]) is model]
        shared = [each for each in self._stats if each[0] in nodes]
        name = set(fold(model.name).split())

        def likeness(held: Held) -> tuple[bool, int, int]:
            words = {each.removesuffix("s") for each in fold(held[1].name).split()}
            shared = len(words & {each.removesuffix("s") for each in name})
            return held[0] is model, shared, shared - len(words)

        return max(own or shared or self._stats, key=likeness, default=None)
