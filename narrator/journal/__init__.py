"""A game in progress, as a list of turns: dice, undo, narration and going back. It touches no file."""
