"""The variables of the play screen. Only the tab on show is worked out."""

import json
from importlib import import_module
from typing import Any

from rules_py.calculator import Context, View
from rules_py.lists import shelf
from rules_py.lists.tree import list_rules
from rules_py.play import course, finished, starting
from rules_py.play.armies import Army, Member
from rules_py.play.losses import Strength, losses_of, strength
from rules_py.play.matches import armies_in, match_of, parts_of, rounds_of, scores_of
from rules_py.play.record import MINE, SIDES, THEIRS, Record
from rules_py.play.state import Aim, State
from rules_py.wording import say

#: Imported by name, so that only a game with `attack:` carries it to the browser.
ODDS = "rules_py.play.odds"
_Card = list[tuple[Member, Strength]]


def has_odds(game: Any) -> bool:
    """Whether the game describes its attacks."""
    return bool(game.lists and getattr(game, "attack", None))


def view(context: Context, state: State) -> View:
    """The screen of a game, or the choice of a list."""
    if state.result:
        return {"play_begun": False, **finished.result_view(context, state)}
    if not state.lists[MINE]:
        return {
            "play_begun": False,
            "past": finished.history_view(context),
            "against": state.lists[THEIRS],
            "builder": context.settings.get("builder", ""),
            **_shelf(context, state),
        }
    rules, match, armies = context.game.play, match_of(context, state), armies_in(context, state)
    parts, record = parts_of(context), state.record
    titles = {name: title for name, part in parts.items() if (title := part.title(match))}
    tabs = {"mine": say("My army"), "theirs": say("Opponent"), **titles, "game": say("Game")}
    if finished.has_history(context):
        tabs["history"] = say("History")
    tab = state.tab if state.tab in tabs else "mine"
    # A part's variables stand beside the frame's, whose names therefore have a prefix.
    shown: dict[str, Any] = {
        "play_begun": True,
        "play_tabs": tabs,
        "play_tab": tab,
        "play_aim": None,
        "play_bar": {
            "names": match.names,
            "rounds": rounds_of(match),
            "scores": scores_of(match),
            "counters": course.counters_of(rules),
            "following": course.following(rules, record.now),
        },
    }
    if tab in titles:
        shown = {**parts[tab].view(match), **shown, "on_part": True}
    elif tab == "history":
        shown["past"] = finished.history_view(context)
    elif tab == "game" or (tab == "theirs" and not armies[THEIRS]):
        key = shelf.GAME + state.id
        shown |= {**_shelf(context, state), "kept": key if key in context.shelf else ""}
    else:
        side = MINE if tab == "mine" else THEIRS
        shown |= {"side": side, "cards": _cards(armies[side], record, side), "army": armies[side]}
        shown |= {"sized": list_rules(context.game).sized, "has_odds": has_odds(context.game)}
        shown["reminders"] = [text for part in parts.values() if side and (text := part.reminder(match))]
    if state.aim:
        shown["play_aim"] = _aim(context, state.aim, [_cards(armies[each], record, each) for each in SIDES])
    return shown


def list_name(text: str) -> str:
    """What a game's list is called, found without its faction's data."""
    return str(json.loads(text).get("name", "")).strip() or say(shelf.UNNAMED)


def _shelf(context: Context, state: State) -> View:
    others = sorted(starting.paused(context, state), key=lambda each: each[1].began, reverse=True)
    return {"saved_lists": shelf.saved_lists(context), "paused": others, "list_name": list_name}


def _cards(army: Army | None, record: Record, side: int) -> list[tuple[_Card, bool]]:
    """Each card with whether it is destroyed. Those that are come last."""
    cards = [
        [(each, strength(each, losses_of(record, side, each.key))) for each in card]
        for card in (army.cards if army else ())
    ]
    marked = ((card, not any(count for _, left in card for count, _ in left)) for card in cards)
    return sorted(marked, key=lambda each: each[1])


def _aim(context: Context, aim: Aim, sides: list[list[tuple[_Card, bool]]]) -> View | None:
    standing = {(side, card[0][0].key): card for side in SIDES for card, gone in sides[side] if not gone}
    if aim.attacker not in standing:
        return None
    names = {place: " + ".join(each.name for each, _ in card) for place, card in standing.items()}
    others = sorted((e for e in names if e != aim.attacker), key=lambda each: each[0] == aim.attacker[0])
    if aim.target is None or aim.target not in standing:
        return {"names": names, "targets": others, "odds": None}
    odds = import_module(ODDS).view(context.game, aim, standing[aim.attacker], standing[aim.target])
    return {"names": names, "odds": odds}
