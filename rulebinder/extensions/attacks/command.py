"""`rulebinder attack`: the exact odds of an attack."""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import accumulate

from rulebinder.cli import DONE
from rulebinder.cli.games import game_with
from rules_py.attacks.fighters import Target
from rules_py.attacks.model import AttackGame
from rules_py.attacks.odds import Odds, VolleyOdds
from rules_py.attacks.sides.named import named_odds
from rules_py.attacks.situation import attack_rules
from rules_py.dice.chances import Chances, mean
from rules_py.errors import Unreadable
from rules_py.names import fold
from rules_py.wording import counted, listed, tidy

_BAR = 24
#: A count less likely than this has no row at either end of a table.
_FAINT = 0.0005


def configure(parser: argparse.ArgumentParser) -> None:
    """Add the command's arguments."""
    parser.add_argument(
        "--weapon",
        required=True,
        action="append",
        metavar="W",
        help="Unit/Weapon, or a profile such as “A=2; BS=3+; S=4; AP=-1; D=D3”; repeat it for several",
    )
    parser.add_argument(
        "--target", required=True, metavar="T", help="a unit, or a profile such as “T=4; SV=3+; W=2”"
    )
    parser.add_argument(
        "--models",
        type=int,
        action="append",
        metavar="N",
        help="how many attack, once or for each weapon; 1, or as many as the unit starts with",
    )
    parser.add_argument(
        "--targets", type=int, metavar="N", help="the target's models; 1, or as many as it starts with"
    )
    parser.add_argument(
        "--with",
        dest="switches",
        action="append",
        metavar="SWITCH",
        help="a situation that applies, such as cover; repeat it for several",
    )
    parser.add_argument("--game", metavar="ID", help="the game, if several describe their attacks")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    """Work out the attack and print it."""
    models = args.models or [None]
    if len(models) not in (1, len(args.weapon)):
        raise Unreadable("Give --models once, or once for each --weapon.")
    game = game_with(args, lambda game: game.attack, "rules of attack")
    ids = {fold(name): each.id for each in attack_rules(game).switches for name in (each.name, each.id)}
    switches = list(dict.fromkeys(ids.get(fold(each), each) for each in args.switches or ()))
    weapons = list(zip(args.weapon, models * len(args.weapon), strict=False))
    found, target = named_odds(game, weapons, args.target, args.targets, switches)
    if args.json:
        print(json.dumps(_data(found, switches), indent=2))
    else:
        print("\n".join(_lines(game, found, target, switches)))
    return DONE


def _data(found: Odds, switches: Sequence[str]) -> dict[str, object]:
    return {
        "slain": found.slain,
        "damage": found.damage,
        "mean": {"slain": mean(found.slain), "damage": mean(found.damage)},
        "weapons": [
            {
                "name": each.volley.weapon.name,
                "models": each.volley.models,
                "damage": each.damage,
                "steps": [
                    {
                        "id": e.step.id,
                        "name": e.step.name,
                        "rule": e.step.rule,
                        "needs": e.needs,
                        "mean": e.mean,
                    }
                    for e in each.steps
                ],
                "effects": [{"keyword": words, "rule": rule} for words, rule in each.effects],
            }
            for each in found.volleys
        ],
        "unmodelled": dict(found.unmodelled),
        "unlike": found.unlike,
        "switches": {each: each in switches for each in (*found.switches, *switches)},
    }


def _lines(game: AttackGame, found: Odds, target: Target, switches: Sequence[str]) -> Iterator[str]:
    models = (
        f"{count} × {tidy(each.name)}" if each.name else counted(count, "model")
        for each, count in target.models
    )
    yield f"Against {listed(models)}" + (f", with {listed(switches)}" if switches else "")
    for each in found.volleys:
        yield from ("", *_volley_lines(game, each))
    yield from ("", *_table("Slain", found.slain), "", *_table("Damage", found.damage))
    notes = [f"Not modelled, of the {side}: {', '.join(e)}" for side, e in found.unmodelled.items() if e]
    if found.unlike:
        notes.append(f"Taken to defend as the first model does: {', '.join(found.unlike)}")
    if off := [each for each in found.switches if each not in switches]:
        notes.append(f"Off unless asked for by --with: {', '.join(off)}")
    yield from ("", *map(tidy, notes)) if notes else ()


def _volley_lines(game: AttackGame, part: VolleyOdds) -> Iterator[str]:
    applied = dict.fromkeys(words for words, _ in part.effects if words)
    name = part.volley.weapon.name or "the typed weapon"
    yield tidy(f"{part.volley.models} × {name}" + (f", counting {listed(applied)}" if applied else ""))
    width = max(len(each.step.name) for each in part.steps)
    for each in part.steps:
        rule = tidy(game.name_of(each.step.rule))
        yield f"  {tidy(each.step.name):{width}}  {each.label:>3}  {each.mean:7.2f}  {rule}"


def _table(title: str, chances: Chances) -> Iterator[str]:
    at_least = list(accumulate(reversed(chances)))[::-1]
    likely = [count for count, chance in enumerate(chances) if chance >= _FAINT]
    yield f"{title}: {mean(chances):.2f} on average"
    yield f"  {'':4}  exactly  at least"
    for count in range(likely[0], likely[-1] + 1):
        bar = "█" * round(_BAR * chances[count] / max(chances))
        yield f"  {count:4}  {chances[count]:7.1%}  {at_least[count]:8.1%}  {bar}".rstrip()
