"""Making and describing heroes for Bastards."""
