"""Applying changes. Each stage reads only the one before, so the order of a list never matters."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from rules_py.lists.index import STEP
from rules_py.lists.model import Change, Costs, Derived, Offer
from rules_py.lists.queries import UNLIMITED, answer, holds, matches
from rules_py.lists.rewriting import reckon, rewritten
from rules_py.lists.tree import ZERO, Node, OfferNode


def settle(top: Node) -> tuple[Node, ...]:
    """Settle the tags, then the traits, prices and names, of a node and all inside it. Gives them all."""
    nodes = (top, *top.inside)
    _derive(nodes)
    for node, change in list(_taggings(nodes)):
        _retag(node, change)
    _forget(nodes)
    _derive(nodes)
    _forget_totals(nodes)
    prices = [(node, _price(node)) for node in nodes]
    for node, price in prices:
        node.price = price
    _forget_totals(nodes)
    for node, name in [(node, named(node)) for node in nodes]:
        node.name = name
    return nodes


def considered(parent: Node, offer: Offer, choice: str) -> Node:
    """A prospect with the tags and the heading that it would have."""
    node = parent.prospect(offer, choice)
    if node.terms.tagging:
        for _, change in list(_taggings((node,))):
            _retag(node, change)
        node.forget()
    return node


def applying(changes: Iterable[Change], node: Node) -> Iterator[tuple[Change, Decimal]]:
    """The changes that apply at a node, in order, each with how many times."""
    for change in changes:
        if all(holds(each, node) for each in change.when):
            times = answer(change.per, node).low if change.per else Decimal(1)
            if times and times != UNLIMITED:
                yield change, times


def affected(change: Change, node: Node) -> list[Node]:
    """The selections that a change of this node goes to."""
    found = [other for query in change.affects for other, certain in matches(query, node) if certain]
    return list(dict.fromkeys(found)) if change.affects else [node]


def is_hidden(node: Node) -> bool:
    """Whether a selection, a prospect or an offer is hidden, leaving aside the offers around it."""
    written = node.offer if isinstance(node, OfferNode) else node.option
    listed = node.parent.option.headings if node.heading and node.parent and node.parent.option else ()
    if listed and node.heading not in listed:
        return True
    for change, _ in applying(reversed(node.terms.hiding), node):
        return bool(change.hidden)
    return written is not None and written.hidden


def named(node: Node) -> str:
    """The name of a selection or an offer, after its own changes."""
    own = (each for each in node.terms.rewriting if not each.profiles and not each.affects)
    texts = {"name": node.name, "remark": ""}
    for change, times in applying(own, node):
        if change.rewrites in texts:
            texts[change.rewrites] = rewritten(texts[change.rewrites], change, times)
    return f"{texts['name']} ({texts['remark']})" if texts["remark"] else texts["name"]


def _taggings(nodes: tuple[Node, ...]) -> Iterator[tuple[Node, Change]]:
    among = set(nodes)
    for node in nodes:
        for group in node.group.path if node.group and node.parent else ():
            if group.terms.tagging and node.parent:
                for change, _ in applying(group.terms.tagging, OfferNode(node.parent, group)):
                    yield node, change
        for terms in node.all_terms:
            for change, _ in applying(terms.tagging, node):
                # A prospect leaves the list around it alone.
                yield from ((other, change) for other in affected(change, node) if other in among)


def _retag(node: Node, change: Change) -> None:
    node.tags = node.tags.union(change.tags).difference(change.drops)
    if node.heading in change.drops or f"heading{STEP}{node.heading}" in change.drops:
        node.heading = ""
    node.heading = change.heading or node.heading


def _price(node: Node) -> Costs:
    price = node.price
    for terms in node.all_terms:
        for change, times in applying(terms.pricing, node):
            changed = {k: reckon(price.get(k, ZERO), change.do, by, times) for k, by in change.costs.items()}
            price = {**price, **changed}
    return price


def _forget(nodes: tuple[Node, ...]) -> None:
    for node in nodes:
        node.forget()


def _forget_totals(nodes: tuple[Node, ...]) -> None:
    for node in nodes:
        node.totals.clear()


def _derive(nodes: tuple[Node, ...]) -> None:
    """Fill in derived traits, which may come from other derived traits."""
    waiting = [(node, each) for node in nodes if node.option for each in node.option.derived]
    for _ in range(len(waiting)):
        values = [(node, each.trait, _derived_value(each, node)) for node, each in waiting]
        changed = [
            (node, trait, value) for node, trait, value in values if value not in ("", node.trait(trait))
        ]
        if not changed:
            return
        for node, trait, value in changed:
            node.traits[trait] = value


def _derived_value(derived: Derived, node: Node) -> str:
    others = (other for other, certain in matches(derived.among, node) if certain)
    values = [value for other in others if (value := other.trait(derived.read or derived.trait))]
    if not values or derived.take == "first":
        return values[0] if values else ""
    numbers = {Decimal(found[0]): v for v in values if (found := re.search(r"\d+(?:\.\d+)?", v))}
    return numbers[(min if derived.take == "lowest" else max)(numbers)] if numbers else ""
