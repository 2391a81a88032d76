"""The army builder, for any game that has list rules."""

from rules_py.lists.builder.army_builder import ArmyBuilder

calculator = ArmyBuilder()
