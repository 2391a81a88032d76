"""`rulebinder rank`: name poker hands, and say which wins."""

import argparse
import json
import sys
from collections.abc import Sequence

from rulebinder.cli import DONE
from rulebinder.load import find_project, load_project
from rules_py.cards.deck import Card
from rules_py.cards.reading import read_cards
from rules_py.errors import Ambiguous, Illegal, RuleError, Unreadable
from rules_py.game import Game
from rules_py.poker.hands import Hand, Ranker, ranker_for, winners
from rules_py.poker.ranking import HAND_SIZE
from rules_py.wording import listed

FOLDED = "-"


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "hands",
        nargs="+",
        metavar="HAND",
        help='one player\'s cards in quotes, such as "Thor, 9 of staffs" or "Ah Td"; - for a folded hand',
    )
    parser.add_argument("--grove", default="", metavar="CARDS", help="the cards that all hands share")
    parser.add_argument("--no-suits", action="store_true", help="let hands of equal value tie")
    parser.add_argument("--game", metavar="ID", help="the game, if several have a ranking of hands")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    """Rank the hands and print them."""
    ranker = ranker_for(_game(load_project(find_project(args.project)).games, args.game))
    hands = _hands(ranker, args.hands, args.grove)
    won = winners(hands, suits=not args.no_suits)
    if args.json:
        report = {"format": 1, "hands": [_record(ranker, hand) for hand in hands], "winners": won}
        sys.stdout.write(json.dumps(report, indent=2) + "\n")
        return DONE
    for place, hand in enumerate(hands, 1):
        label = f"Hand {place}: " if len(hands) > 1 else ""
        print(f"{label}{hand.rank.name} ({ranker.describe(hand)})" if hand else f"{label}folded")
        if hand:
            print("  " + " · ".join(card.name for card in hand.best))
    if len(won) > 1:
        print(f"Hands {listed(at + 1 for at in won)} tie.")
    elif len(hands) > 1:
        print(f"Hand {won[0] + 1} wins{' on suits' if winners(hands, suits=False) != won else ''}.")
    return DONE


def _game(games: Sequence[Game], wanted: str | None) -> Game:
    ranked = [game for game in games if game.ranking]
    chosen = [game for game in ranked if wanted in (None, game.id)]
    ids = listed((game.id for game in ranked), "or")
    if not ranked:
        raise Unreadable("No game in this project has a ranking of hands.")
    if not chosen:
        raise Unreadable(f"No game “{wanted}” has a ranking of hands. Choose {ids}.")
    if len(chosen) > 1:
        raise Ambiguous(f"Several games have a ranking of hands. Choose {ids} with --game.")
    return chosen[0]


def _hands(ranker: Ranker, texts: Sequence[str], grove_text: str) -> list[Hand | None]:
    holders: dict[Card, str] = {}
    hands: list[Hand | None] = []
    place = "the grove"

    def take(text: str) -> tuple[Card, ...]:
        cards = read_cards(ranker.deck, text)
        for card in cards:
            if holders.setdefault(card, place) != place:
                raise Illegal(f"{card.name} is also in {holders[card]}. The deck has only one.")
        return cards

    try:
        grove = take(grove_text)
        if len(grove) > HAND_SIZE:
            raise Illegal(f"It holds at most {HAND_SIZE} cards, not {len(grove)}.")
        for at, text in enumerate(texts, 1):
            place = f"hand {at}"
            hands.append(None if text.strip() == FOLDED else ranker.best(take(text) + grove))
    except RuleError as error:
        raise type(error)(f"{place.capitalize()}: {error.message}", rule=error.rule) from None
    if not any(hands):
        raise Illegal("Every hand is folded, so none can win.")
    return hands


def _record(ranker: Ranker, hand: Hand | None) -> dict[str, object]:
    if hand is None:
        return {"name": None, "best": [], "folded": True}
    return {
        "name": hand.rank.name,
        "detail": ranker.describe(hand),
        "rule": hand.rank.id,
        "best": [card.name for card in hand.best],
        "unused": [card.name for card in hand.unused],
        "folded": False,
    }
