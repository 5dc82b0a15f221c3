"""A game in progress, and its transcript."""
