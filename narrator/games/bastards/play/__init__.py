"""Bastards in the engine: state, checks, fights and events."""
