"""A typed line into what was meant. It knows nothing of consoles."""
