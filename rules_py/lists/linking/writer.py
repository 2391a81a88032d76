"""Writes `[3, faction, selections, check, rest, extras, names]`. `docs/reference/list-files.md` has more."""

from dataclasses import dataclass, field, replace
from decimal import Decimal

from rules_py.links import to_link
from rules_py.lists.army import ArmyList, Selection
from rules_py.lists.engine import check
from rules_py.lists.game import ListGame
from rules_py.lists.linking.codes import LINK_FORMAT, Pick, defaults_of, letters, place_of, price_of, wargear
from rules_py.lists.report import Report
from rules_py.lists.tree import Node
from rules_py.records import Plain, to_plain

#: Names only serve to tell what has left the data. They go along while a link stays within this length.
ROOM = 500


@dataclass
class _Named:
    """A selection that the link must name, or with no node, a default that was given up."""

    code: str
    node: Node | None = None
    inside: list["_Named"] = field(default_factory=list)


def shared_form(report: Report) -> Plain:
    """What a list's link holds."""
    army, root = report.army, report.root
    writer = _Writer(root)
    text = writer.text(writer.inside(root))
    checksum = letters(" ".join(writer.lines))
    rest = to_plain(replace(army, faction="", selections=(), record=()))
    brief: list[Plain] = [LINK_FORMAT, army.faction, text, checksum, rest, writer.extras()]
    nodes = writer.written
    priced = [each if each and (each.is_unit or any(each.price.values())) else None for each in nodes]
    for wanted in (nodes, priced):
        names = "|".join(each.option.name if each and each.option else "" for each in wanted)
        if len(to_link(1, named := [*brief, names.rstrip("|")])) <= ROOM:
            return named
    return brief


def is_same_list(game: ListGame, one: ArmyList, other: ArmyList) -> bool:
    """Whether two lists have one link: a link keeps neither keys nor the order of what is taken at first."""
    one, other = replace(one, changes=()), replace(other, changes=())
    if replace(one, selections=()) != replace(other, selections=()) or _taken(one) != _taken(other):
        return False
    return bool(shared_form(check(game, one)) == shared_form(check(game, other)))


def _taken(army: ArmyList) -> list[tuple[str, int]]:
    return sorted(("" if each.kept else each.choice, each.count) for each in army.walk())


class _Writer:
    def __init__(self, root: Node) -> None:
        self._joined = {join.to for node in root.inside for join in node.selection.joins}
        #: What each code in the text stands for, in their order.
        self.written: list[Node | None] = []
        self.lines: list[str] = []
        self._uncoded: set[int] = set()

    def inside(self, node: Node) -> list[_Named]:
        """What a selection holds, without what the reader will take for granted."""
        defaults = defaults_of(node)
        if not (node.children or defaults):
            return []
        found = [(_pick(child), self._named(node, child)) for child in node.children]
        picks = [pick for pick, _ in found]
        usual = {
            pick
            for pick, each in found
            if each.node and each.node.selection.count == defaults.get(pick) and picks.count(pick) == 1
            if each.code and not (each.inside or self._is_special(each.node))
        }
        place = place_of(node)

        def displaced() -> set[Pick]:
            named = (pick for pick, each in found if defaults and each.code and pick not in usual)
            return {rival for pick in named for rival in place.rivals(pick)}

        while ousted := usual & (gone := displaced()):
            usual -= ousted
        dropped = [_Named(place.code(each)) for each in defaults if each not in usual and each not in gone]
        return [*dropped, *(each for pick, each in found if pick not in usual)]

    def text(self, named: list[_Named]) -> str:
        """The selections, parents first."""
        return "".join(self._one(each) for each in named)

    def extras(self) -> Plain:
        """By their places in the text, the rarer fields of selections."""
        places = {node.key: at for at, node in enumerate(self.written, 1) if node}
        found: dict[str, Plain] = {}
        for node in filter(None, self.written):
            bare = _rare(node.selection)
            if node.key in self._uncoded:
                bare = replace(bare, choice=node.selection.choice, via=node.selection.via)
            if bare != _PLAIN:
                joins = tuple(replace(each, to=places[each.to]) for each in bare.joins if each.to in places)
                plain = to_plain(replace(bare, joins=joins))
                assert isinstance(plain, dict)
                found[str(places[node.key])] = {key: each for key, each in plain.items() if key != "key"}
        return found

    def _named(self, parent: Node, node: Node) -> _Named:
        code = place_of(parent, node.selection.faction).code(_pick(node)) if node.option else ""
        return _Named(code, node, self.inside(node))

    def _is_special(self, node: Node) -> bool:
        selection = node.selection
        is_rare = selection.stated is not None or _rare(selection) != _PLAIN
        return node.is_unit or node.key in self._joined or is_rare

    def _one(self, named: _Named) -> str:
        node = named.node
        self.written.append(node)
        if node is None:
            return f"{named.code}0"
        if not named.code:
            self._uncoded.add(node.key)
        selection = node.selection
        text = (named.code or "!") + (str(selection.count) if selection.count > 1 else "")
        price = price_of(node, [each.node.key for each in named.inside if each.node])
        if node.is_unit:
            self.lines.append(wargear(node, {}))
            text += f":{_digits(price)}{letters(self.lines[-1], 1)}"
        elif price:
            text += f"+{_digits(price)}"
        if selection.stated is not None:
            text += "=" if selection.stated == price else f"={_digits(selection.stated) or 0}"
        return f"{text}({self.text(named.inside)})" if named.inside else text


_PLAIN = Selection(key=0)


def _pick(node: Node) -> Pick:
    return Pick(node.offer.id if node.offer else "", node.selection.choice)


def _rare(selection: Selection) -> Selection:
    """Its fields that the text has no sign for."""
    own = selection.own or selection.kept or selection.origin or selection.nickname or selection.notes
    if not (own or selection.faction or selection.joins):
        return _PLAIN
    return replace(selection, key=0, choice="", via="", count=1, children=(), stated=None)


def _digits(amount: Decimal) -> str:
    return f"{amount.normalize():f}" if amount else ""
