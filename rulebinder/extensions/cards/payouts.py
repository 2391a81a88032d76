"""The pots of `rulebinder rank --stakes`."""

import argparse
import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from rules_py.cards.pots import Award, Pot, Settlement, layer, split
from rules_py.cards.showdown import Showdown
from rules_py.errors import Unreadable


def settlement_of(
    args: argparse.Namespace, live: Sequence[int], among: Callable[[Sequence[int]], Showdown]
) -> tuple[Settlement | None, list[str]]:
    """Where the chips go, and for each award the reason, if the showdown's own does not give it.

    `among` settles the showdown between some of the players.
    """
    if args.stakes is None and args.dead is None:
        return None, []
    dead = 0 if args.dead is None else _chips("--dead", args.dead)
    stakes = [0] * len(args.hands)
    if args.stakes is not None:
        stakes = [_chips("--stakes", each) for each in re.split(r"\s*,\s*|\s+", args.stakes.strip())]
    if len(stakes) != len(args.hands):
        raise Unreadable(
            f"--stakes: give one stake for each hand, folded hands too: {len(args.hands)}, not {len(stakes)}."
        )
    pots, returned = layer(stakes, live, dead)
    awards, reasons = [], []
    for at, pot in enumerate(pots):
        result = among(pot.contenders)
        for award, why in zip(_awards(pot, result), (result.why, result.low_why), strict=False):
            awards.append(award)
            reasons.append(why.sentence if why and at and len(pot.contenders) > 1 else "")
    return Settlement(tuple(awards), returned), reasons


def _awards(pot: Pot, result: Showdown) -> list[Award]:
    """The whole pot, or its halves, of which the high one has an odd chip."""
    if not result.low_winners or len(pot.contenders) == 1:
        return [split(pot, result.winners)]
    low = pot.chips // 2
    return [
        split(replace(pot, name=f"{pot.name} (high half)", chips=pot.chips - low), result.winners),
        split(replace(pot, name=f"{pot.name} (low half)", chips=low), result.low_winners),
    ]


def _chips(option: str, typed: str) -> int:
    if not re.fullmatch(r"\d{1,18}", typed.strip()):
        raise Unreadable(f"{option}: “{typed[:30]}” is not a whole number of chips, 0 or more.")
    return int(typed)


def money(settlement: Settlement | None) -> dict[str, object]:
    """The fields of the JSON."""
    if settlement is None:
        return {"payouts": None, "returned": None, "pots": []}
    pots = [
        {
            "name": award.pot.name,
            "chips": award.pot.chips,
            "contenders": award.pot.contenders,
            "winners": award.winners,
            "shares": award.shares,
        }
        for award in settlement.awards
    ]
    return {"payouts": settlement.payouts, "returned": settlement.returned, "pots": pots}
