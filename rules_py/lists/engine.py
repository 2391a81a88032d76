"""Pricing and checking a list. Every problem is reported, and no edit is ever refused."""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal

from rules_py.errors import Unreadable
from rules_py.limits import Breach, Limit, Query, worded
from rules_py.lists import edits, quotas, starting
from rules_py.lists.army import ArmyList, Selection
from rules_py.lists.changes import considered, settle
from rules_py.lists.configuration import fielded
from rules_py.lists.game import ListGame
from rules_py.lists.joining import rules as joining
from rules_py.lists.judging import judge
from rules_py.lists.model import Faction, Offer, Option, Tally
from rules_py.lists.queries import breach, found_by, verdict
from rules_py.lists.report import Candidate, Problem, Remark, Report
from rules_py.lists.rewriting import LARGEST
from rules_py.lists.sending import applying
from rules_py.lists.tree import ZERO, Node, add_costs, grow, list_rules
from rules_py.wording import agreeing, number, say

_latest: list[Report] = []


def check(game: ListGame, army: ArmyList) -> Report:
    """Price a list and hold it to every limit."""
    rules = list_rules(game)
    nodes = _settled(game, army)
    root = nodes[0]
    judged = judge(nodes)
    spent = root.costs
    costs = {each.id: spent.get(each.id, ZERO) for each in rules.costs}
    main = rules.costs[0].id
    tallies = root.option.tallies if isinstance(root.option, Faction) else ()
    missing = _missing(root, main)
    held = [problem for node in nodes for problem in _problems(node)]
    found = [*held, *_unrepeated(judged.problems, root, held)]
    problems = tuple(dict.fromkeys([*found, *_overspent(root, found)]))
    return Report(
        army=army,
        root=root,
        nodes={node.key: node for node in nodes},
        costs=costs,
        total=costs[main],
        limit=root.cost_limits.get(main),
        empty=not (army.unread or missing or _is_begun(root, problems)),
        problems=problems,
        unchecked=(*[Remark(missing, root.key)] * bool(missing), *judged.unchecked, *_unchecked(root)),
        differences=tuple(_differences(root, main, total=not missing)),
        tallies=tuple((tally, _tally(tally, root)) for tally in tallies),
        date=game.date,
        notes=tuple(judged.notes),
        missing=missing,
    )


def _overspent(root: Node, found: list[Problem]) -> Iterator[Problem]:
    """The agreed limit holds by itself, unless the game has its own limit on the whole of that cost."""
    rules = list_rules(root.game)
    for kind in () if rules.battlescribe else rules.costs:
        limit = root.cost_limits.get(kind.id)
        if limit is None or (over := root.costs.get(kind.id, ZERO) - limit) <= 0:
            continue
        is_ruled = any(
            each.count.sum == kind.id
            and not each.count.of
            and isinstance(each.at_most or each.less_than, Query)
            for each in root.limits
        )
        if not is_ruled and not any(each.by == over and each.key == root.key for each in found):
            message = say("The list is {amount} over its limit.", amount=kind.amount(over))
            rule = kind.limit.rpartition(".")[0]
            yield Problem(message, rule if rule in root.game.entries else rules.offer_rule, root.key, over)


def _is_begun(root: Node, problems: tuple[Problem, ...]) -> bool:
    """Whether it has a unit of the player's. A new list may come with some, such as terrain."""
    units = list(fielded(root))
    if not (units and problems and all(map(_is_given, units))):
        return bool(units)
    lacking = (root.game.list_index.option(each.holder) for each in problems if each.unfinished)
    return bool(root.costs.get(list_rules(root.game).costs[0].id)) and not any(e and e.force for e in lacking)


def _is_given(node: Node) -> bool:
    if node.option is None or not node.force.is_force or node.force.parent is not node.root:
        return False
    return bool(node.option.start or "start" in node.terms.changed or quotas.allowance(node)[0])


def _unrepeated(judged: list[Problem], root: Node, held: list[Problem]) -> list[Problem]:
    """Some data holds a list to its size by a quota, which would repeat the limit that the size sets."""
    main = list_rules(root.game).costs[0]
    limit = root.cost_limits.get(main.id)
    if limit is None or main.id in root.army.limits:
        return judged
    over, amount = root.costs.get(main.id, ZERO) - limit, f"{number(limit)} {main.name}"
    if not any(each.by == over and each.key == root.key for each in held):
        return judged
    return [each for each in judged if each.unfinished or each.by != over or amount not in each.message]


