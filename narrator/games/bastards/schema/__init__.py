"""What Bastards adds to a scenario file."""
