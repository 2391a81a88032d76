"""One unit of a pasted text: its lines, and the selection that has what they name."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from functools import cached_property

from rules_py.lists import starting
from rules_py.lists.army import Selection
from rules_py.lists.formats.pasted.completing import SPARE_KEYS, completed, lacking, placed
from rules_py.lists.formats.pasted.models import MAX_MODELS, Sharing, Squad, broken, unlikeness
from rules_py.lists.formats.pasted.shapes import Shape
from rules_py.lists.formats.pasted.wargear import Follows, Kit, Kits, Pick, Wanted, mismatch
from rules_py.lists.formats.pasted.words import Line, key_of, keys_of, mentions
from rules_py.lists.tree import ZERO, Node, list_rules


class Unit:
    """Lines are added to it, and then it is fitted."""

    def __init__(self, shape: Shape, line: Line, *, from_app: bool) -> None:
        self.shape, self.line = shape, line
        #: Programs add labels, and repeat a unit's name under it.
        self.from_app = from_app
        self.wanted: Wanted = Counter()
        self.squads: list[Squad] = []
        #: The lines that name each key, with their words for it.
        self.sources: dict[str, tuple[Line, str]] = {}
        #: Words that name nothing which it can have.
        self.lost: list[tuple[Line, str]] = []
        self.follows: Follows = set()
        #: The last key, and how many models the last `2 with` was about.
        self._last, self._times = "", 1
        #: Whether wargear with no count is that of every model, as it is under `20 Spearmen`.
        self.uniform = False
        self._wrappers = [each for each in shape.choices if each.models and not each.option.size]
        self._models = [*shape.models, *(model for each in self._wrappers for model in each.models)]
        #: A model may be called after its weapon. Only its bullet then tells the two apart.
        self._gear = frozenset().union(*(each.known for model in self._models for each in model.choices))
        self._bullets = {"model": "", "gear": ""}

    def knows(self, line: Line) -> bool:
        """Whether a line starts with one of its models or choices."""
        first = next(mentions(line.body, self.shape.known), None)
        return bool(first and first.key) or bool(self._is_model(line))

    @property
    def has_models(self) -> bool:
        """Whether its models are chosen, so that its count is theirs."""
        return bool(self._models)

    @cached_property
    def usual_price(self) -> Decimal:
        """That of one such unit as the builder would add it, models and all."""
        top = Selection(key=SPARE_KEYS, choice=self.shape.option.id, via=self.shape.group.offer.id)
        return _price(starting.started(self.shape.parent, top))

    def holds(self, line: Line, named: Shape) -> bool:
        """Whether a line that names a unit is about this one's own model or wargear."""
        if self._is_model(line):
            return True
        is_choice = any(key_of(line.name) in each.known for each in self.shape.choices)
        if named is not self.shape:
            return is_choice or key_of(line.name) in self.shape.parts
        if self.from_app:
            return is_choice or self.has_models or (line.count or 1) == 1
        return is_choice and line.inner and not self.line.inner

    def _is_model(self, line: Line) -> bool:
        like = min((unlikeness(line.name, each) for each in self._models), default=5)
        if key_of(line.name) in self._gear and self.squads and not line.rest:
            return like < 1 and line.text[0] == self._bullets["model"] != self._bullets["gear"] != ""
        if like < 1:
            return bool(key_of(line.name))
        return like < 4.5 and line.count is not None and key_of(line.name) not in self.shape.known

    def add(self, line: Line) -> None:
        """Take in a line under it."""
        if bare := re.match(r"(\d{1,3}) (?!with |[x×] )(.*)", line.name):
            counted = replace(line, count=int(bare[1]), name=bare[2])
            line = counted if self._is_model(counted) else line
        is_model = self._is_model(line)
        self._bullets["model" if is_model else "gear"] = line.text[0] if line.inner else ""
        if is_model:
            self._times = 1
            self.squads.append(Squad(line.name, min(line.count or 1, MAX_MODELS)))
            # BattleScribe counts the wargear of all these models together, and New Recruit that of each.
            count, counts = line.count or 1, [each.count for each in mentions(line.rest, self.shape.known)]
            together = line.text.startswith(".") or (count > 2 and all(each % count == 0 for each in counts))
            self.name(line, line.rest, 1 if together else count)
        elif self.shape.option.size and key_of(line.name) in self.shape.keys and (line.count or 1) == 1:
            self.name(line, line.rest)
        else:
            label, colon, rest = line.body.partition(":")
            labelled = colon and not any(each.key for each in mentions(label, self.shape.known))
            if not (self.from_app or line.inner):  # The label may be a misspelt unit.
                labelled = labelled and any(
                    key_of(label) == key_of(e.group.offer.name) for e in self.shape.slots
                )
            self.name(
                line,
                rest if labelled and rest.strip() else line.body.replace(":", ","),
                1 if labelled else self._times,
            )

    def name(self, line: Line, text: str, times: int = 1) -> None:
        """Take in the choices that a part of a line names, for so many models each."""
        pieces = re.split(r"(?:^|, )(\d{1,3}) with ", text.strip())
        self._times = int(pieces[-2]) if pieces[1:] else self._times
        for count, piece in zip([times, *map(int, pieces[1::2])], pieces[::2], strict=True):
            for each in mentions(piece, self.shape.known):
                model = next((m for m in self._models if each.key in m.keys), None)
                if (
                    model
                    and each.key not in self._gear
                    and not any(each.key in m.keys for m in self._wrappers)
                ):
                    self.squads.append(Squad(each.words, min(each.count * count, MAX_MODELS)))
                elif each.key and self.uniform and any(each.key in m.known for m in self._main()):
                    self.wanted[each.key] += each.count * (self.line.count or 1)
                    self.sources.setdefault(each.key, (line, each.words))
                elif each.key:
                    (self.squads[-1].wanted if self.squads else self.wanted)[each.key] += each.count * count
                    self.follows.add((self._last, each.key))
                    self._last = each.key
                    self.sources.setdefault(each.key, (line, each.words))
                else:
                    self.lost.append((line, each.words))

    def _main(self) -> list[Shape]:
        return sorted(self._models, key=lambda each: -each.bounds[1])[:1]

    def fitted(self, parent: Node, keys: Iterator[int]) -> Selection:
        """The selection, in a settled force. What it has no place for is added to `lost`."""
        shape = self.shape
        top = Selection(key=next(keys), choice=shape.option.id, via=shape.group.offer.id)
        squads, wanted = self.squads, self.wanted
        if self._models and not squads:
            size = self.line.count or starting.started(parent, replace(top, key=SPARE_KEYS)).size
            squads = [Squad("", min(max(size - shape.option.size, 0), MAX_MODELS))]
            # What is chosen may ask for more models, and the unit for wargear that only some of them have.
            draft = replace(top, children=_selections(self._best(squads, wanted)[0].picks, keys))
            more, needed = lacking(parent, draft)
            squads[0].count = min(squads[0].count + more * (not self.line.count), MAX_MODELS)
            draft = replace(top, children=_selections(self._best(squads, wanted)[0].picks, keys))
            wanted = wanted + (lacking(parent, draft)[1] if more else needed)
        elif (unnamed := (self.line.count or 0) - shape.option.size - sum(each.count for each in squads)) > 0:
            # The data may count the named models, such as a musician, on top of the stated size.
            sizes = [min(each, MAX_MODELS) for each in (unnamed, self.line.count or 0)]
            tries = [[*squads, Squad("", each)] for each in sizes]
            squads = min(tries, key=lambda each: self._price_gap(parent, top, each, keys))
        kit, left = self._best(squads, wanted)
        echoed = {*(shape.keys if self.from_app else ()), *shape.parts, *_echoes(kit.picks)}
        self.lost += [self.sources[key] for key in left if key in self.sources and key not in echoed]
        count = 1 if self._models else self.line.count or 1
        top = replace(top, count=count, children=_selections(kit.picks, keys), stated=self.line.price)
        return completed(parent, top, {*self.sources, *wanted}, keys)

    def _price_gap(self, parent: Node, top: Selection, squads: list[Squad], keys: Iterator[int]) -> Decimal:
        draft = replace(top, children=_selections(self._best(squads, self.wanted)[0].picks, keys))
        with placed(parent, draft) as node:
            price = _price(node)
        return ZERO if self.line.price is None else abs(price - self.line.price)

    def _best(self, squads: list[Squad], wanted: Wanted) -> tuple[Kit, Wanted]:
        tries = [self._with(squads, wanted, each) for each in self._wrappers if not each.hidden]
        tries += [self._with(squads, wanted, None)] if self.shape.models or not tries else []
        return min(tries, key=lambda each: each[0].fault + mismatch((), each[1]))

    def _with(self, squads: list[Squad], wanted: Wanted, wrapper: Shape | None) -> tuple[Kit, Wanted]:
        """The best kit whose models are in this choice of size, and what is left over."""
        holders = (self.shape, wrapper) if wrapper else (self.shape,)
        left, taken, kits = Counter(wanted), Counter[Shape](), []
        if wrapper:
            left -= Counter(wrapper.keys)
        ordered = sorted(squads, key=lambda each: each.count)
        if self.squads and self.wanted:
            # What stands above the models may be for one of them, if the unit itself cannot have it.
            above = left - Counter(Kits(left, self.follows).inside(self.shape, models=False)[0].gives)
            at = next((at for at, each in enumerate(ordered) if not each.name), 0)
            ordered[at] = replace(ordered[at], wanted=ordered[at].wanted + above)
            left -= above
        for at, squad in enumerate(ordered, 1):
            if not self.squads:
                squad, left = replace(squad, wanted=left), Counter()
            found = Sharing(
                holders, replace(squad, follows=self.follows), taken, last=at == len(ordered)
            ).best()
            taken.update(each.picks[0].shape for each in found)
            left += squad.wanted - Counter(key for each in found for key in each.gives)
            kits += found
        own = Kits(left, self.follows).inside(self.shape, models=not self._models)[0]
        picks = [each.picks[0] for each in kits]
        if wrapper:
            inner = tuple(each for each in picks if each.shape in wrapper.models)
            gear = Kits(left - Counter(own.gives), self.follows).inside(wrapper, models=False)[0]
            picks = [*(each for each in picks if each not in inner), Pick(wrapper, inner + gear.picks)]
            own = own._replace(gives=own.gives + gear.gives)
        fault = own.fault + sum(each.fault for each in kits) + broken(holders, taken, whole=True)
        return Kit((*picks, *own.picks), (), fault), left - Counter(own.gives)


def _price(node: Node) -> Decimal:
    return node.costs.get(list_rules(node.game).costs[0].id, ZERO)


def _echoes(picks: tuple[Pick, ...], *, carried: bool = False) -> Iterator[str]:
    """What a text may name besides a choice: its profiles, and the weapon that a piece of wargear brings."""
    for shape, inside in picks:
        own = {key for each in shape.option.profiles for key in keys_of(each.name)}
        yield from (*shape.parts, *(shape.keys if carried else ()), *own.difference(shape.keys))
        yield from _echoes(inside, carried=not shape.option.size and not shape.models)


def _selections(picks: tuple[Pick, ...], keys: Iterator[int]) -> tuple[Selection, ...]:
    return tuple(
        Selection(
            key=next(keys),
            choice=pick.shape.option.id,
            via=pick.shape.group.offer.id,
            count=count,
            children=_selections(pick.inside, keys),
        )
        for pick, count in Counter(picks).items()
    )
