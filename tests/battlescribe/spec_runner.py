"""Plays a behaviour spec of WarHub/battlescribe-spec, and says where we differ from its default answers."""

import re
from collections import Counter
from dataclasses import replace
from decimal import Decimal

from rulebinder.extensions.battlescribe.queries import TYPE_TAGS
from rules_py.lists import edits
from rules_py.lists.changes import is_hidden
from rules_py.lists.formats.roster.spelling import citation, publications, rule_in_data
from rules_py.lists.formats.roster_ids import roster_ids
from rules_py.lists.model import offers_in
from rules_py.lists.profiles import profiles_of
from rules_py.lists.variants import LINK
from tests.battlescribe.written_data import Player, translated

#: What a spec expects that is not compared. Any other unknown key fails the spec.
NOT_COMPARED = {"engines", "page"}
_STEP = re.compile(r"\$\{\{ steps\.([\w-]+)\.(?:forceId|selectionId|selections\.([\w-]+)) \}\}")


def differences(spec):
    """Each difference, in words. None at all is a pass."""
    setup = spec["setup"]
    translation = translated(setup["gameSystem"], *setup["catalogues"])
    player, keys = Player(translation.whole()), {}
    # A spec has no step that names its roster, which is called after the spec.
    player.army = replace(player.army, name=spec.get("id", ""))
    for number, step in enumerate(spec["steps"], 1):
        if "action" in step:
            keys[step.get("id")] = _act(player, step, keys)
        else:
            found = _list(step["expectedState"], player.report)
            yield from (f"step {number}: {each}" for each in found)
    yield from (f"unsupported: {each}" for each in translation.omissions.unsupported)


def _act(player, step, keys):
    def key(name):
        earlier, code = _STEP.fullmatch(step[name]).groups()
        inside = player.report.nodes[keys[earlier]].children if code else ()
        return next((each.key for each in inside if code in each.option.code.split(LINK)), keys[earlier])

    match step["action"]:
        case "addForce":
            return player.add_force(step["forceEntryId"], catalogue=step.get("catalogueId", ""))
        case "addChildForce":
            return player.add_force(step["forceEntryId"], key("forceId"), step.get("catalogueId", ""))
        case "selectEntry":
            return player.add(key("forceId"), step["entryId"])
        case "selectChildEntry":
            return player.add(key("selectionId"), step["entryId"])
        case "removeForce":
            player.army = edits.remove(player.army, key("forceId"))
        case "deselectSelection":
            player.army = edits.remove_one(player.game, player.army, key("selectionId"))
        case "setSelectionCount":
            player.army = edits.set_count(player.army, key("selectionId"), step["count"])
        case "duplicateSelection":
            player.army = edits.duplicate(player.game, player.army, key("selectionId"))
        case "setCostLimit":
            kind = next(each.id for each in player.game.lists.costs if each.code == step["costTypeId"])
            player.army = replace(player.army, limits={**player.army.limits, kind: Decimal(step["value"])})
        case other:
            raise ValueError(other)
    return None


def _list(expected, report):
    # Quotas that are broken in the same way are one problem to a player. The specs have each.
    each = (
        replace(p, holder=h, limit=q) for p in report.problems for h, q in (*p.alike, (p.holder, p.limit))
    )
    report = replace(report, problems=tuple(each))
    errors = Counter(_error(each, report) for each in report.problems for _ in range(_tellings(each, report)))
    rest = {name: value for name, value in expected.items() if not name.startswith("error")}
    listed = expected.get("errors", expected.get("errorsContain", ()))
    wanted = Counter(each["from"] for each in listed)
    for each in listed:
        # YAML reads the key `on` as True.
        lines = [report.nodes[p.key] for p in report.problems if _error(p, report) == each["from"]]
        if lines and not any(_shows(line, *each[True].split()) for line in lines):
            yield f"{each['from']} is on {lines[0].name}, not on {each[True]}"
    if "errorCount" in expected:
        yield from _differ("errorCount", expected["errorCount"], errors.total())
    elif wanted - errors or (errors - wanted and "errorsContain" not in expected):
        yield f"errors are {sorted(errors.elements())}, not {sorted(wanted.elements())}"
    kinds = report.root.game.lists.costs
    seen = _seen(report.root) | {
        "name": report.army.name,
        "gameSystemId": report.root.game.lists.battlescribe.code,
        "gameSystemName": report.root.game.lists.battlescribe.name,
        "costs": _costs(kinds, report.costs),
        "costCount": sum(bool(each.code) for each in kinds),
        "costLimits": _costs(kinds, {each.id: report.army.limits.get(each.id, -1) for each in kinds}),
    }
    yield from _differ("list", rest, seen)


