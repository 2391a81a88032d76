"""The Age of Heroes computer player against random legal play: games won, and time to choose."""

import sys
from collections import Counter
from random import Random
from statistics import mean, median
from time import process_time

from rulebinder.load import load_project
from rulebinder.resources import REFERENCE
from rules_py.game import Game
from rules_py.heroes.computer import choose
from rules_py.heroes.dealing import deal
from rules_py.heroes.state import Variant, view
from rules_py.heroes.turns import legal_moves, play

GAMES = 200
GOAL = 0.8


def match(game: Game, variant: Variant) -> float:
    """Play the seeded games with alternating seats, print the results, and give the share won outright."""
    results: Counter[str] = Counter()
    times: dict[bool, list[float]] = {True: [], False: []}
    for seed in range(GAMES):
        state, computer, chance = deal(game, variant, 2, seed), seed % 2, Random(seed)
        while state.phase != "game-over":
            start, thinks = process_time(), state.actor == computer
            if thinks:
                move = choose(game, view(state, computer), seed).move
            else:
                move = chance.choice(legal_moves(game, state))
            times[thinks].append(process_time() - start)
            state, _ = play(game, state, move)
        results[
            "lost" if computer not in state.winners else "won" if len(state.winners) == 1 else "drawn"
        ] += 1
    print(
        f"{variant}: won {results['won']}, drew {results['drawn']}, lost {results['lost']} of {GAMES}; "
        f"a choice takes {median(times[True]) * 1000:.2f} ms (slowest {max(times[True]) * 1000:.1f} ms), "
        f"{mean(times[True]) / mean(times[False]):.1f} times a random one"
    )
    return results["won"] / GAMES


if __name__ == "__main__":
    heroes = load_project(REFERENCE).game("age-of-heroes")
    sys.exit(min(match(heroes, "full"), match(heroes, "simplified")) < GOAL)
