"""What the `showdown` calculator shows: a verdict when every card is known, and otherwise the chances."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from typing import Any

from rules_py.calculator import View
from rules_py.cards.calculators.holdings import (
    GROVE,
    MAX_NAME,
    Holding,
    Table,
    grove_name,
    holdings,
    seats_of,
    spent,
)
from rules_py.cards.chances import chances, outs
from rules_py.cards.deck import DeckGame
from rules_py.cards.judge import Judge, Judged, judge_of
from rules_py.cards.odds import Odds
from rules_py.cards.pack import Card
from rules_py.cards.showdown import Why, showdown
from rules_py.cards.words import board_title, hints
from rules_py.errors import RuleError
from rules_py.wording import listed, number, one_decimal, percent, say, say_count

Cards = tuple[Card, ...]
#: More players than this are counted in a headline, not named.
_MOST_NAMED = 2
#: A table with more players than this is long, so this many of the best placed are listed above it.
_LEADERS = 3


@dataclass(frozen=True)
class Chance:
    """A player's chances as words, and as the widths of a bar in percent."""

    win: str
    tie: str
    win_width: str
    tie_width: str


@dataclass(frozen=True)
class Row:
    """A player as shown."""

    holding: Holding
    hand: Judged | None = None
    won: bool = False
    chance: Chance | None = None
    outs: Cards = ()


class _Work:
    """Odds that are being worked out. An edit that leaves the cards alone, such as a name, resumes them."""

    def __init__(self, judge: Judge, hands: tuple[Cards, ...], grove: Cards, dead: Cards) -> None:
        # The seed is fixed, so that a link shows everyone the same figures.
        self.rest = chances(judge, hands, grove, dead=dead, seed=0)
        self.latest = next(self.rest)
        self.outs = outs(judge, hands, grove, dead=dead)


_work = lru_cache(maxsize=4)(_Work)


def view_of(game: DeckGame, table: Table) -> View | Iterator[View]:
    """The template's variables; one after another while odds are worked out."""
    usual, held = judge_of(game), holdings(game, table)
    judge = usual if table.suits else usual.without_suits
    *players, grove = held.values()
    problems = [problem for each in held.values() for problem in each.problems]
    view: dict[str, Any] = {
        "judge": usual,
        "seats": seats_of(usual),
        "scored": _is_scored(usual),
        "max_name": MAX_NAME,
        "hints": hints(game),
        "grove_name": grove_name(game),
        "grove_title": board_title(usual),
        "grove": held[GROVE],
        "rows": [Row(each) for each in players],
        "picking": table.active and held[table.active.holder],
        "out": spent(usual, [card for each in held.values() for card in each.cards]),
        "problems": problems,
        "why": None,
        "low_why": None,
        "headline": "",
        "progress": None,
        "leaders": [],
    }
    if problems:
        return view
    rows = view["rows"] = [_row(judge, each, grove) for each in players]
    playing = [each for each in players if not each.folded]
    if len(playing) < 2 or all(len(each.cards) == each.size for each in (*playing, grove)):
        return view | _settled(judge, rows, playing, grove.cards)
    if not any(each.cards for each in (*playing, grove)):
        return view
    dead = tuple(card for each in players if each.folded for card in each.cards)
    try:
        work = _work(judge, tuple(each.cards for each in playing), grove.cards, dead)
    except RuleError as error:
        return view | {"problems": [error]}
    return _working(view, playing, work)


def _row(judge: Judge, player: Holding, grove: Holding) -> Row:
    if player.folded or len(player.cards) < player.size or len(grove.cards) < judge.least_board:
        return Row(player)
    return Row(player, judge.judged(player.cards, grove.cards))


