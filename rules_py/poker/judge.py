"""The ranker as calculators and commands get it: with its own verdicts, and its fast path to the odds."""

from collections.abc import Iterator, Sequence
from math import comb

from rules_py.cards.deck import Deck
from rules_py.cards.judge import Outs, Why
from rules_py.cards.odds import Odds
from rules_py.cards.pack import Card
from rules_py.poker.hands import Ranker, ranker_for
from rules_py.poker.ranking import PokerGame, Ranking
from rules_py.poker.sizes import DEAL_RULE, PLAYERS_RULE, grove_rule
from rules_py.poker.verdict import why


class RankedJudge(Ranker):
    """Apart from `Ranker`, on which the verdicts and the odds themselves stand."""

    def __init__(self, deck: Deck, ranking: Ranking, grove: str = "board") -> None:
        super().__init__(deck, ranking, grove)
        values, shared = self.values[0], sum(self.deal.board)
        choices = sum(comb(self.deal.hand, n) * comb(shared, ranking.playing - n) for n in ranking.from_hand)
        self.effort = choices or (3 if ranking.most == ranking.playing else 6)
        if ranking.suits:
            self.effort += 100
        else:
            self.suited, self.singled = values.suited, values.matcher.wild | values.named

    def why(self, hands: Sequence[Sequence[Card] | None], board: Sequence[Card], names: Sequence[str]) -> Why:
        """Down to the kicker or the suit."""
        ranker = self.with_suits  # So that a tie can say that suits would have broken it.
        best = [None if hand is None else ranker.best(hand, board) for hand in hands]
        return why(ranker, best, names, suits=ranker is self)

    def quick_odds(
        self, hands: Sequence[Sequence[Card]], board: Sequence[Card], dead: Sequence[Card], seed: int
    ) -> Iterator[Odds] | None:
        """For the usual five of seven cards."""
        from rules_py.poker.odds import chances

        return chances(self, hands, board, dead=dead, seed=seed) if self.is_usual else None

    def quick_outs(self, hands: Sequence[Sequence[Card]], board: Sequence[Card]) -> Outs | None:
        """For the usual five of seven cards, in the game's order of suits."""
        from rules_py.poker.odds import outs

        return outs(self.with_suits, hands, board, suits=self.with_suits is self) if self.is_usual else None


def judge_for(game: PokerGame) -> RankedJudge:
    """The judge of a game that has a `ranking`."""
    ranker = ranker_for(game)
    judge = RankedJudge(ranker.deck, ranker.ranking, ranker.grove)
    judge.deal = ranker.deal
    named = {
        "players": PLAYERS_RULE,
        "deal": DEAL_RULE,
        "board": grove_rule(game),
        "last-player": "last-player",
    }
    judge.rules = {role: each for role, each in named.items() if each in game.entries}
    if (players := game.entries.get(PLAYERS_RULE)) and {"least", "most"} <= players.figures.keys():
        judge.seats = int(players.figures["least"]), int(players.figures["most"])
    return judge
