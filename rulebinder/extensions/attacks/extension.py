"""Attacks as data, and their exact odds."""

from rulebinder.extensions.attacks import site
from rulebinder.resources import styles_of
from rules_py.attacks.faults import attack_faults
from rules_py.attacks.model import AttackGame, AttackRules
from rules_py.extension import CalculatorBlock, Command, Extension

extension = Extension(
    name="attacks",
    builds_on=("lists",),
    order=15,
    game=AttackGame,
    checks={AttackRules: attack_faults},
    commands={"attack": Command("rulebinder.extensions.attacks.command", "give an attack its exact odds")},
    calculators={
        "attack": CalculatorBlock(
            calculator="rules_py.attacks.calculator.calculator:calculator", needs="attack"
        )
    },
    pages=site.pages,
    styles=styles_of("attacks"),
    under_entry="pages/attack-links-of-entry.html",
    on_book={"attack_url": site.calculator_url, "unit_attack_url": site.unit_url},
)
