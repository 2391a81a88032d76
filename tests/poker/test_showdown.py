"""The `showdown` calculator, and the sentence that says why a hand won."""

import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebinder.browser.book import Book
from rulebinder.browser.host import Host
from rulebinder.render.templates import environment_for
from rules_py import links
from rules_py.calculator import Action, Context
from rules_py.cards.calculators.holdings import Player, Slot, Table, holdings
from rules_py.cards.calculators.showdown import calculator
from rules_py.poker.hands import winners
from rules_py.poker.sizes import GROVE
from rules_py.poker.verdict import why
from tests.stored.pages import visit


@pytest.fixture
def host(reference, heroes):
    return Host(Book(heroes, lambda text, *_: text), "showdown", environment_for(reference.root))


def enter(host, grove, *hands):
    """Type a whole table, and give the words of the last answer."""
    for at, hand in enumerate(hands):
        if at == len(host.state.players):
            host.act("add")
        host.step(Action("type", {"holder": str(at), "value": hand}))
    return words(host.act("type", holder=GROVE, value=grove))


def words(answer):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", answer.html)).split())


@pytest.mark.parametrize(
    ("grove", "ann", "bo", "rule", "sentence"),
    [
        ("2d 3h 4s Kd Kc", "Ac 5c", "Kh Qs", "battle-formation", "Ann wins on rank: Battle Formation beats"),
        ("2d 3h 7s Jd Kc", "9c 9h", "8h 8s", "one-pair", "the higher One Pair: the 9s beat Bo’s 8s."),
        ("2d 3h 4s 5d Kc", "Ac 9h", "6h 9s", "battle-formation", "the 6 beats Ann’s 5."),
        ("2d 3h 7s Kd Kc", "Ac 9h", "Ah 8s", "kickers", "and the 9 beats Bo’s 8."),
        ("2d 3h 7s Kd Kc", "Ac 9s", "Ah 9d", "order-of-suits", "Arrows beats Ann’s Stronghold of Swords."),
        ("Ts Js Qs Ks As", "2c 3c", "2h 3h", "split-pot", "Ann and Bo split the pot: each plays the same"),
    ],
)
def test_the_sentence_names_what_decided(ranker, best, grove, ann, bo, rule, sentence):
    reason = why(ranker, [best(f"{grove} {ann}"), None, best(f"{grove} {bo}")], ["Ann", "Cy", "Bo"])
    assert reason.rule == rule
    assert sentence in reason.sentence


@settings(derandomize=True, deadline=None)
@given(st.permutations(range(52)), st.integers(2, 23), st.booleans())
def test_every_showdown_has_a_reason_that_names_the_winners(heroes, ranker, order, players, suits):
    cards = [ranker.deck.cards[at] for at in order]
    hands = [ranker.best(cards[-5:] + cards[2 * at : 2 * at + 2]) for at in range(players)]
    reason = why(ranker, hands, [f"<{at}>" for at in range(players)], suits)
    named = re.findall(r"<(\d+)>(?!’s)", reason.sentence)
    assert tuple(map(int, named)) == winners(hands, suits=suits)
    assert reason.rule in heroes.entries


def test_suits_can_be_switched_off(host):
    assert "Player 2 wins on suit" in enter(host, "2d 3h 7s Kd Kc", "Ac 9s", "Ah 9d")
    assert "suits do not count" in words(host.act("suits", value=""))


def test_the_last_player_wins_without_showing_cards(host):
    assert "Player 2 wins: everyone else has folded" in words(host.act("fold", holder=0))
    assert "Nobody wins" in words(host.act("fold", holder=1))


def test_known_hands_get_exact_odds_and_outs_less_the_folded_cards(host):
    enter(host, "2d 7h 9s Jc", "As Ah", "Ks Kh", "Kd 3c")
    shown = words(host.act("fold", holder=2))
    assert "Exact, over all 42 possible groves" in shown
    assert "2.4% win 0% tie" in shown
    assert "1 out to lead" in shown


def test_an_unknown_hand_is_sampled_with_progress_and_a_margin(host):
    assert "<progress" in host.step(Action("type", {"holder": "0", "value": "As Ad"})).html
    host.advance()
    shown = words(host.act("name", holder=0, value="<b>Ann"))
    # Two aces win 84.9% of deals against any hand, and tie 0.5%, which suits mostly give to these two.
    assert float(re.search(r"<b>Ann: ([\d.]+)% to win", shown)[1]) == pytest.approx(85.2, abs=1)
    assert re.search(r"sample of 20,000 deals: ±0\.\d percentage points", shown)
    assert "<progress" not in host.step(Action("name", {"holder": "0", "value": "Ann"})).html


