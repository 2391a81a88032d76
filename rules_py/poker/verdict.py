"""Why a showdown went as it did, in one sentence, with the rule that says so."""

from collections.abc import Sequence
from typing import NamedTuple

from rules_py.poker.hands import Hand, Ranker, winners
from rules_py.wording import listed


class Why(NamedTuple):
    """A sentence, and the id of the entry behind it."""

    sentence: str
    rule: str


def why(ranker: Ranker, hands: Sequence[Hand | None], names: Sequence[str], suits: bool = True) -> Why:
    """What set the best hand above the next best. A folded hand is None."""
    first = winners(hands, suits=suits)
    if not first:
        return Why("Everyone has folded, so nobody wins.", "fold")
    name, best = names[first[0]], hands[first[0]]
    assert best is not None
    if len(first) > 1:
        who = listed(names[at] for at in first)
        return Why(f"{who} split the pot: {_tie(ranker, best, [hands[at] for at in first])}.", "split-pot")
    others = [None if at in first else hand for at, hand in enumerate(hands)]
    second = winners(others, suits=suits)
    if not second:
        return unopposed(name)
    rival, next_best = names[second[0]], others[second[0]]
    assert next_best is not None

    rank = best.rank
    if rank.id != next_best.rank.id:
        return Why(f"{name} wins on rank: {rank.name} beats {rival}’s {next_best.rank.name}.", rank.id)
    pairs = list(zip(best.best, next_best.best, strict=True))
    if best.value == next_best.value:
        ours, theirs = (
            ranker.deck.position(card)
            for card in next(pair for pair in pairs if pair[0].suit != pair[1].suit)
        )
        return Why(
            f"{name} wins on suit: both have {_named(ranker, best)}, "
            f"and the {ours} beats {rival}’s {theirs}.",
            ranker.ranking.suit_rule,
        )
    deciding = next(pair for pair in pairs if pair[0].rank != pair[1].rank)
    ours, theirs = (ranker.deck.rank_of(card).name for card in deciding)
    if deciding[0] in best.kickers:
        return Why(
            f"{name} wins on the kicker: both have {_named(ranker, best)}, "
            f"and the {ours} beats {rival}’s {theirs}.",
            "kickers",
        )
    if sum(card.rank == deciding[0].rank for card in best.best) > 1:
        ours, theirs = f"{ours}s beat", f"{theirs}s"
    else:
        ours += " beats"
    return Why(f"{name} wins with the higher {rank.name}: the {ours} {rival}’s {theirs}.", rank.id)


def unopposed(name: str) -> Why:
    """Why the only player left wins, whatever their cards."""
    return Why(f"{name} wins: everyone else has folded.", "last-player")


def _named(ranker: Ranker, hand: Hand) -> str:
    """A hand without its suit, which two equal hands need not share."""
    return f"{hand.rank.name} ({ranker.describe(hand, suit=False)})"


def _tie(ranker: Ranker, best: Hand, tied: Sequence[Hand | None]) -> str:
    if all(hand and set(hand.best) == set(best.best) for hand in tied):
        return f"each plays the same five cards, {_named(ranker, best)}"
    if all(hand and hand.suits == best.suits for hand in tied):
        return f"each has {_named(ranker, best)}, and nothing sets them apart"
    return f"each has {_named(ranker, best)} of equal value, and suits do not count"
