"""Stats and traits as changes rewrite them. They are for reading: conditions see the values as written."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from weakref import WeakKeyDictionary

from rules_py.lists.game import ListGame
from rules_py.lists.model import Category, ListRules, Offer, Option, written_offers
from rules_py.lists.partial import PartialIndex
from rules_py.lists.profiles import sent_by
from rules_py.lists.rewriting import all_rewritten
from rules_py.lists.terms import Change
from rules_py.lists.tree import Node, list_rules

_Sent = dict[int, list[tuple[Change, Decimal]]]
#: For each list, the changes that reach its selections, by key: a node would keep its list alive.
_SENT: WeakKeyDictionary[Node, _Sent] = WeakKeyDictionary()


def column_ids(rules: ListRules) -> Mapping[str, str]:
    """The id of each stat and trait, by all that `rewrites` may call it."""
    columns = (*rules.traits, *rules.stats)
    names = {name: each.id for each in columns for name in (each.name, each.short) if name}
    return names | {each.id: each.id for each in columns}


def changed_values(node: Node) -> Mapping[str, str]:
    """Those of a settled selection's stats and traits that a change has made different, by id."""
    if not node.game.derived(_rewritable):
        return {}
    if node.root not in _SENT:
        _SENT[node.root] = _gather(node.root)
    if not (applied := _SENT[node.root].get(node.key)):
        return {}
    before = {change.rewrites: node.trait(change.rewrites) for change, _ in applied}
    return {key: value for key, value in all_rewritten(before, applied).items() if value != before[key]}


def _rewritable(game: ListGame) -> Mapping[str, str]:
    """`column_ids`, or nothing if no change names one: most games then pay nothing for this on an edit."""
    ids, index = column_ids(list_rules(game)), game.list_index
    if not ids or isinstance(index, PartialIndex):
        return ids
    options, categories = index.options.values(), list_rules(game).categories
    offers = written_offers(options, categories, game.offers)
    holders: list[Option | Category | Offer] = [*options, *categories, *offers]
    return ids if any(change.rewrites in ids for each in holders for change in each.changes) else {}


def _gather(root: Node) -> _Sent:
    ids = root.game.derived(_rewritable)
    sent = sent_by((root, *root.inside), lambda c: c.rewrites in ids and not c.profiles, profiles=False)
    return {key: [(replace(c, rewrites=ids[c.rewrites]), times) for c, times in sent[key]] for key in sent}
