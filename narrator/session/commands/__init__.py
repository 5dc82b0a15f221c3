"""The commands that can be typed in a game."""
