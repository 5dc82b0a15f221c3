"""A game master in the terminal."""
