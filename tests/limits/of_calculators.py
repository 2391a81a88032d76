"""The limits on what a calculator holds."""

import json
from dataclasses import replace

from rules_py import links
from rules_py.combat.attack import resolve
from rules_py.combat.model import Regiment, Situation, Stands
from rules_py.conquerors.setup import deal
from rules_py.conquerors.state import GENERALS
from rules_py.errors import Unreadable
from rules_py.lists.formats import read_list
from rules_py.poker.hands import ranker_for
from rules_py.scenarios.faults import scenario_faults
from rules_py.yoroni.reinforcing import begin
from rules_py.yoroni.roster import roster_of
from tests.games import game
from tests.limits.stated import limit
from tests.stored.held import STORED
from tests.stored.pages import visit


def accepted(answer):
    if answer.error or answer.problem:
        raise answer.error or Unreadable(answer.problem)
    return answer


def reopened(name, change):
    """Opens a stored link after `change` has enlarged it."""
    stored = STORED[name]
    version, shared = links.from_link(stored.link)
    change(shared)
    host = visit(game(stored.game), stored.calculator, stored.settings)
    accepted(host.open_link(links.to_link(version, shared)))
    return host


def attack(**changes):
    stands = Stands(
        name="Spears", count=3, volley=2, clash=3, attacks=1, wounds=4, resolve=3, defense=3, evasion=1
    )
    both = Regiment(stands=(replace(stands, **changes),))
    assert resolve(game("conquest"), both, both, Situation()).steps


@limit(200, "limit is 200", step=10)
def combat_dice(size):
    attack(count=10, attacks=size // 10)


@limit(30, "to 30")
def combat_stands(size):
    attack(count=size)


@limit(40, "to 40")
def combat_attacks(size):
    attack(attacks=size)


@limit(40, "to 40")
def combat_wounds(size):
    attack(wounds=size)


@limit(12, "to 12")
def combat_other_numbers(size):
    attack(clash=size)


@limit(60, "is 60")
def ideal_cards_units(size):
    assert begin(roster_of(game("conquest"), read_list(game("conquest"), "== Oyabun [110]\n" * size)))


@limit(5000, "5,000 moves")
def ideal_cards_moves(size):
    def lengthen(shared):
        tags = [["tag", "", ("battlefield", "always-active")[at % 2]] for at in range(size)]
        shared["moves"] = tags

    assert len(reopened("ideal-cards-0.1", lengthen).state.history.present.moves) == size


@limit(100, "100 rounds")
def scenario_rounds(size):
    for fault in scenario_faults(replace(game("conquest").scenarios[0], rounds=size), game("conquest")):
        raise Unreadable(fault.message)


@limit(200, "200 units")
def score_units(size):
    def enlist(shared):
        roster = shared["battle"]["sides"][0]["roster"]
        roster += roster[-1:] * (size - len(roster))

    reopened("score-0.1", enlist)


@limit(200, "200 records")
def score_records(size):
    def repeat(shared):
        shared["battle"]["sides"] = [{"name": "North"}, {"name": "South"}]
        shared["battle"]["rounds"] = [{"kills": [{"side": 1, "kind": "regiment"}] * size}]
        shared["page"] = 1

    reopened("score-0.1", repeat)


def archers(size):
    selections = [{"key": at + 1, "choice": "archers", "via": "units"} for at in range(size)]
    return {"faction": "guards", "selections": selections}


@limit(1000, "1,000 selections")
def play_selections(size):
    reopened("play-0.2", lambda shared: shared.update(lists=[shared["lists"][0], json.dumps(archers(size))]))


@limit(1000, "1,000 selections")
def attack_selections(size):
    reopened("attack-0.2", lambda shared: shared["attacker"].update(army=archers(size)))


@limit(10**12, "1,000,000,000,000")
def poker_buy_in(size):
    accepted(visit(game("age-of-heroes"), "poker-table").act("join", name="North", stack=size))


@limit(10**12, "1,000,000,000,000")
def poker_blind(size):
    accepted(visit(game("age-of-heroes"), "poker-table").act("blind", blind=size))


@limit(7, "7 cards")
def poker_hand(size):
    heroes = game("age-of-heroes")
    assert ranker_for(heroes).best(heroes.deck.cards[:size])


@limit(16, "to 16", step=2)
def conquerors_players(size):
    assert len(deal(game("age-of-heroes"), replace(GENERALS, players=size)).players) == size


@limit(200, "200 lands")
def lands_in_play(size):
    reopened("lands-0.1", lambda shared: shared.update(moves=[{"kind": "play", "fronts": ["home"]}] * size))


@limit(999, "to 999")
def lands_amount(size):
    gain = {"kind": "gain", "amount": size, "shares": [[1, size]]}
    reopened("lands-0.1", lambda shared: shared["moves"].append(gain))


@limit(2000, "2,000 lines")
def deck_checker_lines(size):
    host = visit(game("conquest-magic"), "deck")
    host.act("paste", text="".join(f"1 Card {at}a\n" for at in range(size)))
    if host.state.fault:
        raise Unreadable(host.state.fault)
    assert host.state.deck.size("main") == size