def _settled(judge: Judge, rows: Sequence[Row], playing: Sequence[Holding], grove: Cards) -> dict[str, Any]:
    names = [row.holding.name for row in rows]
    high: tuple[int, ...]
    low: tuple[int, ...] = ()
    if len(playing) == 1:  # The last player need not show any cards.
        sentence = say("{name} wins: everyone else has folded.", name=playing[0].name)
        high, why, low_why = (playing[0].holder,), Why(sentence, judge.rules.get("last-player", "")), None
    else:
        hands = [None if row.holding.folded else row.holding.cards for row in rows]
        result = showdown(judge, hands, grove, names)
        high, low, why, low_why = result.winners, result.low_winners, result.why, result.low_why
    won = sorted({*high, *low})
    rows = [replace(row, won=at in won) for at, row in enumerate(rows)]
    standings = {at: (row.won, row.hand.value) for at, row in enumerate(rows) if row.hand}
    return {
        "rows": rows,
        "leaders": _leaders(rows, sorted(standings, key=standings.__getitem__, reverse=True)),
        "why": why,
        "low_why": low_why,
        "split": len(won) > 1,
        "headline": _outcome([names[at] for at in won], _is_scored(judge)),
    }


def _is_scored(judge: Judge) -> bool:
    """Such a game has no pot, and nobody folds."""
    return judge.points(0) is not None


def _outcome(won: Sequence[str], scored: bool) -> str:
    if len(won) > 1:
        return say("A tie") if scored else say("A split pot")
    return say("{name} wins", name=won[0]) if won else say("Nobody wins")


def _working(view: dict[str, Any], playing: Sequence[Holding], work: _Work) -> Iterator[View]:
    while True:
        odds, rows = work.latest, list(view["rows"])
        for at, player in enumerate(playing):
            rows[player.holder] = replace(rows[player.holder], chance=_chance(odds, at), outs=work.outs[at])
        order = sorted(range(len(playing)), key=odds.win, reverse=True)
        view = view | {"rows": rows, "leaders": _leaders(rows, [playing[at].holder for at in order])}
        if odds.final:
            known = all(len(each.cards) == each.size for each in playing)
            basis = _basis(odds, view["grove_name"], known)
            yield view | {"headline": _favourite(odds, playing, view["scored"]), "basis": basis}
            return
        yield view | {"progress": int(odds.progress * 100)}
        work.latest = next(work.rest, work.latest)


def _leaders(rows: Sequence[Row], order: Sequence[int]) -> list[Row]:
    return [rows[at] for at in order[:_LEADERS]] if len(rows) > _LEADERS else []


def _chance(odds: Odds, at: int) -> Chance:
    if not odds.groves or odds.progress < 0.02:
        return Chance("…", "…", "0", "0")
    win, tie = odds.win(at), odds.tie(at)
    return Chance(percent(win, 1), percent(tie, 1), f"{win * 100:.1f}", f"{tie * 100:.1f}")


def _favourite(odds: Odds, playing: Sequence[Holding], scored: bool) -> str:
    top = max(range(len(playing)), key=odds.win)
    if not odds.wins[top] and scored:
        return say("A tie is certain") if odds.exact else say("A tie is likely")
    if not odds.wins[top]:
        return say("A split pot is certain") if odds.exact else say("A split pot is likely")
    # A sample cannot tell apart chances that lie within its margins.
    level = [
        each.name
        for at, each in enumerate(playing)
        if odds.win(top) - odds.win(at) <= odds.margin(top) + odds.margin(at)
    ]
    if len(level) == 1:
        return say("{name}: {chance} to win", name=level[0], chance=percent(odds.win(top), 1))
    who = (
        listed(level)
        if len(level) <= _MOST_NAMED
        else say_count(len(level), "{count} player", "{count} players")
    )
    return (
        say("{players} are level", players=who)
        if odds.exact
        else say("{players} are about level", players=who)
    )


def _basis(odds: Odds, grove: str, known: bool) -> str:
    if odds.exact:
        # "Community cards" has no plural of its own.
        one = say("deal") if grove.endswith("s") or not known else grove
        return say_count(
            odds.groves,
            "Exact, over all {count} possible {board}.",
            "Exact, over all {count} possible {board}s.",
            board=one,
        )
    margin = ceil(max(map(odds.margin, range(len(odds.wins)))) * 1000) / 10
    if known:
        return say(
            "There are too many deals to count, so this is a sample of {deals}: "
            "±{margin} percentage points, 19 times in 20.",
            deals=number(odds.groves),
            margin=one_decimal(margin),
        )
    return say(
        "Some hands are unknown, so this is a sample of {deals} deals: "
        "±{margin} percentage points, 19 times in 20.",
        deals=number(odds.groves),
        margin=one_decimal(margin),
    )
