"""Editions of a project: what changed between two of them, and the links that outlive a rename."""
