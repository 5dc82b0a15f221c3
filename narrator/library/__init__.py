"""Finds and loads what is stored: jobs, parties, lore, the roster and campaigns."""
