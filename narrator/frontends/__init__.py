"""The ways in: the command line, the terminal and JSON. Each turns input into intents, and renders updates."""