def _tellings(problem, report):
    """We tell a broken limit on a kind of force once. The specs have it once for each such force."""
    force = report.root.game.list_index.option(problem.holder)
    if not (force and force.force and any(q.id == problem.limit and q.sum == "forces" for q in force.quotas)):
        return 1
    return max(len(list(report.nodes[problem.key].force.having(force.id))), 1)


def _shows(line, kind, code=""):
    """Our problems stand on a line: the list, a force (for its categories too) or a top selection."""
    if kind == "roster":
        return line.parent is None
    if kind == "category":
        return line.is_force
    return any(each.option.code.endswith(code) and each.unit is line for each in (line, *line.inside))


def _error(problem, report):
    game = report.root.game
    if not problem.holder:
        return "costLimits/" + next(each.code for each in game.lists.costs if each.id == problem.limit)
    options = game.list_index.options
    offers = offers_in([*game.offers, *(offer for each in options.values() for offer in each.offers)])
    holder = options.get(problem.holder) or next(each for each in offers if each.id == problem.holder)
    return f"{holder.code}/{problem.limit}"


def _seen(node):
    """A selection or a force in the specs' own words."""
    game = node.game
    forces = [_seen(each) for each in sorted(node.children, key=lambda each: each.name) if each.is_force]
    inside = [_seen(each) for each in sorted(node.children, key=lambda each: each.name) if not each.is_force]
    categories = [each for each in game.lists.categories if each.code and each.tag in node.tags]
    categories.sort(key=lambda each: each.name)
    shown = profiles_of(node) if node.parent else ()
    ids = roster_ids(node) if node.parent else None
    return {
        "name": node.name,
        "catalogueId": game.list_index.option(node.faction).code,
        "catalogueName": game.list_index.option(node.faction).name,
        **_cited(node, node.option.cite),
        "publications": [{"id": code, "name": name} for code, name in publications(node).items()],
        "entryId": ids and ids.entry,
        "entryGroupId": ids and ids.group,
        "profiles": [_profile(each) | _cited(node, each.cite) for each in shown if not each.rule],
        "rules": [_rule(each, game) | _cited(node, each.cite) for each in shown if each.rule],
        "number": node.number,
        "type": next((kind for kind, tag in TYPE_TAGS.items() if tag in node.tags), None),
        "hidden": is_hidden(node),
        "categories": [
            {"name": c.name, "entryId": c.code, "primary": c.tag == node.heading} for c in categories
        ],
        "costs": _costs(game.lists.costs, {kind: each * node.number for kind, each in node.price.items()}),
        **dict.fromkeys(("forces", "childForces"), forces),
        **dict.fromkeys(("forceCount", "childForceCount"), len(forces)),
        **dict.fromkeys(("selections", "children"), inside),
        **dict.fromkeys(("selectionCount", "childCount"), len(inside)),
    }


def _cited(node, cite):
    return dict(zip(("publicationId", "publicationName", "page"), citation(node, cite), strict=True))


def _profile(profile):
    values = [{"name": name, "value": value} for name, value in profile.values.items()]
    return {"name": profile.name, "typeName": profile.kind, "characteristics": values}


def _rule(rule, game):
    return {"name": rule.name, "description": rule_in_data(game, rule)}


def _costs(kinds, amounts):
    return {
        each.code: {
            "typeId": each.code,
            "name": each.name,
            "hidden": each.hidden,
            "value": amounts.get(each.id, 0),
        }
        for each in kinds
    }


def _differ(place, expected, seen):
    if isinstance(expected, dict):
        for name in sorted(expected.keys() - NOT_COMPARED):
            yield from _differ(f"{place}.{name}", expected[name], seen[name])
    elif isinstance(expected, list) and isinstance(seen, dict):
        for cost in expected:
            yield from _differ(f"{place}.{cost['typeId']}", cost, seen[cost["typeId"]])
    elif place.endswith(".characteristics"):
        values = {each["name"]: each["value"] for each in seen}
        yield from _differ(place, {each["name"]: str(each["value"]) for each in expected}, values)
    elif isinstance(expected, list) and len(expected) == len(seen):
        for number, pair in enumerate(zip(expected, seen, strict=True)):
            yield from _differ(f"{place}[{number}]", *pair)
    elif isinstance(expected, list):
        yield f"{place} has {[each['name'] for each in seen]}, not {len(expected)}"
    elif seen != (Decimal(str(expected)) if isinstance(expected, float) else expected):
        yield f"{place} is {seen!r}, not {expected!r}"
