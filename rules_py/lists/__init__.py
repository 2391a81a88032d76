"""Army lists: one engine, whose limits and prices are data."""
