"""`rulebinder rank`: name or score hands, say which wins and why, and pay out the pots."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace

from rulebinder.cli import DONE
from rulebinder.extensions.cards.options import add_options, chosen
from rulebinder.extensions.cards.payouts import money, settlement_of
from rules_py.cards.judge import Judge, Judged
from rules_py.cards.pack import Card
from rules_py.cards.places import check_copies
from rules_py.cards.pots import Settlement, tell
from rules_py.cards.showdown import Showdown, Why, showdown
from rules_py.errors import Illegal, RuleError
from rules_py.wording import capital, counted, number

FOLDED = "-"
UNSEEN = "?"


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HAND",
        help="each player's cards, from the dealer's right, such as \"Ah Td\", by code or by name; "
        "- for a folded hand; ? for a last player who does not show",
    )
    parser.add_argument(
        "--board", "--grove", dest="grove", default="", metavar="CARDS", help="the cards that all hands share"
    )
    parser.add_argument("--stakes", metavar="25,60", help="all that each hand put in, folded hands too")
    parser.add_argument("--dead", metavar="N", help="chips of nobody's, such as antes, for the main pot")
    add_options(parser)


def run(args: argparse.Namespace) -> int:
    """Judge the hands, settle the pots and print both."""
    game, judge = chosen(args)
    live = tuple(at for at, text in enumerate(args.hands) if text.strip() != FOLDED)
    hands, board = _cards(judge, args.hands, args.grove, lone=len(live) == 1 < len(args.hands))
    if not live:
        raise Illegal("Every hand is folded, so none can win.", rule="fold")
    names = [f"Hand {place}" for place in range(1, len(hands) + 1)]

    def among(players: Sequence[int]) -> Showdown:
        result = showdown(
            judge, [hand if at in players else None for at, hand in enumerate(hands)], board, names
        )
        if result.winners:
            return result
        return replace(
            result, winners=live, why=Why(f"{names[live[0]]} wins without showing.", "last-player")
        )

    result = among(live)
    settlement, reasons = settlement_of(args, live, among)
    if args.json:
        report = {
            "format": 1,
            "hands": [_record(hand, folded=at not in live) for at, hand in enumerate(result.hands)],
            "winners": result.winners,
            "why": _why(result.why) if len(hands) > 1 else None,
            **money(settlement),
        }
        if judge.splits:
            report["low_winners"] = result.low_winners
            report["low_why"] = _why(result.low_why) if result.low_why and len(hands) > 1 else None
        print(json.dumps(report, indent=2))
        return DONE
    for at, hand in enumerate(result.hands):
        label = f"{names[at]}: " if len(hands) > 1 else ""
        if hand:
            _print_hand(label, hand)
        else:
            print(label + ("not shown" if at in live else "folded"))
    for why in (result.why, result.low_why):
        if why and len(hands) > 1:
            rule = game.entries.get(why.rule)
            print(why.sentence + (f" See “{rule.name}”." if rule else ""))
    if settlement:
        _print_pots(settlement, reasons, names)
    return DONE


def _cards(
    judge: Judge, texts: Sequence[str], board_text: str, *, lone: bool
) -> tuple[list[tuple[Card, ...] | None], tuple[Card, ...]]:
    """Each hand that is shown, and the board. An error names its place."""
    deck, place = judge.deck, f"the {judge.board_name}"
    holders: dict[Card, str] = {}
    dealt: list[Card] = []
    hands: list[tuple[Card, ...] | None] = []

    def take(text: str) -> tuple[Card, ...]:
        cards = deck.read(text)
        for card in cards:
            if holders.setdefault(card, place) != place and deck.copies(card) == 1:
                raise Illegal(f"{card.name} is also in {holders[card]}. The deck has only one.")
        dealt.extend(cards)
        check_copies(deck, dealt)
        return cards

    try:
        board, most = take(board_text), sum(judge.deal.board)
        if len(board) > most:
            limit = f"It holds at most {counted(most, 'card')}, not {len(board)}."
            raise Illegal(limit if most else "This game has no shared cards.")
        least = judge.playing or judge.deal.hand
        for at, text in enumerate(texts, 1):
            place = f"hand {at}"
            if text.strip() == UNSEEN and not lone:
                raise Illegal("Only the last player in may win without showing.", rule="last-player")
            cards = None if text.strip() in (FOLDED, UNSEEN) else take(text)
            if cards is None or (lone and len(cards) + len(board) < least):
                hands.append(None)
                continue
            judge.judged(cards, board)
            hands.append(cards)
    except RuleError as error:
        raise type(error)(f"{capital(place)}: {error.message}", rule=error.rule) from None
    return hands, board


def _print_hand(label: str, hand: Judged) -> None:
    print(f"{label}{hand.name}" + (f" ({hand.detail})" if hand.detail else ""))
    if hand.points is None:
        print("  " + " · ".join(_names(hand.best)))
    else:
        for reason in hand.reasons:
            points = "" if reason.points is None else f" ({reason.points})"
            print(f"  {reason.words}{points}: {' · '.join(_names(reason.cards))}")
    if hand.low:
        _print_hand("  Low: ", hand.low)


def _print_pots(settlement: Settlement, reasons: Sequence[str], names: list[str]) -> None:
    for at, line in enumerate(tell(settlement, names)):
        print(line)
        if at < len(reasons) and reasons[at]:
            print("  " + reasons[at])
    paid = (f"{name} takes {number(chips)}" for name, chips in zip(names, settlement.payouts, strict=True))
    print(f"Payouts: {'; '.join(paid)}.")


def _names(cards: Sequence[Card]) -> list[str]:
    return [card.name for card in cards]


def _why(why: Why) -> dict[str, str]:
    return {"message": why.sentence, "rule": why.rule}


def _record(hand: Judged | None, *, folded: bool = False) -> dict[str, object]:
    if hand is None:
        return {"name": None, "best": [], "folded": folded}
    record: dict[str, object] = {
        "name": hand.name,
        "detail": hand.detail,
        "rule": hand.rule,
        "best": _names(hand.best),
        "unused": _names(hand.unused),
        "folded": False,
    }
    if hand.points is not None:
        record["points"] = hand.points
        record["reasons"] = [
            {"name": each.words, "cards": _names(each.cards), "points": each.points, "rule": each.rule}
            for each in hand.reasons
        ]
    if hand.low:
        record["low"] = _record(hand.low)
    return record
