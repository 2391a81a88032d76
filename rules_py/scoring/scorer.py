"""The judges of scored hands."""

from abc import abstractmethod
from collections.abc import Sequence

from rules_py.cards.deck import deck_of
from rules_py.cards.judge import Judge, Judged, Places, Reason
from rules_py.cards.pack import Card
from rules_py.cards.places import check_copies, places_of
from rules_py.cards.words import wrong_board, wrong_hand
from rules_py.errors import Illegal
from rules_py.scoring.combinations import Finder
from rules_py.scoring.faces import faces_of, named
from rules_py.scoring.melds import Melder
from rules_py.scoring.rules import ScoredGame, Scoring, Variant
from rules_py.wording import say, say_count

#: Totals that are kept by their ranks. Cribbage has 6,175.
_MOST_KEPT = 50_000


class Scorer(Judge):
    """What both ways of scoring share."""

    def __init__(self, game: ScoredGame, scoring: Scoring) -> None:
        self.deck, self.deal, self.scoring = deck_of(game), scoring.deal, scoring
        self.hints = scoring.hints
        values = game.entries.get(scoring.values)
        self.faces = faces_of(self.deck, scoring, values.figures if values else {})
        self.sign = -1 if (scoring.wins or ("fewest" if scoring.melds else "most")) == "fewest" else 1
        self.most_held = self.deal.hand

    def points(self, value: int) -> int:
        """The points that a value stands for."""
        return value * self.sign

    def judged(self, hand: Sequence[Card], board: Sequence[Card] = ()) -> Judged:
        """A hand's points, line by line. The board need not be turned yet."""
        self._check(hand, board)
        reasons, used = self._explained(places_of(self.deck, hand), places_of(self.deck, board))
        points = sum(reason.points or 0 for reason in reasons)
        reached = next((each for each in self.scoring.thresholds if each.holds(points)), None)
        unused = [*hand, *board]
        for card in used:
            unused.remove(card)
        return Judged(
            name=self._name(points),
            detail=reached.name if reached else "",
            rule=reached.id if reached else self.scoring.rule,
            reasons=reasons,
            best=used,
            unused=tuple(unused),
            points=points,
            value=points * self.sign,
        )

    def _check(self, hand: Sequence[Card], board: Sequence[Card]) -> None:
        least, most, shared = self.deal.hand, self.most_held, sum(self.deal.board)
        if not least <= len(hand) <= most:
            message = wrong_hand(least, len(hand))
            if least < most:
                message = say(
                    "A hand has from {least} to {most} cards, not {given}.",
                    least=least,
                    most=most,
                    given=len(hand),
                )
            raise Illegal(message, rule=self.scoring.rule or None)
        if len(board) > shared:
            raise Illegal(wrong_board(shared, len(board)), rule=self.scoring.rule or None)
        check_copies(self.deck, (*hand, *board))

    def _cards(self, places: Places) -> tuple[Card, ...]:
        return tuple(self.deck.cards[place] for place in places)

    def _name(self, points: int) -> str:
        return say_count(points, "{count} point", "{count} points")

    @abstractmethod
    def _explained(self, hand: Places, board: Places) -> tuple[tuple[Reason, ...], tuple[Card, ...]]:
        """The lines whose points make the total, and the cards that are in a combination or a meld."""


class CombinationScorer(Scorer):
    """Adds up the points of every combination."""

    def __init__(self, game: ScoredGame, scoring: Scoring, variant: Variant | None = None) -> None:
        super().__init__(game, scoring)
        rules = scoring.combinations
        if variant:
            rules = (*(rule for rule in rules if rule.id not in variant.without), *variant.combinations)
        else:
            self.variants = {each.id: CombinationScorer(game, scoring, each) for each in scoring.variants}
        self.finders = [Finder(rule, self.deck, self.faces) for rule in rules]
        self._by_ranks = [finder for finder in self.finders if finder.by_ranks]
        self._by_cards = [finder for finder in self.finders if not finder.by_ranks]
        self._kept: dict[tuple[int, ...], list[int]] = {}

    def value(self, hand: Places, board: Places = ()) -> int:
        """The points, or less than nothing by as many where the fewest win."""
        cards, held, heights = (*hand, *board), len(hand), self.faces.heights
        ranks = tuple(sorted([heights[card] for card in cards]))
        if (kept := self._kept.get(ranks)) is None:
            kept = [points for finder in self._by_ranks for points, _ in finder.scored(cards, held)]
            if len(self._kept) < _MOST_KEPT:
                self._kept[ranks] = kept
        found = kept + [points for finder in self._by_cards for points, _ in finder.scored(cards, held)]
        return self.sign * (sum(found) if self.scoring.total == "all" else max(found, default=0))

    def _explained(self, hand: Places, board: Places) -> tuple[tuple[Reason, ...], tuple[Card, ...]]:
        cards = (*hand, *board)
        found = [(finder.rule, *each) for finder in self.finders for each in finder.scored(cards, len(hand))]
        if self.scoring.total == "best" and found:
            found = [max(found, key=lambda each: each[1])]
        reasons = tuple(
            Reason(
                words=rule.name, cards=self._cards([cards[at] for at in group]), rule=rule.id, points=points
            )
            for rule, points, group in found
        )
        return reasons, self._cards([cards[at] for at in sorted({at for *_, group in found for at in group})])


class MeldScorer(Scorer):
    """Counts what is left over from the best melds. Of more cards than a hand, the worst are discarded."""

    def __init__(self, game: ScoredGame, scoring: Scoring) -> None:
        super().__init__(game, scoring)
        self.effort = 200 if scoring.wild else 60
        self.most_held = max(self.deal.hand, self.deal.dealt)
        self.wild = frozenset(place for word in scoring.wild for place in named(self.deck, word))
        rule = game.entries.get(scoring.rule)
        self._left_over = rule.name if rule else ""

    def value(self, hand: Places, board: Places = ()) -> int:
        """Less than nothing by the value of what is left over."""
        return self.sign * self._melder(hand, board).least()

    def _melder(self, hand: Places, board: Places) -> Melder:
        spare = max(len(hand) - self.deal.hand, 0)
        return Melder(self.scoring.melds, self.faces, self.wild, hand, board, spare)

    def _name(self, points: int) -> str:
        return say("{name}: {points}", name=self._left_over or say("Left over"), points=points)

    def _explained(self, hand: Places, board: Places) -> tuple[tuple[Reason, ...], tuple[Card, ...]]:
        melds, left, discarded = self._melder(hand, board).division()
        reasons = [Reason(words=rule.name, cards=self._cards(cards), rule=rule.id) for rule, cards in melds]
        if left:
            points = sum(self.faces.values[card] for card in left)
            words = self._left_over or say("Left over")
            reasons.append(
                Reason(words=words, cards=self._cards(left), rule=self.scoring.rule, points=points)
            )
        if discarded:
            reasons.append(Reason(words=say("Best discard"), cards=self._cards(discarded)))
        return tuple(reasons), self._cards([card for _, cards in melds for card in cards])


def scorer_of(game: ScoredGame) -> Scorer:
    """The judge of a game that has `scoring`."""
    assert game.scoring is not None
    return (MeldScorer if game.scoring.melds else CombinationScorer)(game, game.scoring)
