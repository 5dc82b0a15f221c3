"""The two games as pure functions and tables."""
