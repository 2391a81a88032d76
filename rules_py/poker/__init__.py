"""Poker hands: their ranks, their values and the best five cards."""
