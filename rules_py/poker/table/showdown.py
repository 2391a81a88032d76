"""The showdown at a real table: from the cards shown, or from the winners that the dealer names."""

from dataclasses import dataclass, replace

from rules_py.cards.judge import Why
from rules_py.cards.pack import Card
from rules_py.cards.pots import Pot, Settlement, split
from rules_py.cards.reading import cards_in, mistakes_in, read_pieces
from rules_py.errors import Illegal, RuleError
from rules_py.poker.hands import Hand, Ranker, winners
from rules_py.poker.pots import rivals
from rules_py.poker.sizes import DEAL_RULE, GROVE
from rules_py.poker.table.betting import from_dealer, pots
from rules_py.poker.table.seating import Table, TableRules
from rules_py.poker.verdict import why
from rules_py.poker.words import the_grove
from rules_py.wording import listed, say, say_count


@dataclass(frozen=True)
class Shown:
    """What the dealer has entered so far."""

    by_cards: bool = False
    #: Each holder's cards, as typed.
    typed: tuple[tuple[int, str], ...] = ()
    #: The holder that the picker fills.
    target: int = GROVE
    #: Pairs of a pot and a player who is said to win it.
    tapped: frozenset[tuple[int, int]] = frozenset()
    #: The players who gave up their cards unseen, in the order in which they did.
    mucked: tuple[int, ...] = ()

    def with_text(self, holder: int, text: str) -> "Shown":
        """The same, with one holder's cards replaced."""
        return replace(self, typed=tuple({**dict(self.typed), holder: text}.items()), target=holder)


@dataclass(frozen=True)
class Holding:
    """The grove or a player's cards, as far as they are understood."""

    holder: int
    name: str
    size: int
    text: str
    cards: tuple[Card, ...]
    problem: RuleError | None
    complete: bool
    mucked: bool = False


@dataclass(frozen=True)
class Claim:
    """A pot and its winners so far. It is `decided` when the earlier pots leave no choice."""

    pot: Pot
    winners: tuple[int, ...]
    decided: bool


def holdings(ranker: Ranker, rules: TableRules, table: Table, shown: Shown) -> list[Holding]:
    """The grove, then each remaining player."""
    holders = [(GROVE, the_grove(rules.grove_name), sum(rules.grove), rules.grove_rule)]
    holders += [(at, s.name, rules.cards, DEAL_RULE) for at, s in enumerate(from_dealer(table)) if s.live]
    found: list[Holding] = []
    for holder, name, size, rule in holders:
        if holder in shown.mucked:
            found.append(Holding(holder, name, 0, "", (), None, complete=True, mucked=True))
            continue
        text = dict(shown.typed).get(holder, "")
        pieces = read_pieces(ranker.deck, text)
        cards = cards_in(pieces)
        problems = mistakes_in(pieces)
        problems += [
            Illegal(say("{other} has {card} too. The deck has only one.", other=other.name, card=card.name))
            for other in found
            for card in cards
            if card in other.cards
        ]
        if len(cards) > size:
            problems.append(
                Illegal(
                    say_count(
                        size,
                        "{name} has {count} card, not {typed}.",
                        "{name} has {count} cards, not {typed}.",
                        name=name,
                        typed=len(cards),
                    ),
                    rule=rule,
                )
            )
        complete = len(cards) == size and not problems
        found.append(Holding(holder, name, size, text, cards, next(iter(problems), None), complete))
    return found


def pick(ranker: Ranker, rules: TableRules, table: Table, shown: Shown, card: Card) -> Shown:
    """Put a card back, or give it to the target and move on once the target is full."""
    held = holdings(ranker, rules, table, shown)
    for each in held:
        if card in each.cards:
            return shown.with_text(each.holder, ", ".join(kept.name for kept in each.cards if kept != card))
    wanting = [each for each in held if len(each.cards) < each.size]
    if not wanting:
        raise Illegal(say("Every card is in. Put one back before you take {card}.", card=card.name))
    taker, *others = sorted(wanting, key=lambda each: each.holder != shown.target)
    shown = shown.with_text(taker.holder, ", ".join(each.name for each in (*taker.cards, card)))
    return replace(shown, target=others[0].holder) if others and len(taker.cards) + 1 == taker.size else shown


