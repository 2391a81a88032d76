"""The first two steps of an attack: gathering the dice of each kind of Stand, and rolling to hit."""

from dataclasses import dataclass

from rules_py.combat.dice import FACES, SIX, faces, highest_success
from rules_py.combat.model import Stands, Step
from rules_py.combat.rules import Ledger, command_group, everyone

FIEND_HUNTER_PREY = ("monster", "brute")


@dataclass(frozen=True, kw_only=True)
class Pool:
    """The attack dice of one kind of Stand."""

    stands: Stands
    #: Its special rules in this attack.
    rules: dict[str, int]
    dice: int
    #: The chance of ending on each face that hits.
    hits: dict[int, float]
    #: Whether a 1 scores one more hit.
    extra_hit: bool
    step: Step
    #: The chance of ending on a 6.
    six: float = 0.0


def gather(ledger: Ledger) -> tuple[Pool, ...]:
    """A pool for each kind of Stand. One without dice is kept, as its step says why it has none."""
    attacker = ledger.attacker
    command = command_group(attacker)
    if attacker.character:
        ledger.assume("character", "The joined Character attacks with its Regiment, on its own profile.")
    if ledger.situation.attack == "impact":
        ledger.assume(
            "impact",
            "Rules for a Clash, such as Cleave, Flurry, Flawless Strikes and Deadly Blades, do not help "
            "Impact attacks. That is the transcriber’s reading, not a printed rule.",
        )
    return tuple(_pool(ledger, group, at == command) for at, group in enumerate(everyone(attacker)))


def _pool(ledger: Ledger, group: Stands, commands: bool) -> Pool:
    attack = ledger.situation.attack
    rules = ledger.rules_of("attacker", group)
    step: list[str] = []
    count = {"clash": _clash_dice, "impact": _impact_dice, "volley": _volley_dice}[attack]
    dice = count(ledger, group, rules, commands, step)
    target, extra_hit = group.volley if attack == "volley" else group.clash, False
    hits: dict[int, float] = {}
    six = 0.0
    if dice:
        if attack != "volley":
            target = _clash_value(ledger, group, rules, step)
        extra_hit = _extra_hit(ledger, target, rules, step)
        target, sixes = _inspire(ledger, target, step)
        target = highest_success(target)
        rolled = faces(_rerolled(ledger, target, sixes, rules, step))
        hits = {face: chance for face, chance in rolled.items() if face <= target}
        six = rolled[SIX]
    mean = dice * (sum(hits.values()) + (hits[1] if extra_hit else 0))
    roll = Step(
        kind="hit",
        stands=group.name,
        rule=attack,
        dice=dice,
        target=target if dice else None,
        mean=mean,
        rules=tuple(step),
    )
    return Pool(stands=group, rules=rules, dice=dice, hits=hits, extra_hit=extra_hit, step=roll, six=six)


def attacks_with(ledger: Ledger, rules: dict[str, int], rule: str, step: list[str]) -> int:
    """The Stands' number for a rule, noted as used if they have it."""
    if value := rules.get(rule, 0):
        ledger.use("attacker", rule, step)
    return value


def _front(group: Stands) -> int:
    return group.count if group.in_contact is None else group.in_contact


def _leader(ledger: Ledger, rules: dict[str, int], commands: bool, step: list[str]) -> int:
    return ledger.figure("leader", "dice") if commands and attacks_with(ledger, rules, "leader", step) else 0


def _clash_dice(ledger: Ledger, group: Stands, rules: dict[str, int], commands: bool, step: list[str]) -> int:
    front, attacks, support = _front(group), group.attacks, 1
    if front and ledger.situation.charged and attacks_with(ledger, rules, "fury", step):
        attacks += ledger.figure("fury", "attacks")
    if front and ledger.situation.illusion:
        ledger.use("defender", "whispered-illusion", step)
        attacks = max(attacks - ledger.figure("whispered-illusion", "attacks"), 0)
    if front < group.count and not ledger.situation.attacker_flanked:
        support = attacks_with(ledger, rules, "support", step) or support
    return front * attacks + (group.count - front) * support + _leader(ledger, rules, commands, step)


def _impact_dice(ledger: Ledger, group: Stands, rules: dict[str, int], _: bool, step: list[str]) -> int:
    if not rules.get("impact"):
        return 0
    if ledger.best("attacker", "loose-formation"):
        ledger.use("attacker", "loose-formation", step)
        return 0
    if _hindered(ledger, step):
        return 0
    return group.count * attacks_with(ledger, rules, "impact", step)


