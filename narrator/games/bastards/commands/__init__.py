"""The typed commands of Bastards."""