def muck(table: Table, shown: Shown, player: int) -> Shown:
    """A player gives up their cards unseen, or that is taken back."""
    if player in shown.mucked:
        return replace(shown, mucked=tuple(each for each in shown.mucked if each != player))
    showing = _showing(table, shown)
    if player not in showing:
        raise Illegal(say("Only a player who is still in can muck."), rule="showdown")
    if len(showing) == 1:
        name = from_dealer(table)[player].name
        raise Illegal(
            say("{name} is the last player in, and wins without showing.", name=name), rule="last-player"
        )
    return replace(shown, mucked=(*shown.mucked, player))


def _showing(table: Table, shown: Shown) -> list[int]:
    return [at for at, seat in enumerate(from_dealer(table)) if seat.live and at not in shown.mucked]


def _claimants(pot: Pot, shown: Shown) -> list[int]:
    """Those who have not mucked; if all have, the last to do so, who had no rival left by then."""
    showing = [player for player in pot.contenders if player not in shown.mucked]
    return showing or [max(pot.contenders, key=shown.mucked.index)]


def hands_of(ranker: Ranker, table: Table, held: list[Holding]) -> list[Hand | None]:
    """Every seat's hand from the dealer's right, or none at all while cards are missing."""
    if not all(each.complete for each in held):
        return []
    best = {each.holder: ranker.best(each.cards, held[0].cards) for each in held[1:] if not each.mucked}
    return [best.get(at) for at in range(len(table.seats))]


def claims(table: Table, shown: Shown) -> list[Claim]:
    """Each pot's winners as tapped. The best hand of one pot is also the best of any later one it is in."""
    found: list[Claim] = []
    for at, pot in enumerate(pots(table)[0]):
        carried = tuple(player for player in found[-1].winners if player in pot.contenders) if found else ()
        forced = pot.contenders if len(pot.contenders) == 1 else carried
        tapped = tuple(player for player in pot.contenders if (at, player) in shown.tapped)
        found.append(Claim(pot, forced or tapped, bool(forced)))
    return found


def settlement(ranker: Ranker, rules: TableRules, table: Table, shown: Shown) -> Settlement:
    """Where the chips go. What is still missing is raised."""
    if not shown.by_cards:
        claimed = claims(table, shown)
        for claim in claimed:
            if not claim.winners:
                raise Illegal(
                    say("{pot} has no winner yet. Tap who won it.", pot=claim.pot.name), rule="showdown"
                )
        return Settlement(tuple(split(claim.pot, claim.winners) for claim in claimed), pots(table)[1])
    held = holdings(ranker, rules, table, shown)
    for each in held:
        if not each.complete and len(_showing(table, shown)) > 1:
            missing = say_count(
                each.size - len(each.cards),
                "{name} needs {count} more card.",
                "{name} needs {count} more cards.",
                name=each.name,
            )
            raise each.problem or Illegal(missing, rule="showdown")
    hands, (layers, returned) = hands_of(ranker, table, held), pots(table)
    awards = (
        split(pot, winners(rivals(pot, hands), suits=table.suits) or _claimants(pot, shown)) for pot in layers
    )
    return Settlement(tuple(awards), returned)


def reason(ranker: Ranker, table: Table, shown: Shown, hands: list[Hand | None], pot: Pot) -> Why | None:
    """Why a pot that is settled by cards goes where it does; None if only one player could win it."""
    names, claimants = [seat.name for seat in from_dealer(table)], _claimants(pot, shown)
    if len(claimants) > 1:
        return why(ranker, rivals(pot, hands), names, table.suits)
    if others := [names[player] for player in pot.contenders if player not in claimants]:
        count, who = len(others), listed(others)
        if claimants[0] in shown.mucked:
            return Why(
                say_count(count, "{players} mucked first.", "{players} mucked first.", players=who),
                "showdown",
            )
        return Why(say_count(count, "{players} mucked.", "{players} mucked.", players=who), "showdown")
    return None
