"""The cheapest way to pay for some posts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from rules_py.conquerors.cards import cards_of
from rules_py.conquerors.state import Chain, Side, Spot
from rules_py.errors import Illegal
from rules_py.game import Game

PAYING = "conquerors-paying"
#: How many ways to pay for one post are tried before the search settles for the best so far.
MOST_TRIES = 20_000

#: A kind of supply card: its value, and whether flipping it spends it.
_Coin: TypeAlias = tuple[int, bool]
_Purse: TypeAlias = tuple[_Coin, ...]


@dataclass(frozen=True)
class Payment:
    """A way to pay. The cheapest spends the least from sequences, and after that flips the least in all."""

    #: For each troop in the order given, the supplies that pay for it.
    supplies: tuple[tuple[Spot, ...], ...]
    #: The value flipped in sequences, the value flipped in all, and the part of that which buys nothing.
    spent: int
    total: int
    waste: int
    reason: str
    #: False when there were too many ways to compare them all.
    proven: bool = True
    rule: str = PAYING


def cheapest_payment(
    game: Game, chains: Sequence[Chain], troops: Sequence[str], tries: int = MOST_TRIES
) -> Payment:
    """How to establish all these troops in one turn, or `Illegal` with the reason that it cannot be done."""
    cards, side = cards_of(game), Side(chains=tuple(chains))
    for card in cards.known(troops):
        if card not in cards.troops:
            raise Illegal(f"{cards.name[card]} is a supply, and cannot be a post.", rule="conquerors-posts")
    coins = {at: (cards.value[side.supply(at).card], chains[at[0]].kind != "pair") for at in side.usable()}
    need, have = cards.total(troops), sum(value for value, _ in coins.values())
    if have < need:
        raise Illegal(f"It takes {need} to pay for that, and the supplies can give only {have}.", rule=PAYING)
    order = sorted(range(len(troops)), key=lambda at: -cards.value[troops[at]])
    search = _Search([cards.value[troops[at]] for at in order], tries)
    search.run(tuple(sorted(coins.values(), key=lambda coin: (coin[1], -coin[0]))), (), 0, 0)
    if search.best is None:
        cause = "there is no" if search.tries > 0 else f"{tries:,} tries found no"
        message = (
            f"The supplies give {have}, but a card pays for one post only, and {cause} way to share them."
        )
        raise Illegal(message, rule=PAYING)
    paid: list[tuple[Spot, ...]] = [()] * len(troops)
    for at, purse in zip(order, search.best, strict=True):
        for coin in purse:
            spot = next(spot for spot in coins if coins[spot] == coin)
            del coins[spot]
            paid[at] = tuple(sorted((*paid[at], spot)))
    spent, total = search.cost
    lines = [
        f"Flip {cards.names(side.supply(spot).card for spot in spots)} for {cards.name[troop]}."
        for troop, spots in zip(troops, paid, strict=True)
    ]
    lines.append(f"That spends {spent} from sequences." if spent else "Nothing is spent, as pairs turn back.")
    if total > need:
        lines.append(f"The {total - need} overpaid is lost.")
    if search.tries <= 0:
        lines.append("There are too many ways to compare them all, so a cheaper one may exist.")
    return Payment(tuple(paid), spent, total, total - need, " ".join(lines), search.tries > 0)


class _Search:
    """Branch and bound over the posts, from the dearest down."""

    def __init__(self, powers: Sequence[int], tries: int) -> None:
        self.powers = powers
        self.tries = tries
        self.best: tuple[_Purse, ...] | None = None
        self.cost = (0, 0)
        self.seen: set[tuple[int, _Purse]] = set()

    def run(self, purse: _Purse, paid: tuple[_Purse, ...], spent: int, total: int) -> None:
        """Pay for the remaining posts from a purse."""
        need = sum(self.powers[len(paid) :])
        free = sum(value for value, spends in purse if not spends)
        bound = (spent + max(0, need - free), total + need)
        if self.best is not None and bound >= self.cost:
            return
        if (len(paid), purse) in self.seen or sum(value for value, _ in purse) < need:
            return
        self.seen.add((len(paid), purse))
        if len(paid) == len(self.powers):
            self.best, self.cost = paid, (spent, total)
            return
        ways = sorted(_ways(purse, self.powers[len(paid)]), key=lambda way: sum(value for value, _ in way))
        self.tries -= len(ways)
        for way in ways:
            if self.tries <= 0 and (self.best is not None or way is not ways[0]):
                return
            rest = list(purse)
            for coin in way:
                rest.remove(coin)
            cost = sum(value for value, spends in way if spends)
            self.run(tuple(rest), (*paid, way), spent + cost, total + sum(value for value, _ in way))


def _ways(purse: _Purse, power: int) -> Iterator[_Purse]:
    """Each different handful that reaches a power with its last card."""
    for at, coin in enumerate(purse):
        if at and coin == purse[at - 1]:
            continue
        if coin[0] >= power:
            yield (coin,)
        else:
            yield from ((coin, *rest) for rest in _ways(purse[at + 1 :], power - coin[0]))
