"""Half-Handed Bastards at the table."""
