"""What can be wrong with the formulas of a game's attacks."""

from collections.abc import Collection, Iterator, Mapping

from rules_py.attacks.formulas import MOST_LETTERS, Tree, names_in, parsed
from rules_py.attacks.model import AttackGame, AttackRules, Effect
from rules_py.attacks.sides.columns import Path, data_columns, formulas_in
from rules_py.attacks.situation import SIDES, places_in
from rules_py.entries import Fault
from rules_py.errors import Unreadable
from rules_py.names import did_you_mean, fold
from rules_py.wording import listed, number

COUNTS = ("models", "targets")
#: Of one formula with all the values that it uses written out.
MOST_LEVELS, MOST_TERMS = 100, 5000


def formula_faults(rules: AttackRules, game: AttackGame) -> Iterator[Fault]:
    """Formulas that cannot be read, or that name what there is none of."""
    names = [*COUNTS, *(each.id for each in rules.values), *(each.id for each in rules.switches)]
    trees: dict[Path, Tree] = {}
    for path, formula in formulas_in(rules):
        if len(formula.rstrip()) > MOST_LETTERS:
            yield Fault(
                f"A formula may have {MOST_LETTERS} characters. Name a part of it under “values”.", path
            )
            continue
        try:
            trees[path] = parsed(formula)
        except Unreadable as error:
            yield Fault(error.message, path)
    for path, tree in trees.items():
        part = getattr(rules, str(path[0]))[path[1]] if path[0] in ("steps", "effects") else None
        own = _own_names(part, path) if isinstance(part, Effect) else []
        sides = list(names_in(tree, "has"))
        found = [_side_fault(each) for each in sides]
        for name in (
            *names_in(tree),
            *(each for each in sides if "." in each and not each.endswith(".abilities")),
        ):
            found.append(_name_fault(rules, game, name, [*names, *own], part.rule if part else ""))
        yield from (Fault(each, path) for each in dict.fromkeys(found) if each)
    yield from _size_faults(rules, trees)


def _own_names(effect: Effect, path: Path) -> list[str]:
    """The places that every one of its patterns has."""
    places = [places_in(each) for side in SIDES for each in getattr(effect, side)]
    shared = [name for name in places[0] if all(name in each for each in places)] if places else []
    return [*shared, "value"] if path[-1] == "set" else shared


def _side_fault(name: str) -> str:
    if name.partition(".")[0] in SIDES:
        return ""
    return f"“has” follows {listed(SIDES, 'or')}, not “{name}”.{did_you_mean(name, SIDES)}"


def _name_fault(rules: AttackRules, game: AttackGame, name: str, known: Collection[str], rule: str) -> str:
    if name.startswith("{"):
        return _figure_fault(game, name, rule)
    side, _, column = name.partition(".")
    if side == "critical":
        rolls = [each.id for each in rules.steps if each.does == "roll"]
        return "" if column in rolls else f"There is no roll “{column}”.{did_you_mean(column, rolls)}"
    if side in SIDES and column:
        # Imported columns may change with any update, which must not stop a build.
        columns = () if game.is_imported else game.derived(data_columns)[side]
        if columns and fold(column) not in map(fold, columns):
            return f"No {side} has the column “{column}”.{did_you_mean(column, columns)}"
        return ""
    if name in known:
        return ""
    for each in () if game.is_imported else ("target", "weapon"):
        if fold(name) in map(fold, game.derived(data_columns)[each]):
            return f"“{name}” is a column, so say whose it is, as in “{each}.{name}”."
    hint = did_you_mean(name, [*known, *(f"{each}.{column}" for each in SIDES if column)])
    hint = hint or f" A keyword's number is written as in “Blast {{{name}}}”." * (len(name) == 1)
    return f"“{name}” is no value, switch or column, nor a place in each of the effect's keywords.{hint}"


def _figure_fault(game: AttackGame, name: str, rule: str) -> str:
    named, _, figure = name[1:-1].rpartition(".")
    if not (named or rule):
        return f"{name} needs its rule here, as in {{rule-id.{figure}}}."
    if (entry := game.entries.get(named or rule)) is None:
        return f"There is no entry “{named}”.{did_you_mean(named, game.entries)}" if named else ""
    if figure not in entry.figures:
        return f"“{entry.name}” has no figure “{figure}”.{did_you_mean(figure, entry.figures)}"
    return f"{name} is not a whole number." if entry.figures[figure] != int(entry.figures[figure]) else ""


def _size_faults(rules: AttackRules, trees: Mapping[Path, Tree]) -> Iterator[Fault]:
    """Values that need themselves, and formulas too large to work out."""
    values: dict[str, list[Tree]] = {each.id: [] for each in rules.values}
    for path, tree in trees.items():
        if path[0] == "values":
            values[rules.values[int(path[1])].id].append(tree)

    def terms(tree: Tree, level: int, through: tuple[str, ...]) -> Iterator[None]:
        if level > MOST_LEVELS:
            raise Unreadable(f"With its values, this formula is more than {MOST_LEVELS} levels deep.")
        yield None
        inner = [each for each in tree[1:] if isinstance(each, tuple)]
        if tree[0] == "name" and tree[1] in values:
            if tree[1] in through:
                circle = " → ".join((*through[through.index(tree[1]) :], tree[1]))
                raise Unreadable(f"A value needs itself: {circle}.")
            inner, through = values[tree[1]], (*through, tree[1])
        for each in inner:
            yield from terms(each, level + 1, through)

    for path, tree in sorted(trees.items(), key=lambda each: each[0][0] != "values"):
        own = (rules.values[int(path[1])].id,) if path[0] == "values" else ()
        try:
            if any(count >= MOST_TERMS for count, _ in enumerate(terms(tree, 0, own))):
                raise Unreadable(f"With its values, this formula has more than {number(MOST_TERMS)} terms.")
        except Unreadable as error:
            # Every formula that uses it would be told the same.
            yield Fault(error.message, path)
            return
