"""Combat odds: the exact result of one attack by a Regiment on another."""
