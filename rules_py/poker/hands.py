"""The best hand among a player's cards, and the winners among several players."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from rules_py.cards.deck import Deck
from rules_py.cards.judge import Judge, Judged, Places, Reason
from rules_py.cards.pack import Card
from rules_py.errors import Illegal, Unreadable
from rules_py.poker.evaluator import Evaluator, is_usual
from rules_py.poker.hand import Hand
from rules_py.poker.matcher import Made
from rules_py.poker.ranking import GROVE_SIZE, OWN_CARDS, HandRank, PokerGame, Ranking
from rules_py.poker.reasons import described, reasons
from rules_py.poker.sizes import grove_rule
from rules_py.poker.values import Values
from rules_py.poker.words import grove_name
from rules_py.wording import say, say_count

__all__ = ["Hand", "Ranker", "check_count", "ranker_for", "winners"]


class Ranker(Judge):
    """Ranks the cards of one deck by one ranking."""

    def __init__(self, deck: Deck, ranking: Ranking, grove: str = "board") -> None:
        #: What the game calls the shared cards, within a sentence.
        self.grove = grove
        self.deck, self.ranking, self.deal = deck, ranking, ranking.dealt
        self._fast = Evaluator(deck, ranking) if is_usual(deck, ranking) else None
        #: One for each of the ranking's `ladders`.
        self.values = [Values(deck, ranking, ranking, self._fast)]
        #: The least value that may win the other half of a split pot.
        self.qualifier = 0
        self._unsuited: Ranker | None = None
        #: The ranker of which this is `without_suits`, or else itself.
        self.with_suits = self
        if split := ranking.split:
            # In a ladder whose order is `low`, any cards make the first hand.
            nothing = () if split.order == "low" else (HandRank(name="", pattern="high-card"),)
            self.values.append(Values(deck, ranking, replace(split, hands=(*split.hands, *nothing))))
            matcher = self.values[1].matcher
            worst = matcher.unsuited(split.qualifier).value if split.qualifier else 0
            self.qualifier = max(worst, matcher.rung_step * len(nothing))
        self.splits = bool(split)
        self.hints, self.pooled, self.playing = ranking.hints, not ranking.from_hand, ranking.playing
        self.least_board = max(ranking.playing - max(ranking.from_hand, default=self.deal.hand), 0)
        self.ladder = tuple(hand.id for hand in ranking.hands)
        #: Whether it is any five of two and five cards, for which `poker.odds` counts every board.
        self.is_usual = bool(self._fast and not split and not ranking.from_hand) and (
            (self.deal.hand, sum(self.deal.board)) == (OWN_CARDS, GROVE_SIZE)
        )
        self._places = {card.id: place for place, card in enumerate(deck.cards)}
        if not ranking.suits:
            # Saves a call, which is a third of the time that a hand takes.
            vars(self)["value"] = self.values[0].value

    @property
    def board_name(self) -> str:
        """As `grove`, which may come from a rule."""
        return self.grove

    @property
    def evaluator(self) -> Evaluator:
        """The fast path, which only a game that `is_usual` has."""
        if not (self._fast and self.is_usual):
            raise Illegal("This needs a game of the usual patterns, in any five of two and five cards.")
        return self._fast

    @property
    def without_suits(self) -> "Ranker":
        """The same game, in which hands of equal value tie."""
        if not self.ranking.suits:
            return self
        if self._unsuited is None:
            self._unsuited = type(self)(self.deck, replace(self.ranking, suits=()), self.grove)
            self._unsuited.deal, self._unsuited.rules = self.deal, self.rules
            self._unsuited.with_suits = self
        return self._unsuited

    def value(self, hand: Places, board: Places = ()) -> int:
        """With the order of suits, if the game has one."""
        return self._with_suits(self._made(self.values[0], hand, board))

    def low_value(self, hand: Places, board: Places = ()) -> int | None:
        """On the ladder of `split`."""
        if not self.splits or (value := self.values[1].value(hand, board)) < self.qualifier:
            return None
        return self._with_suits(self._made(self.values[1], hand, board)) if self.ranking.suits else value

    def judged(self, hand: Sequence[Card], board: Sequence[Card] = ()) -> Judged:
        """The best hand, with its reasons."""
        return self._judged(self.best(hand, board), hand)

    def best(self, cards: Sequence[Card], board: Sequence[Card] = ()) -> Hand:
        """The best hand that some cards make with the board. Of two equal cards it takes the better suit."""
        self._check(cards, board)
        own, shared = ([self._places[card.id] for card in each] for each in (cards, board))
        hand = self._hand(self.values[0], own, shared)
        if self.low_value(own, shared) is None:
            return hand
        return replace(hand, low=self._hand(self.values[1], own, shared))

    def divided(self, cards: Sequence[Card]) -> tuple[Sequence[Card], Sequence[Card]]:
        """One row of cards as a player's own and then the board, where that makes a difference."""
        at = self.deal.hand if self.ranking.from_hand else len(cards)
        return cards[:at], cards[at:]

    def describe(self, hand: Hand, *, suit: bool = True) -> str:
        """What tells a hand from others of its rank: `Special 3s and 9s`, `5 to 9, in Gates`."""
        return described(self.values[0].matcher, hand, suit=suit)

    def _made(self, values: Values, hand: Places, board: Places) -> Made:
        matcher = values.matcher
        if not self.ranking.from_hand and matcher.ladder.order == "high":
            return matcher.made((*hand, *board), values.value(hand, board) if self._fast else None)
        top = values.value(hand, board)
        best = [matcher.made(cards) for cards in values.choices(hand, board) if values.of(cards) == top]
        return max(best, key=lambda made: made.suits)

    def _hand(self, values: Values, own: Places, shared: Places) -> Hand:
        made, unused, cards = self._made(values, own, shared), [*own, *shared], self.deck.cards
        for face in made.faces:
            unused.remove(face.place)
        return Hand(
            made.rank,
            best=tuple(cards[face.place] for face in made.faces),
            unused=tuple(cards[place] for place in unused),
            value=made.value,
            suits=made.suits if self.ranking.suits else (),
            ranks=tuple(values.matcher.ranks[face.height] for face in made.faces),
            ladder=values.matcher.ladder,
            made=made,
        )

    def _with_suits(self, made: Made) -> int:
        value = made.value
        for suit in (*made.suits, *[0] * (len(made.faces) - len(made.suits))) if self.ranking.suits else ():
            value = value * (len(self.ranking.suits) + 1) + suit
        return value

    def _judged(self, hand: Hand, own: Sequence[Card]) -> Judged:
        split, is_low = self.ranking.split, hand.ladder is not self.ranking
        lines = list(reasons(self.values[is_low].matcher, self.ranking, hand, own))
        if split and not is_low and not hand.low:
            ranks = {rank.id: rank.name for rank in self.deck.ranks}
            worst = "-".join(ranks[rank] for rank in split.qualifier)
            words = say("No low hand: it takes {cards} or better.", cards=worst or split.hands[-1].name)
            lines.append(Reason(words=words, rule=split.rule or split.hands[0].id))
        return Judged(
            name=hand.rank.name,
            detail=self.describe(hand),
            rule=hand.rank.id,
            reasons=tuple(lines),
            best=hand.best,
            unused=hand.unused,
            value=self._with_suits(hand.made),
            low=self._judged(hand.low, own) if hand.low else None,
        )

    def _check(self, own: Sequence[Card], board: Sequence[Card]) -> None:
        ranking, rule = self.ranking, self.ranking.hand_rule or None
        for card, times in Counter((*own, *board)).items():
            if times > (copies := self.deck.copies(card)):
                if copies == 1:
                    raise Illegal(say("{card} is there twice. The deck has only one.", card=card.name))
                raise Illegal(
                    say("{card} is there too often. The deck has {count}.", card=card.name, count=copies)
                )
        if not ranking.from_hand:
            check_count(len(own) + len(board), ranking.playing, ranking.most, rule)
            return
        least, most = ranking.playing - max(ranking.from_hand), sum(self.deal.board)
        if len(own) != self.deal.hand or not least <= len(board) <= most:
            raise Illegal(
                say(
                    "A hand takes {hand} cards of a player’s own and {least} to {most} shared, "
                    "not {own} and {shared}.",
                    hand=self.deal.hand,
                    least=least,
                    most=most,
                    own=len(own),
                    shared=len(board),
                ),
                rule=rule,
            )


