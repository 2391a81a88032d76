"""`rulebinder odds`: each hand's chances to win and to tie, and its outs; or which cards to keep."""

import argparse
import json
from collections.abc import Sequence

from rulebinder.cli import DONE
from rulebinder.extensions.cards.options import add_options, chosen
from rules_py.cards.chances import chances, outs
from rules_py.cards.deck import Deck
from rules_py.cards.discards import Advice, advice
from rules_py.cards.odds import Odds
from rules_py.cards.pack import Card
from rules_py.cards.reading import read_cards
from rules_py.errors import Illegal, RuleError, Unreadable
from rules_py.wording import counted

UNKNOWN = "?"


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HAND",
        help='one player\'s cards in quotes, such as "Ah Td", by code or by name; '
        '"?" for an unknown hand, "Ah ?" for one unknown card',
    )
    parser.add_argument(
        "--board", "--grove", dest="grove", default="", metavar="CARDS", help="the shared cards dealt so far"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="the seed for sampled odds")
    parser.add_argument("--discard", action="store_true", help="compare the ways to keep one hand's cards")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Work out the odds and print them."""
    _, judge = chosen(args)
    size, shared = judge.deal.hand, judge.board_name
    if args.discard:
        if len(args.hands) > 1:
            raise Unreadable("--discard takes one hand. Put its cards in quotes.")
        cards, board = (
            _cards(judge.deck, args.hands[0], "The hand"),
            _cards(judge.deck, args.grove, f"The {shared}"),
        )
        *_, advised = advice(judge, cards, board)
        _print_advice(advised, as_json=args.json)
        return DONE
    hands = [_hand(judge.deck, text, f"Hand {at}", size) for at, text in enumerate(args.hands, 1)]
    board = _cards(judge.deck, args.grove, f"The {shared}")
    *_, odds = chances(judge, hands, board, seed=args.seed)
    saving = judge.quick_outs(hands, board) or outs(judge, hands, board)
    if args.json:
        records = [_record(odds, at, hand, saving[at]) for at, hand in enumerate(hands)]
        if judge.splits:
            records = [{**record, "share": odds.share(at)} for at, record in enumerate(records)]
        report = {"format": 1, "groves": odds.groves, "exact": odds.exact, "hands": records}
        print(json.dumps(report, indent=2))
        return DONE
    for at, hand in enumerate(hands):
        print(f"Hand {at + 1}: {_names(hand, size)}")
        margin = "" if odds.exact else f", give or take {odds.margin(at) * 100:.2f} points"
        print(f"  wins {_share(odds.wins[at], odds)}, ties {_share(odds.ties[at], odds)}{margin}")
        if judge.splits:
            print(f"  takes {odds.share(at):.2%} of the pot on average")
        if saving[at]:
            print(f"  {counted(len(saving[at]), 'out')}: {_names(saving[at])}")
    if odds.exact:
        only_board = (
            judge.deal.board and all(len(hand) == size for hand in hands) and not shared.endswith("s")
        )
        print(f"Exact, over {counted(odds.groves, shared if only_board else 'deal')}.")
    else:
        print(f"Sampled from {counted(odds.groves, 'deal')}, with 95% margins.")
    return DONE


def _print_advice(advised: Advice, *, as_json: bool) -> None:
    if as_json:
        keeps = [
            {
                "kept": [card.name for card in keep.kept],
                "discarded": [card.name for card in keep.discarded],
                "mean": keep.mean,
                "deals": keep.deals,
                "chances": [{"name": each.name, "count": each.count} for each in keep.chances],
            }
            for keep in advised.keeps
        ]
        print(json.dumps({"format": 1, "measure": advised.measure, "keeps": keeps}, indent=2))
        return
    for keep in advised.keeps:
        print(f"{keep.mean:6.2f}  discard {_names(keep.discarded) or 'nothing'}")
    print(advised.measure)


def _cards(deck: Deck, text: str, place: str) -> tuple[Card, ...]:
    try:
        return read_cards(deck, text)
    except RuleError as error:
        raise type(error)(f"{place}: {error.message}", rule=error.rule) from None


def _hand(deck: Deck, text: str, place: str, held: int) -> tuple[Card, ...]:
    """A hand's known cards. A card is unknown only by a question mark, so that a slip is not sampled."""
    if text.strip() == UNKNOWN:
        return ()
    cards = _cards(deck, text.replace(UNKNOWN, " "), place)
    size = len(cards) + text.count(UNKNOWN)
    if size != held:
        hint = f" Write “{UNKNOWN}” for a card that is unknown." if size < held else ""
        raise Illegal(f"{place} has {counted(size, 'card')}. A player holds {held}.{hint}")
    return cards


def _names(cards: Sequence[Card], size: int = 0) -> str:
    return " · ".join([card.name for card in cards] + ["unknown"] * (size - len(cards)))


def _share(count: int, odds: Odds) -> str:
    return f"{count / odds.groves:.2%} ({count:,})"


def _record(odds: Odds, at: int, hand: Sequence[Card], saving: Sequence[Card]) -> dict[str, object]:
    return {
        "cards": [card.name for card in hand],
        "wins": odds.wins[at],
        "ties": odds.ties[at],
        "margin": odds.margin(at),
        "outs": [card.name for card in saving],
    }
