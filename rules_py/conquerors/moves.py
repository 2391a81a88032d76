"""The moves, and the phase in which each is made."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules_py.conquerors.state import Phase, Spot

Kind: TypeAlias = Literal[
    "asset",
    "chain",
    "extend",
    "post",
    "reshuffle",
    "cannibalize",
    "resupply",
    "attack",
    "intercept",
    "pay",
    "pass",
]

KINDS: Mapping[Phase, tuple[Kind, ...]] = {
    "assets": ("asset", "pass"),
    "action": ("chain", "extend", "post", "reshuffle", "cannibalize", "resupply", "pass"),
    "posts": ("post", "pass"),
    "attack": ("attack", "pass"),
    "intercept": ("intercept", "pass"),
    "damage": ("pay",),
    "over": (),
}


@dataclass(frozen=True)
class Move:
    """A move by the state's `mover`. Indexes count from 0 within the mover's own side.

    - `Move("asset", cards=(card,))` lays a hand card on the Stronghold.
    - `Move("chain", cards=...)` creates a supply chain from the hand.
    - `Move("extend", cards=..., chain=index)` adds hand cards to either end of a sequence, or both.
    - `Move("post", cards=(troop,), supplies=spots)` establishes one post. While supplies remain, the
      phase is then "posts", for another post or a pass.
    - `Move("reshuffle")` returns all spent supplies.
    - `Move("cannibalize", posts=(index,), cards=(supply,))` trades a post for a card of the draw pile.
    - `Move("resupply", supplies=spots, cards=...)` swaps those hand cards.
    - `Move("attack", posts=indexes)` attacks.
    - `Move("intercept", blocks=((0,), (1, 2), ()))` names the interceptors of each of `attackers` in turn.
    - `Move("pay", assets=indexes)` covers the damage.
    - `Move("pass")` lays no more assets, takes no action, ends the posts, or declines to attack or intercept.

    The attack phase is skipped when no post is ready, and the intercept phase when none stands. The next
    turn's draw is made as soon as a turn ends.
    """

    kind: Kind
    cards: tuple[str, ...] = ()
    chain: int = 0
    supplies: tuple[Spot, ...] = ()
    posts: tuple[int, ...] = ()
    blocks: tuple[tuple[int, ...], ...] = ()
    assets: tuple[int, ...] = ()


PASS = Move("pass")
