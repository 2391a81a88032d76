"""A checked project as finished HTML, with its navigation and assets."""