def _settled(game: ListGame, army: ArmyList) -> tuple[Node, ...]:
    """The list's nodes, its root first, with the joins that are made unasked."""
    root = grow(game, army)
    nodes = settle(root)
    if joins := joining.completed(nodes):
        # Whom one may join depends on tags, and a change may depend on who has joined.
        again = root.asked_for_pairs
        root = grow(game, army) if again else root
        root.completed = joins
        nodes = settle(root) if again else nodes
    return nodes


def check_current(game: ListGame, army: ArmyList) -> Report:
    """`check`, remembering two answers: an edit saves, links and shows one list, and undo the one before."""
    known = (each for each in _latest if each.army is army and each.root.game is game)
    report = next(known, None) or check(game, army)
    _latest[:] = [report, *(each for each in _latest if each is not report)][:2]
    return report


def candidates(game: ListGame, report: Report, parent_key: int, offer_id: str) -> tuple[Candidate, ...]:
    """Each choice of an offer, with its price and the rules that taking it would newly break."""
    parent = report.nodes[parent_key]
    offer = edits.offer_of(parent, offer_id)
    if offer.control == "fit":
        key = edits.next_key(report.army)
        return tuple(_fit_candidate(parent, offer, option, key) for option in parent.choices(offer))
    before = {(problem.rule, problem.key): problem.by for problem in report.problems}
    found = []
    for option in parent.choices(offer):
        army = edits.add(game, report.army, parent_key, offer_id, option.id)
        after = check(game, army)
        added = [n for n in after.nodes[parent_key].taken(offer_id) if n.option is option][-1]
        fresh = [p for p in after.problems if not p.unfinished and p.by > before.get((p.rule, p.key), ZERO)]
        # One problem a rule, as told on the unit that is being edited.
        by_rule = {p.rule: p for p in sorted(fresh, key=lambda p: p.key == added.unit.key)}
        price = add_costs(added.price, *(child.costs for child in added.children))
        found.append(Candidate(option, price, tuple(by_rule.values())))
    return tuple(found)


def _fit_candidate(parent: Node, offer: Offer, option: Option, key: int) -> Candidate:
    """A large game has hundreds in one offer, so each is held only to its own quotas and its offers'."""
    prospect = considered(parent, offer, option.id)
    holders = [prospect, *map(parent.offered, prospect.group.path if prospect.group else ())]
    problems = [p for each in holders for p in quotas.breaches(each, more=1) if not p.unfinished]
    whole = starting.started(parent, Selection(key=key, choice=option.id, via=offer.id))
    return Candidate(option, {k: v / max(whole.number, 1) for k, v in whole.costs.items()}, tuple(problems))


def _problems(node: Node) -> Iterator[Problem]:
    parent, offer_rule = node.parent, list_rules(node.game).offer_rule
    if parent and parent.option and node.option and not node.offer:
        rule = offer_rule if node.is_unit else parent.page
        yield Problem(
            say("{holder} cannot take {name}.", holder=parent.name, name=node.name), rule, node.unit.key
        )
    yield from joining.problems(node)
    for limit in node.limits:
        if all(verdict(each, node, limit.rule) for each in limit.when):
            how = breach(limit, node, limit.rule)
            if how:
                unfinished = limit.unfinished and how.side == "under"
                message = _message(limit, node, how)
                yield Problem(message, limit.rule, node.unit.key, how.by, unfinished, limit.id)
    for offer in (each.offer for each in node.layout.top):
        if offer.control in ("one", "toggle") and not (offer.limits or offer.quotas):
            taken: Counter[str] = Counter()
            for child in node.taken(offer.id):
                taken[offer.name if offer.control == "one" else child.name] += child.selection.count
            for name, count in taken.items():
                if count > 1:
                    message = say(
                        "{name} takes {offer} {count} times, {excess} too many.",
                        name=node.name,
                        offer=name,
                        count=count,
                        excess=count - 1,
                    )
                    yield Problem(message, offer_rule, node.unit.key, Decimal(count - 1))


def _message(limit: Limit, node: Node, how: Breach) -> str:
    names = {"name": node.name, "unit": node.unit.name}
    message = worded(limit, how, lambda key: names.get(key) or node.trait(key))
    # An imported message names its cost in the plural, whatever the amount.
    for kind in list_rules(node.game).costs:
        message = message.replace(f" 1 {kind.name} ", f" 1 {agreeing(1, kind.name)} ")
    return message


