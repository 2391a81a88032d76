"""The limits on attacks."""

from dataclasses import replace

from rules_py.attacks.faults import attack_faults
from rules_py.attacks.model import Value
from rules_py.attacks.sides.named import named_odds
from rules_py.errors import Unreadable
from tests.attacks.fuzzing import six_sided
from tests.limits.stated import limit

WEAPON = "A=1; BS=3+; S=4; AP=0; D=1"


def attack(weapon=WEAPON, models=1, weapons=1, wounds=1, targets=1):
    found, _ = named_odds(six_sided(), [(weapon, models)] * weapons, f"T=4; SV=4+; W={wounds}", targets)
    assert len(found.slain) == targets + 1


def checked(**changes):
    game = replace(six_sided(), attack=replace(six_sided().attack, **changes))
    for fault in attack_faults(game.attack, game):
        raise Unreadable(fault.message)


@limit(1000, "1,000 characters")
def typed_profile(size):
    attack(WEAPON.ljust(size))


@limit(200, "to 200 models")
def attacking_models(size):
    attack(models=size)


@limit(200, "to 200 models")
def target_models(size):
    attack(targets=size)


@limit(60, "most 60 weapons")
def attacking_weapons(size):
    attack(weapons=size)


@limit(1000, "limit is 1,000", step=10)
def attack_dice(size):
    attack(WEAPON.replace("A=1", "A=10"), models=size // 10)


@limit(20, "limit is 20")
def added_dice(size):
    attack(f"{WEAPON}; Keywords=Surge {size}")


@limit(1000, "most 1,000 damage", step=10)
def target_wounds(size):
    attack(wounds=10, targets=size // 10)


@limit(20, "most 20 steps")
def attack_steps(size):
    steps = six_sided().attack.steps
    checked(steps=(*steps, *(replace(steps[-1], id=f"more{at}") for at in range(size - len(steps)))))


@limit(100, "100 levels")
def attack_values(size):
    chain = (Value(id=f"v{at}", formula=f"v{at - 1}" if at else "1") for at in range(size + 1))
    checked(values=(*six_sided().attack.values, *chain))


@limit(300, "300 characters")
def formula_characters(size):
    checked(values=(*six_sided().attack.values, Value(id="long", formula="1".rjust(size))))


@limit(1000, "most 1000")
def roll_result(size):
    attack(WEAPON.replace("D=1", f"D={size}"))