@pytest.mark.parametrize(
    ("grove", "hands", "message"),
    [
        ("", ("Thor 2s", "3s thor"), "Player 1 and Player 2 both hold Thor, Champion of Man"),
        ("2s", ("2s 3s", ""), "Player 1 and the grove both hold 2 of Staffs"),
        ("", ("", "1h 2h"), "Player 2: There is no card “1h”"),
        ("", ("2s 3s 4s", ""), "Player 1 has 3 cards, and may have only 2: take out 4 of Staffs"),
        ("2s 3s 4s 5s 6s 7s", ("", ""), "The grove has 6 cards, and may have only 5"),
    ],
)
def test_a_mistake_is_named_and_no_verdict_is_given(host, grove, hands, message):
    assert f"Check the cards {message}" in enter(host, grove, *hands)


def test_the_picker_moves_on_skips_and_takes_a_card_back(host):
    def act(name, **values):
        host.step(Action(name, values))
        return host.state.active

    assert act("slot", holder="0", place="1") == Slot(0, 0)
    assert act("pick", card="2-of-staffs") == Slot(0, 1)
    assert act("pick", card="3-of-staffs") == Slot(1, 0)
    assert act("pick", card="3-of-staffs") == Slot(0, 1)
    assert act("pick", card="4-of-staffs") == Slot(1, 0)
    assert act("skip") == Slot(GROVE, 0)
    assert [act("pick", card=f"{rank}-of-gates") for rank in range(2, 7)][-1] is None
    assert host.state == Table((Player(cards="2s 4s"), Player()), "2d 3d 4d 5d 6d")


def test_a_table_seats_2_to_23_and_a_full_one_can_be_dealt_and_shared(host):
    assert "2 to 23 players, not 1" in host.act("remove", holder=0).error.message
    host.act("count", value=23)
    assert host.act("add").error.rule == "poker-players"
    *_, last = (host.act(name) for name in ("deal", "turn", "turn"))
    assert words(last).count(" Wins ") + words(last).count(" Splits ") >= 1
    dealt, link = host.state, host.link
    host.act("clear")
    host.open_link(link)
    assert host.state == dealt
    assert "not 24" in host.open_link(links.to_link(1, {"players": [{}] * 24})).problem
    assert host.state == dealt


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.tuples(st.integers(-1, 1), st.integers(0, 5), st.lists(st.integers(0, 11))), max_size=6))
def test_picking_never_makes_a_duplicate_or_a_wrong_count(heroes, taps):
    context = Context(heroes)
    table = calculator.start(context)
    for holder, place, cards in taps:
        table = calculator.step(context, table, Action("slot", {"holder": str(holder), "place": str(place)}))
        for at in cards:
            table = calculator.step(context, table, Action("pick", {"card": heroes.deck.cards[at].id}))
    assert not any(each.problems for each in holdings(heroes, table).values())


def test_undo_takes_back_a_whole_typed_field_a_clearing_and_lost_players(host):
    for text in ("A", "Ah", "Ah Kh"):
        host.act("type", holder=0, value=text)
    host.act("count", value=3)
    host.act("type", holder=2, value="2s 3s")
    full = host.state
    for name, values in (("count", {"value": 2}), ("clear", {}), ("remove", {"holder": 0}), ("deal", {})):
        host.act(name, **values)
        assert host.state != full
        host.act("undo")
        assert host.state == full
    for _ in range(3):
        host.act("undo")
    assert host.state == Table((Player(), Player()))
    host.act("redo")
    assert host.state == Table((Player(cards="Ah Kh"), Player()))


def test_the_steps_to_undo_are_not_stored(host, heroes):
    host.act("type", holder=GROVE, value="2s")
    assert calculator.save(Context(heroes), host.state) == {"players": [{}, {}], "grove": "2s"}


def test_fewer_players_loses_no_name_and_no_cards(reference):
    host = visit(reference.game("age-of-heroes"), "showdown")
    host.act("count", value=5)
    for holder, name in ((0, "Ann"), (3, "Bo"), (4, "Cy")):
        host.act("name", holder=holder, value=name)
    host.act("type", holder=4, value="Ah Ad")
    host.act("count", value=3)
    three = host.state.players
    assert [player.name for player in three] == ["Ann", "Bo", "Cy"]
    host.act("count", value=2)
    later = visit(reference.game("age-of-heroes"), "showdown")
    later.open(host.saved)
    later.act("count", value=3)
    assert later.state.players == three
