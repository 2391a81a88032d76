"""Decks of playing cards, and cards as people type them."""
