"""What the `deck` calculator shows."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction
from functools import partial

from rules_py.calculator import View
from rules_py.constructed import pool
from rules_py.constructed.draws import cards_seen, chances
from rules_py.constructed.judging import Card
from rules_py.constructed.legality import check_deck, not_checked, on_lines
from rules_py.constructed.model import DeckGame, rules_of
from rules_py.constructed.queries import has
from rules_py.constructed.state import MOST_WANTS, Checked
from rules_py.wording import number, percent, say

#: The page shows this many of each kind of row, and says how many it leaves out.
_MOST_ROWS = 300
_TURNS = 12


def view(game: DeckGame, state: Checked) -> View:
    """The verdict, the cards to pick from, the curve and the odds."""
    rules, deck = rules_of(game), state.deck
    verdict = check_deck(game, deck) if deck and (deck.lines or deck.unread) else None
    cards = verdict.cards if verdict else ()
    main = [card for card in cards if card.main]
    least, most = (partial(rules.stated, game, figure=each) for each in ("least", "most"))
    return {
        "verdict": verdict,
        "broken": {each.card: each.rule for each in verdict.problems} if verdict else {},
        "not_checked": not_checked(game),
        "main_bounds": bounds(least("size"), most("size")),
        "side_bounds": bounds(least("sideboard"), most("sideboard")),
        "bounds": bounds,
        "held": {card.name: getattr(card, state.into) for card in cards},
        "found": pool.matching(game, state.search, state.filters),
        "menus": game.derived(pool.menus),
        "standing": partial(pool.standing, game),
        "grouped": partial(pool.grouped, game),
        "curve": pool.curve(game, cards),
        "main": main,
        "copies_of": lambda *picks: sum(card.main for card in main if _is_among(game, card, picks)),
        "odds": _odds(game, state, main),
        "most_wants": MOST_WANTS,
        "percent": lambda chance: percent(chance, 1),
        "on_lines": on_lines,
        "most_rows": _MOST_ROWS,
    }


def bounds(least: Decimal | int | None, most: Decimal | int | None) -> str:
    """`at least 60`, `exactly 40` or `40 to 60`."""
    if most is None:
        return say("at least {least}", least=number(least)) if least else ""
    if least == most:
        return say("exactly {most}", most=number(most))
    if least:
        return say("{least} to {most}", least=number(least), most=number(most))
    return say("at most {most}", most=number(most))


def _is_among(game: DeckGame, card: Card, picks: Sequence[str]) -> bool:
    row = game.pool_by_name.get(card.name)
    return any(e[1:] == card.name if e[:1] == "=" else has(row, *e.partition(":")[::2]) for e in picks)


def _odds(game: DeckGame, state: Checked, main: Sequence[Card]) -> list[tuple[int, Fraction]]:
    """For the opening hand and each turn until the deck is drawn, the cards seen and the chance."""
    size, seen = sum(card.main for card in main), cards_seen(game, _TURNS, first=state.first)
    if not state.wants or size < seen[0]:
        return []
    seen = [min(each, size) for at, each in enumerate(seen) if not at or seen[at - 1] < size]
    cards = [(card.main, tuple(_is_among(game, card, e.picks) for e in state.wants)) for card in main]
    found = chances(cards, [each.least for each in state.wants], seen, every=state.every)
    return list(zip(seen, found, strict=True))
