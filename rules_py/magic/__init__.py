"""Conquest, the Magic format: decks, their checks and the lands on the table."""
