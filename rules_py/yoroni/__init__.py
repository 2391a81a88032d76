"""The Yoroni Command Stack: Ideal Cards, their effects, and the calculator that keeps track of them."""
