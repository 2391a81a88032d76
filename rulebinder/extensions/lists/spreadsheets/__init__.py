"""Units and their weapons from CSV files."""
