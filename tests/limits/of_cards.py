"""The limits on packs of cards, and on hands that are ranked or scored."""

from rules_py.poker.hands import ranker_for
from rules_py.scoring.scorer import scorer_of
from tests.limits.of_projects import loaded
from tests.limits.stated import limit

PACK = "deck: {ordinary: true}\n"


def ranked(dealt, playing):
    hands = "[{name: Pair, pattern: pair}, {name: High card, pattern: high-card}]"
    game = loaded(f"ranking: {{deal: {{hand: {dealt}}}, size: {playing}, hands: {hands}}}", more=PACK)
    assert len(ranker_for(game).best(game.deck.cards[::3][:dealt]).best) == playing


@limit(8, "to 8")
def deck_packs(size):
    assert len(loaded(f"deck: {{ordinary: true, packs: {size}}}").deck.stock) == 52 * size


@limit(16, "to 16")
def deck_jokers(size):
    assert len(loaded(f"deck: {{ordinary: true, jokers: {size}}}").deck.stock) == 52 + size


@limit(13, "13 in all")
def ranked_cards(size):
    ranked(size, 5)


@limit(8, "to 8")
def playing_cards(size):
    ranked(13, size)


@limit(16, "limit is 16")
def scored_cards(size):
    pairs = "[{name: Pair, set: 2, points: 2}, {name: Run, run: 3, per_card: 1}]"
    game = loaded(f"scoring: {{deal: {{hand: {size}}}, combinations: {pairs}}}", more=PACK)
    assert scorer_of(game).judged(game.deck.cards[:size], ())
