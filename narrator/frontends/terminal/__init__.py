"""For a person at a terminal: in colour, or as plain lines."""
