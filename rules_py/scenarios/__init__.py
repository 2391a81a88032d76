"""Scenarios: their layouts and scoring as data, and the record and score of a battle."""