def check_count(cards: int, least: int, most: int, rule: str | None = None) -> None:
    """Refuse a number of cards that makes no hand."""
    if least <= cards <= most:
        return
    if least == most:
        raise Illegal(say("A hand has {size} cards, not {count}.", size=least, count=cards), rule=rule)
    raise Illegal(
        say_count(
            cards,
            "A hand is made from {least} to {most} cards, not {count} card.",
            "A hand is made from {least} to {most} cards, not {count} cards.",
            least=least,
            most=most,
        ),
        rule=rule,
    )


def winners(hands: Sequence[Hand | None], *, suits: bool = True) -> tuple[int, ...]:
    """The places of the best hands; several when they tie. A folded hand is None, and never wins."""
    standings = {at: (hand.value, hand.suits if suits else ()) for at, hand in enumerate(hands) if hand}
    top = max(standings.values(), default=None)
    return tuple(at for at, standing in standings.items() if standing == top)


def ranker_for(game: PokerGame) -> Ranker:
    """A game's ranker, kept between calls so that its tables stay filled."""
    ranker = game.derived(_ranker)
    ranker.grove = grove_name(game)
    return ranker


def _ranker(game: PokerGame) -> Ranker:
    if game.deck is None or game.ranking is None:
        raise Unreadable(say("{game} has no deck and ranking of hands.", game=game.name))
    ranker = Ranker(game.deck, game.ranking)
    # A game that gives no `deal` may have a rule on the shared cards, which names them and their stages.
    if game.ranking.deal is None and (rule := game.entries.get(grove_rule(game))):
        stages = tuple(
            int(rule.figures[turn]) for turn in ("first", "second", "third") if turn in rule.figures
        )
        ranker.deal = replace(ranker.deal, board=stages or ranker.deal.board, board_name=rule.name)
    return ranker
