"""For other programs: one line of JSON for each line read."""
