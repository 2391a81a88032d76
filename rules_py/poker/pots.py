"""Pots to the best of some ranked hands."""

from collections.abc import Sequence

from rules_py.cards.pots import Pot, Settlement, layer, split
from rules_py.errors import Unreadable
from rules_py.poker.hands import Hand, winners


def settle(
    stakes: Sequence[int], hands: Sequence[Hand | None], *, dead: int = 0, suits: bool = True
) -> Settlement:
    """Give each pot to the best hand among its contenders. A folded hand is None."""
    if len(stakes) != len(hands):
        raise Unreadable(f"Each hand needs one stake: {len(hands)} in all, not {len(stakes)}.")
    pots, returned = layer(stakes, [player for player, hand in enumerate(hands) if hand], dead)
    return Settlement(tuple(split(pot, winners(rivals(pot, hands), suits=suits)) for pot in pots), returned)


def rivals(pot: Pot, hands: Sequence[Hand | None]) -> list[Hand | None]:
    """The hands, with None for each that has no claim on this pot."""
    return [hand if player in pot.contenders else None for player, hand in enumerate(hands)]
