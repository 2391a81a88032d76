"""Stakes into pots, and pots into payouts. Players are numbered from the dealer's right."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from rules_py.errors import Illegal, Unreadable
from rules_py.wording import listed, number, say, say_count


@dataclass(frozen=True)
class Pot:
    """A layer of the stakes, with the players who can win it."""

    name: str
    chips: int
    contenders: tuple[int, ...]


@dataclass(frozen=True)
class Award:
    """A pot with its winners, and the chips that each takes."""

    pot: Pot
    winners: tuple[int, ...]
    shares: tuple[int, ...]

    @property
    def odd_chips(self) -> int:
        """How many chips were left after an even split."""
        return self.pot.chips % len(self.winners)


@dataclass(frozen=True)
class Settlement:
    """Where every chip goes."""

    awards: tuple[Award, ...]
    returned: tuple[int, ...]

    @property
    def payouts(self) -> tuple[int, ...]:
        """All that each player takes from the table, returned chips included."""
        totals = list(self.returned)
        for award in self.awards:
            for player, share in zip(award.winners, award.shares, strict=True):
                totals[player] += share
        return tuple(totals)


def pot_name(place: int) -> str:
    """What the pot at this place, from 0, is called."""
    return say("Side pot {number}", number=place) if place else say("Main pot")


def layer(
    stakes: Sequence[int], live: Collection[int], dead: int = 0
) -> tuple[tuple[Pot, ...], tuple[int, ...]]:
    """The pots, main pot first, and the chips that go back to each player.

    A winner takes from each player at most their own stake. So chips go back when nobody matched
    them, and also when only folded players did: no hand that is left has a claim on those. But a
    player whose rivals have all folded takes all that they staked.
    """
    if min((dead, *stakes)) < 0:
        raise Unreadable("A stake cannot be less than 0.")
    if not live:
        raise Illegal(say("Every hand is folded, so none can win."), rule="fold")
    if len(live) == 1:
        (last,) = live
        rivals_best = max((stake for player, stake in enumerate(stakes) if player != last), default=0)
        back = tuple(max(0, stake - rivals_best) * (player == last) for player, stake in enumerate(stakes))
        chips = dead + sum(stakes) - sum(back)
        return (Pot(pot_name(0), chips, (last,)),) if chips else (), back
    second_highest = sorted((0, *stakes))[-2]
    cap = min(second_highest, max(stakes[player] for player in live))
    matched = [min(stake, cap) for stake in stakes]
    pots: list[Pot] = []
    taken = 0
    for level in sorted({matched[player] for player in live}):
        total = dead + sum(min(stake, level) for stake in matched)
        if total > taken:
            contenders = tuple(player for player in sorted(live) if matched[player] >= level)
            pots.append(Pot(pot_name(len(pots)), total - taken, contenders))
        taken = total
    return tuple(pots), tuple(stake - kept for stake, kept in zip(stakes, matched, strict=True))


def split(pot: Pot, among: Collection[int]) -> Award:
    """Share a pot evenly. Odd chips go one each to the winners nearest the dealer's right."""
    if not among or not set(among) <= set(pot.contenders):
        raise Illegal(
            say("{pot} needs a winner who paid into it and has not folded.", pot=pot.name), rule="side-pots"
        )
    ordered = tuple(sorted(set(among)))
    each, odd = divmod(pot.chips, len(ordered))
    return Award(pot, ordered, tuple(each + (place < odd) for place in range(len(ordered))))


def tell(settlement: Settlement, names: list[str]) -> tuple[str, ...]:
    """A sentence for each pot, and for each return of chips."""
    lines = []
    for award in settlement.awards:
        pot, total = award.pot.name if len(settlement.awards) > 1 else say("Pot"), number(award.pot.chips)
        won = [names[player] for player in award.winners]
        if len(won) > 1:
            shares = listed(
                say("{chips} to {name}", chips=number(share), name=name)
                for name, share in zip(won, award.shares, strict=True)
            )
            line = say("{pot} of {chips} is split: {shares}.", pot=pot, chips=total, shares=shares)
        else:
            line = say("{pot} of {chips} goes to {name}.", pot=pot, chips=total, name=won[0])
        if award.odd_chips:
            line += " " + say_count(
                award.odd_chips,
                "The odd chip goes to {players}, nearest the dealer's right.",
                "The odd chips go to {players}, nearest the dealer's right.",
                players=listed(won[: award.odd_chips]),
            )
        lines.append(line)
    for name, chips in zip(names, settlement.returned, strict=True):
        if chips:
            lines.append(
                say_count(
                    chips,
                    "{name} takes back {count} chip that no remaining rival matched.",
                    "{name} takes back {count} chips that no remaining rival matched.",
                    name=name,
                )
            )
    return tuple(lines)
