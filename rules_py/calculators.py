"""The built-in calculators. Each one's module is imported only when a page needs it."""

#: By name, the module whose `calculator` it is. Its view is `macros/calculators/<name>.html`.
MODULES = {
    "army": "rules_py.lists.builder",
    "showdown": "rules_py.poker.showdown",
    "hand": "rules_py.poker.hand_ranker",
    "ideal-cards": "rules_py.yoroni.ideal_cards",
    "combat": "rules_py.combat.calculator",
    "score": "rules_py.scenarios.keeper",
    "age-of-heroes": "rules_py.heroes.calculator",
    "poker-table": "rules_py.poker.dealer",
    "conquerors": "rules_py.conquerors.calculator",
    "lands": "rules_py.magic.tracker",
    "deck": "rules_py.magic.checker",
}