def _volley_dice(
    ledger: Ledger, group: Stands, rules: dict[str, int], commands: bool, step: list[str]
) -> int:
    if not _front(group) or not (each := attacks_with(ledger, rules, "barrage", step)):
        return 0
    if ledger.situation.half_range:
        each += ledger.figure("barrage", "half-range")
    dice = _front(group) * each + _leader(ledger, rules, commands, step)
    if ledger.situation.cover:
        step.append("cover")
    if ledger.defends_with("loose-formation", step) or ledger.situation.cover:
        if len(everyone(ledger.attacker)) > 1:
            ledger.assume("modular-attacks", "Each kind of Stand halves its own dice, rounding up.")
        return (dice + 1) // 2
    return dice


def _hindered(ledger: Ledger, step: list[str]) -> bool:
    if not ledger.situation.hindering:
        return False
    if ledger.best("attacker", "hauchiwa"):
        ledger.use("attacker", "hauchiwa", step)
        return False
    step.append("hindering")
    return True


def _clash_value(ledger: Ledger, group: Stands, rules: dict[str, int], step: list[str]) -> int:
    situation, value = ledger.situation, group.clash
    impact = situation.attack == "impact"
    if (impact or situation.charged) and attacks_with(ledger, rules, "shock", step):
        value += ledger.figure("shock", "clash")
    if impact and attacks_with(ledger, rules, "glorious-charge", step):
        value += ledger.figure("glorious-charge", "clash")
    if situation.arc == "front" and ledger.defends_with("disruptive", step):
        value = max(value - ledger.figure("disruptive", "clash"), 0)
    if situation.water:
        step.append("water")
        value = min(value, max(value - ledger.figure("water", "clash"), ledger.figure("water", "least")))
    return value


def _extra_hit(ledger: Ledger, target: int, rules: dict[str, int], step: list[str]) -> bool:
    attack = ledger.situation.attack
    if attack == "impact":
        return False
    rule, figure = ("relentless-blows", "relentless") if attack == "clash" else ("rapid-volley", "rapid")
    if rules.get(rule) or target >= ledger.figure(attack, figure):
        ledger.use("attacker", rule, step)
        return True
    return False


def _inspire(ledger: Ledger, target: int, step: list[str]) -> tuple[int, bool]:
    """The number to hit after Inspired or an Aimed Shot, and whether 6s are re-rolled instead."""
    situation, attacker = ledger.situation, ledger.attacker
    inspired = situation.inspired and situation.attack != "impact"
    if situation.attack == "clash":
        if situation.illusion == "failed":
            ledger.use("defender", "whispered-illusion", step)
            inspired = False
        elif inspired and attacker.broken:
            step.append("broken")
            inspired = False
        elif situation.charged and not inspired:
            inspired = attacker.weight == "light" or not _hindered(ledger, step)
        elif situation.charged and situation.hindering:
            ledger.assume("hindering", "Hindering terrain does not undo an Inspire action.")
    if not inspired:
        return target, False
    rule = "aimed-shot" if situation.attack == "volley" else "inspired"
    step.append(rule)
    raised = target + ledger.figure(rule, "bonus")
    return (target, True) if raised >= ledger.figure(rule, "reroll-at") else (raised, False)


def _rerolled(ledger: Ledger, target: int, sixes: bool, rules: dict[str, int], step: list[str]) -> list[int]:
    """The faces that are rolled once more."""
    attack = ledger.situation.attack
    misses = [rule for rule in ("flurry",) if attack == "clash" and rules.get(rule)]
    if ledger.defender.type in FIEND_HUNTER_PREY and rules.get("fiend-hunter"):
        misses.append("fiend-hunter")
    granted = misses or [rule for rule in ("wrathful-momentum",) if rules.get(rule)]
    if not granted and not sixes:
        return []
    if attack != "volley" and ledger.defends_with("parry", step):
        ledger.assume("parry", "Parry stops every re-roll to hit in a Clash or Impact, that of 6s too.")
        return []
    for rule in granted:
        ledger.use("attacker", rule, step)
        if attack != "clash":
            name = ledger.game.entries[rule].name
            ledger.assume(rule, f"{name} names no kind of attack, so its re-roll works in this one.")
    return [face for face in FACES if face > target] if misses else [SIX]