def _unchecked(root: Node) -> Iterator[Remark]:
    if root.option is None:
        yield Remark(
            say(
                "There is no data here for {faction}: the list is summed from its stated prices "
                "and held only to the rules that all factions share.",
                faction=root.name or say("this list’s faction"),
            ),
            root.key,
        )
    for kind in sorted(root.army.limits.keys() - {each.id for each in list_rules(root.game).costs}):
        limit = number(root.army.limits[kind])
        yield Remark(
            say(
                "The limit of {limit} “{kind}” is not checked: this game has no such cost.",
                limit=limit,
                kind=kind,
            ),
            root.key,
        )
    if not root.settled:
        yield Remark(say("The data’s changes of categories go round in a circle for this list."), root.key)
    for node in (root, *root.inside):
        if any(abs(amount) >= LARGEST for amount in node.price.values()):
            yield Remark(say("The price of {name} is too large to work out.", name=node.name), node.unit.key)
        for change, _ in applying((each for each in node.changes if each.do == "divide"), node):
            if 0 in (*change.costs.values(), *change.bounds.values()):
                yield Remark(
                    say("A change to {name} divides by 0, and is not made.", name=node.name), node.unit.key
                )
    for node in root.inside:
        if node.removed:
            message = say(
                "{name} is no longer in the rules, so it keeps its old price and is not checked.",
                name=node.name,
            )
            yield Remark(message, node.unit.key)
        elif node.option is None and (node.selection.own is None or node.selection.origin):
            yield Remark(
                say("“{name}” is not in the data, so it is not priced or checked.", name=node.name),
                node.unit.key,
            )
        elif node.option is None and root.option and node.parent and node.parent.option:
            yield Remark(
                say("{name} is the player’s own entry, so its rules are not checked.", name=node.name),
                node.unit.key,
            )
    for line in root.army.unread:
        unread = say("Line {line} was not understood: “{text}”.", line=line.number, text=line.text)
        if not line.number:
            unread = say("This was not understood: “{text}”.", text=line.text)
        yield Remark(f"{unread} {line.reason}".strip(), root.key)


def _missing(root: Node, main: str) -> str:
    """An incomplete list is whole again once it comes to its stated total, at today's prices or its own."""
    army, total = root.army, root.costs.get(main, ZERO)
    if not army.incomplete:
        return ""
    if army.stated is None:
        return say("A line of the paste was not read, and it states no total, so a unit may be missing.")
    lines = ((node.selection.stated, node.line_costs.get(main, ZERO)) for node in root.inside)
    if army.stated in (total, total + sum(stated - price for stated, price in lines if stated is not None)):
        return ""
    sums = {"stated": number(army.stated), "total": number(total)}
    if army.stated > total:
        return say(
            "The list states a total of {stated}, but comes to {total}, so a unit may be missing.", **sums
        )
    return say(
        "The list states a total of {stated}, but comes to {total}, "
        "so it may not be the list that was meant.",
        **sums,
    )


def _differences(root: Node, main: str, *, total: bool) -> Iterator[Remark]:
    for node in root.inside:
        stated = node.selection.stated
        if stated is not None and stated != (price := node.line_costs.get(main, ZERO)):
            yield Remark(
                say(
                    "{name} is stated at {stated}, but costs {price}.",
                    name=node.name,
                    stated=number(stated),
                    price=number(price),
                ),
                node.unit.key,
            )
    stated = root.army.stated
    if total and stated is not None and stated != (spent := root.costs.get(main, ZERO)):
        yield Remark(
            say(
                "The list states a total of {stated}, but comes to {total}.",
                stated=number(stated),
                total=number(spent),
            ),
            root.key,
        )


def _tally(tally: Tally, root: Node) -> Mapping[str, int]:
    order = next((each.values for each in list_rules(root.game).traits if each.id == tally.by), ())
    counts = Counter(dict.fromkeys(order, 0))
    for node in found_by(tally.count, root):
        counts[node.trait(tally.by)] += node.number
    return {value: count for value, count in counts.items() if value and count}


def node_of(game: ListGame, army: ArmyList, key: int) -> Node:
    """The selection that has this key."""
    if node := check_current(game, army).nodes.get(key):
        return node
    raise Unreadable(say("That part of the list is no longer there."))
