"""Why a showdown went as it did, in one sentence, with the rule that says so."""

from collections.abc import Sequence

from rules_py.cards.judge import Why
from rules_py.poker.hands import Hand, Ranker, winners
from rules_py.poker.ranking import HAND_SIZE
from rules_py.poker.reasons import in_a_row
from rules_py.wording import listed, say


def why(ranker: Ranker, hands: Sequence[Hand | None], names: Sequence[str], suits: bool = True) -> Why:
    """What set the best hand above the next best. A folded hand is None."""
    first = winners(hands, suits=suits)
    if not first:
        return Why(say("Everyone has folded, so nobody wins."), "fold")
    name, best = names[first[0]], hands[first[0]]
    assert best is not None
    if len(first) > 1:
        who = listed(names[at] for at in first)
        return Why(_tie(ranker, who, best, [hands[at] for at in first]), "split-pot")
    others = [None if at in first else hand for at, hand in enumerate(hands)]
    second = winners(others, suits=suits)
    if not second:
        return unopposed(name)
    rival, next_best = names[second[0]], others[second[0]]
    assert next_best is not None

    rank = best.rank
    if rank.id != next_best.rank.id:
        return Why(
            say(
                "{name} wins on rank: {hand} beats {rival}’s {other}.",
                name=name,
                hand=rank.name,
                rival=rival,
                other=next_best.rank.name,
            ),
            rank.id,
        )
    if best.value == next_best.value:
        at = next(at for at, each in enumerate(best.suits) if each != next_best.suits[at])
        ours, theirs = (ranker.deck.position(hand.best[at]) for hand in (best, next_best))
        return Why(
            say(
                "{name} wins on suit: both have {hand}, and the {ours} beats {rival}’s {theirs}.",
                name=name,
                hand=_named(ranker, best),
                ours=ours,
                rival=rival,
                theirs=theirs,
            ),
            ranker.ranking.suit_rule,
        )
    if best.made.top != next_best.made.top:
        return Why(
            say(
                "{name} wins with the better {hand}: {ours} ranks above {rival}’s {theirs}.",
                name=name,
                hand=rank.name,
                ours=in_a_row(best),
                rival=rival,
                theirs=in_a_row(next_best),
            ),
            rank.id,
        )
    at = next(at for at, each in enumerate(best.ranks) if each != next_best.ranks[at])
    ours, theirs = best.ranks[at].name, next_best.ranks[at].name
    if best.ladder.order != "high":
        return Why(
            say(
                "{name} wins with the lower {hand}: the {ours} beats {rival}’s {theirs}.",
                name=name,
                hand=rank.name,
                ours=ours,
                rival=rival,
                theirs=theirs,
            ),
            rank.id,
        )
    if at >= len(best.best) - len(best.kickers):
        return Why(
            say(
                "{name} wins on the kicker: both have {hand}, and the {ours} beats {rival}’s {theirs}.",
                name=name,
                hand=_named(ranker, best),
                ours=ours,
                rival=rival,
                theirs=theirs,
            ),
            ranker.ranking.kicker_rule or "kickers",
        )
    if best.ranks.count(best.ranks[at]) > 1:
        return Why(
            say(
                "{name} wins with the higher {hand}: the {ours}s beat {rival}’s {theirs}s.",
                name=name,
                hand=rank.name,
                ours=ours,
                rival=rival,
                theirs=theirs,
            ),
            rank.id,
        )
    return Why(
        say(
            "{name} wins with the higher {hand}: the {ours} beats {rival}’s {theirs}.",
            name=name,
            hand=rank.name,
            ours=ours,
            rival=rival,
            theirs=theirs,
        ),
        rank.id,
    )


def unopposed(name: str) -> Why:
    """Why the only player left wins, whatever their cards."""
    return Why(say("{name} wins: everyone else has folded.", name=name), "last-player")


def _named(ranker: Ranker, hand: Hand) -> str:
    """A hand without its suit, which two equal hands need not share."""
    return f"{hand.rank.name} ({ranker.describe(hand, suit=False)})"


def _tie(ranker: Ranker, who: str, best: Hand, tied: Sequence[Hand | None]) -> str:
    if len(best.best) == HAND_SIZE and all(hand and set(hand.best) == set(best.best) for hand in tied):
        return say(
            "{players} split the pot: each plays the same five cards, {hand}.",
            players=who,
            hand=_named(ranker, best),
        )
    if all(hand and hand.suits == best.suits for hand in tied):
        return say(
            "{players} split the pot: each has {hand}, and nothing sets them apart.",
            players=who,
            hand=_named(ranker, best),
        )
    return say(
        "{players} split the pot: each has {hand} of equal value, and suits do not count.",
        players=who,
        hand=_named(ranker, best),
    )
